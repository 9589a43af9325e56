//! Looking for a good layout. Words are added where they cross most and spread least. Then, over and
//! over, a few are taken out along with any that hung from them, and all are added again.

use std::cmp::Reverse;

use fastrand::Rng;

use super::canvas::{Bounds, Canvas, Letter, Placement};
use crate::limits::Limits;
use crate::puzzle::{Direction, Position, Size, Span};

/// What a crossing is worth, in squares of area.
const CROSSING: i64 = 12;
/// What a word is worth: more than any area.
const WORD: i64 = 1 << 20;
/// The most that is added at random to a place's cost, so that near equals take turns.
const NOISE: i64 = 10;
/// The most that a round may cost and still be kept, at the start. It falls to nothing by the end.
const TOLERANCE: usize = 24;
/// How many words are taken out in one round.
const MOST_REMOVED: usize = 4;
/// One round in this many, if a word is left out, starts afresh: the first word may be the trouble.
const RESTART_ODDS: usize = 30;
/// Work is counted in places tried, not timed, so that results repeat. A short list needs little.
const WORK_PER_PAIR_OF_WORDS: usize = 8_000;
const MOST_WORK: usize = 5_000_000;

struct Search<'a> {
    spellings: &'a [Vec<Letter>],
    usable: &'a [usize],
    canvas: Canvas<'a>,
    random: Rng,
    work: usize,
}

/// Places as many of the `usable` words as it can within `limit`, starting from row and column 0.
pub(super) fn lay_out(
    spellings: &[Vec<Letter>],
    usable: &[usize],
    limit: Size,
    seed: u64,
    limits: Limits<'_>,
) -> Vec<Placement> {
    let canvas = Canvas::new(spellings, limit);
    let mut search = Search { spellings, usable, canvas, random: Rng::with_seed(seed), work: 0 };
    let effort = (WORK_PER_PAIR_OF_WORDS.saturating_mul(usable.len().pow(2))).min(MOST_WORK);
    let mut current: (i64, Vec<Placement>) = (i64::MAX, Vec::new());
    let (mut best, mut best_cost) = (Vec::new(), i64::MAX);
    while search.work < effort && !(limits.check().is_err() && search.work > 0) {
        let tolerance = search.random.usize(..=TOLERANCE * (effort - search.work) / effort) as i64;
        search.rework(&current.1);
        let Canvas { placements, bounds, crossings, .. } = &search.canvas;
        let cost = cost(*crossings, *bounds) - WORD * placements.len() as i64;
        if cost - tolerance <= current.0 {
            current = (cost, placements.clone());
        }
        if cost < best_cost {
            best = placements
                .iter()
                .map(|&placement| moved(placement, bounds.first, Position::default()))
                .collect();
            best_cost = cost;
        }
    }
    best
}

/// The area, and more for a long thin grid, less the crossings.
fn cost(crossings: usize, bounds: Bounds) -> i64 {
    let (cols, rows) = (bounds.cols() as i64, bounds.rows() as i64);
    cols * rows + (cols - rows).pow(2) / 2 - CROSSING * crossings as i64
}

/// `placement` shifted by the step that takes `from` to `to`.
fn moved(placement: Placement, from: Position, to: Position) -> Placement {
    let Position { row, col } = placement.span.start;
    let start = Position::new(row + to.row - from.row, col + to.col - from.col);
    Placement { span: Span { start, ..placement.span }, ..placement }
}

impl Search<'_> {
    /// Leaves a variation of `layout` on the canvas.
    fn rework(&mut self, layout: &[Placement]) {
        let restarts = layout.len() < self.usable.len() && self.random.usize(..RESTART_ODDS) == 0;
        let mut kept = if restarts { Vec::new() } else { layout.to_vec() };
        for _ in 0..self.random.usize(1..=MOST_REMOVED).min(kept.len()) {
            kept.remove(self.random.usize(..kept.len()));
        }
        self.redraw(kept);

        let mut is_placed = vec![false; self.spellings.len()];
        self.canvas.placements.iter().for_each(|placement| is_placed[placement.word] = true);
        let mut waiting: Vec<usize> = self.usable.iter().copied().filter(|&word| !is_placed[word]).collect();
        self.random.shuffle(&mut waiting);
        if layout.is_empty() || self.random.bool() {
            waiting.sort_by_key(|&word| Reverse(self.spellings[word].len()));
        }
        // A word may only find its crossing once a later one is in.
        until_settled(waiting, |&word| self.add(word));
    }

    /// Draws those of `kept` that still hold together with its first. Each is checked afresh,
    /// because two words that touched inside a removed one would now spell something.
    fn redraw(&mut self, mut kept: Vec<Placement>) {
        self.canvas.clear();
        if kept.is_empty() {
            return;
        }
        // Another first word lets the old first be the one that moves.
        let first = self.random.usize(..kept.len());
        kept.swap(0, first);
        let (from, to) = (kept[0].span.start, self.canvas.centre());
        until_settled(kept, |&placement| {
            let placement = moved(placement, from, to);
            self.work += 1;
            self.canvas.try_at(placement).map(|_| self.canvas.place(placement)).is_some()
        });
    }

    /// Adds `word` at its best place, if it has one.
    fn add(&mut self, word: usize) -> bool {
        let canvas = &self.canvas;
        let (start, length) = (canvas.centre(), self.spellings[word].len());
        let openings = Direction::BOTH.map(|direction| Span { direction, start, length });
        let openings = openings.into_iter().filter(|_| canvas.placements.is_empty());
        self.work += length;
        let priced = openings.chain(canvas.meetings(word)).filter_map(|span| {
            self.work += 1;
            let (crossings, bounds) = canvas.try_at(Placement { word, span })?;
            Some((cost(crossings, bounds) + self.random.i64(0..=NOISE), span))
        });
        priced.min().map(|(_, span)| self.canvas.place(Placement { word, span })).is_some()
    }
}

/// Offers each of `items` to `take`, again and again, until none of the rest is taken.
fn until_settled<T>(mut items: Vec<T>, mut take: impl FnMut(&T) -> bool) {
    let mut before = usize::MAX;
    while items.len() < before {
        before = items.len();
        items.retain(|item| !take(item));
    }
}
