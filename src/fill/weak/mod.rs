//! The checks that need a word list: entries that score badly, and words that come twice in different forms.

mod repeats;
mod scores;
#[cfg(test)]
mod tests;

use super::options::Rules;
use crate::puzzle::Puzzle;
use crate::puzzle::check::{Finding, Profile, Report};
use crate::words::Lexicon;

/// What [`check::findings`](crate::puzzle::check::findings) cannot tell without `lexicon`.
pub(crate) fn findings(puzzle: &Puzzle, lexicon: &Lexicon, rules: Rules, profile: &Profile) -> Vec<Finding> {
    let labeling = puzzle.label();
    let mut report = Report::new(profile);
    // A worksheet holds its maker's own words, and a lesson may well be on the forms of one.
    let is_worksheet = puzzle.source_list().is_some();
    if !is_worksheet {
        scores::check(puzzle.grid(), &labeling, lexicon, rules, &mut report);
        repeats::check_entries(puzzle.grid(), &labeling, lexicon, &mut report);
    }
    repeats::check_clues(puzzle, &labeling, lexicon, &mut report);
    report.finish()
}
