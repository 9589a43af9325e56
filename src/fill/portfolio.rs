//! Finding one fill with several searches at once. The first to finish answers for all.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};

use super::placer::MOST_SLOTS_FOR_A_BEAM;
use super::problem::Problem;
use super::scout::Scout;
use super::search::{Search, Step};
use super::state::{Halt, State, Work};
use super::threads::{in_parallel, lock};
use crate::limits::{Interrupted, Limits};

/// How long a search runs before it looks whether another has finished. Most grids need less in all.
const SLICE: Work = 3_000;

/// A grid that takes more work than this is hard, and gets a scout too.
const WORK_BEFORE_SCOUTING: Work = 50_000;

/// Whichever of the two is likelier to settle the grid does this many times the work of the other.
const FAVOUR: Work = 4;

#[derive(Clone, Debug)]
pub(super) enum Answer {
    /// Each slot's word.
    Found(Vec<u32>),
    /// There is no fill. The search had most trouble with this slot.
    Refuted(Option<usize>),
}

/// Looks for a fill of `problem` by about `work` on each thread. `None` means that this did not settle it.
pub(super) fn solve(
    problem: &Problem<'_>,
    seed: u64,
    threads: usize,
    work: Work,
    limits: Limits<'_>,
) -> Result<Option<Answer>, Interrupted> {
    limits.check()?;
    if problem.shortage().is_some() {
        return Ok(Some(Answer::Refuted(None)));
    }
    match State::settled(problem, limits) {
        Ok(root) => race(Search::restarting(root, seed), threads, work),
        Err(Halt::Conflict(slot)) => Ok(Some(Answer::Refuted(Some(slot)))),
        Err(Halt::Interrupted(cause)) => Err(cause),
    }
}

/// Runs `first` and, unless it is quickly done, copies of it with other luck on the other threads.
fn race(mut first: Search<'_>, threads: usize, work: Work) -> Result<Option<Answer>, Interrupted> {
    let end = first.state.work.saturating_add(work);
    if let Some(answer) = advance(&mut first, SLICE.min(work))? {
        return Ok(Some(answer));
    }
    let mut searches: Vec<_> = (1..threads).map(|_| Mutex::new(first.fork())).collect();
    searches.insert(0, Mutex::new(first));
    let is_settled = AtomicBool::new(false);
    let result = OnceLock::new();
    in_parallel(threads, |thread| {
        if let Some(outcome) = run(&mut lock(&searches[thread]), end, &is_settled).transpose() {
            result.set(outcome).ok();
            is_settled.store(true, Ordering::Relaxed);
        }
    });
    result.into_inner().transpose()
}

/// One thread's part: `search` alone at first, and then in turn with a scout, until their work reaches `end`.
fn run(search: &mut Search<'_>, end: Work, is_settled: &AtomicBool) -> Result<Option<Answer>, Interrupted> {
    let can_scout = search.state.problem.slots.len() <= MOST_SLOTS_FOR_A_BEAM;
    let mut scouting_due = WORK_BEFORE_SCOUTING;
    let mut scout = None;
    let mut scouted = 0;
    while search.state.work + scouted < end && !is_settled.load(Ordering::Relaxed) {
        if !can_scout || search.state.work < scouting_due {
            if let Some(answer) = advance(search, SLICE)? {
                return Ok(Some(answer));
            }
            continue;
        }
        let scout = scout.get_or_insert_with(|| Scout::new(search.fork(), is_settled));
        if let Some(ids) = scout.advance()? {
            return Ok(Some(Answer::Found(ids)));
        }
        let turn = scout.work() - scouted;
        scouted += turn;
        let needs_proof = search.is_within_reach() || !scout.has_hope();
        scouting_due += if needs_proof { turn * FAVOUR } else { turn.div_ceil(FAVOUR) };
    }
    Ok(None)
}

fn advance(search: &mut Search<'_>, work: Work) -> Result<Option<Answer>, Interrupted> {
    Ok(match search.run(work)? {
        Step::Found => Some(Answer::Found(search.state.solution())),
        Step::Exhausted => Some(Answer::Refuted(search.brancher.hardest(&search.state))),
        Step::Paused => None,
    })
}
