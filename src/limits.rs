//! The one way to stop long work, and to count its threads.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// More threads than this only cost memory.
const MOST_THREADS: usize = 256;

/// A stop flag and a deadline. Long work checks them many times in each millisecond.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Limits<'a> {
    pub stop: Option<&'a AtomicBool>,
    pub deadline: Option<Instant>,
}

/// Why work ended before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Interrupted {
    #[error("out of time")]
    OutOfTime,
    #[error("stopped")]
    Cancelled,
}

impl Limits<'_> {
    /// Lets work run to its end.
    pub const NONE: Self = Self { stop: None, deadline: None };

    /// Limits whose stop flag is already set.
    #[cfg(test)]
    pub fn cancelled() -> Self {
        static SET: AtomicBool = AtomicBool::new(true);
        Self { stop: Some(&SET), deadline: None }
    }

    pub fn check(self) -> Result<(), Interrupted> {
        if self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed)) {
            Err(Interrupted::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Interrupted::OutOfTime)
        } else {
            Ok(())
        }
    }

    /// These limits, ending by `deadline` at the latest.
    pub fn until(self, deadline: Instant) -> Self {
        let earliest = self.deadline.map_or(deadline, |own| own.min(deadline));
        Self { deadline: Some(earliest), ..self }
    }
}

/// How many threads to use when `asked` were asked for; 0 means one for each core.
pub(crate) fn thread_count(asked: usize) -> usize {
    match asked {
        0 => std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS),
        _ => asked.min(MOST_THREADS),
    }
}
