//! A few random letters for the filler to start from.

use fastrand::Rng;

use crate::puzzle::{Direction, Entry, Grid, Labeling, Position, Puzzle};
use crate::words::{Lexicon, Score, letters};

/// `puzzle` with the first half of a word in one of its entries. The word is from the best third of its length.
pub(super) fn with_opening(
    puzzle: &Puzzle,
    lexicon: &Lexicon,
    floor: Score,
    random: &mut Rng,
) -> Option<Puzzle> {
    let labeling = puzzle.label();
    let span = random.choice(labeling.all_entries().collect::<Vec<_>>())?.span();
    let table = lexicon.table(&lexicon.index(floor), span.length);
    let word = table.word(random.choice(0..table.count().div_ceil(3))? as u32);
    let mut opened = puzzle.clone();
    opened.edit_grid(|grid| {
        for (at, letter) in span.positions().zip(letters(word)).take(span.length.div_ceil(2)) {
            if is_spare(grid, &labeling, at) {
                grid[at].set_text(letter);
            }
        }
    });
    Some(opened)
}

/// Whether a letter can go at `at` and complete no entry, which would then not have to be in the list.
fn is_spare(grid: &Grid, labeling: &Labeling, at: Position) -> bool {
    let has_another_gap =
        |entry: &Entry| entry.span().positions().any(|other| other != at && grid[other].is_unfilled());
    let mut entries = Direction::BOTH.into_iter().filter_map(|direction| labeling.entry_at(at, direction));
    grid[at].is_unfilled() && !grid[at].is_locked() && entries.all(has_another_gap)
}
