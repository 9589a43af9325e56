use super::*;

#[test]
fn a_toggle_takes_its_partner_and_leaves_the_cursor() {
    for key in [" ", ".", "#"] {
        let mut editor = Driver::new(".../.../...");
        assert_eq!(editor.keys(key).sketch(), "#../.../..#");
        assert_eq!(
            (editor.place().as_str(), editor.document.labeling().number_at(Position::new(0, 1))),
            ("0,0 Across", Some(1))
        );
        assert_eq!(editor.keys(key).sketch(), ".../.../...");
        assert!(!editor.document.is_unsaved());
    }
}

#[test]
fn the_centre_is_its_own_partner() {
    assert_eq!(Driver::new(".../.../...").keys("<Down><Right> ").sketch(), ".../.#./...");
}

#[test]
fn whitening_keeps_a_partners_letter_and_blackening_says_what_it_covered() {
    let mut editor = Driver::new("#../.../..A");
    assert_eq!(editor.keys("<Ctrl-T>rot<Enter> ").sketch(), ".../.../..A");
    editor.keys(" ").assert_said("covered A at row 3, column 3");
    assert_eq!(editor.keys("<Ctrl-Z>").sketch(), ".../.../..A");
}

#[test]
fn typing_follows_the_entry_in_any_alphabet() {
    assert_eq!(Driver::new("....#.").keys("é7ж量").sketch(), "É7Ж量#.");
    assert_eq!(Driver::new("../..").keys("<Enter>ab").sketch(), "A./B.");
    assert_eq!(Driver::new("#.#").keys("a").sketch(), "A..");
}

#[test]
fn an_accent_typed_after_its_letter_joins_it() {
    let mut editor = Driver::new("...");
    assert_eq!(editor.keys("e\u{301}कि").sketch(), "Éकि.");
    assert_eq!(editor.keys("<Ctrl-Z>").sketch(), "É..");
}

#[test]
fn backspace_erases_backwards_and_delete_in_place() {
    assert_eq!(Driver::new("....").keys("ab<Backspace>").sketch(), "A...");
    assert_eq!(Driver::new("...").keys("abc<Backspace><Backspace>").sketch(), "A..");
    assert_eq!(Driver::new("ABCD").keys("<Right><Right><Backspace>").sketch(), "A.CD");
    assert_eq!(Driver::new("ABCD").keys("<Right><Right><Delete>").sketch(), "AB.D");
}

#[test]
fn arrows_cross_black_squares_and_tab_goes_round_the_entries() {
    let mut editor = Driver::new("..#/.../#..");
    assert_eq!(editor.keys("<Right><Right><Right><Up>").place(), "0,2 Across");
    assert_eq!(editor.keys("<Tab><End>").place(), "1,2 Across");
    assert_eq!(editor.keys("<Tab><Tab>").place(), "0,0 Down");
    assert_eq!(editor.keys("<Shift-Tab>").place(), "2,1 Across");
    assert_eq!(editor.keys("<Ctrl-G>1a<Enter><Shift-Tab>").place(), "1,2 Down");
    assert_eq!(editor.keys("<Tab>").place(), "0,0 Across");
}

#[test]
fn changes_of_shape_carry_the_cursor_and_are_undone() {
    let mut editor = Driver::new("AB#/CDE");
    assert_eq!(editor.keys("<Right>").command("transpose").sketch(), "AC/BD/#E");
    assert_eq!(editor.place(), "1,0 Down");
    assert_eq!(editor.command("insert row above").sketch(), "AC/../BD/#E");
    assert_eq!(editor.command("resize").keys("1x2<Enter>").sketch(), "A/.");
    editor.command("delete column").assert_said("1x1 to 255x255");
    assert_eq!(editor.keys("<Ctrl-Z><Ctrl-Z><Ctrl-Z>").sketch(), "AB#/CDE");
    assert_eq!(editor.keys("<Ctrl-Y>").sketch(), "AC/BD/#E");
}

#[test]
fn symmetries_that_need_a_square_grid_say_so() {
    Driver::new(".../...").keys("<Ctrl-T>quarter<Enter>").assert_said("must be square");
    Driver::new("../..")
        .keys("<Ctrl-T>quarter<Enter>")
        .command("insert row below")
        .assert_said("now rotational");
}

#[test]
fn a_right_drag_is_one_stroke_and_one_undo_step() {
    let mut editor = Driver::new("..../..../....");
    for pointer in [
        Pointer::RightClick(Position::new(0, 0)),
        Pointer::RightDrag(Position::new(0, 2)),
        Pointer::RightDrag(Position::new(0, 1)),
        Pointer::Release,
    ] {
        editor.handle(Event::Pointer(pointer));
    }
    assert_eq!(editor.sketch(), "###./..../.###");
    assert_eq!(editor.keys("<Ctrl-Z>").sketch(), "..../..../....");
}

#[test]
fn new_takes_any_size_or_a_sound_starter_pattern() {
    assert_eq!(Driver::new(".").keys("<Ctrl-N>3x2<Enter>").sketch(), ".../...");
    assert_eq!(
        Driver::new(".").keys("<Ctrl-N>british<Enter>").document.puzzle().numbering(),
        Numbering::Standard
    );
    let patterns: Vec<_> = new::patterns::starters(&Config::default()).collect();
    assert_eq!(patterns.len(), 7);
    for (name, puzzle) in patterns {
        assert_eq!(puzzle.symmetry().name(), "rotational", "{name}");
        let editor = Driver::with(Opened::untitled(puzzle), Config::default());
        assert!(editor.checks_are_live() && editor.faults().next().is_none(), "{name}");
    }
}
