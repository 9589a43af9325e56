//! What wordplay is looked for.

use crate::words::{Lexicon, Score};

/// The most letters in an answer that is played on.
pub(crate) const LONGEST: usize = 32;

#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    /// Normalised.
    pub answer: &'a str,
    pub lexicon: &'a Lexicon,
    /// The lowest score of a word that may be used.
    pub floor: Score,
    pub most_of_each_kind: usize,
}
