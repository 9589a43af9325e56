//! How other threads hand their results to the editor.

use std::sync::Arc;

use super::{Editor, Event};

/// Something for the editor to do when its turn comes.
pub(crate) type Reply = Box<dyn FnOnce(&mut Editor) + Send>;

/// The way into the editor's queue of events.
#[derive(Clone)]
pub(crate) struct Post(Arc<dyn Fn(Event) + Send + Sync>);

impl Post {
    pub fn new(deliver: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self(Arc::new(deliver))
    }

    pub fn send(&self, reply: impl FnOnce(&mut Editor) + Send + 'static) {
        (self.0)(Event::Reply(Box::new(reply)));
    }
}
