//! Places on a grid: a square, a direction, a run of squares, and the grid's size.

use std::fmt;
use std::str::FromStr;

/// A square's place, counted from 0 at the top left. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Position {
    /// The square at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The position `steps` further on, which may be off the grid.
    pub(crate) fn ahead(self, direction: Direction, steps: usize) -> Self {
        match direction {
            Direction::Across => Self::new(self.row, self.col + steps),
            Direction::Down => Self::new(self.row + steps, self.col),
        }
    }

    /// The position one step back, unless this one is at the top or left edge.
    pub(crate) fn behind(self, direction: Direction) -> Option<Self> {
        match direction {
            Direction::Across => Some(Self::new(self.row, self.col.checked_sub(1)?)),
            Direction::Down => Some(Self::new(self.row.checked_sub(1)?, self.col)),
        }
    }
}

/// Counts from 1, as everything written for people does.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.col + 1)
    }
}

/// The way an entry reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Left to right.
    Across,
    /// Top to bottom.
    Down,
}

impl Direction {
    pub(crate) const BOTH: [Self; 2] = [Self::Across, Self::Down];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    /// `A` or `D`.
    pub(crate) fn initial(self) -> char {
        match self {
            Self::Across => 'A',
            Self::Down => 'D',
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Across => "Across",
            Self::Down => "Down",
        })
    }
}

/// One or more squares in a line. Spans sort as clue lists do: Across first, then by start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    pub direction: Direction,
    pub start: Position,
    pub length: usize,
}

impl Span {
    /// The span from one square to another in either order, if they are two squares of one line.
    pub fn between(one: Position, other: Position) -> Option<Self> {
        let start = one.min(other);
        let end = one.max(other);
        let (direction, steps) = match (start.row == end.row, start.col == end.col) {
            (true, false) => (Direction::Across, end.col - start.col),
            (false, true) => (Direction::Down, end.row - start.row),
            _ => return None,
        };
        Some(Self { direction, start, length: steps + 1 })
    }

    pub fn end(self) -> Position {
        self.start.ahead(self.direction, self.length - 1)
    }

    pub fn contains(self, position: Position) -> bool {
        let end = self.end();
        (self.start.row..=end.row).contains(&position.row)
            && (self.start.col..=end.col).contains(&position.col)
    }

    pub fn positions(self) -> impl DoubleEndedIterator<Item = Position> + ExactSizeIterator + Clone {
        (0..self.length).map(move |step| self.start.ahead(self.direction, step))
    }
}

/// The dimensions of a grid: each side is from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    cols: usize,
    rows: usize,
}

impl Size {
    /// The most columns, and the most rows, that a grid may have.
    pub const MAX_SIDE: usize = 255;

    /// A size of `cols` columns by `rows` rows.
    ///
    /// # Errors
    /// If a side is 0 or more than [`Size::MAX_SIDE`].
    pub fn new(cols: usize, rows: usize) -> Result<Self, SizeError> {
        let allowed = 1..=Self::MAX_SIDE;
        if allowed.contains(&cols) && allowed.contains(&rows) {
            Ok(Self { cols, rows })
        } else {
            Err(SizeError::OutOfRange(format!("{cols}x{rows}")))
        }
    }

    /// The width, in squares.
    pub fn cols(self) -> usize {
        self.cols
    }

    /// The height, in squares.
    pub fn rows(self) -> usize {
        self.rows
    }

    pub(crate) fn area(self) -> usize {
        self.cols * self.rows
    }

    pub(crate) fn is_square(self) -> bool {
        self.cols == self.rows
    }

    pub(crate) fn transposed(self) -> Self {
        Self { cols: self.rows, rows: self.cols }
    }

    pub(crate) fn contains(self, position: Position) -> bool {
        position.row < self.rows && position.col < self.cols
    }

    /// The position on the grid that is nearest to `position`.
    pub(crate) fn clamp(self, position: Position) -> Position {
        Position::new(position.row.min(self.rows - 1), position.col.min(self.cols - 1))
    }

    /// Where `position` comes in [`Size::positions`].
    pub(crate) fn index_of(self, position: Position) -> usize {
        position.row * self.cols + position.col
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Position::new(row, col)))
    }
}

/// 15x15, the size of a daily newspaper puzzle.
impl Default for Size {
    fn default() -> Self {
        Self { cols: 15, rows: 15 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.cols, self.rows)
    }
}

/// Reads `16x15` as columns by rows, and `15` as 15x15.
impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (cols, rows) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        let side = |digits: &str| match digits.trim().parse::<usize>() {
            Ok(side) => Ok(side),
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => {
                Err(SizeError::OutOfRange(text.to_owned()))
            }
            Err(_) => Err(SizeError::Unreadable(text.to_owned())),
        };
        Self::new(side(cols)?, side(rows)?)
    }
}

/// Why something is no [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is 0 or too long.
    #[error("{0} is outside the limits: grids go from 1x1 to 255x255")]
    OutOfRange(String),
    /// The text is neither `WxH` nor one number.
    #[error("{0:?} is not a size: give columns by rows, such as 15x15, or one number")]
    Unreadable(String),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_columns_by_rows() {
        assert_eq!("16x15".parse(), Size::new(16, 15));
        assert_eq!(" 7 × 3 ".parse(), Size::new(7, 3));
        assert_eq!("21".parse(), Size::new(21, 21));
    }

    #[test]
    fn bad_sizes_say_why() {
        for text in ["0", "256x3", "99999999999999999999999"] {
            assert!(matches!(text.parse::<Size>(), Err(SizeError::OutOfRange(_))), "{text}");
        }
        for text in ["", "x", "3x", "-1", "3x3x3", "big"] {
            assert!(matches!(text.parse::<Size>(), Err(SizeError::Unreadable(_))), "{text}");
        }
    }
}
