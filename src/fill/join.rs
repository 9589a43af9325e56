//! Going through all fills of a small subtree without propagation.
//!
//! Propagation prunes well, but each step costs microseconds. Once few words are left it is quicker to fix an
//! order of the open squares, arrange each slot's words as a trie in that order, and walk the tries together:
//! the symbols for a square are those that both of its tries allow, which is one `and`. A step then costs
//! nanoseconds. Databases know this as a worst-case optimal join.

use std::ops::ControlFlow;

use super::belief::{open_cells, product, total};
use super::branch::tally;
use super::domain::members;
use super::state::{State, Work};
use crate::words::{SYMBOLS, Table};

/// A join is tried if it is expected to take at most this many steps.
const MOST_STEPS: f32 = 100_000.0;

/// With more words or open squares than these, it is not worth working that out.
const MOST_WORDS: u32 = 20_000;
const MOST_SQUARES: usize = 64;

/// How many steps take as long as a unit of work, and how many pass between looks at the limits.
const STEPS_PER_WORK: Work = 64;
const CHECK_EVERY: Work = 1 << 16;

/// The node that stands in for the crossing slot of an unchecked square. It allows every symbol.
const ANY: u32 = 0;

/// The words of a slot that agree in its squares so far. Its children are made when it is first reached.
#[derive(Clone, Copy, Default)]
struct Node {
    /// The symbols that the words have in the slot's next square, or 0 if the children are not made yet.
    symbols: u32,
    /// The child for the lowest symbol. The others follow it.
    first_child: u32,
    /// Where the words are in [`Join::ids`].
    start: u32,
    count: u32,
}

/// An open square, as the cells of the one or two slots through it.
#[derive(Clone, Copy)]
struct Square {
    cells: [usize; 2],
    slots: [usize; 2],
    /// About how many symbols it can take, counting rare ones for less.
    variety: f32,
}

/// One slot's part in a step.
#[derive(Clone, Copy, Default)]
struct Side {
    slot: usize,
    column: usize,
    /// Where in [`Join::path`] the slot's node is before this step. The node after it goes in the next place.
    place: usize,
    /// Whether this is the slot's last open square.
    ends_word: bool,
}

#[derive(Clone, Copy, Default)]
struct Step {
    sides: [Side; 2],
    mask: u32,
    /// The symbols still to be tried.
    untried: u32,
    /// How many words had been claimed before those that this step ends.
    claims: usize,
}

#[derive(Default)]
pub(super) struct Join {
    steps: Vec<Step>,
    nodes: Vec<Node>,
    ids: Vec<u32>,
    /// The node that each slot has reached after each of its squares.
    path: Vec<u32>,
    /// Each slot's word in the fill in hand.
    fill: Vec<u32>,
}

impl Join {
    /// If the subtree below `state` is small, calls `visit` with each of its fills and returns true.
    /// It ends early if `visit` breaks or the state's limits say so.
    pub fn try_all(
        &mut self,
        state: &mut State<'_>,
        visit: &mut impl FnMut(&[u32]) -> ControlFlow<()>,
    ) -> bool {
        let Some(order) = plan(state) else { return false };
        self.lay_out(state, &order);
        if order.is_empty() {
            let _ = visit(&self.fill);
            return true;
        }
        let claims = state.repeats.claims();
        #[cfg(target_arch = "x86_64")]
        if let Some(kernel) = super::kernel::Avx2::detect() {
            kernel.enable(
                #[inline(always)]
                || self.walk(state, visit),
            );
            state.repeats.truncate(claims);
            return true;
        }
        self.walk(state, visit);
        state.repeats.truncate(claims);
        true
    }

    /// Makes the steps for `order`, and the root of each open slot's trie.
    fn lay_out(&mut self, state: &State<'_>, order: &[Square]) {
        let problem = state.problem;
        self.fill = state.solution();
        self.ids.clear();
        self.nodes.clear();
        self.nodes.push(Node { symbols: u32::MAX, ..Node::default() });
        // The second place takes what a step writes for an unchecked square, and is never read.
        self.path = vec![ANY, ANY];
        let mut next_place = vec![0; problem.slots.len()];
        let mut end = vec![0; problem.slots.len()];
        for slot in (0..problem.slots.len()).filter(|&slot| state.count(slot) > 1) {
            next_place[slot] = self.path.len();
            end[slot] = self.path.len() + open_cells(state, slot).count();
            self.path.resize(end[slot] + 1, self.nodes.len() as u32);
            self.nodes.push(Node {
                start: self.ids.len() as u32,
                count: state.count(slot),
                ..Node::default()
            });
            state.words(slot).append_to(&mut self.ids);
        }
        self.steps.clear();
        for square in order {
            let mut step = Step { mask: state.masks[square.cells[0]], ..Step::default() };
            let sides = if square.cells[0] == square.cells[1] { 1 } else { 2 };
            for side in 0..sides {
                let slot = square.slots[side];
                let column = square.cells[side] - problem.slots[slot].cells.start;
                let place = next_place[slot];
                step.sides[side] = Side { slot, column, place, ends_word: place + 1 == end[slot] };
                next_place[slot] += 1;
            }
            self.steps.push(step);
        }
    }

    /// Depth-first search through the steps.
    #[inline(always)]
    fn walk(&mut self, state: &mut State<'_>, visit: &mut impl FnMut(&[u32]) -> ControlFlow<()>) {
        let mut depth = 0;
        // Repeated words are looked for only in whole fills. The words of this many steps are claimed already.
        let mut claimed = 0;
        // The steps from this one on have changed since then.
        let mut unchanged = 0;
        let mut taken: Work = 0;
        let mut untried = self.allowed(state, 0);
        self.steps[0].claims = state.repeats.claims();
        loop {
            while untried == 0 && depth > 0 {
                depth -= 1;
                untried = self.steps[depth].untried;
            }
            taken += 1;
            if untried == 0 || (taken.is_multiple_of(CHECK_EVERY) && state.limits.check().is_err()) {
                break;
            }
            let lower = (untried - 1) & !untried;
            untried &= untried - 1;
            unchanged = depth.min(unchanged);
            for Side { place, .. } in self.steps[depth].sides {
                let node = self.nodes[self.path[place] as usize];
                self.path[place + 1] = node.first_child + (node.symbols & lower).count_ones();
            }
            if depth + 1 < self.steps.len() {
                let next = self.allowed(state, depth + 1);
                if next != 0 {
                    self.steps[depth].untried = untried;
                    depth += 1;
                    untried = next;
                }
                continue;
            }
            self.steps[depth].untried = untried;
            claimed = self.claim_from(state, unchanged.min(claimed));
            unchanged = claimed;
            if claimed < self.steps.len() {
                // That step repeats a word, so nothing below it is a fill.
                depth = claimed;
                untried = self.steps[depth].untried;
            } else if visit(&self.fill).is_break() {
                break;
            }
        }
        state.work += taken / STEPS_PER_WORK;
    }

    /// The symbols that both tries allow at step `depth`.
    #[inline(always)]
    fn allowed(&mut self, state: &State<'_>, depth: usize) -> u32 {
        let Step { sides, mut mask, .. } = self.steps[depth];
        for side in sides {
            let node = self.path[side.place] as usize;
            if self.nodes[node].symbols == 0 {
                self.make_children(node, &state.problem.slots[side.slot].table, side.column);
            }
            mask &= self.nodes[node].symbols;
        }
        mask
    }

    /// Parts the words of `node` by their symbols in `column`.
    #[inline(never)]
    fn make_children(&mut self, node: usize, table: &Table, column: usize) {
        let Node { start, count, .. } = self.nodes[node];
        let symbol_of = |id: u32| usize::from(table.rows()[id as usize * table.width() + column]) % SYMBOLS;
        let words = start as usize..(start + count) as usize;
        self.nodes[node].first_child = self.nodes.len() as u32;
        if count == 1 {
            self.nodes[node].symbols = 1 << symbol_of(self.ids[words.start]);
            return self.nodes.push(Node { start, count, ..Node::default() });
        }
        let mut symbols = 0_u32;
        let mut counts = [0_u32; SYMBOLS];
        for &id in &self.ids[words.clone()] {
            symbols |= 1 << symbol_of(id);
            counts[symbol_of(id)] += 1;
        }
        self.nodes[node].symbols = symbols;
        let mut next = [0_u32; SYMBOLS];
        let mut end = self.ids.len() as u32;
        for symbol in members(symbols) {
            self.nodes.push(Node { start: end, count: counts[symbol], ..Node::default() });
            next[symbol] = end;
            end += counts[symbol];
        }
        self.ids.resize(end as usize, 0);
        for place in words {
            let id = self.ids[place];
            self.ids[next[symbol_of(id)] as usize] = id;
            next[symbol_of(id)] += 1;
        }
    }

    /// Claims the words that the steps from `first` on have ended. Returns the step at which one is a repeat,
    /// or else the number of steps.
    fn claim_from(&mut self, state: &mut State<'_>, first: usize) -> usize {
        state.repeats.truncate(self.steps[first].claims);
        for (depth, step) in self.steps.iter_mut().enumerate().skip(first) {
            step.claims = state.repeats.claims();
            for side in step.sides.iter().filter(|side| side.ends_word) {
                let id = self.ids[self.nodes[self.path[side.place + 1] as usize].start as usize];
                self.fill[side.slot] = id;
                if !state.repeats.claim(side.slot, id) {
                    return depth;
                }
            }
        }
        self.steps.len()
    }
}

/// The open squares in a good order, unless a join would take too many steps.
///
/// Suppose that a slot has `n` words, and that its squares so far can be spelt in `p` ways. Then about
/// `n / (n + p)` of those ways start a word. That tells how many partial fills each next square would leave,
/// and the square that leaves the fewest is taken.
fn plan(state: &State<'_>) -> Option<Vec<Square>> {
    let problem = state.problem;
    let counts = (0..problem.slots.len()).map(|slot| state.count(slot));
    if counts.filter(|&count| count > 1).fold(0, u32::saturating_add) > MOST_WORDS {
        return None;
    }
    let mut squares = open_squares(state)?;
    let mut spellings = vec![1.0; problem.slots.len()];
    let mut partial_fills = 1.0;
    let mut steps = 0.0;
    for next in 0..squares.len() {
        let growth = |square: &Square| {
            let survivors = |slot: usize| {
                let words = state.count(slot) as f32;
                (words + spellings[slot]) / (words + spellings[slot] * square.variety)
            };
            let [one, other] = square.slots;
            square.variety * survivors(one) * if one == other { 1.0 } else { survivors(other) }
        };
        let growths = squares.iter().map(growth).enumerate().skip(next);
        let (best, growth) = growths.min_by(|a, b| a.1.total_cmp(&b.1))?;
        squares.swap(next, best);
        partial_fills *= growth;
        steps += partial_fills;
        if steps > MOST_STEPS {
            return None;
        }
        let Square { slots: [one, other], variety, .. } = squares[next];
        spellings[one] *= variety;
        if other != one {
            spellings[other] *= variety;
        }
    }
    Some(squares)
}

/// The open squares, unless there are too many.
fn open_squares(state: &State<'_>) -> Option<Vec<Square>> {
    let problem = state.problem;
    let mut squares = Vec::new();
    for slot in (0..problem.slots.len()).filter(|&slot| state.count(slot) > 1) {
        for cell in open_cells(state, slot) {
            let twin = problem.cells[cell].twin as usize;
            if cell <= twin {
                squares.push(Square {
                    cells: [cell, twin],
                    slots: [slot, problem.crossing(cell)],
                    variety: 0.0,
                });
            }
        }
        if squares.len() > MOST_SQUARES {
            return None;
        }
    }
    for square in &mut squares {
        let symbols = state.masks[square.cells[0]].count_ones() as f32;
        let [one, other] = square.cells.map(|cell| tally(state, cell));
        let agreeing = total(&product(&one, &other));
        square.variety = (total(&one) * total(&other) / agreeing).min(symbols);
    }
    Some(squares)
}
