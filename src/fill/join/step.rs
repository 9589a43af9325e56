//! Giving a batch of partial fills every word of one row that suits them.
//!
//! The batch is turned on its side: for each square and symbol, one bit for each partial fill says whether its
//! column allows that symbol. A word is then tried on the whole batch by one `and` for each of its squares.

use super::plan::{LANES, Row};
use super::tries::{Node, Place, Trie};
use crate::fill::domain::members;
use crate::fill::state::State;
use crate::words::SYMBOLS;

/// In each open slot's lane, the word of a row or the node that a column has reached.
/// It is indexed by `lane % LANES`, which changes nothing but saves a bounds check.
pub(super) type Partial = [Place; LANES];

/// A set of the partial fills of a batch. Number `i` is bit `i / PARTS` of part `i % PARTS`.
type Set = [u32; PARTS];
const PARTS: usize = 8;
pub(super) const BATCH: usize = PARTS * u32::BITS as usize;

/// A word, and a partial fill of the batch that it suits.
#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    word: Place,
    from: Place,
}

/// A word, and the partial fills that it suits.
#[derive(Clone, Copy, Default)]
pub(super) struct Hit {
    word: Place,
    suited: Set,
}

impl Hit {
    #[inline(always)]
    pub fn add_moves(&self, moves: &mut Vec<Move>) {
        // Most parts are empty, and a branch on each would often be mispredicted.
        let mut parts = 0_u32;
        for (part, &bits) in self.suited.iter().enumerate() {
            parts |= u32::from(bits != 0) << part;
        }
        for part in members(parts) {
            for bit in members(self.suited[part]) {
                moves.push(Move { word: self.word, from: (bit * PARTS + part) as Place });
            }
        }
    }
}

pub(super) struct Step {
    lane: Option<usize>,
    words: usize,
    squares: Vec<Square>,
    /// Word by word, its symbol in each of the squares.
    symbols: Vec<u8>,
}

struct Square {
    /// The lane of its column, and the level of that trie which tells the symbols here.
    lane: usize,
    level: Vec<Node>,
    mask: u32,
}

impl Step {
    /// The step for `row`, which takes the tries of its columns down a level.
    #[inline(always)]
    pub fn new(state: &State<'_>, row: &Row, tries: &mut [Trie]) -> Self {
        let mut squares = Vec::new();
        let mut by_square: Vec<Vec<u8>> = Vec::new();
        for crossing in &row.crossings {
            let mask = state.masks[crossing.cell];
            let level = tries[crossing.lane].split(state, crossing.cell);
            squares.push(Square { lane: crossing.lane, level, mask });
            by_square.push(match row.lane {
                Some(lane) => tries[lane].symbols(state, state.problem.cells[crossing.cell].twin as usize),
                None => members(mask).map(|symbol| symbol as u8).collect(),
            });
        }
        let words = match row.lane {
            Some(lane) => tries[lane].ids.len(),
            None => by_square[0].len(),
        };
        let mut symbols = Vec::with_capacity(words * squares.len());
        for word in 0..words {
            symbols.extend(by_square.iter().map(|symbols| symbols[word]));
        }
        Self { lane: row.lane, words, squares, symbols }
    }

    pub fn words(&self) -> usize {
        self.words
    }

    /// The words that suit some of `batch`, written in `room`.
    #[inline(always)]
    pub fn hits<'a>(&self, batch: &[Partial], room: &'a mut Vec<Hit>) -> &'a [Hit] {
        let mut allowing = vec![[[0; PARTS]; SYMBOLS]; self.squares.len()];
        for (square, sets) in self.squares.iter().zip(&mut allowing) {
            for (allowed, partial) in sets.as_flattened_mut().iter_mut().zip(batch) {
                *allowed = square.level[usize::from(partial[square.lane % LANES])].symbols & square.mask;
            }
            transpose(sets);
        }
        if room.len() < self.words {
            room.resize(self.words, Hit::default());
        }
        let hits = &mut room[..self.words];
        let whole_batch = set_of_first(batch.len());
        let mut symbols = &self.symbols[..];
        let mut count = 0;
        for word in 0..self.words {
            let mut suited = whole_batch;
            let (own, rest) = symbols.split_at(self.squares.len());
            symbols = rest;
            for (&symbol, sets) in own.iter().zip(&allowing) {
                suited = both(suited, sets[usize::from(symbol) % SYMBOLS]);
            }
            // Every word is written, and only some are kept, which saves a branch that cannot be predicted.
            hits[count] = Hit { word: word as Place, suited };
            count += usize::from(suited != [0; PARTS]);
        }
        &hits[..count]
    }

    /// Adds to `results` what each of `moves` makes of its partial fill in `batch`.
    #[inline(always)]
    pub fn make(&self, batch: &[Partial], moves: &[Move], results: &mut Vec<Partial>) {
        let start = results.len();
        results.extend(moves.iter().map(|one| batch[usize::from(one.from)]));
        let results = &mut results[start..];
        if let Some(lane) = self.lane {
            for (result, one) in results.iter_mut().zip(moves) {
                result[lane % LANES] = one.word;
            }
        }
        for (place, square) in self.squares.iter().enumerate() {
            let symbols = &self.symbols[place..];
            for (result, one) in results.iter_mut().zip(moves) {
                let node = &mut result[square.lane % LANES];
                *node = square.level[usize::from(*node)]
                    .child(symbols[usize::from(one.word) * self.squares.len()]);
            }
        }
    }
}

/// Takes each part of `sets` as a square of bits, and mirrors it in its diagonal. That is done by swapping the two
/// quarters off the diagonal, and then the same within all quarters at once, down to single bits.
#[inline(always)]
fn transpose(sets: &mut [Set; SYMBOLS]) {
    for (half, low_bits) in
        [(16, 0x0000_ffff), (8, 0x00ff_00ff), (4, 0x0f0f_0f0f), (2, 0x3333_3333), (1, 0x5555_5555)]
    {
        for block in sets.chunks_exact_mut(2 * half) {
            let (upper_half, lower_half) = block.split_at_mut(half);
            for (upper_set, lower_set) in upper_half.iter_mut().zip(lower_half) {
                for (upper, lower) in upper_set.iter_mut().zip(lower_set) {
                    let differences = ((*upper >> half) ^ *lower) & low_bits;
                    *upper ^= differences << half;
                    *lower ^= differences;
                }
            }
        }
    }
}

/// The set of the first `count` partial fills.
fn set_of_first(count: usize) -> Set {
    std::array::from_fn(|part| ((1_u64 << ((count + PARTS - 1 - part) / PARTS)) - 1) as u32)
}

#[inline(always)]
fn both(mut one: Set, other: Set) -> Set {
    for part in 0..PARTS {
        one[part] &= other[part];
    }
    one
}
