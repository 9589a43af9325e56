//! Reading Exolve: the squares, each a letter followed by its decorators.

use unicode_segmentation::UnicodeSegmentation;

use super::sections::Section;
use crate::format::FormatError;
use crate::format::draft::{DIAGRAMLESS, Draft, LOST_DECORATION, LOST_GIVENS, Side};
use crate::puzzle::{Direction, Labeling, Numbering, Position, Size, Square};

const DECORATORS: &str = "|_+@!~*";

/// The options that say how to read the grid.
#[derive(Clone, Copy, Default)]
pub(super) struct Notation {
    /// Whether a square runs on to the next space or decorator.
    pub has_rebuses: bool,
    /// Whether `0` can be a letter, rather than a square with no solution.
    pub has_zeros: bool,
}

#[derive(Default)]
struct Cell {
    text: String,
    /// Whether `&` took away the special meaning of a character.
    is_escaped: bool,
    decorators: String,
}

impl Cell {
    fn is(&self, symbol: &str) -> bool {
        self.text == symbol && !self.is_escaped
    }
}

pub(super) fn read(section: &Section, notation: Notation, draft: &mut Draft) -> Result<(), FormatError> {
    let size = draft.grid.size();
    if section.body.len() != size.rows() {
        let cause =
            format!("the grid has {} rows, but its size is {size}: correct one of them", section.body.len());
        return Err(FormatError::at_line(section.line, cause));
    }
    let mut cells = Vec::new();
    for &(line, text) in &section.body {
        // Scripts whose letters take several characters part them with spaces, as rebuses are.
        let readings = [notation.has_rebuses, true].map(|is_spaced| split(text, is_spaced));
        let found = readings[0].len();
        cells.extend(readings.into_iter().find(|row| row.len() == size.cols()).ok_or_else(|| {
            let cause = format!("this row has {found} squares, but the size is {size}: correct one of them");
            FormatError::at_line(line, cause)
        })?);
    }
    let zero_is_letter = notation.has_zeros && !cells.iter().all(|cell| cell.is("0") || cell.is("."));
    let mut unnumbered = Vec::new();
    for (position, cell) in size.positions().zip(&cells) {
        if cell.is(".") {
            draft.grid[position] = Square::BLACK;
        } else if !cell.is("?") && (zero_is_letter || !cell.is("0")) {
            draft.set_text(position, &cell.text)?;
        }
        decorate(position, &cell.decorators, draft);
        if cell.decorators.contains('~') {
            unnumbered.push(position);
        }
    }
    if !unnumbered.is_empty() {
        number_without(&unnumbered, draft);
    }
    Ok(())
}

fn split(row: &str, is_spaced: bool) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Vec::new();
    let mut is_open = false;
    let mut symbols = row.graphemes(true);
    while let Some(mut symbol) = symbols.next()
        && cells.len() <= Size::MAX_SIDE
    {
        let is_custom = symbol == "{" || symbol == "[";
        if symbol.trim().is_empty() {
            is_open = false;
        } else if let Some(cell) = cells.last_mut()
            && (is_custom || DECORATORS.contains(symbol))
        {
            cell.decorators.push_str(symbol);
            if is_custom {
                symbols.find(|&next| next == "}" || next == "]");
            }
            is_open = false;
        } else {
            let is_escaped = symbol == "&";
            if is_escaped {
                symbol = symbols.next().unwrap_or(symbol);
            }
            let is_block = symbol == "." && !is_escaped;
            if !is_open || is_block {
                cells.push(Cell::default());
            }
            if let Some(cell) = cells.last_mut() {
                cell.text.push_str(symbol);
                cell.is_escaped |= is_escaped;
            }
            is_open = is_spaced && !is_block;
        }
    }
    cells
}

fn decorate(position: Position, decorators: &str, draft: &mut Draft) {
    if decorators.contains(['|', '+']) {
        draft.add_bar(position, Side::Right);
    }
    if decorators.contains(['_', '+']) {
        draft.add_bar(position, Side::Bottom);
    }
    draft.grid[position].set_circled(decorators.contains('@'));
    draft.warnings.add_if(decorators.contains('!'), LOST_GIVENS);
    draft.warnings.add_if(decorators.contains('*'), DIAGRAMLESS);
    draft.warnings.add_if(decorators.contains(['{', '[']), LOST_DECORATION);
}

/// Records the file's own numbers, which pass over the `skipped` squares. Those are in order.
fn number_without(skipped: &[Position], draft: &mut Draft) {
    let labeling = Labeling::new(&draft.grid, Numbering::Standard);
    let is_numbered = |at: &Position| labeling.number_at(*at).is_some() && skipped.binary_search(at).is_err();
    let numbered = draft.positions().filter(is_numbered).zip(1..);
    draft.labels = numbered.map(|(position, number): (_, u32)| (position, number.to_string())).collect();
}

/// Shades the squares and entries that an `exolve-colour` line names.
pub(super) fn paint(line: &str, labeling: &Labeling, draft: &mut Draft) {
    let size = draft.grid.size();
    let squares = |name: &str| -> Option<Vec<Position>> {
        match square_named(name, size) {
            Some(position) => Some(vec![position]),
            None => entry_named(name).and_then(|(number, direction)| {
                Some(labeling.entry_numbered(number, direction)?.span().positions().collect())
            }),
        }
    };
    let color = line.split_whitespace().find(|name| squares(name).is_none()).unwrap_or_default();
    // A line cannot usefully name more than every square.
    for position in line.split_whitespace().filter_map(squares).flatten().take(2 * size.area()) {
        draft.paint(position, color);
    }
}

/// Reads `c3r1`, `r1c3` or, as in chess, `c1`. Rows count from the bottom.
fn square_named(name: &str, size: Size) -> Option<Position> {
    let numbers = |first: char, second: char| -> Option<(usize, usize)> {
        let (one, other) = name.strip_prefix(first)?.split_once(second)?;
        Some((one.parse().ok()?, other.parse().ok()?))
    };
    let as_in_chess = || {
        let letter = name.bytes().next().filter(u8::is_ascii_lowercase)?;
        Some((usize::from(letter - b'a') + 1, name[1..].parse().ok()?))
    };
    let (col, row) =
        numbers('c', 'r').or(numbers('r', 'c').map(|(row, col)| (col, row))).or_else(as_in_chess)?;
    let position = Position::new(size.rows().checked_sub(row)?, col.checked_sub(1)?);
    size.contains(position).then_some(position)
}

/// Reads `A12`, `12a` or `12A`.
fn entry_named(name: &str) -> Option<(u32, Direction)> {
    Direction::BOTH.into_iter().find_map(|direction| {
        let initial = direction.initial();
        let number =
            name.strip_prefix(initial).or(name.strip_suffix([initial, initial.to_ascii_lowercase()]))?;
        Some((number.parse().ok()?, direction))
    })
}
