//! The entries of a grid that score badly, for its checks.

use std::collections::HashMap;

use crate::puzzle::{Direction, Entry, Position, Puzzle};
use crate::words::{Lexicon, Score};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Weaknesses {
    /// The complete entries that score too little, Across first.
    pub entries: Vec<(Entry, Score)>,
    /// Where two of those cross: the square, the Across entry and the Down one.
    pub crossings: Vec<(Position, Entry, Entry)>,
    /// The complete entries that are in no list, as theme answers seldom are.
    pub unlisted: Vec<Entry>,
}

/// Finds the complete entries that score less than `aim`.
pub(crate) fn weaknesses(puzzle: &Puzzle, lexicon: &Lexicon, aim: Score) -> Weaknesses {
    let (labeling, mut found) = (puzzle.label(), Weaknesses::default());
    for &entry in labeling.all_entries() {
        match entry.answer(puzzle.grid()).map(|answer| lexicon.score(&answer)) {
            Some(Some(score)) if score < aim => found.entries.push((entry, score)),
            Some(None) => found.unlisted.push(entry),
            _ => {}
        }
    }
    let squares = |direction: Direction| {
        let entries = found.entries.iter().filter(move |(entry, _)| entry.direction() == direction);
        entries.flat_map(|&(entry, _)| entry.span().positions().map(move |at| (at, entry)))
    };
    let downs: HashMap<Position, Entry> = squares(Direction::Down).collect();
    found.crossings =
        squares(Direction::Across).filter_map(|(at, across)| Some((at, across, *downs.get(&at)?))).collect();
    found
}
