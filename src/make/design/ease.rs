//! Guessing how hard a pattern is to fill, without filling it.
//!
//! An entry that `n` words fit brings `ln n` of freedom, shared among its empty squares, and each crossing
//! uses some up. What a square has left is its slack. A patch with no slack is expected to have one fill.

use super::frame::{Frame, Pattern, Run};
use crate::puzzle::Position;
use crate::words::{Index, Lexicon, letters};

/// The freedom that a crossing uses: two letters agree about one time in 16.
const CROSSING: f32 = 2.8;

/// A patch with this much slack in each square is no trouble.
const COMFORTABLE: f32 = 0.85;

/// An entry with less freedom than this, about 20 words, is a risk however easy its surroundings are.
const FEW_WORDS: f32 = 3.0;

/// Letters in a row that make no listed word are taken for a theme answer from this length on.
pub(super) const THEME_LENGTH: usize = 6;

#[derive(Clone, Copy, Default)]
struct Slot {
    /// The freedom of each empty square.
    share: f32,
    risk: f32,
    is_dead: bool,
    is_complete: bool,
}

/// What the entries of a pattern add up to.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    pub difficulty: f32,
    /// The entries that no word fits.
    pub dead: usize,
}

pub(super) struct Ease<'a> {
    lexicon: &'a Lexicon,
    index: &'a Index,
    /// By direction, start and length, as they are met.
    slots: Vec<Vec<Option<Slot>>>,
    is_empty: Vec<bool>,
    /// By square, how far it falls short of being comfortable.
    strain: Vec<f32>,
}

impl<'a> Ease<'a> {
    pub fn new(frame: &Frame, lexicon: &'a Lexicon, index: &'a Index) -> Self {
        let is_empty: Vec<bool> =
            frame.puzzle.grid().squares().map(|(_, square)| square.text().is_empty()).collect();
        let (slots, strain) = (vec![Vec::new(); 2 * is_empty.len()], vec![0.0; is_empty.len()]);
        Self { lexicon, index, slots, is_empty, strain }
    }

    /// `runs` are those of `pattern`.
    pub fn outlook(&mut self, frame: &Frame, pattern: &Pattern, runs: &[Run]) -> Outlook {
        let mut outlook = Outlook::default();
        self.strain.fill(COMFORTABLE + CROSSING);
        for &run in runs {
            let slot = if run.length > 1 {
                self.slot(frame, run)
            } else {
                Slot { share: CROSSING, ..Slot::default() }
            };
            outlook.dead += usize::from(slot.is_dead);
            outlook.difficulty += slot.risk;
            run.squares().for_each(|square| self.strain[square] -= slot.share);
        }
        for ((strain, &is_wall), &is_empty) in self.strain.iter_mut().zip(pattern).zip(&self.is_empty) {
            *strain = if is_wall || !is_empty { 0.0 } else { strain.max(-COMFORTABLE / 2.0) };
        }
        outlook.difficulty += self.strain_of_patches(frame.cols);
        outlook
    }

    pub fn is_complete(&mut self, frame: &Frame, run: Run) -> bool {
        self.slot(frame, run).is_complete
    }

    /// Squaring the strain of each 3x3 patch makes one bad corner worse than a little strain everywhere.
    fn strain_of_patches(&mut self, cols: usize) -> f32 {
        let below = self.strain.len().saturating_sub(2 * cols);
        for square in 0..below {
            self.strain[square] += self.strain[square + cols] + self.strain[square + 2 * cols];
        }
        let patches = self.strain[..below].chunks(cols).flat_map(|row| row.windows(3));
        patches.map(|patch| ((patch[0] + patch[1] + patch[2]).max(0.0) / 9.0).powi(2)).sum()
    }

    fn slot(&mut self, frame: &Frame, run: Run) -> Slot {
        let key = 2 * run.start + run.direction as usize;
        if let Some(&Some(slot)) = self.slots[key].get(run.length) {
            return slot;
        }
        let slot = self.judge(frame, run);
        self.slots[key].resize(frame.cols.max(frame.rows) + 1, None);
        self.slots[key][run.length] = Some(slot);
        slot
    }

    fn judge(&self, frame: &Frame, run: Run) -> Slot {
        let (grid, span) = (frame.puzzle.grid(), frame.span(run));
        let empty = run.squares().filter(|&square| self.is_empty[square]).count();
        if empty == 0 {
            let was_entry = !grid.joins_previous(span.start, span.direction)
                && !grid.joins_next(span.end(), span.direction);
            let is_meant = was_entry || run.length >= THEME_LENGTH;
            let is_dead = !is_meant && self.matches(frame, span.positions()) == 0;
            return Slot { is_dead, is_complete: true, ..Slot::default() };
        }
        let count = self.matches(frame, span.positions());
        let freedom = (count.max(1) as f32).ln();
        let risk = 0.1 * (FEW_WORDS - freedom).max(0.0).powi(2);
        Slot { share: freedom / empty as f32, risk, is_dead: count == 0, is_complete: false }
    }

    /// How many words fit the letters in `squares`.
    fn matches(&self, frame: &Frame, squares: impl Iterator<Item = Position>) -> usize {
        let (alphabet, mut length, mut known) = (self.lexicon.alphabet(), 0, Vec::new());
        for text in squares.map(|at| frame.puzzle.grid()[at].text()) {
            length += usize::from(text.is_empty());
            for letter in letters(&self.lexicon.spelling().normalise(text)) {
                let Some(symbols) = alphabet.symbols(letter) else { return 0 };
                known.extend((length * alphabet.depth()..).zip(symbols));
                length += 1;
            }
        }
        let table = self.lexicon.table(self.index, length);
        let sets: Vec<&[u64]> =
            known.iter().map(|&(column, symbol)| table.having(column, symbol.into())).collect();
        let Some((first, others)) = sets.split_first() else { return table.count() };
        let mut common = first.to_vec();
        for set in others {
            common.iter_mut().zip(*set).for_each(|(common, bits)| *common &= bits);
        }
        common.iter().map(|bits| bits.count_ones() as usize).sum()
    }
}
