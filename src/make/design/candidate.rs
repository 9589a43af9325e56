//! What the designer is told, besides the request, and what it answers.

use crate::fill::{Fill, Related, Rules};
use crate::limits::Interrupted;
use crate::puzzle::Puzzle;
use crate::puzzle::check::{self, Finding, Level, Profile};
use crate::words::{Lexicon, Score, related};

// What a candidate's merit loses, in points of its mean score, for each of these in each word of the grid.
const UNIT_OF_LOOKS: f64 = 20.0;
const WORD_BELOW_AIM: f64 = 40.0;
const RELATED_PAIR: f64 = 400.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    /// As in [`Rules`].
    pub min_score: Option<Score>,
    pub related: Related,
    pub seed: u64,
    /// 0 means one for each core. Without preferred words, it changes only how soon the results come.
    pub threads: usize,
    /// The most results to find. There are fewer if they are hard to come by.
    pub wanted: usize,
    /// Whether preferred words are sought until the limits end it, rather than for some ten seconds' work.
    pub is_tireless: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            min_score: None,
            related: Related::default(),
            seed: 0,
            threads: 0,
            wanted: 4,
            is_tireless: false,
        }
    }
}

impl Options {
    pub fn rules(&self, profile: &Profile) -> Rules {
        Rules { min_score: self.min_score, max_shared: profile.max_shared, related: self.related }
    }
}

/// A legal, filled grid.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Candidate {
    pub puzzle: Puzzle,
    /// The same with only the letters that were given, and the preferred words.
    pub unfilled: Puzzle,
    /// The fill of `unfilled` that gave `puzzle`.
    pub fill: Fill,
    pub words: usize,
    pub blocks: usize,
    /// Of the words that the filler chose; 0 if it had none to choose.
    pub mean_score: f64,
    /// The preferred words that are in, in the order of the clues.
    pub preferred: Vec<String>,
    /// The fill and the pattern in one figure. Higher is better.
    pub(super) merit: f64,
}

impl Candidate {
    /// `looks` is the price of the pattern. There is no candidate if the checks that users run find an error.
    pub(super) fn new(
        unfilled: Puzzle,
        fill: Fill,
        looks: f32,
        lexicon: &Lexicon,
        rules: Rules,
        profile: &Profile,
    ) -> Option<Self> {
        let mut puzzle = unfilled.clone();
        puzzle.edit_grid(|grid| grid.clone_from(&fill.grid));
        if !errors(&puzzle, profile).is_empty() {
            return None;
        }
        let labeling = puzzle.label();
        let words = labeling.word_count();
        let related_pairs = match rules.related {
            Related::Allow => 0,
            Related::Avoid | Related::Ban => related::pairs(&fill.grid, &labeling, lexicon).len(),
        };
        let flaws = UNIT_OF_LOOKS * f64::from(looks)
            + WORD_BELOW_AIM * fill.below(rules.aim()).count() as f64
            + RELATED_PAIR * related_pairs as f64;
        let answers = labeling.all_entries().filter_map(|entry| entry.answer(&fill.grid));
        Some(Self {
            words,
            blocks: fill.grid.block_count(),
            mean_score: fill.mean_score().unwrap_or_default(),
            preferred: answers.filter(|answer| lexicon.prefers(answer)).collect(),
            merit: fill.quality() - flaws / words.max(1) as f64,
            puzzle,
            unfilled,
            fill,
        })
    }
}

/// Why there is no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// More time would not help. One line, with the cause and the way out.
    Refused(String),
    OutOfTime,
    Cancelled,
}

impl From<Interrupted> for Failure {
    fn from(cause: Interrupted) -> Self {
        match cause {
            Interrupted::OutOfTime => Self::OutOfTime,
            Interrupted::Cancelled => Self::Cancelled,
        }
    }
}

/// The rules that the grid of `puzzle` breaks. Clues have no part in it.
pub(super) fn errors(puzzle: &Puzzle, profile: &Profile) -> Vec<Finding> {
    let mut bare = Puzzle::new(puzzle.grid().clone(), puzzle.numbering());
    bare.set_symmetry(puzzle.symmetry());
    let mut findings = check::findings(&bare, &bare.label(), profile);
    findings.retain(|finding| finding.level == Level::Error);
    findings
}
