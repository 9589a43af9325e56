//! What the mouse does, once the screen has said what is under it.

use super::gesture::Gesture;
use super::key::Key;
use crate::editor::assist::picking;
use crate::editor::crossword::{cluing, squares};
use crate::editor::document::Document;
use crate::editor::mode::Mode;
use crate::editor::reference::page::Tab;
use crate::editor::state::{Editor, Response};
use crate::editor::word_search::making;
use crate::editor::word_search::workbench::Workbench;
use crate::puzzle::{Direction, Position, Span, Square};

/// Something on screen that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Square(Position),
    Entry(Span),
    /// One of the suggested words, counted from the first.
    Candidate(usize),
    /// A hint or a button, which acts as its key does.
    Key(Key),
    /// A row of the open dialog, or else of a word search's list.
    Row(usize),
    ReferenceTab(Tab),
    ReferenceRow(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pointer {
    Click(Target),
    Drag(Position),
    RightClick(Position),
    RightDrag(Position),
    Release,
    Wheel { down: bool },
}

pub(super) fn point(editor: &mut Editor, pointer: Pointer) -> Response {
    let document = &mut editor.document;
    match (&mut editor.mode, pointer) {
        (Mode::Grid | Mode::Filling(_), Pointer::Click(Target::Candidate(index))) => {
            return picking::place_candidate(
                document,
                &editor.assistant,
                editor.settings.appearance.measures.word_rows,
                index,
            )
            .into();
        }
        (Mode::Grid | Mode::Filling(_), _) => return on_crossword(document, &mut editor.gesture, pointer),
        (Mode::ClueList { .. }, _) => return on_clue_list(document, pointer),
        (Mode::Solving(_), _) => on_sheet(document, pointer),
        (Mode::WordSearch(workbench), _) => on_word_search(document, workbench, pointer),
    }
    Response::Nothing
}

fn rows_turned(down: bool) -> isize {
    if down { 1 } else { -1 }
}

fn on_crossword(document: &mut Document, gesture: &mut Gesture, pointer: Pointer) -> Response {
    let here = document.cursor().position;
    match pointer {
        Pointer::Wheel { down } => document.step(Direction::Down, rows_turned(down)),
        Pointer::Click(Target::Entry(span)) => document.go_to_span(span),
        Pointer::Click(Target::Square(position)) if position == here => document.turn(),
        Pointer::Click(Target::Square(position)) => document.move_to(position),
        Pointer::Drag(position) if position != here => document.extend_selection_to(position),
        Pointer::RightClick(position) => return squares::begin_stroke(document, gesture, position).into(),
        Pointer::RightDrag(position) => return squares::continue_stroke(document, gesture, position).into(),
        Pointer::Release => *gesture = Gesture::default(),
        Pointer::Click(_) | Pointer::Drag(_) => {}
    }
    Response::Nothing
}

fn on_clue_list(document: &mut Document, pointer: Pointer) -> Response {
    let current = document.entry().map(|entry| entry.span());
    match pointer {
        Pointer::Wheel { down } => cluing::step_in_list(document, rows_turned(down)),
        Pointer::Click(Target::Entry(span)) if Some(span) == current => {
            return cluing::edit_clue(document).into();
        }
        Pointer::Click(Target::Entry(span)) => document.go_to_span(span),
        _ => {}
    }
    Response::Nothing
}

fn on_sheet(sheet: &mut Document, pointer: Pointer) {
    match pointer {
        Pointer::Click(Target::Entry(span)) => sheet.go_to_span(span),
        Pointer::Click(Target::Square(at)) if at == sheet.cursor().position => sheet.turn(),
        Pointer::Click(Target::Square(at)) if sheet.grid().get(at).is_some_and(Square::is_open) => {
            sheet.move_to(at)
        }
        _ => {}
    }
}

fn on_word_search(document: &mut Document, workbench: &mut Workbench, pointer: Pointer) {
    match pointer {
        Pointer::Wheel { down } => document.step(Direction::Down, rows_turned(down)),
        Pointer::Click(Target::Row(word)) => workbench.go_to_word(document, word),
        Pointer::Click(Target::Square(at)) | Pointer::Drag(at) => document.move_to(at),
        Pointer::RightDrag(at) if at == document.cursor().position => {}
        Pointer::RightClick(at) | Pointer::RightDrag(at) => {
            document.move_to(at);
            making::toggle_in_shape(document, workbench);
        }
        Pointer::Click(_) | Pointer::Release => {}
    }
}
