//! Filling grids with words, and suggesting words for one entry. `docs/filler.md` explains the method.
//!
//! Nothing here prints, and everything long takes [`Limits`].

mod autofill;
mod belief;
mod branch;
mod count;
mod domain;
mod explain;
mod kernel;
mod polish;
mod portfolio;
mod problem;
mod refine;
mod repeats;
mod result;
mod search;
mod state;
pub(crate) mod suggest;
mod task;
#[cfg(test)]
mod tests;
pub(crate) mod weak;

pub(crate) use autofill::{fill, probe, wanted};
pub(crate) use count::{Count, count};
pub(crate) use refine::refine;
pub(crate) use result::{Fill, Impossible, Outcome, Verdict};

use crate::puzzle::Position;
use crate::words::{GOOD, PASSABLE, Score};

/// What a fill must obey, besides the grid, the puzzle's banned words, and having no entry twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    /// Unset, a fill aims at [`GOOD`] and goes down to [`PASSABLE`] only where it must.
    pub min_score: Option<Score>,
    /// The longest run of letters that two entries may share; 0 lifts the rule.
    /// Two entries that the user completed are exempt.
    pub max_shared: usize,
}

impl Default for Rules {
    fn default() -> Self {
        Self { min_score: None, max_shared: 5 }
    }
}

impl Rules {
    /// The score that every word should reach.
    pub fn aim(self) -> Score {
        self.min_score.unwrap_or(GOOD).max(1)
    }

    /// The score that every word must reach.
    pub fn floor(self) -> Score {
        self.min_score.unwrap_or(PASSABLE).max(1)
    }
}

/// How long the first fill is improved for. It always ends early if no better fill can exist.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Polish {
    /// Only to replace words below the aim.
    None,
    /// For a fraction of a second.
    #[default]
    Brief,
    /// Until the deadline or the stop flag.
    UntilStopped,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    pub rules: Rules,
    /// The squares to fill. Unset, the whole grid.
    pub region: Option<Vec<Position>>,
    /// With one thread and [`Polish::None`], a seed always gives the same fill.
    pub seed: u64,
    /// 0 means one for each core.
    pub threads: usize,
    pub polish: Polish,
}

/// Runs `work` with each number below `threads`, all at once. Only 0, on this thread, is sure to run.
fn in_parallel(threads: usize, work: impl Fn(usize) + Sync) {
    std::thread::scope(|scope| {
        let work = &work;
        for number in 1..threads {
            std::thread::Builder::new().spawn_scoped(scope, move || work(number)).ok();
        }
        work(0);
    });
}

/// Locks `mutex`. A panic in another thread is passed on by [`in_parallel`], not here.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
