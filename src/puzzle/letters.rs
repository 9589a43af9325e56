//! Splitting an answer or a rebus into letters.

use unicode_segmentation::UnicodeSegmentation;

/// The graphemes of `text`, which holds no line break. Plain ASCII skips the slow Unicode rules.
pub(crate) fn letters(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    let is_ascii = text.is_ascii();
    std::iter::from_fn(move || {
        let length = if is_ascii { 1 } else { rest.graphemes(true).next()?.len() };
        let (letter, after) = rest.split_at_checked(length)?;
        rest = after;
        Some(letter)
    })
}
