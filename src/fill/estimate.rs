//! Estimating how good the fills below a state are, and which prized words they use.
//!
//! Give each fill a weight that grows with its prized words. The total weight of the fills that a state still
//! allows then says in one number how many prizes it has, how many more it can get, and how much room is left for
//! the other words. Belief propagation estimates that total, by the Bethe approximation. Prized words are weighed
//! one by one. The many others of a slot are taken in bulk, as if their letters were independent.

use super::belief::{Weights, dot, message, sample};
use super::kernel;
use super::prizes::Prizes;
use super::state::{State, Work};
use crate::words::SYMBOLS;

/// How often each slot speaks before the total is taken.
const SWEEPS: usize = 2;

/// With no more words than this, a slot's are all weighed one by one.
const FEW_WORDS: u32 = 32;

/// How many words stand for the bulk of a slot.
const BULK_SAMPLE: usize = 192;

/// The most prized words of a slot that are weighed. If it has more, they are sampled.
const MOST_PRIZED: usize = 400;

/// The most words that are offered for one slot, and the least chance that one must have.
const MOST_OFFERS: usize = 8;
const LEAST_CHANCE: f32 = 0.003;

/// What an estimate counts as: this much work for each slot, and one more for each this many words weighed.
const WORK_PER_SLOT: Work = 1;
const SINGLES_PER_WORK: Work = 32;

#[derive(Clone, Debug, Default)]
pub(super) struct Estimate {
    /// The logarithm of the total weight.
    pub promise: f32,
    /// By slot, and within a slot the likeliest first. A chance is a share of the total weight.
    pub offers: Vec<Offer>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Offer {
    pub slot: u32,
    /// A prized word, or `None` for all the words that are not prized.
    pub id: Option<u32>,
    pub chance: f32,
}

impl Estimate {
    /// The offers for `slot`. There are none if it has a word already, or no prized word fits.
    pub fn offers_for(&self, slot: usize) -> &[Offer] {
        let start = self.offers.partition_point(|offer| (offer.slot as usize) < slot);
        let end = self.offers.partition_point(|offer| offer.slot as usize <= slot);
        &self.offers[start..end]
    }
}

/// The words of one slot, as they were when it last had these masks.
#[derive(Clone, Default)]
struct Summary {
    masks: Vec<u32>,
    count: u32,
    prized: u32,
    /// The open cells where another slot crosses.
    crossings: Vec<Crossing>,
    /// The words that are weighed one by one, with their weights.
    singles: Vec<(u32, f32)>,
    /// The total weight of the other words.
    bulk: f32,
}

#[derive(Clone)]
struct Crossing {
    column: usize,
    cell: usize,
    twin: usize,
    /// The share of the bulk that has each symbol here.
    shares: Weights,
}

/// It remembers what it has worked out, and so serves for only one set of prizes and one greed.
#[derive(Clone, Default)]
pub(super) struct Estimator {
    /// By slot.
    summaries: Vec<Summary>,
    /// By cell, what its slot tells the crossing one.
    messages: Vec<Weights>,
    /// By crossing of the slot in hand, what it hears.
    heard: Vec<Weights>,
    /// By single word of the slot in hand, its weight times how well it suits the crossings.
    suited: Vec<f32>,
    sample: Vec<u32>,
}

impl Estimator {
    /// About how much work the last estimate was.
    pub fn work(&self) -> Work {
        self.summaries
            .iter()
            .map(|summary| WORK_PER_SLOT + summary.singles.len() as Work / SINGLES_PER_WORK)
            .sum()
    }

    /// The estimate for `state`. The slots that are `passed` get no more prizes, unless by luck.
    pub fn estimate(&mut self, state: &State<'_>, prizes: &Prizes, passed: &[bool]) -> Estimate {
        kernel::with_best_features(
            #[inline(always)]
            || self.estimate_inlined(state, prizes, passed),
        )
    }

    #[inline(always)]
    fn estimate_inlined(&mut self, state: &State<'_>, prizes: &Prizes, passed: &[bool]) -> Estimate {
        let problem = state.problem;
        self.summaries.resize(problem.slots.len(), Summary::default());
        self.messages.resize(problem.cells.len(), [0.0; SYMBOLS]);
        let mut estimate = Estimate::default();
        let mut open = Vec::with_capacity(passed.len());
        for (slot, &is_passed) in passed.iter().enumerate() {
            if state.count(slot) == 1 {
                let id = state.best(slot);
                estimate.promise += prizes.weight(&problem.slots[slot], id, id < prizes.prized(slot)).ln();
                continue;
            }
            self.summarise(state, slot, prizes, if is_passed { 0 } else { prizes.prized(slot) });
            for crossing in &self.summaries[slot].crossings {
                self.messages[crossing.cell] = message(&crossing.shares);
            }
            open.push(slot);
        }
        // The slots with the fewest words have the most to tell.
        let mut order = open.clone();
        order.sort_unstable_by_key(|&slot| (state.count(slot), slot));
        for _ in 0..SWEEPS {
            for &slot in &order {
                let bulk = self.listen(state, slot);
                self.speak(state, slot, bulk);
            }
        }
        for slot in open {
            let weight = self.listen(state, slot) + self.suited.iter().sum::<f32>();
            estimate.promise += weight.ln();
            // Each crossing has been counted by both of its slots.
            for crossing in
                self.summaries[slot].crossings.iter().filter(|crossing| crossing.cell < crossing.twin)
            {
                estimate.promise -= dot(&self.messages[crossing.cell], &self.messages[crossing.twin]).ln();
            }
            self.offer(slot, weight, &mut estimate.offers);
        }
        estimate
    }

    /// Brings the summary of slot `number` up to date. Its ids below `prized` are prized.
    #[inline(always)]
    fn summarise(&mut self, state: &State<'_>, number: usize, prizes: &Prizes, prized: u32) {
        let slot = &state.problem.slots[number];
        let masks = &state.masks[slot.cells.clone()];
        let count = state.count(number);
        let summary = &mut self.summaries[number];
        if summary.count == count && summary.prized == prized && summary.masks == masks {
            return;
        }
        masks.clone_into(&mut summary.masks);
        summary.count = count;
        summary.prized = prized;

        state.words(number).list_below(if count <= FEW_WORDS { u32::MAX } else { prized }, &mut self.sample);
        let in_bulk = count as usize - self.sample.len();
        let step = self.sample.len().div_ceil(MOST_PRIZED).max(1);
        summary.singles.clear();
        for &id in self.sample.iter().step_by(step) {
            summary.singles.push((id, step as f32 * prizes.weight(slot, id, id < prized)));
        }

        summary.crossings.clear();
        for (cell, twin) in state.open_crossings(number) {
            let column = cell - slot.cells.start;
            summary.crossings.push(Crossing { column, cell, twin, shares: [0.0; SYMBOLS] });
        }
        // With no bulk, the shares serve only as first messages, and so are those of all the words.
        let first = if in_bulk == 0 { 0 } else { prized };
        let step = in_bulk.div_ceil(BULK_SAMPLE).max(1);
        let ids = sample(state.words(number), step, &mut self.sample);
        let ids = &ids[ids.partition_point(|&id| id < first)..];
        let mut sampled = f32::MIN_POSITIVE;
        for &id in ids {
            let weight = prizes.weight(slot, id, false);
            let row = slot.table.row(id);
            for crossing in &mut summary.crossings {
                crossing.shares[usize::from(row[crossing.column]) % SYMBOLS] += weight;
            }
            sampled += weight;
        }
        for crossing in &mut summary.crossings {
            crossing.shares = crossing.shares.map(|share| share / sampled);
        }
        summary.bulk = sampled * in_bulk as f32 / ids.len().max(1) as f32;
    }

    /// Weighs the words of `slot` by the messages to it: each single into `suited`, and the bulk as the result.
    #[inline(always)]
    fn listen(&mut self, state: &State<'_>, slot: usize) -> f32 {
        let summary = &self.summaries[slot];
        let table = &state.problem.slots[slot].table;
        self.heard.clear();
        let mut bulk = summary.bulk;
        for crossing in &summary.crossings {
            self.heard.push(self.messages[crossing.twin]);
            bulk *= dot(&crossing.shares, &self.messages[crossing.twin]);
        }
        let taken = state.repeats.taken(slot);
        self.suited.clear();
        for &(id, mut weight) in &summary.singles {
            let row = table.row(id);
            for (crossing, heard) in summary.crossings.iter().zip(&self.heard) {
                weight *= heard[usize::from(row[crossing.column]) % SYMBOLS];
            }
            self.suited.push(if taken.contains(id) { 0.0 } else { weight });
        }
        bulk
    }

    /// Sends the messages of `slot`, which has just listened. What a crossing said is left out of its answer.
    #[inline(always)]
    fn speak(&mut self, state: &State<'_>, slot: usize, bulk: f32) {
        let summary = &self.summaries[slot];
        let table = &state.problem.slots[slot].table;
        for (crossing, heard) in summary.crossings.iter().zip(&self.heard) {
            let mut sums = [0.0; SYMBOLS];
            let symbols = &table.rows()[crossing.column..];
            for (&(id, _), weight) in summary.singles.iter().zip(&self.suited) {
                sums[usize::from(symbols[id as usize * table.width()]) % SYMBOLS] += weight;
            }
            let bulk = bulk / dot(&crossing.shares, heard).max(f32::MIN_POSITIVE);
            for symbol in 0..SYMBOLS {
                sums[symbol] = sums[symbol] / heard[symbol] + bulk * crossing.shares[symbol];
            }
            self.messages[crossing.cell] = message(&sums);
        }
    }

    /// Adds the offers for `slot`, which has just listened and has a total of `weight`.
    #[inline(always)]
    fn offer(&self, slot: usize, weight: f32, offers: &mut Vec<Offer>) {
        let summary = &self.summaries[slot];
        let start = offers.len();
        let mut unprized = 1.0;
        let singles = summary.singles.iter().zip(&self.suited);
        for (&(id, _), suited) in singles.take_while(|((id, _), _)| *id < summary.prized) {
            let chance = suited / weight;
            unprized -= chance;
            if chance >= LEAST_CHANCE {
                offers.push(Offer { slot: slot as u32, id: Some(id), chance });
            }
        }
        if offers.len() > start {
            offers[start..].sort_by(|a, b| b.chance.total_cmp(&a.chance));
            offers.truncate(start + MOST_OFFERS);
            offers.push(Offer { slot: slot as u32, id: None, chance: unprized.max(f32::EPSILON) });
        }
    }
}
