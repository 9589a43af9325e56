//! The frame being drawn. All text reaches the screen through here, clipped and free of control characters.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use ratatui::style::Style;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::editor::Target;
use crate::text::printable;
use crate::tui::theme::Theme;

pub(super) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
    /// What can be clicked; later ones lie on top.
    pub targets: Vec<(Rect, Target)>,
    /// Where the terminal's own cursor is shown.
    pub caret: Option<Point>,
}

/// Row `index` of `area`, which is empty past the last.
pub(super) fn row(area: Rect, index: u16) -> Rect {
    rows(area, index, 1)
}

/// Up to `count` rows of `area`, from row `first`.
pub(super) fn rows(area: Rect, first: u16, count: u16) -> Rect {
    let first = first.min(area.height);
    Rect { y: area.y + first, height: count.min(area.height - first), ..area }
}

/// Up to `count` columns of `area`, from column `first`.
pub(super) fn columns(area: Rect, first: u16, count: u16) -> Rect {
    let first = first.min(area.width);
    Rect { x: area.x + first, width: count.min(area.width - first), ..area }
}

/// The columns that `text` takes on screen.
pub(super) fn width(text: &str) -> u16 {
    let columns = if text.is_ascii() {
        text.len()
    } else {
        printable(text).graphemes(true).map(UnicodeWidthStr::width).sum()
    };
    columns.min(usize::from(u16::MAX / 4)) as u16
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme) -> Self {
        buffer.set_style(buffer.area, theme.text);
        Self { buffer, theme, targets: Vec::new(), caret: None }
    }

    /// Replaces the cell at `x`, `y` with a symbol of our own.
    pub fn put(&mut self, x: u16, y: u16, symbol: &str, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.modifier = style.add_modifier;
            cell.set_symbol(symbol).set_style(style);
        }
    }

    pub fn fill(&mut self, area: Rect, symbol: &str, style: Style) {
        for y in area.top()..area.bottom() {
            for x in area.left()..area.right() {
                self.put(x, y, symbol, style);
            }
        }
    }

    /// Writes `text` at the start of `line`, with an ellipsis if it is cut, and moves `line` past it.
    pub fn write(&mut self, line: &mut Rect, text: &str, style: Style) {
        if line.is_empty() {
            return;
        }
        for grapheme in text.graphemes(true) {
            let is_plain = matches!(grapheme.as_bytes(), [b' '..=b'~']);
            let safe = (!is_plain).then(|| printable(grapheme));
            let symbol = safe.as_deref().unwrap_or(grapheme);
            let taken = if is_plain { 1 } else { width(symbol) };
            if taken > line.width {
                self.put(line.right() - 1, line.y, "…", style);
                *line = columns(*line, line.width, 0);
                return;
            }
            if taken > 0 {
                self.put(line.x, line.y, symbol, style);
                *line = columns(*line, taken, u16::MAX);
            }
        }
    }

    pub fn text(&mut self, mut line: Rect, text: &str, style: Style) {
        self.write(&mut line, text, style);
    }

    /// Writes `text` at the end of `line` if all of it fits with a gap, and shortens `line` to match.
    pub fn write_right(&mut self, line: &mut Rect, text: &str, style: Style) {
        if let Some(left) = line.width.checked_sub(width(text) + 1)
            && !text.is_empty()
        {
            self.text(columns(*line, left + 1, u16::MAX), text, style);
            line.width = left;
        }
    }

    /// A title, any count of what is under it, and a rule.
    pub fn heading(&mut self, mut line: Rect, title: &str, count: &str) {
        self.write(&mut line, title, self.theme.heading);
        if !count.is_empty() {
            self.write(&mut line, &format!(" ({count})"), self.theme.muted);
        }
        self.fill(columns(line, 1, u16::MAX), "─", self.theme.muted);
    }

    /// Clears `area`, draws a titled box around it, and returns the inside.
    pub fn frame(&mut self, area: Rect, title: &str) -> Rect {
        if area.width < 6 || area.height < 3 {
            self.fill(area, " ", self.theme.text);
            return area;
        }
        // A wide character just outside would cover the border.
        if let Some(x) = area.x.checked_sub(1) {
            for y in area.top()..area.bottom() {
                if let Some(cell) = self.buffer.cell_mut((x, y)).filter(|cell| cell.symbol().width() > 1) {
                    cell.set_char(' ');
                }
            }
        }
        let border = self.theme.crossing;
        self.fill(area, "│", border);
        self.fill(columns(area, 1, area.width - 2), " ", self.theme.text);
        for (y, left, right) in [(area.top(), "╭", "╮"), (area.bottom() - 1, "╰", "╯")] {
            self.fill(Rect { y, height: 1, ..area }, "─", border);
            self.put(area.left(), y, left, border);
            self.put(area.right() - 1, y, right, border);
        }
        self.text(columns(row(area, 0), 1, area.width - 2), &format!(" {title} "), self.theme.heading);
        columns(rows(area, 1, area.height - 2), 2, area.width - 4)
    }

    pub fn clickable(&mut self, area: Rect, target: Target) {
        self.targets.push((area, target));
    }
}
