//! A fill from start to end: find one, at the aim if possible, and then improve it.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::polish::{Goal, polish};
use super::portfolio::{Answer, Portfolio};
use super::problem::{Problem, Role};
use super::state::{Halt, State, Work};
use super::task::Task;
use super::{Fill, Options, Outcome, Polish, Rules, Verdict, explain};
use crate::limits::{Interrupted, Limits, thread_count};
use crate::puzzle::{Entry, Puzzle};
use crate::words::{Lexicon, Score, Spelling, Wanted};

/// How long [`Polish::Brief`] is.
const BRIEFLY: Duration = Duration::from_millis(300);

/// The work spent at the aim before lower scores are tried, a few seconds. With a deadline, the time is
/// also no more than half of what is left.
const WORK_AT_AIM: Work = 2_000_000;

/// The work spent on replacing words below the aim when there is no other polishing.
const WORK_TO_RAISE: Work = 500_000;

/// The work that a unit of [`probe`]'s effort stands for.
pub(super) const WORK_PER_EFFORT: Work = 3_000;

/// The words that filling `puzzle` could use. A list loads faster without the others.
pub(crate) fn wanted(puzzle: &Puzzle, rules: Rules, spelling: &Spelling) -> Wanted {
    let no_words = Lexicon::new(Vec::new(), spelling.clone());
    let task = Task::new(puzzle, &no_words, rules, None);
    let lengths: HashSet<usize> = task.open.iter().map(|entry| task.letters(entry.span()).len()).collect();
    Wanted { floor: rules.floor(), lengths: Some(lengths.into_iter().collect()) }
}

/// Fills the empty squares of `puzzle` that are not locked, or those in `options.region`.
/// `on_fill` is called with the first fill and with each better one, from any thread but one at a time.
pub(crate) fn fill(
    puzzle: &Puzzle,
    lexicon: &Lexicon,
    options: &Options,
    limits: Limits<'_>,
    on_fill: &(dyn Fn(&Fill) + Sync),
) -> Outcome {
    let task = Task::new(puzzle, lexicon, options.rules, options.region.as_deref());
    if let Some(twice) = explain::placed_twice(&task).filter(|_| options.region.is_none()) {
        return Outcome::Impossible(twice);
    }
    let job = Job { task: &task, options, threads: thread_count(options.threads), limits, on_fill };
    job.run().unwrap_or_else(Outcome::from)
}

/// Whether the whole grid fills, with words at the floor of `rules`, within `effort`: each unit is a few
/// milliseconds, but is counted in steps, so the answer depends only on the arguments. It uses one thread.
/// Calls share the index of `lexicon`, so all but the first are cheap to start.
pub(crate) fn probe(
    puzzle: &Puzzle,
    lexicon: &Lexicon,
    rules: Rules,
    effort: u32,
    seed: u64,
    limits: Limits<'_>,
) -> Verdict {
    let task = Task::new(puzzle, lexicon, rules, None);
    if explain::placed_twice(&task).is_some() {
        return Verdict::Impossible;
    }
    let problem = Problem::whole(&task, rules.floor());
    match solve(&problem, seed, 1, Work::from(effort) * WORK_PER_EFFORT, limits) {
        Ok(Some(Answer::Found(ids))) => Verdict::Fills(Arc::new(problem.to_fill(&ids))),
        Ok(Some(Answer::Refuted(_))) => Verdict::Impossible,
        Ok(None) | Err(_) => Verdict::Unknown,
    }
}

fn solve(
    problem: &Problem<'_>,
    seed: u64,
    threads: usize,
    work: Work,
    limits: Limits<'_>,
) -> Result<Option<Answer>, Interrupted> {
    limits.check()?;
    if explain::too_few_words(problem).is_some() {
        return Ok(Some(Answer::Refuted(None)));
    }
    match State::settled(problem, limits) {
        Ok(root) => Portfolio::new(root, seed, threads).run(work),
        Err(Halt::Conflict(slot)) => Ok(Some(Answer::Refuted(Some(slot)))),
        Err(Halt::Interrupted(cause)) => Err(cause),
    }
}

struct Job<'a> {
    task: &'a Task<'a>,
    options: &'a Options,
    threads: usize,
    limits: Limits<'a>,
    on_fill: &'a (dyn Fn(&Fill) + Sync),
}

impl<'a> Job<'a> {
    fn run(&self) -> Result<Outcome, Interrupted> {
        let (aim, floor) = (self.options.rules.aim(), self.options.rules.floor());
        let (seed, threads) = (self.options.seed, self.threads);
        let has_surroundings = !self.task.open.iter().all(|entry| self.task.has_target(entry));
        // The tries that may be given up: at the aim, and leaving words for the entries around a region.
        let mut tries = vec![(aim, true), (floor, true), (aim, false)];
        tries.dedup();
        tries.retain(|&(score, watching)| if watching { has_surroundings } else { score > floor });
        for (score, watching) in tries {
            let problem =
                if watching { self.watching_surroundings(score) } else { Problem::whole(self.task, score) };
            let now = Instant::now();
            let halfway = self.limits.deadline.map(|end| now + end.saturating_duration_since(now) / 2);
            let answer =
                solve(&problem, seed, threads, WORK_AT_AIM, Limits { deadline: halfway, ..self.limits });
            if let Ok(Some(Answer::Found(ids))) = answer {
                return Ok(Outcome::Filled(self.improve(&problem, ids)));
            }
            self.limits.check()?;
        }
        let problem = Problem::whole(self.task, floor);
        Ok(match solve(&problem, seed, threads, Work::MAX, self.limits)? {
            Some(Answer::Found(ids)) => Outcome::Filled(self.improve(&problem, ids)),
            Some(Answer::Refuted(hardest)) => {
                Outcome::Impossible(explain::explain(&problem, hardest, self.limits))
            }
            None => Outcome::OutOfTime,
        })
    }

    /// The task, with the open entries that cross its own watched, unless they match nothing already.
    fn watching_surroundings(&self, floor: Score) -> Problem<'a> {
        let task = self.task;
        let role = |entry: &Entry| match task.has_target(entry) {
            true => Role::Required,
            false if task.crossings(entry).any(|crossing| task.has_target(crossing)) => Role::Watched,
            false => Role::Ignored,
        };
        let dead = explain::unmatched(&Problem::new(task, floor, role), self.limits);
        Problem::new(task, floor, |entry| {
            if dead.contains(entry) && !task.has_target(entry) { Role::Ignored } else { role(entry) }
        })
    }

    fn improve(&self, problem: &Problem<'_>, ids: Vec<u32>) -> Fill {
        let (first, aim) = (problem.to_fill(&ids), self.options.rules.aim());
        (self.on_fill)(&first);
        let (limits, work) = match self.options.polish {
            Polish::None if first.below(aim).next().is_none() => return first,
            Polish::None => (self.limits, WORK_TO_RAISE),
            Polish::Brief => (self.limits.until(Instant::now() + BRIEFLY), Work::MAX),
            Polish::UntilStopped => (self.limits, Work::MAX),
        };
        let Ok(root) = State::settled(problem, limits) else { return first };
        let goal = Goal { aim, only_to_aim: self.options.polish == Polish::None, work };
        let on_better = |ids: &[u32]| (self.on_fill)(&problem.to_fill(ids));
        problem.to_fill(&polish(&root, ids, goal, self.options.seed, self.threads, &on_better))
    }
}
