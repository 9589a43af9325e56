//! A grid with nothing else, as people type, paste or save it. Reading goes from text to lines (`source`),
//! to rows of cells (`arrays` or `cells`), drops what surrounds the grid (`frame`), and decides what
//! each cell means (`symbols`).

mod arrays;
mod cells;
mod frame;
mod row;
mod size_line;
mod source;
mod surroundings;
mod symbols;

use super::lines::numbered_lines;
use super::sectioned::{self, is_plain_letter};
use crate::format::{Format, FormatError, Options, Reading};
use crate::puzzle::{Numbering, Puzzle, Size};
use crate::text::counted;
use cells::Separator;
use row::{Row, too_large, usual_width};

/// The largest grid takes less than this in its wordiest notation, white space aside.
const MOST_BYTES: usize = 1 << 20;

pub(super) fn read(file: &str, options: &Options) -> Result<Reading, FormatError> {
    check_length(file)?;
    let mut warnings = Vec::new();
    let text = source::without_comments(file);
    let dotted = source::with_spaces_as_squares(&text);
    if dotted.is_some() {
        warnings.push("spaces were read as empty squares: write . for those to be sure".to_owned());
    }
    let source = source::Source::new(dotted.as_deref().unwrap_or(&text), &mut warnings)?;
    let mut losses = Vec::new();
    let (mut rows, separator) = match arrays::rows(&source.lines)? {
        Some(rows) => {
            losses.push("the brackets and any code around the grid are not kept".to_owned());
            (rows, Separator::Space)
        }
        None => cells::rows(&source.lines),
    };
    let stated = frame::remove(&mut rows, separator, &mut warnings);
    let is_like_no_grid =
        !text.contains(['#', '.']) && text.contains(char::is_lowercase) && text.contains([' ', '=']);
    let size = match check_shape(&rows) {
        Err(_) if is_like_no_grid && separator == Separator::None => {
            return Err(FormatError::unknown_format("it looks like lines of text"));
        }
        Ok(size) if size.area() == 1 && is_like_no_grid => {
            return Err(FormatError::unknown_format("it looks like settings or code"));
        }
        outcome => outcome?,
    };
    stated.check(size)?;
    if let Some(line) = surroundings::first_gap(file, &rows) {
        warnings.push(format!(
            "line {line}: the rows above and below were read as one {size} grid: if they are two, give each a file"
        ));
    }
    if matches!(separator, Separator::Mark(_)) {
        losses.push("the separators between the squares are not kept".to_owned());
    }
    if let Some(line) = surroundings::first_other_line(file, &rows) {
        losses.push(format!(
            "comments and other text around the grid are not kept (the first is on line {line})"
        ));
    }
    let grid = symbols::grid(&rows, separator, options.black.as_deref(), &mut warnings)?;
    let mut puzzle = Puzzle::new(grid, options.numbering);
    puzzle.details_mut().title = source.title.to_owned();
    puzzle.details_mut().author = source.author.to_owned();
    Ok(Reading { puzzle, format: Format::Text, warnings, losses })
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
    let back = read(&text, &Options { black: None, numbering }).ok()?;
    (back.puzzle == *puzzle && back.warnings.is_empty() && sectioned::version(&text).is_none())
        .then_some(text)
}

/// Refuses at once what is far too long to be a grid, at its first overlong line or first surplus row.
fn check_length(text: &str) -> Result<(), FormatError> {
    if text.len() <= MOST_BYTES
        || text.bytes().filter(|byte| !byte.is_ascii_whitespace()).nth(MOST_BYTES).is_none()
    {
        return Ok(());
    }
    let mut lines = numbered_lines(text).filter(|(_, line)| !line.is_empty()).enumerate();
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
