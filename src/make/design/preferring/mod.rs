//! Designing a grid that holds as many preferred words as it can.
//!
//! The work goes in rounds of about a second. The first few start afresh, and the others go on from the best so
//! far. Each that does better gives a candidate, so the work can be stopped at any time.

mod layout;
mod prover;
mod sketch;
mod weaver;

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::attempts::in_order;
use super::candidate::{Candidate, Failure};
use super::designer::{
    Attempt, Designer, LOWER_SCORES_FROM, MOST_ATTEMPTS, MOST_WITHOUT_PATTERN, effective_area,
};
use super::frame::Frame;
use crate::fill::{self, Related, Rules};
use crate::limits::{Interrupted, Limits};
use crate::puzzle::Term;
use crate::words::Lexicon;
use prover::Prover;
use weaver::{Proved, Weaver};

/// The rounds that start afresh, and the rounds in all, unless the user has given a time.
const FRESH_ROUNDS: usize = 4;
const USUAL_ROUNDS: usize = 14;

/// The changes tried for each square: in the sketch of a fresh round, in its weaving, and in each of the parts that
/// a later round weaves again.
const SKETCH_STEPS: usize = 450;
const FRESH_STEPS: usize = 300;
const PART_STEPS: usize = 80;
const PARTS_IN_A_ROUND: usize = 4;

/// From this many preferred words on, the filler's own search finds places for more of them than chance does.
const MANY_WORDS: usize = 100;

/// The effort of [`fill::refine`] on adding words to a round's best grid, and on the scores of a candidate.
const ADDING_EFFORT: u32 = 60;
const POLISH_EFFORT: u32 = 25;

/// The best result so far.
#[derive(Clone)]
struct Leader {
    frame: Frame,
    /// What it was filled under.
    rules: Rules,
    best: Proved,
}

pub(super) struct Rounds<'a> {
    /// Its lexicon prefers `words`.
    designer: &'a Designer<'a>,
    /// The same lists with no word preferred.
    plain: &'a Lexicon,
    /// Normalised and in order.
    words: &'a [String],
    /// The same as they were given, with their clues.
    terms: &'a [Term],
    leader: Mutex<Option<Leader>>,
}

impl<'a> Rounds<'a> {
    pub fn new(
        designer: &'a Designer<'a>,
        plain: &'a Lexicon,
        words: &'a [String],
        terms: &'a [Term],
    ) -> Self {
        Self { designer, plain, words, terms, leader: Mutex::new(None) }
    }

    /// `on_candidate` is called with each grid that is better than the last. They are returned, the best first.
    pub fn run(
        &self,
        limits: Limits<'_>,
        on_candidate: &mut dyn FnMut(&Candidate),
    ) -> Result<Vec<Candidate>, Failure> {
        let options = self.designer.options;
        let mut found: Vec<Candidate> = Vec::new();
        let mut has_pattern = false;
        let round = |number, limits: Limits<'_>| self.round(number, limits);
        let ending = in_order(usize::MAX, options.threads, limits, round, |number, attempt| {
            has_pattern |= !matches!(attempt, Ok(Attempt::NoPattern));
            if let Ok(Attempt::Filled(candidate)) = attempt
                && found.last().is_none_or(|last| candidate.merit > last.merit)
            {
                on_candidate(&candidate);
                found.push(*candidate);
            }
            let has_all =
                found.last().is_some_and(|best| self.words.iter().all(|word| best.preferred.contains(word)));
            let is_done = if found.is_empty() {
                number >= if has_pattern { MOST_ATTEMPTS } else { MOST_WITHOUT_PATTERN }
            } else if has_all {
                number + 1 >= FRESH_ROUNDS
            } else {
                !options.is_tireless && number + 1 >= USUAL_ROUNDS
            };
            if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if found.is_empty() {
            ending?;
            return Err(self.designer.refusal(has_pattern));
        }
        found.reverse();
        Ok(found)
    }

    fn round(&self, number: usize, limits: Limits<'_>) -> Result<Attempt, Interrupted> {
        let designer = self.designer;
        let mut random = designer.random_for(number);
        let leader = if number < FRESH_ROUNDS { None } else { self.lock_leader().clone() };
        if let Some(Leader { frame, rules, best }) = leader {
            let steps = PART_STEPS * effective_area(&frame);
            let judge = designer.judge_at(rules.floor());
            let mut weaver = Weaver::new(frame, self.words, judge, self.prover(rules, limits), random);
            let best = weaver.reweave(best, PARTS_IN_A_ROUND, steps);
            return Ok(self.finish_round(weaver, best, rules, limits));
        }
        let mut judge = designer.judge_for(number, &mut random);
        let Some(plan) = designer.plan(&mut judge, &mut random, limits)? else {
            return Ok(Attempt::NoPattern);
        };
        let rules = self.rules_for(number);
        let mut weaver = Weaver::new(plan.frame, self.words, judge, self.prover(rules, limits), random);
        let area = effective_area(&weaver.stock.frame);
        // A sketch takes time and can spoil a pattern that only just fills, so a grid in hand comes first.
        let sketch_steps = if self.lock_leader().is_some() { SKETCH_STEPS * area } else { 0 };
        let Some(first) = weaver.begin(plan.pattern, sketch_steps) else { return Ok(Attempt::NoFill) };
        let best = weaver.weave(first, FRESH_STEPS * area);
        Ok(self.finish_round(weaver, best, rules, limits))
    }

    /// There is a candidate if `best` beats the leader.
    fn finish_round(
        &self,
        mut weaver: Weaver<'_>,
        mut best: Proved,
        rules: Rules,
        limits: Limits<'_>,
    ) -> Attempt {
        if self.words.len() >= MANY_WORDS {
            let unfilled = weaver.puzzle(&best.layout);
            let lexicon = self.designer.lexicon;
            let fuller =
                fill::refine(&unfilled, lexicon, rules, rules.aim(), &best.fill, ADDING_EFFORT, limits);
            best = weaver.proved(best.layout, Arc::new(fuller));
        }
        if !self.takes_the_lead(Leader { frame: weaver.stock.frame.clone(), rules, best: best.clone() }) {
            return Attempt::NoFill;
        }
        let candidate = self.candidate(&weaver, &best, rules, limits);
        candidate.map_or(Attempt::NoFill, |found| Attempt::Filled(Box::new(found)))
    }

    fn prover<'b>(&'b self, rules: Rules, limits: Limits<'b>) -> Prover<'b> {
        Prover::new(self.designer.lexicon, rules, self.designer.options.related != Related::Ban, limits)
    }

    /// A crowded grid leaves no room to part related entries afterwards, so they are banned from the start,
    /// unless that has kept many rounds from finding any grid.
    fn rules_for(&self, number: usize) -> Rules {
        let rules = self.designer.rules_for(number);
        if rules.related == Related::Avoid && number < LOWER_SCORES_FROM {
            Rules { related: Related::Ban, ..rules }
        } else {
            rules
        }
    }

    fn takes_the_lead(&self, challenger: Leader) -> bool {
        let mut leader = self.lock_leader();
        let is_better = leader.as_ref().is_none_or(|old| challenger.best.worth() > old.best.worth());
        if is_better {
            *leader = Some(challenger);
        }
        is_better
    }

    fn candidate(
        &self,
        weaver: &Weaver<'_>,
        best: &Proved,
        rules: Rules,
        limits: Limits<'_>,
    ) -> Option<Candidate> {
        let designer = self.designer;
        let unfilled = weaver.puzzle(&best.layout);
        // This takes a tenth of a second, and the last round's grid is the one that most needs it.
        let limits = Limits { deadline: None, ..limits };
        let aim = designer.rules().aim();
        let fill = fill::refine(&unfilled, self.plain, rules, aim, &best.fill, POLISH_EFFORT, limits);
        let mut found =
            Candidate::new(unfilled, fill, 0.0, designer.lexicon, designer.rules(), designer.profile)?;
        found.puzzle.attach_clues(self.terms, self.plain.spelling());
        Some(Candidate { merit: f64::from(best.worth()), ..found })
    }

    fn lock_leader(&self) -> MutexGuard<'_, Option<Leader>> {
        self.leader.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
