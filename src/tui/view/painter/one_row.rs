//! A white square of one row: a small faint number, then a bold letter.
//!
//! Letters keep to one column, so that Down answers read straight. Room goes first to the letter, then to
//! a bar, the number, a circle and last the square's lines.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::face::{self, BAR_BELOW, BAR_LEFT, BAR_RIGHT, DIGITS, Face};
use super::lines::{self, Lines};
use super::palette;
use crate::tui::view::canvas::{Canvas, columns, width};

const SUPERSCRIPTS: [&str; 10] = ["⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"];
const SUBSCRIPTS: [&str; 10] = ["₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"];

/// The letter's column, which leaves room for two digits.
const COLUMN_AFTER_NUMBER: u16 = 2;
/// A cut rebus needs a letter and a `+`.
const NARROWEST_REBUS: u16 = 2;

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, face: &Face<'_>) {
    let theme = canvas.theme;
    let mut paper = palette::paper(&theme, face, lines::is_checkered(&theme, area, face));
    let mut lines = Lines::of(&theme, area, face);
    // Beside a letter, a floor would read as an underlined word.
    lines.floor &= face.square.text().is_empty();
    lines.side &= face.square.text().is_empty() || area.width > COLUMN_AFTER_NUMBER + 1;
    lines.fill(canvas, area, paper);
    if face.bar_below {
        canvas.fill(area, BAR_BELOW, paper);
    }
    // An underline carries the bar or the floor on beneath what is written.
    if face.bar_below || lines.floor {
        paper = paper.add_modifier(Modifier::UNDERLINED);
    }
    let inside = draw_side_bar(canvas, area, face, paper);

    let digits = face.digit_count();
    let room = inside.width.saturating_sub(digits);
    let text = face.text(&theme);
    let is_empty = text.is_empty();
    let text = if is_empty { stand_in(canvas, face, room) } else { &text };
    let text = face::shortened(text, room.max(NARROWEST_REBUS).min(inside.width));
    let text_width = width(&text);

    let column = if face.is_in_numbered_grid { COLUMN_AFTER_NUMBER } else { area.width / 2 };
    let start = (column - (inside.x - area.x)).max(digits).min(inside.width - text_width.min(inside.width));
    // A number stands against its letter. With none, it takes the corner, or the place of the square's dot.
    let number_end = if is_empty && theme.has_shades {
        digits.min(start)
    } else if text.is_empty() {
        (column + 1).max(start)
    } else {
        start
    };
    draw_number(canvas, columns(inside, 0, number_end), area.width, face, paper);

    let mut lacks_ring = face.square.is_circled();
    if lacks_ring && !is_empty && start + text_width < inside.width {
        canvas.put(inside.x + start + text_width, inside.y, ")", paper);
        if digits == 0 && start > 0 {
            canvas.put(inside.x + start - 1, inside.y, "(", paper);
            lacks_ring = false;
        }
    }
    let mut ink = palette::ink(&theme, face, paper, lacks_ring && !is_empty);
    if !is_empty && !theme.has_colour && face.look.tint.is_some() {
        ink = ink.add_modifier(Modifier::UNDERLINED);
    }
    canvas.text(columns(inside, start, u16::MAX), &text, ink);
}

/// Returns what the bars leave of `area`. A square with a column to spare after its letter draws the bar on its right.
fn draw_side_bar(canvas: &mut Canvas<'_>, area: Rect, face: &Face<'_>, paper: Style) -> Rect {
    let has_spare_column = area.width > COLUMN_AFTER_NUMBER + 1;
    if has_spare_column && face.bar_right {
        canvas.put(area.right() - 1, area.y, BAR_RIGHT, paper);
        columns(area, 0, area.width - 1)
    } else if !has_spare_column && face.bar_left {
        canvas.put(area.x, area.y, BAR_LEFT, paper);
        columns(area, 1, u16::MAX)
    } else if face.bar_below && face.digit_count() + width(face.square.text()) >= area.width {
        // One cell of the bar below stays in sight, as a thin underline alone is easy to miss.
        columns(area, 1, u16::MAX)
    } else {
        area
    }
}

/// What an empty square shows in the `room` that its number leaves.
fn stand_in(canvas: &Canvas<'_>, face: &Face<'_>, room: u16) -> &'static str {
    let theme = &canvas.theme;
    if face.square.is_circled() {
        return "○";
    }
    match face.tint_mark(theme).or(face.light_mark(theme)) {
        Some(mark) if room > 0 => mark,
        // With no checkerboard, a dot shows where each square is.
        None if !theme.has_shades && face.number.is_none() && !face.bar_below => "·",
        _ => "",
    }
}

/// Ends the number at the end of `room`. One that is too long keeps its last digits, lowered to show the cut.
fn draw_number(canvas: &mut Canvas<'_>, room: Rect, square_width: u16, face: &Face<'_>, paper: Style) {
    let theme = canvas.theme;
    // Numbers that fill their squares would run together, so every other one is faint too.
    let is_faint = !face.square.text().is_empty() || (face.is_odd && face.digit_count() >= square_width);
    let style = if face.bar_below {
        paper
    } else if !is_faint {
        paper.fg(palette::NUMBER_ON_FLOOR.on(&theme))
    } else if theme.has_colour {
        paper.fg(palette::FAINT_NUMBER.on(&theme))
    } else {
        paper.add_modifier(Modifier::DIM)
    };
    let is_cut = face.digit_count() > room.width;
    let symbols = if theme.is_ascii {
        &DIGITS
    } else if is_cut {
        &SUBSCRIPTS
    } else {
        &SUPERSCRIPTS
    };
    for (x, digit) in (room.left()..room.right()).rev().zip(face.digits_backwards()) {
        canvas.put(x, room.y, symbols[digit], style);
    }
    if is_cut && theme.is_ascii && !room.is_empty() {
        canvas.put(room.x, room.y, "'", style);
    }
}
