//! Text that people save and read: decoding it, and making it safe to show.

mod decode;
mod examples;
mod pieces;
mod strings;

pub(crate) use decode::{DecodeError, decode, decode_declared, decode_with_zeros, line_of};
pub(crate) use examples::{Examples, some_of};
pub(crate) use pieces::Encoded;
pub(crate) use strings::Strings;

/// `text` made safe for one line of a terminal: line breaks and tabs become spaces, and other control
/// characters, and those that reorder a line, become `�`.
pub(crate) fn printable(text: &str) -> String {
    let safe = |character: char| match character {
        '\n' | '\r' | '\t' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(safe).collect()
}

/// "1 word", "2 words", "3 entries".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    match noun.strip_suffix("ry") {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) => format!("{count} {stem}ries"),
        None => format!("{count} {noun}s"),
    }
}
