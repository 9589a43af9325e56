//! A small picture of a grid beside a menu: with its letters where there is room, else just its pattern.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use super::canvas::{Canvas, columns, row, rows};
use crate::editor::dialog::Picture;
use crate::puzzle::{Grid, Position, Square};
use crate::tui::theme::{INK, PAPER};

const LETTERED: Color = Color::Indexed(153);
const HIGHLIGHT: Color = Color::Indexed(220);

/// The columns and rows that `picture` takes when it may have `room`.
pub(super) fn extent(picture: &Picture, room: Rect) -> (u16, u16) {
    let cols = picture.grid.size().cols() as u16;
    let rows = picture.grid.size().rows() as u16;
    if shows_letters(&picture.grid, room) {
        (2 * cols, rows)
    } else {
        (cols.min(room.width), rows.div_ceil(2).min(room.height))
    }
}

fn shows_letters(grid: &Grid, room: Rect) -> bool {
    let fits =
        2 * grid.size().cols() <= usize::from(room.width) && grid.size().rows() <= usize::from(room.height);
    fits && grid.squares().any(|(_, square)| !square.text().is_empty())
}

pub(super) fn draw(canvas: &mut Canvas<'_>, room: Rect, picture: &Picture) {
    let (width, height) = extent(picture, room);
    let area = columns(rows(room, 0, height), 0, width);
    if shows_letters(&picture.grid, room) {
        draw_letters(canvas, area, picture)
    } else {
        draw_pattern(canvas, area, picture)
    }
}

fn draw_letters(canvas: &mut Canvas<'_>, area: Rect, picture: &Picture) {
    for (at, square) in picture.grid.squares().filter(|(_, square)| !square.is_void()) {
        let place = columns(row(area, at.row as u16), 2 * at.col as u16, 2);
        let is_highlighted = picture.highlights.contains(&at);
        let paper = if is_highlighted {
            HIGHLIGHT
        } else if square.is_locked() {
            LETTERED
        } else {
            PAPER
        };
        let style = match (canvas.theme.has_colour, is_highlighted) {
            (true, false) if square.is_black() => Style::new().fg(INK).bg(INK),
            (true, _) => Style::new().fg(INK).bg(paper),
            (false, true) => Style::new().add_modifier(Modifier::REVERSED),
            (false, false) => Style::new(),
        };
        canvas.fill(place, if square.is_black() { "▒" } else { " " }, style);
        canvas.text(place, square.text(), style);
    }
}

/// Each cell shows two squares, one above the other, as half a cell is about square.
fn draw_pattern(canvas: &mut Canvas<'_>, area: Rect, picture: &Picture) {
    for point in area.positions() {
        let half = |half: usize| {
            let at = Position::new(usize::from(point.y - area.y) * 2 + half, usize::from(point.x - area.x));
            picture
                .grid
                .get(at)
                .filter(|square| !square.is_void())
                .map(|square| colour(square, picture.highlights.contains(&at)))
        };
        let (symbol, style) = match (canvas.theme.has_colour, [half(0), half(1)]) {
            // Fonts leave gaps around a block character, so the background is the paler half.
            (true, [Some(INK), Some(lower)]) => ("▀", Style::new().fg(INK).bg(lower)),
            (true, [Some(upper), Some(lower)]) => ("▄", Style::new().fg(lower).bg(upper)),
            (true, [Some(upper), None]) => ("▀", canvas.theme.text.fg(upper)),
            (true, [None, Some(lower)]) => ("▄", canvas.theme.text.fg(lower)),
            (_, [None, None]) => continue,
            (false, [Some(INK), Some(INK)]) => ("█", canvas.theme.text),
            (false, [Some(INK), _]) => ("▀", canvas.theme.text),
            (false, [_, Some(INK)]) => ("▄", canvas.theme.text),
            (false, _) => ("·", canvas.theme.text),
        };
        canvas.put(point.x, point.y, symbol, style);
    }
}

fn colour(square: &Square, is_highlighted: bool) -> Color {
    if is_highlighted {
        HIGHLIGHT
    } else if square.is_black() {
        INK
    } else if square.is_locked() {
        LETTERED
    } else {
        PAPER
    }
}
