//! The words that a beam search tries to place: the preferred words or, if there are none, lively long entries.

use super::problem::{Problem, Slot};
use crate::words::{GOOD, Score};

/// The score of an entry that solvers enjoy, and the fewest letters for which it is sought out.
const LIVELY: Score = 75;
const LONG: usize = 7;

/// Lively words are prized only if there is at most one in this many. Any more, and the list has another scale.
const LIVELY_ONE_IN: usize = 3;

/// Scores above this weigh no more than it, and neither do letters past the other.
const TOP_SCORE: Score = 100;
const MOST_LETTERS: usize = 21;

/// How many points of score weigh as much as being prized does.
const POINTS_PER_PRIZE: f32 = 40.0;

#[derive(Clone, Debug)]
pub(super) struct Prizes {
    pub are_preferred: bool,
    /// By slot, how many of the first words of its table are prized.
    prized: Vec<u32>,
    /// By class.
    weights: Vec<ClassWeights>,
}

#[derive(Clone, Debug, Default)]
struct ClassWeights {
    by_score: Vec<f32>,
    /// The factor for a prized word.
    prize: f32,
}

impl Prizes {
    /// The prizes of `problem`, if it has any.
    pub fn of(problem: &Problem<'_>) -> Option<Self> {
        let are_preferred = problem.slots.iter().any(|slot| slot.is_required && slot.table.preferred() > 0);
        let prized = |slot: &Slot| {
            if !slot.is_required {
                return 0;
            }
            if are_preferred {
                return slot.table.preferred() as u32;
            }
            let lively = slot.table.scores().partition_point(|&score| score >= LIVELY);
            if slot.table.letters() >= LONG && lively * LIVELY_ONE_IN <= slot.table.count() {
                lively as u32
            } else {
                0
            }
        };
        let prized: Vec<u32> = problem.slots.iter().map(prized).collect();
        prized.iter().any(|&count| count > 0).then_some(Self { are_preferred, prized, weights: Vec::new() })
    }

    /// Makes each letter of a prized word multiply a fill's weight by e to the power `greed`. More greed
    /// places more prizes, and leaves less room for the words around them.
    pub fn set_greed(&mut self, problem: &Problem<'_>, greed: f32) {
        self.weights = vec![ClassWeights::default(); problem.classes.len()];
        // Among preferred words, scores only break ties.
        let per_point = if self.are_preferred { 0.0 } else { greed / POINTS_PER_PRIZE };
        for slot in &problem.slots {
            let letters = slot.table.letters().min(MOST_LETTERS) as f32;
            let weight = |score: Score| (letters * per_point * (f32::from(score) - f32::from(GOOD))).exp();
            let by_score = (0..=TOP_SCORE).map(weight).collect();
            self.weights[slot.class] = ClassWeights { by_score, prize: (letters * greed).exp() };
        }
    }

    /// The ids below this are prized in `slot`.
    pub fn prized(&self, slot: usize) -> u32 {
        self.prized[slot]
    }

    #[inline(always)]
    pub fn weight(&self, slot: &Slot, id: u32, is_prized: bool) -> f32 {
        let weights = &self.weights[slot.class];
        let by_score = weights.by_score[usize::from(slot.table.score(id).min(TOP_SCORE))];
        if is_prized { by_score * weights.prize } else { by_score }
    }
}
