//! The lists of words that a puzzle keeps.

use std::collections::HashMap;

use super::{Size, Spelling};
use crate::text::some_of;

/// A word or phrase from someone's list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Term {
    /// As typed.
    pub word: String,
    /// Plain text, or `""`.
    pub clue: String,
}

/// Keeps the first of any `terms` that are alike in `spelling`, with the first clue. Returns a line that names the rest.
pub(crate) fn merge_repeats(terms: &mut Vec<Term>, spelling: &Spelling) -> Option<String> {
    let mut places = HashMap::new();
    let mut repeats = Vec::new();
    for term in std::mem::take(terms) {
        let place = *places.entry(spelling.normalise(&term.word)).or_insert(terms.len());
        let Some(first) = terms.get_mut(place) else {
            terms.push(term);
            continue;
        };
        if first.clue.is_empty() {
            first.clue = term.clue;
        }
        repeats.push(term.word);
    }
    (!repeats.is_empty()).then(|| format!("listed again, and used once: {}", some_of(&repeats)))
}

/// What a criss-cross was laid out from, so that it can be laid out again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SourceList {
    /// Every word that was asked for, whether or not it found a place.
    pub terms: Vec<Term>,
    /// The largest grid that was allowed.
    pub limit: Option<Size>,
    pub seed: u64,
}

/// About how many bytes `terms` take.
pub(super) fn bytes(terms: &[Term]) -> usize {
    terms.iter().map(|term| size_of::<Term>() + term.word.len() + term.clue.len()).sum()
}
