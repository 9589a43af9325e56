//! Breaking text into lines, and drawing text that is being typed.

use std::ops::Range;

use ratatui::layout::{Position as Point, Rect};
use ratatui::style::Style;
use unicode_segmentation::UnicodeSegmentation;

use super::canvas::{Canvas, row, width};
use crate::editor::dialog::Line;

/// The bytes of each line of `text` at `columns` wide, broken after spaces where possible. There is always one.
pub(super) fn lines(text: &str, columns: u16) -> Vec<Range<usize>> {
    let mut lines = Vec::new();
    let mut start = 0;
    let mut used = 0_u16;
    // The last place to break in this line, and the columns before it.
    let mut gap = None;
    for (at, grapheme) in text.grapheme_indices(true) {
        if grapheme.ends_with('\n') {
            lines.push(start..at);
            start = at + grapheme.len();
            used = 0;
            gap = None;
            continue;
        }
        let taken = width(grapheme);
        if used.saturating_add(taken) > columns && at > start {
            let (end, before) = gap.take().unwrap_or((at, used));
            lines.push(start..end);
            start = end;
            used -= before;
        }
        used = used.saturating_add(taken);
        if grapheme == " " {
            gap = Some((at + 1, used));
        }
    }
    lines.push(start..text.len());
    lines
}

pub(super) fn height(text: &str, columns: u16) -> u16 {
    lines(text, columns).len().min(usize::from(u16::MAX / 4)) as u16
}

impl Canvas<'_> {
    /// Writes as much of `text` as `area` holds, and returns the rows that took.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> u16 {
        let lines = lines(text, area.width);
        for (index, line) in (0..area.height).zip(&lines) {
            // The last row takes all the rest, so that it ends in an ellipsis if there is more.
            let end = if index + 1 == area.height { text.len() } else { line.end };
            self.text(row(area, index), &text[line.start..end], style);
        }
        area.height.min(lines.len().min(usize::from(u16::MAX)) as u16)
    }

    /// Draws the rows of `line` around its caret, or `placeholder` while it is empty.
    pub fn typing(&mut self, area: Rect, line: &Line, placeholder: &str) {
        let text = line.text();
        let caret = line.caret();
        // One column is kept for the caret at the end of a full row.
        let lines = lines(text, area.width.saturating_sub(1));
        let current = lines.iter().rposition(|line| line.start <= caret).unwrap_or(0);
        let first = (current + 1).saturating_sub(usize::from(area.height));
        for (index, shown) in (0..area.height).zip(&lines[first..]) {
            // A tab shows, so that pasted columns can be told apart.
            self.text(row(area, index), &text[shown.clone()].replace('\t', "│"), self.theme.text);
        }
        let has_room_for_arrows = area.height > 1 && area.width > 1;
        if has_room_for_arrows && first > 0 {
            self.put(area.right() - 1, area.y, "↑", self.theme.muted);
        }
        if has_room_for_arrows && first + usize::from(area.height) < lines.len() {
            self.put(area.right() - 1, area.bottom() - 1, "↓", self.theme.muted);
        }
        if text.is_empty() {
            self.text(row(area, 0), placeholder, self.theme.muted);
        }
        if !area.is_empty() {
            let x = width(&text[lines[current].start..caret]).min(area.width - 1);
            self.caret = Some(Point::new(area.x + x, area.y + (current - first) as u16));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_newlines_and_if_need_be_anywhere() {
        let broken = |text: &'static str, columns| {
            lines(text, columns).into_iter().map(|line| &text[line]).collect::<Vec<_>>()
        };
        assert_eq!(broken("one two three\nfour", 8), ["one two ", "three", "four"]);
        assert_eq!(broken("量量量abc", 4), ["量量", "量ab", "c"]);
        assert_eq!(broken("", 0), [""]);
    }
}
