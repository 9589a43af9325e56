//! Making attempts until enough grids fill. Each places the theme, anneals a pattern, and tries to fill it.

use std::ops::{ControlFlow, Range};
use std::sync::Arc;

use fastrand::Rng;

use super::anneal::Annealer;
use super::attempts::in_order;
use super::candidate::{Candidate, Failure, Options};
use super::ease::Ease;
use super::frame::{Frame, Pattern};
use super::judge::Judge;
use super::opening::with_opening;
use super::taste::Taste;
use crate::fill::{self, Fill, Rules, Verdict};
use crate::limits::{Interrupted, Limits};
use crate::puzzle::Puzzle;
use crate::puzzle::check::Profile;
use crate::words::{Lexicon, Score, related};

/// How many placings each attempt sketches before it works on the best.
const SKETCHES: usize = 12;

/// The changes tried for each square, in a sketch and then in the best of them.
const SKETCH_STEPS: usize = 3;
const FINAL_STEPS: usize = 50;

/// The temperatures that each of them falls through.
const SKETCH_HEAT: Range<f32> = 3.0..0.8;
const FINAL_HEAT: Range<f32> = 1.4..0.22;

/// The price of difficulty. It starts low, for the best-looking grid, and rises with each attempt.
const FIRST_CAUTION: f32 = 0.5;
const CAUTION_PER_ATTEMPT: f32 = 0.15;
const MOST_CAUTION: f32 = 4.0;

/// From this attempt on, every other one may use words below the aim.
pub(super) const LOWER_SCORES_FROM: usize = 20;

/// From this attempt on, in two of three, limits that are only custom give way.
const LENIENT_FROM: usize = 150;

/// The search gives up after so many attempts with no legal pattern, and after so many in all.
pub(super) const MOST_WITHOUT_PATTERN: usize = 250;
pub(super) const MOST_ATTEMPTS: usize = 2000;

/// Once there is a candidate, how many attempts are spent on each further one.
const PATIENCE: usize = 4;

/// The effort of [`fill::probe`] is one unit for each word, and at least this. Small grids are the most open.
const LEAST_FILL_EFFORT: f32 = 40.0;

/// That effort grows by its first amount in this many attempts, up to this multiple.
const ATTEMPTS_PER_EFFORT: f32 = 40.0;
const MOST_EFFORTS: f32 = 8.0;

/// The effort of [`fill::refine`] for each word. A themeless has nothing to offer but its fill, so it gets more.
const POLISH_EFFORT: f32 = 2.5;
const THEMELESS_POLISH_EFFORT: f32 = 6.0;

/// How many beginnings of words are tried in a mini before the filler is left to choose.
const OPENINGS: usize = 40;

/// A grid to start from and what it costs, or nothing if the theme found no room.
type Start<'a> = dyn Fn(&mut Rng) -> Option<(Frame, f32)> + Sync + 'a;

pub(super) struct Designer<'a> {
    pub start: &'a Start<'a>,
    pub taste: Taste,
    pub profile: &'a Profile,
    pub lexicon: &'a Lexicon,
    pub options: &'a Options,
}

/// A legal pattern, and the frame that it was made in.
pub(super) struct Plan {
    pub frame: Frame,
    pub pattern: Pattern,
    /// The price of the pattern and of the theme's placing.
    pub looks: f32,
}

pub(super) enum Attempt {
    NoPattern,
    NoFill,
    Filled(Box<Candidate>),
}

impl<'a> Designer<'a> {
    /// Makes up to `attempts` attempts.
    pub fn run(
        &self,
        attempts: usize,
        limits: Limits<'_>,
        on_candidate: &mut dyn FnMut(&Candidate),
    ) -> Result<Vec<Candidate>, Failure> {
        let mut found: Vec<Candidate> = Vec::new();
        let mut has_pattern = false;
        let mut last = attempts;
        let attempt = |number, limits: Limits<'_>| self.attempt(number, limits);
        let ending = in_order(attempts, self.options.threads, limits, attempt, |number, attempt| {
            has_pattern |= !matches!(attempt, Ok(Attempt::NoPattern));
            if let Ok(Attempt::Filled(candidate)) = attempt
                && !found.iter().any(|other| self.is_repeat(&candidate, other))
            {
                on_candidate(&candidate);
                found.push(*candidate);
                last = last.min(number.saturating_add(PATIENCE.saturating_mul(self.options.wanted)));
            }
            let is_hopeless = !has_pattern && number >= MOST_WITHOUT_PATTERN;
            if is_hopeless || number >= last || found.len() >= self.options.wanted.max(1) {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        if found.is_empty() {
            ending?;
            return Err(self.refusal(has_pattern));
        }
        found.sort_by(|one, other| other.merit.total_cmp(&one.merit));
        Ok(found)
    }

    /// A mini has few good patterns, so there another fill is another candidate.
    fn is_repeat(&self, one: &Candidate, other: &Candidate) -> bool {
        if self.taste.is_mini { one.puzzle == other.puzzle } else { one.unfilled == other.unfilled }
    }

    pub fn refusal(&self, has_pattern: bool) -> Failure {
        let cause = if has_pattern { "could be filled with" } else { "has entries that all match" };
        Failure::Refused(format!(
            "no pattern found within the {} rules {cause} words scoring {} or more: \
             try fewer or other answers, another size, or more words",
            self.profile.name,
            self.rules().floor()
        ))
    }

    pub fn rules(&self) -> Rules {
        self.options.rules(self.profile)
    }

    /// The rules for the attempt with this number, with the lowest score that it may use.
    pub fn rules_for(&self, number: usize) -> Rules {
        let rules = self.rules();
        let score = if number >= LOWER_SCORES_FROM && number % 2 == 1 { rules.floor() } else { rules.aim() };
        Rules { min_score: Some(score), ..rules }
    }

    /// The seed and the number are each scrambled first, so that no two seeds share their attempts.
    pub fn random_for(&self, number: usize) -> Rng {
        Rng::with_seed(Rng::with_seed(self.options.seed).u64(..) ^ Rng::with_seed(!number as u64).u64(..))
    }

    pub fn judge_for(&self, number: usize, random: &mut Rng) -> Judge<'a> {
        let caution = (FIRST_CAUTION + CAUTION_PER_ATTEMPT * number as f32).min(MOST_CAUTION);
        let taste = self.taste.varied(number < LENIENT_FROM || number.is_multiple_of(3), random);
        Judge::new(self.profile, taste, Ease::new(self.lexicon, self.rules_for(number).floor()), caution)
    }

    /// A judge for a pattern that is known to be legal, counting the words from `floor` up.
    pub fn judge_at(&self, floor: Score) -> Judge<'a> {
        Judge::new(self.profile, self.taste, Ease::new(self.lexicon, floor), FIRST_CAUTION)
    }

    fn attempt(&self, number: usize, limits: Limits<'_>) -> Result<Attempt, Interrupted> {
        let mut random = self.random_for(number);
        let mut judge = self.judge_for(number, &mut random);
        let Some(plan) = self.plan(&mut judge, &mut random, limits)? else { return Ok(Attempt::NoPattern) };
        let unfilled = plan.frame.puzzle_with(&plan.pattern);
        let words = unfilled.label().word_count() as f32;
        let effort =
            words.max(LEAST_FILL_EFFORT) * (1.0 + number as f32 / ATTEMPTS_PER_EFFORT).min(MOST_EFFORTS);
        let rules = self.rules_for(number);
        let Some(first) = self.first_fill(&unfilled, rules, effort as u32, &mut random, limits) else {
            return Ok(Attempt::NoFill);
        };
        let aim = self.rules().aim();
        let effort = (self.polish_effort(&unfilled, &first) * words) as u32;
        let fill = fill::refine(&unfilled, self.lexicon, rules, aim, &first, effort, limits);
        let candidate = Candidate::new(unfilled, fill, plan.looks, self.lexicon, self.rules(), self.profile);
        Ok(candidate.map_or(Attempt::NoFill, |found| Attempt::Filled(Box::new(found))))
    }

    /// The effort for each word. Polishing a mini would end at the same best fill from every seed, so one that has
    /// no fault gets none.
    fn polish_effort(&self, unfilled: &Puzzle, first: &Fill) -> f32 {
        let is_faultless = || {
            first.below(self.rules().aim()).next().is_none()
                && related::pairs(&first.grid, &unfilled.label(), self.lexicon).is_empty()
        };
        if self.taste.is_mini && is_faultless() {
            0.0
        } else if self.taste.is_themeless {
            THEMELESS_POLISH_EFFORT
        } else {
            POLISH_EFFORT
        }
    }

    /// Left to itself, the filler finds much the same mini from every seed, so it gets some letters to start from.
    fn first_fill(
        &self,
        puzzle: &Puzzle,
        rules: Rules,
        effort: u32,
        random: &mut Rng,
        limits: Limits<'_>,
    ) -> Option<Arc<Fill>> {
        let seed = random.u64(..);
        let probe =
            |puzzle: &Puzzle, effort| match fill::probe(puzzle, self.lexicon, rules, effort, seed, limits) {
                Verdict::Fills(fill) => Some(fill),
                Verdict::Impossible | Verdict::Unknown => None,
            };
        let plain = probe(puzzle, effort)?;
        if !self.taste.is_mini {
            return Some(plain);
        }
        (0..OPENINGS)
            .find_map(|_| probe(&with_opening(puzzle, self.lexicon, rules.floor(), random)?, effort / 4))
            .or(Some(plain))
    }

    /// Sketches patterns around several placings of the theme, and finishes the best.
    pub fn plan(
        &self,
        judge: &mut Judge<'_>,
        random: &mut Rng,
        limits: Limits<'_>,
    ) -> Result<Option<Plan>, Interrupted> {
        let mut sketches = Vec::new();
        for _ in 0..SKETCHES {
            let Some((frame, placing)) = (self.start)(random) else { break };
            let steps = SKETCH_STEPS * effective_area(&frame);
            let mut sketch = Annealer::new(frame, placing, judge);
            sketch.run(judge, steps, SKETCH_HEAT, random, limits)?;
            sketches.push(sketch);
        }
        let best =
            sketches.into_iter().min_by(|one, other| one.standing(judge).total_cmp(&other.standing(judge)));
        let Some(mut annealer) = best else { return Ok(None) };
        annealer.run(judge, FINAL_STEPS * effective_area(&annealer.frame), FINAL_HEAT, random, limits)?;
        let Annealer { frame, placing, best, .. } = annealer;
        Ok(best.map(|(pattern, cost)| Plan { frame, pattern, looks: cost.looks + placing }))
    }
}

/// The area, less for grids smaller than 15x15. They have few patterns, and annealing them for long would end at
/// the same one from every seed.
pub(super) fn effective_area(frame: &Frame) -> usize {
    let area = frame.walls.len();
    (area * area / (15 * 15)).clamp(area.div_ceil(4), area)
}
