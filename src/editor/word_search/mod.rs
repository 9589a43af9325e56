//! Editing a word search. An edit that calls for a new grid only clears the letters, and a job fills
//! any grid that has none. So the edit is one undo step, and is safe, whether or not the job has finished.

mod making;
mod settings;
mod words;

use std::cell::OnceCell;

use super::overlay::{Field, Form};
use super::post::Job;
use super::{Document, Editor, Pointer, Target};
use crate::make::word_search::{self, Survey};
use crate::puzzle::word_search::Difficulty;
use crate::puzzle::{Grid, Position, Puzzle, Reshape, Size, Square, WordSearch};
pub(crate) use settings::directions_name;

/// What the editor knows of a word search beyond the puzzle. None of it is saved or undone.
#[derive(Default)]
pub(super) struct Workbench {
    survey: OnceCell<Survey>,
    job: Option<Job>,
    /// The letters last cleared, which stay on screen until the new ones come.
    old_letters: Option<Grid>,
    /// A size at which the words that were just left out would fit.
    roomier: Option<Size>,
    /// The size follows the words, until the user gives one.
    is_sized_to_suit: bool,
    /// The grid that is being made may grow until the words fit.
    may_grow: bool,
    /// The word last gone to, and where that left the cursor.
    picked: Option<(usize, Position)>,
}

impl Workbench {
    /// Forgets what was worked out from the puzzle, which has changed.
    pub fn outdate(&mut self) {
        (self.survey, self.job, self.roomier, self.may_grow) = Default::default();
    }
}

impl Editor {
    pub fn word_search(&self) -> Option<&WordSearch> {
        self.puzzle.word_search()
    }

    /// Where the words are, unless this is a crossword or its grid is being made.
    pub fn word_survey(&self) -> Option<&Survey> {
        let search = self.word_search().filter(|_| !self.awaits_letters())?;
        Some(self.workbench.survey.get_or_init(|| word_search::survey(self.grid(), search)))
    }

    pub fn awaits_letters(&self) -> bool {
        self.word_search().is_some_and(|search| !search.words.is_empty())
            && !has_letters(self.grid())
            && self.grid().squares().any(|(_, square)| square.is_open())
    }

    pub fn old_letters(&self) -> Option<&Grid> {
        self.workbench.old_letters.as_ref().filter(|_| self.awaits_letters())
    }

    pub fn roomier_size(&self) -> Option<Size> {
        self.workbench.roomier
    }

    pub(super) fn ask_for_word_search(&mut self) {
        let fields = vec![
            Field::new("Words", "", "one on each line, or with commas").multiline(),
            Field::new("Title", "", ""),
            Field::new("Size", "", "to suit the words, or such as 15 or 20x12"),
        ];
        self.show(Form::submitting("New word search", words::ADVICE, fields, |editor, texts| {
            let (words, notices) = words::read(texts[0], 0)?;
            let size = super::term_list::optional_size(texts[2])?;
            let directions = Difficulty::Medium.directions();
            let search =
                WordSearch { words, directions, seed: fastrand::u64(..1_000_000), ..WordSearch::default() };
            let mut puzzle = search.into_puzzle(Grid::new(size.unwrap_or_default()));
            *puzzle.details_mut() = editor.config.details.clone();
            texts[1].trim().clone_into(&mut puzzle.details_mut().title);
            editor.load_unsaved(Document { warnings: notices, ..Document::untitled(puzzle) });
            editor.workbench.is_sized_to_suit = size.is_none();
            Ok(())
        }));
    }

    /// Changes the words or settings, and has the grid made anew in `outline`.
    fn remake_in(&mut self, edit: &'static str, outline: &Grid, apply: impl FnOnce(&mut WordSearch)) {
        if has_letters(self.grid()) {
            self.workbench.old_letters = Some(self.grid().clone());
        }
        let cleared = |at| if outline[at].is_open() { Square::EMPTY } else { outline[at].clone() };
        self.change(edit, |puzzle| {
            set_grid(puzzle, Grid::from_fn(outline.size(), cleared));
            edit_settings(puzzle, apply);
        });
        // The puzzle may be the same while the wish for its size is not.
        self.workbench.outdate();
    }

    fn remake(&mut self, edit: &'static str, apply: impl FnOnce(&mut WordSearch)) {
        self.remake_in(edit, &self.grid().clone(), apply);
    }

    pub(super) fn reshuffle(&mut self) {
        self.remake("reshuffle", |search| search.seed = search.seed.wrapping_add(1));
    }

    pub(super) fn make_room(&mut self) {
        if self.word_survey().is_some_and(Survey::is_sound) {
            return self.inform("Every word fits already.");
        }
        self.remake("change of size", |_| {});
        self.workbench.may_grow = true;
    }

    /// The other letters stay, unless a word or the message needed the square, or it needs a letter.
    pub(super) fn toggle_in_shape(&mut self) {
        let (at, mut grid) = (self.cursor.position, self.grid().clone());
        grid[at] = if grid[at].is_open() { Square::VOID } else { Square::EMPTY };
        self.workbench.picked = None;
        let is_sound = |search| word_search::survey(&grid, search).is_sound();
        if grid[at].is_void() && self.word_search().is_some_and(is_sound) {
            self.change_grid("toggle", |own| *own = grid);
        } else {
            self.remake_in("toggle", &grid, |_| {});
        }
    }

    /// Handles what the mouse does differently in a word search, and says whether this was such a thing.
    pub(super) fn point_in_word_search(&mut self, pointer: Pointer) -> bool {
        match pointer {
            _ if self.word_search().is_none() || self.overlay.is_some() => return false,
            Pointer::Click(Target::Row(word)) => self.go_to_word(word),
            Pointer::Click(Target::Square(at)) | Pointer::Drag(at) => self.move_to(at),
            Pointer::RightDrag(at) if at == self.cursor.position => {}
            Pointer::RightClick(at) | Pointer::RightDrag(at) => {
                self.move_to(at);
                self.toggle_in_shape();
            }
            _ => return false,
        }
        true
    }
}

fn has_letters(grid: &Grid) -> bool {
    grid.squares().any(|(_, square)| !square.text().is_empty())
}

fn edit_settings(puzzle: &mut Puzzle, apply: impl FnOnce(&mut WordSearch)) {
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
