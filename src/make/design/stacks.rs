//! Keeping room in a themeless for stacks: three long entries side by side, in a corner.
//!
//! Annealing would never arrive at one, since each step towards it makes the grid harder to fill.

use fastrand::Rng;

use super::frame::Frame;
use super::taste::LONG;
use crate::puzzle::{Direction, Position, Span};

/// The entries in a stack.
pub(super) const DEPTH: usize = 3;

/// What a grid loses for having only one pair of stacks, and for having none. As attempts grow cautious,
/// the ease of such a grid comes to outweigh this.
const ONE_PAIR: f32 = 4.0;
const NO_STACKS: f32 = 24.0;

/// One draw in this many leaves out each pair of stacks, so that there are easier grids to turn to.
const LEFT_OUT_ONE_IN: u8 = 5;

/// The most letters in a stack. Longer ones seldom fill with lively words.
pub(super) const LONGEST: usize = 11;

/// Reserves a stack Across from the top left and one Down from the top right, with their partners, where
/// there is room. The first goes around any of `answers` that is there. Returns the price of those left out.
pub(super) fn reserve(frame: &mut Frame, answers: &[Span], random: &mut Rng) -> f32 {
    let is_in_corner = |span: &&Span| {
        span.direction == Direction::Across
            && span.start.row < DEPTH
            && span.start.col == 0
            && (LONG..=LONGEST).contains(&span.length)
    };
    let across = answers.iter().find(is_in_corner).map(|span| span.length);
    let across = across.or_else(|| draw_length(LONG + 1, frame.cols, random));
    let down = draw_length(LONG, frame.rows, random);
    let cols = frame.cols;
    let stacks = [
        across.map(|length| stack(Direction::Across, Position::new(0, 0), length)),
        down.map(|length| stack(Direction::Down, Position::new(0, cols - DEPTH), length)),
    ];
    let mut pairs = 0;
    for spans in stacks.into_iter().flatten() {
        let mut trial = frame.clone();
        if spans.into_iter().all(|span| trial.reserve(span)) && trial.first_pattern().1 {
            *frame = trial;
            pairs += 1;
        }
    }
    match pairs {
        0 => NO_STACKS,
        1 => ONE_PAIR,
        _ => 0.0,
    }
}

/// A length that leaves room on its side for a block and a three-letter entry.
fn draw_length(shortest: usize, side: usize, random: &mut Rng) -> Option<usize> {
    if random.u8(..LEFT_OUT_ONE_IN) == 0 {
        return None;
    }
    random.choice(shortest..LONGEST.min(side.saturating_sub(4)) + 1)
}

fn stack(direction: Direction, corner: Position, length: usize) -> [Span; DEPTH] {
    std::array::from_fn(|line| Span { direction, start: corner.ahead(direction.other(), line), length })
}
