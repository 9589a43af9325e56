//! Black squares and voids.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::face::{Face, letter_row};
use super::lines::Lines;
use super::look::Light;
use super::palette;
use crate::puzzle::Square;
use crate::tui::view::canvas::{Canvas, columns, row};

struct Outline {
    horizontal: &'static str,
    vertical: &'static str,
    /// In reading order.
    corners: [&'static str; 4],
    /// The whole outline of a square that is one row tall.
    brackets: [&'static str; 2],
}

const HEAVY: Outline =
    Outline {
        horizontal: "━", vertical: "┃", corners: ["┏", "┓", "┗", "┛"], brackets: ["[", "]"]
    };
const LIGHT: Outline =
    Outline {
        horizontal: "─", vertical: "│", corners: ["╭", "╮", "╰", "╯"], brackets: ["(", ")"]
    };

/// A black square stays black under the cursor, which is drawn as an outline inside it.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, face: &Face<'_>) {
    let theme = canvas.theme;
    let black = palette::BLOCK.on(&theme);
    // Both colours are set, so that the square is solid in any font and still shows when copied as text.
    let solid = Style::new().fg(black).bg(black);
    canvas.fill(area, if theme.has_colour { "█" } else { "▒" }, solid);
    if theme.has_shades && !theme.is_ascii {
        draw_unframed_edges(canvas, area, face, solid.fg(palette::EDGE.on(&theme)));
    }

    let is_cursor = face.look.light == Light::Cursor;
    let Some(colour) = palette::outline(face) else { return };
    let mut style = solid.fg(colour.on(&theme));
    if is_cursor {
        style = style.add_modifier(Modifier::BOLD);
    }
    if !theme.has_colour && !is_cursor {
        let mark = face.tint_mark(&theme).or(face.light_mark(&theme)).unwrap_or_default();
        canvas.put(area.x + area.width / 2, area.y + letter_row(area), mark, style);
    } else {
        draw_outline(canvas, area, if is_cursor { &HEAVY } else { &LIGHT }, style);
    }
}

/// Where there is no room for the frame, a black square draws its own edge.
fn draw_unframed_edges(canvas: &mut Canvas<'_>, area: Rect, face: &Face<'_>, style: Style) {
    if face.lacks_frame_left {
        canvas.fill(columns(area, 0, 1), "▏", style);
    }
    if face.lacks_frame_above {
        canvas.fill(row(area, 0), "▔", style);
    }
    if face.lacks_frame_below {
        canvas.fill(row(area, area.height - 1), "▁", style);
    }
}

fn draw_outline(canvas: &mut Canvas<'_>, area: Rect, outline: &Outline, style: Style) {
    let left = area.left();
    let right = area.right() - 1;
    let top = area.top();
    let bottom = area.bottom() - 1;
    if top == bottom {
        canvas.put(left, top, outline.brackets[0], style);
        canvas.put(right, top, outline.brackets[1], style);
        return;
    }
    for y in [top, bottom] {
        canvas.fill(Rect { y, height: 1, ..area }, outline.horizontal, style);
    }
    for x in [left, right] {
        canvas.fill(Rect { x, width: 1, ..area }, outline.vertical, style);
    }
    let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
    for ((x, y), symbol) in corners.into_iter().zip(outline.corners) {
        canvas.put(x, y, symbol, style);
    }
}

pub(super) fn draw_void(canvas: &mut Canvas<'_>, area: Rect, face: &Face<'_>) {
    let theme = canvas.theme;
    let style = match face.look.light {
        Light::Cursor | Light::Selected => palette::paper(&theme, face, false),
        _ => Style::new().fg(palette::INK.on(&theme)).bg(palette::VOID.on(&theme)),
    };
    canvas.fill(area, " ", style);
    // Without colour, only lines part a void from the white squares that follow it.
    if area.height > 1 && !theme.has_colour {
        let side = face.right.is_some_and(Square::is_open);
        let floor = face.below.is_some_and(Square::is_open);
        Lines { side, floor }.fill(canvas, area, style);
    }
    if face.look.light == Light::Cursor {
        canvas.put(area.x + area.width / 2, area.y + letter_row(area), "~", style);
    }
}
