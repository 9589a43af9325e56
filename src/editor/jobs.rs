//! Work on other threads. A job hands back its results as replies: functions that the owner runs in its own turn.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::limits::Limits;

/// The lowest priority that Linux has.
#[cfg(all(target_os = "linux", not(test)))]
const BACKGROUND_PRIORITY: i32 = 19;

pub(crate) type Reply<Owner> = Box<dyn FnOnce(&mut Owner) + Send>;

/// Starts jobs, and delivers their replies to the owner's queue.
pub(crate) struct Jobs<Owner> {
    deliver: Arc<dyn Fn(Reply<Owner>) + Send + Sync>,
    /// Tells the owner that the system would not start a thread.
    on_failure: fn(&mut Owner, std::io::Error),
}

/// Dropping this stops the work, and whatever it still sends is ignored.
pub(crate) struct Job {
    stop: Arc<AtomicBool>,
}

/// What a job uses to reply, and to learn that it should stop.
pub(crate) struct Worker<Owner> {
    jobs: Jobs<Owner>,
    stop: Arc<AtomicBool>,
}

impl<Owner> Clone for Jobs<Owner> {
    fn clone(&self) -> Self {
        Self { deliver: Arc::clone(&self.deliver), on_failure: self.on_failure }
    }
}

impl<Owner: 'static> Jobs<Owner> {
    pub fn new(
        deliver: impl Fn(Reply<Owner>) + Send + Sync + 'static,
        on_failure: fn(&mut Owner, std::io::Error),
    ) -> Self {
        Self { deliver: Arc::new(deliver), on_failure }
    }

    pub fn reply(&self, reply: impl FnOnce(&mut Owner) + Send + 'static) {
        (self.deliver)(Box::new(reply));
    }

    pub fn spawn(&self, work: impl FnOnce(&Worker<Owner>) + Send + 'static) -> Job {
        let stop = Arc::default();
        let worker = Worker { jobs: self.clone(), stop: Arc::clone(&stop) };
        let started = std::thread::Builder::new().spawn(move || {
            // On Linux this lowers only this thread and those it starts, so keystrokes come first.
            // Tests keep the usual priority, or those that run beside them would starve their jobs.
            #[cfg(all(target_os = "linux", not(test)))]
            rustix::process::setpriority_process(None, BACKGROUND_PRIORITY).ok();
            work(&worker);
        });
        if let Err(error) = started {
            let on_failure = self.on_failure;
            self.reply(move |owner| on_failure(owner, error));
        }
        Job { stop }
    }

    /// Whether every job has ended. Each holds a share of `deliver` while it runs.
    #[cfg(test)]
    pub fn are_idle(&self) -> bool {
        Arc::strong_count(&self.deliver) == 1
    }
}

impl<Owner: 'static> Worker<Owner> {
    pub fn reply(&self, reply: impl FnOnce(&mut Owner) + Send + 'static) {
        let stop = Arc::clone(&self.stop);
        self.jobs.reply(move |owner| {
            if !stop.load(Ordering::Relaxed) {
                reply(owner);
            }
        });
    }

    /// Limits that end when the job is dropped.
    pub fn until_dropped(&self) -> Limits<'_> {
        Limits { stop: Some(&self.stop), deadline: None }
    }

    /// Limits that end when the job is dropped, or after `time`.
    pub fn limits(&self, time: Duration) -> Limits<'_> {
        self.until_dropped().until(Instant::now() + time)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
