//! One square on screen.
//!
//! A square owns its whole rectangle of cells, so black squares and highlights are true rectangles. When boxed, its
//! left line is a thin block character and its floor is an underline. On one row a faint checkerboard stands in for lines.

use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use unicode_segmentation::UnicodeSegmentation;

use super::canvas::{Canvas, columns, row, width};
use crate::puzzle::Square;
use crate::puzzle::check::Level;
use crate::tui::theme::{INK, PAPER};

const SUPERSCRIPTS: [&str; 10] = ["⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"];
const SUBSCRIPTS: [&str; 10] = ["₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"];
const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

const NUMBER: Color = Color::Indexed(238);
const CIRCLED: Color = Color::Indexed(125);
const GHOST: Color = Color::Indexed(243);
const TIGHT: Color = Color::Indexed(166);
const LOCKED: Color = Color::Indexed(20);
const REBUS: Color = Color::Indexed(22);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Light {
    None,
    PartnerEntry,
    Entry,
    Partner,
    Selected,
    Cursor,
}

/// Something in a square that is not in the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ghost<'a> {
    /// The square's text is only on offer.
    Proposed,
    Forced(&'a str),
    Tight,
    Dead,
}

/// Everything that decides how a square looks.
pub(super) struct Face<'a> {
    pub square: &'a Square,
    pub ghost: Option<Ghost<'a>>,
    pub number: Option<u32>,
    pub light: Light,
    pub fault: Option<Level>,
    pub is_odd: bool,
    pub bar_left: bool,
    pub bar_below: bool,
    /// A void draws the lines of its open neighbours.
    pub open_left: bool,
    pub open_below: bool,
    pub ascii: bool,
}

impl Face<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, is_boxed: bool) {
        if self.square.is_black() {
            self.draw_black(canvas, area);
        } else if self.square.is_void() {
            self.draw_void(canvas, area, is_boxed);
        } else if is_boxed {
            self.draw_boxed(canvas, area);
        } else {
            self.draw_on_one_row(canvas, area);
        }
    }

    /// Both colours are set, so that the square is solid in any font and still shows when copied as text.
    fn draw_black(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (symbol, style) = match (canvas.theme.has_colour, self.light) {
            (true, Light::Cursor) => ("▓", Style::new().fg(INK).bg(Color::Indexed(220))),
            (true, Light::Partner) => ("▓", Style::new().fg(INK).bg(Color::Indexed(141))),
            (true, Light::Selected) => ("▓", Style::new().fg(INK).bg(Color::Indexed(78))),
            (true, _) if self.fault.is_some() => ("▓", Style::new().fg(INK).bg(Color::Indexed(196))),
            (true, _) => ("█", Style::new().fg(INK).bg(INK)),
            (false, Light::Cursor | Light::Selected) => {
                ("#", Style::new().add_modifier(Modifier::REVERSED | Modifier::BOLD))
            }
            (false, _) => ("▒", Style::new()),
        };
        canvas.fill(area, symbol, style);
    }

    fn draw_void(&self, canvas: &mut Canvas<'_>, area: Rect, is_boxed: bool) {
        let style = if matches!(self.light, Light::Cursor | Light::Selected) {
            self.paper(canvas, true)
        } else {
            canvas.theme.muted
        };
        canvas.fill(area, " ", style);
        if self.light == Light::Cursor {
            canvas.put(area.x + area.width / 2, area.y, "~", style);
        }
        if is_boxed {
            let floor = if self.open_below { style.add_modifier(Modifier::UNDERLINED) } else { style };
            canvas.fill(row(area, 1), " ", floor);
            if self.open_left {
                canvas.put(area.x, area.y, "▏", style);
                canvas.put(area.x, area.y + 1, "▏", floor);
            }
        }
    }

    fn draw_boxed(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let paper = self.paper(canvas, true);
        let floor = if self.ascii { paper } else { paper.add_modifier(Modifier::UNDERLINED) };
        let (upper, lower) = (row(area, 0), row(area, 1));
        let edge = if self.bar_left { "▌" } else { "▏" };
        canvas.fill(upper, " ", paper);
        canvas.fill(
            lower,
            if self.bar_below {
                "▃"
            } else if self.ascii {
                "_"
            } else {
                " "
            },
            floor,
        );
        canvas.put(area.x, upper.y, edge, paper);
        canvas.put(area.x, lower.y, edge, floor);
        self.draw_number(canvas, columns(upper, 1, 3), paper);

        let letter = self.letter(canvas, 3).replace('·', "");
        let is_ringed = self.square.is_circled() && width(&letter) <= 1;
        if is_ringed {
            canvas.put(area.x + 1, lower.y, "(", self.ink(canvas, floor));
            canvas.put(area.x + 3, lower.y, ")", self.ink(canvas, floor));
        }
        canvas.text(
            columns(lower, if width(&letter) > 2 { 1 } else { 2 }, 3),
            &letter,
            self.ink(canvas, floor),
        );
    }

    /// Room goes first to the letter, then to a bar, then to the number, and last to a circle's brackets.
    fn draw_on_one_row(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let mut paper = self.paper(canvas, false);
        if self.bar_below {
            paper = paper.add_modifier(Modifier::UNDERLINED);
        }
        canvas.fill(area, " ", paper);
        let inside = columns(area, u16::from(self.bar_left), u16::MAX);
        if self.bar_left {
            canvas.put(area.x, area.y, "▌", paper);
        }
        let digits = self.number.map_or(0, digit_count);
        let mut letter = self.letter(canvas, inside.width.saturating_sub(digits).max(2).min(inside.width));
        if self.square.is_circled() && self.square.text().is_empty() {
            letter = "○".to_owned();
        } else if self.square.text().is_empty() && (digits >= inside.width || (digits > 0 && letter == "·"))
        {
            letter.clear();
        }
        let spare = inside.width.saturating_sub(digits + width(&letter));
        let is_ringed =
            self.square.is_circled() && !self.square.text().is_empty() && spare > 0 && inside.width > 2;
        if is_ringed {
            letter = format!("{}{letter})", if spare > 1 { "(" } else { "" });
        }
        // Letters line up in the third column wherever the number allows.
        let latest = inside.width.saturating_sub(width(&letter));
        let start =
            if letter.is_empty() { latest } else { (2 - u16::from(self.bar_left)).max(digits).min(latest) };
        // One digit sits against its own letter, not its neighbour's.
        let indent = u16::from(digits == 1 && start > 1 && !self.bar_left && area.width > 2);
        self.draw_number(canvas, columns(inside, indent, start - indent), paper);
        canvas.text(columns(inside, start, u16::MAX), &letter, self.ink(canvas, paper));
    }

    /// A number too long for `room` keeps its last digits, lowered to show that it is cut.
    fn draw_number(&self, canvas: &mut Canvas<'_>, room: Rect, paper: Style) {
        let Some(mut number) = self.number else { return };
        let style = if canvas.theme.has_colour { paper.fg(NUMBER) } else { paper };
        let is_cut = digit_count(number) > room.width;
        let symbols = if self.ascii {
            DIGITS
        } else if is_cut {
            SUBSCRIPTS
        } else {
            SUPERSCRIPTS
        };
        for column in (0..digit_count(number).min(room.width)).rev() {
            let symbol =
                if is_cut && self.ascii && column == 0 { "'" } else { symbols[number as usize % 10] };
            canvas.put(room.x + column, room.y, symbol, style);
            number /= 10;
        }
    }

    /// The square's text in at most `room` columns. Without colour, an empty square shows a mark for its light.
    fn letter(&self, canvas: &Canvas<'_>, room: u16) -> String {
        let text = self.square.text();
        match self.ghost {
            // Without colour, only its case tells a proposed letter from a typed one.
            Some(Ghost::Proposed) if !canvas.theme.has_colour && !self.square.is_rebus() => {
                return text.to_lowercase();
            }
            Some(Ghost::Forced(letter)) => return letter.to_lowercase(),
            Some(Ghost::Tight) => return "∘".to_owned(),
            Some(Ghost::Dead) => return "×".to_owned(),
            _ => {}
        }
        if text.is_empty() {
            let mark = match self.light {
                _ if canvas.theme.has_colour => "",
                _ if self.fault == Some(Level::Error) => "!",
                Light::Cursor | Light::Selected | Light::Entry => "•",
                Light::Partner | Light::PartnerEntry => "◦",
                Light::None if self.square.is_shaded() => "%",
                Light::None => "·",
            };
            return mark.to_owned();
        }
        if width(text) <= room || !self.square.is_rebus() {
            return text.to_owned();
        }
        let mut used = 0;
        let fits = |letter: &&str| {
            used += width(letter);
            used < room
        };
        text.graphemes(true).take_while(fits).chain(["+"]).collect()
    }

    fn paper(&self, canvas: &Canvas<'_>, is_boxed: bool) -> Style {
        if !canvas.theme.has_colour {
            return Style::new().add_modifier(match self.light {
                Light::Cursor | Light::Selected => Modifier::REVERSED,
                _ if self.fault.is_some() && !self.square.text().is_empty() => Modifier::UNDERLINED,
                Light::Entry => Modifier::BOLD,
                _ if self.square.is_shaded() => Modifier::ITALIC,
                _ => Modifier::empty(),
            });
        }
        let [even, odd, shaded] = match self.light {
            Light::None | Light::PartnerEntry if self.fault == Some(Level::Error) => [224, 217, 181],
            Light::Entry if self.fault == Some(Level::Error) => [211, 211, 175],
            Light::None if self.fault.is_some() => [230, 229, 187],
            Light::None => [231, 254, 249],
            Light::Selected => [157, 121, 114],
            Light::PartnerEntry => [189, 189, 146],
            Light::Entry => [153, 117, 110],
            Light::Partner => [183, 183, 140],
            Light::Cursor => [220, 220, 178],
        };
        let background = if self.square.is_shaded() {
            shaded
        } else if self.is_odd && !is_boxed {
            odd
        } else {
            even
        };
        Style::new().fg(INK).bg(if background == 231 { PAPER } else { Color::Indexed(background) })
    }

    fn ink(&self, canvas: &Canvas<'_>, paper: Style) -> Style {
        match () {
            () if !canvas.theme.has_colour => paper,
            () if matches!(self.ghost, Some(Ghost::Tight | Ghost::Dead)) => paper.fg(TIGHT),
            () if self.ghost.is_some() => paper.fg(GHOST),
            () if self.square.is_circled() => paper.fg(CIRCLED).add_modifier(Modifier::BOLD),
            () if self.square.is_locked() => paper.fg(LOCKED).add_modifier(Modifier::BOLD),
            () if self.square.is_rebus() => paper.fg(REBUS).add_modifier(Modifier::BOLD),
            () => paper.add_modifier(Modifier::BOLD),
        }
    }
}

fn digit_count(number: u32) -> u16 {
    number.max(1).ilog10() as u16 + 1
}
