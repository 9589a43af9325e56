//! Plays that keep the answer's letters in order: charades, containers and reversals.

use super::pieces::Pieces;
use super::{Found, Kind};

/// Two or three words in a row, unless they are just the answer's `own_words`.
pub(super) fn charades<'a>(answer: &str, pieces: &Pieces<'a>, own_words: &[String]) -> Vec<Found<'a>> {
    let mut splits = Vec::new();
    for (first, rest) in cuts(answer) {
        splits.push(vec![first, rest]);
        splits.extend(cuts(rest).map(|(second, third)| vec![first, second, third]));
    }
    let fresh = splits.iter().filter(|parts| **parts != own_words);
    fresh.filter_map(|parts| play(Kind::Charade, parts, pieces)).collect()
}

pub(super) fn containers<'a>(answer: &str, pieces: &Pieces<'a>) -> Vec<Found<'a>> {
    let mut found = Vec::new();
    for (start, rest) in cuts(answer) {
        for (inner, end) in cuts(rest) {
            found.extend(play(Kind::Container, &[&format!("{start}{end}"), inner], pieces));
        }
    }
    found
}

/// One word or two.
pub(super) fn reversals<'a>(answer: &str, pieces: &Pieces<'a>) -> Vec<Found<'a>> {
    let backwards: String = answer.chars().rev().collect();
    if backwards == answer {
        return Vec::new();
    }
    let pairs = cuts(&backwards).filter_map(|(first, second)| play(Kind::Reversal, &[first, second], pieces));
    pairs.chain(play(Kind::Reversal, &[&backwards], pieces)).collect()
}

/// Every way to cut `word` in two, with a letter or more on each side.
pub(super) fn cuts(word: &str) -> impl Iterator<Item = (&str, &str)> {
    word.char_indices().skip(1).map(|(at, _)| word.split_at(at))
}

/// The play, if all its `parts` are words.
fn play<'a>(kind: Kind, parts: &[&str], pieces: &Pieces<'a>) -> Option<Found<'a>> {
    let words: Vec<_> = parts.iter().map(|part| pieces.get(part)).collect::<Option<_>>()?;
    Some(Found::new(kind, &words))
}
