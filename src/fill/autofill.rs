//! A fill from start to end: find one, at the aim if possible, and then improve it.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::explain;
use super::improve::Improver;
use super::objective::Objective;
use super::options::{Options, Polish, Related, Rules};
use super::polish::{Draft, Until};
use super::portfolio::{Answer, solve};
use super::problem::{Problem, Role};
use super::result::{Fill, Impossible, Outcome, Verdict};
use super::state::{State, WORK_PER_EFFORT, Work};
use super::stems::Stems;
use super::task::Task;
use crate::limits::{Interrupted, Limits, thread_count};
use crate::puzzle::{Entry, Puzzle};
use crate::words::{Lexicon, Score, Spelling, Wanted};

/// How long [`Polish::Brief`] is, without preferred words and with them.
const BRIEFLY: Duration = Duration::from_millis(300);
const BRIEFLY_PREFERRING: Duration = Duration::from_secs(3);

/// The work spent at the aim before lower scores are tried, a few seconds. With a deadline, the time is
/// also no more than half of what is left.
const WORK_AT_AIM: Work = 2_000_000;

/// The work spent on replacing words below the aim when there is no other polishing.
const WORK_TO_RAISE: Work = 500_000;

/// The same for related words alone. They go at once, unless the grid leaves no choice.
const WORK_TO_PART_RELATIVES: Work = 150_000;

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
    let mut task = Task::new(puzzle, lexicon, options.rules, options.region.as_deref());
    task.seen = &options.seen;
    if options.region.is_none()
        && let Some(twice) = explain::placed_twice(&task)
    {
        return Outcome::Impossible(twice);
    }
    // With the same seed, the search would keep to the neighbours of the last fill.
    let seed = options.seed.wrapping_add(options.seen.len() as u64);
    let job = Job {
        task: &task,
        polish: options.polish,
        seed,
        threads: thread_count(options.threads),
        limits,
        on_fill,
    };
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

struct Job<'a> {
    task: &'a Task<'a>,
    polish: Polish,
    seed: u64,
    threads: usize,
    limits: Limits<'a>,
    on_fill: &'a (dyn Fn(&Fill) + Sync),
}

impl<'a> Job<'a> {
    fn run(&self) -> Result<Outcome, Interrupted> {
        for (score, is_watching) in self.early_tries() {
            let problem = if is_watching {
                self.watching_surroundings(score)
            } else {
                Problem::whole(self.task, score)
            };
            let now = Instant::now();
            let halfway = self.limits.deadline.map(|end| now + end.saturating_duration_since(now) / 2);
            let limits = Limits { deadline: halfway, ..self.limits };
            if let Ok(Some(Answer::Found(ids))) =
                solve(&problem, self.seed, self.threads, WORK_AT_AIM, limits)
            {
                return Ok(Outcome::Filled(self.improve(&problem, ids)));
            }
            self.limits.check()?;
        }
        let problem = Problem::whole(self.task, self.lowest_score());
        Ok(match solve(&problem, self.seed, self.threads, Work::MAX, self.limits)? {
            Some(Answer::Found(ids)) => Outcome::Filled(self.improve(&problem, ids)),
            Some(Answer::Refuted(_)) if !problem.seen.is_empty() => Outcome::Impossible(Impossible {
                entries: Vec::new(),
                message: "there is no other fill".to_owned(),
            }),
            Some(Answer::Refuted(hardest)) => {
                Outcome::Impossible(explain::explain(&problem, hardest, self.limits))
            }
            None => Outcome::OutOfTime,
        })
    }

    /// The score of the last try. Without a minimum, poor words are better than no fill.
    fn lowest_score(&self) -> Score {
        let rules = self.task.rules;
        if rules.min_score.is_some() { rules.floor() } else { self.task.lexicon.last_resort() }
    }

    /// The tries that may be given up, best first: each a lowest score, and whether the entries around the region
    /// must be left some word.
    fn early_tries(&self) -> Vec<(Score, bool)> {
        let mut scores = vec![self.task.rules.aim(), self.task.rules.floor(), self.lowest_score()];
        scores.dedup();
        let mut tries = Vec::new();
        if !self.task.open.iter().all(|entry| self.task.has_target(entry)) {
            tries.extend(scores.iter().map(|&score| (score, true)));
        }
        scores.pop();
        tries.extend(scores.iter().map(|&score| (score, false)));
        tries
    }

    /// The task, with the open entries that cross its own watched, unless they match nothing already.
    fn watching_surroundings(&self, floor: Score) -> Problem<'a> {
        let task = self.task;
        let role = |entry: &Entry| {
            if task.has_target(entry) {
                Role::Required
            } else if task.crossings(entry).any(|crossing| task.has_target(crossing)) {
                Role::Watched
            } else {
                Role::Ignored
            }
        };
        let dead = explain::unmatched(&Problem::new(task, floor, role), self.limits);
        Problem::new(task, floor, |entry| {
            if dead.contains(entry) && !task.has_target(entry) { Role::Ignored } else { role(entry) }
        })
    }

    fn improve(&self, problem: &Problem<'_>, ids: Vec<u32>) -> Fill {
        let rules = self.task.rules;
        let first = problem.to_fill(&ids);
        (self.on_fill)(&first);
        let has_weak_words = first.below(rules.aim()).next().is_some();
        let has_relatives =
            || rules.related == Related::Avoid && Stems::new(problem).relatives(&ids).pairs > 0;
        if self.polish == Polish::None && !has_weak_words && !has_relatives() {
            return first;
        }
        let Ok(root) = State::settled(problem, self.limits) else { return first };
        let objective = Objective { aim: rules.aim(), counts_scores: self.polish != Polish::None };
        let on_better = |draft: &Draft| (self.on_fill)(&draft.to_fill(problem));
        let improver = |root, ids| Improver::new(root, ids, objective, self.seed, self.threads, &on_better);
        let mut brief_root;
        let best = match self.polish {
            Polish::None if has_weak_words => improver(&root, ids).polished(Until::Faultless(WORK_TO_RAISE)),
            Polish::None => improver(&root, ids).polished(Until::Faultless(WORK_TO_PART_RELATIVES)),
            Polish::Effort(effort) => improver(&root, ids).improved(Work::from(effort) * WORK_PER_EFFORT),
            Polish::UntilStopped => improver(&root, ids).improved(Work::MAX),
            Polish::Brief => {
                let has_preferred = problem.slots.iter().any(|slot| slot.table.preferred() > 0);
                let time = if has_preferred { BRIEFLY_PREFERRING } else { BRIEFLY };
                brief_root = root.clone();
                brief_root.limits = self.limits.until(Instant::now() + time);
                let best = improver(&brief_root, ids).improved(Work::MAX);
                if best.is_best || !best.has_faults() {
                    best
                } else {
                    // On a busy machine a brief time is little work, so the faults that are left get their own.
                    improver(&root, best.ids).polished(Until::Faultless(WORK_TO_PART_RELATIVES))
                }
            }
        };
        best.to_fill(problem)
    }
}
