//! Improving a fill that [`probe`](super::probe) found, by a counted amount of work.

use super::improve::Improver;
use super::objective::Objective;
use super::options::Rules;
use super::problem::Problem;
use super::result::Fill;
use super::state::{State, WORK_PER_EFFORT, Work};
use super::task::Task;
use crate::limits::Limits;
use crate::puzzle::Puzzle;
use crate::words::{Lexicon, Score};

/// A fill of `puzzle` at least as good as `first`, which obeys `rules`. Related entries and words below `aim`
/// go first. Like [`probe`](super::probe), it uses one thread and depends only on its arguments.
pub(crate) fn refine(
    puzzle: &Puzzle,
    lexicon: &Lexicon,
    rules: Rules,
    aim: Score,
    first: &Fill,
    effort: u32,
    limits: Limits<'_>,
) -> Fill {
    let task = Task::new(puzzle, lexicon, rules, None);
    let problem = Problem::whole(&task, rules.floor());
    let (Some(ids), Ok(root)) = (problem.ids_in(&first.grid), State::settled(&problem, limits)) else {
        return first.clone();
    };
    let improver = Improver::new(&root, ids, Objective { aim, counts_scores: true }, 0, 1, &|_| {});
    improver.improved(Work::from(effort) * WORK_PER_EFFORT).to_fill(&problem)
}
