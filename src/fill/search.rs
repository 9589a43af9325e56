//! Depth-first search that can be paused, with its stack on the heap.

use super::branch::{Brancher, Choice, Strategy};
use super::state::{Halt, Reason, State, Work};
use crate::limits::Interrupted;

/// How many conflicts the first run may have before it restarts, in a grid of up to [`USUAL_SLOTS`].
const FIRST_RUN: f64 = 50.0;
const USUAL_SLOTS: f64 = 150.0;

/// How much longer each run is than the last. Growth makes the search complete.
const RUN_GROWTH: f64 = 1.15;

/// A run is not restarted if its whole tree seems to be within this many times the conflicts so far.
const WITHIN_REACH: f64 = 10.0;

/// The last member of a [`Reason`].
const DEEPEST: usize = Reason::BITS as usize - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// The state holds a fill. Running on looks for the next.
    Found,
    Exhausted,
    /// The work allowed has been done.
    Paused,
}

/// What a bound did with a state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Unchanged,
    Narrowed,
    /// Nothing below the state is wanted, for this reason.
    Rejected(Reason),
    /// The state is unchanged, and the next choice is to be in one of these slots, which are open.
    ChooseAmong(Vec<usize>),
}

#[derive(Clone)]
pub(super) struct Search<'p> {
    pub state: State<'p>,
    pub brancher: Brancher,
    /// The choices being tried, each with a mark in the state, and the share of the tree that its alternatives are.
    choices: Vec<(Choice, f64)>,
    /// The share of the tree that is below the present state.
    ahead: f64,
    /// Why the state is a dead end, if it is.
    dead_end: Option<Reason>,
    restarts: bool,
    /// Whether the present run is kept going because its end seems near.
    is_within_reach: bool,
    conflicts: f64,
    /// A run is the search between two restarts. It is measured in conflicts.
    run_start: f64,
    run_end: f64,
    run_length: f64,
}

impl<'p> Search<'p> {
    /// A search from `state`, which is propagated, that finds each fill once.
    pub fn new(state: State<'p>, style: Strategy, seed: u64) -> Self {
        let first_run = first_run(&state);
        Self {
            brancher: Brancher::new(&state, style, seed),
            state,
            choices: Vec::new(),
            ahead: 1.0,
            dead_end: None,
            restarts: false,
            is_within_reach: false,
            conflicts: 0.0,
            run_start: 0.0,
            run_end: first_run,
            run_length: first_run,
        }
    }

    /// A search from `state`, which is propagated, for just one fill.
    pub fn restarting(state: State<'p>, seed: u64) -> Self {
        Self { restarts: true, ..Self::new(state, Strategy::QUICK, seed) }
    }

    /// Undoes the state to its first mark and marks it again, ready for another question. What was learnt stays.
    pub fn reopen(&mut self) {
        self.state.undo_to(0);
        self.begin();
    }

    /// Marks the state, which is propagated, and starts a new search from there. What was learnt stays.
    pub fn begin(&mut self) {
        self.state.mark();
        self.choices.clear();
        self.dead_end = None;
        self.ahead = 1.0;
        self.conflicts = 0.0;
        self.run_start = 0.0;
        self.run_length = first_run(&self.state);
        self.run_end = self.run_length;
        if self.restarts {
            self.brancher.style = Strategy::QUICK;
        }
    }

    /// A copy of a paused search that starts afresh, with other luck.
    pub fn fork(&mut self) -> Self {
        let mut other = self.clone();
        other.brancher.rng = self.brancher.rng.fork();
        other.restart();
        other
    }

    /// Propagates changes made to the state from outside.
    pub fn settle(&mut self) -> Result<(), Interrupted> {
        match self.state.propagate() {
            Ok(()) => self.dead_end = None,
            Err(Halt::Interrupted(cause)) => return Err(cause),
            Err(Halt::Conflict(_)) => {
                self.brancher.learn(&self.state);
                self.conflicts += 1.0;
                self.dead_end = Some(self.state.reason);
            }
        }
        Ok(())
    }

    pub fn is_at_dead_end(&self) -> bool {
        self.dead_end.is_some()
    }

    pub fn is_within_reach(&self) -> bool {
        self.is_within_reach
    }

    pub fn run(&mut self, work: Work) -> Result<Step, Interrupted> {
        self.run_bounded(work, |_| Bound::Unchanged)
    }

    /// As [`Search::run`]. Before each choice, `bound` may narrow the state or reject it.
    pub fn run_bounded(
        &mut self,
        work: Work,
        mut bound: impl FnMut(&mut State<'p>) -> Bound,
    ) -> Result<Step, Interrupted> {
        let end = self.state.work.saturating_add(work);
        loop {
            if let Some(reason) = self.dead_end {
                if !self.jump_back(reason) {
                    return Ok(Step::Exhausted);
                }
            } else if self.state.work >= end {
                return Ok(Step::Paused);
            } else {
                self.restart_if_due();
                match bound(&mut self.state) {
                    Bound::Rejected(reason) => {
                        self.dead_end = Some(reason);
                        continue;
                    }
                    Bound::Narrowed => {}
                    Bound::ChooseAmong(slots) => {
                        let scope = std::mem::replace(&mut self.brancher.scope, slots);
                        let choice = self.brancher.choose(&self.state).expect("the slots are open");
                        self.brancher.scope = scope;
                        self.descend(choice);
                    }
                    Bound::Unchanged => {
                        let Some(choice) = self.brancher.choose(&self.state) else {
                            let seen = self.state.repeats_a_fill();
                            self.dead_end = Some(seen.unwrap_or(Reason::MAX));
                            if seen.is_some() {
                                continue;
                            }
                            return Ok(Step::Found);
                        };
                        self.descend(choice);
                    }
                }
            }
            self.settle()?;
        }
    }

    fn descend(&mut self, choice: Choice) {
        self.state.mark();
        self.state.narrow(choice.cell, choice.symbol, 1 << self.choices.len().min(DEEPEST));
        self.choices.push((choice, self.ahead * f64::from(1.0 - choice.share)));
        self.ahead *= f64::from(choice.share);
    }

    /// Undoes the latest choice in `reason`, and rules it out. Later choices, in other corners, were not to blame.
    fn jump_back(&mut self, reason: Reason) -> bool {
        let to_blame = |depth: &usize| reason >> (*depth).min(DEEPEST) & 1 == 1;
        let Some(depth) = (0..self.choices.len()).rfind(to_blame) else { return false };
        let (Choice { cell, symbol, .. }, rest) = self.choices[depth];
        self.ahead = rest;
        self.state.undo_to(self.state.depth() - (self.choices.len() - depth));
        self.choices.truncate(depth);
        let earlier_choices = if depth > DEEPEST { reason } else { reason & ((1 << depth) - 1) };
        self.state.narrow(cell, !symbol, earlier_choices);
        true
    }

    fn restart_if_due(&mut self) {
        if !self.restarts || self.conflicts < self.run_end {
            return;
        }
        let searched = 1.0 - self.ahead - self.choices.iter().map(|(_, rest)| rest).sum::<f64>();
        let whole_tree = (self.conflicts - self.run_start) / searched.max(f64::MIN_POSITIVE);
        self.run_length *= RUN_GROWTH;
        self.run_end = self.conflicts + self.run_length;
        self.is_within_reach = whole_tree < WITHIN_REACH * self.conflicts;
        if self.is_within_reach {
            self.brancher.style = Strategy::EXHAUSTIVE;
        } else {
            self.restart();
        }
    }

    fn restart(&mut self) {
        self.brancher.restart(&self.state);
        self.brancher.style = Strategy::THOROUGH;
        self.state.undo_to(self.state.depth() - self.choices.len());
        self.choices.clear();
        self.run_start = self.conflicts;
        self.ahead = 1.0;
    }
}

/// A huge grid meets many easy conflicts, mostly repeated words, and takes long to go through again.
fn first_run(state: &State<'_>) -> f64 {
    FIRST_RUN * (state.problem.slots.len() as f64 / USUAL_SLOTS).max(1.0).powi(2)
}
