//! Which symbols are likeliest to lead to a fill, estimated by belief propagation.
//!
//! Each slot tells each slot that crosses it how well every symbol suits it in their common square: the sum,
//! over its words with that symbol, of how well their other symbols suit the other crossings. Messages
//! are kept from one choice to the next, and so spread across the grid. They only order the search.

use super::domain::Words;
use super::state::State;
use crate::words::{SYMBOLS, Score, Table};

/// A weight for each symbol.
pub(super) type Weights = [f32; SYMBOLS];

/// No symbol is thought quite hopeless, since a sample can miss it. Weights add up to [`TOTAL`].
const LEAST: f32 = 0.002;

/// This keeps the product of a word's weights near 1, well within the range of an `f32`.
const TOTAL: f32 = 12.0;

/// The open cells of one slot that are weighed.
const MOST_CELLS: usize = 24;

/// A slot speaks again once its number of words has changed by one part in this many.
const CHANGE_WORTH_TELLING: u32 = 8;

/// When length is weighed, a word of this many letters has the greed as it is given.
const USUAL_LENGTH: i32 = 5;

/// No word counts for less than this beside the best, whatever its score.
const LEAST_MERIT: f32 = 1e-6;

/// How many ordinary words a preferred word counts for.
const PREFERRED_MERIT: f32 = 300.0;

/// How words are weighed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Taste {
    /// A word counts for its score to this power, so higher is fussier.
    pub greed: i32,
    /// Whether to be fussier about longer words.
    pub weighs_length: bool,
    /// How many words of each slot are weighed. At 0 they are only counted.
    pub sample: usize,
}

#[derive(Clone, Default)]
pub(super) struct Beliefs {
    /// By cell, what its slot tells the crossing one.
    messages: Vec<Weights>,
    /// By slot, how many words it had when it last spoke.
    counts: Vec<u32>,
    sample: Vec<u32>,
    preferred: Vec<u32>,
}

impl Beliefs {
    /// How promising each symbol is in `cell`, after hearing from the slots that cross its own.
    #[inline(always)]
    pub fn promise(&mut self, state: &State<'_>, cell: usize, taste: Taste) -> Weights {
        let problem = state.problem;
        self.messages.resize(problem.cells.len(), [1.0; SYMBOLS]);
        self.counts.resize(problem.slots.len(), 0);
        let slot = problem.cells[cell].slot as usize;
        let twin = problem.cells[cell].twin as usize;
        for crossing in
            state.open_cells(slot).map(|cell| problem.crossing(cell)).filter(|&other| other != slot)
        {
            // A slot that has much the same words as before would say much the same.
            if state.count(crossing).abs_diff(self.counts[crossing])
                > self.counts[crossing] / CHANGE_WORTH_TELLING
            {
                self.speak(state, crossing, taste);
            }
        }
        self.speak(state, slot, taste);
        if twin == cell { self.messages[cell] } else { product(&self.messages[cell], &self.messages[twin]) }
    }

    /// Brings the messages of slot `number` up to date.
    #[inline(always)]
    fn speak(&mut self, state: &State<'_>, number: usize, taste: Taste) {
        let problem = state.problem;
        let slot = &state.problem.slots[number];
        let mut columns = [0; MOST_CELLS];
        let mut heard = [[1.0; SYMBOLS]; MOST_CELLS];
        let mut open = 0;
        for cell in state.open_cells(number).take(MOST_CELLS) {
            let crossing = problem.crossing(cell);
            // What a slot said when it had far fewer words was about another branch of the search.
            if crossing != number && self.counts[crossing] >= state.count(crossing) / 2 {
                heard[open] = self.messages[problem.cells[cell].twin as usize];
            }
            columns[open] = cell - slot.cells.start;
            open += 1;
        }
        let columns = &columns[..open];
        let mut sums = [[0.0; SYMBOLS]; MOST_CELLS];
        let mut merit = Merit::new(&slot.table, taste);
        let step = (state.count(number) as usize).div_ceil(taste.sample);
        let preferred = if taste.greed > 0 { slot.table.preferred() as u32 } else { 0 };
        state.words(number).list_below(preferred, &mut self.preferred);
        let taken = state.repeats.taken(number);
        let mut weigh = |id: u32, mut weight: f32| {
            // Otherwise each corner of a large grid would be led to the same favourite words.
            if taken.contains(id) {
                return;
            }
            let row = slot.table.row(id);
            let symbols = || columns.iter().map(|&column| usize::from(row[column]) % SYMBOLS);
            for (symbol, heard) in symbols().zip(&heard) {
                weight *= heard[symbol];
            }
            for (symbol, sums) in symbols().zip(&mut sums) {
                sums[symbol] += weight;
            }
        };
        for &id in sample(state.words(number), step, &mut self.sample) {
            weigh(id, merit.of(slot.table.score(id)));
        }
        // A sample would miss the few preferred words, so each is weighed, for its share of one sampled word.
        for &id in &self.preferred {
            weigh(id, PREFERRED_MERIT / step as f32);
        }
        for ((&column, sums), heard) in columns.iter().zip(&sums).zip(&heard) {
            self.messages[slot.cells.start + column] = reply(sums, heard);
        }
        self.counts[number] = state.count(number);
    }
}

/// `weights` scaled to add up to [`TOTAL`], with none below [`LEAST`].
#[inline(always)]
pub(super) fn message(weights: &Weights) -> Weights {
    let scale = TOTAL / total(weights).max(f32::MIN_POSITIVE * TOTAL);
    std::array::from_fn(|symbol| weights[symbol] * scale + LEAST)
}

/// The message to a crossing slot, from the weights `sums` of one's own words. What it said is left out of them.
#[inline(always)]
pub(super) fn reply(sums: &Weights, heard: &Weights) -> Weights {
    message(&std::array::from_fn(|symbol| sums[symbol] / heard[symbol]))
}

#[inline(always)]
pub(super) fn dot(one: &Weights, other: &Weights) -> f32 {
    total(&product(one, other))
}

#[inline(always)]
pub(super) fn product(one: &Weights, other: &Weights) -> Weights {
    std::array::from_fn(|symbol| one[symbol] * other[symbol])
}

/// Adds in an order that vector code can follow.
#[inline(always)]
pub(super) fn total(weights: &Weights) -> f32 {
    let [a, b, c, d] = weights.as_chunks::<8>().0 else { unreachable!("there are 32 symbols") };
    (0..8).map(|lane| (a[lane] + b[lane]) + (c[lane] + d[lane])).sum()
}

/// One in every `step` of `words`.
#[inline(always)]
pub(super) fn sample<'a>(words: Words<'a>, step: usize, spare: &'a mut Vec<u32>) -> &'a [u32] {
    spare.clear();
    match words {
        Words::List(ids) if step == 1 => return ids,
        Words::List(ids) => spare.extend(ids.iter().step_by(step)),
        Words::Blocks(blocks) => {
            // The place in the next block of the next word to take.
            let mut next = 0;
            for &(mut block) in blocks {
                while next < block.bits.count_ones() as usize {
                    for _ in 0..next {
                        block.bits &= block.bits - 1;
                    }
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
    fn new(table: &Table, taste: Taste) -> Self {
        let top = *table.scores().get(table.preferred()).unwrap_or(&table.score(0));
        let greed = if taste.weighs_length {
            taste.greed * table.letters() as i32 / USUAL_LENGTH
        } else {
            taste.greed
        };
        Self { top: top.into(), greed, last: (top, 1.0) }
    }

    #[inline(always)]
    fn of(&mut self, score: Score) -> f32 {
        if score != self.last.0 {
            self.last = (score, (f32::from(score) / self.top).powi(self.greed).clamp(LEAST_MERIT, 1.0));
        }
        self.last.1
    }
}
