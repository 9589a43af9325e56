//! Going through all fills of a small subtree without propagation.
//!
//! Propagation prunes well, but each step costs microseconds. Once few slots are left it is quicker to give those
//! of one direction their words in a fixed order, and to follow each of the others down a trie of its words.
//! That can be done for hundreds of partial fills at once, and a step then costs nanoseconds.

mod plan;
mod regions;
mod step;
mod tries;
mod walk;

use std::ops::ControlFlow;

use plan::{LANES, Plan};
use regions::{FillIndex, Region, Regions};
use walk::{Visit, Walker};

use super::options::Related;
use super::repeats::Repeats;
use super::search::Bound;
use super::state::{Reason, State};

/// Its methods are bounds for a search. They reject each subtree that they have dealt with, single fills included,
/// so the search itself finds no fill.
#[derive(Default)]
pub(super) struct Join<'p> {
    walker: Walker,
    regions: Regions<'p>,
}

impl<'p> Join<'p> {
    /// If the subtree below `state` is small, calls `visit` with each of its fills.
    pub fn list(&mut self, state: &mut State<'p>, visit: Visit<'_>) -> Bound {
        match one_region(state) {
            Ok(open) => self.go_through(state, &open, visit),
            Err(bound) => bound,
        }
    }

    /// If the subtree below `state` is small, adds the number of its fills to `fills`.
    pub fn count(&mut self, state: &mut State<'p>, fills: &mut u64) -> Bound {
        let open = match one_region(state) {
            Ok(open) => open,
            Err(bound) => return bound,
        };
        let key = regions::key(state, &open);
        // An index knows words and runs of letters, but not stems.
        let can_index = !open.is_empty() && state.problem.task.rules.related != Related::Ban;
        if can_index && let Some(Region::MetOnce) = self.regions.get(&key) {
            let region = self.index(state, &open);
            self.regions.insert(key.clone(), region);
        }
        let is_new = match self.regions.get(&key) {
            Some(Region::Indexed(index)) => {
                *fills += index.count_beside(state);
                state.work += 1;
                return Bound::Rejected(if index.is_empty() { state.reason_for(&open) } else { Reason::MAX });
            }
            known => known.is_none(),
        };
        let before = *fills;
        let bound = self.go_through(state, &open, &mut |_| {
            *fills += 1;
            ControlFlow::Continue(())
        });
        if can_index && is_new && *fills > before {
            self.regions.insert(key, Region::MetOnce);
        }
        bound
    }

    fn go_through(&mut self, state: &mut State<'p>, open: &[usize], visit: Visit<'_>) -> Bound {
        if open.is_empty() {
            let _ = visit(&state.solution());
            return Bound::Rejected(Reason::MAX);
        }
        let Some(plan) = Plan::new(state, open) else { return Bound::Unchanged };
        let can_be_filled = self.walker.walk(state, &plan, visit);
        // If a region cannot be filled, the search need not try it again for each fill of the others.
        Bound::Rejected(if can_be_filled { Reason::MAX } else { state.reason_for(open) })
    }

    /// Indexes the fills that the `open` slots would have if no other slot had a word.
    fn index(&mut self, state: &mut State<'p>, open: &[usize]) -> Region<'p> {
        let problem = state.problem;
        let Some(plan) = Plan::new(state, open) else { return Region::TooLarge };
        let mut index = FillIndex::default();
        let repeats = std::mem::replace(&mut state.repeats, Repeats::new(problem));
        self.walker.walk(state, &plan, &mut |ids| {
            index.add(problem, open, ids);
            if index.is_too_large() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        state.repeats = repeats;
        if index.is_too_large() { Region::TooLarge } else { Region::Indexed(index) }
    }
}

/// The slot that a join would take first. Cutting the tree by its symbols adds no work to the join, whereas a cut
/// in a later row has each piece go through the earlier rows again.
pub(super) fn first_row(state: &State<'_>) -> Option<usize> {
    let open = one_region(state).ok()?;
    let plan = Plan::new(state, &open)?;
    Some(open[plan.rows.first()?.lane?])
}

/// The open slots, if they are few and all connected. If not, how the search should go on: with several regions,
/// it leaves the largest for last.
fn one_region(state: &State<'_>) -> Result<Vec<usize>, Bound> {
    let open = (0..state.problem.slots.len()).filter(|&slot| state.count(slot) > 1);
    let open: Vec<usize> = open.take(LANES + 1).collect();
    if open.len() > LANES {
        return Err(Bound::Unchanged);
    }
    let others = regions::outside_the_largest(state, &open);
    if others.is_empty() { Ok(open) } else { Err(Bound::ChooseAmong(others)) }
}
