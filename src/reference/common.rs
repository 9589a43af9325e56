//! How often English words are printed. A list's scores say how good a word is in a grid, which differs.

use std::collections::HashMap;
use std::sync::LazyLock;

/// One word on each line, commonest first.
const WORDS: &str = include_str!("../../assets/reference/common.txt");

static RANKS: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| WORDS.lines().zip(1..).collect());

/// The place of a normalised word among the commonest, from 1.
pub(super) fn rank(word: &str) -> Option<usize> {
    RANKS.get(word).copied()
}
