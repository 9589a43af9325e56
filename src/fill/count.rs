//! Counting or listing every fill.

use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};

use super::branch::Strategy;
use super::explain;
use super::join::Join;
use super::options::Rules;
use super::pieces::{Piece, Shard, pieces};
use super::portfolio::{Answer, solve};
use super::problem::Problem;
use super::search::{Bound, Search, Step};
use super::state::{Halt, Reason, State, Work};
use super::task::Task;
use super::threads::in_parallel;
use crate::limits::{Interrupted, Limits, thread_count};
use crate::puzzle::{Grid, Puzzle};
use crate::words::{Lexicon, Score};

/// The work between reports of progress.
const SLICE: Work = 50_000;

/// Which fills to go through. Related entries are allowed unless they are banned.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Enumeration {
    pub rules: Rules,
    /// Unset, all of them.
    pub shard: Option<Shard>,
    /// 0 means one for each core.
    pub threads: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    pub fills: u64,
    /// The lowest score allowed: the aim, or the floor if the whole grid has no fill at the aim.
    pub min_score: Score,
}

type OnFill<'a> = &'a (dyn Fn(&Grid) -> ControlFlow<()> + Sync);

/// Counts the different fills of the whole grid. `progress` is told the count so far, many times a second.
pub(crate) fn count(
    puzzle: &Puzzle,
    lexicon: &Lexicon,
    which: Enumeration,
    limits: Limits<'_>,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Count, Interrupted> {
    let task = Task::new(puzzle, lexicon, which.rules, None);
    Job { which, limits, progress, on_fill: None }.run(&task)
}

/// As [`count`], and calls `on_fill` with each fill, from several threads at once, until it breaks.
pub(crate) fn every_fill(
    puzzle: &Puzzle,
    lexicon: &Lexicon,
    which: Enumeration,
    limits: Limits<'_>,
    progress: &(dyn Fn(u64) + Sync),
    on_fill: OnFill<'_>,
) -> Result<Count, Interrupted> {
    let task = Task::new(puzzle, lexicon, which.rules, None);
    Job { which, limits, progress, on_fill: Some(on_fill) }.run(&task)
}

struct Job<'a> {
    which: Enumeration,
    limits: Limits<'a>,
    progress: &'a (dyn Fn(u64) + Sync),
    on_fill: Option<OnFill<'a>>,
}

/// What the threads of a job share.
#[derive(Default)]
struct Totals {
    fills: AtomicU64,
    next_piece: AtomicUsize,
    has_had_enough: AtomicBool,
    interruption: OnceLock<Interrupted>,
}

impl Job<'_> {
    fn run(&self, task: &Task<'_>) -> Result<Count, Interrupted> {
        let aim = task.rules.aim();
        let floor = task.rules.floor();
        if explain::placed_twice(task).is_some() {
            return Ok(Count { fills: 0, min_score: floor });
        }
        let problem = Problem::whole(task, aim);
        let fills = self.go_through(&problem)?;
        if fills > 0 || floor == aim || self.another_shard_has_fills(&problem)? {
            return Ok(Count { fills, min_score: aim });
        }
        Ok(Count { fills: self.go_through(&Problem::whole(task, floor))?, min_score: floor })
    }

    /// All shards must count from the same score, so one that is empty cannot go down by itself.
    fn another_shard_has_fills(&self, problem: &Problem<'_>) -> Result<bool, Interrupted> {
        if self.which.shard.is_none() {
            return Ok(false);
        }
        let answer = solve(problem, 0, thread_count(self.which.threads), Work::MAX, self.limits)?;
        Ok(matches!(answer, Some(Answer::Found(_))))
    }

    fn go_through(&self, problem: &Problem<'_>) -> Result<u64, Interrupted> {
        if problem.shortage().is_some() {
            return Ok(0);
        }
        let mut root = match State::settled(problem, self.limits) {
            Ok(root) => Search::new(root, Strategy::EXHAUSTIVE, 0),
            Err(Halt::Conflict(_)) => return Ok(0),
            Err(Halt::Interrupted(cause)) => return Err(cause),
        };
        let threads = thread_count(self.which.threads);
        let pieces = pieces(&mut root, self.which.shard, threads)?;
        let totals = Totals::default();
        in_parallel(threads, |_| {
            let mut search = root.clone();
            let mut join = Join::default();
            while !totals.has_had_enough.load(Ordering::Relaxed)
                && let Some(piece) = pieces.get(totals.next_piece.fetch_add(1, Ordering::Relaxed))
            {
                if let Err(cause) = self.go_through_piece(&mut search, &mut join, piece, &totals) {
                    totals.interruption.set(cause).ok();
                    return;
                }
            }
        });
        match totals.interruption.get() {
            Some(&cause) if !totals.has_had_enough.into_inner() => Err(cause),
            _ => Ok(totals.fills.into_inner()),
        }
    }

    fn go_through_piece<'p>(
        &self,
        search: &mut Search<'p>,
        join: &mut Join<'p>,
        piece: &Piece,
        totals: &Totals,
    ) -> Result<(), Interrupted> {
        piece.enter(search)?;
        let problem = search.state.problem;
        let mut grid = problem.canvas();
        loop {
            let mut fills = 0;
            let step = search.run_bounded(SLICE, |state| match self.on_fill {
                None => join.count(state, &mut fills),
                // No choice is to blame, so the search ends at once.
                Some(_) if totals.has_had_enough.load(Ordering::Relaxed) => {
                    Bound::Rejected(Reason::default())
                }
                Some(on_fill) => join.list(state, &mut |ids| {
                    fills += 1;
                    problem.write(ids, &mut grid);
                    let flow = on_fill(&grid);
                    if flow.is_break() {
                        totals.has_had_enough.store(true, Ordering::Relaxed);
                    }
                    flow
                }),
            })?;
            self.limits.check()?;
            (self.progress)(totals.fills.fetch_add(fills, Ordering::Relaxed) + fills);
            if step == Step::Exhausted {
                return Ok(());
            }
        }
    }
}
