//! The different fills of a selection, to browse.

use super::autofill::fill;
use super::options::{Options, Polish};
use super::result::{Fill, Outcome};
use crate::limits::Limits;
use crate::puzzle::Puzzle;
use crate::words::Lexicon;

/// The effort spent on improving each fill. In a small corner that proves it the best of those left.
const EFFORT: u32 = 15;

/// Finds up to `most` different fills of `options.region`, none of them in `options.seen`. After each new one,
/// `on_list` is called with all so far, best first. `options.polish` is not used.
///
/// The result is that of the last search: [`Outcome::Impossible`] if there are no more fills than were listed,
/// and [`Outcome::Filled`] if there may be.
pub(crate) fn alternatives(
    puzzle: &Puzzle,
    lexicon: &Lexicon,
    options: &Options,
    most: usize,
    limits: Limits<'_>,
    mut on_list: impl FnMut(&[Fill]),
) -> Outcome {
    let mut options = Options { polish: Polish::Effort(EFFORT), ..options.clone() };
    let mut fills: Vec<Fill> = Vec::new();
    loop {
        let found = match fill(puzzle, lexicon, &options, limits, &|_| {}) {
            Outcome::Filled(found) => found,
            other => return other,
        };
        options.seen.push(found.grid.clone());
        fills.insert(fills.partition_point(|other| other.value >= found.value), found.clone());
        on_list(&fills);
        if fills.len() >= most {
            return Outcome::Filled(found);
        }
    }
}
