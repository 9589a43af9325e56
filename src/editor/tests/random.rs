use fastrand::Rng;

use super::*;
use crate::puzzle::{WordSearch, arbitrary};

/// Commands that would touch the disk or replace the puzzle, rather than edit it.
fn is_about_files(command: Command) -> bool {
    matches!(
        command,
        Command::TestSolve
            | Command::WordLists
            | Command::PreferredWords
            | Command::ScoreWord
            | Command::BanWord
            | Command::ForgetWord
    ) || command.row().group == "File"
}

/// One in four is a word search, with whatever a file could hold.
pub(crate) fn random_puzzle(random: &mut Rng) -> Puzzle {
    let mut puzzle = arbitrary::puzzle(random);
    if random.u8(..4) == 0 {
        let words =
            (0..random.usize(..4)).map(|_| arbitrary::awkward_text(random)).chain(["ab".into()]).collect();
        puzzle.set_word_search(WordSearch { words, wrap: random.bool(), ..WordSearch::default() });
    }
    puzzle
}

/// Anything that a user can do short of opening or saving a file.
pub(crate) fn random_event(random: &mut Rng, editor: &Editor) -> Event {
    let size = editor.document.grid().size();
    let square = Position::new(random.usize(..size.rows()), random.usize(..size.cols()));
    let named = |random: &mut Rng, names: &str| {
        Event::Key(random.choice(names.split(' ').collect::<Vec<_>>()).unwrap().parse().unwrap())
    };
    let is_in_palette = matches!(editor.dialogs.top(), Some(Dialog::Menu(menu)) if menu.title == "Commands");
    match random.u8(..12) {
        _ if is_in_palette => named(random, "Esc Down PageDown s Backspace"),
        0..3 => named(random, "a b 3 é 量 \u{301} x Space"),
        3..6 => named(
            random,
            "Up Down Left Right Enter Enter Esc Tab Shift-Tab Home End Backspace Delete PageDown",
        ),
        6 => Event::Paste(arbitrary::awkward_text(random)),
        7 => {
            let pointers = [
                Pointer::Click(Target::Square(square)),
                Pointer::Click(Target::Row(square.row)),
                Pointer::RightClick(square),
                Pointer::RightDrag(square),
                Pointer::Wheel { down: random.bool() },
            ];
            Event::Pointer(random.choice(pointers).unwrap())
        }
        _ if editor.dialogs.are_open() => named(random, "Enter Esc Down Ctrl-W Ctrl-A 2"),
        _ => {
            let usable =
                |command: &Command| command.applies_in(editor.mode_name()) && !is_about_files(*command);
            let command = random.choice(Command::all().filter(usable).collect::<Vec<_>>()).unwrap();
            Event::Reply(Box::new(move |editor| {
                let response = input::run::run(editor, command);
                editor.respond(response);
            }))
        }
    }
}

#[test]
fn any_edits_all_undone_give_the_start_and_all_redone_give_the_end() {
    let mut random = Rng::with_seed(7);
    for _ in 0..150 {
        let start = random_puzzle(&mut random);
        let mut editor = Driver::with(Opened::untitled(start.clone()), Config::default());
        for _ in 0..80 {
            let event = random_event(&mut random, &editor);
            editor.handle(event);
            assert_eq!(editor.document.labeling(), &editor.document.puzzle().label());
        }
        let end = editor.keys("<Esc><Esc><Esc>").document.puzzle().clone();
        let steps = (0..).take_while(|_| editor.keys("<Ctrl-Z>").said() != "Nothing to undo.").count();
        assert_eq!((editor.document.puzzle(), editor.document.is_unsaved()), (&start, false));
        assert_eq!(editor.keys(&"<Ctrl-Y>".repeat(steps)).document.puzzle(), &end);
    }
}

#[test]
fn grids_that_arrive_between_edits_leave_undo_whole() {
    let mut random = Rng::with_seed(9);
    for _ in 0..6 {
        let mut editor = pets();
        editor.command("search-size").keys("15<Enter>").made();
        for _ in 0..40 {
            let event = random_event(&mut random, &editor);
            editor.handle(event);
            if random.bool() { editor.start_jobs() } else { _ = editor.made() }
        }
        let end = editor.keys("<Esc><Esc><Esc>").made().document.puzzle().clone();
        let steps = (0..).take_while(|_| editor.keys("<Ctrl-Z>").said() != "Nothing to undo.").count();
        assert_eq!(
            (editor.document.puzzle(), editor.document.is_unsaved()),
            (pets().document.puzzle(), false)
        );
        assert_eq!(editor.keys(&"<Ctrl-Y>".repeat(steps)).document.puzzle(), &end);
    }
}
