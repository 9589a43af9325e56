//! Changes that move squares: inserting, deleting, resizing, flipping and transposing.

use super::{Direction, Grid, Position, Size, SizeError, Span};

/// A change of shape. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reshape {
    /// The new row gets this index.
    InsertRow(usize),
    InsertColumn(usize),
    DeleteRow(usize),
    DeleteColumn(usize),
    /// Cuts or grows at the right and the bottom.
    Resize(Size),
    FlipLeftRight,
    FlipUpDown,
    Transpose,
}

impl Reshape {
    fn new_size(self, old: Size) -> Result<Size, SizeError> {
        match self {
            Self::InsertRow(_) => Size::new(old.cols(), old.rows() + 1),
            Self::InsertColumn(_) => Size::new(old.cols() + 1, old.rows()),
            Self::DeleteRow(_) => Size::new(old.cols(), old.rows() - 1),
            Self::DeleteColumn(_) => Size::new(old.cols() - 1, old.rows()),
            Self::Resize(size) => Ok(size),
            Self::FlipLeftRight | Self::FlipUpDown => Ok(old),
            Self::Transpose => Ok(old.transposed()),
        }
    }

    /// Where the square at `position` of a grid of size `old` goes, unless it is cut.
    pub fn destination(self, position: Position, old: Size) -> Option<Position> {
        let Position { row, col } = old.contains(position).then_some(position)?;
        let after_insert = |line: usize, at: usize| line + usize::from(line >= at);
        let after_delete = |line: usize, at: usize| (line != at).then(|| line - usize::from(line > at));
        Some(match self {
            Self::InsertRow(at) => Position::new(after_insert(row, at), col),
            Self::InsertColumn(at) => Position::new(row, after_insert(col, at)),
            Self::DeleteRow(at) => Position::new(after_delete(row, at)?, col),
            Self::DeleteColumn(at) => Position::new(row, after_delete(col, at)?),
            Self::Resize(size) => size.contains(position).then_some(position)?,
            Self::FlipLeftRight => Position::new(row, old.cols() - 1 - col),
            Self::FlipUpDown => Position::new(old.rows() - 1 - row, col),
            Self::Transpose => Position::new(col, row),
        })
    }

    pub fn turn(self, direction: Direction) -> Direction {
        if self == Self::Transpose { direction.other() } else { direction }
    }

    /// What is left of `span`, if that is two squares or more.
    pub fn carry(self, span: Span, old: Size) -> Option<Span> {
        let mut kept = span.positions().filter_map(|position| self.destination(position, old));
        Span::between(kept.next()?, kept.next_back()?)
    }

    pub fn apply(self, grid: &Grid) -> Result<Grid, SizeError> {
        let old = grid.size();
        let mut reshaped = Grid::new(self.new_size(old)?);
        for (position, square) in grid.squares() {
            if let Some(destination) = self.destination(position, old) {
                reshaped[destination] = square.clone();
            }
        }
        for edge in grid.bars().filter_map(|bar| self.carry(bar, old)) {
            reshaped.set_bar(edge.start, edge.direction, true);
        }
        Ok(reshaped)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squares_go_where_each_change_says() {
        let grid = Grid::sketch("AB#/C_D");
        for (reshape, expected) in [
            (Reshape::InsertRow(1), "AB#/.../C_D"),
            (Reshape::InsertRow(2), "AB#/C_D/..."),
            (Reshape::InsertColumn(0), ".AB#/.C_D"),
            (Reshape::DeleteRow(0), "C_D"),
            (Reshape::DeleteColumn(1), "A#/CD"),
            (Reshape::Resize(Size::new(2, 3).unwrap()), "AB/C_/.."),
            (Reshape::FlipLeftRight, "#BA/D_C"),
            (Reshape::FlipUpDown, "C_D/AB#"),
            (Reshape::Transpose, "AC/B_/#D"),
        ] {
            assert_eq!(reshape.apply(&grid).unwrap().to_sketch(), expected, "{reshape:?}");
        }
    }

    #[test]
    fn bars_stay_between_the_same_squares() {
        let mut grid = Grid::sketch("ABC/DEF");
        grid.set_bar(Position::new(0, 0), Direction::Across, true);
        assert!(Reshape::FlipLeftRight.apply(&grid).unwrap().has_bar(Position::new(0, 1), Direction::Across));
        assert!(Reshape::Transpose.apply(&grid).unwrap().has_bar(Position::new(0, 0), Direction::Down));
        assert_eq!(Reshape::DeleteColumn(1).apply(&grid).unwrap().bars().count(), 0);
    }

    #[test]
    fn the_size_limits_hold() {
        assert!(Reshape::DeleteRow(0).apply(&Grid::sketch("AB")).is_err());
        assert!(Reshape::InsertColumn(0).apply(&Grid::new(Size::new(255, 1).unwrap())).is_err());
    }
}
