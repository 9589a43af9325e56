//! A free-form crossword from a list of words: connected, compact, and with no word but those.

mod canvas;
mod search;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap, HashSet};

use canvas::{Letter, Placement};

use crate::limits::Limits;
use crate::puzzle::{Clue, Grid, Numbering, Puzzle, Size, Span, Square, Symmetry, markup, spelling};

/// The longest list that makes sense as one crossword, and is laid out in a second or so.
pub(crate) const MOST_WORDS: usize = 1000;
/// The side that suits a worksheet. Unless a size is given, a list that might fit is first tried within it.
const WORKSHEET_SIDE: usize = 21;
/// More letters than this never fit that.
const WORKSHEET_LETTERS: usize = 280;

/// Why a word is not in the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub(crate) enum Obstacle {
    #[error("under two letters")]
    TooShort,
    #[error("longer than the grid")]
    TooLong,
    #[error("listed twice")]
    Repeated,
    #[error("no letter in common with the rest")]
    NoCommonLetter,
    #[error("no free place to cross")]
    NoRoom,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Crisscross {
    /// Cropped to its words, with voids between them. `None` if no word could be placed.
    pub puzzle: Option<Puzzle>,
    /// The index of each word that is not in it.
    pub left_out: Vec<(usize, Obstacle)>,
}

/// Lays out `terms`, each a word as typed and a plain clue or `""`, within `limit` if there is one.
/// The same seed gives the same puzzle, unless `limits` end the search: then the best so far is returned.
pub(crate) fn make(terms: &[(&str, &str)], limit: Option<Size>, seed: u64, limits: Limits<'_>) -> Crisscross {
    let spellings = numbered(terms);
    let longest_side = limit.map_or(Size::MAX_SIDE, |limit| limit.cols().max(limit.rows()));
    let mut seen = HashSet::new();
    let obstacles: Vec<Option<Obstacle>> = (spellings.iter())
        .map(|letters| match letters.len() {
            0 | 1 => Some(Obstacle::TooShort),
            length if length > longest_side => Some(Obstacle::TooLong),
            _ => (!seen.insert(letters)).then_some(Obstacle::Repeated),
        })
        .collect();
    let usable: Vec<usize> = (0..terms.len()).filter(|&word| obstacles[word].is_none()).collect();

    let mut placements = Vec::new();
    for limit in limit.map_or_else(|| limits_to_try(&spellings, &usable), |limit| vec![limit]) {
        if placements.len() < usable.len() {
            let found = search::lay_out(&spellings, &usable, limit, seed, limits);
            placements = if found.len() > placements.len() { found } else { placements };
        }
    }

    let placed: HashSet<usize> = placements.iter().map(|placement| placement.word).collect();
    let on_grid: HashSet<&Letter> = placed.iter().flat_map(|&word| &spellings[word]).collect();
    let obstacle = |word: usize| {
        let could_cross = spellings[word].iter().any(|letter| on_grid.contains(letter));
        (
            word,
            obstacles[word].unwrap_or(if could_cross { Obstacle::NoRoom } else { Obstacle::NoCommonLetter }),
        )
    };
    let left_out = (0..terms.len()).filter(|word| !placed.contains(word)).map(obstacle).collect();
    Crisscross { puzzle: puzzle(terms, &placements), left_out }
}

/// The words that were left out, grouped by cause.
pub(crate) fn named(terms: &[(&str, &str)], left_out: &[(usize, Obstacle)]) -> String {
    let mut groups: BTreeMap<Obstacle, Vec<&str>> = BTreeMap::new();
    for &(word, obstacle) in left_out {
        groups.entry(obstacle).or_default().push(terms[word].0);
    }
    let groups = groups.iter().map(|(obstacle, words)| format!("{} ({obstacle})", words.join(", ")));
    groups.collect::<Vec<_>>().join("; ")
}

/// Each word with its letters as numbers from 1.
fn numbered(terms: &[(&str, &str)]) -> Vec<Vec<Letter>> {
    let mut numbers = HashMap::new();
    let mut number = |letter| {
        let next = numbers.len() as Letter + 1;
        *numbers.entry(letter).or_insert(next)
    };
    terms.iter().map(|(word, _)| spelling::letters(word).into_iter().map(&mut number).collect()).collect()
}

/// A worksheet's size if the words might fit it, then one so roomy that it hardly limits them.
fn limits_to_try(spellings: &[Vec<Letter>], usable: &[usize]) -> Vec<Size> {
    let lengths = usable.iter().map(|&word| spellings[word].len());
    let (letters, longest) = (lengths.clone().sum::<usize>(), lengths.max().unwrap_or(0));
    let might_fit = letters <= WORKSHEET_LETTERS && longest <= WORKSHEET_SIDE;
    let sides = might_fit.then_some(WORKSHEET_SIDE).into_iter().chain([4 * letters.isqrt() + longest]);
    sides.map(|side| side.min(Size::MAX_SIDE)).filter_map(|side| Size::new(side, side).ok()).collect()
}

fn puzzle(terms: &[(&str, &str)], placements: &[Placement]) -> Option<Puzzle> {
    let ends = placements.iter().map(|placement| placement.span.end());
    let size =
        Size::new(ends.clone().map(|end| end.col).max()? + 1, ends.map(|end| end.row).max()? + 1).ok()?;
    let mut grid = Grid::from_fn(size, |_| Square::VOID);
    let mut clues: Vec<(Span, Clue)> = Vec::new();
    for &Placement { word, span } in placements {
        let (word, clue) = terms[word];
        for (at, letter) in span.positions().zip(spelling::letters(word)) {
            grid[at] = Square::with_text(&letter);
        }
        let text = if clue.is_empty() { String::new() } else { markup::escape(clue) };
        clues.push((span, Clue { enumeration: enumeration(word), ..Clue::new(text) }));
    }
    let mut puzzle = Puzzle::new(grid, Numbering::Standard);
    puzzle.set_symmetry(Symmetry::None);
    puzzle.rules = Some("free".to_owned());
    puzzle.edit_clues(|all| clues.into_iter().for_each(|(span, clue)| all.set(span, clue)));
    Some(puzzle)
}

/// `3,5` for "ice cream" and `1-5` for "T-shirt", which tells the solver of the gap. A plain word has none.
fn enumeration(phrase: &str) -> String {
    let lengths = crate::puzzle::Spelling::AS_WRITTEN.enumeration(phrase);
    if lengths.contains([',', '-']) { lengths } else { String::new() }
}
