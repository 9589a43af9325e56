//! Where the squares of a grid lie on a page.

use std::ops::Range;

use crate::print::shape::Point;
use crate::puzzle::Position;

/// Some rows and columns of the grid, and where they go on the page.
pub(super) struct Window {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    pub corner: Point,
    pub cell: f32,
}

impl Window {
    pub fn contains(&self, position: Position) -> bool {
        self.rows.contains(&position.row) && self.cols.contains(&position.col)
    }

    pub fn corner_of(&self, position: Position) -> Point {
        let right = position.col - self.cols.start;
        let down = position.row - self.rows.start;
        self.corner.moved(right as f32 * self.cell, down as f32 * self.cell)
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Position::new(row, col)))
    }
}
