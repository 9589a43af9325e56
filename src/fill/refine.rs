//! Improving a fill that [`super::probe`] found, by a counted amount of work.

use super::autofill::WORK_PER_EFFORT;
use super::polish::{Goal, polish};
use super::problem::{Problem, Slot};
use super::state::{State, Work};
use super::task::Task;
use super::{Fill, Rules};
use crate::limits::Limits;
use crate::puzzle::Puzzle;
use crate::words::{Lexicon, Score};

/// A fill of `puzzle` at least as good as `first`, which obeys `rules`. Words below `aim` go first.
/// Like [`super::probe`], it uses one thread and depends only on its arguments.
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
    let id = |slot: &Slot| slot.table.find(&lexicon.spelling().normalise(&slot.entry.answer(&first.grid)?));
    let ids: Option<Vec<u32>> = problem.slots.iter().map(id).collect();
    let (Some(ids), Ok(root)) = (ids, State::settled(&problem, limits)) else { return first.clone() };
    let goal = Goal { aim, only_to_aim: false, work: Work::from(effort) * WORK_PER_EFFORT };
    problem.to_fill(&polish(&root, ids, goal, 0, 1, &|_| {}))
}
