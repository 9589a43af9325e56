use super::*;

/// CAT/ARE/BED with a clue for 1-Across, being test-solved from the middle of the grid.
fn solving(progress: Option<&std::path::Path>) -> Driver {
    let mut editor = Driver::new("CAT/ARE/BED");
    editor.settings.progress_folder = progress.map(Into::into);
    editor.keys("<Ctrl-E>{=Pet=} on 5-Across<Enter>=<Down><Right>").command("test-solve");
    editor
}

#[test]
fn the_sheet_holds_nothing_but_the_pattern_and_the_clues() {
    let editor = solving(None);
    let text = crate::format::write(editor.document.puzzle(), Default::default(), &Default::default())
        .unwrap()
        .bytes;
    let text = String::from_utf8(text).unwrap();
    assert!(text.contains("Pet on 5-Across") && !text.contains("CAT") && !text.contains("{="), "{text}");
}

#[test]
fn no_command_but_reveal_brings_in_an_answer() {
    for command in Command::all().filter(|command| command.applies_in(commands::ModeName::Solving)) {
        if !matches!(command, Command::Reveal | Command::StopSolving | Command::Quit | Command::Palette) {
            let mut editor = solving(None);
            editor.command(command.name()).keys("<Enter>");
            assert_eq!(editor.sketch(), ".../.../...", "{command:?}");
        }
    }
}

#[test]
fn letters_are_checked_revealed_and_judged() {
    let mut editor = solving(None);
    editor.keys("cot<Ctrl-K>entry<Enter>").assert_said("1 wrong letter");
    assert_eq!(editor.keys("<Tab><Ctrl-R>square<Enter>").sketch(), "COT/A../...");
    editor.keys("are<Tab>bed").assert_said("not all of it is right");
    editor.keys("<Up><Up><Left>á").assert_said("with 1 square revealed");
}

#[test]
fn a_solver_cannot_change_the_pattern_or_stand_on_a_black_square() {
    let mut editor = Driver::new("#AT#SO");
    editor.command("test-solve").keys("<Left>#.~<Right><Right>");
    editor.handle(Event::Pointer(Pointer::Click(Target::Square(Position::new(0, 0)))));
    editor.handle(Event::Pointer(Pointer::RightClick(Position::new(0, 1))));
    assert_eq!(editor.keys("x").sketch(), "#..#X.");
}

#[test]
fn stopping_returns_to_the_same_place_with_the_flags() {
    let mut editor = solving(None);
    editor.keys("xyz!<Esc>").assert_said("flagged 1 clue");
    assert_eq!((editor.sketch().as_str(), editor.place().as_str()), ("CAT/ARE/BED", "1,1 Across"));
    let is_flagged = |editor: &Driver| editor.document.puzzle().clues().all().any(|clue| clue.is_flagged);
    assert!(is_flagged(&editor) && !is_flagged(editor.keys("<Up><Ctrl-E><Enter>")));
}

#[test]
fn progress_survives_quitting_and_unsaved_work_is_still_asked_about() {
    let folder = tempfile::tempdir().unwrap();
    solving(Some(folder.path())).keys("ca<Ctrl-Q>").assert_said("Save the changes");
    let mut editor = solving(Some(folder.path()));
    assert_eq!(editor.assert_said("where you left off").sketch(), "CA./.../...");
    assert_eq!(editor.command("solve-again").keys("y").sketch(), ".../.../...");
}

#[test]
fn solving_a_file_leads_nowhere_but_out() {
    let folder = tempfile::tempdir().unwrap();
    let launch = || {
        let mut editor = Driver::new("CAT");
        editor.settings.progress_folder = Some(folder.path().into());
        editor.solve_only();
        editor
    };
    let mut editor = launch();
    assert_eq!(editor.keys("c<Esc>!<Ctrl-S><Ctrl-Q>").take_request(), Some(Request::Quit));
    assert!(!editor.flush_recovery().unwrap());
    assert_eq!((editor.sketch().as_str(), launch().sketch().as_str()), ("C..", "C.."));
}
