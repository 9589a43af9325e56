//! A page to read, in a box that scrolls.

use ratatui::layout::Rect;

use super::canvas::{Canvas, columns, row, width};
use super::wrap;

const COLUMN_WIDTH: u16 = 37;
const MOST_COLUMNS: u16 = 3;
const STEP_KEYS_WIDTH: u16 = 16;

pub(super) enum Row {
    Text(String),
    Heading(&'static str),
    /// Keys, and what they do.
    Step(String, String),
    /// A blank row. Until the page is scrolled, it ends here.
    Fold,
    /// For each column, a part in colour and a plain part. The plain parts line up at the given width.
    Pairs(u16, Vec<(String, String)>),
}

pub(super) fn paragraph(text: &str, width: u16) -> impl Iterator<Item = Row> {
    wrap::lines(text, width).into_iter().map(|line| Row::Text(text[line].to_owned()))
}

/// `pairs` in as many columns as `width` holds, reading down each in turn.
pub(super) fn table(pairs: &[(String, String)], first_width: u16, width: u16) -> impl Iterator<Item = Row> {
    let height = pairs.len().div_ceil(usize::from(column_count(width)));
    (0..height).map(move |first| {
        Row::Pairs(first_width, pairs.iter().skip(first).step_by(height).cloned().collect())
    })
}

fn column_count(width: u16) -> u16 {
    (width / COLUMN_WIDTH).max(1)
}

/// `content` gives the rows for a width. Returns how far the page can scroll.
pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    window: Rect,
    title: &str,
    scroll: usize,
    content: impl Fn(u16) -> Vec<Row>,
) -> usize {
    let outer_width = window.width.min(MOST_COLUMNS * (COLUMN_WIDTH + 1) + 4);
    let content = content(outer_width.saturating_sub(4));
    let fold = content.iter().position(|row| matches!(row, Row::Fold));
    let has_fold = fold.is_some();
    let fold = if scroll == 0 { fold } else { None };
    let height = usize::from(window.height).min(fold.unwrap_or(content.len()) + 2) as u16;
    let outer = Rect { height, ..columns(window, (window.width - outer_width) / 2, outer_width) };
    let inside = canvas.frame(outer, title);
    let last_scroll = content.len().saturating_sub(usize::from(inside.height));
    // A page that fits the window must still be able to scroll past its fold.
    let scroll = scroll.min(last_scroll.max(usize::from(has_fold)));
    let column_width = inside.width / column_count(inside.width);
    for (index, content) in (0..inside.height).zip(&content[scroll..]) {
        let line = row(inside, index);
        match content {
            Row::Text(text) => canvas.text(line, text, canvas.theme.text),
            Row::Heading(title) => canvas.heading(line, title, ""),
            Row::Step(keys, text) => {
                canvas.text(line, keys, canvas.theme.heading);
                let indent = STEP_KEYS_WIDTH.max(width(keys) + 1);
                canvas.text(columns(line, indent, u16::MAX), text, canvas.theme.text);
            }
            Row::Fold => {}
            Row::Pairs(first_width, pairs) => {
                for (column, (first, second)) in (0..).zip(pairs) {
                    let cell = columns(line, column * column_width, column_width.saturating_sub(1));
                    canvas.text(cell, first, canvas.theme.crossing);
                    canvas.text(
                        columns(cell, (*first_width).max(width(first) + 1), u16::MAX),
                        second,
                        canvas.theme.text,
                    );
                }
            }
        }
    }
    if scroll < last_scroll && inside != outer {
        canvas.write_right(
            &mut columns(row(outer, outer.height - 1), 0, outer.width - 2),
            " ↓ more ",
            canvas.theme.heading,
        );
    }
    last_scroll
}
