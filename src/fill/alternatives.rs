//! The different fills of a selection, to browse.

use super::autofill::fill;
use super::options::{Options, Polish};
use super::result::{Fill, Outcome};
use crate::limits::Limits;
use crate::puzzle::Puzzle;
use crate::words::Lexicon;

/// The effort spent on improving each fill. In a small corner that proves it the best of those left.
const EFFORT: u32 = 15;

/// Finds up to `most` different fills of `options.region`, none of them in `options.seen`. `on_fill` is given
/// each, and its place among those so far, best first. `options.polish` is not used.
///
/// The result is that of the last search: [`Outcome::Impossible`] if there are no more fills than were listed,
/// and [`Outcome::Filled`] if there may be.
pub(crate) fn alternatives(
    puzzle: &Puzzle,
    lexicon: &Lexicon,
    options: &Options,
    most: usize,
    limits: Limits<'_>,
    mut on_fill: impl FnMut(usize, &Fill),
) -> Outcome {
    let mut options = Options { polish: Polish::Effort(EFFORT), ..options.clone() };
    let mut values = Vec::new();
    loop {
        let found = match fill(puzzle, lexicon, &options, limits, &|_| {}) {
            Outcome::Filled(found) => found,
            other => return other,
        };
        options.seen.push(found.grid.clone());
        let place = values.partition_point(|&value| value >= found.value);
        values.insert(place, found.value);
        on_fill(place, &found);
        if values.len() >= most {
            return Outcome::Filled(found);
        }
    }
}
