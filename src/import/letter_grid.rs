//! A word search's grid, or a mask for one, as people type it or a spreadsheet saves it.
//! Unlike in a crossword's bare grid, every letter is a letter.

use unicode_segmentation::UnicodeSegmentation;

use crate::format::FormatError;
use crate::puzzle::{Grid, Size, Square};
use crate::table;

/// Room for 255x255 squares, each a letter with an accent, in quotes, with a delimiter and spaces.
const MAX_BYTES: usize = 1 << 20;

/// How many lines at the top may be titles.
const MOST_TITLES: usize = 3;

/// A line, counted from 1, and the text of its squares.
type Row = (usize, Vec<String>);

/// Reads letters and digits, spaced or not. Any other mark, or an empty field, is a void.
/// Also returns a warning for each title line that it skipped.
pub(crate) fn read(text: &str) -> Result<(Grid, Vec<String>), FormatError> {
    check_size(text)?;
    let delimiter = delimiter(text);
    let mut rows = rows(text, delimiter, |line| {
        line.split_whitespace().flat_map(|piece| piece.graphemes(true)).map(str::to_owned).collect()
    });
    rows.retain(|(_, squares)| squares.iter().any(|square| !square.is_empty()));
    let titles =
        rows.drain(..title_count(text, &rows)).map(|(line, _)| format!("line {line}: skipped as a title"));
    let warnings = titles.collect();
    if delimiter.is_some() {
        trim_empty_columns(&mut rows);
    }
    let width = usual_width(&rows);
    for (line, squares) in &rows {
        if let Some(crowded) = squares.iter().find(|square| is_crowded(square)) {
            let cause = format!("{crowded:?} is more than one letter: give each square one");
            return Err(FormatError::at_line(*line, cause));
        }
        if squares.len() != width {
            let cause = format!(
                "this row has {} squares where others have {width}: make them equal, with . for a gap",
                squares.len()
            );
            return Err(FormatError::at_line(*line, cause));
        }
    }
    let is_letter = |text: &str| text.contains(char::is_alphanumeric);
    let grid = build(&rows, |text| if is_letter(text) { Square::with_text(text) } else { Square::VOID })?;
    if grid.squares().all(|(_, square)| square.is_void()) {
        return Err(FormatError::new("the grid has no letters: type them with one row on each line"));
    }
    Ok((grid, warnings))
}

/// Reads a drawing as an outline. Spaces, `.`, `_`, `-`, `0` and empty fields are outside; any other mark is inside.
pub(crate) fn read_mask(text: &str) -> Result<Grid, FormatError> {
    check_size(text)?;
    let is_blank = |text: &str| text.trim().is_empty();
    let mut rows =
        rows(text, delimiter(text), |line| line.trim_end().graphemes(true).map(str::to_owned).collect());
    let has_ink = |(_, squares): &Row| !squares.iter().all(|square| is_blank(square));
    rows.truncate(rows.iter().rposition(has_ink).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().position(has_ink).unwrap_or(0));
    trim_empty_columns(&mut rows);
    // "# # #" is three squares.
    if rows.iter().all(|(_, squares)| squares.iter().skip(1).step_by(2).all(|square| is_blank(square))) {
        for (_, squares) in &mut rows {
            *squares = squares.iter().step_by(2).cloned().collect();
        }
    }
    let is_outside = |text: &str| is_blank(text) || [".", "_", "-", "0", "·"].contains(&text);
    let grid = build(&rows, |text| if is_outside(text) { Square::VOID } else { Square::EMPTY })?;
    if grid.squares().all(|(_, square)| square.is_void()) {
        return Err(FormatError::new("the mask has no squares: draw them with # or any letter"));
    }
    Ok(grid)
}

/// Whether `text` is in the text format, with a version line, rather than only letters.
pub(crate) fn is_saved_puzzle(text: &str) -> bool {
    crate::format::text::is_sectioned(text)
}

/// Turns each square that holds one of `characters` into a void.
pub(crate) fn make_gaps(grid: &mut Grid, characters: &str) {
    let gaps: Vec<Square> = characters.graphemes(true).map(Square::with_text).collect();
    for position in grid.size().positions() {
        if gaps.contains(&grid[position]) {
            grid[position] = Square::VOID;
        }
    }
}

/// The spreadsheet delimiter that most lines have.
fn delimiter(text: &str) -> Option<char> {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !is_border(line)).collect();
    table::delimiter(&lines.join("\n"))
}

/// A line of a table's frame, or a fence round a code block.
fn is_border(line: &str) -> bool {
    let is_frame =
        line.contains(['+', '|']) && line.contains('-') && line.chars().all(|mark| "+-|: ".contains(mark));
    is_frame || line.starts_with("```") || line.starts_with("sep=")
}

fn rows(text: &str, delimiter: Option<char>, undelimited: impl Fn(&str) -> Vec<String>) -> Vec<Row> {
    let text = text.trim_end_matches('\u{1a}');
    let lines: Vec<&str> = text.split('\n').collect();
    let mut rows: Vec<Row> = match delimiter {
        Some(mark) => {
            let records = table::records(text, mark);
            records.map(|record| (record.line, record.fields().map(str::to_owned).collect())).collect()
        }
        None => (1..).zip(text.lines().map(undelimited)).collect(),
    };
    rows.retain(|(line, _)| !is_border(lines[line - 1]));
    rows
}

fn check_size(text: &str) -> Result<(), FormatError> {
    if text.len() > MAX_BYTES {
        return Err(FormatError::new("it is larger than the limit of 1 MB for a grid of up to 255x255"));
    }
    Ok(())
}

fn is_crowded(square: &str) -> bool {
    square.graphemes(true).nth(1).is_some()
}

fn usual_width(rows: &[Row]) -> usize {
    let mut widths: Vec<usize> = rows.iter().map(|(_, squares)| squares.len()).collect();
    widths.sort_unstable();
    widths.chunk_by(usize::eq).max_by_key(|same| same.len()).map_or(0, |same| same[0])
}

/// How many rows at the top are plainly no part of the grid. One that is merely the wrong length may be a slip.
fn title_count(text: &str, rows: &[Row]) -> usize {
    let width = usual_width(rows);
    let is_title = |pair: &&[Row]| {
        let ((line, squares), (next_line, _)) = (&pair[0], &pair[1]);
        let typed = text.lines().nth(line - 1).unwrap_or_default();
        let is_prose = typed.split_whitespace().count() > 1 && typed.split_whitespace().any(is_crowded);
        let is_apart = *next_line > line + 1;
        let has_words = squares.iter().filter(|square| !square.is_empty()).all(|square| is_crowded(square));
        has_words || (squares.len() != width && (is_prose || is_apart))
    };
    rows.windows(2).take(MOST_TITLES).take_while(is_title).count()
}

/// Drops the margin at the left, and makes every row end at the last column that has anything in it.
fn trim_empty_columns(rows: &mut [Row]) {
    let is_filled = |square: &String| !square.trim().is_empty();
    let first = rows.iter().filter_map(|(_, squares)| squares.iter().position(is_filled)).min().unwrap_or(0);
    let last = rows.iter().filter_map(|(_, squares)| squares.iter().rposition(is_filled)).max().unwrap_or(0);
    for (_, squares) in rows {
        squares.truncate(last + 1);
        squares.drain(..first.min(squares.len()));
    }
}

fn build(rows: &[Row], square: impl Fn(&str) -> Square) -> Result<Grid, FormatError> {
    if rows.is_empty() {
        return Err(FormatError::new("there is no grid here: type it with one row on each line"));
    }
    let width = rows.iter().map(|(_, squares)| squares.len()).max().unwrap_or(0);
    let size = Size::new(width, rows.len()).map_err(|error| FormatError::new(error.to_string()))?;
    Ok(Grid::from_fn(size, |at| square(rows[at.row].1.get(at.col).map_or("", String::as_str))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_is_read_however_it_is_typed() {
        for text in [
            "xbw\nT.é\n",
            "\n  x b w \n\n  T # e\u{301}\n",
            "x,b,w,\nT,,é,\n,,,\n",
            "My grid;;;\n;\"x\";\"b\";\"w\"\n;\"T\";\"\";\"é\"",
            "x\tb\tw\nT\t\té",
            "+-+-+-+\n|x|b|w|\n+-+-+-+\n|T| |é|\n+-+-+-+",
            "Find the words\nxbw\nT_é",
        ] {
            assert_eq!(read(text).unwrap().0.to_sketch(), "XBW/T_É", "{text:?}");
        }
    }

    #[test]
    fn a_slip_is_refused_by_its_line() {
        let error = |text| read(text).unwrap_err().to_string();
        assert!(error("ab\nabc\nabc").starts_with("line 1: this row has 2 squares where others have 3"));
        assert!(error("a,b\nqu,c").starts_with("line 2: \"qu\" is more than one letter"));
        assert!(error("..\n..").contains("no letters"));
        assert!(error("\n").contains("no grid"));
    }

    #[test]
    fn a_mask_is_any_drawing() {
        for text in ["\n   #\n  ###\n\n", ".X.\nXXX", "  *\n* * *", "0,1,0\n1,1,1", ",x,\nx,x,x"] {
            assert_eq!(read_mask(text).unwrap().to_sketch(), "_._/...", "{text:?}");
        }
        assert!(read_mask("...").is_err());
        assert!(read_mask(&"#".repeat(MAX_BYTES + 1)).unwrap_err().to_string().contains("limit of 1 MB"));
    }
}
