//! Improving a fill: reopen the slots around a weak word, and search them for something no worse.

use std::sync::Mutex;

use super::branch::Style;
use super::problem::Slot;
use super::search::{Search, Step};
use super::state::{State, Work};
use super::{in_parallel, lock};
use crate::limits::Interrupted;
use crate::puzzle::Position;
use crate::words::Score;

/// The fewest slots reopened at once, and the most at first. The most grows while nothing improves.
const SMALLEST_WINDOW: usize = 6;
const USUAL_WINDOW: usize = 24;

/// The work allowed for each reopened slot.
const WORK_PER_SLOT: Work = 100;

/// A word below the aim costs this much, so that no gains elsewhere in a window make up for it.
const BELOW_AIM: i64 = 1000;

/// What to improve, and until when. The state's own limits also apply.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub aim: Score,
    /// Whether to stop once every word reaches the aim.
    pub only_to_aim: bool,
    pub work: Work,
}

impl Goal {
    fn value(self, score: Score) -> i64 {
        match score {
            _ if score < self.aim => i64::from(score) - BELOW_AIM,
            _ if self.only_to_aim => i64::from(self.aim),
            _ => i64::from(score),
        }
    }
}

/// The best fill so far.
struct Best {
    ids: Vec<u32>,
    value: i64,
    is_optimal: bool,
}

/// Improves `ids`, a fill of `root`, and calls `on_better` with each improvement.
pub(super) fn polish(
    root: &State<'_>,
    ids: Vec<u32>,
    goal: Goal,
    seed: u64,
    threads: usize,
    on_better: &(dyn Fn(&[u32]) + Sync),
) -> Vec<u32> {
    let required = root.problem.required();
    let total = |ids: &[u32]| {
        required.iter().map(|&slot| goal.value(root.problem.slots[slot].table.score(ids[slot]))).sum()
    };
    let ceiling: i64 = total(&root.solution());
    let value = total(&ids);
    let best = Mutex::new(Best { ids, value, is_optimal: value == ceiling });
    in_parallel(if value == ceiling { 1 } else { threads }, |thread| {
        let search = Search::new(root.clone(), Style::POLISHING, seed.wrapping_add(thread as u64));
        let mut polisher =
            Polisher { search, goal, required: &required, ids: Vec::new(), value: i64::MIN, misses: 0 };
        let mut is_optimal = false;
        while polisher.search.state.work < goal.work {
            let mut best = lock(&best);
            if polisher.value > best.value {
                (best.ids, best.value) = (polisher.ids.clone(), polisher.value);
                on_better(&best.ids);
            } else if polisher.value < best.value {
                (polisher.ids, polisher.value) = (best.ids.clone(), best.value);
            }
            best.is_optimal |= is_optimal || best.value == ceiling;
            if best.is_optimal {
                return;
            }
            drop(best);
            let Ok(proved) = polisher.try_a_window() else { return };
            is_optimal = proved;
        }
    });
    std::mem::take(&mut lock(&best).ids)
}

struct Polisher<'a, 'p> {
    search: Search<'p>,
    goal: Goal,
    required: &'a [usize],
    ids: Vec<u32>,
    value: i64,
    /// The windows tried since the last improvement.
    misses: usize,
}

impl Polisher<'_, '_> {
    /// Returns whether the fill has been proved the best.
    fn try_a_window(&mut self) -> Result<bool, Interrupted> {
        self.search.state.limits.check()?;
        self.search.reopen();
        let window = self.pick_window();
        let mut is_open: Vec<bool> = self.slots().iter().map(|slot| !slot.is_required).collect();
        window.iter().for_each(|&slot| is_open[slot] = true);
        for slot in (0..is_open.len()).filter(|&slot| !is_open[slot]) {
            self.search.state.pin(slot, self.ids[slot], &is_open);
        }
        self.search.brancher.scope.clone_from(&window);
        self.search.settle()?;
        self.misses += 1;

        let mut value: i64 = window.iter().map(|&slot| self.value_of(slot, self.ids[slot])).sum();
        // Moving to an equally good fill gets out of corners that no single window improves.
        let mut target = value + i64::from(self.search.brancher.rng.bool());
        let (goal, end) = (self.goal, self.search.state.work + WORK_PER_SLOT * window.len() as Work);
        loop {
            let work = end.saturating_sub(self.search.state.work);
            match self.search.run_bounded(work, |state| bound(state, &window, goal, target))? {
                Step::Paused => return Ok(false),
                Step::Exhausted => return Ok(window.len() == self.required.len()),
                Step::Found => window.iter().for_each(|&slot| self.ids[slot] = self.search.state.best(slot)),
            }
            let found: i64 = window.iter().map(|&slot| self.value_of(slot, self.ids[slot])).sum();
            self.misses = if found > value { 0 } else { self.misses };
            self.value += found - value;
            (value, target) = (found, found + 1);
        }
    }

    /// The slots nearest to a square of a weak word.
    fn pick_window(&mut self) -> Vec<usize> {
        let mut rng = self.search.brancher.rng.fork();
        let room = |slot: usize| {
            self.value_of(slot, self.search.state.best(slot)) - self.value_of(slot, self.ids[slot])
        };
        let draws = (0..8).map(|_| self.required[rng.usize(..self.required.len())]);
        let weakest = self.required.iter().copied().filter(|&slot| room(slot) > BELOW_AIM / 2);
        let draws: Vec<usize> = draws.collect();
        let weak = rng.choice(weakest.collect::<Vec<_>>()).filter(|_| self.goal.only_to_aim || rng.bool());
        let weak = weak.or_else(|| draws.into_iter().max_by_key(|&slot| room(slot))).unwrap_or_default();
        let span = self.slots()[weak].entry.span();
        let centre = span.start.ahead(span.direction, rng.usize(..span.length));
        let size = rng.usize(SMALLEST_WINDOW..=USUAL_WINDOW + self.misses / 16);
        let mut near: Vec<(usize, usize)> = self
            .required
            .iter()
            .map(|&slot| (distance(&self.slots()[slot], centre) * rng.usize(8..16), slot))
            .collect();
        if size < near.len() {
            near.select_nth_unstable(size);
        }
        near.into_iter().take(size).map(|(_, slot)| slot).collect()
    }

    fn slots(&self) -> &[Slot] {
        &self.search.state.problem.slots
    }

    fn value_of(&self, slot: usize, id: u32) -> i64 {
        self.goal.value(self.slots()[slot].table.score(id))
    }
}

/// The square of the distance from `at` to the nearest square of `slot`.
fn distance(slot: &Slot, at: Position) -> usize {
    let (start, end) = (slot.entry.start(), slot.entry.span().end());
    at.row.abs_diff(at.row.clamp(start.row, end.row)).pow(2)
        + at.col.abs_diff(at.col.clamp(start.col, end.col)).pow(2)
}

/// Removes the words with which `window` could not be worth `target`, even with the best in all other slots.
fn bound(state: &mut State<'_>, window: &[usize], goal: Goal, target: i64) -> Option<bool> {
    let slots = &state.problem.slots;
    let best = |state: &State<'_>, slot: usize| goal.value(slots[slot].table.score(state.best(slot)));
    let slack = window.iter().map(|&slot| best(state, slot)).sum::<i64>() - target;
    if slack < 0 {
        return None;
    }
    let mut has_cut = false;
    for &slot in window {
        let (least, scores) = (best(state, slot) - slack, slots[slot].table.scores());
        if state.count(slot) > 1 && scores.last().is_some_and(|&worst| goal.value(worst) < least) {
            has_cut |= state.cut(slot, scores.partition_point(|&score| goal.value(score) >= least) as u32);
        }
    }
    Some(has_cut)
}
