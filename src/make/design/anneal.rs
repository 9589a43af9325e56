//! Improving a pattern by simulated annealing.

use std::ops::Range;

use fastrand::Rng;

use super::ease::Text;
use super::frame::{Frame, Pattern, WAYS};
use super::judge::Judge;
use super::taste::Cost;
use crate::limits::{Interrupted, Limits};

/// Reading the clock at every step would take as long as the step.
pub(super) const STEPS_BETWEEN_CHECKS: usize = 64;

/// How many squares are drawn in search of a block, or a white square, that is free to change.
const DRAWS: usize = 40;

pub(super) struct Annealer {
    pub frame: Frame,
    /// What the placing of the theme costs.
    pub placing: f32,
    texts: Vec<Text>,
    pattern: Pattern,
    cost: Cost,
    /// The cheapest pattern yet with no fault.
    pub best: Option<(Pattern, Cost)>,
}

impl Annealer {
    pub fn new(frame: Frame, placing: f32, judge: &mut Judge<'_>) -> Self {
        let (pattern, _) = frame.first_pattern();
        let texts = judge.ease.texts_of(frame.puzzle.grid());
        let cost = judge.cost(&frame, &pattern, &texts);
        let best = (cost.faults == 0.0).then(|| (pattern.clone(), cost));
        Self { frame, placing, texts, pattern, cost, best }
    }

    /// How good the pattern and the placing are now. Lower is better.
    pub fn standing(&self, judge: &Judge<'_>) -> f32 {
        judge.energy(self.cost, 1.0) + self.placing
    }

    /// Tries `steps` changes while the temperature falls through `heat`.
    pub fn run(
        &mut self,
        judge: &mut Judge<'_>,
        steps: usize,
        heat: Range<f32>,
        random: &mut Rng,
        limits: Limits<'_>,
    ) -> Result<(), Interrupted> {
        let mut trial = self.pattern.clone();
        for (step, temperature) in cooling(heat, steps).enumerate() {
            if step.is_multiple_of(STEPS_BETWEEN_CHECKS) {
                limits.check()?;
            }
            trial.clone_from(&self.pattern);
            if !change_blocks(&self.frame, &mut trial, random) || trial == self.pattern {
                continue;
            }
            let most = judge.energy(self.cost, temperature) + tolerance(temperature, random);
            let Some(cost) = judge.cost_within(&self.frame, &trial, &self.texts, most, temperature) else {
                continue;
            };
            std::mem::swap(&mut self.pattern, &mut trial);
            self.cost = cost;
            let is_best =
                self.best.as_ref().is_none_or(|(_, best)| judge.energy(cost, 1.0) < judge.energy(*best, 1.0));
            if is_best && cost.faults == 0.0 {
                self.best = Some((self.pattern.clone(), cost));
            }
        }
        Ok(())
    }
}

/// The temperature at each of `steps`, falling through `heat` by the same factor each time.
pub(super) fn cooling(heat: Range<f32>, steps: usize) -> impl Iterator<Item = f32> {
    let factor = f64::from(heat.end / heat.start).powf(1.0 / steps as f64);
    let temperatures = std::iter::successors(Some(f64::from(heat.start)), move |last| Some(last * factor));
    temperatures.take(steps).map(|temperature| temperature as f32)
}

/// How much worse the next change may be and still be taken: Metropolis's rule, drawn beforehand.
pub(super) fn tolerance(temperature: f32, random: &mut Rng) -> f32 {
    -temperature * (1.0 - random.f32()).ln()
}

/// Makes a random change, and returns whether it could be made. Most changes move a block a short way, since a
/// pattern that is nearly right can seldom gain or lose one.
pub(super) fn change_blocks(frame: &Frame, pattern: &mut Pattern, random: &mut Rng) -> bool {
    let mut pick = |is_wall: bool| {
        let mut draws = std::iter::repeat_with(|| random.usize(..pattern.len())).take(DRAWS);
        draws.find(|&square| pattern[square] == is_wall && !frame.is_fixed[square])
    };
    match (pick(true), pick(false), random.u8(..10)) {
        (Some(block), _, 0) => frame.remove(pattern, block, random),
        (Some(block), Some(white), 1) => frame.remove(pattern, block, random) && frame.add(pattern, white),
        (Some(block), _, 2..=4) => slide(frame, pattern, block, random),
        (Some(block), _, 5..=7) => {
            let near = (0..random.u8(1..=3))
                .try_fold(block, |square, _| frame.step(square, random.usize(..WAYS.len())));
            near.is_some_and(|near| frame.remove(pattern, block, random) && frame.add(pattern, near))
        }
        (_, white, _) => white.is_some_and(|white| frame.add(pattern, white)),
    }
}

/// Moves `block` one square, with all the loose blocks that are joined to it side by side.
fn slide(frame: &Frame, pattern: &mut Pattern, block: usize, random: &mut Rng) -> bool {
    let mut group = vec![block];
    let mut visited = 0;
    while let Some(&square) = group.get(visited) {
        visited += 1;
        for next in WAYS.into_iter().filter_map(|way| frame.step(square, way)) {
            if pattern[next] && !frame.is_fixed[next] && !group.contains(&next) {
                group.push(next);
            }
        }
    }
    let way = random.usize(..WAYS.len());
    group.iter().all(|&square| frame.remove(pattern, square, random))
        && group.iter().filter_map(|&square| frame.step(square, way)).all(|square| frame.add(pattern, square))
}
