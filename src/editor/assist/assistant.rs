//! The word lists, and what they have shown about the open puzzle.

use super::suggestions::Suggestions;
use crate::editor::document::Document;
use crate::editor::jobs::Job;
use crate::puzzle::check::Profile;
use crate::puzzle::{Entry, Term};
use crate::store::word_lists::Sources;
use crate::words::Lexicon;

#[derive(Default)]
pub(crate) struct Assistant {
    /// The lists as they were read; `None` until they have been.
    pub(super) loaded: Option<Lexicon>,
    /// The same, suited to the puzzle.
    lexicon: Option<Lexicon>,
    /// The lists that were last asked for, and the job that loads them.
    pub(super) loading: Option<(Sources, Job)>,
    /// The preferred words and the rules that `lexicon` was made for.
    preferred: Vec<Term>,
    profile: Profile,
    pub suggestions: Suggestions,
    /// Whether the user has asked for words for this puzzle. Until then an empty grid gets none.
    pub(super) is_asked: bool,
    /// The index of the flaw last gone to.
    pub(super) last_flaw: Option<usize>,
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
        let suited = lexicon.under_rules(&self.profile);
        self.lexicon = Some(match self.preferred.as_slice() {
            [] => suited,
            terms => suited.preferring(terms.iter().map(|term| term.word.as_str())),
        });
        self.loaded = Some(lexicon);
        self.suggestions = Suggestions::default();
    }

    /// Follows the document's preferred words and rules, and says whether that changed the lexicon.
    pub(super) fn suit(&mut self, document: &Document) -> bool {
        if self.preferred == document.puzzle().preferred() && self.profile.name == document.profile().name {
            return false;
        }
        self.preferred = document.puzzle().preferred().to_vec();
        self.profile = document.profile().clone();
        let Some(loaded) = self.loaded.take() else { return false };
        self.use_lexicon(loaded);
        true
    }

    /// The entries that the last autofill found no fill for.
    pub fn unfillable(&self) -> &[Entry] {
        self.failure.as_ref().map_or(&[], |failure| &failure.entries)
    }

    pub fn follow(&mut self, document: &Document) {
        self.failure.take_if(|failure| failure.revision != document.revision());
    }

    pub fn forget_puzzle(&mut self) {
        self.suggestions = Suggestions::default();
        self.is_asked = false;
    }
}
