//! The check for clues that have been used before, word for word.

use std::path::Path;

use super::{Error, PastClues, Watch};
use crate::puzzle::check::{Finding, Level, Profile, Report, Rule};
use crate::puzzle::{Puzzle, Spelling, enumeration};

/// A finding for each clue that the same answer has had before. Drafts are left until they are kept.
pub(crate) fn findings(
    puzzle: &Puzzle,
    own_path: Option<&Path>,
    past: &PastClues,
    profile: &Profile,
    watch: Watch<'_>,
) -> Result<Vec<Finding>, Error> {
    if past.is_empty() {
        return Ok(Vec::new());
    }
    let mut report = Report::new(profile);
    for entry in puzzle.label().all_entries() {
        watch.limits.check()?;
        let span = entry.span();
        let Some(clue) = puzzle.clues().get(span).filter(|clue| !clue.is_draft) else { continue };
        let Some(answer) = clue.answer(span, puzzle.grid()) else { continue };
        let own_words = words(&clue.plain());
        if own_words.is_empty() {
            continue;
        }
        let earlier = past.look_up(&answer, own_path, watch)?;
        if let Some(same) = earlier.iter().find(|earlier| words(&earlier.clue) == own_words) {
            report.add(Rule::PastClue, Level::Warning, span.positions(), || {
                format!("{entry} repeats a past clue ({})", same.place())
            });
        }
    }
    Ok(report.finish())
}

/// The words of a clue, without its case, punctuation or enumeration.
fn words(clue: &str) -> Vec<String> {
    Spelling::AS_WRITTEN.words(enumeration::split(clue).0)
}
