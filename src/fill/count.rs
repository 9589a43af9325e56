//! Counting every fill, with the tree cut into pieces that threads take in turn.

use std::collections::VecDeque;
use std::sync::Mutex;

use super::branch::Style;
use super::domain::members;
use super::problem::Problem;
use super::search::{Search, Step};
use super::state::{Halt, State, Work};
use super::task::Task;
use super::{Rules, explain, in_parallel, lock};
use crate::limits::{Interrupted, Limits, thread_count};
use crate::puzzle::Puzzle;
use crate::words::{Lexicon, Score};

/// Pieces differ greatly in size, so it takes many to keep every thread busy to the end.
const PIECES_PER_THREAD: usize = 64;

/// The work between reports of progress.
const SLICE: Work = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    pub fills: u64,
    /// The lowest score allowed: the aim, or the floor if there was no fill at the aim.
    pub min_score: Score,
}

/// The part of the tree in which each of these cells has this one symbol.
type Piece = Vec<(usize, u32)>;

/// Counts the different fills of the whole grid. `progress` is told the count so far.
pub(crate) fn count(
    puzzle: &Puzzle,
    lexicon: &Lexicon,
    rules: Rules,
    threads: usize,
    limits: Limits<'_>,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Count, Interrupted> {
    let task = Task::new(puzzle, lexicon, rules, None);
    let count_from = |min_score| {
        let fills = match explain::placed_twice(&task) {
            Some(_) => 0,
            None => count_fills(&Problem::whole(&task, min_score), thread_count(threads), limits, progress)?,
        };
        Ok(Count { fills, min_score })
    };
    match count_from(rules.aim())? {
        Count { fills: 0, .. } if rules.floor() < rules.aim() => count_from(rules.floor()),
        count => Ok(count),
    }
}

fn count_fills(
    problem: &Problem<'_>,
    threads: usize,
    limits: Limits<'_>,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<u64, Interrupted> {
    if explain::too_few_words(problem).is_some() {
        return Ok(0);
    }
    let mut root = match State::settled(problem, limits) {
        Ok(root) => Search::new(root, Style::EXHAUSTIVE, 0),
        Err(Halt::Conflict(_)) => return Ok(0),
        Err(Halt::Interrupted(cause)) => return Err(cause),
    };
    let pieces = Mutex::new(cut(&mut root, if threads == 1 { 1 } else { threads * PIECES_PER_THREAD })?);
    let total = Mutex::new(Ok(0));
    in_parallel(threads, |_| {
        let mut search = root.clone();
        let add = |fills: u64| {
            if let Ok(total) = &mut *lock(&total) {
                *total += fills;
                progress(*total);
            }
        };
        let next = || lock(&pieces).pop_front();
        if let Err(cause) =
            std::iter::from_fn(next).try_for_each(|piece| count_piece(&mut search, &piece, add))
        {
            *lock(&total) = Err(cause);
        }
    });
    *lock(&total)
}

fn enter(search: &mut Search<'_>, piece: &Piece) -> Result<(), Interrupted> {
    search.reopen();
    piece.iter().for_each(|&(cell, symbol)| search.state.narrow(cell, symbol, 0));
    search.settle()
}

/// Cuts the tree into about `wanted` pieces, or fewer if it is small.
fn cut(search: &mut Search<'_>, wanted: usize) -> Result<VecDeque<Piece>, Interrupted> {
    let (mut open, mut leaves) = (VecDeque::from([Piece::new()]), Vec::new());
    while open.len() + leaves.len() < wanted
        && let Some(piece) = open.pop_front()
    {
        enter(search, &piece)?;
        if search.run(0)? == Step::Exhausted {
            continue;
        }
        match search.brancher.choose(&search.state) {
            None => leaves.push(piece),
            Some(choice) => {
                let symbols = members(search.state.masks[choice.cell]);
                open.extend(symbols.map(|symbol| [&piece[..], &[(choice.cell, 1 << symbol)]].concat()));
            }
        }
    }
    open.extend(leaves);
    Ok(open)
}

fn count_piece(search: &mut Search<'_>, piece: &Piece, add: impl Fn(u64)) -> Result<(), Interrupted> {
    enter(search, piece)?;
    let (mut fills, mut end) = (0, search.state.work + SLICE);
    loop {
        match search.run(end.saturating_sub(search.state.work))? {
            Step::Found => fills += 1,
            Step::Paused => {
                add(std::mem::take(&mut fills));
                end = search.state.work + SLICE;
            }
            Step::Exhausted => {
                add(fills);
                return Ok(());
            }
        }
    }
}
