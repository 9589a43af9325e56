//! What Across Lite's two formats share: an encoding that is not declared, and one byte for each square.

use unicode_normalization::UnicodeNormalization;

use super::draft::excerpt;
use crate::puzzle::Square;

/// The characters other than letters that Across Lite shows in a square.
pub(super) const SYMBOLS: &str = "1234567890@#$%&+?";

/// `text` in Latin-1, if it fits and would not be taken for UTF-8.
pub(super) fn encode(text: &str) -> Option<Vec<u8>> {
    let byte = |character: char| u8::try_from(character).ok().filter(|byte| !(0x80..0xa0).contains(byte));
    let bytes: Vec<u8> = text.chars().map(byte).collect::<Option<_>>()?;
    (bytes.is_ascii() || str::from_utf8(&bytes).is_err()).then_some(bytes)
}

/// The letter that stands for `text` in a program without rebuses.
pub(super) fn stand_in(text: &str) -> char {
    text.nfd().next().filter(char::is_ascii_alphanumeric).unwrap_or('X')
}

/// Shading is customarily shown as circles.
pub(super) fn is_marked(square: &Square) -> bool {
    square.is_circled() || square.is_shaded()
}

/// Tells of the first of `texts` that Across Lite cannot show in a square.
pub(super) fn notice_odd_square<'a>(mut texts: impl Iterator<Item = &'a str>, notices: &mut Vec<String>) {
    let is_safe =
        |text: &str| text.len() <= 8 && text.chars().all(|c| c.is_ascii_uppercase() || SYMBOLS.contains(c));
    if let Some(text) = texts.find(|text| !is_safe(text)) {
        notices.push(format!(
            "Across Lite takes up to 8 of A-Z, 0-9 and @#$%&+? in a square, so it may not show {}",
            excerpt(text)
        ));
    }
}
