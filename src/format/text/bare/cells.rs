//! Finding what separates the squares of a row, and splitting lines by it.

use unicode_segmentation::UnicodeSegmentation;

use super::row::{MOST_CELLS, Row};
use super::size_line::stated_size;
use crate::format::text::lines::Line;
use crate::table;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    /// Each character is a square.
    None,
    Space,
    /// A cell may be empty.
    Mark(char),
}

pub(super) fn rows<'a>(lines: &[Line<'a>]) -> (Vec<Row<'a>>, Separator) {
    let declared = lines.first().and_then(|(_, line)| table::declared_delimiter(line));
    let lines = &lines[usize::from(declared.is_some())..lines.len().min(MOST_CELLS)];
    let separator = declared.map_or_else(|| detect(lines), Separator::Mark);
    let mut rows: Vec<Row> = Vec::new();
    for &(line, text) in lines {
        if is_rule(text) {
            // A markdown table must have a header, so one that is empty or counts the columns is no row.
            let is_header =
                |row: &Row| row.cells.iter().all(|cell| cell.is_empty()) || counts_columns(&row.cells);
            if text.contains('|') {
                rows.pop_if(|row| is_header(row));
            }
        } else if separator == Separator::Mark('\t') || !text.trim().is_empty() {
            rows.push(Row { line, text, cells: split(text, separator) });
        }
    }
    (rows, separator)
}

fn counts_columns(cells: &[&str]) -> bool {
    cells.len() > 1 && (1..).zip(cells).all(|(number, cell)| cell.parse() == Ok(number))
}

/// A table's rule, or the underlining of a title.
fn is_rule(line: &str) -> bool {
    let is_drawn = line.chars().all(|c| "-=+|: \t".contains(c));
    is_drawn
        && (line.contains("==") || (line.contains("--") && line.contains(['|', '+'])) || line.contains(":-"))
}

/// The separator that turns the most lines into single squares.
fn detect(lines: &[Line]) -> Separator {
    let score = |separator: Separator| {
        let fits = |(_, line): &&Line| {
            let cells = split(line, separator);
            let words = cells.iter().filter(|cell| is_word(cell)).count();
            let is_split = cells.len() > 1 || (separator == Separator::Mark('|') && line.contains('|'));
            match separator {
                Separator::None => {
                    is_split && !line.trim().contains([' ', '\t', ',', ';', '|']) && !is_rule(line)
                }
                Separator::Space => is_split && 2 * words < cells.len(),
                Separator::Mark(_) => {
                    is_split
                        && (words == 0 || 2 * words < cells.iter().filter(|cell| !cell.is_empty()).count())
                }
            }
        };
        // Titles and size lines have no say.
        let voters = lines.iter().filter(|(_, line)| separator != Separator::None || !is_mixed_case(line));
        voters.filter(fits).filter(|(_, line)| stated_size(line).is_none()).count()
    };
    // Of equals, the last wins.
    let [tab, pipe, semicolon, comma] = ['\t', '|', ';', ','].map(Separator::Mark);
    let scores = [Separator::None, Separator::Space, tab, pipe, semicolon, comma]
        .map(|separator| (score(separator), separator));
    scores
        .into_iter()
        .filter(|(score, _)| *score > 0)
        .max_by_key(|(score, _)| *score)
        .map_or(Separator::None, |best| best.1)
}

fn split(line: &str, separator: Separator) -> Vec<&str> {
    match separator {
        Separator::None if is_keyword(line.trim()) && line.trim() != line.trim().to_uppercase() => {
            vec![line.trim()]
        }
        Separator::None => letters(unquote(line.trim().trim_end_matches([',', ';']))),
        Separator::Space => line.split_whitespace().take(MOST_CELLS).map(unquote).collect(),
        Separator::Mark(mark) => {
            let framed = line.trim().strip_prefix('|').and_then(|line| line.strip_suffix('|'));
            let mut is_quoted = false;
            let ends_cell = |c: char| {
                is_quoted ^= c == '"';
                c == mark && !is_quoted
            };
            let line = if mark == '|' { framed.unwrap_or(line) } else { line };
            line.split(ends_cell).take(MOST_CELLS).map(|cell| unquote(cell.trim())).collect()
        }
    }
}

pub(super) fn letters(text: &str) -> Vec<&str> {
    if text.is_ascii() {
        (0..text.len().min(MOST_CELLS)).map(|at| &text[at..=at]).collect()
    } else {
        text.graphemes(true).take(MOST_CELLS).collect()
    }
}

pub(super) fn unquote(cell: &str) -> &str {
    let inside = |quote: char| cell.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).map_or(cell, str::trim)
}

/// Whether `cell` is longer than the name of one square.
pub(super) fn is_word(cell: &str) -> bool {
    cell.len() > 1 && !is_keyword(cell) && cell.graphemes(true).nth(1).is_some()
}

fn is_keyword(cell: &str) -> bool {
    ["true", "false", "black", "white", "null"].iter().any(|word| word.eq_ignore_ascii_case(cell))
}

pub(super) fn is_mixed_case(text: &str) -> bool {
    text.contains(char::is_uppercase) && text.contains(char::is_lowercase)
}
