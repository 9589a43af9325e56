//! What is known of the words that could go in: a survey of the whole grid, and proofs for single words.

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

use super::appraisal::Appraisal;
use crate::editor::jobs::Job;
use crate::fill::Fill;
use crate::fill::suggest::{Prospect, Survey};
use crate::puzzle::{Position, Puzzle, Span};
use crate::words::{Lexicon, Score};

/// Each fill that is kept proves a word in every entry for as long as it suits the grid.
const MOST_FILLS_KEPT: usize = 64;

/// More candidates than the tallest panel shows.
const SHORTLIST: usize = 200;

/// What the survey says of an empty square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tip {
    /// It is in an entry that cannot be filled.
    Dead,
    Forced(String),
    Tight,
}

/// What becomes of the grid with one candidate in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rating {
    /// It fills at the minimum score. Until `is_final`, the quality may still rise.
    Fills {
        quality: f64,
        is_final: bool,
    },
    /// It fills only with words below the minimum score.
    FillsWeakly,
    Impossible,
}

/// Words of one entry that are worth proving, and the time to spend on them.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct ProofOrder {
    pub span: Span,
    pub words: BTreeSet<String>,
    pub time: Duration,
}

#[derive(Default)]
pub(crate) struct Suggestions {
    /// The puzzle that `survey_job` was started for.
    pub(super) surveyed: Option<Puzzle>,
    pub(super) survey_job: Option<Job>,
    /// The last survey stays on screen until the next arrives, which keeps the panel from flickering.
    pub(super) survey: Option<Survey>,
    /// The lists that `survey` was made with.
    pub(super) lexicon: Option<Lexicon>,
    pub(super) tips: HashMap<Position, Tip>,
    pub(super) appraisal: Appraisal,
    /// The most promising candidates of the cursor's entry, best first.
    pub(super) shortlist: Option<(Span, Vec<(String, Score)>)>,
    pub(super) proving: Option<(ProofOrder, Job)>,
    pub(super) ratings: HashMap<(Span, String), Rating>,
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

    /// Why the entry at `span` cannot be filled, if it cannot.
    pub fn dead_end(&self, span: Span) -> Option<&str> {
        let dead = self
            .survey()?
            .dead()
            .iter()
            .find(|dead| dead.entries.iter().any(|entry| entry.span() == span))?;
        Some(&dead.message)
    }

    /// Draws up the shortlist for `span`, unless that is done.
    pub(super) fn focus_on(&mut self, span: Span) {
        if self.shortlist.as_ref().is_none_or(|(listed, _)| *listed != span)
            && let Some(survey) = &self.survey
        {
            let best = survey.promising(span).into_iter().take(SHORTLIST);
            self.shortlist = Some((span, best.map(|(word, score)| (word.to_owned(), score)).collect()));
        }
    }

    /// The candidates that `rows` rows show, in the order of the fills that they leave.
    pub fn listed(&self, span: Span, rows: usize) -> Vec<(String, Score)> {
        let mut words = match &self.shortlist {
            Some((listed, words)) if *listed == span => words[..rows.min(words.len())].to_vec(),
            _ => Vec::new(),
        };
        self.sort(span, &mut words);
        words
    }

    /// Preferred words that may fill come first, then the best fills, then the unknown, the weak and the impossible.
    pub(super) fn sort(&self, span: Span, words: &mut [(String, Score)]) {
        let rank = |word: &str| match self.rating(span, word) {
            Some(Rating::Impossible) => (0, 0.0),
            _ if self.lexicon.as_ref().is_some_and(|lexicon| lexicon.prefers(word)) => (4, 0.0),
            Some(Rating::FillsWeakly) => (1, 0.0),
            None => (2, 0.0),
            Some(Rating::Fills { quality, .. }) => (3, quality),
        };
        words.sort_by(|(one, _), (other, _)| rank(other).partial_cmp(&rank(one)).unwrap_or(Ordering::Equal));
    }

    pub fn tip(&self, position: Position) -> Option<&Tip> {
        self.tips.get(&position)
    }

    pub fn rating(&self, span: Span, word: &str) -> Option<Rating> {
        self.ratings.get(&(span, word.to_owned())).copied()
    }

    pub(super) fn is_for(&self, puzzle: &Puzzle) -> bool {
        self.surveyed.as_ref() == Some(puzzle)
    }

    pub(super) fn note(&mut self, span: Span, word: String, prospect: Prospect) {
        let rating = match prospect {
            Prospect::Fills { fill, is_final } => {
                let quality = fill.quality();
                self.fills.insert(0, fill);
                self.fills.truncate(MOST_FILLS_KEPT);
                Rating::Fills { quality, is_final }
            }
            Prospect::FillsWeakly(_) => Rating::FillsWeakly,
            Prospect::Impossible => Rating::Impossible,
            Prospect::Unknown => return,
        };
        self.ratings.insert((span, word), rating);
    }
}
