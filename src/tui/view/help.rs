//! The help screen: how to start, then every command that has a key.

use ratatui::layout::Rect;

use super::canvas::{Canvas, columns, row, width};
use super::wrap;
use crate::editor::Editor;
use crate::editor::commands::GROUPS;

const COLUMN_WIDTH: u16 = 37;
const MOST_COLUMNS: u16 = 3;
const KEY_WIDTH: u16 = 14;

const LEGEND: &str = "Gold is the cursor, blue its entry, and violet their symmetric partners. \
Click a square to go there, again to turn, and right-click or right-drag to toggle. \
A number with no room beside its letter keeps its last digits, lowered or after an apostrophe.";

enum Row {
    Text(String),
    Heading(&'static str),
    /// Keys and a title for each column.
    Commands(Vec<(String, &'static str)>),
}

/// Returns `scroll`, held to the length of the help.
pub(super) fn draw(canvas: &mut Canvas<'_>, window: Rect, editor: &Editor, scroll: usize) -> usize {
    let outer_width = window.width.min(MOST_COLUMNS * (COLUMN_WIDTH + 1) + 4);
    let content = content(editor, outer_width.saturating_sub(4));
    let outer = Rect {
        height: window.height.min(content.len() as u16 + 2),
        ..columns(window, (window.width - outer_width) / 2, outer_width)
    };
    let inside = canvas.frame(outer, "Help");
    let last_scroll = content.len().saturating_sub(usize::from(inside.height));
    let scroll = scroll.min(last_scroll);
    let column_width = inside.width / column_count(inside.width);
    for (index, content) in (0..inside.height).zip(&content[scroll..]) {
        let line = row(inside, index);
        match content {
            Row::Text(text) => canvas.text(line, text, canvas.theme.text),
            Row::Heading(title) => canvas.heading(line, title, ""),
            Row::Commands(commands) => {
                for (column, (keys, title)) in (0..).zip(commands) {
                    let cell = columns(line, column * column_width, column_width.saturating_sub(1));
                    canvas.text(cell, keys, canvas.theme.crossing);
                    canvas.text(
                        columns(cell, KEY_WIDTH.max(width(keys) + 1), u16::MAX),
                        title,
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
    scroll
}

fn column_count(width: u16) -> u16 {
    (width / COLUMN_WIDTH).max(1)
}

fn content(editor: &Editor, width: u16) -> Vec<Row> {
    let paragraph = |text: &str| {
        wrap::lines(text, width).into_iter().map(|line| Row::Text(text[line].to_owned())).collect::<Vec<_>>()
    };
    let route = |name| editor.keymap.route(name);
    let mut rows = paragraph(&format!(
        "Move with the arrows, make squares black with {}, and type letters or digits. {} finds every command, with a key or without.",
        route("toggle"),
        route("palette"),
    ));
    for (group, commands) in GROUPS {
        let keyed = commands.iter().map(|command| (editor.keymap.listing(command.name), command.title));
        let keyed: Vec<_> = keyed.filter(|(keys, _)| !keys.is_empty()).collect();
        if !keyed.is_empty() {
            rows.push(Row::Heading(group));
            let height = keyed.len().div_ceil(usize::from(column_count(width)));
            rows.extend(
                (0..height)
                    .map(|first| Row::Commands(keyed.iter().skip(first).step_by(height).cloned().collect())),
            );
        }
    }
    rows.push(Row::Heading("On the grid"));
    rows.extend(paragraph(LEGEND));
    rows
}
