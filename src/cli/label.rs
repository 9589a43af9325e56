//! `crossedit label`: a grid with its numbers, for people or for scripts.

use std::path::PathBuf;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::input::{self, GridArgs};
use super::{Status, output};
use crate::puzzle::{Direction, Entry, Labeling, Numbering, Position, Puzzle, Square};
use crate::text::printable;

const EXAMPLES: &str = "\
Examples:
  crossedit label grid.txt
  crossedit label grid.txt --numbering standard --json
  printf '100\\n001\\n' | crossedit label - --black 1 --tsv";

/// The inside of a box is at least this wide, so that it looks about square.
const NARROWEST_BOX: usize = 3;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The puzzle, or - for standard input
    file: PathBuf,
    /// simple numbers every square that begins a row or column of white; standard, only those that begin an entry
    #[arg(long, value_name = "RULE")]
    numbering: Option<Numbering>,
    /// Print a line for each row: BLACK, the number or 0, separated by tabs
    #[arg(long, conflicts_with = "json")]
    tsv: bool,
    /// Print the squares, numbers and entries as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    grid: GridArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let mut puzzle = args.grid.read_crossword(&args.file, &input::config())?.puzzle;
    if let Some(numbering) = args.numbering {
        puzzle.set_numbering(numbering);
    }
    let labeling = puzzle.label();
    let text = if args.tsv {
        tsv(&puzzle, &labeling)
    } else if args.json {
        output::json_line(&json(&puzzle, &labeling))
    } else {
        picture(&puzzle, &labeling) + &lists(&puzzle, &labeling)
    };
    output::print(text)?;
    Ok(Status::Done)
}

/// `each` applied to every square, row by row.
fn table<T>(puzzle: &Puzzle, each: impl Fn(Position, &Square) -> T) -> Vec<Vec<T>> {
    let grid = puzzle.grid();
    let cell = |position: Position| each(position, &grid[position]);
    (0..grid.size().rows())
        .map(|row| (0..grid.size().cols()).map(|col| cell(Position::new(row, col))).collect())
        .collect()
}

fn tsv(puzzle: &Puzzle, labeling: &Labeling) -> String {
    let label = |position, square: &Square| {
        if square.is_open() {
            labeling.number_at(position).unwrap_or(0).to_string()
        } else {
            "BLACK".to_owned()
        }
    };
    table(puzzle, label).iter().map(|row| row.join("\t") + "\n").collect()
}

fn json(puzzle: &Puzzle, labeling: &Labeling) -> Value {
    let entry = |entry: &Entry| {
        json!({
            "number": entry.number(),
            "row": entry.start().row,
            "col": entry.start().col,
            "length": entry.length(),
            "answer": entry.answer(puzzle.grid()),
            "clue": puzzle.clue(entry),
        })
    };
    let entries = |direction| labeling.entries(direction).iter().map(entry).collect::<Value>();
    let content = |_, square: &Square| {
        if square.is_black() {
            Some("#".to_owned())
        } else {
            square.is_open().then(|| square.text().to_owned())
        }
    };
    json!({
        "rows": puzzle.grid().size().rows(),
        "cols": puzzle.grid().size().cols(),
        "numbering": puzzle.numbering().name(),
        "title": puzzle.title(),
        "author": puzzle.author(),
        "grid": table(puzzle, content),
        "numbers": table(puzzle, |position, _| labeling.number_at(position).unwrap_or(0)),
        "across": entries(Direction::Across),
        "down": entries(Direction::Down),
    })
}

/// The grid in ASCII boxes, each with its number at the left and its letter at the right.
fn picture(puzzle: &Puzzle, labeling: &Labeling) -> String {
    let grid = puzzle.grid();
    let number = |position| labeling.number_at(position).map(|number| number.to_string()).unwrap_or_default();
    // A long rebus would widen every square; the lists spell it out.
    let letter = |square: &Square| if square.is_rebus() { "+".to_owned() } else { printable(square.text()) };
    let width = grid
        .squares()
        .map(|(position, square)| number(position).len() + letter(square).width())
        .fold(NARROWEST_BOX, usize::max);
    let boxes = table(puzzle, |position, square| {
        let inside = if square.is_black() {
            "#".repeat(width)
        } else {
            let number = number(position);
            let letter = letter(square);
            format!("{number}{}{letter}", " ".repeat(width - number.len() - letter.width()))
        };
        let right = if grid.has_bar(position, Direction::Across) { '!' } else { '|' };
        let floor = if grid.has_bar(position, Direction::Down) { "=" } else { "-" };
        (format!("{inside}{right}"), floor.repeat(width) + "+")
    });
    let mut picture = format!("+{}\n", ("-".repeat(width) + "+").repeat(grid.size().cols()));
    for row in boxes {
        let (insides, floors): (String, String) = row.into_iter().unzip();
        picture += &format!("|{insides}\n+{floors}\n");
    }
    picture
}

fn lists(puzzle: &Puzzle, labeling: &Labeling) -> String {
    let mut lists = String::new();
    for direction in Direction::BOTH.into_iter().filter(|&direction| !labeling.entries(direction).is_empty())
    {
        lists += &format!("\n{direction}\n");
        for entry in labeling.entries(direction) {
            let pattern = puzzle.grid().pattern(entry.span(), ".");
            let line = format!(
                "{:>4}  {pattern} ({})  {}",
                entry.number(),
                entry.length(),
                puzzle.clue(entry).unwrap_or_default()
            );
            lists += &(printable(line.trim_end()) + "\n");
        }
    }
    lists
}
