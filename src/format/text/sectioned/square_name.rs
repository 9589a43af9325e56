//! Squares as the file names them: `r1c2` is row 1, column 2.

use crate::puzzle::Position;

pub(super) fn square_name(position: Position) -> String {
    format!("r{}c{}", position.row + 1, position.col + 1)
}

pub(super) fn named_square(name: &str) -> Option<Position> {
    let (row, col) = name.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let index = |digits: &str| usize::from(digits.parse::<u8>().ok()?).checked_sub(1);
    Some(Position::new(index(row)?, index(col)?))
}
