//! Making attempts until enough grids fill. Each places the theme, anneals a pattern, and tries to fill it.

use std::ops::{ControlFlow, Range};
use std::sync::Arc;

use fastrand::Rng;

use super::anneal::Annealer;
use super::attempts::in_order;
use super::ease::Ease;
use super::frame::Frame;
use super::opening::with_opening;
use super::style::{Cost, Style};
use super::survey::Surveyor;
use super::{Candidate, Failure, Options, errors};
use crate::fill::{self, Fill, Rules, Verdict};
use crate::limits::{Interrupted, Limits};
use crate::puzzle::Puzzle;
use crate::puzzle::check::Profile;
use crate::words::{Index, Lexicon};

/// How many placings each attempt sketches before it works on the best.
const SKETCHES: usize = 12;

/// The changes tried for each square, in a sketch and then in the best of them.
const SKETCH_STEPS: usize = 3;
const FINAL_STEPS: usize = 50;

/// The temperatures that each of them falls through.
const SKETCH_HEAT: Range<f32> = 3.0..0.8;
const FINAL_HEAT: Range<f32> = 1.4..0.22;

/// From this attempt on, every other one may use words below the aim.
const LOWER_SCORES_FROM: usize = 20;

/// From this attempt on, in two of three, limits that are only custom give way.
const LENIENT_FROM: usize = 150;

/// The search gives up after so many attempts with no legal pattern, and after so many in all.
const MOST_WITHOUT_PATTERN: usize = 250;
const MOST_ATTEMPTS: usize = 2000;

/// Once there is a candidate, how many attempts are spent on each further one.
const PATIENCE: usize = 4;

/// The effort of [`fill::probe`] and of [`fill::refine`], for each word in the grid.
const FILL_EFFORT: f32 = 1.0;
const POLISH_EFFORT: f32 = 2.5;

/// How many beginnings of words are tried in a mini before the filler is left to choose.
const OPENINGS: usize = 40;

/// A grid to start from and what it costs, or nothing if the theme found no room.
type Start<'a> = dyn Fn(&mut Rng) -> Option<(Frame, f32)> + Sync + 'a;

pub(super) struct Search<'a> {
    pub start: &'a Start<'a>,
    pub style: Style,
    pub profile: &'a Profile,
    pub lexicon: &'a Lexicon,
    pub options: &'a Options,
}

enum Attempt {
    NoPattern,
    NoFill,
    Filled(Box<Candidate>),
}

impl Search<'_> {
    pub fn run(
        &self,
        limits: Limits<'_>,
        on_candidate: &mut dyn FnMut(&Candidate),
    ) -> Result<Vec<Candidate>, Failure> {
        let (mut found, mut has_pattern, mut last) = (Vec::<Candidate>::new(), false, MOST_ATTEMPTS);
        let attempt = |number, limits: Limits<'_>| self.attempt(number, limits);
        let ending = in_order(MOST_ATTEMPTS, self.options.threads, limits, attempt, |number, attempt| {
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
            return Err(Failure::Refused(self.refusal(has_pattern)));
        }
        found.sort_by(|one, other| other.merit.total_cmp(&one.merit));
        Ok(found)
    }

    /// A mini has few good patterns, so there another fill is another candidate.
    fn is_repeat(&self, one: &Candidate, other: &Candidate) -> bool {
        if self.style.is_mini { one.puzzle == other.puzzle } else { one.unfilled == other.unfilled }
    }

    fn refusal(&self, has_pattern: bool) -> String {
        let (name, floor) = (&self.profile.name, self.options.rules(self.profile).floor());
        let cause = if has_pattern { "could be filled with" } else { "has entries that all match" };
        format!(
            "no pattern found within the {name} rules {cause} words scoring {floor} or more: \
             try fewer or other answers, another size, or more words"
        )
    }

    fn attempt(&self, number: usize, limits: Limits<'_>) -> Result<Attempt, Interrupted> {
        let mut random = Rng::with_seed(
            Rng::with_seed(self.options.seed).u64(..) ^ Rng::with_seed(!number as u64).u64(..),
        );
        let rules = self.options.rules(self.profile);
        let score = if number >= LOWER_SCORES_FROM && number % 2 == 1 { rules.floor() } else { rules.aim() };
        let index = self.lexicon.index(score);
        let Some((unfilled, cost)) = self.pattern(number, &index, &mut random, limits)? else {
            return Ok(Attempt::NoPattern);
        };
        let words = unfilled.label().word_count() as f32;
        let effort = FILL_EFFORT * words.max(40.0) * (1.0 + number as f32 / 40.0).min(8.0);
        let at_score = Rules { min_score: Some(score), ..rules };
        let Some(first) = self.first_fill(&unfilled, at_score, effort as u32, &mut random, limits) else {
            return Ok(Attempt::NoFill);
        };
        // Polishing a mini would end at the same best fill from every seed.
        let is_done = self.style.is_mini && first.below(rules.aim()).next().is_none();
        let effort = if is_done { 0 } else { (POLISH_EFFORT * words) as u32 };
        let fill = fill::refine(&unfilled, self.lexicon, at_score, rules.aim(), &first, effort, limits);
        Ok(self
            .candidate(unfilled, &fill, cost)
            .map_or(Attempt::NoFill, |found| Attempt::Filled(Box::new(found))))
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
        let mut openings = 0..if self.style.is_mini { OPENINGS } else { 0 };
        openings
            .find_map(|_| probe(&with_opening(puzzle, self.lexicon, rules.floor(), random)?, effort / 4))
            .or(Some(plain))
    }

    /// A legal pattern. The later the attempt, the more its ease counts against its looks.
    fn pattern(
        &self,
        number: usize,
        index: &Index,
        random: &mut Rng,
        limits: Limits<'_>,
    ) -> Result<Option<(Puzzle, Cost)>, Interrupted> {
        let caution = (0.5 + 0.15 * number as f32).min(4.0);
        let style = self.style.varied(number < LENIENT_FROM || number.is_multiple_of(3), random);
        let mut sketches = Vec::new();
        for _ in 0..SKETCHES {
            let Some((frame, placing)) = (self.start)(random) else { break };
            let (area, ease) = (effective_area(frame.walls.len()), Ease::new(&frame, self.lexicon, index));
            let mut annealer =
                Annealer::new(Surveyor::new(frame, self.profile, ease), style, caution, placing);
            annealer.run(SKETCH_STEPS * area, SKETCH_HEAT, random, limits)?;
            sketches.push((area, annealer));
        }
        let best =
            sketches.into_iter().min_by(|(_, one), (_, other)| one.standing().total_cmp(&other.standing()));
        let Some((area, mut annealer)) = best else { return Ok(None) };
        annealer.run(FINAL_STEPS * area, FINAL_HEAT, random, limits)?;
        let frame = &annealer.surveyor.frame;
        Ok(annealer.best.as_ref().map(|(pattern, cost)| (frame.puzzle_with(pattern), *cost)))
    }

    /// The checks that users run have the last word on what is legal.
    fn candidate(&self, unfilled: Puzzle, fill: &Fill, cost: Cost) -> Option<Candidate> {
        let mut puzzle = unfilled.clone();
        puzzle.edit_grid(|grid| grid.clone_from(&fill.grid));
        let (words, blocks) = (puzzle.label().word_count(), puzzle.grid().block_count());
        let mean_score = fill.mean_score().unwrap_or_default();
        let below_aim = fill.below(self.options.rules(self.profile).aim()).count();
        let merit =
            mean_score - (20.0 * f64::from(cost.looks) + 40.0 * below_aim as f64) / words.max(1) as f64;
        let is_legal = errors(&puzzle, self.profile).is_empty();
        is_legal.then_some(Candidate { puzzle, unfilled, words, blocks, mean_score, below_aim, merit })
    }
}

/// Small grids have few patterns. Annealing them for long would end at the same one from every seed.
fn effective_area(area: usize) -> usize {
    (area * area / 225).clamp(area.div_ceil(4), area)
}
