use super::*;

const SQUARE: &str = "CAT/ARE/BED";

fn clues(editor: &Editor) -> String {
    let line = |entry: &crate::puzzle::Entry| {
        Some(format!("{entry} {}", editor.document.clue_of(entry)?.full_text()))
    };
    editor.document.labeling().all_entries().filter_map(line).collect::<Vec<_>>().join("; ")
}

#[test]
fn enter_keeps_a_clue_and_esc_drops_the_edit() {
    let mut editor = Driver::new(SQUARE);
    editor.keys("<Ctrl-E>Pet? #1 [量]<Ctrl-W>.<Home>A <Enter><Ctrl-E> dropped<Esc>");
    assert_eq!((clues(&editor).as_str(), editor.sketch().as_str()), ("1-Across A Pet? #1 [.", SQUARE));
}

#[test]
fn redo_brings_back_typing_that_esc_dropped() {
    let mut editor = Driver::new(SQUARE);
    assert!(!editor.keys("<Ctrl-D>Pets<Esc>").assert_said("Ctrl-Y brings it back").document.is_unsaved());
    assert_eq!(editor.keys("<Ctrl-Y>").document.puzzle().title(), "Pets");
    assert_eq!(clues(editor.keys("<Ctrl-E>Purrer<Esc><Ctrl-Y>")), "1-Across Purrer");
    // A dialog that was only looked at leaves redo as it was.
    assert_eq!(clues(editor.keys("<Ctrl-Z><Ctrl-D><Esc><Ctrl-Y>")), "1-Across Purrer");
}

#[test]
fn tab_goes_from_one_unclued_entry_to_the_next() {
    let mut editor = Driver::new("AT/SO");
    editor
        .keys("<Down><Ctrl-E>Thus<Enter><Up><Ctrl-L>Near<Tab>Like<Tab>Toward (2)<Tab>")
        .assert_said("Every entry");
    assert_eq!(clues(&editor), "1-Across Near; 3-Across Thus; 1-Down Like; 2-Down Toward (2)");
    assert_eq!(editor.document.clue_of(&editor.document.entry().unwrap()).unwrap().enumeration, "2");
}

#[test]
fn a_pasted_clue_is_one_line_and_one_undo_step() {
    let mut editor = Driver::new(SQUARE);
    editor.keys("<Ctrl-E>").handle(Event::Paste("one\ntwo.\u{1b}".into()));
    assert_eq!(clues(editor.keys("<Enter>")), "1-Across one two.");
    assert!(!editor.keys("<Ctrl-Z>").document.is_unsaved());
}

#[test]
fn a_clue_returns_with_its_entry() {
    let mut editor = Driver::new(SQUARE);
    assert_eq!(clues(editor.keys("<Ctrl-E>Pet<Tab>Unlike 5-Across<Enter><Up> ")), "3-Across Unlike 5-Across");
    assert_eq!(clues(editor.keys(" ")), "1-Across Pet; 4-Across Unlike 5-Across");
}

#[test]
fn a_clue_is_offered_where_its_answer_is_typed_and_moves_there() {
    let mut editor = Driver::new("CAT/.../...");
    editor.keys("<Ctrl-E>Pet<Enter>dog");
    assert!(editor.document.is_stale(&editor.document.entry().unwrap()));
    editor.keys("<Tab>cat");
    assert_eq!(editor.document.offered_clue(&editor.document.entry().unwrap()).unwrap().1.text, "Pet");
    assert_eq!(clues(editor.keys("<Ctrl-E><Enter>")), "4-Across Pet");
}

#[test]
fn keeping_a_stale_clue_vouches_for_it() {
    let mut editor = Driver::new(SQUARE);
    editor.keys("<Ctrl-E>Pet<Enter>r<Ctrl-E><Enter>");
    assert!(!editor.document.is_stale(&editor.document.entry().unwrap()));
}

#[test]
fn linked_entries_share_one_clue() {
    let mut editor = Driver::new(SQUARE);
    editor.keys("&5a, 9 down<Enter>").assert_said("no entry \"9 down\"").keys("<Ctrl-U>5 across 3d<Enter>");
    assert_eq!(clues(editor.keys("<Down><Down><Ctrl-E>Basket (3,3,3)<Enter>")), "1-Across Basket (3,3,3)");
    assert_eq!(editor.document.puzzle().clues().placed.values().next().unwrap().written_for, "CATBEDTED");
}

#[test]
fn details_take_several_lines_and_quitting_keeps_what_is_being_typed() {
    let mut editor = Driver::new(SQUARE);
    editor
        .keys("<Ctrl-D>Pets<Tab><Tab><Tab>1 High St<Enter>Town<Enter><Enter><Ctrl-E>Half<Ctrl-Q>")
        .assert_said("Save the changes");
    assert_eq!(
        (editor.document.puzzle().title(), editor.document.puzzle().details().contact.as_str()),
        ("Pets", "1 High St\nTown")
    );
    assert_eq!(clues(&editor), "1-Across Half");
}

#[test]
fn findings_follow_each_edit_and_a_key_visits_them() {
    let mut editor = Driver::new("...../...../...../...../.....");
    assert_eq!(
        editor.keys("<Right><Right>").document.toggle_preview().to_string(),
        "+2 words, 4 short entries"
    );
    assert_eq!(editor.keys(" ").fault_summary(), "", "nobody has named any rules");
    assert_eq!(editor.keys("<Ctrl-K><Ctrl-K>").fault_summary(), "4 errors");
    assert_eq!(editor.keys("!!").assert_said("3-Across").place(), "0,3 Across");
    assert_eq!(editor.command("rules").keys("free<Enter>").fault_summary(), "");
}

#[test]
fn ctrl_z_in_a_clue_takes_back_the_last_deletion() {
    assert_eq!(clues(Driver::new(SQUARE).keys("<Ctrl-E>Pet<Ctrl-U><Ctrl-Z>s<Enter>")), "1-Across Pets");
}

#[test]
fn the_user_is_told_when_references_are_renumbered() {
    let mut editor = Driver::new(SQUARE);
    editor.keys("<Down><Ctrl-E>Unlike 5-Across<Enter><Ctrl-T>none<Enter><Up> ");
    editor.assert_said("covered C").assert_said("Renumbered 1 reference");
}
