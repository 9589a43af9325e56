//! The commands of autofill, and its search.

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use super::assistant::Assistant;
use super::filling::{Filling, Progress, Proposal, Refill};
use super::{designing, lists, placing};
use crate::editor::document::Document;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::mode::Mode;
use crate::editor::state::{Editor, Worker};
use crate::fill::{self, Options, Outcome, Polish};
use crate::puzzle::{Direction, Grid, Position, Puzzle};
use crate::words::Lexicon;

/// How long a fill is sought, and then improved.
const FILL_TIME: Duration = Duration::from_secs(60);
/// How long a refill tries to keep the rest of the fill before it opens more squares.
const REFILL_TIME: Duration = Duration::from_millis(500);
/// The squares reopened around a banned word, attempt by attempt.
const REFILL_SQUARES: [usize; 3] = [16, 36, 80];
/// About a corner of a 15x15.
const REGION_SQUARES: usize = 48;

impl Editor {
    /// The grid as the fill on show would leave it.
    pub fn proposal(&self) -> Option<&Grid> {
        Some(&self.mode.filling()?.proposal.as_ref()?.grid)
    }
}

/// Fills the selection, or else the whole grid.
pub(crate) fn fill(document: &mut Document, mode: &mut Mode) -> Result<(), Message> {
    let region = document.selection().map(|region| region.positions().collect());
    begin(document, mode, region)
}

pub(crate) fn fill_around_cursor(document: &mut Document, mode: &mut Mode) -> Result<(), Message> {
    let starts = match document.nearest_entry() {
        Some(entry) => entry.span().positions().collect(),
        None => document.chosen_squares(),
    };
    let region = empty_squares_around(document.grid(), &starts, REGION_SQUARES);
    begin(document, mode, Some(region))
}

fn begin(document: &mut Document, mode: &mut Mode, region: Option<Vec<Position>>) -> Result<(), Message> {
    let filling = Filling::new(document.puzzle(), region);
    if !filling.has_room_in(document.grid()) {
        return Err(Message::info("There are no empty squares to fill."));
    }
    document.deselect();
    *mode = Mode::Filling(filling);
    Ok(())
}

pub(crate) fn accept(
    document: &mut Document,
    mode: &mut Mode,
    assistant: &mut Assistant,
) -> Result<(), Message> {
    let proposal = mode.filling_mut().and_then(|filling| filling.proposal.take());
    let (Some(proposal), Some(lexicon)) = (proposal, assistant.lexicon()) else {
        return Err(Message::info("No fill yet.").tip(Command::FillDrop, "cancels the search"));
    };
    mode.stop_filling();
    placing::take_fill(document, lexicon, proposal.grid);
    assistant.is_asked = true;
    Ok(())
}

pub(crate) fn drop(mode: &mut Mode) -> Message {
    let had_fill = mode.filling().is_some_and(|filling| filling.proposal.is_some());
    mode.stop_filling();
    Message::info(if had_fill { "Dropped the fill." } else { "Cancelled the search for a fill." })
}

pub(crate) fn fill_differently(mode: &mut Mode) {
    if let Some(filling) = mode.filling_mut() {
        filling.seek_another();
    }
}

pub(crate) fn step_through_fills(mode: &mut Mode, steps: isize) -> Option<Message> {
    let filling = mode.filling_mut()?;
    match filling.place.checked_add_signed(steps) {
        None => Some(Message::info("This is the first fill.")),
        Some(place) if place > filling.seen.len() => {
            Some(Message::info("This is the latest fill.").tip(Command::FillAgain, "tries a different one"))
        }
        Some(place) => {
            filling.show(place);
            None
        }
    }
}

pub(crate) fn ban_and_refill(editor: &mut Editor) -> Message {
    let grey_entry =
        editor.document.nearest_entry().filter(|entry| entry.answer(editor.document.grid()).is_none());
    let (Some(entry), Some(word), Some(old_fill)) =
        (grey_entry, lists::word_here(editor), editor.proposal().cloned())
    else {
        return Message::info("Move to one of the grey words first.");
    };
    let word = editor.sources().spelling.normalise(&word);
    let message = lists::ban_here(&mut editor.document, word);
    if let Some(filling) = editor.mode.filling_mut() {
        filling.follow(editor.document.puzzle());
        filling.refill = Some(Refill { old_fill, word: entry.span().positions().collect() });
    }
    message
}

/// Starts the search, if one is called for and the lists have loaded.
pub(crate) fn start(editor: &mut Editor) {
    let rules = editor.settings.fill_rules();
    let (Some(filling), Some(lexicon)) = (editor.mode.filling_mut(), editor.assistant.lexicon()) else {
        return;
    };
    if !matches!(filling.progress, Progress::NotStarted) {
        return;
    }
    let region = filling.region.clone();
    let seen = filling.seen.iter().map(|proposal| proposal.grid.clone()).collect();
    let options =
        Options { rules, region, seen, seed: fastrand::u64(..), threads: 0, polish: Polish::UntilStopped };
    let puzzle = filling.basis.clone();
    let lexicon = lexicon.clone();
    let refill = filling.refill.take();
    let job = editor.jobs.spawn(move |worker| {
        let outcome = search(worker, &puzzle, &lexicon, &options, refill);
        worker.reply(|editor| end_search(editor, outcome));
    });
    filling.progress = Progress::Running { _job: job };
}

fn search(
    worker: &Worker,
    puzzle: &Puzzle,
    lexicon: &Lexicon,
    options: &Options,
    refill: Option<Refill>,
) -> Outcome {
    let propose = |fill: &fill::Fill| {
        let proposal = Proposal::new(fill.grid.clone(), puzzle, lexicon, options.rules);
        worker.reply(|editor| {
            if let Some(filling) = editor.mode.filling_mut() {
                filling.proposal = Some(proposal);
            }
        });
    };
    if let Some(refill) = refill {
        for squares in REFILL_SQUARES {
            let reopened = reopened(puzzle, &refill, squares);
            let outcome = fill::fill(&reopened, lexicon, options, worker.limits(REFILL_TIME), &propose);
            if matches!(outcome, Outcome::Filled(_) | Outcome::Cancelled) {
                return outcome;
            }
        }
    }
    fill::fill(puzzle, lexicon, options, worker.limits(FILL_TIME), &propose)
}

/// `puzzle` with its old fill, less the banned word and that many more `squares` around it.
fn reopened(puzzle: &Puzzle, refill: &Refill, squares: usize) -> Puzzle {
    let mut reopened = puzzle.clone();
    reopened.edit_grid(|grid| {
        *grid = refill.old_fill.clone();
        for at in empty_squares_around(puzzle.grid(), &refill.word, refill.word.len() + squares) {
            grid[at].set_text("");
        }
    });
    reopened
}

fn end_search(editor: &mut Editor, outcome: Outcome) {
    let is_proved = matches!(outcome, Outcome::Impossible(_));
    let (reason, entries) = match outcome {
        Outcome::Filled(_) | Outcome::Cancelled => {
            if let Some(filling) = editor.mode.filling_mut() {
                filling.progress = Progress::Finished;
            }
            return;
        }
        Outcome::Impossible(impossible) => {
            (format!("No fill exists: {}.", impossible.message), impossible.entries)
        }
        Outcome::OutOfTime => {
            let seconds = FILL_TIME.as_secs();
            (
                format!("Out of time: no fill was found in {seconds} seconds, though there may be one."),
                Vec::new(),
            )
        }
    };
    // If a different fill was sought, the last one is shown again.
    if editor.mode.filling_mut().is_some_and(|filling| filling.show(usize::MAX)) {
        return editor.respond(Message::info(if is_proved {
            "There is no other fill."
        } else {
            "No other fill was found."
        }));
    }
    editor.mode.stop_filling();
    designing::report_no_fill(editor, reason, entries);
}

/// Up to `most` empty squares that can be reached from `starts` through empty squares, nearest first.
fn empty_squares_around(grid: &Grid, starts: &[Position], most: usize) -> Vec<Position> {
    let mut seen: BTreeSet<Position> = starts.iter().copied().collect();
    let mut waiting: VecDeque<Position> = starts.iter().copied().collect();
    let mut found = Vec::new();
    while found.len() < most
        && let Some(at) = waiting.pop_front()
    {
        if grid[at].is_unfilled() {
            found.push(at);
        }
        for next in neighbours(grid, at) {
            if grid[next].is_unfilled() && seen.insert(next) {
                waiting.push_back(next);
            }
        }
    }
    found
}

/// The squares next to `at` in its entries.
fn neighbours(grid: &Grid, at: Position) -> Vec<Position> {
    let mut neighbours = Vec::new();
    for direction in Direction::BOTH {
        if grid.joins_next(at, direction) {
            neighbours.push(at.ahead(direction, 1));
        }
        if grid.joins_previous(at, direction) {
            neighbours.extend(at.behind(direction));
        }
    }
    neighbours
}
