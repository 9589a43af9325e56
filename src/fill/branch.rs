//! Choosing what to try next: one symbol in one cell. If that fails, every word with it goes at once.

use std::ops::Range;

use super::belief::{Beliefs, Taste, Weights, product, total};
use super::domain::{Words, members};
use super::kernel;
use super::problem::Problem;
use super::state::State;
use crate::words::SYMBOLS;

/// The most open slots that are compared for one choice, which matters only in huge grids.
const SLOTS_COMPARED: usize = 256;

/// How many words of a list, or blocks of a bitset, a tally looks at.
const SAMPLED_WORDS: usize = 128;
const SAMPLED_BLOCKS: usize = 16;

/// The share of blame that outlives a restart.
const BLAME_KEPT: f32 = 0.9;

/// The blame of a slot with no open crossing, which keeps it from being 0.
const LEAST_BLAME: f32 = 0.01;

/// With fewer words than this in a slot, trying them is quicker than weighing them.
const WORTH_WEIGHING: u32 = 10;

#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub cell: usize,
    /// A set of one symbol.
    pub symbol: u32,
    /// About how much of the search below this point has that symbol.
    pub share: f32,
}

/// How a symbol is chosen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strategy {
    pub taste: Taste,
    /// How far chance can sway the choice, as a factor above 1.
    pub noise: f32,
}

impl Strategy {
    /// For the first run, which is all that most grids need.
    pub const QUICK: Self = Self { taste: Taste { greed: 4, weighs_length: false, sample: 96 }, noise: 1.0 };
    /// For the runs after it, when any fill will do.
    pub const THOROUGH: Self =
        Self { taste: Taste { greed: 0, weighs_length: false, sample: 1000 }, noise: 0.5 };
    /// For a search that will see the whole tree, in whatever order.
    pub const EXHAUSTIVE: Self =
        Self { taste: Taste { greed: 0, weighs_length: false, sample: 0 }, noise: 0.0 };
    /// For reopened slots, where only good words are of use and each try should differ from the last.
    pub const POLISHING: Self =
        Self { taste: Taste { greed: 12, weighs_length: true, sample: 64 }, noise: 3.0 };
}

#[derive(Clone)]
pub(super) struct Brancher {
    pub style: Strategy,
    pub rng: fastrand::Rng,
    /// The slots to decide.
    pub scope: Vec<usize>,
    /// By cell, how much its crossing has been to blame for conflicts, from 1 up; or 0 if nothing crosses there.
    blame: Vec<f32>,
    beliefs: Beliefs,
    /// By cell, the symbol that it had in a finished part of the grid, until that led to a conflict.
    saved: Vec<u32>,
}

impl Brancher {
    pub fn new(state: &State<'_>, style: Strategy, seed: u64) -> Self {
        let cells = &state.problem.cells;
        let blame = cells.iter().zip(0..).map(|(cell, number)| f32::from(cell.twin != number)).collect();
        Self {
            style,
            rng: fastrand::Rng::with_seed(seed),
            scope: state.problem.required.clone(),
            blame,
            beliefs: Beliefs::default(),
            saved: vec![0; cells.len()],
        }
    }

    /// Has each cell try its symbol in the fill `ids` first.
    pub fn follow(&mut self, problem: &Problem<'_>, ids: &[u32]) {
        for (slot, &id) in problem.slots.iter().zip(ids) {
            for (cell, &symbol) in slot.cells.clone().zip(slot.table.row(id)) {
                self.saved[cell] = 1 << symbol;
            }
        }
    }

    /// Learns from the conflict that `state` has just had.
    pub fn learn(&mut self, state: &State<'_>) {
        let share = 1.0 / state.culprits.len() as f32;
        for &culprit in &state.culprits {
            let twin = state.problem.cells[culprit].twin as usize;
            if twin == culprit {
                continue;
            }
            for cell in [culprit, twin] {
                self.blame[cell] += share;
                self.saved[cell] = 0;
            }
        }
    }

    /// Before `state` is given up: lets old conflicts fade, and saves the finished parts for the next run.
    pub fn restart(&mut self, state: &State<'_>) {
        self.let_blame_fade();
        let problem = state.problem;
        let is_finished =
            |cells: &Range<usize>| cells.clone().all(|cell| state.count(problem.crossing(cell)) == 1);
        for cell in problem.slots.iter().map(|slot| slot.cells.clone()).filter(is_finished).flatten() {
            self.saved[cell] = state.masks[cell];
            self.saved[problem.cells[cell].twin as usize] = state.masks[cell];
        }
    }

    pub fn let_blame_fade(&mut self) {
        for blame in self.blame.iter_mut().filter(|blame| **blame > 1.0) {
            *blame = 1.0 + (*blame - 1.0) * BLAME_KEPT;
        }
    }

    /// The blame on the crossings in `cells`, which is never 0.
    pub fn blame_in(&self, cells: Range<usize>) -> f32 {
        LEAST_BLAME + self.blame[cells].iter().sum::<f32>()
    }

    /// The cell that would be decided next, in `slot` if one is given, and about what share of the search has
    /// each symbol there.
    pub fn split(&self, state: &State<'_>, slot: Option<usize>) -> Option<(usize, Weights)> {
        let (cell, pairs) = self.tightest_cell(state, slot.or_else(|| self.tightest_slot(state))?)?;
        let all = total(&pairs) + 1.0;
        Some((cell, pairs.map(|pairs| pairs / all)))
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
        kernel::with_best_features(
            #[inline(always)]
            || self.choose_inlined(state),
        )
    }

    #[inline(always)]
    fn choose_inlined(&mut self, state: &State<'_>) -> Option<Choice> {
        let slot = self.tightest_slot(state)?;
        let (cell, pairs) = self.tightest_cell(state, slot)?;
        let symbol = match self.saved[cell] & state.masks[cell] {
            0 => {
                let Taste { sample, greed, .. } = self.style.taste;
                let is_weighed = sample > 0 && (greed > 0 || state.count(slot) >= WORTH_WEIGHING);
                let promise =
                    if is_weighed { self.beliefs.promise(state, cell, self.style.taste) } else { pairs };
                let mut luck = || 1.0 + self.style.noise * self.rng.f32().powi(3);
                let symbols = members(state.masks[cell]).map(|symbol| (promise[symbol] * luck(), symbol));
                symbols.max_by(|a, b| a.0.total_cmp(&b.0))?.1
            }
            saved => saved.trailing_zeros() as usize,
        };
        Some(Choice { cell, symbol: 1 << symbol, share: pairs[symbol] / (total(&pairs) + 1.0) })
    }

    /// The open slot with the fewest words for its length and for the blame on its open crossings.
    /// Blame counts for much more than words, so that the hardest part of the grid is done first.
    #[inline(always)]
    fn tightest_slot(&self, state: &State<'_>) -> Option<usize> {
        let mut least = f32::INFINITY;
        let mut best = None;
        for &slot in self.scope.iter().filter(|&&slot| state.count(slot) > 1).take(SLOTS_COMPARED) {
            let cells = state.problem.slots[slot].cells.clone();
            let open = state.masks[cells.clone()].iter().zip(&self.blame[cells.clone()]);
            let has_choice = |mask: &u32| mask & mask.wrapping_sub(1) != 0;
            let blame =
                open.fold(LEAST_BLAME, |sum, (mask, blame)| sum + blame * f32::from(has_choice(mask)));
            // With only unchecked squares left, a slot takes its word now, before another needs the same one.
            if blame < 1.0 && self.style.taste.sample > 0 {
                return Some(slot);
            }
            let ratio = state.count(slot) as f32 / (blame * blame * blame.sqrt() * cells.len() as f32);
            if ratio < least {
                least = ratio;
                best = Some(slot);
            }
        }
        best
    }

    /// The open cell of `slot` that leaves the fewest pairs of crossing words for its blame, and those pairs
    /// by symbol.
    #[inline(always)]
    fn tightest_cell(&self, state: &State<'_>, slot: usize) -> Option<(usize, Weights)> {
        let mut least = f32::INFINITY;
        let mut best = None;
        for cell in state.open_cells(slot) {
            let twin = state.problem.cells[cell].twin as usize;
            let blame = self.blame[cell];
            let mut pairs = tally(state, cell);
            let mut cost = f32::MAX;
            if twin != cell {
                pairs = product(&pairs, &tally(state, twin));
                cost = total(&pairs) / (blame * blame.sqrt());
            }
            if cost < least {
                least = cost;
                best = Some((cell, pairs));
            }
        }
        best
    }
}

/// For each symbol, about how many of the words of its slot have it in `cell`.
#[inline(always)]
pub(super) fn tally(state: &State<'_>, cell: usize) -> Weights {
    let number = state.problem.cells[cell].slot as usize;
    let slot = &state.problem.slots[number];
    let table = &slot.table;
    let column = cell - slot.cells.start;
    let mut tally = [0_u32; SYMBOLS];
    match state.words(number) {
        Words::List(ids) => {
            for &id in ids.iter().step_by(ids.len().div_ceil(SAMPLED_WORDS)) {
                tally[usize::from(table.rows()[id as usize * table.width() + column]) % SYMBOLS] += 1;
            }
        }
        Words::Blocks(blocks) => {
            // Words in one block mostly share their first letters, so those need more blocks.
            let step = blocks.len().div_ceil(if column < 2 { 4 * SAMPLED_BLOCKS } else { SAMPLED_BLOCKS });
            for symbol in members(state.masks[cell]) {
                let having = table.having(column, symbol);
                let counts = blocks
                    .iter()
                    .step_by(step)
                    .map(|block| (block.bits & having[block.index as usize]).count_ones());
                tally[symbol] = counts.sum();
            }
        }
    }
    let scale = state.count(number) as f32 / tally.iter().sum::<u32>().max(1) as f32;
    std::array::from_fn(|symbol| tally[symbol] as f32 * scale)
}
