//! Clearing a word search's grid, filling it in the background, and seeking a size that fits.

use super::workbench::{Attempt, Workbench, awaits_letters};
use crate::editor::document::Document;
use crate::editor::message::Message;
use crate::editor::mode::Mode;
use crate::editor::state::{Editor, Jobs, Response};
use crate::limits::{Interrupted, Limits};
use crate::make::word_search::{self, Sightings};
use crate::puzzle::{Grid, Puzzle, Reshape, Spelling, Square, WordSearch};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sizing {
    Fixed,
    ToSuit,
    GrowingIfNeeded,
}

/// All that a job needs to make a grid.
struct Order {
    outline: Grid,
    search: WordSearch,
    spelling: Spelling,
    sizing: Sizing,
}

impl Order {
    /// The order for the document's grid, if that is waiting for letters.
    fn pending(document: &Document, workbench: &Workbench) -> Option<Self> {
        if !awaits_letters(document) {
            return None;
        }
        let sizing = if workbench.attempt.may_grow {
            Sizing::GrowingIfNeeded
        } else if workbench.is_sized_to_suit(document) {
            Sizing::ToSuit
        } else {
            Sizing::Fixed
        };
        Some(Self {
            outline: document.grid().clone(),
            search: document.puzzle().word_search()?.clone(),
            spelling: document.puzzle().spelling(),
            sizing,
        })
    }

    fn make(&self, limits: Limits<'_>) -> Result<Grid, Interrupted> {
        let Self { outline, search, spelling, sizing } = self;
        if *sizing == Sizing::ToSuit {
            let size = word_search::choose_size(search, spelling, limits)?;
            return word_search::regenerate(
                &word_search::outline(search.shape, size),
                search,
                spelling,
                limits,
            );
        }
        let grid = word_search::regenerate(outline, search, spelling, limits)?;
        if *sizing == Sizing::GrowingIfNeeded
            && !word_search::survey(&grid, search, spelling).is_sound()
            && let Some(size) = word_search::size_that_fits(outline, search, spelling, limits)?
        {
            return word_search::regenerate(
                &word_search::resized(outline, search.shape, size),
                search,
                spelling,
                limits,
            );
        }
        Ok(grid)
    }
}

impl Editor {
    /// Runs `command` on the open word search. In any other mode nothing happens.
    pub(in crate::editor) fn in_word_search<R: Into<Response>>(
        &mut self,
        command: impl FnOnce(&mut Document, &mut Workbench) -> R,
    ) -> Response {
        match &mut self.mode {
            Mode::WordSearch(workbench) => command(&mut self.document, workbench).into(),
            _ => Response::Nothing,
        }
    }
}

pub(crate) fn start(document: &Document, workbench: &mut Workbench, jobs: &Jobs) {
    workbench.follow(document);
    if workbench.attempt.job.is_none()
        && let Some(order) = Order::pending(document, workbench)
    {
        workbench.attempt.job = Some(jobs.spawn(move |worker| {
            if let Ok(grid) = order.make(worker.until_dropped()) {
                worker.reply(move |editor| take_letters(editor, grid));
            }
        }));
    }
}

/// Makes the grid at once if it is still awaited, so that no file is written without its letters.
pub(crate) fn finish_now(editor: &mut Editor) {
    if let Mode::WordSearch(workbench) = &editor.mode
        && let Some(order) = Order::pending(&editor.document, workbench)
        && let Ok(grid) = order.make(Limits::NONE)
    {
        take_letters(editor, grid);
    }
}

fn take_letters(editor: &mut Editor, grid: Grid) {
    let Editor { document, mode: Mode::WordSearch(workbench), jobs, .. } = editor else { return };
    let followed = workbench.picked_word(document);
    document.complete(|puzzle| set_grid(puzzle, grid));
    workbench.follow(document);
    if let Some(word) = followed {
        workbench.go_to_word(document, word);
    }
    if !workbench.survey(document).is_some_and(Sightings::is_sound) {
        seek_roomier_size(document, workbench, jobs);
    }
}

fn seek_roomier_size(document: &Document, workbench: &mut Workbench, jobs: &Jobs) {
    let Some(search) = document.puzzle().word_search().cloned() else { return };
    let outline = document.grid().clone();
    let spelling = document.puzzle().spelling();
    workbench.attempt.job = Some(jobs.spawn(move |worker| {
        let Ok(size) = word_search::size_that_fits(&outline, &search, &spelling, worker.until_dropped())
        else {
            return;
        };
        worker.reply(move |editor| {
            if let Mode::WordSearch(workbench) = &mut editor.mode {
                workbench.attempt.roomier = size;
            }
        });
    }));
}

/// Changes the words or settings, and has the grid made anew in `outline`.
pub(super) fn remake_in(
    document: &mut Document,
    workbench: &mut Workbench,
    edit: &'static str,
    outline: &Grid,
    apply: impl FnOnce(&mut WordSearch),
) {
    if document.grid().has_letters() {
        workbench.old_letters = Some(document.grid().clone());
    }
    let cleared = |at| if outline[at].is_open() { Square::EMPTY } else { outline[at].clone() };
    document.change(edit, |puzzle| {
        set_grid(puzzle, Grid::from_fn(outline.size(), cleared));
        edit_search(puzzle, apply);
    });
    // Even if the puzzle is unchanged, a running job may have been told another way to size it.
    workbench.attempt = Attempt::on(document);
}

pub(super) fn remake(
    document: &mut Document,
    workbench: &mut Workbench,
    edit: &'static str,
    apply: impl FnOnce(&mut WordSearch),
) {
    let outline = document.grid().clone();
    remake_in(document, workbench, edit, &outline, apply);
}

pub(crate) fn reshuffle(document: &mut Document, workbench: &mut Workbench) {
    remake(document, workbench, "reshuffle", |search| search.seed = search.seed.wrapping_add(1));
}

pub(crate) fn make_room(document: &mut Document, workbench: &mut Workbench) -> Option<Message> {
    if workbench.survey(document).is_some_and(Sightings::is_sound) {
        return Some(Message::info("Every word fits already."));
    }
    remake(document, workbench, "change of size", |_| {});
    workbench.attempt.may_grow = true;
    None
}

/// The other letters stay, unless a word or the message needed the square, or it needs a letter.
pub(crate) fn toggle_in_shape(document: &mut Document, workbench: &mut Workbench) {
    let at = document.cursor().position;
    let mut toggled = document.grid().clone();
    toggled[at] = if toggled[at].is_open() { Square::VOID } else { Square::EMPTY };
    workbench.picked = None;
    let is_sound = |search| word_search::survey(&toggled, search, &document.puzzle().spelling()).is_sound();
    if toggled[at].is_void() && document.puzzle().word_search().is_some_and(is_sound) {
        document.change_grid("toggle", |grid| *grid = toggled);
    } else {
        remake_in(document, workbench, "toggle", &toggled, |_| {});
    }
}

pub(super) fn edit_search(puzzle: &mut Puzzle, apply: impl FnOnce(&mut WordSearch)) {
    if let Some(mut search) = puzzle.word_search().cloned() {
        apply(&mut search);
        puzzle.set_word_search(search);
    }
}

fn set_grid(puzzle: &mut Puzzle, grid: Grid) {
    if grid.size() == puzzle.grid().size() || puzzle.reshape(Reshape::Resize(grid.size())).is_ok() {
        puzzle.edit_grid(|own| *own = grid);
    }
}
