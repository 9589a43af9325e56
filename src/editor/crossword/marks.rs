//! Special squares: rebuses, circles, shading, locks and bars.

use super::typing::type_texts;
use crate::editor::dialog::Prompt;
use crate::editor::document::Document;
use crate::editor::message::Message;
use crate::editor::state::Dialog;
use crate::puzzle::{Direction, Entry, Position, Span, Square};
use crate::text::counted;

pub(crate) fn ask_for_rebus(document: &Document) -> Dialog {
    let square = &document.grid()[document.cursor().position];
    Prompt::new("Rebus", "Everything that goes in this one square.")
        .holding(if square.is_rebus() { square.text() } else { "" })
        .on_answer(|editor, text| Ok(type_texts(&mut editor.document, [text])))
}

pub(crate) fn switch_circles(document: &mut Document) {
    switch_mark(document, "circle", Square::is_circled, Square::set_circled);
}

pub(crate) fn switch_shading(document: &mut Document) {
    switch_mark(document, "shading", Square::is_shaded, Square::set_shaded);
}

/// Marks the chosen white squares, or unmarks them if all are marked.
fn switch_mark(
    document: &mut Document,
    edit: &'static str,
    has: fn(&Square) -> bool,
    set: fn(&mut Square, bool),
) {
    let mut squares = document.chosen_squares();
    squares.retain(|&at| document.grid()[at].is_open());
    let wanted = !squares.iter().all(|&at| has(&document.grid()[at]));
    document.change_grid(edit, |grid| {
        for at in squares {
            set(&mut grid[at], wanted);
        }
    });
}

/// Locks the letters of the selection or the entry, or unlocks them if all are locked.
pub(crate) fn switch_lock(document: &mut Document) -> Message {
    let entry = if document.selection().is_none() { document.nearest_entry() } else { None };
    let mut squares = match entry {
        Some(entry) => entry.span().positions().collect(),
        None => document.chosen_squares(),
    };
    let grid = document.grid();
    squares.retain(|&at| !grid[at].text().is_empty() || grid[at].is_locked());
    if squares.is_empty() {
        return Message::info("There are no letters here to lock.");
    }
    let locks = !squares.iter().all(|&at| grid[at].is_locked());
    if let Some(entry) = entry
        && !locks
    {
        spare_locked_crossings(document, entry, &mut squares);
    }
    let letters = counted(squares.len(), "letter");
    document.change_grid("lock", |grid| {
        for at in squares {
            grid[at].set_locked(locks);
        }
    });
    Message::info(if locks {
        format!("Locked {letters}: typing, clearing and autofill leave them.")
    } else {
        format!("Unlocked {letters}.")
    })
}

/// A letter that a locked entry shares stays locked. If every letter is such, all go, or none ever could.
fn spare_locked_crossings(document: &Document, entry: Entry, squares: &mut Vec<Position>) {
    let is_shared = |at: &Position| {
        let crossing = document.labeling().entry_at(*at, entry.direction().other());
        crossing.is_some_and(|crossing| crossing.span().positions().all(|at| document.grid()[at].is_locked()))
    };
    if !squares.iter().all(is_shared) {
        squares.retain(|at| !is_shared(at));
    }
}

/// Switches the bar to the right of the cursor (Across) or below it (Down), with its partners.
pub(crate) fn switch_bar(document: &mut Document, direction: Direction) -> Result<(), Message> {
    let size = document.grid().size();
    let both_sides = Span { direction, start: document.cursor().position, length: 2 };
    if !size.contains(both_sides.end()) {
        return Err(Message::info("The edge of the grid takes no bar."));
    }
    let symmetry = document.puzzle().symmetry();
    let wanted = !document.grid().has_bar(both_sides.start, direction);
    document.change_grid("bar", |grid| {
        for partner in symmetry.span_orbit(both_sides, size) {
            grid.set_bar(partner.start, partner.direction, wanted);
        }
    });
    Ok(())
}
