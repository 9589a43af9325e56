//! Running numbered attempts on several threads, with the results that one thread would get.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::limits::{Interrupted, Limits, thread_count};

/// How soon a stop flag is noticed.
const POLL: Duration = Duration::from_millis(5);

/// Beyond this, threads would only make attempts that are never needed.
const MOST_THREADS: usize = 8;

/// Runs `attempt` with each number below `count`, and gives the results to `take` in that order until it
/// breaks. Attempts that the deadline cuts short give their results too.
pub(super) fn in_order<T: Send>(
    count: usize,
    threads: usize,
    limits: Limits<'_>,
    attempt: impl Fn(usize, Limits<'_>) -> T + Sync,
    mut take: impl FnMut(usize, T) -> ControlFlow<()>,
) -> Result<(), Interrupted> {
    let threads = thread_count(threads).min(MOST_THREADS);
    let is_over = AtomicBool::new(false);
    let started = AtomicUsize::new(0);
    let (sender, receiver) = mpsc::channel();
    let own_limits = Limits { stop: Some(&is_over), ..limits };
    std::thread::scope(|scope| {
        for sender in vec![sender; threads] {
            let attempt = &attempt;
            let started = &started;
            scope.spawn(move || {
                let numbers = std::iter::repeat_with(|| started.fetch_add(1, Ordering::Relaxed));
                for number in numbers.take_while(|&number| number < count && own_limits.check().is_ok()) {
                    sender.send((number, attempt(number, own_limits))).ok();
                }
            });
        }
        let mut waiting = BTreeMap::new();
        let mut due = 0;
        let ending = loop {
            if limits.check() == Err(Interrupted::Cancelled) {
                break Err(Interrupted::Cancelled);
            }
            if let Some(result) = waiting.remove(&due) {
                if take(due, result).is_break() {
                    break Ok(());
                }
                due += 1;
                continue;
            }
            match receiver.recv_timeout(POLL) {
                Ok((number, result)) => drop(waiting.insert(number, result)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break limits.check(),
            }
        };
        is_over.store(true, Ordering::Relaxed);
        ending
    })
}
