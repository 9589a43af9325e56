//! Two versions of the puzzle side by side.

use crate::editor::input::key::{Code, Key};
use crate::puzzle::{Labeling, Puzzle};

pub(crate) struct Compared {
    /// `None` is the puzzle as it is now.
    pub name: Option<String>,
    pub puzzle: Puzzle,
    pub labeling: Labeling,
    /// Its figures in a line.
    pub summary: String,
}

pub(crate) struct Comparison {
    /// The present puzzle first, then the versions from the newest.
    pub all: Vec<Compared>,
    /// Which of them is on the left, and which on the right.
    pub shown: [usize; 2],
    /// The side that the keys act on.
    pub side: usize,
}

impl Comparison {
    pub fn new(all: Vec<Compared>) -> Self {
        Self { shown: [0, 1.min(all.len() - 1)], side: 1, all }
    }

    pub fn chosen(&self) -> &Compared {
        &self.all[self.shown[self.side]]
    }

    pub fn press(&mut self, key: Key) {
        let shown = &mut self.shown[self.side];
        match key.code {
            Code::Left => self.side = 0,
            Code::Right => self.side = 1,
            Code::Tab => self.side = 1 - self.side,
            Code::Up => *shown = shown.saturating_sub(1),
            Code::Down => *shown = (*shown + 1).min(self.all.len() - 1),
            _ => {}
        }
    }
}
