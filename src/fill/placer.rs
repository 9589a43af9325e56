//! Going from one set of placed words to another, as a beam search does between its nodes.

use super::branch::Strategy;
use super::search::{Search, Step};
use super::state::{State, Work};
use crate::limits::Interrupted;

/// Every node of a beam costs as much as the grid is large, so grids with more slots than this get no beam search.
pub(super) const MOST_SLOTS_FOR_A_BEAM: usize = 400;

/// A slot and its word.
pub(super) type Placement = (usize, u32);

/// A short search of the slots that have few words left. Propagation alone misses many dead ends,
/// and a beam would fill up with them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Check {
    /// The slots with more words than this are left out.
    pub most_words: u32,
    pub work: Work,
}

pub(super) struct Placer<'p> {
    pub search: Search<'p>,
    /// The words in the state of the search, each after a mark.
    placed: Vec<Placement>,
}

impl<'p> Placer<'p> {
    /// `search` must have made no choice yet.
    pub fn new(search: Search<'p>) -> Self {
        Self { search, placed: Vec::new() }
    }

    pub fn state(&self) -> &State<'p> {
        &self.search.state
    }

    pub fn rng(&mut self) -> &mut fastrand::Rng {
        &mut self.search.brancher.rng
    }

    /// Makes the state that of `placed`, undoing and placing only the words that differ.
    /// Returns whether propagation allows it.
    pub fn go_to(&mut self, placed: &[Placement]) -> Result<bool, Interrupted> {
        let shared = self.placed.iter().zip(placed).take_while(|(own, other)| own == other).count();
        self.placed.truncate(shared);
        self.search.state.undo_to(shared);
        for &(slot, id) in &placed[shared..] {
            self.search.state.mark();
            self.search.state.place(slot, id);
            self.search.settle()?;
            if self.search.is_at_dead_end() {
                return Ok(false);
            }
            self.placed.push((slot, id));
        }
        Ok(true)
    }

    /// Runs `check` on the words in place, and leaves the state as it was.
    pub fn check(&mut self, check: Check) -> Result<Step, Interrupted> {
        let state = &self.search.state;
        let is_tight = |slot: &usize| (2..=check.most_words).contains(&state.count(*slot));
        self.search.brancher.scope = state.problem.required.iter().copied().filter(is_tight).collect();
        self.search.begin();
        self.search.brancher.style = Strategy::EXHAUSTIVE;
        let step = self.search.run(check.work)?;
        self.search.state.undo_to(self.placed.len());
        Ok(step)
    }

    /// A fill with the words `placed`, if one is found within `work`.
    pub fn complete(&mut self, placed: &[Placement], work: Work) -> Result<Option<Vec<u32>>, Interrupted> {
        if !self.go_to(placed)? {
            return Ok(None);
        }
        self.search.brancher.scope.clone_from(&self.search.state.problem.required);
        self.search.begin();
        let step = self.search.run(work)?;
        Ok((step == Step::Found).then(|| self.search.state.solution()))
    }
}
