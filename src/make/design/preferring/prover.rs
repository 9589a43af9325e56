//! Having the filler show that a grid fills, many times a second.

use std::collections::HashMap;
use std::sync::Arc;

use crate::fill::{self, Fill, Related, Rules, Verdict};
use crate::limits::Limits;
use crate::puzzle::{Entry, Grid, Puzzle};
use crate::words::{Lexicon, related};

pub(super) struct Prover<'a> {
    lexicon: &'a Lexicon,
    rules: Rules,
    /// Whether two preferred words may be related to each other, even if no other entries may.
    spares_preferred: bool,
    pub limits: Limits<'a>,
    /// The stems of the answers met so far. Most of each fill is the same as the last.
    stems: HashMap<String, Vec<String>>,
}

impl<'a> Prover<'a> {
    pub fn new(lexicon: &'a Lexicon, rules: Rules, spares_preferred: bool, limits: Limits<'a>) -> Self {
        Self { lexicon, rules, spares_preferred, limits, stems: HashMap::new() }
    }

    /// A fill of `puzzle`, if one is found within `effort`. `theme` has the answers that the user gave.
    pub fn fill(&mut self, puzzle: &Puzzle, theme: &Grid, effort: u32, seed: u64) -> Option<Arc<Fill>> {
        // Banning related entries would take a third of the time, and most grids have no fill or no such entries.
        let found = self.probe(puzzle, Related::Allow, effort, seed)?;
        if self.rules.related != Related::Ban || !self.has_relatives(puzzle, &found.grid, theme) {
            return Some(found);
        }
        self.probe(puzzle, Related::Ban, effort, seed)
            .filter(|found| !self.has_relatives(puzzle, &found.grid, theme))
    }

    fn probe(&self, puzzle: &Puzzle, related: Related, effort: u32, seed: u64) -> Option<Arc<Fill>> {
        match fill::probe(puzzle, self.lexicon, Rules { related, ..self.rules }, effort, seed, self.limits) {
            Verdict::Fills(fill) => Some(fill),
            Verdict::Impossible | Verdict::Unknown => None,
        }
    }

    /// Whether two entries of `filled` share a stem, other than two that are spared.
    fn has_relatives(&mut self, puzzle: &Puzzle, filled: &Grid, theme: &Grid) -> bool {
        let labeling = puzzle.label();
        let answer = |entry: &Entry| Some((*entry, entry.answer(filled)?));
        let answers: Vec<(Entry, String)> = labeling.all_entries().filter_map(answer).collect();
        for (_, answer) in &answers {
            if !self.stems.contains_key(answer) {
                self.stems.insert(answer.clone(), related::stems(self.lexicon, answer));
            }
        }
        let is_spared = |(entry, answer): &(Entry, String)| {
            entry.answer(theme).is_some() || self.spares_preferred && self.lexicon.prefers(answer)
        };
        let mut first_with_stem = HashMap::new();
        answers.iter().any(|own| {
            self.stems[&own.1].iter().any(|stem| {
                let first = *first_with_stem.entry(stem).or_insert(own);
                first != own && !(is_spared(first) && is_spared(own))
            })
        })
    }
}
