//! A puzzle as a solver gets it.

use crate::puzzle::{Clue, Grid, Puzzle, markup};

/// The pattern, the clues and the details of `puzzle`. It is built up from nothing, so that whatever else a
/// puzzle holds, now or in future, is left out.
pub(super) fn blank_copy(puzzle: &Puzzle) -> Puzzle {
    let mut sheet = Puzzle::new(emptied(puzzle.grid()), puzzle.numbering());
    *sheet.details_mut() = puzzle.details().clone();
    sheet.language = puzzle.language;
    sheet.edit_clues(|clues| {
        for entry in puzzle.label().all_entries() {
            let Some(clue) = puzzle.clues().get(entry.span()) else { continue };
            // Composing the runs again drops the marks around a cryptic definition.
            let text = markup::compose(&markup::parse(&clue.text));
            let shown = Clue {
                enumeration: clue.enumeration.clone(),
                linked: clue.linked.clone(),
                ..Clue::new(text)
            };
            clues.set(entry.span(), shown);
        }
    });
    sheet
}

fn emptied(grid: &Grid) -> Grid {
    let mut emptied = grid.clone();
    for at in grid.size().positions() {
        emptied[at].set_locked(false);
        emptied[at].set_text("");
    }
    emptied
}
