//! Lines of a text file, and how messages quote them.

use crate::text::printable;

/// A line's number, from 1, and its text.
pub(super) type Line<'a> = (usize, &'a str);

pub(super) fn numbered_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).zip(text.lines())
}

/// The start of `text` in quotes, safe for a one-line message.
pub(super) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(30).collect();
    format!("\"{}{}\"", printable(&start), if start.len() < text.len() { "..." } else { "" })
}
