//! The words from some score up, laid out for the filler. Each length is indexed when first needed.

use std::sync::{Arc, OnceLock};

use super::shelf::Shelf;
use super::{Alphabet, SYMBOLS, Score};

/// Spare symbols after the last row, so that a row can be read in whole vectors.
const SLACK: usize = 16;

/// The tables of one lexicon at one lowest score. [`Lexicon::table`](super::Lexicon::table) fills it.
#[derive(Debug)]
pub(crate) struct Index {
    pub(super) floor: Score,
    pub(super) tables: Vec<OnceLock<Arc<Table>>>,
}

/// The words of one length, best first. A word's id is its place, and a block is 64 ids in a row.
#[derive(Debug)]
pub(crate) struct Table {
    shelf: Arc<Shelf>,
    scores: Vec<Score>,
    letters: usize,
    /// The symbols in each word.
    width: usize,
    rows: Vec<u8>,
    blocks: usize,
    /// For each symbol, column and block, the words that have that symbol there.
    bits: Vec<u64>,
    /// For each column, the set of symbols that occur in it.
    present: Vec<u32>,
}

impl Table {
    pub(super) fn new(shelf: Arc<Shelf>, length: usize, floor: Score, alphabet: &Alphabet) -> Self {
        let count = shelf.count_from(floor);
        let width = length * alphabet.depth();
        let mut scores = Vec::with_capacity(count);
        for (score, ids) in shelf.runs() {
            scores.resize(ids.end.min(count), *score);
        }
        let mut rows = Vec::with_capacity(count * width + SLACK);
        alphabet.encode(&shelf, count, &mut rows);
        let blocks = count.div_ceil(64);
        let symbols = alphabet.symbols_in_use();
        let mut bits = vec![0; symbols * width * blocks];
        let mut present = vec![0; width];
        // One block's sets are gathered here, where they stay in the cache, and then spread over `bits`.
        let mut sets = vec![[0u64; SYMBOLS]; width];
        for (block, words) in rows.chunks(64 * width.max(1)).enumerate() {
            for (bit, row) in words.chunks_exact(width).enumerate() {
                for (sets, &symbol) in sets.iter_mut().zip(row) {
                    // The remainder changes nothing, but saves a bounds check.
                    sets[usize::from(symbol) % SYMBOLS] |= 1 << bit;
                }
            }
            for (column, sets) in sets.iter_mut().enumerate() {
                for (symbol, set) in sets.iter_mut().enumerate().take(symbols) {
                    present[column] |= u32::from(*set != 0) << symbol;
                    bits[(symbol * width + column) * blocks + block] = std::mem::take(set);
                }
            }
        }
        rows.extend([0; SLACK]);
        Self { shelf, scores, letters: length, width, rows, blocks, bits, present }
    }

    pub fn count(&self) -> usize {
        self.scores.len()
    }

    /// The letters in each word.
    pub fn letters(&self) -> usize {
        self.letters
    }

    /// How many words are preferred. They have the first ids, whatever their scores.
    pub fn preferred(&self) -> usize {
        self.shelf.preferred
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn word(&self, id: u32) -> &str {
        self.shelf.word(id as usize)
    }

    /// Every word's score, by id.
    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    pub fn score(&self, id: u32) -> Score {
        self.scores[id as usize]
    }

    pub fn find(&self, word: &str) -> Option<u32> {
        self.shelf.find(word).filter(|&(id, _)| id < self.count()).map(|(id, _)| id as u32)
    }

    /// Every word's symbols, end to end, and then some spare ones.
    pub fn rows(&self) -> &[u8] {
        &self.rows
    }

    pub fn row(&self, id: u32) -> &[u8] {
        &self.rows[id as usize * self.width..][..self.width]
    }

    /// By block, the words that have `symbol` in `column`.
    #[inline]
    pub fn having(&self, column: usize, symbol: usize) -> &[u64] {
        &self.bits[(symbol * self.width + column) * self.blocks..][..self.blocks]
    }

    pub fn present(&self, column: usize) -> u32 {
        self.present[column]
    }
}
