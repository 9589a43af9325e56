//! About how many fills a state still has, and what share of them use each word.
//!
//! This is belief propagation with the Bethe approximation, like [`estimate`](super::estimate). That one has prizes
//! to weigh, and takes the other words in bulk. A hard grid turns on just which words are left, so here they are
//! weighed one by one. To pay for that, a slot is weighed again only when its words have changed.

use super::belief::{Weights, dot, reply, sample};
use super::kernel;
use super::state::{LARGE, LOOSE, State, Work};
use crate::words::SYMBOLS;

/// The most words of a slot that are weighed. The chance errors of a much smaller sample mislead a beam.
const SAMPLE: usize = 5_000;

/// How often every slot of the empty grid speaks.
const FIRST_SWEEPS: usize = 2;

/// A changed slot with no more words than this speaks twice, the second time after all the others.
const WORTH_ASKING_AGAIN: u32 = 300;

/// Weighing this many words takes as long as a unit of work.
const WORDS_PER_WORK: Work = 100;

/// What a slot was like when it last spoke.
#[derive(Clone, Default)]
struct Summary {
    masks: Vec<u32>,
    count: u32,
    /// The logarithm of its factor in the number of fills, apart from what its messages account for.
    log_factor: f32,
    /// The chance that two fills have the same word here, or 0 if it has its word.
    sureness: f32,
}

impl Summary {
    /// Slight losses are ignored in a large slot, as they are by propagation.
    fn still_holds(&self, count: u32, masks: &[u32]) -> bool {
        let is_loose = |mask: &u32| count > LARGE && mask.count_ones() > LOOSE;
        self.count == count
            && self.masks.iter().zip(masks).all(|(old, new)| old == new || (is_loose(old) && is_loose(new)))
    }
}

pub(super) struct Forecast {
    /// By slot.
    summaries: Vec<Summary>,
    /// By cell, what its slot tells the crossing one.
    messages: Vec<Weights>,
    /// The same in the first state. A changed slot starts again from these, since it last spoke of another node.
    first_messages: Vec<Weights>,
    /// By column of the slot in hand, what it hears, and the total weight of its words by their symbol.
    heard: Vec<Weights>,
    sums: Vec<Weights>,
    /// The words of the slot in hand that were weighed, with their weights.
    weighed: Vec<(u32, f32)>,
    sample: Vec<u32>,
    work: Work,
}

impl Forecast {
    pub fn new(root: &State<'_>) -> Self {
        let problem = root.problem;
        let silence = vec![[1.0; SYMBOLS]; problem.cells.len()];
        let mut forecast = Self {
            summaries: vec![Summary::default(); problem.slots.len()],
            messages: silence.clone(),
            first_messages: silence,
            heard: Vec::new(),
            sums: Vec::new(),
            weighed: Vec::new(),
            sample: Vec::new(),
            work: 0,
        };
        let open = forecast.note_changes(root);
        for _ in 0..FIRST_SWEEPS {
            for &slot in &open {
                forecast.speak(root, slot, SAMPLE);
            }
        }
        forecast.first_messages.clone_from(&forecast.messages);
        forecast
    }

    /// All the work done so far.
    pub fn work(&self) -> Work {
        self.work
    }

    /// The natural logarithm of about how many fills `state` has. Below 0, it probably has none.
    pub fn log_fills(&mut self, state: &State<'_>) -> f32 {
        self.catch_up(state);
        let mut log_fills = 0.0;
        for (slot, summary) in self.summaries.iter().enumerate() {
            let crossings = state.open_crossings(slot).filter(|(cell, twin)| cell < twin);
            let agreements = crossings.map(|(cell, twin)| dot(&self.messages[cell], &self.messages[twin]));
            log_fills += summary.log_factor + log_product(agreements);
        }
        log_fills
    }

    /// By slot, how sure its word is in the state last given to [`Forecast::log_fills`].
    pub fn sureness(&self) -> impl Iterator<Item = f32> {
        self.summaries.iter().map(|summary| summary.sureness)
    }

    /// Every word of `slot`, with the share of the fills of `state` that have it.
    pub fn chances(&mut self, state: &State<'_>, slot: usize) -> impl Iterator<Item = (u32, f32)> {
        self.catch_up(state);
        let total = self.speak(state, slot, usize::MAX);
        self.weighed.iter().map(move |&(id, weight)| (id, weight / total))
    }

    /// Has the slots that differ in `state` speak again.
    fn catch_up(&mut self, state: &State<'_>) {
        let changed = self.note_changes(state);
        for &slot in &changed {
            self.speak(state, slot, SAMPLE);
        }
        for &slot in changed.iter().rev().filter(|&&slot| state.count(slot) <= WORTH_ASKING_AGAIN) {
            self.speak(state, slot, SAMPLE);
        }
    }

    /// Forgets what the changed slots said, and returns those that are open. Those with the fewest words
    /// have the most to tell, and come first.
    fn note_changes(&mut self, state: &State<'_>) -> Vec<usize> {
        let mut changed = Vec::new();
        for (slot, summary) in self.summaries.iter_mut().enumerate() {
            let cells = state.problem.slots[slot].cells.clone();
            let masks = &state.masks[cells.clone()];
            let count = state.count(slot);
            if summary.still_holds(count, masks) {
                continue;
            }
            *summary = Summary { masks: masks.to_vec(), count, ..Summary::default() };
            if count > 1 {
                self.messages[cells.clone()].copy_from_slice(&self.first_messages[cells]);
                changed.push(slot);
            }
        }
        changed.sort_by_key(|&slot| state.count(slot));
        changed
    }

    /// Brings the messages and summary of `slot` up to date, by up to `most` of its words.
    /// Returns the total weight of those.
    fn speak(&mut self, state: &State<'_>, slot: usize, most: usize) -> f32 {
        kernel::with_best_features(
            #[inline(always)]
            || {
                self.weigh_words(state, slot, most);
                self.answer(state, slot)
            },
        )
    }

    /// Weighs each word by how well its symbols suit the crossing slots.
    #[inline(always)]
    fn weigh_words(&mut self, state: &State<'_>, number: usize, most: usize) {
        let slot = &state.problem.slots[number];
        self.heard.clear();
        self.heard.resize(slot.cells.len(), [1.0; SYMBOLS]);
        for (cell, twin) in state.open_crossings(number) {
            self.heard[cell - slot.cells.start] = self.messages[twin];
        }
        self.sums.clear();
        self.sums.resize(slot.cells.len(), [0.0; SYMBOLS]);
        self.weighed.clear();
        let taken = state.repeats.taken(number);
        let step = (state.count(number) as usize).div_ceil(most);
        for &id in sample(state.words(number), step, &mut self.sample) {
            let symbols = || slot.table.row(id).iter().map(|&symbol| usize::from(symbol) % SYMBOLS);
            let mut weight = if taken.contains(id) { 0.0 } else { 1.0 };
            for (symbol, heard) in symbols().zip(&self.heard) {
                weight *= heard[symbol];
            }
            for (symbol, sums) in symbols().zip(&mut self.sums) {
                sums[symbol] += weight;
            }
            self.weighed.push((id, weight));
        }
        self.work += 1 + self.weighed.len() as Work / WORDS_PER_WORK;
    }

    /// Sends the messages of `slot`, whose words have just been weighed, and returns their total weight.
    #[inline(always)]
    fn answer(&mut self, state: &State<'_>, slot: usize) -> f32 {
        let first_cell = state.problem.slots[slot].cells.start;
        for (cell, _) in state.open_crossings(slot) {
            let column = cell - first_cell;
            self.messages[cell] = reply(&self.sums[column], &self.heard[column]);
        }
        let agreements =
            state.open_crossings(slot).map(|(cell, twin)| dot(&self.messages[cell], &self.messages[twin]));
        let accounted_for = log_product(agreements);

        let total = self.weighed.iter().map(|(_, weight)| weight).sum::<f32>().max(f32::MIN_POSITIVE);
        let words_per_sample = state.count(slot) as f32 / self.weighed.len() as f32;
        let same_word: f32 = self.weighed.iter().map(|(_, weight)| (weight / total).powi(2)).sum();
        let summary = &mut self.summaries[slot];
        summary.log_factor = total.ln() + words_per_sample.ln() - accounted_for;
        summary.sureness = same_word / words_per_sample;
        total
    }
}

/// One logarithm is much quicker than one for each factor, and an `f64` has room for the product.
#[inline(always)]
fn log_product(factors: impl Iterator<Item = f32>) -> f32 {
    factors.map(f64::from).product::<f64>().ln() as f32
}
