//! Checking a puzzle against a publisher's rules.
//!
//! The editor does this on every keystroke, so each check is linear in the squares and the clue text,
//! and none compares entries in pairs.

mod answers;
mod catalog;
mod clues;
mod finding;
mod giveaway;
mod pattern;
mod preview;
mod profile;
mod regions;
mod rule;
#[cfg(test)]
mod tests;

pub(crate) use catalog::{Catalog, Mistake};
pub(crate) use finding::{Finding, Level, Report, brief, naming};
pub(crate) use giveaway::is_telling_word;
pub(crate) use preview::{Preview, preview};
pub(crate) use profile::{Checking, Profile};
pub(crate) use rule::Rule;

use super::{Labeling, Puzzle};
use answers::Answers;

/// Everything that `profile` objects to: errors, then warnings, then unfinished work.
/// `labeling` is that of `puzzle`.
pub(crate) fn findings(puzzle: &Puzzle, labeling: &Labeling, profile: &Profile) -> Vec<Finding> {
    let mut report = Report::new(profile);
    let answers = Answers::new(puzzle.grid(), labeling);
    pattern::check(puzzle, labeling, profile, &mut report);
    answers.check(profile, &mut report);
    clues::check(puzzle, labeling, &answers, profile, &mut report);
    report.finish()
}

/// Two lists of findings as one, in the order of [`findings`].
pub(crate) fn merged(mut findings: Vec<Finding>, more: Vec<Finding>) -> Vec<Finding> {
    findings.extend(more);
    findings.sort_by_key(|finding| (finding.level, finding.rule));
    findings
}
