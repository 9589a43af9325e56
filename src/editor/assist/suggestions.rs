//! What is known of the words that could go in: a survey of the whole grid, and proofs for single words.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use crate::editor::jobs::Job;
use crate::fill::suggest::Survey;
use crate::fill::{Fill, Verdict};
use crate::puzzle::{Position, Puzzle, Span};
use crate::words::Score;

/// Each fill that is kept proves a word in every entry for as long as it suits the grid.
const MOST_FILLS_KEPT: usize = 64;

/// What the survey says of an empty square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tip {
    /// It is in an entry that cannot be filled.
    Dead,
    Forced(String),
    Tight,
}

/// Words of one entry that are worth proving, and the time to spend on them.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct ProofOrder {
    pub span: Span,
    pub words: Vec<String>,
    pub time: Duration,
}

#[derive(Default)]
pub(crate) struct Suggestions {
    /// The puzzle that `survey_job` was started for.
    pub(super) surveyed: Option<Puzzle>,
    pub(super) survey_job: Option<Job>,
    /// The last survey stays on screen until the next arrives, which keeps the panel from flickering.
    pub(super) survey: Option<Survey>,
    pub(super) tips: HashMap<Position, Tip>,
    pub(super) proving: Option<(ProofOrder, Job)>,
    pub(super) verdicts: HashMap<(Span, String), bool>,
    pub(super) fills: Vec<Arc<Fill>>,
}

impl Suggestions {
    pub fn survey(&self) -> Option<&Survey> {
        self.survey.as_ref()
    }

    /// The survey, if it is of `puzzle` as that is now.
    pub(super) fn survey_of(&self, puzzle: &Puzzle) -> Option<&Survey> {
        if self.survey_job.is_none() && self.is_for(puzzle) { self.survey() } else { None }
    }

    pub fn candidates(&self, span: Span) -> impl Iterator<Item = (&str, Score)> {
        self.survey.iter().flat_map(move |survey| survey.candidates(span))
    }

    pub fn tip(&self, position: Position) -> Option<&Tip> {
        self.tips.get(&position)
    }

    /// Whether `word` at `span` is proven to lead to a fill, or not to.
    pub fn verdict(&self, span: Span, word: &str) -> Option<bool> {
        self.verdicts.get(&(span, word.to_owned())).copied()
    }

    /// Clues and details have no bearing on words, so a change to them needs no new survey.
    pub(super) fn is_for(&self, puzzle: &Puzzle) -> bool {
        self.surveyed.as_ref().is_some_and(|old| {
            old.grid() == puzzle.grid()
                && old.banned == puzzle.banned
                && old.rules == puzzle.rules
                && old.numbering() == puzzle.numbering()
        })
    }

    pub(super) fn note(&mut self, span: Span, word: String, verdict: Verdict) {
        if verdict != Verdict::Unknown {
            self.verdicts.insert((span, word), verdict != Verdict::Impossible);
        }
        if let Verdict::Fills(fill) = verdict
            && !self.fills.iter().any(|known| Arc::ptr_eq(known, &fill))
        {
            self.fills.insert(0, fill);
            self.fills.truncate(MOST_FILLS_KEPT);
        }
    }
}
