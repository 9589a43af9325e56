//! The lists of words that a puzzle keeps.

use super::Size;

/// A word or phrase from someone's list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Term {
    /// As typed.
    pub word: String,
    /// Plain text, or `""`.
    pub clue: String,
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
