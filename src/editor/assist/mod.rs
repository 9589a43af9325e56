//! Help with words: suggestions, picking, finding and autofill. All of it runs in jobs, so no key waits.

mod autofill;
mod lists;
mod picker;
mod suggestions;

pub(crate) use autofill::Filling;
pub(crate) use picker::Picker;
pub(crate) use suggestions::{Suggestions, Tip};

use super::Editor;
use super::post::Job;
use crate::fill::Rules;
use crate::puzzle::Entry;
use crate::words::Lexicon;

#[derive(Default)]
pub(crate) struct Assistant {
    /// `None` while the lists load.
    lexicon: Option<Lexicon>,
    loading: Option<Job>,
    pub suggestions: Suggestions,
    pub filling: Option<Filling>,
    /// The entries that the last autofill found no fill for, until the next edit.
    pub unfillable: Vec<Entry>,
}

impl Editor {
    /// Starts whatever work the last events have called for. It comes after the frame, which need not wait for it.
    pub fn catch_up(&mut self) {
        if let Some(lexicon) = self.assistant.lexicon.clone() {
            self.update_filling(&lexicon);
            self.update_suggestions(&lexicon);
            self.update_finder(&lexicon);
        }
    }

    pub(super) fn fill_rules(&self) -> Rules {
        Rules { min_score: self.config.min_score, ..Rules::default() }
    }
}
