//! Which symbols are likeliest to lead to a fill, estimated by belief propagation.
//!
//! Each slot tells each slot that crosses it how well every symbol suits it in their common square: the sum,
//! over its words with that symbol, of how well their other symbols suit the other crossings. Messages
//! are kept from one choice to the next, and so spread across the grid. They only order the search.

use super::branch::Style;
use super::domain::Words;
use super::state::State;
use crate::words::{SYMBOLS, Score};

/// A weight for each symbol.
pub(super) type Weights = [f32; SYMBOLS];

/// No symbol is thought quite hopeless, since a sample can miss it. Weights add up to [`TOTAL`].
const LEAST: f32 = 0.002;

/// This keeps the product of a word's weights near 1, well within the range of an `f32`.
const TOTAL: f32 = 12.0;

/// The open cells of one slot that are weighed.
const MOST_CELLS: usize = 24;

#[derive(Clone, Default)]
pub(super) struct Beliefs {
    /// By cell, what its slot tells the crossing one.
    messages: Vec<Weights>,
    /// By slot, how many words it had when it last spoke.
    counts: Vec<u32>,
    sample: Vec<u32>,
}

impl Beliefs {
    /// How promising each symbol is in `cell`, after hearing from the slots that cross its own.
    #[inline(always)]
    pub fn promise(&mut self, state: &State<'_>, cell: usize, style: Style) -> Weights {
        let problem = state.problem;
        self.messages.resize(problem.cells.len(), [1.0; SYMBOLS]);
        self.counts.resize(problem.slots.len(), 0);
        let (slot, twin) = (problem.cells[cell].slot as usize, problem.cells[cell].twin as usize);
        for crossing in
            open_cells(state, slot).map(|cell| problem.crossing(cell)).filter(|&other| other != slot)
        {
            // A slot that has much the same words as before would say much the same.
            if state.count(crossing).abs_diff(self.counts[crossing]) > self.counts[crossing] / 8 {
                self.speak(state, crossing, style);
            }
        }
        self.speak(state, slot, style);
        let mut promise = self.messages[cell];
        if twin != cell {
            promise.iter_mut().zip(&self.messages[twin]).for_each(|(own, theirs)| *own *= theirs);
        }
        promise
    }

    /// Brings the messages of slot `number` up to date.
    #[inline(always)]
    fn speak(&mut self, state: &State<'_>, number: usize, style: Style) {
        let (problem, slot) = (state.problem, &state.problem.slots[number]);
        let (mut columns, mut heard, mut open) = ([0; MOST_CELLS], [[1.0; SYMBOLS]; MOST_CELLS], 0);
        for cell in open_cells(state, number).take(MOST_CELLS) {
            let crossing = problem.crossing(cell);
            // What a slot said when it had far fewer words was about another branch of the search.
            if crossing != number && self.counts[crossing] >= state.count(crossing) / 2 {
                heard[open] = self.messages[problem.cells[cell].twin as usize];
            }
            columns[open] = cell - slot.cells.start;
            open += 1;
        }
        let (columns, mut sums) = (&columns[..open], [[0.0; SYMBOLS]; MOST_CELLS]);
        let mut merit = Merit::new(slot.table.score(0), style.greed);
        let step = (state.count(number) as usize).div_ceil(style.sample);
        // Otherwise each corner of a large grid would be led to the same favourite words.
        let taken = state.repeats.taken(number);
        let is_free = |id: &&u32| taken[**id as usize / 64] >> (**id % 64) & 1 == 0;
        for &id in sample(state.words(number), step, &mut self.sample).iter().filter(is_free) {
            let row = slot.table.row(id);
            let symbols = || columns.iter().map(|&column| usize::from(row[column]) % SYMBOLS);
            let weight = symbols()
                .zip(&heard)
                .fold(merit.of(slot.table.score(id)), |weight, (symbol, heard)| weight * heard[symbol]);
            symbols().zip(&mut sums).for_each(|(symbol, sums)| sums[symbol] += weight);
        }
        for ((&column, sums), heard) in columns.iter().zip(&mut sums).zip(&heard) {
            sums.iter_mut().zip(heard).for_each(|(sum, heard)| *sum /= heard);
            let scale = TOTAL / total(sums).max(f32::MIN_POSITIVE * TOTAL);
            self.messages[slot.cells.start + column]
                .iter_mut()
                .zip(sums)
                .for_each(|(message, sum)| *message = *sum * scale + LEAST);
        }
        self.counts[number] = state.count(number);
    }
}

/// Adds in an order that vector code can follow.
#[inline(always)]
pub(super) fn total(weights: &Weights) -> f32 {
    let [a, b, c, d] = weights.as_chunks::<8>().0 else { unreachable!("there are 32 symbols") };
    (0..8).map(|lane| (a[lane] + b[lane]) + (c[lane] + d[lane])).sum()
}

#[inline(always)]
pub(super) fn open_cells(state: &State<'_>, slot: usize) -> impl Iterator<Item = usize> {
    state.problem.slots[slot].cells.clone().filter(|&cell| !state.masks[cell].is_power_of_two())
}

/// One in every `step` of `words`.
#[inline(always)]
fn sample<'a>(words: Words<'a>, step: usize, spare: &'a mut Vec<u32>) -> &'a [u32] {
    spare.clear();
    match words {
        Words::List(ids) if step == 1 => return ids,
        Words::List(ids) => spare.extend(ids.iter().step_by(step)),
        Words::Blocks(blocks) => {
            // The place in the next block of the next word to take.
            let mut next = 0;
            for &(mut block) in blocks {
                while next < block.bits.count_ones() as usize {
                    (0..next).for_each(|_| block.bits &= block.bits - 1);
                    spare.push(block.first());
                    next = step;
                }
                next -= block.bits.count_ones() as usize;
            }
        }
    }
    spare
}

/// How much a word counts for by its score alone. Words come best first, so the last answer mostly serves.
struct Merit {
    top: f32,
    greed: i32,
    last: (Score, f32),
}

impl Merit {
    fn new(top: Score, greed: i32) -> Self {
        Self { top: top.into(), greed, last: (top, 1.0) }
    }

    #[inline(always)]
    fn of(&mut self, score: Score) -> f32 {
        if score != self.last.0 {
            self.last = (score, (f32::from(score) / self.top).powi(self.greed).max(1e-6));
        }
        self.last.1
    }
}
