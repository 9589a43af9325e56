//! Cutting the search tree into pieces, for threads to take in turn and for shards to divide.

use std::collections::BinaryHeap;
use std::str::FromStr;

use super::branch::Choice;
use super::domain::members;
use super::join::first_row;
use super::search::Search;
use crate::limits::Interrupted;

/// Pieces differ greatly in size, so it takes many to give every thread, or every shard, about the same work.
/// Many more would be slower, as each piece builds its own tries.
const PIECES_PER_THREAD: usize = 24;
const PIECES_PER_SHARD: usize = 500;

/// Every shard cuts the whole tree, which more pieces than this would make slow.
const MOST_PIECES: usize = 200_000;
const MOST_SHARDS: usize = 10_000;

/// One of some disjoint parts that together hold every fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shard {
    /// From 0.
    index: usize,
    of: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write K/N, such as 2/8, with K from 1 to N and N at most {MOST_SHARDS}")]
pub(crate) struct BadShard;

impl FromStr for Shard {
    type Err = BadShard;

    fn from_str(text: &str) -> Result<Self, BadShard> {
        let (part, of) = text.split_once('/').ok_or(BadShard)?;
        match (part.trim().parse::<usize>(), of.trim().parse()) {
            (Ok(part), Ok(of)) if (1..=of).contains(&part) && of <= MOST_SHARDS => {
                Ok(Self { index: part - 1, of })
            }
            _ => Err(BadShard),
        }
    }
}

/// A part of the tree. The larger of two is the greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Piece {
    /// About how much of the tree it is, out of [`u64::MAX`].
    size: u64,
    /// Cells, each with the set of symbols that it may have.
    symbols: Vec<(usize, u32)>,
}

impl Piece {
    /// Makes `search` start afresh, within this piece.
    pub fn enter(&self, search: &mut Search<'_>) -> Result<(), Interrupted> {
        search.reopen();
        for &(cell, symbol) in &self.symbols {
            search.state.narrow(cell, symbol, 0);
        }
        search.settle()
    }
}

/// How a piece is split, while it is too large for a join.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cuts {
    /// By one symbol and the rest, so that the pieces together are the same work as the uncut search.
    LikeTheSearch,
    /// By every symbol, which is much the quickest way to many pieces.
    Fewest,
}

/// The pieces of `shard`, or of the whole tree, largest first. Those of a shard depend only on the problem and
/// on the number of shards, never on `threads`.
pub(super) fn pieces(
    search: &mut Search<'_>,
    shard: Option<Shard>,
    threads: usize,
) -> Result<Vec<Piece>, Interrupted> {
    match shard {
        Some(Shard { index, of }) => {
            let all = cut(search, (of * PIECES_PER_SHARD).min(MOST_PIECES), Cuts::Fewest)?;
            Ok(all.into_iter().skip(index).step_by(of).collect())
        }
        None if threads == 1 => cut(search, 1, Cuts::LikeTheSearch),
        None => cut(search, threads * PIECES_PER_THREAD, Cuts::LikeTheSearch),
    }
}

/// Splits the largest piece, until there are `wanted` pieces or all are single fills.
fn cut(search: &mut Search<'_>, wanted: usize, cuts: Cuts) -> Result<Vec<Piece>, Interrupted> {
    let mut open = BinaryHeap::from([Piece { size: u64::MAX, symbols: Vec::new() }]);
    let mut fills = Vec::new();
    // A tree with few fills keeps losing pieces as dead ends. Without this limit every shard would search it all.
    let mut splits_left = if cuts == Cuts::Fewest { wanted / 4 } else { wanted };
    while open.len() + fills.len() < wanted
        && splits_left > 0
        && let Some(piece) = open.pop()
    {
        splits_left -= 1;
        piece.enter(search)?;
        if search.is_at_dead_end() {
            continue;
        }
        let parts = parts(search, cuts);
        for &(cell, symbols, share) in &parts {
            let size = (piece.size as f64 * f64::from(share)) as u64;
            open.push(Piece { size, symbols: [&piece.symbols[..], &[(cell, symbols)]].concat() });
        }
        if parts.is_empty() {
            fills.push(piece);
        }
    }
    Ok(open.into_sorted_vec().into_iter().rev().chain(fills).collect())
}

/// The parts of the state of `search`: each a cell, a set of its symbols, and about its share. A fill has none.
fn parts(search: &mut Search<'_>, cuts: Cuts) -> Vec<(usize, u32, f32)> {
    let row = first_row(&search.state);
    if row.is_none() && cuts == Cuts::LikeTheSearch {
        let Some(Choice { cell, symbol, share }) = search.brancher.choose(&search.state) else {
            return Vec::new();
        };
        return vec![(cell, symbol, share), (cell, !symbol, 1.0 - share)];
    }
    let Some((cell, shares)) = search.brancher.split(&search.state, row) else { return Vec::new() };
    members(search.state.masks[cell]).map(|symbol| (cell, 1 << symbol, shares[symbol])).collect()
}
