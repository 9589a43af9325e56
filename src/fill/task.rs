//! A request in the puzzle's own terms: which entries are open, and what is already in them.

use super::options::Rules;
use crate::puzzle::{Entry, Grid, Labeling, Position, Puzzle, Span, Square};
use crate::words::{Lexicon, letters};

pub(super) struct Task<'a> {
    pub grid: &'a Grid,
    pub labeling: Labeling,
    pub lexicon: &'a Lexicon,
    pub rules: Rules,
    /// The complete entries, with their normalised words.
    pub placed: Vec<(Entry, String)>,
    /// The entries that have an empty square, in reading order.
    pub open: Vec<Entry>,
    pub banned: Vec<String>,
    /// Fills that must not be found again.
    pub seen: &'a [Grid],
    /// By square, whether it is to get a letter.
    targets: Vec<bool>,
}

impl<'a> Task<'a> {
    pub fn new(puzzle: &'a Puzzle, lexicon: &'a Lexicon, rules: Rules, region: Option<&[Position]>) -> Self {
        let grid = puzzle.grid();
        let labeling = puzzle.label();
        let spelling = lexicon.spelling();
        let mut targets = vec![region.is_none(); grid.size().area()];
        for &at in region.unwrap_or_default().iter().filter(|&&at| grid.size().contains(at)) {
            targets[grid.size().index_of(at)] = true;
        }
        for (target, (_, square)) in targets.iter_mut().zip(grid.squares()) {
            *target &= square.is_unfilled() && !square.is_locked();
        }
        let mut placed = Vec::new();
        let mut open = Vec::new();
        for &entry in labeling.all_entries() {
            match entry.answer(grid) {
                Some(answer) => placed.push((entry, spelling.normalise(&answer))),
                None => open.push(entry),
            }
        }
        open.sort_by_key(Entry::start);
        let banned = puzzle.banned.iter().map(|word| spelling.normalise(word)).collect();
        Self { grid, labeling, lexicon, rules, placed, open, banned, seen: &[], targets }
    }

    pub fn is_target(&self, at: Position) -> bool {
        self.targets[self.grid.size().index_of(at)]
    }

    pub fn has_target(&self, entry: &Entry) -> bool {
        entry.span().positions().any(|at| self.is_target(at))
    }

    pub fn crossings(&self, entry: &Entry) -> impl Iterator<Item = &Entry> {
        let across = entry.direction().other();
        entry.span().positions().filter_map(move |at| self.labeling.entry_at(at, across))
    }

    /// The letters of `span`: each with its square, and `None` where that is empty.
    pub fn letters(&self, span: Span) -> Vec<(Position, Option<String>)> {
        let mut found = Vec::with_capacity(span.length);
        for at in span.positions() {
            match &self.grid[at] {
                square if square.is_unfilled() => found.push((at, None)),
                square => found
                    .extend(letters_of(square, self.lexicon).into_iter().map(|letter| (at, Some(letter)))),
            }
        }
        found
    }
}

/// The letters of a filled square. A symbol such as `♥` is one letter, which no word has.
pub(super) fn letters_of(square: &Square, lexicon: &Lexicon) -> Vec<String> {
    match lexicon.spelling().normalise(square.text()).as_str() {
        "" => vec![square.text().to_owned()],
        text => letters(text).map(str::to_owned).collect(),
    }
}
