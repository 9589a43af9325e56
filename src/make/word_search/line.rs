//! The stepping rule. A step that wraps comes back at the far end of the same line, so each
//! diagonal wraps onto itself and has its own length: the grid is not a torus.

use std::iter::successors;

use crate::puzzle::word_search::Compass;
use crate::puzzle::{Position, Size};

/// The square after `at`. Without `wrap` there is none past the edge.
pub(super) fn step(size: Size, at: Position, direction: Compass, wrap: bool) -> Option<Position> {
    let back = direction.opposite();
    match room(size, at, direction) {
        0 => wrap.then(|| moved(at, back, room(size, at, back))),
        _ => Some(moved(at, direction, 1)),
    }
}

/// `start` and the squares after it, without end if `wrap`.
pub(super) fn walk(
    size: Size,
    start: Position,
    direction: Compass,
    wrap: bool,
) -> impl Iterator<Item = Position> {
    successors(Some(start), move |&at| step(size, at, direction, wrap))
}

/// Every line that runs in `direction`, from edge to edge.
pub(super) fn lines(size: Size, direction: Compass) -> impl Iterator<Item = Vec<Position>> {
    let starts = size.positions().filter(move |&at| room(size, at, direction.opposite()) == 0);
    starts.map(move |start| walk(size, start, direction, false).collect())
}

/// How many steps there are from `at` to the edge.
fn room(size: Size, at: Position, direction: Compass) -> usize {
    let along = |delta: isize, at: usize, length: usize| match delta {
        0 => usize::MAX,
        1 => length - 1 - at,
        _ => at,
    };
    let (down, right) = direction.delta();
    along(down, at.row, size.rows()).min(along(right, at.col, size.cols()))
}

fn moved(at: Position, direction: Compass, steps: usize) -> Position {
    let (down, right) = direction.delta();
    let steps = steps.cast_signed();
    Position::new(at.row.wrapping_add_signed(down * steps), at.col.wrapping_add_signed(right * steps))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_keeps_its_invariant_and_returns_to_its_start() {
        for size in (1..=7).flat_map(|cols| (1..=7).map(move |rows| Size::new(cols, rows).unwrap())) {
            for (start, direction) in size.positions().flat_map(|at| Compass::ALL.map(|way| (at, way))) {
                let invariant =
                    |at: &Position| [at.row, at.col, at.row + 9 - at.col, at.row + at.col][direction.axis()];
                let line: Vec<_> = size.positions().filter(|at| invariant(at) == invariant(&start)).collect();
                let mut lap: Vec<_> = walk(size, start, direction, true).take(line.len() + 1).collect();
                assert_eq!(step(size, lap[1], direction.opposite(), true), Some(start));
                assert_eq!(lap.pop(), Some(start), "{size} {start} {direction:?}");
                lap.sort();
                assert_eq!(lap, line);
            }
        }
    }
}
