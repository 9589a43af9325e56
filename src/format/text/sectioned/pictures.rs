//! The sections that describe squares: the grid, its rebuses, and a picture for each kind of mark.

use unicode_segmentation::UnicodeSegmentation;

use super::escape::{escape, unescape};
use super::sections::Sections;
use super::square_name::{named_square, square_name};
use crate::format::FormatError;
use crate::format::text::lines::{Line, quoted};
use crate::puzzle::{Direction, Grid, Position, Size, Square};

/// Stands in the grid for a square whose text is in the Rebus section.
const SPELT_OUT: &str = "*";

/// A section's name, and how to get and set its mark.
type Mark = (&'static str, fn(&Square) -> bool, fn(&mut Square, bool));
const MARKS: [Mark; 3] = [
    ("Circles", Square::is_circled, Square::set_circled),
    ("Shading", Square::is_shaded, Square::set_shaded),
    ("Locks", Square::is_locked, Square::set_locked),
];
/// No bar, one to the right, one below, and both.
const BARS: [&str; 4] = [".", "|", "_", "+"];

/// Whether `text` is one letter that stays one whatever its neighbours in a row.
pub(in super::super) fn is_plain_letter(text: &str) -> bool {
    let stands_alone =
        || format!("A{text}{text}가{text}ᅡ").graphemes(true).take(6).eq(["A", text, text, "가", text, "ᅡ"]);
    let is_syllable = || text.len() == 3 && text.starts_with(|c| ('가'..='힣').contains(&c));
    text.starts_with(char::is_alphanumeric) && (text.len() == 1 || is_syllable() || stands_alone())
}

pub(super) fn write(grid: &Grid) -> Vec<(&'static str, String)> {
    let letters = draw(grid, |at| match grid[at].text() {
        "" if grid[at].is_black() => "#",
        "" if grid[at].is_void() => "_",
        "" => ".",
        text if is_plain_letter(text) => text,
        _ => SPELT_OUT,
    });
    let spelt =
        grid.squares().filter(|(_, square)| !square.text().is_empty() && !is_plain_letter(square.text()));
    let rebus =
        spelt.map(|(at, square)| format!("{}: {}\n", square_name(at), escape(square.text(), &[]))).collect();
    let mut sections = vec![("Grid", letters), ("Rebus", rebus)];
    for (name, has, _) in MARKS {
        if grid.squares().any(|(_, square)| has(square)) {
            sections.push((name, draw(grid, |at| if has(&grid[at]) { "o" } else { "." })));
        }
    }
    if grid.bars().next().is_some() {
        let bar = |at, direction| usize::from(grid.has_bar(at, direction));
        sections
            .push(("Bars", draw(grid, |at| BARS[bar(at, Direction::Across) + 2 * bar(at, Direction::Down)])));
    }
    sections
}

fn draw<'a>(grid: &Grid, symbol: impl Fn(Position) -> &'a str) -> String {
    let end = |at: Position| if at.col + 1 == grid.size().cols() { "\n" } else { "" };
    grid.size().positions().flat_map(|at| [symbol(at), end(at)]).collect()
}

pub(super) fn read(sections: &Sections, warnings: &mut Vec<String>) -> Result<Grid, FormatError> {
    let lines = sections.get("Grid");
    let &(first, top) =
        lines.first().ok_or_else(|| FormatError::new("there is no grid: add its rows under ## Grid"))?;
    let size = Size::new(symbols(top).len(), lines.len())
        .map_err(|_| FormatError::at_line(first, "the grid is past the limit of 255x255 squares"))?;
    let mut grid = Grid::new(size);
    for (_, at, symbol) in picture(lines, size)? {
        grid[at] = match symbol {
            "#" => Square::BLACK,
            "_" => Square::VOID,
            "." => Square::EMPTY,
            text => Square::with_text(text),
        };
    }
    read_rebuses(sections.get("Rebus"), lines, &mut grid)?;
    for (name, _, set) in MARKS {
        for (line, at, symbol) in picture(sections.get(name), size)? {
            match symbol {
                "." | "#" => {}
                "o" | "O" if grid[at].is_open() => set(&mut grid[at], true),
                "o" | "O" => warnings
                    .push(format!("line {line}: the mark at {at} is dropped, as that square is not white")),
                _ => {
                    return Err(FormatError::at_line(
                        line,
                        format!("{} is no mark: use o or .", quoted(symbol)),
                    ));
                }
            }
        }
    }
    read_bars(sections.get("Bars"), &mut grid)?;
    Ok(grid)
}

fn read_bars(lines: &[Line], grid: &mut Grid) -> Result<(), FormatError> {
    for (line, at, symbol) in picture(lines, grid.size())? {
        let bars = BARS.iter().position(|&known| known == symbol);
        let bars = bars.ok_or_else(|| {
            FormatError::at_line(line, format!("{} is no bar: use | _ + or .", quoted(symbol)))
        })?;
        grid.set_bar(at, Direction::Across, bars & 1 != 0);
        grid.set_bar(at, Direction::Down, bars & 2 != 0);
    }
    Ok(())
}

/// Each `*` and each line must find the other, so that moving a row cannot misplace a rebus.
fn read_rebuses(lines: &[Line], rows: &[Line], grid: &mut Grid) -> Result<(), FormatError> {
    let starred = grid.squares().filter(|(_, square)| square.text() == SPELT_OUT);
    let mut waiting: std::collections::BTreeSet<_> = starred.map(|(at, _)| at).collect();
    for &(number, line) in lines {
        let (at, text) = line
            .split_once(':')
            .and_then(|(name, text)| Some((named_square(name).filter(|at| waiting.remove(at))?, text)))
            .ok_or_else(|| {
                FormatError::at_line(
                    number,
                    "this names no * of the grid: write its row and column, as in r1c2: TEXT",
                )
            })?;
        grid[at].set_text(&unescape(text));
    }
    waiting.first().map_or(Ok(()), |&at| {
        Err(FormatError::at_line(
            rows[at.row].0,
            format!("this * has no text: add {}: TEXT under ## Rebus", square_name(at)),
        ))
    })
}

fn symbols(row: &str) -> Vec<&str> {
    row.graphemes(true).filter(|symbol| !symbol.trim().is_empty()).take(Size::MAX_SIDE + 1).collect()
}

/// Each symbol with its line and square. An absent section has none.
fn picture<'a>(lines: &[Line<'a>], size: Size) -> Result<Vec<(usize, Position, &'a str)>, FormatError> {
    if let Some(&(number, _)) = lines.last()
        && lines.len() != size.rows()
    {
        return Err(FormatError::at_line(
            number,
            format!("this section needs {} rows like the grid, not {}", size.rows(), lines.len()),
        ));
    }
    let mut squares = Vec::new();
    for (row, &(number, line)) in lines.iter().enumerate() {
        let symbols = symbols(line);
        if symbols.len() != size.cols() {
            return Err(FormatError::at_line(
                number,
                format!(
                    "this row needs {} squares like the grid's first, not {}",
                    size.cols(),
                    symbols.len()
                ),
            ));
        }
        squares.extend(
            symbols.into_iter().enumerate().map(|(col, symbol)| (number, Position::new(row, col), symbol)),
        );
    }
    Ok(squares)
}
