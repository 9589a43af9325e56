//! A free-form crossword from a list of words: connected, compact, and with no word but those.

mod canvas;
mod likeness;
mod search;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap, HashSet};

use canvas::{Letter, Placement};
use likeness::Traits;
use search::Task;

use crate::limits::Limits;
use crate::puzzle::{
    Clue, Entry, Grid, Numbering, Puzzle, Size, SourceList, Spelling, Square, Symmetry, Term, markup,
};

/// The longest list that makes sense as one crossword, and is laid out in a second or so.
pub(crate) const MOST_WORDS: usize = 1000;
/// The side that suits a worksheet. Unless a size is given, a list that might fit is first tried within it.
const WORKSHEET_SIDE: usize = 21;
/// More letters than this never fit that.
const WORKSHEET_LETTERS: usize = 280;
/// A side that hardly limits a layout is this many times that of a square packed full of its letters.
const ROOMY_FACTOR: usize = 4;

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

/// Lays out `list`. The puzzle keeps the list and `spelling`, so that it can be laid out again.
/// The same seed gives the same puzzle, unless `limits` end the search: then the best so far is returned.
pub(crate) fn make(list: &SourceList, spelling: &Spelling, limits: Limits<'_>) -> Crisscross {
    make_unlike(list, spelling, &[], limits)
}

/// As [`make`], but the words cross at other letters than they do in any of `others`, where they can.
/// Another seed alone is not enough: for a short list, most seeds find the same best layout.
pub(crate) fn make_unlike(
    list: &SourceList,
    spelling: &Spelling,
    others: &[Puzzle],
    limits: Limits<'_>,
) -> Crisscross {
    let spelling = &spelling.for_vocabulary();
    let spellings = numbered(&list.terms, spelling);
    let obstacles = obstacles(&spellings, list.limit);
    let usable: Vec<usize> = (0..list.terms.len()).filter(|&word| obstacles[word].is_none()).collect();
    let words: HashMap<String, usize> =
        usable.iter().map(|&word| (spelling.normalise(&list.terms[word].word), word)).collect();
    let unlike: Vec<Traits> = others.iter().map(|other| Traits::of(&placements_in(other, &words))).collect();
    let task = Task { spellings: &spellings, usable: &usable, unlike: &unlike, seed: list.seed };

    let mut placements = Vec::new();
    for limit in list.limit.map_or_else(|| limits_to_try(&spellings, &usable), |limit| vec![limit]) {
        if placements.len() == usable.len() {
            break;
        }
        let found = search::lay_out(task, limit, limits);
        if found.len() > placements.len() {
            placements = found;
        }
    }
    Crisscross {
        puzzle: puzzle(list, spelling, &placements),
        left_out: left_out(&spellings, &obstacles, &placements),
    }
}

/// The words that were left out, grouped by cause.
pub(crate) fn named(terms: &[Term], left_out: &[(usize, Obstacle)]) -> String {
    let mut groups: BTreeMap<Obstacle, Vec<&str>> = BTreeMap::new();
    for &(word, obstacle) in left_out {
        groups.entry(obstacle).or_default().push(&terms[word].word);
    }
    let groups = groups.iter().map(|(obstacle, words)| format!("{} ({obstacle})", words.join(", ")));
    groups.collect::<Vec<_>>().join("; ")
}

/// Each word with its letters as numbers from 1.
fn numbered(terms: &[Term], spelling: &Spelling) -> Vec<Vec<Letter>> {
    let mut numbers = HashMap::new();
    let mut number = |letter| {
        let next = numbers.len() as Letter + 1;
        *numbers.entry(letter).or_insert(next)
    };
    terms.iter().map(|term| spelling.squares(&term.word).into_iter().map(&mut number).collect()).collect()
}

/// For each word, what keeps it out of every layout.
fn obstacles(spellings: &[Vec<Letter>], limit: Option<Size>) -> Vec<Option<Obstacle>> {
    let longest_side = limit.map_or(Size::MAX_SIDE, |limit| limit.cols().max(limit.rows()));
    let mut seen = HashSet::new();
    let obstacle = |letters| match Vec::len(letters) {
        0 | 1 => Some(Obstacle::TooShort),
        length if length > longest_side => Some(Obstacle::TooLong),
        _ if seen.insert(letters) => None,
        _ => Some(Obstacle::Repeated),
    };
    spellings.iter().map(obstacle).collect()
}

fn left_out(
    spellings: &[Vec<Letter>],
    obstacles: &[Option<Obstacle>],
    placements: &[Placement],
) -> Vec<(usize, Obstacle)> {
    let placed: HashSet<usize> = placements.iter().map(|placement| placement.word).collect();
    let on_grid: HashSet<&Letter> = placed.iter().flat_map(|&word| &spellings[word]).collect();
    let cause = |word: usize| match obstacles[word] {
        Some(obstacle) => obstacle,
        None if spellings[word].iter().any(|letter| on_grid.contains(letter)) => Obstacle::NoRoom,
        None => Obstacle::NoCommonLetter,
    };
    (0..spellings.len()).filter(|word| !placed.contains(word)).map(|word| (word, cause(word))).collect()
}

/// Where `puzzle` has any of `words`, which are indexes into the list by their answers.
fn placements_in(puzzle: &Puzzle, words: &HashMap<String, usize>) -> Vec<Placement> {
    let placement = |entry: &Entry| {
        let word = *words.get(&entry.answer(puzzle.grid())?)?;
        Some(Placement { word, span: entry.span() })
    };
    puzzle.label().all_entries().filter_map(placement).collect()
}

/// A worksheet's size if the words might fit it, then one so roomy that it hardly limits them.
fn limits_to_try(spellings: &[Vec<Letter>], usable: &[usize]) -> Vec<Size> {
    let lengths = usable.iter().map(|&word| spellings[word].len());
    let letters = lengths.clone().sum::<usize>();
    let longest = lengths.max().unwrap_or(0);
    let might_fit = letters <= WORKSHEET_LETTERS && longest <= WORKSHEET_SIDE;
    let sides =
        might_fit.then_some(WORKSHEET_SIDE).into_iter().chain([ROOMY_FACTOR * letters.isqrt() + longest]);
    sides.map(|side| side.min(Size::MAX_SIDE)).filter_map(|side| Size::new(side, side).ok()).collect()
}

fn puzzle(list: &SourceList, spelling: &Spelling, placements: &[Placement]) -> Option<Puzzle> {
    let last_col = placements.iter().map(|placement| placement.span.end().col).max()?;
    let last_row = placements.iter().map(|placement| placement.span.end().row).max()?;
    let mut grid = Grid::from_fn(Size::new(last_col + 1, last_row + 1).ok()?, |_| Square::VOID);
    for &Placement { word, span } in placements {
        for (at, letter) in span.positions().zip(spelling.squares(&list.terms[word].word)) {
            grid[at] = Square::with_text(&letter);
        }
    }
    let mut puzzle = Puzzle::new(grid, Numbering::Standard);
    puzzle.set_symmetry(Symmetry::None);
    puzzle.rules = Some("free".to_owned());
    puzzle.set_spelling(spelling);
    puzzle.set_source_list(Some(list.clone()));
    puzzle.edit_clues(|clues| {
        for &Placement { word, span } in placements {
            let Term { word, clue } = &list.terms[word];
            let text = if clue.is_empty() { String::new() } else { markup::escape(clue) };
            clues.set(span, Clue { enumeration: enumeration(word, spelling), ..Clue::new(text) });
        }
    });
    Some(puzzle)
}

/// `3,5` for "ice cream" and `1-5` for "T-shirt", which tells the solver of the gap. A plain word has none.
fn enumeration(phrase: &str, spelling: &Spelling) -> String {
    let lengths = spelling.enumeration(phrase);
    if lengths.contains([',', '-']) { lengths } else { String::new() }
}
