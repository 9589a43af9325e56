//! Any text as one line that survives editors: no control characters and no space at either end.

use std::fmt::Write;

/// Escapes `text`, with a backslash before each of `reserved`.
pub(super) fn escape(text: &str, reserved: &[char]) -> String {
    let mut line = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        let is_at_edge = at == 0 || at + character.len_utf8() == text.len();
        let is_hidden = character.is_control()
            || matches!(character, '\u{feff}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match character {
            '\n' => line.push_str("\\n"),
            '\t' => line.push_str("\\t"),
            _ if is_hidden || (character.is_whitespace() && (is_at_edge || reserved.contains(&' '))) => {
                let _ = write!(line, "\\u{{{:x}}}", u32::from(character));
            }
            _ if character == '\\' || reserved.contains(&character) => line.extend(['\\', character]),
            _ => line.push(character),
        }
    }
    line
}

/// The inverse of [`escape`]. A backslash that starts no escape is itself, as a person would mean it.
pub(super) fn unescape(line: &str) -> String {
    let mut text = String::with_capacity(line.len());
    let mut rest = line.trim();
    while let Some((before, after)) = rest.split_once('\\') {
        let (character, length) = match after.chars().next() {
            Some('n') => ('\n', 1),
            Some('t') => ('\t', 1),
            Some(mark @ ('\\' | '~' | '(' | '=')) => (mark, 1),
            _ => code_point(after).unwrap_or(('\\', 0)),
        };
        text.push_str(before);
        text.push(character);
        rest = &after[length..];
    }
    text + rest
}

/// The character of a leading `u{1b}`, and the bytes that it takes.
fn code_point(text: &str) -> Option<(char, usize)> {
    let digits = text.strip_prefix("u{")?;
    let end = digits.bytes().take(7).position(|byte| byte == b'}')?;
    Some((char::from_u32(u32::from_str_radix(&digits[..end], 16).ok()?)?, end + 3))
}
