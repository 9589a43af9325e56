//! Designing a grid: theme answers, black squares around them, and a fill. `docs/designing-grids.md` has the method.
//!
//! Nothing here prints. Work is counted in steps, so results depend only on the arguments, unless
//! [`Limits`] cut the work short.

mod anneal;
mod attempts;
mod ease;
mod frame;
mod joints;
mod opening;
mod placing;
mod repair;
mod request;
mod search;
mod style;
mod survey;
#[cfg(test)]
mod tests;

pub(crate) use repair::{Repair, repairs};
pub(crate) use request::Request;

use crate::fill::Rules;
use crate::limits::{Interrupted, Limits};
use crate::puzzle::Puzzle;
use crate::puzzle::check::{self, Finding, Level, Profile};
use crate::words::{Lexicon, Score};
use frame::Frame;
use search::Search;
use style::{BROKEN_LATTICE, Style};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    /// As in [`Rules`].
    pub min_score: Option<Score>,
    pub seed: u64,
    /// 0 means one for each core. It changes only how soon the results come.
    pub threads: usize,
    /// The most results to find. There are fewer if they are hard to come by.
    pub wanted: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { min_score: None, seed: 0, threads: 0, wanted: 4 }
    }
}

impl Options {
    pub fn rules(&self, profile: &Profile) -> Rules {
        Rules { min_score: self.min_score, max_shared: profile.max_shared, ..Rules::default() }
    }
}

/// A legal, filled grid.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Candidate {
    pub puzzle: Puzzle,
    /// The same with only the letters that were given.
    pub unfilled: Puzzle,
    pub words: usize,
    pub blocks: usize,
    /// Of the words that the filler chose; 0 if it had none to choose.
    pub mean_score: f64,
    /// How many of those words score less than the aim.
    pub below_aim: usize,
    /// The fill and the pattern in one figure. Higher is better.
    merit: f64,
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

/// Makes grids for `request`, with the theme locked. `on_candidate` is called on this thread with each as it
/// is found. They are then returned, at least one and the best first.
pub(crate) fn design(
    request: &Request,
    lexicon: &Lexicon,
    options: &Options,
    limits: Limits<'_>,
    on_candidate: &mut dyn FnMut(&Candidate),
) -> Result<Vec<Candidate>, Failure> {
    let theme = request.theme(lexicon.spelling()).map_err(Failure::Refused)?;
    let profile = &request.profile;
    let style = Style::new(request.size, profile, theme.shortest());
    let start = |random: &mut fastrand::Rng| placing::place(&theme, profile, random);
    Search { start: &start, style, profile, lexicon, options }.run(limits, on_candidate)
}

/// As [`design`], for a half-built grid. It adds blocks with their partners, and letters, and keeps all else.
/// No block lands on a letter, a marked square or a clued entry.
pub(crate) fn complete(
    puzzle: &Puzzle,
    profile: &Profile,
    lexicon: &Lexicon,
    options: &Options,
    limits: Limits<'_>,
    on_candidate: &mut dyn FnMut(&Candidate),
) -> Result<Vec<Candidate>, Failure> {
    let puzzle = request::completable(puzzle, profile).map_err(Failure::Refused)?;
    let style = Style::for_puzzle(&puzzle, profile);
    let start = |random: &mut fastrand::Rng| {
        let mut frame = Frame::new(puzzle.clone(), profile);
        let cost = if frame.lay_lattice(random) { 0.0 } else { BROKEN_LATTICE };
        Some((frame, cost))
    };
    Search { start: &start, style, profile, lexicon, options }.run(limits, on_candidate)
}

/// The rules that the grid of `puzzle` breaks. Clues have no part in it.
fn errors(puzzle: &Puzzle, profile: &Profile) -> Vec<Finding> {
    let mut bare = Puzzle::new(puzzle.grid().clone(), puzzle.numbering());
    bare.set_symmetry(puzzle.symmetry());
    let mut findings = check::findings(&bare, &bare.label(), profile);
    findings.retain(|finding| finding.level == Level::Error);
    findings
}
