//! What is unfit for a classroom, in any English list.

use std::collections::HashSet;
use std::sync::LazyLock;

use foldhash::fast::FixedState;

type Words = LazyLock<HashSet<&'static str, FixedState>>;

/// The model-labelled entries, with their inflections and the phrases that hold them.
static ENTRIES: Words =
    LazyLock::new(|| include_str!("../../assets/words/unfit-entries.txt").lines().collect());

/// These make any phrase unfit, so they serve for phrases that only a user's list has.
static WORDS: Words = LazyLock::new(|| include_str!("../../assets/words/unfit-words.txt").lines().collect());

/// Whether the normalised `entry` is unfit as a whole.
pub(super) fn is_unfit_entry(entry: &str) -> bool {
    ENTRIES.contains(entry)
}

/// Whether a phrase is unfit because it has the normalised `word`.
pub(super) fn taints_a_phrase(word: &str) -> bool {
    WORDS.contains(word)
}
