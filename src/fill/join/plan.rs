//! Whether a join is worth doing, and in which order it takes the squares.
//!
//! Suppose that a slot has `n` words, and that its squares so far can be spelt in `p` ways. Then about
//! `n / (n + p)` of those ways start a word. That tells what share of its symbols each next square would keep,
//! and the square that keeps the least is taken. The cost of an order is the number of partial fills that it makes.

use crate::fill::belief::{product, total};
use crate::fill::branch::tally;
use crate::fill::state::State;

/// A partial fill has a lane for each open slot, and a last one that stands in where no slot crosses.
pub(super) const LANES: usize = 16;
pub(super) const MOST_SLOTS: usize = LANES - 1;
const UNCHECKED: usize = LANES - 1;

/// The most that a join may be expected to cost, in partial fills.
const MOST_COST: f32 = 20_000_000.0;

/// With more words or open squares than these, it is not worth working that out.
const MOST_WORDS: u32 = 30_000;
const MOST_SQUARES: usize = 64;

/// The first order may be a poor one, so others are tried: one for each this much of its cost, up to a limit.
const COST_PER_TRY: f32 = 100_000.0;
const MOST_TRIES: usize = 32;

/// Each of those tries handicaps every slot by a random factor of up to one more than this.
const LUCK: f32 = 1.5;

/// No other order is tried if the first costs this many times too much.
const HOPELESS: f32 = 10.0;

pub(super) struct Plan<'p> {
    /// The open slots by lane, in the order in which the steps complete them.
    pub slots: Vec<usize>,
    pub steps: Vec<Step<'p>>,
}

/// Choosing the symbol of one square.
pub(super) struct Step<'p> {
    pub sides: [Side<'p>; 2],
    pub mask: u32,
}

/// One slot's part in a step.
pub(super) struct Side<'p> {
    pub lane: usize,
    /// The symbol of word `id` in the step's square is `column[id * stride]`.
    pub column: &'p [u8],
    pub stride: usize,
}

impl Side<'_> {
    const UNCHECKED: Self = Self { lane: UNCHECKED, column: &[], stride: 0 };
}

impl Step<'_> {
    /// What follows the last step. It allows anything, so every whole fill is kept.
    pub const PAST_THE_END: Self = Self { sides: [Side::UNCHECKED; 2], mask: u32::MAX };

    /// The lanes of its two slots. The remainder changes nothing, but spares the checks of their bounds.
    #[inline(always)]
    pub fn lanes(&self) -> [usize; 2] {
        [self.sides[0].lane % LANES, self.sides[1].lane % LANES]
    }
}

/// An open square.
#[derive(Clone, Copy)]
struct Square {
    /// Its cell in each of two slots, or the same one twice.
    cells: [usize; 2],
    /// The places of those slots among the open ones, with [`UNCHECKED`] for a second that is not there.
    slots: [usize; 2],
    /// About how many symbols it can take, counting rare ones for less.
    variety: f32,
}

impl<'p> Plan<'p> {
    /// The plan for the slots `open`, which are all that are, unless it would cost too much.
    pub fn new(state: &State<'p>, open: &[usize]) -> Option<Self> {
        let problem = state.problem;
        if open.iter().map(|&slot| state.count(slot)).sum::<u32>() > MOST_WORDS {
            return None;
        }
        // Nothing limits the missing slot of an unchecked square.
        let mut words = [f32::MAX; LANES];
        for (words, &slot) in words.iter_mut().zip(open) {
            *words = state.count(slot) as f32;
        }
        let order = best_order(open_squares(state, open)?, &words)?;

        let mut slots = open.to_vec();
        let is_through = |square: &Square, slot| {
            square.cells.iter().any(|&cell| problem.cells[cell].slot as usize == slot)
        };
        slots.sort_by_key(|&slot| order.iter().rposition(|square| is_through(square, slot)));
        let side = |cell: usize| {
            let number = problem.cells[cell].slot as usize;
            let slot = &problem.slots[number];
            let lane = slots.iter().position(|&other| other == number).unwrap_or(UNCHECKED);
            Side { lane, column: &slot.table.rows()[cell - slot.cells.start..], stride: slot.table.width() }
        };
        let step = |&Square { cells: [cell, twin], .. }: &Square| Step {
            sides: [side(cell), if twin == cell { Side::UNCHECKED } else { side(twin) }],
            mask: state.masks[cell],
        };
        let steps = order.iter().map(step).collect();
        Some(Self { slots, steps })
    }
}

/// The open squares of the slots `open`, unless there are too many.
fn open_squares(state: &State<'_>, open: &[usize]) -> Option<Vec<Square>> {
    let problem = state.problem;
    let mut squares = Vec::new();
    for (place, &slot) in open.iter().enumerate() {
        for cell in state.open_cells(slot) {
            let twin = problem.cells[cell].twin as usize;
            if twin < cell {
                continue;
            }
            let crossing = open.iter().position(|&other| other != slot && other == problem.crossing(cell));
            let [own, theirs] = [cell, twin].map(|cell| tally(state, cell));
            // Two words drawn at random agree here one time in this many.
            let odds = total(&own) * total(&theirs) / total(&product(&own, &theirs));
            let variety = odds.min(state.masks[cell].count_ones() as f32);
            squares.push(Square {
                cells: [cell, twin],
                slots: [place, crossing.unwrap_or(UNCHECKED)],
                variety,
            });
        }
    }
    (squares.len() <= MOST_SQUARES).then_some(squares)
}

/// The cheapest order found for `squares`, if it is cheap enough. `words` has the number in each slot.
fn best_order(mut squares: Vec<Square>, words: &[f32; LANES]) -> Option<Vec<Square>> {
    let mut least = put_in_order(&mut squares, words, [1.0; LANES]);
    if least > HOPELESS * MOST_COST {
        return None;
    }
    let mut best = squares.clone();
    let mut rng = fastrand::Rng::with_seed(0);
    for _ in 0..((least / COST_PER_TRY) as usize).min(MOST_TRIES) {
        let cost = put_in_order(&mut squares, words, std::array::from_fn(|_| 1.0 + LUCK * rng.f32()));
        if cost < least {
            least = cost;
            best.clone_from(&squares);
        }
    }
    (least <= MOST_COST).then_some(best)
}

/// Orders `squares` and returns the cost. Slots with a greater handicap are put off.
fn put_in_order(squares: &mut [Square], words: &[f32; LANES], handicaps: [f32; LANES]) -> f32 {
    let mut spellings = [1.0; LANES];
    let mut partials = 1.0;
    let mut cost = 0.0;
    for next in 0..squares.len() {
        let share_kept = |square: &Square| {
            let kept_by = |slot: usize| {
                (words[slot] + spellings[slot]) / (words[slot] + spellings[slot] * square.variety)
            };
            kept_by(square.slots[0]) * kept_by(square.slots[1])
        };
        let handicapped =
            |square: &Square| share_kept(square) * handicaps[square.slots[0]] * handicaps[square.slots[1]];
        let rest = squares.iter().map(handicapped).enumerate().skip(next);
        let best = rest.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(next, |(place, _)| place);
        squares.swap(next, best);
        partials *= squares[next].variety * share_kept(&squares[next]);
        cost += partials;
        for slot in squares[next].slots {
            spellings[slot] *= squares[next].variety;
        }
        spellings[UNCHECKED] = 1.0;
    }
    cost
}
