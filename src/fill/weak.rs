//! The checks that need a word list: entries that score badly.

use super::options::Rules;
use crate::puzzle::check::{Finding, Level, Profile, Report, Rule};
use crate::puzzle::{Direction, Entry, Puzzle};
use crate::words::{Lexicon, Score};

/// Warns of each entry below the floor of `rules`, and of two below its aim that cross.
/// A locked entry was chosen on purpose, and one in no list has no score.
pub(crate) fn findings(puzzle: &Puzzle, lexicon: &Lexicon, rules: Rules, profile: &Profile) -> Vec<Finding> {
    let (grid, labeling, mut report) = (puzzle.grid(), puzzle.label(), Report::new(profile));
    let weakness = |entry: &Entry| -> Option<(String, Score)> {
        let answer =
            entry.answer(grid).filter(|_| !entry.span().positions().all(|at| grid[at].is_locked()))?;
        lexicon.score(&answer).filter(|&score| score < rules.aim()).map(|score| (answer, score))
    };
    for (entry, (answer, score)) in labeling.all_entries().filter_map(|entry| Some((entry, weakness(entry)?)))
    {
        if score < rules.floor() {
            report.add(Rule::LowScore, Level::Warning, entry.span().positions(), || {
                format!("{entry} {answer} scores only {score}")
            });
        }
        for at in entry.span().positions().filter(|_| entry.direction() == Direction::Across) {
            if let Some((down, (other, other_score))) =
                labeling.entry_at(at, Direction::Down).and_then(|down| Some((down, weakness(down)?)))
            {
                report.add(Rule::WeakCrossing, Level::Warning, [at], || {
                    format!("{entry} {answer} ({score}) crosses {down} {other} ({other_score})")
                });
            }
        }
    }
    report.finish()
}
