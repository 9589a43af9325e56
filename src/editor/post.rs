//! Background jobs, and how other threads hand their results to the editor.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::{Editor, Event};
use crate::limits::Limits;

/// Something for the editor to do when its turn comes.
pub(crate) type Reply = Box<dyn FnOnce(&mut Editor) + Send>;

/// The way into the editor's queue of events.
#[derive(Clone)]
pub(crate) struct Post(Arc<dyn Fn(Event) + Send + Sync>);

/// Work on another thread. Dropping this stops the work, and whatever it still sends is ignored.
pub(crate) struct Job(Arc<AtomicBool>);

/// A job's own end of the line.
pub(super) struct Worker {
    post: Post,
    stop: Arc<AtomicBool>,
}

impl Post {
    pub fn new(deliver: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self(Arc::new(deliver))
    }

    pub fn send(&self, reply: impl FnOnce(&mut Editor) + Send + 'static) {
        (self.0)(Event::Reply(Box::new(reply)));
    }

    pub(super) fn spawn(&self, work: impl FnOnce(&Worker) + Send + 'static) -> Job {
        let worker = Worker { post: self.clone(), stop: Arc::default() };
        let job = Job(Arc::clone(&worker.stop));
        let started = std::thread::Builder::new().spawn(move || {
            // On Linux this lowers only this thread and those it starts, so keystrokes come first.
            #[cfg(target_os = "linux")]
            rustix::process::setpriority_process(None, 19).ok();
            work(&worker);
        });
        if let Err(error) = started {
            self.send(move |editor| editor.complain(format!("No background work can be started: {error}.")));
        }
        job
    }
}

impl Worker {
    pub fn send(&self, reply: impl FnOnce(&mut Editor) + Send + 'static) {
        let stop = Arc::clone(&self.stop);
        self.post.send(move |editor| {
            if !stop.load(Ordering::Relaxed) {
                reply(editor);
            }
        });
    }

    /// Set once the job is dropped.
    pub fn stop_flag(&self) -> &AtomicBool {
        &self.stop
    }

    /// Limits that end when the job is dropped, or after `time`.
    pub fn limits(&self, time: Duration) -> Limits<'_> {
        Limits { stop: Some(&self.stop), deadline: Some(Instant::now() + time) }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
