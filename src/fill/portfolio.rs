//! Finding one fill with several searches at once. The first to finish answers for all.

use std::sync::{Mutex, OnceLock};

use super::problem::Problem;
use super::search::{Search, Step};
use super::state::{Halt, State, Work};
use super::threads::{in_parallel, lock};
use crate::limits::{Interrupted, Limits};

/// How long a search runs before it looks whether another has finished. Most grids need less in all.
const SLICE: Work = 3_000;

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
        Ok(root) => Portfolio::new(root, seed, threads).run(work),
        Err(Halt::Conflict(slot)) => Ok(Some(Answer::Refuted(Some(slot)))),
        Err(Halt::Interrupted(cause)) => Err(cause),
    }
}

struct Portfolio<'p> {
    /// One for each thread.
    searches: Vec<Mutex<Search<'p>>>,
    threads: usize,
}

impl<'p> Portfolio<'p> {
    fn new(root: State<'p>, seed: u64, threads: usize) -> Self {
        Self { searches: vec![Mutex::new(Search::restarting(root, seed))], threads }
    }

    /// Does about `work` more on each thread.
    fn run(&mut self, work: Work) -> Result<Option<Answer>, Interrupted> {
        if self.searches.len() < self.threads {
            let mut first = lock(&self.searches[0]);
            if let Some(answer) = advance(&mut first, SLICE.min(work))? {
                return Ok(Some(answer));
            }
            let others: Vec<_> = (1..self.threads).map(|_| Mutex::new(first.fork())).collect();
            drop(first);
            self.searches.extend(others);
        }
        let result = OnceLock::new();
        in_parallel(self.threads, |thread| {
            let mut search = lock(&self.searches[thread]);
            for _ in (0..work.div_ceil(SLICE)).take_while(|_| result.get().is_none()) {
                if let Some(end) = advance(&mut search, SLICE.min(work)).transpose() {
                    result.set(end).ok();
                }
            }
        });
        result.into_inner().transpose()
    }
}

fn advance(search: &mut Search<'_>, work: Work) -> Result<Option<Answer>, Interrupted> {
    Ok(match search.run(work)? {
        Step::Found => Some(Answer::Found(search.state.solution())),
        Step::Exhausted => Some(Answer::Refuted(search.brancher.hardest(&search.state))),
        Step::Paused => None,
    })
}
