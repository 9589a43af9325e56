//! Guessing how hard a pattern is to fill, without filling it.
//!
//! An entry that `n` words fit brings `ln n` of freedom, shared among its empty squares. Where two entries cross,
//! their words must agree on a letter, which uses some up: about 2.8 on average, and far more where one entry
//! needs a vowel and the other a consonant. What a square has left is its slack. A patch with no slack is expected
//! to have one fill.

use std::sync::Arc;

use super::frame::{Frame, Pattern, Run};
use crate::puzzle::{Direction, Grid};
use crate::words::{Index, Lexicon, SYMBOLS, Score, Table, letters};

/// A patch with this much slack in each square is no trouble.
const COMFORTABLE: f32 = 0.85;

/// An entry with less freedom than this, about 20 words, is a risk however easy its surroundings are.
const FEW_WORDS: f32 = 3.0;

/// The difficulty of that risk, for the square of the freedom that is lacking.
const RISK: f32 = 0.1;

/// What the shares in a [`Spread`] add up to. Whole numbers multiply several times as fast as fractions.
const WHOLE: usize = 4096;

/// When this many entries are remembered, which takes some 15 MB, all are forgotten.
const MOST_REMEMBERED: usize = 60_000;

/// The number that an [`Ease`] has given to the text of a square: a letter, or a rebus.
pub(super) type Text = u16;
pub(super) const EMPTY: Text = 0;

/// For one column of the words that fit an entry, the share that has each symbol.
type Spread = [i16; SYMBOLS];

type FastMap<K, V> = std::collections::HashMap<K, V, foldhash::fast::RandomState>;

/// What is known of the words that fit an entry.
#[derive(Clone, Copy, Default)]
struct Fit {
    is_dead: bool,
    /// The freedom of each empty square.
    share: f32,
    risk: f32,
    /// Where the spreads of its empty squares start in [`Ease::spreads`].
    first_spread: usize,
}

/// What the entries of a pattern add up to.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    pub difficulty: f32,
    /// The entries that no word fits, and the crossings that no letter does.
    pub dead: usize,
}

pub(super) struct Ease<'a> {
    /// How much slack a square should have. It starts as [`COMFORTABLE`].
    pub wanted_slack: f32,
    lexicon: &'a Lexicon,
    index: Arc<Index>,
    numbers: FastMap<String, Text>,
    /// By text, its symbols, unless it has a letter that no word has.
    symbols: Vec<Option<Vec<u8>>>,
    /// By the texts of an entry's squares.
    fits: FastMap<Box<[Text]>, Fit>,
    spreads: Vec<Spread>,
    /// By square, how far it falls short of the slack that is wanted.
    strain: Vec<f32>,
    /// By square, the first spread that its Across entry has there.
    across: Vec<Option<usize>>,
}

impl<'a> Ease<'a> {
    /// It counts the words that score `floor` or more.
    pub fn new(lexicon: &'a Lexicon, floor: Score) -> Self {
        Self {
            wanted_slack: COMFORTABLE,
            lexicon,
            index: lexicon.index(floor),
            numbers: FastMap::from_iter([(String::new(), EMPTY)]),
            symbols: vec![None],
            fits: FastMap::default(),
            spreads: Vec::new(),
            strain: Vec::new(),
            across: Vec::new(),
        }
    }

    pub fn number(&mut self, text: &str) -> Text {
        if let Some(&number) = self.numbers.get(text) {
            return number;
        }
        let spelt = self.lexicon.spelling().normalise(text);
        let symbols: Option<Vec<_>> =
            letters(&spelt).map(|letter| self.lexicon.alphabet().symbols(letter)).collect();
        let number = self.symbols.len() as Text;
        self.symbols.push(symbols.map(|symbols| symbols.into_iter().flatten().collect()));
        self.numbers.insert(text.to_owned(), number);
        number
    }

    /// The text of each square, in reading order.
    pub fn texts_of(&mut self, grid: &Grid) -> Vec<Text> {
        grid.squares().map(|(_, square)| self.number(square.text())).collect()
    }

    /// `runs` are those of `pattern`, the Across ones first.
    pub fn outlook(&mut self, frame: &Frame, pattern: &Pattern, texts: &[Text], runs: &[Run]) -> Outlook {
        if self.fits.len() > MOST_REMEMBERED {
            self.fits.clear();
            self.spreads.clear();
        }
        self.across.clear();
        self.across.resize(pattern.len(), None);
        self.strain.clear();
        self.strain.resize(pattern.len(), self.wanted_slack);
        let mut outlook = Outlook::default();
        let mut entry = Vec::with_capacity(frame.cols.max(frame.rows));
        for &run in runs.iter().filter(|run| run.length > 1) {
            entry.clear();
            entry.extend(run.squares().map(|square| texts[square]));
            let fit = self.fit(&entry);
            if !fit.is_dead {
                outlook.difficulty += fit.risk;
                outlook.dead += self.add_entry(run, fit, texts);
            } else if !frame.is_answer(run) {
                outlook.dead += 1;
            }
        }
        for (square, strain) in self.strain.iter_mut().enumerate() {
            // Plenty of slack in one square makes up for only a little in the next.
            *strain =
                if pattern[square] || texts[square] != EMPTY { 0.0 } else { strain.max(-COMFORTABLE / 2.0) };
        }
        outlook.difficulty += self.strain_of_patches(frame.cols);
        outlook
    }

    /// Gives the empty squares of `run` their freedom, less what crossings use. Returns how many cannot be crossed.
    fn add_entry(&mut self, run: Run, fit: Fit, texts: &[Text]) -> usize {
        let depth = self.lexicon.alphabet().depth();
        let mut dead = 0;
        for (nth, square) in run.squares().filter(|&square| texts[square] == EMPTY).enumerate() {
            let own = fit.first_spread + nth * depth;
            self.strain[square] -= fit.share;
            if run.direction == Direction::Across {
                self.across[square] = Some(own);
            } else if let Some(other) = self.across[square] {
                let chance: f32 = (0..depth)
                    .map(|part| agreement(&self.spreads[own + part], &self.spreads[other + part]))
                    .product();
                if chance > 0.0 {
                    self.strain[square] -= chance.ln();
                } else {
                    dead += 1;
                }
            }
        }
        dead
    }

    /// Squaring the strain of each 3x3 patch makes one bad corner worse than a little strain everywhere.
    fn strain_of_patches(&mut self, cols: usize) -> f32 {
        let top_squares = self.strain.len().saturating_sub(2 * cols);
        for square in 0..top_squares {
            self.strain[square] += self.strain[square + cols] + self.strain[square + 2 * cols];
        }
        let patches = self.strain[..top_squares].chunks(cols).flat_map(|row| row.windows(3));
        patches.map(|patch| ((patch[0] + patch[1] + patch[2]).max(0.0) / 9.0).powi(2)).sum()
    }

    fn fit(&mut self, entry: &[Text]) -> Fit {
        if let Some(&fit) = self.fits.get(entry) {
            return fit;
        }
        let fit = self.new_fit(entry).unwrap_or(Fit { is_dead: true, ..Fit::default() });
        self.fits.insert(entry.into(), fit);
        fit
    }

    /// Returns nothing if no word fits.
    fn new_fit(&mut self, entry: &[Text]) -> Option<Fit> {
        let depth = self.lexicon.alphabet().depth();
        let mut columns: Vec<Option<u8>> = Vec::new();
        for &text in entry {
            if text == EMPTY {
                columns.extend(std::iter::repeat_n(None, depth));
            } else {
                columns.extend(self.symbols[usize::from(text)].as_ref()?.iter().copied().map(Some));
            }
        }
        let table = self.lexicon.table(&self.index, columns.len() / depth);
        let words = matching(&table, &columns);
        if words.is_empty() {
            return None;
        }
        let first_spread = self.spreads.len();
        let open = (0..columns.len()).filter(|&column| columns[column].is_none());
        self.spreads.extend(open.map(|column| spread(&table, &words, column)));
        let empty = entry.iter().filter(|&&text| text == EMPTY).count();
        if empty == 0 {
            return Some(Fit::default());
        }
        let freedom = (words.len() as f32).ln();
        let risk = RISK * (FEW_WORDS - freedom).max(0.0).powi(2);
        Some(Fit { is_dead: false, share: freedom / empty as f32, risk, first_spread })
    }
}

/// The ids of the words that have the symbols which `columns` knows.
fn matching(table: &Table, columns: &[Option<u8>]) -> Vec<u32> {
    let mut sets =
        columns.iter().enumerate().filter_map(|(column, &symbol)| Some(table.having(column, symbol?.into())));
    let Some(first) = sets.next() else { return (0..table.count() as u32).collect() };
    let mut common = first.to_vec();
    for set in sets {
        for (common, bits) in common.iter_mut().zip(set) {
            *common &= bits;
        }
    }
    let mut ids = Vec::new();
    for (block, mut bits) in common.into_iter().enumerate() {
        while bits != 0 {
            ids.push(block as u32 * u64::BITS + bits.trailing_zeros());
            bits &= bits - 1;
        }
    }
    ids
}

fn spread(table: &Table, words: &[u32], column: usize) -> Spread {
    let mut counts = [0u32; SYMBOLS];
    for &id in words {
        counts[usize::from(table.row(id)[column])] += 1;
    }
    let per_word = WHOLE as f32 / words.len() as f32;
    // A symbol that any word has must keep a share, or its crossing would seem dead.
    counts.map(|count| ((count as f32 * per_word) as i16).max(i16::from(count > 0)))
}

/// The chance that a word from each spread has the same symbol.
fn agreement(one: &Spread, other: &Spread) -> f32 {
    let sum: i32 = one.iter().zip(other).map(|(&one, &other)| i32::from(one) * i32::from(other)).sum();
    sum as f32 / (WHOLE * WHOLE) as f32
}
