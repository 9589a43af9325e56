//! Finding out which candidates of one entry lead to a fill of the whole grid.

use std::sync::Arc;

use crate::fill::autofill::WORK_PER_EFFORT;
use crate::fill::problem::{Problem, Role};
use crate::fill::search::{Search, Step};
use crate::fill::state::{Halt, State, Work};
use crate::fill::task::Task;
use crate::fill::{Fill, Rules, Verdict};
use crate::limits::{Interrupted, Limits};
use crate::puzzle::{Puzzle, Span};
use crate::words::Lexicon;

/// The effort spent on each undecided word in each round, so that a hard one holds up no others.
const ROUNDS: [Work; 5] = [1, 4, 16, 64, 256];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Question<'a> {
    pub rules: Rules,
    /// An open entry.
    pub span: Span,
    /// Some of its candidates.
    pub words: &'a [String],
    /// Fills that earlier questions found. Those that no longer hold are ignored.
    pub known: &'a [Arc<Fill>],
}

/// Calls `report` once for each word, with its place in `question.words`, as soon as it is decided.
/// Those still undecided after about a second each are reported last, as unknown.
pub(crate) fn prove(
    puzzle: &Puzzle,
    lexicon: &Lexicon,
    question: Question<'_>,
    limits: Limits<'_>,
    mut report: impl FnMut(usize, Verdict),
) -> Result<(), Interrupted> {
    let task = Task::new(puzzle, lexicon, question.rules, None);
    let problem = Problem::new(&task, question.rules.floor(), |_| Role::Required);
    let slot = problem.slots.iter().position(|slot| slot.entry.span() == question.span);
    let (root, slot) = match (State::settled(&problem, limits), slot) {
        (Ok(root), Some(slot)) => (root, slot),
        (Err(Halt::Interrupted(cause)), _) => return Err(cause),
        (root, _) => {
            let verdict = if root.is_err() { Verdict::Impossible } else { Verdict::Unknown };
            (0..question.words.len()).for_each(|place| report(place, verdict.clone()));
            return Ok(());
        }
    };
    let mut prover = Prover { search: Search::restarting(root, 0), slot };
    let mut undecided = Vec::new();
    for (place, word) in question.words.iter().enumerate() {
        let Some(id) = problem.slots[slot].table.find(&lexicon.spelling().normalise(word)) else {
            report(place, Verdict::Unknown);
            continue;
        };
        match prover.recall(id, question.known)? {
            Verdict::Unknown => undecided.push((place, id)),
            verdict => report(place, verdict),
        }
    }
    for effort in ROUNDS {
        for (place, id) in std::mem::take(&mut undecided) {
            match prover.attempt(&[(slot, id)], effort * WORK_PER_EFFORT)? {
                Verdict::Unknown => undecided.push((place, id)),
                verdict => report(place, verdict),
            }
        }
    }
    undecided.into_iter().for_each(|(place, _)| report(place, Verdict::Unknown));
    Ok(())
}

struct Prover<'p> {
    search: Search<'p>,
    slot: usize,
}

impl Prover<'_> {
    /// Looks for word `id` in the fills `known`. Each is tried afresh, since lists and bans may have changed.
    fn recall(&mut self, id: u32, known: &[Arc<Fill>]) -> Result<Verdict, Interrupted> {
        let problem = self.search.state.problem;
        let id_in = |fill: &Fill, slot: usize| {
            let answer = fill.grid.answer(problem.slots[slot].entry.span())?;
            problem.slots[slot].table.find(&problem.task.lexicon.spelling().normalise(&answer))
        };
        let own = self.slot;
        for fill in known.iter().filter(|fill| id_in(fill, own) == Some(id) && fill.suits(problem.task.grid))
        {
            let words: Option<Vec<_>> =
                (0..problem.slots.len()).map(|slot| Some((slot, id_in(fill, slot)?))).collect();
            if let Some(words) = words
                && let Verdict::Fills(_) = self.attempt(&words, 1)?
            {
                return Ok(Verdict::Fills(Arc::clone(fill)));
            }
        }
        Ok(Verdict::Unknown)
    }

    /// Searches for a fill in which each of these slots has this word.
    fn attempt(&mut self, words: &[(usize, u32)], work: Work) -> Result<Verdict, Interrupted> {
        let problem = self.search.state.problem;
        self.search.reopen();
        for &(slot, id) in words {
            for (cell, symbol) in problem.slots[slot].cells.clone().zip(problem.slots[slot].table.row(id)) {
                self.search.state.narrow(cell, 1 << symbol, 0);
            }
        }
        self.search.settle()?;
        Ok(match self.search.run(work)? {
            Step::Found => Verdict::Fills(Arc::new(problem.to_fill(&self.search.state.solution()))),
            Step::Exhausted => Verdict::Impossible,
            Step::Paused => Verdict::Unknown,
        })
    }
}
