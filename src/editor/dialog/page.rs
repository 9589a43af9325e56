//! Something to read, which scrolls.

use super::rows::navigate;
use crate::editor::input::key::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Help,
    Statistics,
}

pub(crate) struct Page {
    pub topic: Topic,
    /// The first row that is shown.
    pub scroll: usize,
}

impl Page {
    pub fn new(topic: Topic) -> Self {
        Self { topic, scroll: 0 }
    }

    /// Scrolls, and says whether `key` was one that does. `last_scroll` is known once the page has been drawn.
    pub fn press(&mut self, key: Key, last_scroll: Option<usize>) -> bool {
        let last = last_scroll.unwrap_or(usize::MAX);
        let moved = navigate(key, self.scroll.min(last), last.saturating_add(1));
        self.scroll = moved.unwrap_or(self.scroll);
        moved.is_some()
    }
}
