//! Typing and erasing letters. A locked letter is never changed.

use unicode_segmentation::UnicodeSegmentation;

use super::squares::{check_unlocked, grid_with};
use crate::editor::document::Document;
use crate::editor::input::gesture::{Gesture, Ongoing};
use crate::editor::message::Message;
use crate::puzzle::{Position, Square};
use crate::text::counted;

pub(crate) fn type_character(
    document: &mut Document,
    gesture: &mut Gesture,
    character: char,
) -> Option<Message> {
    // An accent or a vowel sign arrives after its letter, when the cursor has moved on.
    if let Some(Ongoing::Typing(position)) = gesture.resume(document) {
        let joined = format!("{}{character}", document.grid()[position].text());
        if joined.graphemes(true).count() == 1 {
            document.continue_change("typing", |puzzle| {
                puzzle.edit_grid(|grid| grid[position].set_text(&joined))
            });
            gesture.leave(Ongoing::Typing(position), document);
            return None;
        }
    }
    if !character.is_alphanumeric() {
        return None;
    }
    let position = document.cursor().position;
    let message = type_texts(document, [character.to_string().as_str()]);
    if !document.grid()[position].is_locked() {
        gesture.leave(Ongoing::Typing(position), document);
    }
    message
}

/// Writes `texts` along the entry from the cursor's square, opening that if it is black, as one edit.
pub(crate) fn type_texts<'a>(
    document: &mut Document,
    texts: impl IntoIterator<Item = &'a str>,
) -> Option<Message> {
    let mut texts = texts.into_iter().peekable();
    texts.peek()?;
    let direction = document.cursor().direction;
    let mut at = document.cursor().position;
    let mut changed = if document.grid()[at].is_open() {
        document.grid().clone()
    } else {
        grid_with(document.puzzle(), &[at], &Square::EMPTY)
    };
    let mut message = None;
    for text in texts.by_ref() {
        if Square::with_text(text).text() != changed[at].text() {
            match check_unlocked(&changed, at) {
                Ok(()) => changed[at].set_text(text),
                Err(refusal) => message = Some(refusal),
            }
        }
        if !changed.joins_next(at, direction) {
            break;
        }
        at = at.ahead(direction, 1);
    }
    let left_over = texts.count();
    if left_over > 0 {
        message = Some(Message::problem(format!(
            "The entry ended with {} left over.",
            counted(left_over, "letter")
        )));
    }
    document.change_grid("typing", |grid| *grid = changed);
    document.move_to(at);
    message
}

/// Typing stops on an entry's last letter, so there, and where nothing is behind, the letter goes in place.
pub(crate) fn erase_backwards(document: &mut Document) -> Result<(), Message> {
    let cursor = document.cursor();
    let grid = document.grid();
    let square = &grid[cursor.position];
    let has_erasable_letter = !square.text().is_empty() && !square.is_locked();
    let is_on_last_letter = has_erasable_letter && !grid.joins_next(cursor.position, cursor.direction);
    let has_square_behind = grid.joins_previous(cursor.position, cursor.direction);
    let steps_back = !square.is_open() || (has_square_behind && !is_on_last_letter);
    if steps_back && cursor.anchor.is_none() {
        document.step(cursor.direction, -1);
    }
    erase(document)
}

pub(crate) fn erase(document: &mut Document) -> Result<(), Message> {
    if document.selection().is_none() {
        check_unlocked(document.grid(), document.cursor().position)?;
    }
    erase_all(document, "erasing", document.chosen_squares());
    Ok(())
}

pub(crate) fn clear_entry(document: &mut Document) {
    if let Some(entry) = document.nearest_entry() {
        erase_all(document, "clearing", entry.span().positions());
    }
}

pub(crate) fn clear_letters(document: &mut Document) {
    erase_all(document, "clearing", document.grid().size().positions());
}

fn erase_all(document: &mut Document, edit: &'static str, positions: impl IntoIterator<Item = Position>) {
    document.change_grid(edit, |grid| grid.erase_unlocked(positions));
}
