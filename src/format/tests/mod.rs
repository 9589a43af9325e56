mod across_lite;
mod damage;
mod exolve;
mod ipuz;
mod other_programs;
mod puz;
mod trips;
mod xd;
mod xml;

use super::{Format, Options, Reading, Writing};
use crate::puzzle::{Clue, Grid, Numbering, Position, Puzzle, Square};

/// Other programs' formats that are both written and read.
const EXCHANGED: [Format; 7] =
    [Format::Puz, Format::AcrossLite, Format::Ipuz, Format::Xd, Format::Jpz, Format::Xml, Format::Exolve];

#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> Reading {
    super::read(bytes.as_ref(), &Options::default()).unwrap()
}

#[track_caller]
fn write(puzzle: &Puzzle, format: Format) -> Writing {
    super::write(puzzle, format, &Options::default()).unwrap()
}

#[track_caller]
fn written(puzzle: &Puzzle, format: Format) -> String {
    String::from_utf8(write(puzzle, format).bytes).unwrap()
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, part: &str) {
    let error = super::read(bytes.as_ref(), &Options::default()).unwrap_err().to_string();
    assert!(error.contains(part) && !error.contains('\n'), "{part:?} is not in {error:?}");
}

/// Asserts that there is one line for each of `parts`, and no other.
#[track_caller]
fn assert_lines(lines: &[String], parts: &[&str]) {
    let has = |part: &&str| lines.iter().any(|line| line.contains(part));
    assert!(lines.len() == parts.len() && parts.iter().all(has), "{lines:#?} against {parts:?}");
}

fn puzzle(sketch: &str, clues: &[&str]) -> Puzzle {
    clued(Grid::sketch(sketch), clues)
}

/// A puzzle with `clues` given to its entries in order.
fn clued(grid: Grid, clues: &[&str]) -> Puzzle {
    let mut puzzle = Puzzle::new(grid, Numbering::Standard);
    let labeling = puzzle.label();
    puzzle.edit_clues(|all| {
        labeling.all_entries().zip(clues).for_each(|(entry, text)| all.set(entry.span(), Clue::new(*text)));
    });
    puzzle
}

/// A puzzle with only what every format holds.
fn sample() -> Puzzle {
    let mut grid = Grid::sketch("CAT/O#O/WE7");
    grid[Position::new(0, 1)].set_text("ARRO");
    grid[Position::new(2, 0)].set_circled(true);
    let mut puzzle = clued(grid, &["Café <snack> & \"dip\"", "See 1-Down ~ or not", "", "{Sigh} \\ 100%"]);
    let details = puzzle.details_mut();
    details.title = "Q&A: <1>".to_owned();
    details.author = "A setter".to_owned();
    details.copyright = "© 2026 A setter".to_owned();
    details.notes = "One\n\n  two".to_owned();
    puzzle
}

/// Every clue as `1-Across markup (enumeration)`.
fn clues(puzzle: &Puzzle) -> Vec<String> {
    let labeling = puzzle.label();
    let line = |entry: &crate::puzzle::Entry| {
        Some(format!("{entry} {}", puzzle.clues().get(entry.span())?.full_text()))
    };
    labeling.all_entries().filter_map(line).collect()
}

/// The row and column of each square that passes `test`.
fn squares(puzzle: &Puzzle, test: fn(&Square) -> bool) -> Vec<(usize, usize)> {
    puzzle.grid().squares().filter(|(_, square)| test(square)).map(|(at, _)| (at.row, at.col)).collect()
}

fn edit_first_clue(puzzle: &mut Puzzle, edit: impl FnOnce(&mut Clue)) {
    puzzle.edit_clues(|clues| {
        let clue = clues.placed.values_mut().next().unwrap();
        edit(clue);
        clue.written_for.clear();
    });
}
