//! Splitting an answer or a rebus into letters.

use unicode_segmentation::UnicodeSegmentation;

/// The graphemes of `text`, which holds no line break. Plain ASCII skips the slow Unicode rules.
pub(crate) fn letters(text: &str) -> impl Iterator<Item = &str> {
    let (plain, other) = if text.is_ascii() { (text, "") } else { ("", text) };
    (0..plain.len()).map(move |at| &plain[at..=at]).chain(other.graphemes(true))
}
