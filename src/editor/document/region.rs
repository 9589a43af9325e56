//! A rectangle of squares.

use crate::puzzle::{Direction, Grid, Position, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    /// The top left square.
    pub corner: Position,
    pub size: Size,
}

impl Region {
    pub fn between(one: Position, other: Position) -> Option<Self> {
        let size = Size::new(one.col.abs_diff(other.col) + 1, one.row.abs_diff(other.row) + 1).ok()?;
        Some(Self { corner: Position::new(one.row.min(other.row), one.col.min(other.col)), size })
    }

    pub fn contains(self, at: Position) -> bool {
        at.row >= self.corner.row && at.col >= self.corner.col && self.size.contains(self.inner(at))
    }

    /// Where `at`, which is in this region, is when counted from its corner.
    fn inner(self, at: Position) -> Position {
        Position::new(at.row - self.corner.row, at.col - self.corner.col)
    }

    /// Where `inner`, counted from this region's corner, is on the grid.
    fn outer(self, inner: Position) -> Position {
        Position::new(self.corner.row + inner.row, self.corner.col + inner.col)
    }

    /// Where `at`, which is in this region, goes when the region moves to `to`.
    pub fn carry(self, at: Position, to: Self) -> Position {
        to.outer(self.inner(at))
    }

    /// This region one step further, if that is still within `room`.
    pub fn stepped(self, along: Direction, forwards: bool, room: Size) -> Option<Self> {
        let corner = if forwards { self.corner.ahead(along, 1) } else { self.corner.behind(along)? };
        let moved = Self { corner, ..self };
        let last = moved.outer(Position::new(self.size.rows() - 1, self.size.cols() - 1));
        room.contains(last).then_some(moved)
    }

    pub fn positions(self) -> impl Iterator<Item = Position> {
        self.size.positions().map(move |inner| self.outer(inner))
    }

    /// The squares here and the bars between them, as a grid of their own.
    pub fn copy_from(self, grid: &Grid) -> Grid {
        let mut piece = Grid::from_fn(self.size, |inner| grid[self.outer(inner)].clone());
        for inner in self.size.positions() {
            for direction in Direction::BOTH {
                piece.set_bar(inner, direction, grid.has_bar(self.outer(inner), direction));
            }
        }
        piece
    }

    /// Lays `piece` here, except on locked squares.
    pub fn stamp(self, piece: &Grid, grid: &mut Grid) {
        for (inner, square) in piece.squares() {
            let at = self.outer(inner);
            if !grid[at].is_locked() {
                grid[at] = square.clone();
            }
            for direction in Direction::BOTH {
                if self.size.contains(inner.ahead(direction, 1)) {
                    grid.set_bar(at, direction, piece.has_bar(inner, direction));
                }
            }
        }
    }
}
