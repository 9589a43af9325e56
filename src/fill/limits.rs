//! When to give up.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// A stop flag and a deadline, both looked at many times in each millisecond. By default, neither.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Limits<'a> {
    pub stop: Option<&'a AtomicBool>,
    pub deadline: Option<Instant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Interrupted {
    OutOfTime,
    Cancelled,
}

impl Limits<'_> {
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
    pub(super) fn until(self, deadline: Instant) -> Self {
        Self { deadline: Some(self.deadline.map_or(deadline, |own| own.min(deadline))), ..self }
    }
}
