//! What a file holds besides its rows, and so would lose if they were saved over it.

use super::row::Row;
use super::source::is_field;
use crate::format::text::lines::numbered_lines;

/// The first line of `file` that is more than a row or a field.
pub(super) fn first_other_line(file: &str, rows: &[Row]) -> Option<usize> {
    let is_row = |number: usize| rows.binary_search_by_key(&number, |row| row.line).is_ok();
    let is_kept = |number: usize, line: &str| {
        let has_comment = line.contains("//") || line.contains("/*");
        !has_comment && (is_row(number) || is_field(line) || line.trim_matches(is_invisible).is_empty())
    };
    numbered_lines(file).find(|&(number, line)| !is_kept(number, line)).map(|(number, _)| number)
}

fn is_invisible(character: char) -> bool {
    character.is_whitespace() || character.is_control() || character == '\u{feff}'
}

/// The first blank line with a block of rows on either side, which may be two grids.
pub(super) fn first_gap(file: &str, rows: &[Row]) -> Option<usize> {
    let parts_blocks = |number: usize| {
        let (above, below) = rows.split_at(rows.partition_point(|row| row.line < number));
        match (above, below) {
            ([.., first, second], [third, fourth, ..]) => {
                third.line != number && first.line + 1 == second.line && third.line + 1 == fourth.line
            }
            _ => false,
        }
    };
    let blank = numbered_lines(file).filter(|(_, line)| line.trim().is_empty());
    blank.map(|(number, _)| number).find(|&number| parts_blocks(number))
}
