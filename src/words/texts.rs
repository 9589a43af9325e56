//! How a list wrote its entries: "rain check" for RAINCHECK.

use std::collections::HashMap;
use std::sync::OnceLock;

use crate::puzzle::Spelling;

/// The entries of one length that a list wrote with more than bare letters.
///
/// Most runs never ask for a text, so reading only gathers them, and the first look-up indexes them.
#[derive(Debug, Default)]
pub(super) struct Texts {
    lines: String,
    by_word: OnceLock<HashMap<String, String>>,
}

impl Texts {
    pub fn push(&mut self, text: &str) {
        self.lines.push_str(text);
        self.lines.push('\n');
    }

    /// The first text that spells `word`.
    pub fn find(&self, word: &str, spelling: &Spelling) -> Option<&str> {
        let index = || {
            let last_first = self.lines.lines().rev();
            last_first.map(|text| (spelling.normalise(text), text.to_owned())).collect()
        };
        self.by_word.get_or_init(index).get(word).map(String::as_str)
    }
}
