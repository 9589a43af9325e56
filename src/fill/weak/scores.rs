//! The entries that score badly. Every grid has some, so they are gathered into a line or two.

use std::collections::BTreeMap;

use crate::fill::options::Rules;
use crate::puzzle::check::{Level, Report, Rule, brief, naming};
use crate::puzzle::{Direction, Entry, Grid, Labeling, Position, Span};
use crate::words::{Lexicon, Score};

struct Weak {
    entry: Entry,
    answer: String,
    score: Score,
}

/// Warns of the entries below the floor of `rules`, and of those below its aim that cross.
pub(super) fn check(grid: &Grid, labeling: &Labeling, lexicon: &Lexicon, rules: Rules, report: &mut Report) {
    // A locked or preferred entry was chosen on purpose, and one in no list has no score.
    let weakness = |&entry: &Entry| {
        let answer = entry.answer(grid)?;
        let score = lexicon.score(&answer)?;
        let is_chosen =
            || entry.span().positions().all(|at| grid[at].is_locked()) || lexicon.prefers(&answer);
        (score < rules.aim() && !is_chosen()).then(|| Weak { entry, answer: brief(&answer), score })
    };
    let mut weak: Vec<Weak> = labeling.all_entries().filter_map(weakness).collect();
    weak.sort_by_key(|weak| weak.score);
    report_low(&weak[..weak.partition_point(|weak| weak.score < rules.floor())], rules.floor(), report);
    report_crossings(&weak, labeling, report);
}

/// `low` has the worst first.
fn report_low(low: &[Weak], floor: Score, report: &mut Report) {
    if low.is_empty() {
        return;
    }
    let squares = low.iter().flat_map(|weak| weak.entry.span().positions());
    report.add(Rule::LowScore, Level::Warning, each_once(squares), || match low {
        [Weak { entry, answer, score }] => format!("{entry} {answer} scores only {score}"),
        _ => naming(
            &format!("{} entries score under {floor}", low.len()),
            low.iter().map(|weak| format!("{} ({})", weak.answer, weak.score)),
        ),
    });
}

fn report_crossings(weak: &[Weak], labeling: &Labeling, report: &mut Report) {
    let by_span: BTreeMap<Span, &Weak> = weak.iter().map(|weak| (weak.entry.span(), weak)).collect();
    let mut crossings: Vec<(Position, &Weak, &Weak)> = Vec::new();
    for across in weak.iter().filter(|weak| weak.entry.direction() == Direction::Across) {
        for at in across.entry.span().positions() {
            if let Some(down) =
                labeling.entry_at(at, Direction::Down).and_then(|down| by_span.get(&down.span()))
            {
                crossings.push((at, across, down));
            }
        }
    }
    if crossings.is_empty() {
        return;
    }
    crossings.sort_by_key(|(_, across, down)| across.score.saturating_add(down.score));
    report.add(
        Rule::WeakCrossing,
        Level::Warning,
        crossings.iter().map(|&(at, ..)| at),
        || match crossings[..] {
            [(_, across, down)] => format!(
                "{} {} ({}) crosses {} {} ({})",
                across.entry, across.answer, across.score, down.entry, down.answer, down.score
            ),
            _ => naming(
                &format!("{} crossings of weak entries", crossings.len()),
                crossings.iter().map(|(_, across, down)| format!("{}/{}", across.answer, down.answer)),
            ),
        },
    );
}

/// `squares` in their order, without those that came before.
fn each_once(squares: impl Iterator<Item = Position>) -> impl Iterator<Item = Position> {
    let mut seen = std::collections::HashSet::new();
    squares.filter(move |&at| seen.insert(at))
}
