//! Finding every word of a list in a grid, in one pass along each line in each direction for each batch
//! of words.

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

/// The most hits that [`find`] gives. Beside the largest dictionary, they stay under 1 GB of memory.
const MOST_HITS: usize = 4_000_000;

/// How many letters of words go into one automaton, which takes many bytes for each.
const BATCH_LETTERS: usize = 250_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the words are in the grid more than the limit of 4,000,000 times")]
pub(crate) struct TooManyHits;

/// Each hit with the index of its word, by word and then in reading order. Hits on the same squares are
/// one hit. A void, black or empty square stops a word.
pub(crate) fn find<'a>(
    grid: &Grid,
    words: impl Iterator<Item = &'a str>,
    spelling: &Spelling,
    wrap: bool,
) -> Result<Vec<(usize, Hit)>, TooManyHits> {
    let hits = Finder::new(grid, spelling, wrap, Compass::ALL).hits(words, MOST_HITS + 1);
    if hits.len() > MOST_HITS { Err(TooManyHits) } else { Ok(hits) }
}

/// The hits of each of a puzzle's `words`. Where the same squares can be read in several directions, the
/// earliest of `directions` is reported.
pub(super) fn find_preferring(
    grid: &Grid,
    words: &[String],
    spelling: &Spelling,
    wrap: bool,
    directions: [Compass; 8],
) -> Vec<Vec<Hit>> {
    let finder = Finder::new(grid, spelling, wrap, directions);
    let mut by_word = vec![Vec::new(); words.len()];
    for (word, hit) in finder.hits(words.iter().map(String::as_str), usize::MAX) {
        by_word[word].push(hit);
    }
    by_word
}

/// A grid that is ready to be searched.
struct Finder {
    size: Size,
    alphabet: Alphabet,
    /// In reading order.
    letters: Vec<Letter>,
    wrap: bool,
    directions: [Compass; 8],
}

/// Words that are looked for together.
#[derive(Default)]
struct Batch {
    /// Where each word is in the whole list.
    indexes: Vec<usize>,
    spellings: Vec<Vec<Letter>>,
    letter_count: usize,
}

impl Finder {
    fn new(grid: &Grid, spelling: &Spelling, wrap: bool, directions: [Compass; 8]) -> Self {
        let mut alphabet = Alphabet::new(spelling);
        let letters = grid.squares().map(|(_, square)| alphabet.add(square.text())).collect();
        Self { size: grid.size(), alphabet, letters, wrap, directions }
    }

    /// As [`find`] gives them. The search stops once it has `enough`.
    fn hits<'a>(&self, words: impl Iterator<Item = &'a str>, enough: usize) -> Vec<(usize, Hit)> {
        let mut hits = Vec::new();
        let mut batch = Batch::default();
        for (index, word) in words.enumerate() {
            let Some(letters) = self.spell_if_possible(word) else { continue };
            batch.letter_count += letters.len();
            batch.indexes.push(index);
            batch.spellings.push(letters);
            if batch.letter_count >= BATCH_LETTERS {
                self.search(&std::mem::take(&mut batch), &mut hits, enough);
            }
            if hits.len() == enough {
                break;
            }
        }
        self.search(&batch, &mut hits, enough);
        hits.sort_unstable();
        hits
    }

    /// `None` if the grid lacks one of the letters of `word`, or has no line that is long enough.
    fn spell_if_possible(&self, word: &str) -> Option<Vec<Letter>> {
        let letters = self.alphabet.spell(word)?;
        (self.wrap || letters.len() <= self.size.cols().max(self.size.rows())).then_some(letters)
    }

    fn search(&self, batch: &Batch, hits: &mut Vec<(usize, Hit)>, enough: usize) {
        let matcher = Matcher::new(&batch.spellings, &self.alphabet);
        let overrun = if self.wrap { matcher.longest() - 1 } else { 0 };
        let is_palindrome: Vec<bool> =
            batch.spellings.iter().map(|letters| letters.iter().eq(letters.iter().rev())).collect();
        let mut seen = HashSet::new();
        for direction in self.directions {
            for line in line::lines(self.size, direction) {
                if hits.len() == enough {
                    return;
                }
                let squares = line.iter().cycle().take(line.len() + overrun);
                matcher.scan(squares.map(|&at| self.letters[self.size.index_of(at)]), |word, range| {
                    if range.start >= line.len() || hits.len() == enough {
                        return;
                    }
                    let hit = Hit { start: line[range.start], direction, length: range.len() };
                    // Only a word that is its own mirror image or fills its line can meet the same squares twice.
                    let may_repeat = hit.length >= line.len() || is_palindrome[word];
                    if !may_repeat || seen.insert((word as u32, self.footprint(&line, range.start, hit))) {
                        hits.push((batch.indexes[word], hit));
                    }
                });
            }
        }
    }

    /// The same for two hits of a word just when they cover the same squares. `hit` starts at `line[offset]`.
    fn footprint(&self, line: &[Position], offset: usize, hit: Hit) -> [u32; 2] {
        let mut ends = if hit.length >= line.len() {
            [line[0], line[line.len() - 1]]
        } else {
            [hit.start, line[(offset + hit.length - 1) % line.len()]]
        };
        if hit.direction.is_backward() {
            ends.reverse();
        }
        ends.map(|at| self.size.index_of(at) as u32)
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn finder(sketch: &str) -> Finder {
        Finder::new(&Grid::sketch(sketch), &Spelling::AS_WRITTEN, true, Compass::ALL)
    }

    #[test]
    fn words_keep_their_places_from_batch_to_batch() {
        let absent = "CT".repeat(100);
        let mut words = vec![absent.as_str(); BATCH_LETTERS / absent.len() + 1];
        words.insert(0, "CAT");
        words.extend(["DOG", "AT"]);
        let hits = finder("CAT").hits(words.iter().copied(), usize::MAX);
        assert_eq!(hits.iter().map(|&(word, _)| words[word]).collect::<Vec<_>>(), ["CAT", "AT"]);
    }

    #[test]
    fn a_search_stops_once_it_has_enough() {
        assert_eq!(finder("AAA/AAA").hits(["A", "AA"].into_iter(), 4).len(), 4);
    }
}
