//! The cost of all the checks on filled, fully clued grids, beside that of numbering the same grid.

// The checks are no part of the public interface, so their source is compiled in here.
#![allow(dead_code, unused_imports)]

#[path = "../src/puzzle/mod.rs"]
mod puzzle;
#[path = "../src/text/mod.rs"]
mod text;

use std::hint::black_box;
use std::io::{self, Write};
use std::time::Instant;

use fastrand::Rng;
use puzzle::check::{self, Profile};
use puzzle::statistics::Statistics;
use puzzle::{Clue, Grid, Numbering, Position, Puzzle, Size, Square};

/// Roughly as often as each is in English.
const LETTERS: &[u8] = b"EEEEEEAAAATTTTOOOIIINNNSSSRRRHHLLDDCUMPGBYFWK";
const CLUE_WORDS: &str = "one of the old river in a kind for some stage star that may be seen at sea perhaps \
    capital player's tool with long tale";

/// Diagonals of blocks give entries of up to seven letters, with a few longer ones.
fn clued(side: usize, random: &mut Rng) -> Puzzle {
    let square = |at: Position| match (at.row + at.col) % 8 {
        4 if !at.row.is_multiple_of(10) => Square::BLACK,
        _ => Square::with_text(&char::from(LETTERS[random.usize(..LETTERS.len())]).to_string()),
    };
    let mut puzzle = Puzzle::new(Grid::from_fn(Size::new(side, side).unwrap(), square), Numbering::Standard);
    let (labeling, words) = (puzzle.label(), CLUE_WORDS.split(' ').collect::<Vec<_>>());
    puzzle.edit_clues(|clues| {
        for entry in labeling.all_entries() {
            let text: Vec<_> = (0..random.usize(2..=8)).map(|_| words[random.usize(..words.len())]).collect();
            clues.set(entry.span(), Clue::new(text.join(" ")));
        }
    });
    puzzle
}

/// The best of many runs, which leaves out the time that other programs took.
fn microseconds<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e6
    };
    (0..runs).map(once).fold(f64::INFINITY, f64::min)
}

fn main() -> io::Result<()> {
    let (mut out, profile) = (io::stdout(), Profile::default());
    writeln!(out, "side  words  findings µs  per square ns  x numbering  preview µs  statistics µs")?;
    for (side, runs) in [(15, 2000), (21, 2000), (63, 200), (255, 40)] {
        let puzzle = clued(side, &mut Rng::with_seed(1));
        let (grid, labeling) = (puzzle.grid(), puzzle.label());
        let mut toggled = grid.clone();
        toggled[Position::new(3, 3)] = Square::BLACK;
        let numbering = microseconds(runs, || puzzle.label());
        let findings = microseconds(runs, || check::findings(&puzzle, &labeling, &profile));
        let preview = microseconds(runs, || check::preview(grid, &toggled, &profile));
        let statistics = microseconds(runs, || Statistics::new(grid, &labeling));
        let (per_square, ratio) = (1e3 * findings / (side * side) as f64, findings / numbering);
        writeln!(
            out,
            "{side:>4} {:>6} {findings:>12.0} {per_square:>14.0} {ratio:>12.1} {preview:>11.0} {statistics:>14.0}",
            labeling.word_count()
        )?;
    }
    Ok(())
}
