//! Improving a pattern by simulated annealing.

use std::ops::Range;

use fastrand::Rng;

use super::frame::{Frame, Pattern, WAYS};
use super::style::{Cost, Style};
use super::survey::Surveyor;
use crate::limits::{Interrupted, Limits};

/// A fault costs this much at a temperature of 1, and more as it cools.
const FAULT: f32 = 4.0;

pub(super) struct Annealer<'a> {
    pub surveyor: Surveyor<'a>,
    style: Style,
    /// The price of a unit of difficulty.
    caution: f32,
    /// What the placing of the theme costs.
    placing: f32,
    pattern: Pattern,
    cost: Cost,
    /// The cheapest pattern yet with no fault.
    pub best: Option<(Pattern, Cost)>,
}

impl<'a> Annealer<'a> {
    pub fn new(mut surveyor: Surveyor<'a>, style: Style, caution: f32, placing: f32) -> Self {
        let pattern = surveyor.frame.first_pattern().0;
        let mut cost = style.cost(&surveyor.survey(&pattern));
        style.add_joints(&mut cost, &surveyor.frame, &pattern);
        cost.looks += placing;
        let best = (cost.faults == 0.0).then(|| (pattern.clone(), cost));
        Self { surveyor, style, caution, placing, pattern, cost, best }
    }

    /// How good the pattern is now. Lower is better.
    pub fn standing(&self) -> f32 {
        self.energy(self.cost, 1.0)
    }

    fn energy(&self, cost: Cost, temperature: f32) -> f32 {
        cost.looks + self.caution * cost.difficulty + FAULT / temperature * cost.faults
    }

    /// Tries `steps` changes while the temperature falls through `heat`.
    pub fn run(
        &mut self,
        steps: usize,
        heat: Range<f32>,
        random: &mut Rng,
        limits: Limits<'_>,
    ) -> Result<(), Interrupted> {
        let (mut temperature, cooling) = (heat.start, (heat.end / heat.start).powf(1.0 / steps as f32));
        let mut trial = self.pattern.clone();
        for step in 0..steps {
            if step % 64 == 0 {
                limits.check()?;
            }
            temperature *= cooling;
            trial.clone_from(&self.pattern);
            if change(&self.surveyor.frame, &mut trial, random) && trial != self.pattern {
                let allowed = self.energy(self.cost, temperature) - temperature * (1.0 - random.f32()).ln();
                self.consider(&mut trial, allowed, temperature);
            }
        }
        Ok(())
    }

    fn consider(&mut self, trial: &mut Pattern, allowed: f32, temperature: f32) {
        let mut cost = self.style.cost(&self.surveyor.survey(trial));
        cost.looks += self.placing;
        if self.energy(cost, temperature) > allowed {
            return;
        }
        self.style.add_joints(&mut cost, &self.surveyor.frame, trial);
        if self.energy(cost, temperature) > allowed {
            return;
        }
        std::mem::swap(&mut self.pattern, trial);
        self.cost = cost;
        if cost.faults == 0.0
            && self.best.as_ref().is_none_or(|(_, best)| self.standing() < self.energy(*best, 1.0))
        {
            self.best = Some((self.pattern.clone(), cost));
        }
    }
}

/// Makes a random change, and returns whether it could be made.
fn change(frame: &Frame, pattern: &mut Pattern, random: &mut Rng) -> bool {
    let mut pick = |is_wall: bool| {
        let mut draws = std::iter::repeat_with(|| random.usize(..pattern.len())).take(40);
        draws.find(|&square| pattern[square] == is_wall && !frame.is_fixed[square])
    };
    match (pick(true), pick(false), random.u8(..10)) {
        (Some(block), _, 0) => frame.remove(pattern, block, random),
        (Some(block), Some(white), 1) => frame.remove(pattern, block, random) && frame.add(pattern, white),
        (Some(block), _, 2..=4) => slide(frame, pattern, block, random),
        (Some(block), _, 5..=7) => {
            let near =
                (0..random.u8(1..=3)).try_fold(block, |square, _| frame.step(square, random.usize(..4)));
            near.is_some_and(|near| frame.remove(pattern, block, random) && frame.add(pattern, near))
        }
        (_, white, _) => white.is_some_and(|white| frame.add(pattern, white)),
    }
}

/// Moves `block` one square, with all the loose blocks that are joined to it side by side.
fn slide(frame: &Frame, pattern: &mut Pattern, block: usize, random: &mut Rng) -> bool {
    let (mut group, mut visited) = (vec![block], 0);
    while let Some(&square) = group.get(visited) {
        visited += 1;
        for next in WAYS.into_iter().filter_map(|way| frame.step(square, way)) {
            if pattern[next] && !frame.is_fixed[next] && !group.contains(&next) {
                group.push(next);
            }
        }
    }
    let way = random.usize(..4);
    group.iter().all(|&square| frame.remove(pattern, square, random))
        && group.iter().filter_map(|&square| frame.step(square, way)).all(|square| frame.add(pattern, square))
}
