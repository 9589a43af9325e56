//! Where a word fits. The grid's lines are laid end to end as a tape with a bit for each slot,
//! so that a shift and an AND for each letter try 64 starting places at once.

use std::ops::{ControlFlow, Range};

use super::line;
use super::matcher::{BLANK, Letter};
use crate::puzzle::Grid;
use crate::puzzle::word_search::Compass;

/// A square's index in reading order.
pub(super) type Cell = u16;

const CHUNK: usize = u64::BITS as usize;

pub(super) struct Tape {
    /// The square in each slot. A gap ends each line, and a line that wraps first runs on into a repeat.
    cells: Vec<Cell>,
    /// The length of the line that a word starting in each slot lies on, or 0 where none starts.
    line_lengths: Vec<u8>,
    /// The slots of each square.
    slots: Vec<Vec<u32>>,
    /// The chunks that hold each kind of line.
    axes: [Range<usize>; 4],
    /// The slots where a word may start.
    starts: Vec<u64>,
    /// For each letter, the slots that hold it; for [`BLANK`], those that are free.
    holding: Vec<Vec<u64>>,
}

impl Tape {
    /// A tape of the open squares of `outline`, for words of up to `longest` letters up to `last_letter`.
    pub fn new(outline: &Grid, wrap: bool, longest: usize, last_letter: Letter) -> Self {
        let size = outline.size();
        let mut laid: Vec<(Option<Cell>, u8)> = Vec::new();
        let axes = Compass::FORWARD.map(|direction| {
            let first = laid.len() / CHUNK;
            for line in line::lines(size, direction) {
                let overrun = if wrap && line.len() > 1 { longest - 1 } else { 0 };
                for (offset, &at) in line.iter().cycle().take(line.len() + overrun).enumerate() {
                    let cell = outline[at].is_open().then(|| size.index_of(at) as Cell);
                    laid.push((cell, if offset < line.len() { line.len() as u8 } else { 0 }));
                }
                laid.push((None, 0));
            }
            laid.resize(laid.len().next_multiple_of(CHUNK), (None, 0));
            first..laid.len() / CHUNK
        });
        let empty = vec![0; (laid.len() + longest) / CHUNK + 2];
        let mut tape = Self {
            cells: laid.iter().map(|(cell, _)| cell.unwrap_or(Cell::MAX)).collect(),
            line_lengths: laid.iter().map(|&(_, length)| length).collect(),
            slots: vec![Vec::new(); size.area()],
            axes,
            starts: empty.clone(),
            holding: vec![empty; last_letter as usize + 1],
        };
        for (slot, &(cell, line_length)) in laid.iter().enumerate() {
            let Some(cell) = cell else { continue };
            tape.slots[usize::from(cell)].push(slot as u32);
            tape.holding[BLANK as usize][slot / CHUNK] |= 1 << (slot % CHUNK);
            tape.starts[slot / CHUNK] |= u64::from(line_length > 0) << (slot % CHUNK);
        }
        tape
    }

    /// Writes `letter` in a free square, or rubs it out again.
    pub fn toggle(&mut self, cell: Cell, letter: Letter) {
        for &slot in &self.slots[usize::from(cell)] {
            let chunk = slot as usize / CHUNK;
            let bit = 1 << (slot as usize % CHUNK);
            self.holding[BLANK as usize][chunk] ^= bit;
            self.holding[letter as usize][chunk] ^= bit;
        }
    }

    pub fn cells(&self, slot: usize, length: usize) -> &[Cell] {
        &self.cells[slot..slot + length]
    }

    /// How many free squares a word of `length` letters takes at `slot`.
    pub fn free_in(&self, slot: usize, length: usize) -> usize {
        let length = length.min(self.line_lengths[slot].into());
        let count = |done: usize| {
            let bits = window(&self.holding[BLANK as usize], slot + done);
            (bits << CHUNK.saturating_sub(length - done)).count_ones() as usize
        };
        (0..length).step_by(CHUNK).map(count).sum()
    }

    /// Calls `found` with each slot of `axis` where `letters` fit, beginning at a place that `shuffle`
    /// picks, until it breaks. Returns the number of chunks read.
    pub fn fits(
        &self,
        letters: &[Letter],
        axis: usize,
        shuffle: u32,
        mut found: impl FnMut(usize) -> ControlFlow<()>,
    ) -> usize {
        let chunks = self.axes[axis].clone();
        let first = chunks.start + ((u64::from(shuffle) * chunks.len() as u64) >> u32::BITS) as usize;
        for (read, chunk) in (first..chunks.end).chain(chunks.start..first).enumerate() {
            let mut fits = self.fits_in_chunk(letters, chunk);
            while fits != 0 {
                let slot = chunk * CHUNK + fits.trailing_zeros() as usize;
                fits &= fits - 1;
                // A word that laps its line must agree with itself.
                let lap = letters.iter().skip(self.line_lengths[slot].into());
                if lap.zip(letters).all(|(again, first)| again == first) && found(slot).is_break() {
                    return read + 1;
                }
            }
        }
        chunks.len()
    }

    fn fits_in_chunk(&self, letters: &[Letter], chunk: usize) -> u64 {
        let free = &self.holding[BLANK as usize];
        let mut fits = self.starts[chunk];
        for (offset, &letter) in letters.iter().enumerate() {
            let slot = chunk * CHUNK + offset;
            fits &= window(free, slot) | window(&self.holding[letter as usize], slot);
            if fits == 0 {
                break;
            }
        }
        fits
    }
}

/// The 64 bits from `slot` on.
fn window(bits: &[u64], slot: usize) -> u64 {
    let pair = u128::from(bits[slot / CHUNK + 1]) << CHUNK | u128::from(bits[slot / CHUNK]);
    (pair >> (slot % CHUNK)) as u64
}
