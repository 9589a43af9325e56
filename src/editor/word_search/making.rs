//! Filling a word search's cleared grid in the background, and seeking a size that fits.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::set_grid;
use crate::editor::Editor;
use crate::puzzle::{Grid, WordSearch};
use crate::wordsearch::{self, Stopped, Survey};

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
    fn make(&self, stop: &AtomicBool) -> Result<Grid, Stopped> {
        let Self { outline, search, sizing } = self;
        if *sizing == Sizing::ToSuit {
            let size = wordsearch::choose_size(search, stop)?;
            return wordsearch::regenerate(&wordsearch::outline(search.shape, size), search, stop);
        }
        let grid = wordsearch::regenerate(outline, search, stop)?;
        if *sizing == Sizing::GrowingIfNeeded
            && !wordsearch::survey(&grid, search).is_sound()
            && let Some(size) = wordsearch::size_that_fits(outline, search, stop)?
        {
            return wordsearch::regenerate(&wordsearch::resized(outline, search.shape, size), search, stop);
        }
        Ok(grid)
    }
}

impl Editor {
    /// An outline drawn by hand keeps its size.
    pub(super) fn is_sized_to_suit(&self) -> bool {
        self.workbench.is_sized_to_suit
            && self.word_search().is_some_and(|search| wordsearch::has_shape(self.grid(), search.shape))
    }

    fn order(&self) -> Option<Order> {
        let search = self.puzzle.word_search.clone().filter(|_| self.awaits_letters())?;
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
                if let Ok(grid) = order.make(worker.stop_flag()) {
                    worker.send(move |editor| editor.take_letters(grid));
                }
            }));
        }
    }

    /// Makes the grid at once if it is still awaited, so that no file is written without its letters.
    pub(in crate::editor) fn finish_word_search(&mut self) {
        if let Some(Ok(grid)) = self.order().map(|order| order.make(&AtomicBool::new(false))) {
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
        let (outline, Some(search)) = (self.grid().clone(), self.puzzle.word_search.clone()) else { return };
        self.workbench.job = Some(self.post.spawn(move |worker| {
            if let Ok(size) = wordsearch::size_that_fits(&outline, &search, worker.stop_flag()) {
                worker.send(move |editor| editor.workbench.roomier = size);
            }
        }));
    }
}
