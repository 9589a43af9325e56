//! A grid with nothing else, as people type, paste or save it. Reading goes from text to lines (`source`),
//! to rows of cells (`arrays` or `cells`), drops what surrounds the grid (`frame`), and decides what
//! each cell means (`symbols`).

mod arrays;
mod cells;
mod frame;
mod source;
mod symbols;

use super::sectioned::is_plain_letter;
use crate::format::{FormatError, Options};
use crate::puzzle::{Numbering, Puzzle, Size};
use crate::text::counted;

/// Lines are split no further than this, which leaves room for padding around the widest grid.
const MOST_CELLS: usize = 4 * Size::MAX_SIDE;

/// The largest grid takes less than this in its wordiest notation, white space aside.
const MOST_BYTES: usize = 1 << 20;

/// A line or bracketed list that may be a row of the grid.
struct Row<'a> {
    line: usize,
    text: &'a str,
    cells: Vec<&'a str>,
}

pub(super) fn read(text: &str, options: &Options, warnings: &mut Vec<String>) -> Result<Puzzle, FormatError> {
    check_length(text)?;
    let text = source::without_comments(text);
    let dotted = source::with_spaces_as_squares(&text);
    warnings.extend(
        dotted
            .is_some()
            .then(|| "spaces were read as empty squares: write . for those to be sure".to_owned()),
    );
    let source = source::Source::new(dotted.as_deref().unwrap_or(&text), warnings)?;
    let (mut rows, separator) = match arrays::rows(&source.lines)? {
        Some(rows) => (rows, cells::Separator::Space),
        None => cells::rows(&source.lines),
    };
    let stated = frame::remove(&mut rows, separator, warnings);
    stated.check(check_shape(&rows)?)?;
    let grid = symbols::grid(&rows, separator, options.black.as_deref(), warnings)?;
    let mut puzzle = Puzzle::new(grid, options.numbering);
    puzzle.details_mut().title = source.title.to_owned();
    puzzle.details_mut().author = source.author.to_owned();
    Ok(puzzle)
}

/// The rows alone, if they read back as `puzzle` with nothing guessed.
pub(super) fn write(puzzle: &Puzzle, numbering: Numbering) -> Option<String> {
    let grid = puzzle.grid();
    if *puzzle != Puzzle::new(grid.clone(), numbering) {
        return None;
    }
    let mut text = String::with_capacity(grid.size().area() + grid.size().rows());
    for (position, square) in grid.squares() {
        text.push_str(match square.text() {
            "" if square.is_open() => ".",
            "" => "#",
            letter if is_plain_letter(letter) => letter,
            _ => return None,
        });
        if position.col + 1 == grid.size().cols() {
            text.push('\n');
        }
    }
    let mut warnings = Vec::new();
    let back = read(&text, &Options { black: None, numbering }, &mut warnings).ok()?;
    (back == *puzzle && warnings.is_empty() && !super::is_sectioned(&text)).then_some(text)
}

/// The commonest width; of equals, the one that comes first.
fn usual_width(rows: &[Row]) -> usize {
    let mut counts = vec![0; MOST_CELLS + 1];
    let widths = rows.iter().map(|row| row.cells.len().min(MOST_CELLS));
    widths.clone().for_each(|width| counts[width] += 1);
    widths.rev().max_by_key(|&width| counts[width]).unwrap_or(0)
}

/// Refuses at once what is far too long to be a grid, at its first overlong line or first surplus row.
fn check_length(text: &str) -> Result<(), FormatError> {
    if text.len() <= MOST_BYTES
        || text.bytes().filter(|byte| !byte.is_ascii_whitespace()).nth(MOST_BYTES).is_none()
    {
        return Ok(());
    }
    let mut lines = super::numbered_lines(text).filter(|(_, line)| !line.is_empty()).enumerate();
    let past =
        lines.find(|(index, (_, line))| *index == Size::MAX_SIDE || line.len() > MOST_BYTES / Size::MAX_SIDE);
    Err(too_large(past.map_or(1, |(_, (number, _))| number)))
}

fn check_shape(rows: &[Row]) -> Result<Size, FormatError> {
    let too_wide = rows.iter().find(|row| row.cells.len() > Size::MAX_SIDE);
    if let Some(row) = too_wide.or(rows.get(Size::MAX_SIDE)) {
        return Err(too_large(row.line));
    }
    let width = usual_width(rows);
    if let Some(row) = rows.iter().find(|row| row.cells.len() != width) {
        let found = counted(row.cells.len(), "square");
        let cause = format!("this row has {found}, not {width}: make every row the same length");
        return Err(FormatError::at_line(row.line, cause));
    }
    Size::new(width, rows.len()).map_err(|_| {
        FormatError::new("there is no grid here: write its rows with # for black and . for empty")
    })
}

fn too_large(line: usize) -> FormatError {
    FormatError::at_line(line, "the grid is past the limit of 255x255 squares")
}
