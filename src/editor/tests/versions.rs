use super::*;

/// "First" holds CAT and DOG with a clue each, and both have since been typed over.
fn revised() -> Driver {
    let mut editor = Driver::new("CAT#DOG");
    editor.keys("<Ctrl-E>Purrer<Tab>Barker<Enter>").command("keep-version").keys("First<Enter>");
    editor.keys("emu<Tab>ant<Ctrl-E><Ctrl-U>Picnic pest<Enter><Home>");
    assert_eq!(editor.sketch(), "ANT#EMU");
    editor
}

#[test]
fn a_version_is_gone_back_to_whole_in_one_step() {
    let mut editor = revised();
    assert_eq!(editor.command("versions").keys("<Enter>").sketch(), "CAT#DOG");
    assert_eq!(editor.document.puzzle().versions().len(), 1);
    assert_eq!(editor.keys("<Ctrl-Z>").sketch(), "ANT#EMU");
}

#[test]
fn within_a_selection_only_those_squares_and_their_clues_go_back() {
    let mut editor = revised();
    assert_eq!(
        editor.keys("<Shift-Right><Shift-Right>").command("versions").keys("<Enter>").sketch(),
        "CAT#EMU"
    );
    let clues: Vec<_> = editor.document.puzzle().clues().all().map(|clue| clue.text.as_str()).collect();
    assert_eq!(clues, ["Purrer", "Barker", "Picnic pest"]);
}

#[test]
fn a_name_is_not_reused_and_a_deleted_version_can_be_brought_back() {
    let mut editor = revised();
    editor.command("keep-version").keys("First<Enter>").assert_said("already").keys("<Esc>");
    assert!(editor.command("versions").keys("<Delete>").document.puzzle().versions().is_empty());
    assert!(editor.keys("<Ctrl-Z>").document.puzzle().version("First").is_some());
}
