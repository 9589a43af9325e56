//! The numbers in a clue that version 1 of the text format counts as references.
//!
//! Its `Targets` lines have one item for each, with nothing else to say which is which. Saved files rely
//! on these rules, so they must never change; what is a reference today is decided in `find`.

use std::ops::Range;

use super::find::LONGEST_CLUE;
use crate::puzzle::Direction;
use crate::puzzle::markup::LITERAL;

/// A number that is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Counted {
    /// The byte of its first digit in the markup.
    pub start: usize,
    pub number: u32,
    pub direction: Direction,
}

const HYPHENS: [char; 4] = ['-', '‐', '‑', '–'];
/// A longer number is not counted.
const MOST_DIGITS: usize = 5;

/// Those of the markup `text`, in order.
pub(crate) fn counted(text: &str) -> Vec<Counted> {
    let mut mentions = Vec::new();
    if text.len() > LONGEST_CLUE {
        return mentions;
    }
    let mut at = 0;
    while let Some(character) = text[at..].chars().next() {
        if let Some(literal) = text[at..].strip_prefix(LITERAL.0)
            && let Some(length) = literal.find(LITERAL.1)
        {
            at += LITERAL.0.len() + length;
        } else if character.is_ascii_digit() && starts_a_number(&text[..at]) {
            at = read_list(text, at, &mut mentions);
        } else {
            at += character.len_utf8();
        }
    }
    mentions
}

/// Whether digits after `before` stand alone, unlike those of "R2D2", "1.5" or "$5".
fn starts_a_number(before: &str) -> bool {
    let mut back = before.chars().rev();
    match back.next() {
        Some('.' | ',' | ':') => !back.next().is_some_and(|c| c.is_ascii_digit()),
        Some(c) => !c.is_alphanumeric() && !"$£€".contains(c),
        None => true,
    }
}

/// Reads the numbers from `start` on as mentions if a direction ends them, and returns where it stopped.
fn read_list(text: &str, start: usize, mentions: &mut Vec<Counted>) -> usize {
    let mut numbers: Vec<Range<usize>> = Vec::new();
    let mut at = start;
    loop {
        let end = at + text[at..].bytes().take_while(u8::is_ascii_digit).count();
        if end - at > MOST_DIGITS || text[at..].starts_with('0') {
            return end;
        }
        numbers.push(at..end);
        if let Some((direction, word)) = direction_after(text, at..end, numbers.len() > 1) {
            // "In 1984, 17-Across won" is no list: where the last number has a hyphen, so must the others.
            let has_hyphen = |digits: &Range<usize>| {
                text[digits.end..].starts_with(HYPHENS) || text[digits.end..].starts_with('/')
            };
            let is_listed = |digits: &Range<usize>| {
                if has_hyphen(&(at..end)) { has_hyphen(digits) } else { digits.len() <= 3 }
            };
            let first = numbers[..numbers.len() - 1]
                .iter()
                .rposition(|digits| !is_listed(digits))
                .map_or(0, |index| index + 1);
            mentions.extend(numbers.drain(first..).filter_map(|digits| {
                Some(Counted { start: digits.start, number: text[digits].parse().ok()?, direction })
            }));
            return word.end;
        }
        match next_in_list(&text[end..]) {
            Some(rest) => at = text.len() - rest.len(),
            None => return end,
        }
    }
}

/// Skips "-, ", " and ", "/" or the like, if a number follows.
fn next_in_list(text: &str) -> Option<&str> {
    let bare = text.strip_prefix(HYPHENS).unwrap_or(text).trim_start();
    let rest = bare.strip_prefix([',', '/', '&', '+']).unwrap_or(bare).trim_start();
    let rest =
        ["and", "or", "&"].iter().find_map(|word| rest.strip_prefix(word)).unwrap_or(rest).trim_start();
    (rest.len() < bare.len() && rest.starts_with(|c: char| c.is_ascii_digit())).then_some(rest)
}

fn direction_after(text: &str, digits: Range<usize>, is_listed: bool) -> Option<(Direction, Range<usize>)> {
    let after = &text[digits.end..];
    let rest = after.strip_prefix(HYPHENS).or_else(|| after.strip_prefix([' ', '\u{a0}'])).unwrap_or(after);
    let word = rest.split(|c: char| !c.is_alphanumeric()).next()?;
    let touches_number = rest.len() == after.len();
    let is_joined =
        (touches_number || after.starts_with(HYPHENS)) && !rest[word.len()..].starts_with(HYPHENS);
    let number = &text[digits.clone()];
    let direction = match word.to_ascii_lowercase().as_str() {
        "across" => Direction::Across,
        "down" => Direction::Down,
        "ac" if is_joined => Direction::Across,
        "dn" if is_joined => Direction::Down,
        "a" if touches_number => Direction::Across,
        "d" if touches_number && (is_listed || !means_dimensions(text, &digits)) => Direction::Down,
        // "1-A" is a draft status and "3-D" a kind of film.
        _ if is_joined && word == "A" && (is_listed || number != "1") => Direction::Across,
        _ if is_joined && word == "D" && (is_listed || !matches!(number, "2" | "3")) => Direction::Down,
        _ => return None,
    };
    let start = text.len() - rest.len();
    Some((direction, start..start + word.len()))
}

/// Tells "3D movie" and "shot in 3D" from "see 3D" and "3D's partner".
fn means_dimensions(text: &str, digits: &Range<usize>) -> bool {
    let is_one_of = |word: Option<&str>, words: &[&str]| {
        word.is_some_and(|word| words.iter().any(|known| known.eq_ignore_ascii_case(word)))
    };
    let before = text[..digits.start].split_whitespace().next_back();
    let after = text[digits.end + 1..]
        .strip_prefix([' ', '-'])
        .and_then(|rest| rest.split(|c: char| !c.is_alphabetic()).next());
    let describes_a_noun = after.is_some_and(|word| !word.is_empty())
        && !is_one_of(after, &["and", "or", "is", "for", "to", "in", "with"]);
    matches!(&text[digits.clone()], "2" | "3")
        && !is_one_of(before, &["see"])
        && (describes_a_noun || is_one_of(before, &["in", "not"]))
}
