//! Starting and ending a solve, and the commands that only a solver has.

use std::time::Duration;

use super::solver::{Solver, Verdict};
use crate::editor::crossword::cluing::clued_entry;
use crate::editor::document::Document;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::mode::Mode;
use crate::editor::state::{Editor, Item, Menu, Question, Response};
use crate::puzzle::Position;
use crate::store::{file, progress};
use crate::text::counted;

const TICK: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
enum Extent {
    Square,
    Entry,
    Grid,
}

impl Editor {
    /// Solves the open crossword, with no way into editing it.
    pub fn solve_only(&mut self) {
        let message = begin(self, false);
        self.respond(message.after(self.message.clone()));
    }

    /// Runs `command` on the solve in progress. In any other mode nothing happens.
    pub(in crate::editor) fn in_solving<R: Into<Response>>(
        &mut self,
        command: impl FnOnce(&mut Document, &mut Solver) -> R,
    ) -> Response {
        match &mut self.mode {
            Mode::Solving(solver) => command(&mut self.document, solver).into(),
            _ => Response::Nothing,
        }
    }
}

pub(crate) fn test_solve(editor: &mut Editor) -> Message {
    begin(editor, true)
}

fn begin(editor: &mut Editor, is_test: bool) -> Message {
    if editor.document.labeling().word_count() == 0 {
        return Message::info("The grid has no entries to solve.");
    }
    editor.update_recovery();
    let path = editor
        .settings
        .progress_folder
        .as_ref()
        .map(|folder| progress::path_for(folder, editor.document.puzzle()));
    let mut solver = Solver::begin(&mut editor.document, is_test, path);
    editor.assistant.forget_puzzle();
    editor.dialogs.dropped = None;
    let message = match solver.resume(&mut editor.document) {
        Err(error) => {
            Message::problem(format!("Your earlier progress cannot be read: {}.", file::explain(&error)))
        }
        Ok(()) if editor.document.grid().has_letters() => {
            Message::info("Here is where you left off.").tip(Command::SolveAgain, "starts again")
        }
        Ok(()) => Message::info(editor.document.puzzle().details().notes.clone())
            .tip(Command::Help, "lists the keys"),
    };
    // The clock of a puzzle that was finished earlier stays stopped.
    solver.judge(&editor.document);
    editor.mode = Mode::Solving(Box::new(solver));
    message
}

/// Goes back to the puzzle and the place that the user was editing.
pub(crate) fn stop(editor: &mut Editor) -> Option<Message> {
    let Mode::Solving(solver) = &mut editor.mode else { return None };
    if !solver.is_test() {
        return Some(Message::info("Your progress is kept.").tip(Command::Quit, "quits"));
    }
    let failure = keep_progress(&editor.document, solver);
    if let Mode::Solving(solver) = std::mem::replace(&mut editor.mode, Mode::Grid) {
        editor.document = solver.end();
    }
    let flags = editor.document.puzzle().clues().all().filter(|clue| clue.is_flagged).count();
    if flags == 0 {
        return failure;
    }
    Some(
        Message::info(format!("You flagged {}.", counted(flags, "clue")))
            .tip(Command::Findings, "lists the flags")
            .after(failure),
    )
}

fn keep_progress(sheet: &Document, solver: &mut Solver) -> Option<Message> {
    let error = solver.keep_progress(sheet).err()?;
    Some(Message::problem(format!("Your progress cannot be kept: {}.", file::explain(&error))))
}

/// Keeps a job ticking for as long as the clock runs, or letters wait to be kept.
pub(crate) fn start_ticker(editor: &mut Editor) {
    let Mode::Solving(solver) = &mut editor.mode else { return };
    if solver.ticker.is_some() || (solver.is_solved() && !solver.has_unkept_letters(&editor.document)) {
        return;
    }
    let until_next_second = TICK - Duration::from_nanos(solver.time().subsec_nanos().into());
    solver.ticker = Some(editor.jobs.spawn(move |worker| {
        std::thread::sleep(until_next_second);
        worker.reply(|editor| {
            let response = editor.in_solving(tick);
            editor.respond(response);
        });
    }));
}

fn tick(sheet: &mut Document, solver: &mut Solver) -> Option<Message> {
    solver.ticker = None;
    if solver.has_unkept_letters(sheet) { keep_progress(sheet, solver) } else { None }
}

/// What to say if the last change filled the grid.
pub(crate) fn judge(sheet: &mut Document, solver: &mut Solver) -> Option<Message> {
    Some(match solver.judge(sheet)? {
        Verdict::Solved if solver.revealed_count() == 0 => {
            Message::info(format!("Solved in {}!", solver.clock()))
        }
        Verdict::Solved => Message::info(format!(
            "Finished in {}, with {} revealed.",
            solver.clock(),
            counted(solver.revealed_count(), "square")
        )),
        Verdict::HasMistakes => {
            Message::problem("The grid is full, but not all of it is right.").tip(Command::Check, "checks")
        }
        Verdict::Unknown => {
            Message::info("The grid is full. This file lacks the answers to check it against.")
        }
    })
}

pub(crate) fn choose_check() -> Menu {
    extents("Check", check)
}

pub(crate) fn choose_reveal() -> Menu {
    extents("Reveal", reveal)
}

fn extents(title: &str, act: fn(&mut Document, &mut Solver, &[Position]) -> Option<Message>) -> Menu {
    let item = |(label, extent): (&str, Extent)| {
        Item::new(label, move |editor| {
            editor.in_solving(|sheet, solver| {
                let squares = squares_of(sheet, extent);
                if !squares.iter().any(|&at| solver.has_answer(at)) {
                    return Some(Message::problem("This file has no answer for that."));
                }
                act(sheet, solver, &squares)
            })
        })
    };
    Menu::filtered(
        title,
        [("Square", Extent::Square), ("Entry", Extent::Entry), ("Grid", Extent::Grid)].map(item).into(),
    )
}

fn squares_of(sheet: &Document, extent: Extent) -> Vec<Position> {
    match (extent, sheet.nearest_entry()) {
        (Extent::Grid, _) => sheet.grid().size().positions().collect(),
        (Extent::Entry, Some(entry)) => entry.span().positions().collect(),
        (Extent::Entry | Extent::Square, _) => vec![sheet.cursor().position],
    }
}

fn check(sheet: &mut Document, solver: &mut Solver, squares: &[Position]) -> Option<Message> {
    Some(match solver.check(sheet.grid(), squares) {
        0 if squares.iter().all(|&at| sheet.grid()[at].text().is_empty()) => {
            Message::info("There is nothing to check there yet.")
        }
        0 => Message::info("No letter there is wrong."),
        count => Message::problem(format!("{}.", counted(count, "wrong letter"))),
    })
}

fn reveal(sheet: &mut Document, solver: &mut Solver, squares: &[Position]) -> Option<Message> {
    solver.reveal(sheet, squares);
    None
}

pub(crate) fn switch_flag(sheet: &mut Document, solver: &mut Solver) -> Result<Message, Message> {
    if !solver.is_test() {
        return Err(Message::info("Clues can be flagged only when test-solving in the editor."));
    }
    let entry = clued_entry(sheet)?;
    solver.switch_flag(entry.span());
    Ok(Message::info(if solver.is_flagged(entry.span()) {
        format!("Flagged {entry}. It will be among the findings.")
    } else {
        format!("{entry} is no longer flagged.")
    }))
}

pub(crate) fn ask_to_start_again() -> Question {
    Question::new("Start again?", "That clears the grid and the clock.".to_owned())
        .choice("y", "Start again", |editor| editor.in_solving(|sheet, solver| solver.start_again(sheet)))
        .cancelling_first()
}
