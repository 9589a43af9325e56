//! A row of a bare grid, before its cells have a meaning.

use crate::format::FormatError;
use crate::puzzle::Size;

/// Lines are split no further than this, which leaves room for padding around the widest grid.
pub(super) const MOST_CELLS: usize = 4 * Size::MAX_SIDE;

/// A line or bracketed list that may be a row of the grid.
pub(super) struct Row<'a> {
    pub line: usize,
    pub text: &'a str,
    pub cells: Vec<&'a str>,
}

/// The commonest width; of equals, the one that comes first.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let mut counts = vec![0; MOST_CELLS + 1];
    let widths = rows.iter().map(|row| row.cells.len().min(MOST_CELLS));
    for width in widths.clone() {
        counts[width] += 1;
    }
    widths.rev().max_by_key(|&width| counts[width]).unwrap_or(0)
}

pub(super) fn too_large(line: usize) -> FormatError {
    FormatError::at_line(line, "the grid is past the limit of 255x255 squares")
}
