//! Filling a word search's cleared grid in the background, and seeking a size that fits.

use std::sync::Arc;

use super::set_grid;
use crate::editor::Editor;
use crate::limits::{Interrupted, Limits};
use crate::make::word_search::{self, Survey};
use crate::puzzle::{Grid, WordSearch};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sizing {
    Fixed,
    ToSuit,
    GrowingIfNeeded,
}

/// All that a job needs to make a grid.
struct Order {
    outline: Grid,
    search: Arc<WordSearch>,
    sizing: Sizing,
}

impl Order {
    fn make(&self, limits: Limits<'_>) -> Result<Grid, Interrupted> {
        let Self { outline, search, sizing } = self;
        if *sizing == Sizing::ToSuit {
            let size = word_search::choose_size(search, limits)?;
            return word_search::regenerate(&word_search::outline(search.shape, size), search, limits);
        }
        let grid = word_search::regenerate(outline, search, limits)?;
        if *sizing == Sizing::GrowingIfNeeded
            && !word_search::survey(&grid, search).is_sound()
            && let Some(size) = word_search::size_that_fits(outline, search, limits)?
        {
            return word_search::regenerate(
                &word_search::resized(outline, search.shape, size),
                search,
                limits,
            );
        }
        Ok(grid)
    }
}

impl Editor {
    /// An outline drawn by hand keeps its size.
    pub(super) fn is_sized_to_suit(&self) -> bool {
        self.workbench.is_sized_to_suit
            && self.word_search().is_some_and(|search| word_search::has_shape(self.grid(), search.shape))
    }

    fn order(&self) -> Option<Order> {
        let search = self.puzzle.word_search().cloned().map(Arc::new).filter(|_| self.awaits_letters())?;
        let sizing = match () {
            () if self.workbench.may_grow => Sizing::GrowingIfNeeded,
            () if self.is_sized_to_suit() => Sizing::ToSuit,
            () => Sizing::Fixed,
        };
        Some(Order { outline: self.grid().clone(), search, sizing })
    }

    pub(in crate::editor) fn update_word_search(&mut self) {
        if self.workbench.job.is_none()
            && let Some(order) = self.order()
        {
            self.workbench.job = Some(self.post.spawn(move |worker| {
                if let Ok(grid) = order.make(Limits { stop: Some(worker.stop_flag()), deadline: None }) {
                    worker.send(move |editor| editor.take_letters(grid));
                }
            }));
        }
    }

    /// Makes the grid at once if it is still awaited, so that no file is written without its letters.
    pub(in crate::editor) fn finish_word_search(&mut self) {
        if let Some(Ok(grid)) = self.order().map(|order| order.make(Limits::NONE)) {
            self.take_letters(grid);
        }
    }

    /// The letters complete the edit that cleared them, so they are no step of their own.
    fn take_letters(&mut self, grid: Grid) {
        let (followed, mut puzzle) = (self.picked_word(), self.puzzle.clone());
        set_grid(&mut puzzle, grid);
        self.adopt(puzzle);
        if let Some(word) = followed {
            self.go_to_word(word);
        }
        if !self.word_survey().is_some_and(Survey::is_sound) {
            self.seek_roomier_size();
        }
    }

    fn seek_roomier_size(&mut self) {
        let (outline, Some(search)) = (self.grid().clone(), self.puzzle.word_search().cloned().map(Arc::new))
        else {
            return;
        };
        self.workbench.job = Some(self.post.spawn(move |worker| {
            if let Ok(size) = word_search::size_that_fits(
                &outline,
                &search,
                Limits { stop: Some(worker.stop_flag()), deadline: None },
            ) {
                worker.send(move |editor| editor.workbench.roomier = size);
            }
        }));
    }
}
