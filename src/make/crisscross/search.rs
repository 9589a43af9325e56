//! Looking for a good layout. Words are added where they cross most and spread least. Then, over and
//! over, a few are taken out along with any that hung from them, and all are added again.

use std::cmp::Reverse;

use fastrand::Rng;

use super::canvas::{Bounds, Canvas, Letter, Placement};
use super::likeness::Traits;
use crate::limits::Limits;
use crate::puzzle::{Direction, Position, Size, Span};

/// What a crossing is worth, in squares of area.
const CROSSING: i64 = 12;
/// What a word is worth: more than any area.
const WORD: i64 = 1 << 20;
/// The most that is added at random to a place's cost, so that near equals take turns.
const NOISE: i64 = 10;
/// The same when the layout must differ from others, for which the best place is often the wrong one.
const NOISE_FOR_VARIETY: i64 = 50;
/// The most that a round may cost and still be kept, at the start. It falls to nothing by the end.
const TOLERANCE: usize = 24;
/// How many words are taken out in one round.
const MOST_REMOVED: usize = 4;
/// One round in this many, if a word is left out, starts afresh: the first word may be the trouble.
const RESTART_ODDS: usize = 30;
/// Work is counted in places tried, not timed, so that results repeat. A short list needs little.
const WORK_PER_PAIR_OF_WORDS: usize = 8_000;
const MOST_WORK: usize = 5_000_000;
/// The work, for each word, of finding a layout's [`Traits`].
const TRAITS_WORK: usize = 30;

/// What to lay out.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub spellings: &'a [Vec<Letter>],
    /// The indexes of the words to place.
    pub usable: &'a [usize],
    /// Layouts to differ from.
    pub unlike: &'a [Traits],
    pub seed: u64,
}

struct Arranger<'a> {
    task: Task<'a>,
    canvas: Canvas<'a>,
    random: Rng,
    work: usize,
}

/// A layout, and what it costs: the less the better.
struct Priced {
    placements: Vec<Placement>,
    cost: i64,
}

impl Priced {
    const NOTHING: Self = Self { placements: Vec::new(), cost: i64::MAX };
}

/// Places as many words as it can within `limit`, starting from row and column 0.
pub(super) fn lay_out(task: Task<'_>, limit: Size, limits: Limits<'_>) -> Vec<Placement> {
    let canvas = Canvas::new(task.spellings, limit);
    let mut arranger = Arranger { task, canvas, random: Rng::with_seed(task.seed), work: 0 };
    let effort = WORK_PER_PAIR_OF_WORDS.saturating_mul(task.usable.len().pow(2)).min(MOST_WORK);
    let mut current = Priced::NOTHING;
    let mut best = Priced::NOTHING;
    while arranger.work < effort {
        let tolerance = arranger.random.usize(..=TOLERANCE * (effort - arranger.work) / effort) as i64;
        arranger.rework(&current.placements);
        let cost = arranger.price();
        let Canvas { placements, bounds, .. } = &arranger.canvas;
        if cost - tolerance <= current.cost {
            current = Priced { placements: placements.clone(), cost };
        }
        if cost < best.cost {
            let to_corner = |&placement: &Placement| moved(placement, bounds.first, Position::default());
            best = Priced { placements: placements.iter().map(to_corner).collect(), cost };
        }
        // Checked last, so that even a search that is stopped at once has a layout.
        if limits.check().is_err() {
            break;
        }
    }
    best.placements
}

/// The area, and more for a long thin grid, less the crossings.
fn cost(crossings: usize, bounds: Bounds) -> i64 {
    let cols = bounds.cols() as i64;
    let rows = bounds.rows() as i64;
    cols * rows + (cols - rows).pow(2) / 2 - CROSSING * crossings as i64
}

/// `placement` shifted by the step that takes `from` to `to`.
fn moved(placement: Placement, from: Position, to: Position) -> Placement {
    let Position { row, col } = placement.span.start;
    let start = Position::new(row + to.row - from.row, col + to.col - from.col);
    Placement { span: Span { start, ..placement.span }, ..placement }
}

impl Arranger<'_> {
    /// The cost of what is on the canvas.
    fn price(&mut self) -> i64 {
        let Canvas { placements, bounds, crossings, .. } = &self.canvas;
        let own = cost(*crossings, *bounds) - WORD * placements.len() as i64;
        if self.task.unlike.is_empty() {
            return own;
        }
        self.work += placements.len() * (TRAITS_WORK + self.task.unlike.len());
        own + Traits::of(placements).cost_beside(self.task.unlike)
    }

    /// Leaves a variation of `layout` on the canvas.
    fn rework(&mut self, layout: &[Placement]) {
        let restarts = layout.len() < self.task.usable.len() && self.random.usize(..RESTART_ODDS) == 0;
        let mut kept = if restarts { Vec::new() } else { layout.to_vec() };
        for _ in 0..self.random.usize(1..=MOST_REMOVED).min(kept.len()) {
            kept.remove(self.random.usize(..kept.len()));
        }
        self.redraw(kept);

        let mut is_placed = vec![false; self.task.spellings.len()];
        for placement in &self.canvas.placements {
            is_placed[placement.word] = true;
        }
        let mut waiting: Vec<usize> =
            self.task.usable.iter().copied().filter(|&word| !is_placed[word]).collect();
        self.random.shuffle(&mut waiting);
        if layout.is_empty() || self.random.bool() {
            waiting.sort_by_key(|&word| Reverse(self.task.spellings[word].len()));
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
        let from = kept[0].span.start;
        let to = self.canvas.centre();
        until_settled(kept, |&placement| {
            let placement = moved(placement, from, to);
            self.work += 1;
            let is_allowed = self.canvas.try_at(placement).is_some();
            if is_allowed {
                self.canvas.place(placement);
            }
            is_allowed
        });
    }

    /// Adds `word` at its best place, if it has one.
    fn add(&mut self, word: usize) -> bool {
        let canvas = &self.canvas;
        let length = self.task.spellings[word].len();
        let first_directions: &[Direction] =
            if canvas.placements.is_empty() { &Direction::BOTH } else { &[] };
        let openings =
            first_directions.iter().map(|&direction| Span { direction, start: canvas.centre(), length });
        let noise = if self.task.unlike.is_empty() { NOISE } else { NOISE_FOR_VARIETY };
        self.work += length;
        let priced = openings.chain(canvas.meetings(word)).filter_map(|span| {
            self.work += 1;
            let (crossings, bounds) = canvas.try_at(Placement { word, span })?;
            Some((cost(crossings, bounds) + self.random.i64(0..=noise), span))
        });
        let Some((_, span)) = priced.min() else { return false };
        self.canvas.place(Placement { word, span });
        true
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
