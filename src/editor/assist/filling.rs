//! The state of autofill: grey letters that keep improving until they are accepted or dropped.

use super::appraisal::Appraisal;
use crate::editor::jobs::Job;
use crate::fill::Rules;
use crate::puzzle::{Grid, Position, Puzzle};
use crate::words::Lexicon;

pub(crate) struct Filling {
    /// The puzzle that is being filled. When the document's grid or bans differ, the search starts again.
    pub(super) basis: Puzzle,
    /// The squares to fill, if not all.
    pub(super) region: Option<Vec<Position>>,
    pub(super) refill: Option<Refill>,
    pub(super) progress: Progress,
    pub proposal: Option<Proposal>,
    /// The other fills that have been shown, in order. None is offered again.
    pub(super) seen: Vec<Proposal>,
    /// How many of `seen` come before `proposal`.
    pub(super) place: usize,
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
    pub appraisal: Appraisal,
}

impl Filling {
    pub(super) fn new(basis: &Puzzle, region: Option<Vec<Position>>) -> Self {
        Self {
            basis: basis.clone(),
            region,
            refill: None,
            progress: Progress::NotStarted,
            proposal: None,
            seen: Vec::new(),
            place: 0,
        }
    }

    pub fn is_running(&self) -> bool {
        !matches!(self.progress, Progress::Finished)
    }

    /// Whether `grid` still has something for this search to fill.
    pub fn has_room_in(&self, grid: &Grid) -> bool {
        if grid.size() != self.basis.grid().size() {
            return false;
        }
        match &self.region {
            Some(region) => region.iter().any(|&at| grid[at].is_unfilled()),
            None => grid.squares().any(|(_, square)| square.is_unfilled()),
        }
    }

    /// A fill is only ever shown over the puzzle that it was made for.
    pub fn follow(&mut self, puzzle: &Puzzle) {
        if self.basis.grid() != puzzle.grid() || self.basis.banned != puzzle.banned {
            self.restart(puzzle);
        }
    }

    pub(super) fn restart(&mut self, puzzle: &Puzzle) {
        *self = Self::new(puzzle, self.region.take());
    }

    /// The number of the fill on show, from 1, and how many there are.
    pub fn number(&self) -> (usize, usize) {
        (self.place + 1, self.seen.len() + 1)
    }

    /// Puts the fill on show among those seen, and calls for a search for another.
    pub(super) fn seek_another(&mut self) {
        self.put_proposal_back();
        self.place = self.seen.len();
        self.progress = Progress::NotStarted;
    }

    /// Stops any search and shows the fill at `place`, or the last. Says whether there is one.
    pub(super) fn show(&mut self, place: usize) -> bool {
        self.put_proposal_back();
        let Some(last) = self.seen.len().checked_sub(1) else { return false };
        self.place = place.min(last);
        self.proposal = Some(self.seen.remove(self.place));
        self.progress = Progress::Finished;
        true
    }

    fn put_proposal_back(&mut self) {
        if let Some(proposal) = self.proposal.take() {
            self.seen.insert(self.place, proposal);
        }
    }
}

impl Proposal {
    /// `grid` is a fill of `puzzle`.
    pub(super) fn new(grid: Grid, puzzle: &Puzzle, lexicon: &Lexicon, rules: Rules) -> Self {
        Self { appraisal: Appraisal::of(&grid, puzzle, lexicon, rules), grid }
    }
}
