//! Improving a fill: reopen a window of slots around a weak word, and search it for something no worse.

use std::sync::Mutex;

use super::branch::Strategy;
use super::objective::{Objective, RELATED_PAIR, Value};
use super::problem::Problem;
use super::result::Fill;
use super::search::{Bound, Search, Step};
use super::state::{Reason, State, Work};
use super::threads::lock;
use super::window::nearest;
use crate::limits::Interrupted;

/// The fewest slots in a window, and the most at first.
const SMALLEST_WINDOW: usize = 6;
const USUAL_WINDOW: usize = 24;

/// The largest window grows by a slot after this many windows without a gain. In the end it is the whole grid,
/// which is how a fill is proved the best.
const MISSES_PER_SLOT: usize = 16;

/// The work allowed for each slot of a window.
const WORK_PER_SLOT: Work = 100;

/// A window is centred on the slot with the most to gain among this many, drawn at random.
const DRAWS: usize = 8;

/// A fill that is being improved.
#[derive(Clone, Debug)]
pub(super) struct Draft {
    /// Each slot's word.
    pub ids: Vec<u32>,
    pub value: Value,
    /// A slot that must keep its word.
    pub held: Option<usize>,
    /// Whether it has been proved that no fill is better.
    pub is_best: bool,
    /// The slots whose words are below the aim or related to others.
    faults: Vec<usize>,
    related_pairs: usize,
    /// The windows tried since the last gain.
    misses: usize,
}

impl Draft {
    pub fn has_faults(&self) -> bool {
        !self.faults.is_empty()
    }

    pub fn to_fill(&self, problem: &Problem<'_>) -> Fill {
        Fill { value: self.value, ..problem.to_fill(&self.ids) }
    }
}

/// When polishing ends, unless the fill is proved the best or the state's limits end it first.
#[derive(Clone, Copy, Debug)]
pub(super) enum Until {
    /// When this much has been done.
    Spent(Work),
    /// The same, or once the fill has no faults.
    Faultless(Work),
}

#[derive(Clone)]
pub(super) struct Polisher<'p> {
    search: Search<'p>,
    objective: Objective,
}

impl<'p> Polisher<'p> {
    pub fn new(mut root: State<'p>, objective: Objective) -> Self {
        root.repeats.count_related();
        Self { search: Search::new(root, Strategy::POLISHING, 0), objective }
    }

    /// A copy with other luck.
    pub fn with_seed(&self, seed: u64) -> Self {
        let mut copy = self.clone();
        copy.search.brancher.rng.seed(seed);
        copy
    }

    pub fn work(&self) -> Work {
        self.search.state.work
    }

    fn problem(&self) -> &'p Problem<'p> {
        self.search.state.problem
    }

    /// The fill `ids`, valued and ready to be polished.
    pub fn draft(&mut self, ids: Vec<u32>) -> Draft {
        let problem = self.problem();
        let relatives = self.search.state.repeats.relatives(&ids);
        let value = self.worth(&problem.required, &ids) - RELATED_PAIR * relatives.pairs as Value;
        let is_weak = |slot: &usize| problem.slots[*slot].table.score(ids[*slot]) < self.objective.aim;
        let faults = problem.required.iter().copied().filter(is_weak).chain(relatives.slots).collect();
        Draft { ids, value, held: None, is_best: false, faults, related_pairs: relatives.pairs, misses: 0 }
    }

    /// Improves `shared`, which other threads may be improving too, and calls `on_better` with each improvement.
    /// Windows are tried on a copy, and after each the better of the two is kept.
    pub fn polish(
        &mut self,
        shared: &Mutex<Draft>,
        until: Until,
        on_better: &(dyn Fn(&Draft) + Sync),
    ) -> Result<(), Interrupted> {
        let (Until::Spent(work) | Until::Faultless(work)) = until;
        let only_faults = matches!(until, Until::Faultless(_));
        let end = self.search.state.work.saturating_add(work);
        self.search.reopen();
        let ceiling = self.worth(&self.problem().required, &self.search.state.solution());
        let mut own = lock(shared).clone();
        let mut result = Ok(());
        loop {
            own.is_best |= own.value == ceiling;
            let mut shared = lock(shared);
            if own.value > shared.value {
                on_better(&own);
            }
            if shared.is_best || own.value < shared.value {
                own.clone_from(&shared);
            } else {
                shared.clone_from(&own);
            }
            drop(shared);
            let is_done = own.is_best || (only_faults && !own.has_faults());
            if is_done || result.is_err() || self.search.state.work >= end {
                return result;
            }
            result = self.try_a_window(&mut own, only_faults);
        }
    }

    fn try_a_window(&mut self, draft: &mut Draft, only_faults: bool) -> Result<(), Interrupted> {
        self.search.state.limits.check()?;
        self.search.reopen();
        let window = self.pick_window(draft, only_faults);
        self.open(&window, &draft.ids)?;
        draft.misses += 1;

        // Half of the windows accept an equally good fill, which gets out of corners that no one window improves.
        let mut gain = Value::from(self.search.brancher.rng.bool());
        let objective = self.objective;
        let end = self.search.state.work + WORK_PER_SLOT * window.len().max(1) as Work;
        loop {
            let present = self.worth(&window, &draft.ids) - RELATED_PAIR * draft.related_pairs as Value;
            let work = end.saturating_sub(self.search.state.work);
            match self.search.run_bounded(work, |state| bound(state, &window, objective, present + gain))? {
                Step::Paused => return Ok(()),
                Step::Exhausted => {
                    let movable = self.problem().required.len() - usize::from(draft.held.is_some());
                    draft.is_best = window.len() == movable;
                    return Ok(());
                }
                Step::Found => {}
            }
            let mut ids = draft.ids.clone();
            for &slot in &window {
                ids[slot] = self.search.state.best(slot);
            }
            let found = self.draft(ids);
            let misses = if found.value > draft.value { 0 } else { draft.misses };
            *draft = Draft { held: draft.held, misses, ..found };
            gain = 1;
        }
    }

    /// Gives every slot outside `window` its word from `ids`.
    fn open(&mut self, window: &[usize], ids: &[u32]) -> Result<(), Interrupted> {
        let mut is_open: Vec<bool> = self.problem().slots.iter().map(|slot| !slot.is_required).collect();
        for &slot in window {
            is_open[slot] = true;
        }
        for slot in (0..is_open.len()).filter(|&slot| !is_open[slot]) {
            self.search.state.pin(slot, ids[slot], &is_open);
        }
        self.search.brancher.scope = window.to_vec();
        // Pinning is work too, and a window that fails at once must still use some up.
        self.search.state.work += 1;
        self.search.settle()
    }

    /// The slots nearest to a square of a weak word.
    fn pick_window(&mut self, draft: &Draft, only_faults: bool) -> Vec<usize> {
        let problem = self.problem();
        let mut rng = self.search.brancher.rng.fork();
        let weak = if draft.has_faults() && (only_faults || rng.bool()) {
            draft.faults[rng.usize(..draft.faults.len())]
        } else {
            let possible_gain = |&slot: &usize| {
                let value = |id| self.objective.value(&problem.slots[slot].table, id);
                value(self.search.state.best(slot)) - value(draft.ids[slot])
            };
            let draws =
                (0..rng.usize(1..=DRAWS)).map(|_| problem.required[rng.usize(..problem.required.len())]);
            draws.max_by_key(possible_gain).unwrap_or_default()
        };
        let span = problem.slots[weak].entry.span();
        let centre = span.start.ahead(span.direction, rng.usize(..span.length));
        let size = rng.usize(SMALLEST_WINDOW..=USUAL_WINDOW + draft.misses / MISSES_PER_SLOT);
        let movable: Vec<usize> =
            problem.required.iter().copied().filter(|&slot| Some(slot) != draft.held).collect();
        nearest(problem, &movable, centre, size, &mut rng)
    }

    /// The value of the words that `slots` have in `ids`.
    fn worth(&self, slots: &[usize], ids: &[u32]) -> Value {
        slots.iter().map(|&slot| self.objective.value(&self.problem().slots[slot].table, ids[slot])).sum()
    }
}

/// Removes the words with which `window` could not be worth `target`, even with the best in all other slots.
fn bound(state: &mut State<'_>, window: &[usize], objective: Objective, target: Value) -> Bound {
    let slots = &state.problem.slots;
    let best = |state: &State<'_>, slot: usize| objective.value(&slots[slot].table, state.best(slot));
    let most: Value = window.iter().map(|&slot| best(state, slot)).sum();
    let slack = most - RELATED_PAIR * state.repeats.related_pairs() as Value - target;
    if slack < 0 {
        return Bound::Rejected(Reason::MAX);
    }
    let mut outcome = Bound::Unchanged;
    for &slot in window {
        let least = best(state, slot) - slack;
        if objective.value(&slots[slot].table, state.worst(slot)) < least {
            state.cut(slot, objective.words_worth(&slots[slot].table, least));
            outcome = Bound::Narrowed;
        }
    }
    outcome
}
