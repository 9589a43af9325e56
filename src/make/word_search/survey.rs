//! Whether each word of a word search is in its grid exactly once.

use super::find::{Hit, find_preferring, unused_squares};
use crate::puzzle::word_search::Compass;
use crate::puzzle::{Grid, Position, Size, Spelling, WordSearch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Fine,
    Missing,
    Doubled,
}

/// What a grid shows of its words and message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sightings {
    /// For each word in turn, its hits. Those inside another listed word (TIN in PLATINUM) do not count.
    pub hits: Vec<Vec<Hit>>,
    /// Whether the unused letters begin with the message.
    pub message_shows: bool,
    /// The squares that spell the message, if it shows.
    pub message_squares: Vec<Position>,
}

impl Sightings {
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

    /// Whether every word is there once, and the message too.
    pub fn is_sound(&self) -> bool {
        self.message_shows && self.hits.iter().all(|hits| hits.len() == 1)
    }
}

/// Looks in all eight directions, as a solver may, whichever the puzzle was made with.
pub(crate) fn survey(grid: &Grid, search: &WordSearch, spelling: &Spelling) -> Sightings {
    let size = grid.size();
    let mut directions = Compass::ALL;
    directions.sort_by_key(|&direction| !search.directions.contains(direction));
    let mut hits = find_preferring(grid, &search.words, spelling, search.wrap, directions);

    let mut covering = vec![Vec::new(); size.area()];
    for &hit in hits.iter().flatten() {
        for at in hit.squares(size) {
            covering[size.index_of(at)].push(hit);
        }
    }
    // Of STAR and RATS on the same squares, one that runs a forbidden way is inside the other.
    let rank = |hit: Hit| (hit.length, search.directions.contains(hit.direction));
    let is_inner = |hit: Hit| {
        let mut others = covering[size.index_of(hit.start)].iter();
        others.any(|&other| rank(other) > rank(hit) && covers(other, hit, size))
    };
    for word_hits in &mut hits {
        word_hits.retain(|&hit| !is_inner(hit));
    }

    let message = spelling.squares(&search.message);
    let mut message_squares = unused_squares(grid, hits.iter().flatten().copied());
    message_squares.truncate(message.len());
    let message_shows = message_squares.iter().map(|&at| grid[at].text()).eq(&message);
    if !message_shows {
        message_squares.clear();
    }
    Sightings { hits, message_shows, message_squares }
}

fn covers(outer: Hit, inner: Hit, size: Size) -> bool {
    inner.squares(size).all(|at| outer.squares(size).any(|own| own == at))
}
