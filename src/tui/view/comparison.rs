//! Two versions side by side, with the squares that differ tinted.

use ratatui::layout::Rect;

use super::canvas::{Canvas, columns, row, rows};
use super::painter::{Drawing, Light, Look, Tint};
use crate::editor::dialog::{Compared, Comparison};
use crate::editor::{Document, Zoom};
use crate::puzzle::Position;
use crate::text::counted;
use crate::tui::layout::{self, Layout};

/// Above each grid: its name, and its figures.
const HEADING_ROWS: u16 = 2;

pub(super) fn draw(canvas: &mut Canvas<'_>, window: Rect, comparison: &Comparison, document: &Document) {
    canvas.fill(window, " ", canvas.theme.text);
    let [left, right] = comparison.shown.map(|index| &comparison.all[index]);
    let half = window.width / 2;
    let body = rows(window, 0, window.height.saturating_sub(1));
    draw_side(canvas, columns(body, 0, half), left, right, comparison.side == 0, document);
    draw_side(canvas, columns(body, half, half), right, left, comparison.side == 1, document);
    let last = columns(row(window, body.height), 1, u16::MAX);
    canvas.text(last, &differences(left, right), canvas.theme.muted);
}

fn draw_side(
    canvas: &mut Canvas<'_>,
    area: Rect,
    own: &Compared,
    other: &Compared,
    is_chosen: bool,
    document: &Document,
) {
    let theme = canvas.theme;
    let heading = columns(area, 1, area.width.saturating_sub(2));
    let style = if is_chosen { theme.current } else { theme.heading };
    canvas.fill(row(heading, 0), " ", style);
    canvas.text(row(heading, 0), own.name.as_deref().unwrap_or("Now"), style);
    canvas.text(row(heading, 1), &own.summary, theme.text);

    let room = rows(area, HEADING_ROWS, u16::MAX);
    let grid = own.puzzle.grid();
    // Numbers would push the letters apart, and it is the letters that are compared.
    let zoom = layout::best_zoom_without_numbers(grid.size(), room);
    let pitch = layout::pitch(zoom, grid.size(), room);
    let focus = grid.size().clamp(document.cursor().position);
    let viewport = Layout::new(room, grid.size(), pitch, focus, Position::default()).viewport;
    let drawing = Drawing { grid, labeling: (zoom == Zoom::Boxed).then_some(&own.labeling), cursor: None };
    let selection = document.selection();
    drawing.paint(canvas, room, &viewport, |at| {
        let differs = other.puzzle.grid().get(at) != Some(&grid[at]);
        let is_selected = selection.is_some_and(|selection| selection.contains(at));
        Look {
            light: if is_selected && !differs { Light::Selected } else { Light::None },
            tint: differs.then_some(Tint::Changed),
            pencil: None,
        }
    });
}

fn differences(one: &Compared, other: &Compared) -> String {
    let [one, other] = [&one.puzzle, &other.puzzle];
    if one.grid().size() != other.grid().size() {
        return format!("The sizes differ: {} and {}.", one.grid().size(), other.grid().size());
    }
    let squares = one.grid().squares().filter(|(at, square)| other.grid()[*at] != **square).count();
    let changed = one.clues().placed.iter().filter(|(span, clue)| {
        other.clues().get(**span).is_none_or(|its| its.full_text() != clue.full_text())
    });
    let added = other.clues().placed.keys().filter(|span| one.clues().get(**span).is_none());
    format!(
        "Differences: {}, {}",
        counted(squares, "square"),
        counted(changed.count() + added.count(), "clue")
    )
}
