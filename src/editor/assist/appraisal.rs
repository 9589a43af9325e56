//! How good the finished entries of a grid are: their scores, and which of them an editor might send back.

use crate::fill::Rules;
use crate::puzzle::{Entry, Grid, Puzzle, Span};
use crate::words::{Lexicon, Score, related};

pub(crate) const PREFERRED_MARK: char = '*';

#[derive(Clone, Debug, Default)]
pub(crate) struct Appraisal {
    /// The score of each entry that has one.
    pub scores: Vec<Score>,
    /// How many entries are in no list. They are not called weak for that.
    pub unlisted: usize,
    /// Worst first.
    pub flaws: Vec<Flaw>,
    /// The entries that are preferred words.
    pub preferred: Vec<Span>,
    /// How many preferred words the puzzle has, in the grid or not.
    wanted: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Flaw {
    pub entry: Entry,
    pub kind: FlawKind,
    pub description: String,
}

/// In order, worst first: an editor accepts no repeat, but will put up with a weak word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FlawKind {
    Related,
    Weak(Score),
}

impl Appraisal {
    /// `grid` is that of `puzzle`, or a fill of it.
    pub fn of(grid: &Grid, puzzle: &Puzzle, lexicon: &Lexicon, rules: Rules) -> Self {
        let mut appraisal = Self { wanted: puzzle.preferred().len(), ..Self::default() };
        // A worksheet holds the user's own words, which the lists have no business scoring.
        if puzzle.source_list().is_some() || !grid.has_letters() {
            return appraisal;
        }
        let labeling = puzzle.label();
        let named = |entry: &Entry| format!("{entry} {}", entry.answer(grid).unwrap_or_default());
        for &entry in labeling.all_entries() {
            let Some(answer) = entry.answer(grid) else { continue };
            let is_preferred = lexicon.prefers(&answer);
            if is_preferred {
                appraisal.preferred.push(entry.span());
            }
            let Some(score) = lexicon.score(&answer) else {
                appraisal.unlisted += 1;
                continue;
            };
            appraisal.scores.push(score);
            let was_chosen = is_preferred || entry.span().positions().all(|at| grid[at].is_locked());
            if score < rules.aim() && !was_chosen {
                let description = format!("{} scores {score}.", named(&entry));
                appraisal.flaws.push(Flaw { entry, kind: FlawKind::Weak(score), description });
            }
        }
        for pair in related::pairs(grid, &labeling, lexicon) {
            for (entry, other) in [(pair.first, pair.second), (pair.second, pair.first)] {
                let description = format!("{} repeats {}.", named(&entry), named(&other));
                appraisal.flaws.push(Flaw { entry, kind: FlawKind::Related, description });
            }
        }
        appraisal.flaws.sort_by_key(|flaw| flaw.kind);
        appraisal
    }

    pub fn flaw_at(&self, span: Span) -> Option<FlawKind> {
        self.flaws.iter().find(|flaw| flaw.entry.span() == span).map(|flaw| flaw.kind)
    }

    /// What stands before the entry at `span` in a list.
    pub fn mark(&self, span: Span) -> Option<char> {
        match self.flaw_at(span) {
            Some(FlawKind::Related) => Some('='),
            Some(FlawKind::Weak(_)) => Some('~'),
            None => self.preferred.contains(&span).then_some(PREFERRED_MARK),
        }
    }

    /// "mean score 58.2, 3 weak, 2 related, 9 of 30 preferred", without the parts that there is nothing to say about.
    pub fn summary(&self) -> String {
        let mut parts = Vec::new();
        if !self.scores.is_empty() {
            let total: f64 = self.scores.iter().map(|&score| f64::from(score)).sum();
            parts.push(format!("mean score {:.1}", total / self.scores.len() as f64));
        }
        let related = self.flaws.iter().filter(|flaw| flaw.kind == FlawKind::Related).count();
        for (count, kind) in [(self.flaws.len() - related, "weak"), (related, "related")] {
            if count > 0 {
                parts.push(format!("{count} {kind}"));
            }
        }
        if self.wanted > 0 {
            parts.push(format!("{} of {} preferred", self.preferred.len(), self.wanted));
        }
        parts.join(", ")
    }
}
