//! The text format: a grid as its rows.

use super::{Format, FormatError, Options, Reading};
use crate::puzzle::{Grid, Position, Puzzle, Size, Square};

pub(super) fn read(text: &str, options: &Options) -> Result<Reading, FormatError> {
    let rows: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
    let cols = rows.first().map_or(0, Vec::len);
    if let Some(index) = rows.iter().position(|row| row.len() != cols) {
        return Err(FormatError::at_line(
            index + 1,
            format!("this row has {} squares, not {cols}", rows[index].len()),
        ));
    }
    let size = Size::new(cols, rows.len()).map_err(|error| FormatError::new(error.to_string()))?;
    let grid = Grid::from_fn(size, |at| match rows[at.row][at.col] {
        '#' => Square::BLACK,
        '.' => Square::EMPTY,
        letter => Square::with_text(&letter.to_string()),
    });
    Ok(Reading { puzzle: Puzzle::new(grid, options.numbering), format: Format::Text, warnings: Vec::new() })
}

pub(super) fn write(puzzle: &Puzzle, _options: &Options) -> String {
    let grid = puzzle.grid();
    let mut text = String::new();
    for row in 0..grid.size().rows() {
        for square in (0..grid.size().cols()).map(|col| &grid[Position::new(row, col)]) {
            text.push_str(match square.text() {
                "" if square.is_open() => ".",
                "" => "#",
                letter => letter,
            });
        }
        text.push('\n');
    }
    text
}
