//! Plays that find the answer inside a longer entry: deletions and hidden words.

use super::pieces::{Cost, Word};
use super::{Found, Kind, Request};
use crate::words::Score;

/// The longest word that a deletion takes out.
const MOST_DELETED: usize = 5;

/// How many letters more than the answer an entry may have and still hide it neatly.
const MOST_PADDING: usize = 14;

/// What it costs to hide the answer inside one word. Setters prefer it to run across a word break.
const WITHIN_ONE_WORD: Cost = 120;

/// Endings that only inflect a word, so that taking them off is no wordplay.
const ENDINGS: [&str; 3] = ["S", "D", "R"];

/// Entries that lose one letter from anywhere, or a word from their middle.
pub(super) fn deletions(search: Request<'_>) -> Vec<Found<'_>> {
    let mut found = Vec::new();
    for (entry, score) in longer_entries(search, MOST_DELETED) {
        let Some(removed) = removals(entry, search.answer).find_map(|run| removable(search, entry, run))
        else {
            continue;
        };
        found.push(Found::new(Kind::Deletion, &[Word::new(entry, score), removed]));
    }
    found
}

/// The byte at which each run starts, and its letters, whose loss turns `entry` into `answer`.
fn removals<'a>(entry: &'a str, answer: &str) -> impl Iterator<Item = (usize, &'a str)> {
    let is_same = |(one, other): &(u8, u8)| one == other;
    let same_start = entry.bytes().zip(answer.bytes()).take_while(is_same).count();
    let same_end = entry.bytes().rev().zip(answer.bytes().rev()).take_while(is_same).count();
    let length = entry.len().saturating_sub(answer.len());
    let starts = answer.len() - same_end..=same_start;
    starts.filter_map(move |start| Some((start, entry.get(start..start + length)?)))
}

fn removable<'a>(search: Request<'_>, entry: &str, (start, run): (usize, &'a str)) -> Option<Word<'a>> {
    let is_at_end = start + run.len() == entry.len();
    if run.chars().count() == 1 {
        let is_inflection =
            is_at_end && ENDINGS.contains(&run) && (run == "S" || search.answer.ends_with('E'));
        return (!is_inflection).then(|| Word::letter(run));
    }
    if start == 0 || is_at_end {
        return None;
    }
    let score = search.lexicon.score(run).filter(|&score| score >= search.floor.max(1))?;
    Some(Word::new(run, score))
}

/// Entries with the answer inside them, where it neither starts nor ends with one of their words.
pub(super) fn hiding_places(search: Request<'_>) -> Vec<Found<'_>> {
    let mut found = Vec::new();
    for (entry, score) in
        longer_entries(search, MOST_PADDING).filter(|(entry, _)| entry.contains(search.answer))
    {
        let mut edges = vec![0];
        for word in search.lexicon.words_in(entry) {
            edges.push(edges[edges.len() - 1] + word.len());
        }
        let cost_at = |(start, _): (usize, &str)| {
            let end = start + search.answer.len();
            let crosses_a_break = edges.iter().any(|edge| (start + 1..end).contains(edge));
            let is_buried = !edges.contains(&start) && !edges.contains(&end);
            is_buried.then_some(if crosses_a_break { 0 } else { WITHIN_ONE_WORD })
        };
        if let Some(extra) = entry.match_indices(search.answer).filter_map(cost_at).min() {
            let play = Found::new(Kind::Hidden, &[Word::new(entry, score)]);
            found.push(Found { cost: play.cost + extra, ..play });
        }
    }
    found
}

fn longer_entries(search: Request<'_>, by_at_most: usize) -> impl Iterator<Item = (&str, Score)> {
    let length = search.answer.chars().count();
    (length + 1..=length + by_at_most)
        .flat_map(move |length| search.lexicon.words_of_length(length, search.floor))
}
