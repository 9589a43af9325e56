//! Deciding which cells are black, which are empty and which are letters.

use std::collections::BTreeSet;

use super::cells::{Separator, is_word, letters};
use super::row::Row;
use crate::format::FormatError;
use crate::format::text::lines::quoted;
use crate::puzzle::{Grid, Position, Size, Square};

const BLACK: [&str; 13] = ["#", "*", "■", "⬛", "█", "◼", "◾", "▪", "▓", "●", "⚫", "＃", "BLACK"];
const WHITE: [&str; 17] =
    [".", "_", "-", "□", "⬜", "◻", "◽", "▫", "░", "○", "⚪", "·", "?", "–", "WHITE", "NULL", "FALSE"];
/// Letters that stand for black and white in a grid that holds nothing else.
const CODES: [[&str; 2]; 5] = [["B", "W"], ["T", "F"], ["X", "O"], ["1", "0"], ["TRUE", "FALSE"]];

/// A longer cell is a remark, not a square.
const LONGEST_REBUS: usize = 40;

fn is_among(cell: &str, symbols: &[&str]) -> bool {
    symbols.iter().any(|symbol| symbol.eq_ignore_ascii_case(cell))
}

pub(super) fn is_symbol(cell: &str) -> bool {
    is_among(cell, &BLACK) || is_among(cell, &WHITE)
}

/// Whether the white squares among `cells` have a symbol, so that an empty cell is no square.
pub(super) fn spells_white<'a>(mut cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_code = |code: &[&str; 2]| {
        cells.clone().all(|cell| is_among(cell, code)) && cells.clone().any(|cell| is_among(cell, &code[1..]))
    };
    CODES.iter().any(is_code) || cells.any(|cell| is_among(cell, &WHITE))
}

/// The cells that are black, and those that are empty. Any other is a letter.
struct Key<'a> {
    black: Vec<&'a str>,
    white: Vec<&'a str>,
}

/// `rows` is a rectangle within the limits.
pub(super) fn grid(
    rows: &[Row],
    separator: Separator,
    black: Option<&str>,
    warnings: &mut Vec<String>,
) -> Result<Grid, FormatError> {
    let size =
        Size::new(rows[0].cells.len(), rows.len()).map_err(|error| FormatError::new(error.to_string()))?;
    let mut seen = BTreeSet::new();
    seen.extend(rows.iter().flat_map(|row| row.cells.iter().copied()));
    let of = |symbols: &[&str]| seen.iter().copied().filter(|cell| is_among(cell, symbols)).collect();
    let mut key = Key { black: of(&BLACK), white: of(&WHITE) };
    let others: Vec<_> = seen.iter().copied().filter(|cell| !cell.is_empty() && !is_symbol(cell)).collect();
    match black {
        Some(black) => key.obey(black, &seen, &others, warnings),
        None => {
            refuse_unknown(rows, &others)?;
            if separator == Separator::Space && key.black.len() == seen.len() && !rows[0].text.is_empty() {
                warnings.push(
                    "spaces were taken to separate squares, so all are black: write . for an empty square"
                        .to_owned(),
                );
            }
            key.guess(rows, &others, seen.contains(""), warnings)?;
        }
    }
    let grid = Grid::from_fn(size, |at| match rows[at.row].cells[at.col] {
        cell if key.black.contains(&cell) => Square::BLACK,
        cell if key.white.contains(&cell) => Square::EMPTY,
        cell => Square::with_text(cell),
    });
    if black.is_none() && key.black.is_empty() {
        warnings.extend(doubt_unblocked(rows, &grid));
    }
    Ok(grid)
}

impl<'a> Key<'a> {
    fn obey(
        &mut self,
        chosen: &str,
        seen: &BTreeSet<&'a str>,
        others: &[&'a str],
        warnings: &mut Vec<String>,
    ) {
        let chosen = chosen.replace(['\u{fe0e}', '\u{fe0f}'], "").to_uppercase();
        let is_named = ["TRUE", "FALSE", "BLACK", "WHITE"].contains(&chosen.as_str());
        let names = if is_named { vec![chosen.as_str()] } else { letters(&chosen) };
        let is_chosen = |cell: &&str| {
            let cell = cell.to_uppercase();
            names.contains(&cell.as_str()) || (is_among(&cell, &CODES[4]) && names.contains(&&cell[..1]))
        };
        let usual = std::mem::replace(&mut self.black, seen.iter().copied().filter(is_chosen).collect());
        if let Some(symbol) = usual.iter().find(|symbol| !is_chosen(symbol)) {
            warnings.push(format!("{} is not in --black, so it was read as an empty square", quoted(symbol)));
        }
        // Where one letter of a code is black, or one symbol is all that is left, the other is white.
        let is_code = CODES.iter().any(|code| {
            others.iter().all(|cell| is_among(cell, code)) && names.iter().any(|name| is_among(name, code))
        });
        let left: Vec<_> = others.iter().copied().filter(|cell| !is_chosen(cell)).collect();
        let is_lone = left.len() == 1
            && self.white.is_empty()
            && (left[0] == "0" || !left[0].contains(char::is_alphanumeric));
        if is_lone || (is_code && self.white.is_empty()) || left.iter().all(|cell| is_among(cell, &CODES[4]))
        {
            self.white.extend(left);
        }
        self.white.extend(usual);
    }

    fn guess(
        &mut self,
        rows: &[Row],
        others: &[&'a str],
        has_gaps: bool,
        warnings: &mut Vec<String>,
    ) -> Result<(), FormatError> {
        if let [one, other, ..] = self.white[..]
            && !one.eq_ignore_ascii_case(other)
        {
            warnings.push(format!(
                "both {} and {} were read as empty squares: if one is black, name it with --black",
                quoted(one),
                quoted(other)
            ));
        }
        let is_numbered = others.iter().all(|cell| cell.parse::<u32>().is_ok());
        if is_numbered && self.black.iter().any(|cell| cell.eq_ignore_ascii_case("BLACK")) {
            // The output of `label --tsv`.
            self.white.extend(others);
        } else if others == ["0"] && !self.black.is_empty() && self.white.is_empty() {
            warnings.push("0 was read as an empty square, not as a digit".to_owned());
            self.white.push("0");
        }
        let code = CODES.iter().find(|code| others.iter().all(|cell| is_among(cell, *code)));
        let Some(&[black, white]) = code else { return Ok(()) };
        if others.is_empty() || !self.black.is_empty() {
            return Ok(());
        }
        let (blacks, whites): (Vec<&str>, Vec<&str>) =
            others.iter().partition(|cell| is_among(cell, &[black]));
        let has_white = !self.white.is_empty();
        match black {
            "TRUE" => {}
            _ if (has_white || has_gaps) && !whites.is_empty() => return Ok(()),
            "1" => {
                let cause = "either 0 or 1 could mean black: say which with --black 1 or --black 0";
                return Err(FormatError::unclear_black(rows[0].line, cause));
            }
            "X" if blacks.is_empty() => return Ok(()),
            "X" if !whites.is_empty() => warnings
                .push(format!("X was read as black and {white} as empty: for the reverse use --black O")),
            "X" => {
                warnings.push("X was read as a black square: if it is a letter, use --black '#'".to_owned())
            }
            _ if has_white => return Ok(()),
            _ if has_gaps => warnings
                .push(format!("{black} was read as a black square: if it is a letter, use --black '#'")),
            _ => {}
        }
        self.black = blacks;
        self.white.extend(whites);
        Ok(())
    }
}

fn refuse_unknown(rows: &[Row], others: &[&str]) -> Result<(), FormatError> {
    let is_unknown = |cell: &str| {
        !cell.starts_with(char::is_alphanumeric)
            || (is_word(cell) && (cell.len() > LONGEST_REBUS || !cell.chars().all(char::is_alphanumeric)))
    };
    if !others.iter().any(|cell| is_unknown(cell)) {
        return Ok(());
    }
    let mut cells = rows.iter().flat_map(|row| row.cells.iter().map(|cell| (row.line, *cell)));
    let Some((line, cell)) = cells.find(|(_, cell)| !cell.is_empty() && !is_symbol(cell) && is_unknown(cell))
    else {
        return Ok(());
    };
    let advice = "write # for black and . for empty, or name the black squares with --black";
    Err(FormatError::unclear_black(line, format!("{} is no letter or known square: {advice}", quoted(cell))))
}

/// Some programs write the blocks of a filled grid as `.`, `-` or `X`. Then they lie as blocks do:
/// symmetrically, in a thirteenth to a third of the squares.
fn doubt_unblocked(rows: &[Row], grid: &Grid) -> Option<String> {
    let size = grid.size();
    let suspect = grid
        .squares()
        .find(|(_, square)| square.is_unfilled())
        .map_or("X", |(at, _)| rows[at.row].cells[at.col]);
    let is_suspect = |at: Position| rows[at.row].cells[at.col].eq_ignore_ascii_case(suspect);
    let count = size.positions().filter(|&at| is_suspect(at)).count();
    let is_symmetric = size.positions().all(|at| {
        is_suspect(at) == is_suspect(Position::new(size.rows() - 1 - at.row, size.cols() - 1 - at.col))
    });
    let is_doubtful =
        !suspect.is_empty() && count > 1 && is_symmetric && (3 * count..=13 * count).contains(&size.area());
    let reading = if suspect == "X" { "a letter" } else { "an empty square" };
    is_doubtful.then(|| format!("{suspect} was read as {reading}: if it is black, use --black '{suspect}'"))
}
