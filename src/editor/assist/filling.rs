//! The state of autofill: grey letters that keep improving until they are accepted or dropped.

use crate::editor::jobs::Job;
use crate::fill::Rules;
use crate::puzzle::{Grid, Position, Puzzle, Size};
use crate::words::Lexicon;

pub(crate) struct Filling {
    /// The puzzle that is being filled. When the document's grid or bans differ, the search starts again.
    pub(super) basis: Puzzle,
    /// The squares to fill, if not all.
    pub(super) region: Option<Vec<Position>>,
    pub(super) refill: Option<Refill>,
    pub(super) progress: Progress,
    pub proposal: Option<Proposal>,
}

pub(super) enum Progress {
    NotStarted,
    Running { _job: Job },
    Finished,
}

/// A fill to keep as much of as possible, after one of its words was banned.
pub(super) struct Refill {
    pub old_fill: Grid,
    pub word: Vec<Position>,
}

pub(crate) struct Proposal {
    pub grid: Grid,
    pub words: usize,
    pub mean_score: f64,
    /// How many of the words are below the aim.
    pub weak_words: usize,
}

impl Filling {
    pub(super) fn new(basis: &Puzzle, region: Option<Vec<Position>>) -> Self {
        Self { basis: basis.clone(), region, refill: None, progress: Progress::NotStarted, proposal: None }
    }

    pub fn is_running(&self) -> bool {
        !matches!(self.progress, Progress::Finished)
    }

    pub fn size(&self) -> Size {
        self.basis.grid().size()
    }

    /// A fill is only ever shown over the puzzle that it was made for.
    pub fn follow(&mut self, puzzle: &Puzzle) {
        if self.basis.grid() != puzzle.grid() || self.basis.banned != puzzle.banned {
            *self = Self::new(puzzle, self.region.take());
        }
    }
}

impl Proposal {
    /// `grid` is a fill of `puzzle`. Only the words that it adds are counted.
    pub(super) fn new(grid: Grid, puzzle: &Puzzle, lexicon: &Lexicon, rules: Rules) -> Self {
        let labeling = puzzle.label();
        let open = labeling.all_entries().filter(|entry| entry.answer(puzzle.grid()).is_none());
        let scores: Vec<_> = open.filter_map(|entry| lexicon.score(&entry.answer(&grid)?)).collect();
        let total: f64 = scores.iter().map(|&score| f64::from(score)).sum();
        Self {
            grid,
            words: scores.len(),
            mean_score: total / scores.len().max(1) as f64,
            weak_words: scores.iter().filter(|&&score| score < rules.aim()).count(),
        }
    }
}
