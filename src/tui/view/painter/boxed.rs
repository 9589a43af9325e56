//! A white square of two rows or more: the number in its corner and the letter in its middle.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::face::{self, BAR_BELOW, BAR_RIGHT, DIGITS, Face};
use super::lines::{self, Lines, underlined};
use super::{palette, ring};
use crate::tui::view::canvas::{Canvas, columns, row, width};

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, face: &Face<'_>) {
    let theme = canvas.theme;
    let paper = palette::paper(&theme, face, lines::is_checkered(&theme, area, face));
    let lines = Lines::of(&theme, area, face);
    lines.fill(canvas, area, paper);
    draw_bars(canvas, area, face, paper);

    let text = face.text(&theme);
    let has_ring =
        face.square.is_circled() && draw_ring(canvas, area, width(&text), paper, lines.floor, face.bar_below);
    let number_style = paper.fg(palette::NUMBER.on(&theme));
    for (column, digit) in (0..face.digit_count().min(area.width)).rev().zip(face.digits_backwards()) {
        canvas.put(area.x + column, area.y, DIGITS[digit], number_style);
    }
    if let Some(mark) = face.tint_mark(&theme)
        && face.digit_count() <= area.width - 2
    {
        canvas.put(area.right() - 2, area.y, mark, paper);
    }

    let mut ink = palette::ink(&theme, face, paper, face.square.is_circled() && !has_ring);
    if face.bar_below && area.height == 2 {
        ink = ink.add_modifier(Modifier::UNDERLINED);
    }
    let text = if text.is_empty() { face.light_mark(&theme).unwrap_or_default() } else { &text };
    draw_text(canvas, area, text, face.bar_right, ink);
}

fn draw_bars(canvas: &mut Canvas<'_>, area: Rect, face: &Face<'_>, paper: Style) {
    if face.bar_below {
        canvas.fill(row(area, area.height - 1), BAR_BELOW, paper);
    }
    if face.bar_right {
        canvas.fill(columns(area, area.width - 1, 1), BAR_RIGHT, paper);
    }
    if face.bar_below && face.bar_right {
        canvas.put(area.right() - 1, area.bottom() - 1, BAR_RIGHT, underlined(&canvas.theme, paper));
    }
}

/// A circle where there is room, or else brackets around the text. Returns whether either fits.
fn draw_ring(
    canvas: &mut Canvas<'_>,
    area: Rect,
    text_width: u16,
    paper: Style,
    has_floor: bool,
    bar_below: bool,
) -> bool {
    let theme = canvas.theme;
    if area.height > 2 && !theme.is_ascii {
        let style = paper.fg(palette::RING.on(&theme));
        for (x, y, dots) in ring::cells(area) {
            let is_last_row = y == area.bottom() - 1;
            if is_last_row && bar_below {
                continue;
            }
            let style = if is_last_row && has_floor { underlined(&theme, style) } else { style };
            canvas.put(x, y, dots.encode_utf8(&mut [0; 4]), style);
        }
        return true;
    }
    let outer_width = text_width.max(1) + 2;
    if outer_width >= area.width {
        return false;
    }
    let left = area.x + (area.width - outer_width) / 2;
    let y = area.y + face::letter_row(area);
    canvas.put(left, y, "(", paper);
    canvas.put(left + outer_width - 1, y, ")", paper);
    true
}

/// Centres `text`. A long rebus may cover the square's side, though not a bar, and then takes more rows.
fn draw_text(canvas: &mut Canvas<'_>, area: Rect, text: &str, bar_right: bool, style: Style) {
    let mut draw_line = |index: u16, line: &str| {
        let indent = area.width.saturating_sub(width(line)) / 2;
        canvas.text(columns(row(area, index), indent, u16::MAX), line, style);
    };
    let room = area.width - u16::from(bar_right);
    let line_count = width(text).div_ceil(room).min(area.height - 1);
    if line_count <= 1 {
        draw_line(face::letter_row(area), &face::shortened(text, room));
        return;
    }
    let line_width = width(text).div_ceil(line_count).min(room);
    let first = (area.height - line_count).div_ceil(2);
    let mut rest = text;
    for index in first..first + line_count - 1 {
        let (line, after) = face::split_at_width(rest, line_width);
        draw_line(index, line);
        rest = after;
    }
    draw_line(first + line_count - 1, &face::shortened(rest, room));
}
