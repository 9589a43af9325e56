//! Drawing the editor, and remembering where things went for the mouse.

mod canvas;
mod clues;
mod comparison;
mod dialog;
mod footer;
mod grid;
mod help;
mod notice;
mod page;
mod painter;
mod panel;
mod picture;
mod reference;
mod solving;
mod statistics;
mod word_search;
mod words;
mod wrap;

use canvas::Canvas;
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::Frame;
use ratatui::layout::{Position as Point, Rect};
use reference::Place;

use super::ascii;
use super::colours::Colours;
use super::layout::{self, Layout, Viewport};
use super::theme::Theme;
use crate::editor::dialog::Topic;
use crate::editor::{Dialog, Editor, Event, Measures, Mode, Pointer, Target, Zoom};
use crate::puzzle::Kind;

/// The entry line, the status line and the hint bar.
const FOOTER_ROWS: u16 = 3;
/// Under the clue list, the current clue is given in full.
const CLUE_LIST_NOTICE_ROWS: u16 = 3;

/// What one frame leaves for the next, and for the mouse.
#[derive(Clone, Default)]
pub(super) struct View {
    colours: Colours,
    viewport: Viewport,
    targets: Vec<(Rect, Target)>,
}

impl View {
    pub fn new(colours: Colours) -> Self {
        Self { colours, ..Self::default() }
    }

    pub fn draw(&mut self, frame: &mut Frame<'_>, editor: &Editor) -> Measures {
        let window = frame.area();
        let appearance = editor.settings.appearance;
        let mut canvas =
            Canvas::new(frame.buffer_mut(), Theme::new(appearance.theme, self.colours, appearance.ascii));
        let size = editor.document.grid().size();

        // The zoom ignores a footer that has grown, so that a long message does not rearrange the screen.
        let usual_room = Rect { height: window.height.saturating_sub(FOOTER_ROWS), ..window };
        let mut measures = Measures { zoom: zoom(editor, usual_room), ..Measures::default() };
        let pitch = layout::pitch(measures.zoom, size, usual_room);
        let (mut notice_rows, hint_rows) =
            footer_rows(&editor.mode, layout::spare_rows(pitch, size, usual_room));
        if editor.reference_word().is_some() {
            // The reference panel has more use for spare rows.
            notice_rows = 1;
        }
        let above_bars = Rect { height: window.height.saturating_sub(1 + hint_rows), ..window };
        let mut room = notice::draw(&mut canvas, above_bars, notice_rows, editor);
        let caret_in_notice = canvas.caret;

        let lay_out =
            |room| Layout::new(room, size, pitch, editor.document.cursor().position, self.viewport.first);
        let mut layout = lay_out(room);
        let mut dialog_room = above_bars;
        let reference_area = match reference::place(editor, room, &layout) {
            Place::Nowhere => Rect::ZERO,
            Place::Beside(height) => reference::cut_foot(&mut layout.panel, height),
            Place::Below(height) => {
                let band = reference::cut_foot(&mut room, height);
                layout = lay_out(room);
                dialog_room = room;
                canvas::columns(band, 1, band.width.saturating_sub(2))
            }
        };
        self.viewport = layout.viewport;
        match &editor.mode {
            Mode::Grid | Mode::Filling(_) => {
                grid::draw(&mut canvas, room, &layout.viewport, editor);
                measures.word_rows = panel::draw(&mut canvas, layout.panel, editor);
            }
            Mode::ClueList { .. } => {
                self.viewport = Viewport::default();
                clues::draw_list(&mut canvas, room, &editor.document);
            }
            Mode::Solving(solver) => solving::draw(&mut canvas, room, &layout, solver, &editor.document),
            Mode::WordSearch(workbench) => word_search::draw(&mut canvas, room, &layout, workbench, editor),
        }
        footer::draw_status(&mut canvas, canvas::row(window, above_bars.height), &self.viewport, editor);

        if let Some(dialog) = editor.dialogs.top() {
            canvas.targets.clear();
            canvas.caret = caret_in_notice;
            draw_dialog(&mut canvas, dialog_room, layout.panel, dialog, editor, &mut measures);
            reference::draw(&mut canvas, reference_area, editor);
        }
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
        if appearance.ascii {
            ascii::simplify(frame.buffer_mut());
        }
        measures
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

fn zoom(editor: &Editor, room: Rect) -> Zoom {
    let grid = editor.document.grid();
    editor.settings.appearance.zoom.unwrap_or_else(|| match editor.document.puzzle().kind() {
        Kind::Crossword => layout::best_zoom(grid, room),
        Kind::WordSearch => layout::best_zoom_without_numbers(grid.size(), room),
    })
}

/// The rows of the notice and of the hints. Those that the grid has `spare` go to each in turn.
fn footer_rows(mode: &Mode, spare: u16) -> (u16, u16) {
    match (mode, spare) {
        (Mode::ClueList { .. }, _) => (CLUE_LIST_NOTICE_ROWS, 1),
        (_, 0) => (1, 1),
        (_, 1) => (2, 1),
        (_, 2) => (2, 2),
        (_, _) => (3, 2),
    }
}

fn draw_dialog(
    canvas: &mut Canvas<'_>,
    window: Rect,
    panel: Rect,
    dialog: &Dialog,
    editor: &Editor,
    measures: &mut Measures,
) {
    match dialog {
        Dialog::Menu(menu) => dialog::draw_menu(canvas, window, menu),
        Dialog::Prompt(prompt, _) => dialog::draw_prompt(canvas, window, prompt),
        Dialog::Question(question) => dialog::draw_question(canvas, window, question),
        Dialog::Form(form, _) => dialog::draw_form(canvas, window, form),
        Dialog::Picker(picker) => match (&picker.subject, editor.document.entry()) {
            (Some(_), Some(entry)) if panel.is_empty() => {
                measures.word_rows = words::draw_picker_in_a_box(canvas, window, picker, entry, editor);
            }
            (Some(_), Some(entry)) => {
                measures.word_rows = words::draw_picker(canvas, panel, picker, entry, editor)
            }
            _ => words::draw_finder(canvas, window, picker, editor.assistant.lexicon()),
        },
        Dialog::Comparison(versions) => comparison::draw(canvas, window, versions, &editor.document),
        Dialog::Page(page) => {
            measures.last_scroll = Some(match page.topic {
                Topic::Help => {
                    page::draw(canvas, window, "Help", page.scroll, |width| help::content(editor, width))
                }
                Topic::Statistics => page::draw(canvas, window, "Statistics", page.scroll, |width| {
                    statistics::content(editor, width)
                }),
            });
        }
        // A clue is typed in the notice, where it covers nothing.
        Dialog::Clue(_) => {}
    }
}
