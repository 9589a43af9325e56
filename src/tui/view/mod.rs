//! Drawing the editor, and remembering where things went for the mouse.

mod canvas;
mod dialog;
mod footer;
mod grid;
mod help;
mod panel;
mod square;
mod wrap;

use canvas::Canvas;
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::Frame;
use ratatui::layout::{Position as Point, Rect};

use super::ascii;
use super::layout::{self, Layout, Viewport};
use super::theme::Theme;
use crate::editor::overlay::Overlay;
use crate::editor::{Editor, Event, Pointer, Target};

/// The entry line, the status line and the hint bar.
const FOOTER_ROWS: u16 = 3;

/// What one frame leaves for the next, and for the mouse.
#[derive(Default)]
pub(super) struct View {
    viewport: Viewport,
    targets: Vec<(Rect, Target)>,
}

impl View {
    pub fn draw(&mut self, frame: &mut Frame<'_>, editor: &mut Editor) {
        let window = frame.area();
        let mut canvas = Canvas::new(frame.buffer_mut(), Theme::named(editor.appearance.theme));
        // The zoom ignores a footer that has grown, so that a long message does not rearrange the screen.
        let usual_room = Rect { height: window.height.saturating_sub(FOOTER_ROWS), ..window };
        let zoom = editor.appearance.zoom.unwrap_or_else(|| layout::best_zoom(editor.grid(), usual_room));
        editor.appearance.shown_zoom = zoom;

        let above_bars = Rect { height: window.height.saturating_sub(FOOTER_ROWS - 1), ..window };
        let room = footer::draw_notice(&mut canvas, above_bars, editor);
        let layout =
            Layout::new(room, editor.grid().size(), zoom, editor.cursor.position, self.viewport.first);
        self.viewport = layout.viewport;
        grid::draw(&mut canvas, room, &layout.viewport, editor);
        panel::draw(&mut canvas, layout.panel, editor);
        footer::draw_status(&mut canvas, canvas::row(window, above_bars.height), &layout.viewport, editor);

        if editor.overlay.is_some() {
            canvas.targets.clear();
            canvas.caret = None;
        }
        match &editor.overlay {
            Some(Overlay::Menu(menu)) => dialog::draw_menu(&mut canvas, above_bars, menu),
            Some(Overlay::Prompt(prompt)) => dialog::draw_prompt(&mut canvas, above_bars, prompt),
            Some(Overlay::Question(question)) => dialog::draw_question(&mut canvas, above_bars, question),
            Some(Overlay::Help { scroll }) => {
                let scroll = help::draw(&mut canvas, above_bars, editor, *scroll);
                editor.overlay = Some(Overlay::Help { scroll });
            }
            None => {}
        }
        footer::draw_hints(&mut canvas, canvas::row(window, above_bars.height + 1), editor.hints());

        let Canvas { targets, caret, .. } = canvas;
        self.targets = targets;
        if let Some(caret) = caret {
            frame.set_cursor_position(caret);
        }
        if editor.appearance.ascii {
            ascii::simplify(frame.buffer_mut());
        }
    }

    /// What `mouse` means on the last frame drawn.
    pub fn pointer(&self, mouse: MouseEvent) -> Option<Event> {
        let point = Point::new(mouse.column, mouse.row);
        let square = self.viewport.square_at(point);
        let target =
            self.targets.iter().rev().find(|(area, _)| area.contains(point)).map(|(_, target)| *target);
        Some(Event::Pointer(match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Pointer::Click(target.or(square.map(Target::Square))?),
            MouseEventKind::Down(MouseButton::Right) => Pointer::RightClick(square?),
            MouseEventKind::Drag(MouseButton::Right) => Pointer::RightDrag(square?),
            MouseEventKind::Up(_) => Pointer::Release,
            MouseEventKind::ScrollDown => Pointer::Wheel { down: true },
            MouseEventKind::ScrollUp => Pointer::Wheel { down: false },
            _ => return None,
        }))
    }
}
