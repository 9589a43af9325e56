//! Copying, pasting and shifting squares.

use unicode_segmentation::UnicodeSegmentation;

use super::typing::type_texts;
use crate::editor::document::Document;
use crate::editor::document::region::Region;
use crate::editor::input::commands::Command;
use crate::editor::input::gesture::{Gesture, Ongoing};
use crate::editor::message::Message;
use crate::format;
use crate::puzzle::{Direction, Grid, Position, Puzzle, Reshape, Size, Span, Square};
use crate::store::config::Config;

/// The selection, or else the cursor's entry, or else its square.
fn chosen_region(document: &Document) -> Option<Region> {
    let here = document.cursor().position;
    document.selection().or(match document.nearest_entry() {
        Some(entry) => Region::between(entry.start(), entry.span().end()),
        None => Region::between(here, here),
    })
}

pub(crate) fn copy(document: &Document, clipboard: &mut Option<Grid>) -> Option<Message> {
    let region = chosen_region(document)?;
    *clipboard = Some(region.copy_from(document.grid()));
    Some(Message::info(format!("Copied {}.", region.size)).tip(Command::Paste, "pastes it at the cursor"))
}

pub(crate) fn cut(document: &mut Document, clipboard: &mut Option<Grid>) -> Option<Message> {
    let region = chosen_region(document)?;
    let message = copy(document, clipboard);
    document.change_grid("cut", |grid| region.stamp(&Grid::new(region.size), grid));
    message
}

pub(crate) fn paste(document: &mut Document, clipboard: Option<&Grid>) -> Result<(), Message> {
    let piece = clipboard.ok_or(Message::info("Nothing is copied yet.").tip(Command::Copy, "copies"))?;
    // A word goes along the cursor's direction, whichever way it lay before.
    let is_word = piece.squares().all(|(_, square)| !square.text().is_empty());
    let lies_crosswise = match document.cursor().direction {
        Direction::Across => piece.size().cols() == 1,
        Direction::Down => piece.size().rows() == 1,
    };
    match Reshape::Transpose.apply(piece) {
        Ok(turned) if is_word && lies_crosswise => lay_down(document, &turned),
        _ => lay_down(document, piece),
    }
    Ok(())
}

/// Text from the terminal: one line is typed along the entry, and several are a grid.
pub(crate) fn paste_text(document: &mut Document, text: &str, config: &Config) -> Option<Message> {
    if !text.trim().contains('\n') {
        return paste_letters(document, text);
    }
    match format::read(text.as_bytes(), &config.format_options(None)) {
        Ok(reading) => {
            lay_down(document, reading.puzzle.grid());
            Message::warnings(&reading.warnings)
        }
        Err(error) => Some(Message::problem(format!("The pasted text is not a grid: {error}"))),
    }
}

/// Types the letters and digits of `text` along the entry.
pub(crate) fn paste_letters(document: &mut Document, text: &str) -> Option<Message> {
    type_texts(document, text.graphemes(true).filter(|letter| letter.starts_with(char::is_alphanumeric)))
}

/// Lays `piece` at the cursor, or as near as it fits. The grid grows if it is too small, so nothing is cut.
fn lay_down(document: &mut Document, piece: &Grid) {
    let old = document.grid().size();
    let size = piece.size();
    let room = Size::new(old.cols().max(size.cols()), old.rows().max(size.rows())).unwrap_or(old);
    let at = document.selection().map_or(document.cursor().position, |region| region.corner);
    let corner = Position::new(at.row.min(room.rows() - size.rows()), at.col.min(room.cols() - size.cols()));
    document.change("paste", |puzzle| {
        if puzzle.reshape(Reshape::Resize(room)).is_ok() {
            puzzle.edit_grid(|grid| Region { corner, size }.stamp(piece, grid));
        }
    });
    document.move_to(corner);
}

/// Moves the selected squares one step, with their locks and clues, hopping over locked ones.
/// Each step starts from the puzzle as it was before the first, so whatever they pass over comes back.
pub(crate) fn shift(
    document: &mut Document,
    gesture: &mut Gesture,
    along: Direction,
    forwards: bool,
) -> Option<Message> {
    let cursor = document.cursor();
    let (Some(now), Some(anchor)) = (document.selection(), cursor.anchor) else {
        return Some(
            Message::info("Select some squares first.").tip(Command::SelectRight, "starts a selection"),
        );
    };
    let (before, from) = match gesture.resume(document) {
        Some(Ongoing::Shift(before, from)) => (before, from),
        _ => (Box::new(document.puzzle().clone()), now),
    };
    let covers = |to: Region, matters: fn(&Square) -> bool| {
        to.positions().any(|at| !from.contains(at) && matters(&before.grid()[at]))
    };
    let step = |region: &Region| region.stepped(along, forwards, before.grid().size());
    let destination = std::iter::successors(step(&now), step).find(|&to| !covers(to, Square::is_locked));
    let message = match destination {
        Some(to) => {
            document.change("shift", |puzzle| *puzzle = shifted(&before, from, to));
            document.select(now.carry(anchor, to), now.carry(cursor.position, to));
            covers(to, |square| *square != Square::EMPTY).then(|| {
                Message::info("Other squares are under the selection. Shifting it on uncovers them.")
            })
        }
        None => Some(Message::info("The selection can go no further that way.")),
    };
    gesture.leave(Ongoing::Shift(before, from), document);
    message
}

fn shifted(before: &Puzzle, from: Region, to: Region) -> Puzzle {
    let move_squares = |grid: &mut Grid| {
        // Locked squares move too, and stamping would leave them behind.
        for at in from.positions() {
            grid[at] = Square::EMPTY;
        }
        from.stamp(&Grid::new(from.size), grid);
        to.stamp(&from.copy_from(before.grid()), grid);
    };
    let move_clue = |span: Span| {
        let is_inside = from.contains(span.start) && from.contains(span.end());
        is_inside.then(|| Span { start: from.carry(span.start, to), ..span })
    };
    let mut puzzle = before.clone();
    puzzle.rearrange(move_squares, move_clue);
    puzzle
}
