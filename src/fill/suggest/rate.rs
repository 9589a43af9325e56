//! Finding out which candidates of one entry lead to a fill of the whole grid, and how good a fill.

use std::sync::{Arc, Mutex};

use crate::fill::objective::Objective;
use crate::fill::options::Rules;
use crate::fill::polish::{Draft, Polisher, Until};
use crate::fill::problem::{Problem, Role};
use crate::fill::result::Fill;
use crate::fill::search::{Search, Step};
use crate::fill::state::{Halt, State, WORK_PER_EFFORT, Work};
use crate::fill::task::Task;
use crate::fill::threads::lock;
use crate::limits::{Interrupted, Limits};
use crate::puzzle::{Puzzle, Span};
use crate::words::Lexicon;

/// The effort spent on each word in each round, so that a hard one holds up no others.
const ROUNDS: [Work; 5] = [1, 4, 16, 64, 256];

/// The round in which a word's fill is polished for the last time, if it had one before.
const LAST_POLISH: Work = 64;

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

/// What becomes of the grid with one candidate in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Prospect {
    /// It fills with every word at the aim, which earns a tick. [`Fill::quality`] is the number to show.
    /// Until `is_final`, a better fill may follow.
    Fills {
        fill: Arc<Fill>,
        is_final: bool,
    },
    /// It fills, but only with words below the aim.
    FillsWeakly(Arc<Fill>),
    Impossible,
    /// About a second's search did not tell.
    Unknown,
}

/// Calls `report` with a word's place in `question.words` whenever more is known of it. Each word's last report
/// is anything but a fill that is not final. Words are taken in turn, in rounds of growing effort.
pub(crate) fn rate(
    puzzle: &Puzzle,
    lexicon: &Lexicon,
    question: Question<'_>,
    limits: Limits<'_>,
    mut report: impl FnMut(usize, Prospect),
) -> Result<(), Interrupted> {
    let task = Task::new(puzzle, lexicon, question.rules, None);
    let problem_at = |score| Problem::new(&task, score, |_| Role::Required);
    let at_aim = problem_at(question.rules.aim());
    let at_floor = problem_at(question.rules.floor());
    let prover = Prover::new(&at_aim, question, limits)?;
    let objective = Objective { aim: question.rules.aim(), counts_scores: true };
    let polisher = prover.search.as_ref().map(|search| Polisher::new(search.state.clone(), objective));
    let mut rater =
        Rater { at_aim: prover, at_floor: Prover::new(&at_floor, question, limits)?, polisher, best: None };
    let mut stages = vec![Stage::AtAim; question.words.len()];
    for effort in ROUNDS {
        for (place, stage) in stages.iter_mut().enumerate() {
            let word = lexicon.spelling().normalise(&question.words[place]);
            if let Some(prospect) = rater.advance(stage, &word, effort)? {
                report(place, prospect);
            }
        }
    }
    for (place, stage) in stages.iter().enumerate() {
        match stage {
            Stage::Done => {}
            Stage::Filled(draft) => report(place, fills(&at_aim, draft, true)),
            Stage::AtAim | Stage::AtFloor => report(place, Prospect::Unknown),
        }
    }
    Ok(())
}

/// How far one word has got.
#[derive(Clone)]
enum Stage {
    /// A fill at the aim is being looked for.
    AtAim,
    /// There is none, so one at the floor is.
    AtFloor,
    Filled(Draft),
    Done,
}

struct Rater<'p> {
    at_aim: Prover<'p>,
    at_floor: Prover<'p>,
    /// `None` if the grid has no fill at the aim.
    polisher: Option<Polisher<'p>>,
    /// The best fill with any word. Others start from it, so that they differ by their word and not by luck.
    best: Option<Draft>,
}

impl Rater<'_> {
    /// Spends about `effort` on `word`, and returns any news.
    fn advance(
        &mut self,
        stage: &mut Stage,
        word: &str,
        effort: Work,
    ) -> Result<Option<Prospect>, Interrupted> {
        let model = self.best.as_ref().map(|best| &best.ids[..]);
        let (fresh, earlier) = match std::mem::replace(stage, Stage::Done) {
            Stage::Done => return Ok(None),
            Stage::AtFloor => return self.try_floor(stage, word, effort),
            Stage::AtAim => match self.at_aim.attempt(word, model, effort)? {
                Attempt::Found(ids) => (Some(ids), None),
                Attempt::Refuted => return self.try_floor(stage, word, effort),
                Attempt::Undecided => {
                    *stage = Stage::AtAim;
                    return Ok(None);
                }
            },
            Stage::Filled(draft) => match self.at_aim.search(word, model, effort / 4)? {
                Attempt::Found(ids) => (Some(ids), Some(draft)),
                Attempt::Refuted | Attempt::Undecided => (None, Some(draft)),
            },
        };
        let is_last = effort >= LAST_POLISH;
        let Some(draft) = self.polished(fresh, earlier, effort.min(LAST_POLISH))? else { return Ok(None) };
        if self.best.as_ref().is_none_or(|best| draft.value > best.value) {
            self.best = Some(draft.clone());
        }
        let is_final = draft.is_best || is_last;
        let prospect = fills(self.at_aim.problem, &draft, is_final);
        if !is_final {
            *stage = Stage::Filled(draft);
        }
        Ok(Some(prospect))
    }

    fn try_floor(
        &mut self,
        stage: &mut Stage,
        word: &str,
        effort: Work,
    ) -> Result<Option<Prospect>, Interrupted> {
        let problem = self.at_floor.problem;
        if problem.task.rules.floor() == problem.task.rules.aim() {
            return Ok(Some(Prospect::Impossible));
        }
        Ok(match self.at_floor.attempt(word, None, effort)? {
            Attempt::Found(ids) => Some(Prospect::FillsWeakly(Arc::new(problem.to_fill(&ids)))),
            Attempt::Refuted => Some(Prospect::Impossible),
            Attempt::Undecided => {
                *stage = Stage::AtFloor;
                None
            }
        })
    }

    /// The better of a word's fresh fill and its earlier one, polished around the word.
    fn polished(
        &mut self,
        fresh: Option<Vec<u32>>,
        earlier: Option<Draft>,
        effort: Work,
    ) -> Result<Option<Draft>, Interrupted> {
        let Some(polisher) = &mut self.polisher else { return Ok(None) };
        let drafts = fresh.map(|ids| polisher.draft(ids)).into_iter().chain(earlier);
        let Some(mut draft) = drafts.max_by_key(|draft| draft.value) else { return Ok(None) };
        draft.held = self.at_aim.slot;
        let draft = Mutex::new(draft);
        polisher.polish(&draft, Until::Spent(effort * WORK_PER_EFFORT), &|_| {})?;
        Ok(Some(lock(&draft).clone()))
    }
}

fn fills(problem: &Problem<'_>, draft: &Draft, is_final: bool) -> Prospect {
    Prospect::Fills { fill: Arc::new(draft.to_fill(problem)), is_final }
}

enum Attempt {
    Found(Vec<u32>),
    Refuted,
    Undecided,
}

/// Looks for fills with a given word in the entry in question.
struct Prover<'p> {
    problem: &'p Problem<'p>,
    /// `None` if the grid has no fill with any word.
    search: Option<Search<'p>>,
    /// `None` if the entry is not open.
    slot: Option<usize>,
    /// The known fills whose words are all still in the lists.
    known: Vec<Vec<u32>>,
}

impl<'p> Prover<'p> {
    fn new(
        problem: &'p Problem<'p>,
        question: Question<'_>,
        limits: Limits<'p>,
    ) -> Result<Self, Interrupted> {
        let search = match State::settled(problem, limits) {
            Ok(root) => Some(Search::restarting(root, 0)),
            Err(Halt::Conflict(_)) => None,
            Err(Halt::Interrupted(cause)) => return Err(cause),
        };
        let slot = problem.slots.iter().position(|slot| slot.entry.span() == question.span);
        let known = question.known.iter().filter(|fill| fill.suits(problem.task.grid));
        Ok(Self {
            problem,
            search,
            slot,
            known: known.filter_map(|fill| problem.ids_in(&fill.grid)).collect(),
        })
    }

    /// As [`Prover::search`], but a known fill that has `word` is the model. It is not just taken on trust,
    /// since bans and rules may have changed.
    fn attempt(&mut self, word: &str, model: Option<&[u32]>, effort: Work) -> Result<Attempt, Interrupted> {
        let has_word = |ids: &&Vec<u32>| {
            self.slot.is_some_and(|slot| self.problem.slots[slot].table.word(ids[slot]) == word)
        };
        let known = self.known.iter().rfind(has_word).cloned();
        self.search(word, known.as_deref().or(model), effort)
    }

    /// Searches for a fill with `word`, trying the letters of the fill `model` first.
    fn search(&mut self, word: &str, model: Option<&[u32]>, effort: Work) -> Result<Attempt, Interrupted> {
        let Some(search) = &mut self.search else { return Ok(Attempt::Refuted) };
        let Some(slot) = self.slot else { return Ok(Attempt::Undecided) };
        let Some(id) = self.problem.slots[slot].table.find(word) else { return Ok(Attempt::Refuted) };
        search.reopen();
        if let Some(model) = model {
            search.brancher.follow(self.problem, model);
        }
        search.state.place(slot, id);
        search.settle()?;
        Ok(match search.run(effort * WORK_PER_EFFORT)? {
            Step::Found => Attempt::Found(search.state.solution()),
            Step::Exhausted => Attempt::Refuted,
            Step::Paused => Attempt::Undecided,
        })
    }
}
