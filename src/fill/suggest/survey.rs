//! Propagation across the whole grid, which takes a millisecond or two and so can follow every edit.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use crate::fill::belief::Weights;
use crate::fill::branch::tally;
use crate::fill::domain::{Block, Words};
use crate::fill::explain;
use crate::fill::options::Rules;
use crate::fill::problem::{Problem, Role};
use crate::fill::result::Impossible;
use crate::fill::state::{Halt, State};
use crate::fill::task::Task;
use crate::limits::{Interrupted, Limits};
use crate::puzzle::{Entry, Position, Puzzle, Span};
use crate::words::{Lexicon, Score, Table};

/// How many dead entries are set aside one by one. After that the survey goes by typed letters alone.
const MOST_RETRIES: usize = 24;

/// In [`Survey::promising`], this many points of score are worth as much as leaving a crossing `e` times as many
/// words, for each letter of the word.
const POINTS_PER_CHOICE: f32 = 25.0;

/// What can still go in each open entry and empty square.
///
/// An entry that cannot be filled is set aside, so that it does not empty the rest of the grid.
#[derive(Clone, Debug)]
pub(crate) struct Survey {
    lexicon: Lexicon,
    entries: BTreeMap<Span, Candidates>,
    /// The set of symbols in each cell of the square.
    squares: BTreeMap<Position, Vec<u32>>,
    dead: Vec<Impossible>,
}

#[derive(Clone, Debug)]
struct Candidates {
    entry: Entry,
    table: Arc<Table>,
    blocks: Vec<Block>,
    /// For each column where an open entry crosses, about how many of that entry's words have each symbol there.
    crossings: Vec<(usize, Weights)>,
    count: usize,
    is_dead: bool,
}

/// Surveys `puzzle` with the words from the floor of `rules` up.
pub(crate) fn survey(
    puzzle: &Puzzle,
    lexicon: &Lexicon,
    rules: Rules,
    limits: Limits<'_>,
) -> Result<Survey, Interrupted> {
    let task = Task::new(puzzle, lexicon, rules, None);
    let mut survey = Survey {
        lexicon: lexicon.clone(),
        entries: BTreeMap::new(),
        squares: BTreeMap::new(),
        dead: Vec::new(),
    };
    let mut dead: HashSet<Span> = HashSet::new();
    for retries in 0..=MOST_RETRIES {
        let problem = Problem::new(&task, rules.floor(), |entry| {
            if dead.contains(&entry.span()) { Role::Ignored } else { Role::Required }
        });
        let slot = match State::settled(&problem, limits) {
            Ok(state) => {
                survey.note_entries(&state, |_| false);
                survey.note_squares(&state);
                break;
            }
            Err(Halt::Interrupted(cause)) => return Err(cause),
            Err(Halt::Conflict(slot)) => slot,
        };
        let unmatched = if retries == 0 { explain::unmatched(&problem, limits) } else { Vec::new() };
        let mut causes: Vec<_> =
            unmatched.into_iter().map(|entry| explain::matches_nothing(&task, vec![entry])).collect();
        if causes.is_empty() {
            let entry = problem.slots[slot].entry;
            let pattern = task.grid.pattern(entry.span(), "?");
            causes.push(Impossible {
                entries: vec![entry],
                message: format!("no word for {entry} {pattern} fits with its crossings"),
            });
        }
        dead.extend(causes.iter().map(|cause| cause.entries[0].span()));
        survey.dead.extend(causes);
    }
    if survey.entries.len() < task.open.len() {
        let rest = Problem::new(&task, rules.floor(), |entry| {
            if survey.entries.contains_key(&entry.span()) { Role::Ignored } else { Role::Required }
        });
        survey.note_entries(&State::new(&rest, limits), |span| dead.contains(&span));
    }
    limits.check().map(|()| survey)
}

impl Survey {
    /// The words for the open entry at `span`: preferred words, then the best. A dead entry's are those that fit its own letters.
    #[cfg(test)]
    pub fn candidates(&self, span: Span) -> impl Iterator<Item = (&str, Score)> {
        self.entries.get(&span).into_iter().flat_map(|Candidates { table, blocks, .. }| {
            blocks.iter().flat_map(|block| block.ids()).map(|id| (table.word(id), table.score(id)))
        })
    }

    /// The same words, with first those that should leave the best fills: preferred words, and then those that
    /// score well and leave their crossings many words. It takes a few milliseconds for the longest lists.
    pub fn promising(&self, span: Span) -> Vec<(&str, Score)> {
        let Some(Candidates { table, blocks, crossings, .. }) = self.entries.get(&span) else {
            return Vec::new();
        };
        let promise = |id: u32| {
            let choices =
                crossings.iter().map(|(column, words)| words[usize::from(table.row(id)[*column])].ln_1p());
            choices.sum::<f32>() + table.letters() as f32 * f32::from(table.score(id)) / POINTS_PER_CHOICE
        };
        let mut ids: Vec<(u32, f32)> =
            blocks.iter().flat_map(|block| block.ids()).map(|id| (id, promise(id))).collect();
        let is_ordinary = |id: u32| id as usize >= table.preferred();
        ids.sort_by(|a, b| is_ordinary(a.0).cmp(&is_ordinary(b.0)).then(b.1.total_cmp(&a.1)));
        ids.into_iter().map(|(id, _)| (table.word(id), table.score(id))).collect()
    }

    /// How many candidates there are, or `None` if `span` is no open entry.
    pub fn candidate_count(&self, span: Span) -> Option<usize> {
        self.entries.get(&span).map(|candidates| candidates.count)
    }

    /// Each entry that cannot be filled, with the reason. If there is one, the grid has no fill.
    pub fn dead(&self) -> &[Impossible] {
        &self.dead
    }

    /// A dead entry if there is one, or else the open entry with the fewest candidates.
    pub fn tightest_entry(&self) -> Option<Entry> {
        self.entries
            .values()
            .min_by_key(|candidates| (!candidates.is_dead, candidates.count))
            .map(|found| found.entry)
    }

    /// The letters that the empty square `at` can take, or `None` if no living entry passes through it.
    #[cfg(test)]
    pub fn letters(&self, at: Position) -> Option<Vec<&str>> {
        self.squares.get(&at).map(|sets| self.lexicon.alphabet().letters_within(sets).collect())
    }

    /// The only letter that the empty square `at` can take.
    pub fn forced(&self, at: Position) -> Option<&str> {
        let sets = self.squares.get(&at).filter(|sets| sets.iter().all(|set| set.is_power_of_two()))?;
        self.lexicon.alphabet().letters_within(sets).next()
    }

    /// The empty squares with how many letters each can take, fewest first.
    pub fn tightest_squares(&self) -> Vec<(Position, usize)> {
        let alphabet = self.lexicon.alphabet();
        let mut squares: Vec<_> =
            self.squares.iter().map(|(&at, sets)| (at, alphabet.letters_within(sets).count())).collect();
        squares.sort_by_key(|&(_, letters)| letters);
        squares
    }

    fn note_entries(&mut self, state: &State<'_>, is_dead: impl Fn(Span) -> bool) {
        for (number, slot) in state.problem.slots.iter().enumerate() {
            let blocks = match state.words(number) {
                Words::Blocks(blocks) => blocks.to_vec(),
                Words::List(ids) => {
                    ids.iter().map(|id| Block { bits: 1 << (id % 64), index: id / 64 }).collect()
                }
            };
            let crossed = slot.cells.clone().filter(|&cell| {
                let crossing = state.problem.crossing(cell);
                crossing != number && state.count(crossing) > 0
            });
            let crossing_words = |cell: usize| tally(state, state.problem.cells[cell].twin as usize);
            let candidates = Candidates {
                entry: slot.entry,
                table: Arc::clone(&slot.table),
                blocks,
                crossings: crossed.map(|cell| (cell - slot.cells.start, crossing_words(cell))).collect(),
                count: state.count(number) as usize,
                is_dead: is_dead(slot.entry.span()),
            };
            self.entries.insert(slot.entry.span(), candidates);
        }
    }

    fn note_squares(&mut self, state: &State<'_>) {
        let depth = self.lexicon.alphabet().depth();
        self.squares = state
            .problem
            .squares
            .iter()
            .map(|&(at, cell)| (at, state.masks[cell..][..depth].to_vec()))
            .collect();
    }
}
