//! What the filler answers.

use super::objective::Value;
use crate::limits::Interrupted;
use crate::puzzle::{Entry, Grid, Position, Square};
use crate::words::Score;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fill {
    /// The puzzle's grid with the new letters in it.
    pub grid: Grid,
    /// The squares that got a letter, in reading order.
    pub squares: Vec<Position>,
    /// The entries that those letters completed.
    pub words: Vec<(Entry, Score)>,
    /// The entries that are preferred words, those that were there before included.
    pub preferred: Vec<Entry>,
    /// What the filler compares. Of two fills of the same squares, it holds the one with more to be better.
    pub(super) value: Value,
}

impl Fill {
    /// The mean score of the new words, if there are any.
    pub fn mean_score(&self) -> Option<f64> {
        let total: f64 = self.words.iter().map(|&(_, score)| f64::from(score)).sum();
        (!self.words.is_empty()).then(|| total / self.words.len() as f64)
    }

    /// The mean score of the new words with each weighed by its length, as the filler weighs them. 0 if there are none.
    pub fn quality(&self) -> f64 {
        let length = |entry: &Entry| entry.span().length as f64;
        let total: f64 = self.words.iter().map(|(entry, score)| length(entry) * f64::from(*score)).sum();
        total / self.words.iter().map(|(entry, _)| length(entry)).sum::<f64>().max(1.0)
    }

    /// The preferred words that are in, in the order of the clues.
    pub fn preferred_answers(&self) -> Vec<String> {
        self.preferred.iter().filter_map(|entry| entry.answer(&self.grid)).collect()
    }

    /// The new words that score less than `aim`.
    pub fn below(&self, aim: Score) -> impl Iterator<Item = &(Entry, Score)> {
        self.words.iter().filter(move |(_, score)| *score < aim)
    }

    /// Whether this fill could still be written over `grid`: the same shape, and no different letter.
    pub fn suits(&self, grid: &Grid) -> bool {
        let agrees = |(at, square): (Position, &Square)| {
            square.is_open() == self.grid[at].is_open()
                && (square.text().is_empty() || square.text() == self.grid[at].text())
        };
        grid.size() == self.grid.size() && grid.squares().all(agrees) && grid.bars().eq(self.grid.bars())
    }
}

/// Where and why there is no fill. It has been proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Impossible {
    /// The entries to mark.
    pub entries: Vec<Entry>,
    /// One line, such as `29-Down L???B? matches nothing`.
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// The best fill found, even if improving it was then cut short.
    Filled(Fill),
    Impossible(Impossible),
    OutOfTime,
    Cancelled,
}

impl From<Interrupted> for Outcome {
    fn from(cause: Interrupted) -> Self {
        match cause {
            Interrupted::OutOfTime => Self::OutOfTime,
            Interrupted::Cancelled => Self::Cancelled,
        }
    }
}

/// The answer of a search that may only take so long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Fills(std::sync::Arc<Fill>),
    Impossible,
    Unknown,
}
