//! Whether a join is worth doing, and in which order it takes the open slots.
//!
//! Those of one direction are its rows, and get a word each in turn. Those of the other are its columns.
//!
//! Suppose that a column has `n` words, and that its squares so far can be spelt in `p` ways. Then about
//! `n / (n + p)` of those ways start a word. That tells how many partial fills each row would leave,
//! and so roughly what an order costs.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use crate::fill::belief::{dot, total};
use crate::fill::branch::tally;
use crate::fill::state::State;
use crate::puzzle::Direction;

/// A partial fill has a lane for each open slot, which is the slot's place among them.
pub(super) const LANES: usize = 16;

/// The most that a join may be expected to cost, in partial fills. Most turn out some tens of times cheaper.
const MOST_COST: f32 = 200_000_000.0;

/// With more words than these, it is not worth working that out. It also keeps their places within 16 bits.
const MOST_WORDS: u32 = 60_000;

/// Trying this many of a row's words on a partial fill takes as long as making one.
const WORDS_PER_PARTIAL: f32 = 500.0;

type Varieties = HashMap<usize, f32, FixedState>;

pub(super) struct Plan {
    /// The open slots, by lane.
    pub slots: Vec<usize>,
    pub rows: Vec<Row>,
    cost: f32,
}

/// What one step gives a word: a slot in the chosen direction, or a square of a column where none crosses.
pub(super) struct Row {
    /// The lane of its slot. A lone square has none.
    pub lane: Option<usize>,
    pub crossings: Vec<Crossing>,
    words: f32,
}

/// An open square of a row that is also in a column.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    /// The lane of the column.
    pub lane: usize,
    /// The square's cell in the column.
    pub cell: usize,
    /// About how many symbols it can take, counting rare ones for less.
    variety: f32,
}

impl Plan {
    /// The cheaper plan for the slots `open`, which are all that are, unless it would cost too much.
    pub fn new(state: &State<'_>, open: &[usize]) -> Option<Self> {
        if open.iter().map(|&slot| state.count(slot)).sum::<u32>() > MOST_WORDS {
            return None;
        }
        let mut words = [0.0; LANES];
        for (words, &slot) in words.iter_mut().zip(open) {
            *words = state.count(slot) as f32;
        }
        let varieties = varieties(state, open);
        let plan = |direction| {
            let mut rows = rows(state, open, direction, &varieties)?;
            let cost = put_in_order(&mut rows, &words);
            Some(Self { slots: open.to_vec(), rows, cost })
        };
        let plans = Direction::BOTH.into_iter().filter_map(plan);
        plans.min_by(|a, b| a.cost.total_cmp(&b.cost)).filter(|plan| plan.cost <= MOST_COST)
    }
}

/// The rows of a plan in which they run in `direction`. There is no such plan if a row meets a column in two open
/// cells, as it can in a large alphabet, since a step takes each trie down by only one level.
fn rows(state: &State<'_>, open: &[usize], direction: Direction, varieties: &Varieties) -> Option<Vec<Row>> {
    let problem = state.problem;
    let crossing = |lane: usize, cell: usize| Crossing { lane, cell, variety: varieties[&cell] };
    let mut rows = Vec::new();
    for (lane, &slot) in open.iter().enumerate() {
        if problem.slots[slot].entry.direction() != direction {
            let unchecked = state.open_cells(slot).filter(|&cell| problem.crossing(cell) == slot);
            for cell in unchecked {
                rows.push(Row { lane: None, crossings: vec![crossing(lane, cell)], words: varieties[&cell] });
            }
            continue;
        }
        let mut crossings: Vec<Crossing> = Vec::new();
        for (cell, twin) in state.open_crossings(slot) {
            let column = open.iter().position(|&other| other == problem.crossing(cell))?;
            if crossings.last().is_some_and(|last| last.lane == column) {
                return None;
            }
            crossings.push(crossing(column, twin));
        }
        rows.push(Row { lane: Some(lane), crossings, words: state.count(slot) as f32 });
    }
    Some(rows)
}

/// By cell, the variety of each open square of the slots `open`.
fn varieties(state: &State<'_>, open: &[usize]) -> Varieties {
    let mut varieties = Varieties::default();
    for cell in open.iter().flat_map(|&slot| state.open_cells(slot)) {
        if varieties.contains_key(&cell) {
            continue;
        }
        let twin = state.problem.cells[cell].twin as usize;
        let own = tally(state, cell);
        let theirs = tally(state, twin);
        // Two words drawn at random agree here one time in this many.
        let odds = total(&own) * total(&theirs) / dot(&own, &theirs);
        let variety = odds.min(state.masks[cell].count_ones() as f32);
        varieties.insert(cell, variety);
        varieties.insert(twin, variety);
    }
    varieties
}

/// Orders `rows`, always taking the cheapest next, and returns the cost. `words` has the number in each lane.
fn put_in_order(rows: &mut [Row], words: &[f32; LANES]) -> f32 {
    let mut spellings = [1.0; LANES];
    let mut partials = 1.0;
    let mut cost = 0.0;
    for next in 0..rows.len() {
        let share_kept = |&Crossing { lane, variety, .. }: &Crossing| {
            (words[lane] + spellings[lane]) / (words[lane] + spellings[lane] * variety)
        };
        let growth = |row: &Row| row.words * row.crossings.iter().map(share_kept).product::<f32>();
        let price = |row: &Row| growth(row) + row.words / WORDS_PER_PARTIAL;
        let best = (next..rows.len()).min_by(|&a, &b| price(&rows[a]).total_cmp(&price(&rows[b])));
        rows.swap(next, best.unwrap_or(next));
        let row = &rows[next];
        cost += partials * price(row);
        partials *= growth(row);
        for crossing in &row.crossings {
            spellings[crossing.lane] *= crossing.variety;
        }
    }
    cost
}
