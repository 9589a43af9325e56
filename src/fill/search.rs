//! Depth-first search that can be paused, with its stack on the heap.

use super::Interrupted;
use super::branch::{Brancher, Choice, Style};
use super::state::{Halt, State, Work};

/// How many conflicts the first run may have before it restarts.
const FIRST_RUN: f64 = 50.0;

/// How much longer each run is than the last. Growth makes the search complete.
const RUN_GROWTH: f64 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// The state holds a fill. Running on looks for the next.
    Found,
    Exhausted,
    /// The work allowed has been done.
    Paused,
}

#[derive(Clone)]
pub(super) struct Search<'p> {
    pub state: State<'p>,
    pub brancher: Brancher,
    /// The choices being tried, each with a mark in the state.
    choices: Vec<Choice>,
    must_backtrack: bool,
    conflicts: f64,
    /// How many conflicts end this run.
    run_length: f64,
    restarts: bool,
}

impl<'p> Search<'p> {
    /// A search from `state`, which is propagated. With `restarts`, it is only good for one fill.
    pub fn new(state: State<'p>, style: Style, seed: u64, restarts: bool) -> Self {
        let brancher = Brancher::new(&state, style, seed);
        Self {
            state,
            brancher,
            choices: Vec::new(),
            must_backtrack: false,
            conflicts: 0.0,
            run_length: FIRST_RUN,
            restarts,
        }
    }

    /// Undoes the state to `depth` and marks it there, ready for another question. What was learnt stays.
    pub fn reopen(&mut self, depth: usize) {
        self.state.undo_to(depth);
        self.state.mark();
        self.choices.clear();
        (self.must_backtrack, self.conflicts, self.run_length) = (false, 0.0, FIRST_RUN);
    }

    /// A copy that starts afresh, with other luck.
    pub fn fork(&mut self) -> Self {
        let mut other = self.clone();
        other.brancher.rng = self.brancher.rng.fork();
        other.conflicts = other.run_length;
        other
    }

    /// Propagates changes made to the state from outside.
    pub fn settle(&mut self) -> Result<(), Interrupted> {
        match self.state.propagate() {
            Ok(()) => self.must_backtrack = false,
            Err(Halt::Interrupted(cause)) => return Err(cause),
            Err(Halt::Conflict(_)) => {
                self.brancher.learn(&self.state);
                self.conflicts += 1.0;
                self.must_backtrack = true;
            }
        }
        Ok(())
    }

    pub fn run(&mut self, work: Work) -> Result<Step, Interrupted> {
        self.run_bounded(work, |_| Some(false))
    }

    /// As [`Search::run`]. Before each choice `bound` may narrow the state, and says whether it did,
    /// or returns `None` to reject it.
    pub fn run_bounded(
        &mut self,
        work: Work,
        mut bound: impl FnMut(&mut State<'p>) -> Option<bool>,
    ) -> Result<Step, Interrupted> {
        let end = self.state.work.saturating_add(work);
        loop {
            if self.must_backtrack {
                let Some(Choice { cell, symbol }) = self.choices.pop() else { return Ok(Step::Exhausted) };
                self.state.undo_to(self.state.depth() - 1);
                self.state.narrow(cell, !symbol);
            } else if self.state.work >= end {
                return Ok(Step::Paused);
            } else {
                self.restart_if_due();
                match bound(&mut self.state) {
                    None => {
                        self.must_backtrack = true;
                        continue;
                    }
                    Some(false) if !self.descend() => return Ok(Step::Found),
                    Some(_) => {}
                }
            }
            self.settle()?;
        }
    }

    /// Makes the next choice, if there is one left to make.
    fn descend(&mut self) -> bool {
        let Some(choice) = self.brancher.choose(&self.state) else {
            self.must_backtrack = true;
            return false;
        };
        self.state.mark();
        self.state.narrow(choice.cell, choice.symbol);
        self.choices.push(choice);
        true
    }

    fn restart_if_due(&mut self) {
        if self.restarts && self.conflicts >= self.run_length {
            self.state.undo_to(self.state.depth() - self.choices.len());
            self.choices.clear();
            (self.conflicts, self.run_length) = (0.0, self.run_length * RUN_GROWTH);
        }
    }
}
