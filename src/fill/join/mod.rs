//! Going through all fills of a small subtree without propagation.
//!
//! Propagation prunes well, but each step costs microseconds. Once few words are left it is quicker to fix an
//! order of the open squares, arrange each slot's words as a trie in that order, and walk the tries together:
//! the symbols for a square are those that both of its tries allow, which is one `and`. A step then costs
//! nanoseconds. Databases know this as a worst-case optimal join.

mod plan;
mod regions;
mod tries;
mod walk;

use std::ops::ControlFlow;

use plan::{MOST_SLOTS, Plan};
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

/// The open slots, if they are few and all connected. If not, how the search should go on: with several regions,
/// it leaves the largest for last.
fn one_region(state: &State<'_>) -> Result<Vec<usize>, Bound> {
    let open = (0..state.problem.slots.len()).filter(|&slot| state.count(slot) > 1);
    let open: Vec<usize> = open.take(MOST_SLOTS + 1).collect();
    if open.len() > MOST_SLOTS {
        return Err(Bound::Unchanged);
    }
    let others = regions::outside_the_largest(state, &open);
    if others.is_empty() { Ok(open) } else { Err(Bound::ChooseAmong(others)) }
}
