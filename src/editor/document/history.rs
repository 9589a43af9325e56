//! Undo and redo, as snapshots that share whatever did not change.

use std::collections::VecDeque;

use super::cursor::Cursor;
use crate::puzzle::Puzzle;

/// The oldest steps are forgotten beyond this, which is some tens of thousands of edits to a 21x21.
const MOST_BYTES: usize = 32 << 20;

/// The puzzle on one side of an edit, and where that edit was made.
pub(super) struct Snapshot {
    pub puzzle: Puzzle,
    pub cursor: Cursor,
    /// What the edit was, to follow "Undid".
    pub edit: &'static str,
}

#[derive(Default)]
pub(super) struct History {
    /// Each with the bytes that it does not share with the next.
    past: VecDeque<(Snapshot, usize)>,
    past_bytes: usize,
    /// Only undoing grows this, so the cap on `past` bounds it too.
    future: Vec<Snapshot>,
}

impl History {
    /// Notes an edit that turned `before` into `now`.
    pub fn record(&mut self, before: Snapshot, now: &Puzzle) {
        self.future.clear();
        self.push(before, now);
    }

    /// Notes an edit that was never made, so that redo makes it.
    pub fn offer(&mut self, after: Snapshot) {
        self.future = vec![after];
    }

    /// Whether the last thing that happened was an edit, which more can be added to.
    pub fn can_extend(&self) -> bool {
        self.future.is_empty() && !self.past.is_empty()
    }

    /// The state before the last edit; `now` and `cursor` are kept for redo.
    pub fn undo(&mut self, now: &Puzzle, cursor: Cursor) -> Option<Snapshot> {
        let (before, bytes) = self.past.pop_back()?;
        self.past_bytes -= bytes;
        self.future.push(Snapshot { puzzle: now.clone(), cursor, edit: before.edit });
        Some(before)
    }

    pub fn redo(&mut self, now: &Puzzle, cursor: Cursor) -> Option<Snapshot> {
        let after = self.future.pop()?;
        self.push(Snapshot { puzzle: now.clone(), cursor, edit: after.edit }, &after.puzzle);
        Some(after)
    }

    fn push(&mut self, before: Snapshot, now: &Puzzle) {
        let bytes = before.puzzle.bytes_beyond(now);
        self.past_bytes += bytes;
        self.past.push_back((before, bytes));
        while self.past_bytes > MOST_BYTES && self.past.len() > 1 {
            self.past_bytes -= self.past.pop_front().map_or(0, |(_, bytes)| bytes);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Grid, Numbering, Position, Size, Square};

    #[test]
    fn the_largest_grid_keeps_a_thousand_toggles_within_the_cap() {
        let mut puzzle = Puzzle::new(Grid::new(Size::new(255, 255).unwrap()), Numbering::Simple);
        let mut history = History::default();
        for step in 0..5000 {
            let before = Snapshot { puzzle: puzzle.clone(), cursor: Cursor::default(), edit: "toggle" };
            puzzle.edit_grid(|grid| grid[Position::new(step % 255, step / 255)] = Square::BLACK);
            history.record(before, &puzzle);
        }
        assert!((1000..5000).contains(&history.past.len()), "{}", history.past.len());
        assert!(history.past_bytes <= MOST_BYTES);
    }
}
