//! Putting one figure on a pattern: its looks, its difficulty and its faults.

use super::ease::{Ease, Text};
use super::features::Features;
use super::frame::{Frame, Pattern, Run};
use super::taste::{Cost, Taste};
use crate::puzzle::check::Profile;

/// A fault costs this much at a temperature of 1, and more as it cools.
const FAULT: f32 = 4.0;

pub(super) struct Judge<'a> {
    profile: &'a Profile,
    taste: Taste,
    pub ease: Ease<'a>,
    /// The price of a unit of difficulty.
    pub caution: f32,
    runs: Vec<Run>,
}

impl<'a> Judge<'a> {
    pub fn new(profile: &'a Profile, taste: Taste, ease: Ease<'a>, caution: f32) -> Self {
        Self { profile, taste, ease, caution, runs: Vec::new() }
    }

    /// What annealing lowers.
    pub fn energy(&self, cost: Cost, temperature: f32) -> f32 {
        cost.looks + self.caution * cost.difficulty + FAULT / temperature * cost.faults
    }

    /// The cost of `pattern` with `texts` in its squares.
    pub fn cost(&mut self, frame: &Frame, pattern: &Pattern, texts: &[Text]) -> Cost {
        self.cost_within(frame, pattern, texts, f32::INFINITY, 1.0).unwrap_or_default()
    }

    /// The same, unless its energy is more than `most`. Most changes are far worse, so the quick parts come first.
    pub fn cost_within(
        &mut self,
        frame: &Frame,
        pattern: &Pattern,
        texts: &[Text],
        most: f32,
        temperature: f32,
    ) -> Option<Cost> {
        frame.find_runs(pattern, &mut self.runs);
        let features = Features::count(frame, self.profile, pattern, &self.runs);
        if self.energy(self.taste.cost(&features, Default::default()), temperature) > most {
            return None;
        }
        let mut cost = self.taste.cost(&features, self.ease.outlook(frame, pattern, texts, &self.runs));
        if self.energy(cost, temperature) > most {
            return None;
        }
        self.taste.add_joints(&mut cost, frame, pattern);
        (self.energy(cost, temperature) <= most).then_some(cost)
    }

    /// The cost of `pattern`, if it has no fault and its energy is at most `most`.
    pub fn cost_if_legal(
        &mut self,
        frame: &Frame,
        pattern: &Pattern,
        texts: &[Text],
        most: f32,
    ) -> Option<Cost> {
        // At this temperature any fault costs more than all else.
        const FROZEN: f32 = 1e-6;
        self.cost_within(frame, pattern, texts, most, FROZEN)
    }

    /// As [`Judge::cost`], without the joints, unless some entry cannot be filled.
    pub fn cost_if_alive(&mut self, frame: &Frame, pattern: &Pattern, texts: &[Text]) -> Option<Cost> {
        frame.find_runs(pattern, &mut self.runs);
        let outlook = self.ease.outlook(frame, pattern, texts, &self.runs);
        let features = Features::count(frame, self.profile, pattern, &self.runs);
        (outlook.dead == 0).then(|| self.taste.cost(&features, outlook))
    }
}
