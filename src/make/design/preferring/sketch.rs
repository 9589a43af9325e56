//! A quick guess at where words and blocks would suit each other, by annealing without the filler.
//!
//! Once words are proved in a grid, few blocks can move. So the pattern is shaped around the words beforehand.
//! The guess is too hopeful, and about a quarter of its words will not go in.

use std::ops::Range;

use fastrand::Rng;

use super::layout::{Annealing, Layout, Stock};
use crate::limits::{Interrupted, Limits};
use crate::make::design::anneal::{STEPS_BETWEEN_CHECKS, cooling};
use crate::make::design::frame::Pattern;
use crate::make::design::judge::Judge;

const HEAT: Range<f32> = 2.5..0.6;

/// The share of its prize that a word gets here. With more, the sketch is crowded with words that cannot stay.
const SHARE_OF_PRIZE: f32 = 0.7;

/// The layout after `steps` changes to `pattern`, which is legal.
pub(super) fn sketch(
    stock: &Stock,
    judge: &mut Judge<'_>,
    pattern: Pattern,
    steps: usize,
    random: &mut Rng,
    limits: Limits<'_>,
) -> Result<Layout, Interrupted> {
    let mut now = Layout { pattern, placed: Vec::new() };
    let mut cost = judge.cost(&stock.frame, &now.pattern, &now.texts(stock));
    let mut runs = now.runs(stock);
    for (step, temperature) in cooling(HEAT, steps).enumerate() {
        if step.is_multiple_of(STEPS_BETWEEN_CHECKS) {
            limits.check()?;
        }
        let annealing = Annealing { cost, temperature, share_of_prize: SHARE_OF_PRIZE };
        if let Some((next, next_cost)) = now.proposed(stock, &runs, judge, annealing, random) {
            cost = next_cost;
            runs = next.runs(stock);
            now = next;
        }
    }
    Ok(now)
}
