//! The letters that are given in a puzzle with words but no clues.
//!
//! The puzzle is solved as a pupil would: an entry that only one unused word fits is written in, which
//! gives letters to the entries that cross it. Whenever no such entry is left, one more letter is given.
//! So the puzzle has one solution, and it takes no guessing.

use std::collections::BTreeSet;

use super::job::Job;
use crate::make::crisscross::MOST_WORDS;
use crate::puzzle::{Entry, Grid, Position};

struct Pupil<'a> {
    grid: &'a Grid,
    /// The squares of each entry.
    entries: Vec<Vec<Position>>,
    /// For each entry, the entries whose answers might still go there; none once it is written in.
    fitting: Vec<Vec<usize>>,
    known: BTreeSet<Position>,
}

/// The squares whose letters the solver is given. Only a fill-in puzzle has any.
pub(in crate::print) fn starters(job: &Job<'_>) -> BTreeSet<Position> {
    if !job.is_fill_in() || job.labeling.word_count() > MOST_WORDS {
        return BTreeSet::new();
    }
    let mut pupil = Pupil::new(job.puzzle.grid(), job.labeling.all_entries());
    let mut given = BTreeSet::new();
    // Even where lengths alone would do, the ends of the longest word show where to begin.
    if let Some(longest) = pupil.entries.iter().max_by_key(|squares| squares.len()) {
        given.extend([longest[0], longest[longest.len() - 1]]);
    }
    for &at in &given {
        pupil.learn(at);
    }
    loop {
        while let Some(entry) = (0..pupil.entries.len()).find(|&entry| pupil.is_sure_of(entry)) {
            pupil.write_in(entry);
        }
        let Some(at) = pupil.most_helpful_square() else { return given };
        pupil.learn(at);
        given.insert(at);
    }
}

impl<'a> Pupil<'a> {
    fn new<'e>(grid: &'a Grid, entries: impl Iterator<Item = &'e Entry>) -> Self {
        let entries: Vec<Vec<Position>> = entries.map(|entry| entry.span().positions().collect()).collect();
        let as_long = |own: &Vec<Position>| {
            (0..entries.len()).filter(|&other| entries[other].len() == own.len()).collect()
        };
        let fitting = entries.iter().map(as_long).collect();
        Self { grid, entries, fitting, known: BTreeSet::new() }
    }

    /// Whether the answer of `entry` has the letter of the square `at` as its letter number `offset`.
    fn agrees(&self, entry: usize, offset: usize, at: Position) -> bool {
        self.grid[self.entries[entry][offset]].text() == self.grid[at].text()
    }

    fn learn(&mut self, at: Position) {
        if !self.known.insert(at) {
            return;
        }
        for entry in 0..self.entries.len() {
            if let Some(offset) = self.entries[entry].iter().position(|&own| own == at) {
                let fitting = self.fitting[entry].iter().copied();
                self.fitting[entry] = fitting.filter(|&other| self.agrees(other, offset, at)).collect();
            }
        }
    }

    /// Whether `entry` is not yet written in, and only its own answer fits. That may be listed twice.
    fn is_sure_of(&self, entry: usize) -> bool {
        let is_same_word = |&other: &usize| {
            self.entries[entry].iter().enumerate().all(|(offset, &at)| self.agrees(other, offset, at))
        };
        !self.fitting[entry].is_empty() && self.fitting[entry].iter().all(is_same_word)
    }

    fn write_in(&mut self, entry: usize) {
        self.fitting[entry].clear();
        for fitting in &mut self.fitting {
            fitting.retain(|&other| other != entry);
        }
        for at in self.entries[entry].clone() {
            self.learn(at);
        }
    }

    /// In the longest entry that is not written in, the letter that leaves the fewest words fitting.
    fn most_helpful_square(&self) -> Option<Position> {
        let open = (0..self.entries.len()).filter(|&entry| !self.fitting[entry].is_empty());
        let entry = open.max_by_key(|&entry| self.entries[entry].len())?;
        let still_fitting = |&(offset, at): &(usize, Position)| {
            self.fitting[entry].iter().filter(|&&other| self.agrees(other, offset, at)).count()
        };
        self.entries[entry].iter().copied().enumerate().min_by_key(still_fitting).map(|(_, at)| at)
    }
}
