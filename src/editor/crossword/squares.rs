//! Making squares black, white or void, with their symmetric partners. A locked square is never covered.

use crate::editor::document::Document;
use crate::editor::input::commands::Command;
use crate::editor::input::gesture::{Gesture, Ongoing};
use crate::editor::message::Message;
use crate::puzzle::check::{self, Preview};
use crate::puzzle::{Grid, Position, Puzzle, Square};

pub(crate) fn toggle(document: &mut Document) -> Result<Option<Message>, Message> {
    let kind = toggled(document.grid(), document.cursor().position);
    lay(document, "toggle", &kind)
}

pub(crate) fn switch_void(document: &mut Document) -> Result<Option<Message>, Message> {
    let is_void = document.grid()[document.cursor().position].is_void();
    lay(document, "void", &if is_void { Square::EMPTY } else { Square::VOID })
}

pub(crate) fn clear_grid(document: &mut Document) {
    document.change_grid("clearing", |grid| {
        *grid =
            Grid::from_fn(
                grid.size(),
                |at| if grid[at].is_locked() { grid[at].clone() } else { Square::EMPTY },
            )
    });
}

/// Toggles the square under a right click. Dragging on spreads what that made.
pub(crate) fn begin_stroke(
    document: &mut Document,
    gesture: &mut Gesture,
    position: Position,
) -> Result<Option<Message>, Message> {
    document.move_to(position);
    let kind = toggled(document.grid(), document.cursor().position);
    let covered = lay(document, "toggle", &kind)?;
    gesture.leave(Ongoing::Stroke(kind), document);
    Ok(covered)
}

/// A quick drag skips squares between two reports, so this walks the way to `position`.
pub(crate) fn continue_stroke(
    document: &mut Document,
    gesture: &mut Gesture,
    position: Position,
) -> Option<Message> {
    let Some(Ongoing::Stroke(kind)) = gesture.resume(document) else { return None };
    let mut at = document.cursor().position;
    document.move_to(position);
    let end = document.cursor().position;
    let mut message = None;
    while at != end {
        at = Position::new(towards(at.row, end.row), towards(at.col, end.col));
        match check_covering(document.puzzle(), &[at], &kind) {
            Ok(covered) => {
                let changed = grid_with(document.puzzle(), &[at], &kind);
                document.continue_change("toggle", |puzzle| puzzle.edit_grid(|grid| *grid = changed));
                message = covered.or(message);
            }
            Err(refusal) => message = Some(refusal),
        }
    }
    gesture.leave(Ongoing::Stroke(kind), document);
    message
}

fn towards(from: usize, to: usize) -> usize {
    to.clamp(from.saturating_sub(1), from + 1)
}

/// What a toggle makes of the square at `position`.
fn toggled(grid: &Grid, position: Position) -> Square {
    if grid[position].is_open() { Square::BLACK } else { Square::EMPTY }
}

/// Makes the chosen squares the kind that `kind` is.
fn lay(document: &mut Document, edit: &'static str, kind: &Square) -> Result<Option<Message>, Message> {
    let positions = document.chosen_squares();
    let covered = check_covering(document.puzzle(), &positions, kind)?;
    let changed = grid_with(document.puzzle(), &positions, kind);
    document.change_grid(edit, |grid| *grid = changed);
    Ok(covered)
}

/// Refuses to cover a locked letter, and names any other that would be covered: a partner may be far from the cursor.
fn check_covering(
    puzzle: &Puzzle,
    positions: &[Position],
    kind: &Square,
) -> Result<Option<Message>, Message> {
    let grid = puzzle.grid();
    let mut message = None;
    if !kind.is_open() {
        for at in with_partners(puzzle, positions) {
            check_unlocked(grid, at)?;
            if !grid[at].text().is_empty() {
                let covered = Message::info(format!("That covered {} at {at}.", grid[at].text()));
                message = Some(covered.tip(Command::Undo, "brings it back"));
            }
        }
    }
    Ok(message)
}

pub(super) fn check_unlocked(grid: &Grid, at: Position) -> Result<(), Message> {
    if grid[at].is_locked() {
        let locked = Message::info(format!("{} at {at} is locked.", grid[at].text()));
        return Err(locked.tip(Command::Lock, "unlocks its entry"));
    }
    Ok(())
}

fn with_partners(puzzle: &Puzzle, positions: &[Position]) -> Vec<Position> {
    positions.iter().flat_map(|&position| puzzle.symmetry().orbit(position, puzzle.grid().size())).collect()
}

/// The grid with `positions` and their partners made the kind that `kind` is. A white square keeps its letter.
pub(super) fn grid_with(puzzle: &Puzzle, positions: &[Position], kind: &Square) -> Grid {
    let mut grid = puzzle.grid().clone();
    for position in with_partners(puzzle, positions) {
        if !(kind.is_open() && grid[position].is_open()) {
            grid[position] = kind.clone();
        }
    }
    grid
}

impl Document {
    /// What toggling the cursor's square would do.
    pub fn toggle_preview(&self) -> Preview {
        let here = self.cursor().position;
        let after = grid_with(self.puzzle(), &[here], &toggled(self.grid(), here));
        check::preview(self.grid(), &after, self.profile())
    }
}
