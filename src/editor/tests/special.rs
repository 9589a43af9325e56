use super::*;
use crate::puzzle::Direction;

/// Runs `keys`, checks that one undo takes them all back, and returns what they had made.
fn one_step(sketch: &str, keys: &str) -> Grid {
    let mut editor = Driver::new(sketch);
    let made = editor.keys(keys).document.grid().clone();
    assert!(editor.document.is_unsaved() && !editor.keys("<Ctrl-Z>").document.is_unsaved(), "{keys}");
    made
}

#[test]
fn rebuses_voids_and_bars_are_one_step_with_their_partners() {
    assert_eq!(one_step("..", "*heart<Enter>")[Position::new(0, 0)].text(), "HEART");
    assert_eq!(one_step("../..", "~").to_sketch(), "_./._");
    let barred = one_step(".../...", "|");
    assert!(
        barred.has_bar(Position::new(0, 0), Direction::Across)
            && barred.has_bar(Position::new(1, 1), Direction::Across)
    );
}

#[test]
fn a_selection_is_cleared_marked_and_shifted_as_one() {
    let select = "<Shift-Right><Shift-Down>";
    assert_eq!(one_step("ABC/D#F", &format!("{select}<Delete>")).to_sketch(), "..C/.#F");
    assert_eq!(one_step("ABC/D#F", &format!("{select}<Ctrl-Right>")).to_sketch(), ".AB/.D#");
    assert_eq!(
        one_step("ABC/D#F", &format!("{select}@"))
            .squares()
            .filter(|(_, square)| square.is_circled())
            .count(),
        3
    );
    assert_eq!(
        one_step("ABC/D#F", "<Ctrl-A>%").squares().filter(|(_, square)| square.is_shaded()).count(),
        5
    );
    assert_eq!(one_step("A#../B...", &format!("{select}\"<Up><Right><Ctrl-V>")).to_sketch(), "A#A#/B.B.");
    assert_eq!(one_step("CAT/.../...", "\"<Enter><Ctrl-V>").to_sketch(), "CAT/A../T..");
}

#[test]
fn pasted_text_types_along_the_entry_or_lays_down_a_grid() {
    let pasted = |sketch, text: &str| {
        let mut editor = Driver::new(sketch);
        editor.handle(Event::Paste(text.into()));
        let outcome = (editor.sketch(), editor.said());
        assert_eq!(editor.keys("<Ctrl-Z>").sketch(), sketch);
        outcome
    };
    assert_eq!(pasted(".....", "Mr. Ed\n").0, "MRED.");
    assert_eq!(pasted("..#.", "cats"), ("CA#.".into(), "The entry ended with 2 letters left over.".into()));
    assert_eq!(pasted("..", "#ab\n..#\n").0, "#AB/..#");
    assert!(pasted("..", "#..\n.\n...").1.contains("line 2"));
}

#[test]
fn locked_letters_survive_typing_clearing_and_toggling() {
    let mut editor = Driver::new("CAT/ARE/BED");
    editor.keys("=dog<Backspace><Delete> ").assert_said("is locked");
    assert_eq!(editor.command("clear all letters").sketch(), "CAT/.../...");
    assert_eq!(editor.command("clear the whole grid").sketch(), "CAT/.../...");
    assert_eq!(editor.keys("=<Ctrl-U>").sketch(), ".../.../...");
}

#[test]
fn a_shifted_entry_floats_over_other_words_and_takes_its_clue() {
    let mut editor = Driver::new("CAT/.../DOG/...");
    editor
        .keys("<Ctrl-E>Pet<Enter><Shift-Right><Shift-Right><Ctrl-Down><Ctrl-Down>")
        .assert_said("under the selection");
    assert_eq!(editor.keys("<Ctrl-Down>").sketch(), ".../.../DOG/CAT");
    assert_eq!(editor.document.puzzle().clue(&editor.document.entry().unwrap()).as_deref(), Some("Pet"));
    assert_eq!(Driver::new("AT/OF/..").keys("<Down>=<Up><Shift-Right><Ctrl-Down>").sketch(), "../OF/AT");
}

#[test]
fn unlocking_an_entry_leaves_the_letter_of_a_locked_crossing() {
    let mut editor = Driver::new("CAT/ARE/BED");
    assert_eq!(editor.keys("=<Enter>==").command("clear all letters").sketch(), "CAT/.../...");
}
