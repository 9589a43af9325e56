//! What surrounds a grid: titles, captions, a size line, and a spreadsheet's empty margins.

use super::cells::{Separator, is_mixed_case, is_word, letters};
use super::row::{Row, usual_width};
use super::size_line::{Stated, stated_size};
use super::symbols;
use crate::format::text::lines::quoted;

/// Any more lines of text than this at one end are left to be refused as rows.
const MOST_CAPTIONS: usize = 40;

/// Leaves only the grid's rows, and announces each doubtful choice.
pub(super) fn remove(rows: &mut Vec<Row>, separator: Separator, warnings: &mut Vec<String>) -> Stated {
    let mut stated = Stated::default();
    let count = rows.len();
    for from_top in [true, false] {
        for _ in 0..MOST_CAPTIONS {
            // A spreadsheet may have empty rows beyond its title.
            let is_used = |row: &Row| !is_empty(row);
            let end = if from_top { rows.iter().position(is_used) } else { rows.iter().rposition(is_used) };
            let Some(end) = end else { break };
            if rows.len() == 1 {
                break;
            }
            let (kept, dropped) =
                if from_top { (end + 1..rows.len(), 0..end + 1) } else { (0..end, end..rows.len()) };
            if kept.is_empty() || !is_caption(&rows[end], &rows[kept], separator, &mut stated, warnings) {
                break;
            }
            rows.drain(dropped);
        }
    }
    if matches!(separator, Separator::Mark(_)) {
        let had_caption = rows.len() < count;
        remove_margins(rows, had_caption, warnings);
    }
    stated
}

fn is_caption(
    row: &Row,
    rest: &[Row],
    separator: Separator,
    stated: &mut Stated,
    warnings: &mut Vec<String>,
) -> bool {
    let width = usual_width(rest);
    let fits = row.cells.len() == width;
    if let Some(numbers) = stated_size(row.text) {
        let is_squares = fits && !row.cells.iter().any(|cell| cell.is_empty() || is_word(cell));
        if is_squares && !numbers.contains(&width) && (numbers.len() == 1 || separator != Separator::None) {
            return false;
        }
        stated.0.extend(numbers.into_iter().map(|number| (row.line, number)));
        return true;
    }
    let verdict = match separator {
        Separator::None => judge_letters(row, rest, fits),
        _ => judge_cells(row, rest, fits),
    };
    let line = row.line;
    let text = quoted(row.text.trim());
    // "CAT  <- theme" is text, but it starts as a row would.
    let first_word = row.text.split_whitespace().next().unwrap_or_default();
    let starts_as_a_row = separator == Separator::None
        && letters(first_word).len() == width
        && !first_word.contains(|character: char| character.is_lowercase() || character == ':');
    match verdict {
        Verdict::Text if starts_as_a_row => warnings.push(format!(
            "line {line}: {text} was taken for text: if it is a row, start the note beside it with //"
        )),
        Verdict::LikelyText => warnings.push(format!("line {line}: {text} was taken for a title, not a row")),
        Verdict::LikelyRow => warnings
            .push(format!("line {line}: {text} was taken for a row: if it is a title, put Title: before it")),
        Verdict::Text | Verdict::Row => {}
    }
    matches!(verdict, Verdict::Text | Verdict::LikelyText)
}

enum Verdict {
    Text,
    LikelyText,
    LikelyRow,
    Row,
}

/// Judges a line of a grid whose squares are separated.
fn judge_cells(row: &Row, rest: &[Row], fits: bool) -> Verdict {
    let used = row.cells.iter().filter(|cell| !cell.is_empty()).count();
    let words: Vec<_> =
        row.cells.iter().filter(|cell| is_word(cell) && cell.contains(char::is_alphabetic)).collect();
    let is_prose = words.iter().any(|word| is_mixed_case(word) || word.contains([' ', ':']));
    let has_squares = row.cells.iter().any(|cell| symbols::is_symbol(cell));
    // A title starts in the first column that is used, and a row may have lost its separators.
    let is_inside = fits
        && row.cells.first() == Some(&"")
        && rest.iter().any(|row| row.cells.first().is_some_and(|cell| !cell.is_empty()));
    let is_run_together = !fits
        && !is_prose
        && row.cells.iter().map(|cell| letters(cell).len()).sum::<usize>() == usual_width(rest);
    let is_mostly_squares = 2 * words.len() < used.max(1);
    if (is_inside && !is_prose) || is_run_together {
        Verdict::Row
    } else if is_inside && used == words.len() {
        Verdict::LikelyText
    } else if row.text.is_empty() || (is_mostly_squares && (fits || !is_prose)) {
        Verdict::Row
    } else if is_prose && (!has_squares || (!fits && is_word(row.cells[0]))) {
        Verdict::Text
    } else if has_squares || row.text.contains('#') {
        Verdict::Row
    } else {
        Verdict::LikelyText
    }
}

/// Judges a line of a grid that has a character for each square.
fn judge_letters(row: &Row, rest: &[Row], fits: bool) -> Verdict {
    let text = row.text.trim();
    let body: Vec<_> = rest.iter().filter(|row| !row.text.trim().contains([' ', ':'])).collect();
    let is_lettered = |cell: &&str| cell.contains(|c: char| c.is_alphabetic() && !"BWTFXObwtfxo".contains(c));
    // A pattern has only black and white squares, so letters beside it are likely to be a title.
    let is_pattern = !body.iter().any(|row| row.cells.iter().any(is_lettered));
    // Capitalised as a title is, and unlike the rows.
    let is_styled = is_mixed_case(text) && !body.iter().rev().take(2).all(|row| is_mixed_case(row.text));
    let has_squares = text.trim_end_matches('.').contains(['#', '.', '*', '_']) || text.ends_with("..");
    // Followed by a blank line, as the rows are not.
    let is_apart = rest.first().is_some_and(|next| next.line > row.line + 1)
        && rest.windows(2).any(|pair| pair[1].line == pair[0].line + 1);
    let has_word = text.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().nth(2).is_some());
    let has_letters = row.cells.iter().any(is_lettered);
    if !has_word || row.cells.len() == 1 {
        return Verdict::Row;
    }
    if text.contains(':') || (text.contains(' ') && (is_styled || (is_pattern && !has_squares))) {
        return Verdict::Text;
    }
    if has_squares && !is_styled {
        return Verdict::Row;
    }
    if text.contains(' ') {
        return Verdict::LikelyText;
    }
    // What is left is one word, such as "Sunday" or "PETS".
    if has_squares && (fits || !is_pattern) {
        Verdict::Row
    } else if is_styled && is_pattern && !fits && !has_squares && has_letters {
        Verdict::Text
    } else if is_styled && (is_pattern || is_apart || !fits) {
        Verdict::LikelyText
    } else if is_styled || (fits && is_apart) {
        Verdict::LikelyRow
    } else if !fits && has_letters && (is_apart || (is_pattern && rest.len() > 1)) {
        Verdict::LikelyText
    } else {
        Verdict::Row
    }
}

fn is_empty(row: &Row) -> bool {
    row.cells.iter().all(|cell| cell.is_empty())
}

/// Empty cells are white squares, unless the grid spells its white squares out.
fn remove_margins(rows: &mut Vec<Row>, had_caption: bool, warnings: &mut Vec<String>) {
    fn used<'a>(row: &'a Row) -> &'a [&'a str] {
        let first = row.cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
        &row.cells[first..row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)]
    }
    let first_used = |row: &Row| row.cells.iter().position(|cell| !cell.is_empty());
    let full: Vec<_> = rows.iter().filter(|row| !is_empty(row)).collect();
    let Some(first) = full.first() else { return };
    let left = first_used(first);
    let width = used(first).len();
    let is_solid = full
        .iter()
        .all(|row| first_used(row) == left && used(row).len() == width && !used(row).contains(&""));
    let spells_white = symbols::spells_white(full.iter().flat_map(|row| used(row).iter().copied()));
    let is_filled = full.len() == width && width > 2 && rows.len() != first.cells.len();
    if is_solid && (spells_white || is_filled) {
        rows.retain(|row| !is_empty(row));
        for row in rows {
            row.cells.retain(|cell| !cell.is_empty());
        }
        return;
    }
    let line = rows[0].line;
    let cols = usual_width(rows);
    if had_caption && is_empty(&rows[0]) && rows.len() != cols {
        let is_spacer = rows.len() == cols + 1;
        let choice = if is_spacer { "a gap below the title" } else { "white squares" };
        warnings.push(format!("line {line}: this empty row was taken for {choice}"));
        rows.drain(..usize::from(is_spacer));
    }
}
