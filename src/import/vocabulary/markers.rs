//! What lists have beside their words: bullets, item numbers, comments and parts of speech.

use super::row::{Row, is_one_of};

/// Bullets that need a space after them, since they have other uses.
const PLAIN_BULLETS: [&str; 7] = ["-", "*", "+", ">", "[ ]", "[x]", "o\t"];
/// The last is the one that Word puts on the clipboard.
const BULLETS: [char; 15] =
    ['•', '◦', '▪', '▫', '■', '□', '●', '○', '‣', '·', '–', '—', '☐', '➢', '\u{f0b7}'];

const PARTS_OF_SPEECH: &str = "n v a adj adv prep pron conj interj pl sing vt vi m f nf nm abbr phr \
    noun verb adjective adverb preposition pronoun conjunction interjection plural phrase";

/// A comment, or a Markdown heading. `#1` is an item's number, and `#,Word` a header.
pub(super) fn is_remark(line: &str) -> bool {
    let after_hashes = line.trim_start_matches('#');
    let is_directive = after_hashes.starts_with(char::is_alphabetic) && after_hashes.contains([' ', ':']);
    line.starts_with("//") || (line.starts_with('#') && (after_hashes.starts_with(' ') || is_directive))
}

/// Whether `text` is only the likes of `n.`, `adj` or `noun, pl.`.
pub(super) fn is_part_of_speech(text: &str) -> bool {
    let mut names = text.split([' ', '.', ',', '/']).filter(|name| !name.is_empty()).peekable();
    // A lone letter with no full stop is as likely to be a word.
    text.len() > 1 && names.peek().is_some() && names.all(|name| is_one_of(name, PARTS_OF_SPEECH))
}

/// `text` trimmed and without its bullet or number, and whether it had one.
pub(super) fn strip(text: &str) -> (&str, bool) {
    let text = text.trim();
    match after_bullet(text).or_else(|| after_number(text)) {
        Some(rest) => (after_bullet(rest.trim_start()).unwrap_or(rest).trim_start(), true),
        None => (text, false),
    }
}

/// Removes a marker from the first field, or the field itself if it is nothing more.
pub(super) fn strip_first(fields: &mut Vec<String>) -> bool {
    let (bare, is_marked) = strip(&fields[0]);
    if is_marked && bare.is_empty() && fields.len() > 1 {
        fields.remove(0);
    } else {
        fields[0] = bare.to_owned();
    }
    is_marked
}

fn after_bullet(text: &str) -> Option<&str> {
    let plain = |bullet: &str| {
        let rest = text.strip_prefix(bullet)?;
        let is_joined_dash = bullet == "-" && rest.starts_with(char::is_alphabetic);
        (rest.is_empty() || rest.starts_with(char::is_whitespace) || is_joined_dash || bullet.ends_with('\t'))
            .then_some(rest)
    };
    text.strip_prefix(BULLETS).or_else(|| PLAIN_BULLETS.into_iter().find_map(plain))
}

/// What follows `1.`, `1)`, `(1)`, `1.)`, `a)` or `a. `.
fn after_number(text: &str) -> Option<&str> {
    let text = text.strip_prefix(['(', '#']).unwrap_or(text);
    let after_digits = text.trim_start_matches(|character: char| character.is_ascii_digit());
    if after_digits.len() < text.len() {
        let rest = [".)", ".", ")", "、", "．"].iter().find_map(|mark| after_digits.strip_prefix(mark))?;
        // 3.14 is no item.
        return (!rest.starts_with(|next: char| next.is_ascii_digit())).then_some(rest);
    }
    // A capital and a full stop is an initial, as in E. coli.
    let lettered = text
        .strip_prefix(|letter: char| letter.is_ascii_lowercase())
        .and_then(|rest| rest.strip_prefix(". "));
    lettered.or_else(|| text.strip_prefix(|letter: char| letter.is_ascii_alphabetic())?.strip_prefix(')'))
}

/// Removes numbers as in `1 cat` and `1 - cat`, when they count up down the list. "7 dwarfs" alone keeps its 7.
pub(super) fn strip_bare_numbers(rows: &mut [Row]) {
    let number = |row: &Row| row.field(0).split(' ').next()?.parse::<u32>().ok();
    let numbers: Vec<u32> = rows.iter().filter_map(number).collect();
    let counts_up = numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1));
    if numbers.len() < 2 || numbers.len() * 2 <= rows.len() || !counts_up {
        return;
    }
    for row in rows.iter_mut().filter(|row| number(row).is_some()) {
        // `1 + 2` is a sum.
        if let Some((_, rest)) = row.field(0).split_once(' ')
            && rest.trim().starts_with(char::is_alphabetic)
        {
            row.fields[0] = rest.trim().to_owned();
            row.is_marked = true;
        }
    }
}
