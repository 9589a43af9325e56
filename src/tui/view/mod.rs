//! Drawing the editor, and remembering where things went for the mouse.

mod canvas;
mod clues;
mod dialog;
mod footer;
mod grid;
mod help;
mod notice;
mod page;
mod painter;
mod panel;
mod picture;
mod statistics;
mod word_search;
mod words;
mod wrap;

use canvas::Canvas;
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::Frame;
use ratatui::layout::{Position as Point, Rect};

use super::ascii;
use super::colours::Colours;
use super::layout::{self, Layout, Viewport};
use super::theme::Theme;
use crate::editor::overlay::{Overlay, Page};
use crate::editor::{Editor, Event, Pointer, Target};

/// The entry line, the status line and the hint bar.
const FOOTER_ROWS: u16 = 3;

/// What one frame leaves for the next, and for the mouse.
#[derive(Default)]
pub(super) struct View {
    colours: Colours,
    viewport: Viewport,
    targets: Vec<(Rect, Target)>,
}

impl View {
    pub fn new(colours: Colours) -> Self {
        Self { colours, ..Self::default() }
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>, editor: &mut Editor) {
        let window = frame.area();
        let theme = Theme::new(editor.appearance.theme, self.colours, editor.appearance.ascii);
        let mut canvas = Canvas::new(frame.buffer_mut(), theme);
        // The zoom ignores a footer that has grown, so that a long message does not rearrange the screen.
        let usual_room = Rect { height: window.height.saturating_sub(FOOTER_ROWS), ..window };
        let zoom = editor.appearance.zoom.unwrap_or_else(|| match editor.word_search() {
            Some(_) => layout::best_zoom_without_numbers(editor.grid().size(), usual_room),
            None => layout::best_zoom(editor.grid(), usual_room),
        });
        editor.appearance.shown_zoom = zoom;
        let pitch = layout::pitch(zoom, editor.grid().size(), usual_room);

        // Rows that the grid does not need go to the notice, and then to more hints.
        let spare = if editor.shows_clue_list {
            0
        } else {
            layout::spare_rows(pitch, editor.grid().size(), usual_room)
        };
        let hint_rows = 1 + u16::from(spare >= 2);
        let above_bars = Rect { height: window.height.saturating_sub(1 + hint_rows), ..window };
        let notice_rows =
            if editor.shows_clue_list { 3 } else { 1 + u16::from(spare >= 1) + u16::from(spare >= 3) };
        let room = notice::draw(&mut canvas, above_bars, notice_rows, editor);
        let caret = canvas.caret;
        let (mut panel, mut word_rows) = (Rect::ZERO, 0);
        if editor.shows_clue_list {
            self.viewport = Viewport::default();
            clues::draw_list(&mut canvas, room, editor);
        } else {
            let layout =
                Layout::new(room, editor.grid().size(), pitch, editor.cursor.position, self.viewport.first);
            self.viewport = layout.viewport;
            grid::draw(&mut canvas, room, &layout.viewport, editor);
            panel = layout.panel;
            word_rows = panel::draw(&mut canvas, panel, editor);
        }
        footer::draw_status(&mut canvas, canvas::row(window, above_bars.height), &self.viewport, editor);
        if editor.overlay.is_some() {
            canvas.targets.clear();
            canvas.caret = caret;
            match &editor.overlay {
                Some(Overlay::Picker(picker)) if picker.subject.is_some() && !panel.is_empty() => {
                    word_rows = words::draw_picker(&mut canvas, panel, picker, editor)
                }
                Some(Overlay::Picker(picker)) => {
                    word_rows = words::draw_picker_in_a_box(&mut canvas, above_bars, picker, editor)
                }
                _ => draw_overlay(&mut canvas, above_bars, editor),
            }
        }
        editor.assistant.suggestions.rows_shown = word_rows;
        footer::draw_hints(
            &mut canvas,
            canvas::rows(window, above_bars.height + 1, hint_rows),
            editor.hints(),
        );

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
            MouseEventKind::Drag(MouseButton::Left) => Pointer::Drag(square?),
            MouseEventKind::Down(MouseButton::Right) => Pointer::RightClick(square?),
            MouseEventKind::Drag(MouseButton::Right) => Pointer::RightDrag(square?),
            MouseEventKind::Up(_) => Pointer::Release,
            MouseEventKind::ScrollDown => Pointer::Wheel { down: true },
            MouseEventKind::ScrollUp => Pointer::Wheel { down: false },
            _ => return None,
        }))
    }
}

fn draw_overlay(canvas: &mut Canvas<'_>, window: Rect, editor: &mut Editor) {
    match &editor.overlay {
        Some(Overlay::Menu(menu)) => dialog::draw_menu(canvas, window, menu),
        Some(Overlay::Prompt(prompt)) => dialog::draw_prompt(canvas, window, prompt),
        Some(Overlay::Question(question)) => dialog::draw_question(canvas, window, question),
        Some(Overlay::Form(form)) => dialog::draw_form(canvas, window, form),
        &Some(Overlay::Page { page, scroll }) => {
            let scroll = match page {
                Page::Help => {
                    page::draw(canvas, window, "Help", scroll, |width| help::content(editor, width))
                }
                Page::Statistics => page::draw(canvas, window, "Statistics", scroll, |width| {
                    statistics::content(editor, width)
                }),
            };
            editor.overlay = Some(Overlay::Page { page, scroll });
        }
        // A clue is typed in the notice, where it covers nothing.
        Some(Overlay::Clue(_) | Overlay::Picker(_)) | None => {}
    }
}
