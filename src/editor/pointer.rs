//! What the mouse does, once the screen has said what is under it.

use super::Editor;
use super::key::{Code, Key};
use crate::puzzle::{Direction, Position, Span, Square};

/// Something on screen that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Square(Position),
    Entry(Span),
    /// A hint or a button, which acts as its key does.
    Key(Key),
    /// A row of the open dialog.
    Row(usize),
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

/// A right-drag in progress: it spreads what its first toggle made.
pub(super) struct Stroke {
    kind: Square,
    last: Position,
}

impl Editor {
    pub(super) fn point(&mut self, pointer: Pointer) {
        let stroke = self.stroke.take();
        match pointer {
            Pointer::Release => {}
            Pointer::Click(Target::Key(key)) => self.press(key),
            Pointer::Click(Target::Row(row)) => self.click_in_overlay(row),
            Pointer::Wheel { down } if self.overlay.is_some() => {
                self.press(Key::plain(if down { Code::Down } else { Code::Up }))
            }
            _ if self.overlay.is_some() => {}
            Pointer::Wheel { down } if self.shows_clue_list => self.step_in_list(if down { 1 } else { -1 }),
            Pointer::Wheel { down } => self.step(Direction::Down, if down { 1 } else { -1 }),
            Pointer::Click(Target::Entry(span))
                if self.shows_clue_list && self.entry().is_some_and(|entry| entry.span() == span) =>
            {
                self.edit_clue()
            }
            Pointer::Click(Target::Entry(span)) => self.go_to_span(span),
            Pointer::Drag(position) if position == self.cursor.position => {}
            Pointer::Drag(position) => self.extend_selection(|editor| editor.move_to(position)),
            Pointer::Click(Target::Square(position)) if position == self.cursor.position => self.turn(),
            Pointer::Click(Target::Square(position)) => self.move_to(position),
            Pointer::RightClick(position) => {
                self.move_to(position);
                let last = self.cursor.position;
                let kind = self.toggled(last);
                self.toggle();
                self.stroke = (self.toggled(last) != kind).then_some(Stroke { kind, last });
            }
            Pointer::RightDrag(position) => self.stroke = stroke.map(|stroke| self.extend(stroke, position)),
        }
    }

    /// A quick drag skips squares between two reports, so this walks the way there.
    fn extend(&mut self, Stroke { kind, mut last }: Stroke, to: Position) -> Stroke {
        self.move_to(to);
        let to = self.cursor.position;
        let towards = |from: usize, to: usize| from.saturating_add_signed(to.cmp(&from) as isize);
        while last != to {
            last = Position::new(towards(last.row, to.row), towards(last.col, to.col));
            self.in_the_last_step(|editor| editor.lay("toggle", vec![last], &kind));
        }
        Stroke { kind, last }
    }
}
