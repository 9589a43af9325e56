//! Completing the black squares of a half-built grid.

use super::candidate::{Candidate, Failure, Options};
use super::designer::{Designer, MOST_ATTEMPTS};
use super::frame::Frame;
use super::request::completable;
use super::stacks;
use super::taste::{BROKEN_LATTICE, Taste};
use crate::limits::Limits;
use crate::puzzle::Puzzle;
use crate::puzzle::check::Profile;
use crate::words::Lexicon;

/// As [`design`](super::design), for a half-built grid. It adds blocks with their partners, and letters, and keeps
/// all else. No block lands on a letter, a marked square or a clued entry.
pub(crate) fn complete(
    puzzle: &Puzzle,
    profile: &Profile,
    lexicon: &Lexicon,
    options: &Options,
    limits: Limits<'_>,
    on_candidate: &mut dyn FnMut(&Candidate),
) -> Result<Vec<Candidate>, Failure> {
    complete_within(MOST_ATTEMPTS, puzzle, profile, lexicon, options, limits, on_candidate)
}

/// As [`complete`], giving up after `attempts`.
pub(super) fn complete_within(
    attempts: usize,
    puzzle: &Puzzle,
    profile: &Profile,
    lexicon: &Lexicon,
    options: &Options,
    limits: Limits<'_>,
    on_candidate: &mut dyn FnMut(&Candidate),
) -> Result<Vec<Candidate>, Failure> {
    let puzzle = completable(puzzle, profile).map_err(Failure::Refused)?;
    let taste = Taste::for_puzzle(&puzzle, profile);
    let start = |random: &mut fastrand::Rng| {
        let mut frame = Frame::new(puzzle.clone(), profile);
        let mut cost = if frame.lay_lattice(random) { 0.0 } else { BROKEN_LATTICE };
        if taste.is_themeless {
            cost += stacks::reserve(&mut frame, &[], random);
        }
        Some((frame, cost))
    };
    Designer { start: &start, taste, profile, lexicon, options }.run(attempts, limits, on_candidate)
}
