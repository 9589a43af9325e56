//! Whether each word of a word search is in its grid exactly once.

use std::collections::HashSet;

use super::find::{Hit, find_preferring, unused_letters};
use crate::puzzle::word_search::Compass;
use crate::puzzle::{Grid, Position, Size, WordSearch, spelling};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Fine,
    Missing,
    Doubled,
}

/// What a grid shows of its words and message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Survey {
    /// For each word in turn, its hits. Those inside another listed word (TIN in PLATINUM) do not count.
    pub hits: Vec<Vec<Hit>>,
    /// Whether the unused letters begin with the message.
    pub message_shows: bool,
}

impl Survey {
    /// `word` is an index into the list.
    pub fn state(&self, word: usize) -> State {
        match self.hits[word].len() {
            0 => State::Missing,
            1 => State::Fine,
            _ => State::Doubled,
        }
    }

    /// The indexes of the words that are in `state`.
    pub fn words_that_are(&self, state: State) -> impl Iterator<Item = usize> {
        (0..self.hits.len()).filter(move |&word| self.state(word) == state)
    }

    /// The squares that spell the message, if it shows.
    pub fn message_squares(&self, grid: &Grid, search: &WordSearch) -> Vec<Position> {
        if !self.message_shows || search.message.is_empty() {
            return Vec::new();
        }
        let used: HashSet<_> = self.hits.iter().flatten().flat_map(|hit| hit.squares(grid.size())).collect();
        let unused = grid.squares().filter(|(at, square)| !square.text().is_empty() && !used.contains(at));
        unused.map(|(at, _)| at).take(spelling::letters(&search.message).len()).collect()
    }

    /// Whether every word is there once, and the message too.
    pub fn is_sound(&self) -> bool {
        self.message_shows && self.hits.iter().all(|hits| hits.len() == 1)
    }
}

/// Looks in all eight directions, as a solver may, whichever the puzzle was made with.
pub(crate) fn survey(grid: &Grid, search: &WordSearch) -> Survey {
    let size = grid.size();
    let mut directions = Compass::ALL;
    directions.sort_by_key(|&direction| !search.directions.contains(direction));
    let mut hits = find_preferring(grid, &search.words, search.wrap, directions);

    let mut covering = vec![Vec::new(); size.area()];
    for &hit in hits.iter().flatten() {
        hit.squares(size).for_each(|at| covering[size.index_of(at)].push(hit));
    }
    // Of STAR and RATS on the same squares, one that runs a forbidden way is inside the other.
    let rank = |hit: Hit| (hit.length, search.directions.contains(hit.direction));
    let is_inner = |hit: Hit| {
        let mut others = covering[size.index_of(hit.start)].iter();
        others.any(|&other| rank(other) > rank(hit) && covers(other, hit, size))
    };
    hits.iter_mut().for_each(|hits| hits.retain(|&hit| !is_inner(hit)));

    let unused = unused_letters(grid, hits.iter().flatten().copied());
    Survey { message_shows: unused.starts_with(&spelling::spelt(&search.message)), hits }
}

fn covers(outer: Hit, inner: Hit, size: Size) -> bool {
    inner.squares(size).all(|at| outer.squares(size).any(|own| own == at))
}
