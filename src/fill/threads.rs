//! Running a search on several threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Runs `work` with each number below `threads`, all at once. Only 0, on this thread, is sure to run.
pub(super) fn in_parallel(threads: usize, work: impl Fn(usize) + Sync) {
    std::thread::scope(|scope| {
        let work = &work;
        for number in 1..threads {
            std::thread::Builder::new().spawn_scoped(scope, move || work(number)).ok();
        }
        work(0);
    });
}

/// Locks `mutex`. A panic in another thread is passed on by [`in_parallel`], not here.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
