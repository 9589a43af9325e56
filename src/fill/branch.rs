//! Choosing what to try next: one symbol in one cell. If that fails, every word with it goes at once.

use super::domain::{Words, members};
use super::state::State;
use crate::words::{SYMBOLS, Score};

/// The most open slots that are compared for one choice, which matters only in huge grids.
const SLOTS_COMPARED: usize = 256;

/// How many words of a list, or blocks of a bitset, a tally looks at.
const SAMPLED_WORDS: usize = 128;
const SAMPLED_BLOCKS: usize = 16;

type Tally = [f32; SYMBOLS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    pub cell: usize,
    /// A set of one symbol.
    pub symbol: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    /// A word counts for its score to this power, so higher is fussier.
    pub greed: i32,
    /// How far chance can sway the choice of symbol, as a factor above 1.
    pub noise: f32,
}

#[derive(Clone)]
pub(super) struct Brancher {
    pub style: Style,
    pub rng: fastrand::Rng,
    /// The slots to decide.
    pub scope: Vec<usize>,
    /// By cell, how much its crossing has been to blame for conflicts.
    blame: Vec<f32>,
}

impl Brancher {
    pub fn new(state: &State<'_>, style: Style, seed: u64) -> Self {
        let cells = state.problem.cells.iter().zip(0..);
        let blame = cells.map(|(cell, number)| if cell.twin == number { 0.0 } else { 1.0 }).collect();
        Self { style, rng: fastrand::Rng::with_seed(seed), scope: state.problem.required(), blame }
    }

    pub fn learn(&mut self, state: &State<'_>) {
        let share = 1.0 / state.culprits.len() as f32;
        for &cell in &state.culprits {
            self.blame[cell] += share;
            self.blame[state.problem.cells[cell].twin as usize] = self.blame[cell];
        }
    }

    /// The slot that has been most to blame for conflicts.
    pub fn hardest(&self, state: &State<'_>) -> Option<usize> {
        let blame = |slot: usize| {
            let cells = &self.blame[state.problem.slots[slot].cells.clone()];
            cells.iter().map(|blame| (blame - 1.0).max(0.0)).sum::<f32>()
        };
        self.scope.iter().copied().max_by(|&a, &b| blame(a).total_cmp(&blame(b)))
    }

    /// The next choice, or `None` if every slot in scope has one word.
    pub fn choose(&mut self, state: &State<'_>) -> Option<Choice> {
        #[cfg(target_arch = "x86_64")]
        if let Some(kernel) = super::kernel::Avx2::detect() {
            return kernel.enable(
                #[inline(always)]
                || self.choose_inlined(state),
            );
        }
        self.choose_inlined(state)
    }

    #[inline(always)]
    fn choose_inlined(&mut self, state: &State<'_>) -> Option<Choice> {
        let slot = self.tightest_slot(state)?;
        let (mut least, mut best) = (f32::INFINITY, None);
        for cell in
            state.problem.slots[slot].cells.clone().filter(|&cell| !state.masks[cell].is_power_of_two())
        {
            let twin = state.problem.cells[cell].twin as usize;
            let mut pairs = self.tally(state, cell);
            let mut cost = f32::MAX;
            if twin != cell {
                let crossing = self.tally(state, twin);
                pairs.iter_mut().zip(crossing).for_each(|(pairs, crossing)| *pairs *= crossing);
                cost = pairs.iter().sum::<f32>() / self.blame[cell];
            }
            if cost < least {
                (least, best) = (cost, Some((cell, pairs)));
            }
        }
        let (cell, pairs) = best?;
        let promise = members(state.masks[cell])
            .map(|symbol| (pairs[symbol] * (1.0 + self.style.noise * self.rng.f32()), symbol));
        promise.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, symbol)| Choice { cell, symbol: 1 << symbol })
    }

    /// The open slot with the fewest words for the blame on its open crossings.
    #[inline(always)]
    fn tightest_slot(&self, state: &State<'_>) -> Option<usize> {
        let (mut least, mut best) = (f32::INFINITY, None);
        for &slot in self.scope.iter().filter(|&&slot| state.count(slot) > 1).take(SLOTS_COMPARED) {
            let cells = state.problem.slots[slot].cells.clone();
            let open = state.masks[cells.clone()].iter().zip(&self.blame[cells]);
            let blame: f32 =
                open.map(|(mask, blame)| blame * f32::from(mask & mask.wrapping_sub(1) != 0)).sum();
            let ratio = state.count(slot) as f32 / (blame + 0.01);
            if ratio < least {
                (least, best) = (ratio, Some(slot));
            }
        }
        best
    }

    /// For each symbol, about how many of the words of its slot have it in `cell`, with good words counting more.
    #[inline(always)]
    fn tally(&self, state: &State<'_>, cell: usize) -> Tally {
        let number = state.problem.cells[cell].slot as usize;
        let slot = &state.problem.slots[number];
        let (table, column) = (&slot.table, cell - slot.cells.start);
        let top = f32::from(table.score(0));
        let (mut last, mut merit): (Score, f32) = (0, 1.0);
        let mut merit_of = |id: u32| {
            if self.style.greed > 0 && table.score(id) != last {
                last = table.score(id);
                merit = (f32::from(last) / top).powi(self.style.greed).max(1e-6);
            }
            merit
        };
        let (mut tally, mut seen) = ([0.0; SYMBOLS], 0);
        match state.words(number) {
            Words::List(ids) => {
                for &id in ids.iter().step_by(ids.len().div_ceil(SAMPLED_WORDS)) {
                    tally[usize::from(table.rows()[id as usize * table.width() + column]) % SYMBOLS] +=
                        merit_of(id);
                    seen += 1;
                }
            }
            Words::Blocks(blocks) => {
                // Words in one block mostly share their first letters, so those need every block.
                let step = if column < 2 { 1 } else { blocks.len().div_ceil(SAMPLED_BLOCKS) };
                for block in blocks.iter().step_by(step) {
                    let merit = merit_of(block.first());
                    for symbol in members(state.masks[cell]) {
                        let having = block.bits & table.having(column, symbol)[block.index as usize];
                        tally[symbol] += merit * having.count_ones() as f32;
                    }
                    seen += block.bits.count_ones();
                }
            }
        }
        let scale = state.count(number) as f32 / seen as f32;
        tally.map(|sum| sum * scale)
    }
}
