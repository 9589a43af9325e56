//! Finding every word of a list in a grid, in one pass along each line in each direction.

use std::collections::HashSet;

use super::line;
use super::matcher::{Alphabet, Letter, Matcher};
use crate::puzzle::word_search::Compass;
use crate::puzzle::{Grid, Position, Size, Spelling};

/// A place where a word can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hit {
    pub start: Position,
    pub direction: Compass,
    /// In letters. A word that wraps may be longer than its line.
    pub length: usize,
}

impl Hit {
    /// The square of each letter in turn.
    pub fn squares(self, size: Size) -> impl Iterator<Item = Position> {
        line::walk(size, self.start, self.direction, true).take(self.length)
    }

    /// The first and last square of each straight piece: one piece, and another for each time it wraps.
    pub fn strokes(self, size: Size) -> Vec<(Position, Position)> {
        let mut strokes: Vec<(Position, Position)> = Vec::new();
        for at in self.squares(size) {
            match strokes.last_mut() {
                Some((_, end)) if line::step(size, *end, self.direction, false).is_some() => *end = at,
                _ => strokes.push((at, at)),
            }
        }
        strokes
    }
}

/// The hits of each of `words`, in reading order. Hits on the same squares are one hit.
/// A void, black or empty square stops a word.
pub(crate) fn find(grid: &Grid, words: &[String], spelling: &Spelling, wrap: bool) -> Vec<Vec<Hit>> {
    find_preferring(grid, words, spelling, wrap, Compass::ALL)
}

/// Where the same squares can be read in several directions, the earliest of `directions` is reported.
pub(super) fn find_preferring(
    grid: &Grid,
    words: &[String],
    spelling: &Spelling,
    wrap: bool,
    directions: [Compass; 8],
) -> Vec<Vec<Hit>> {
    let size = grid.size();
    let mut alphabet = Alphabet::new(spelling);
    let letters: Vec<Letter> = grid.squares().map(|(_, square)| alphabet.add(square.text())).collect();
    let (indexes, spellings): (Vec<usize>, Vec<_>) =
        words.iter().enumerate().filter_map(|(index, word)| Some((index, alphabet.spell(word)?))).unzip();
    let matcher = Matcher::new(&spellings, &alphabet);
    let overrun = if wrap { matcher.longest() - 1 } else { 0 };

    let mut hits = vec![Vec::new(); words.len()];
    let mut seen = HashSet::new();
    for direction in directions {
        for line in line::lines(size, direction) {
            let run = line.iter().cycle().take(line.len() + overrun).map(|&at| letters[size.index_of(at)]);
            matcher.scan(run, |word, range| {
                let Some(&start) = line.get(range.start) else { return };
                let hit = Hit { start, direction, length: range.len() };
                // Only a word that is its own mirror image or fills its line can meet the same squares twice.
                let is_palindrome = spellings[word].iter().eq(spellings[word].iter().rev());
                let may_repeat = hit.length >= line.len() || is_palindrome;
                if !may_repeat || seen.insert((word, footprint(&line, range.start, hit))) {
                    hits[indexes[word]].push(hit);
                }
            });
        }
    }
    for word_hits in &mut hits {
        word_hits.sort_unstable();
    }
    hits
}

/// The same for two hits of a word just when they cover the same squares. `hit` starts at `line[offset]`.
fn footprint(line: &[Position], offset: usize, hit: Hit) -> (Position, Position) {
    let (first, last) = if hit.length >= line.len() {
        (line[0], line[line.len() - 1])
    } else {
        (hit.start, line[(offset + hit.length - 1) % line.len()])
    };
    if hit.direction.is_backward() { (last, first) } else { (first, last) }
}

/// The letters that none of `hits` covers, in reading order.
pub(crate) fn unused_letters(grid: &Grid, hits: impl IntoIterator<Item = Hit>) -> String {
    unused_squares(grid, hits).into_iter().map(|at| grid[at].text()).collect()
}

/// The squares of [`unused_letters`].
pub(super) fn unused_squares(grid: &Grid, hits: impl IntoIterator<Item = Hit>) -> Vec<Position> {
    let size = grid.size();
    let mut used = vec![false; size.area()];
    for at in hits.into_iter().flat_map(|hit| hit.squares(size)) {
        used[size.index_of(at)] = true;
    }
    size.positions().filter(|&at| !used[size.index_of(at)] && !grid[at].text().is_empty()).collect()
}
