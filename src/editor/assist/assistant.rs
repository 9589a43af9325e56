//! The word lists, and what they have shown about the open puzzle.

use super::suggestions::Suggestions;
use crate::editor::document::Document;
use crate::editor::jobs::Job;
use crate::puzzle::Entry;
use crate::words::Lexicon;

#[derive(Default)]
pub(crate) struct Assistant {
    /// `None` while the lists load.
    lexicon: Option<Lexicon>,
    pub(super) loading: Option<Job>,
    pub suggestions: Suggestions,
    /// Whether the user has asked for words for this puzzle. Until then an empty grid gets none.
    pub(super) is_asked: bool,
    pub(super) failure: Option<FailedFill>,
}

/// What autofill found when it found no fill. It holds until the next edit.
pub(super) struct FailedFill {
    pub revision: u64,
    pub entries: Vec<Entry>,
    /// Looks for one repair to mention.
    pub _job: Option<Job>,
}

impl Assistant {
    pub fn lexicon(&self) -> Option<&Lexicon> {
        self.lexicon.as_ref()
    }

    pub fn use_lexicon(&mut self, lexicon: Lexicon) {
        self.lexicon = Some(lexicon);
        self.suggestions = Suggestions::default();
    }

    /// The entries that the last autofill found no fill for.
    pub fn unfillable(&self) -> &[Entry] {
        self.failure.as_ref().map_or(&[], |failure| &failure.entries)
    }

    pub fn follow(&mut self, document: &Document) {
        self.failure.take_if(|failure| failure.revision != document.revision());
    }

    pub fn forget_puzzle(&mut self) {
        *self = Self { lexicon: self.lexicon.take(), loading: self.loading.take(), ..Self::default() };
    }
}
