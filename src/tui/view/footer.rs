//! The rows under the grid: a message or the current entry, the status line and the hint bar.

use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::canvas::{Canvas, columns, rows, width};
use super::wrap;
use crate::editor::{Editor, Hint, Target};
use crate::puzzle::Symmetry;
use crate::text::counted;
use crate::tui::layout::Viewport;

/// The most of the window that a message may take.
const MOST_MESSAGE_ROWS: u16 = 6;
const SHORTEST_NAME: u16 = 12;

/// Draws at the bottom of `area`, and returns what is left above. A long message pushes the grid up and never covers it.
pub(super) fn draw_notice(canvas: &mut Canvas<'_>, area: Rect, editor: &Editor) -> Rect {
    let inside = columns(area, 1, area.width.saturating_sub(2));
    let wanted = editor.message.as_ref().map_or(1, |message| wrap::height(&message.text, inside.width));
    // In the smallest windows the last row goes to the grid.
    let height = wanted
        .min(MOST_MESSAGE_ROWS)
        .min(area.height.div_ceil(3))
        .min(area.height.saturating_sub(u16::from(editor.message.is_none())));
    let notice = rows(inside, area.height - height, height);
    match &editor.message {
        Some(message) => drop(canvas.paragraph(
            notice,
            &message.text,
            if message.is_problem { canvas.theme.problem } else { canvas.theme.text },
        )),
        None => draw_entry(canvas, notice, editor),
    }
    rows(area, 0, area.height - height)
}

fn draw_entry(canvas: &mut Canvas<'_>, mut line: Rect, editor: &Editor) {
    let theme = canvas.theme;
    if editor.labeling().rules_disagree() {
        let rule = editor.puzzle().numbering();
        let remark = format!("{rule} numbering; {} for {}", editor.keymap.route("numbering"), rule.other());
        canvas.write_right(&mut line, &remark, theme.muted);
    }
    let Some(entry) = editor.entry() else {
        let square = &editor.grid()[editor.cursor.position];
        let what = match () {
            () if square.is_black() => "Black square".to_owned(),
            () if square.is_void() => "Void".to_owned(),
            () => format!("No {} entry here", editor.cursor.direction),
        };
        return canvas.text(line, &what, theme.muted);
    };
    canvas.write(&mut line, &format!("{entry}  "), theme.heading);
    canvas.write(&mut line, &editor.grid().pattern(entry.span(), "·"), theme.text);
    canvas.write(&mut line, &format!(" ({})  ", entry.length()), theme.muted);
    canvas.text(line, &editor.puzzle().clue(&entry).unwrap_or_default(), theme.text);
}

pub(super) fn draw_status(canvas: &mut Canvas<'_>, area: Rect, viewport: &Viewport, editor: &Editor) {
    let style = canvas.theme.status;
    canvas.fill(area, " ", style);
    let mut line = columns(area, 1, area.width.saturating_sub(2));
    let (grid, symmetry) = (editor.grid(), editor.puzzle().symmetry());
    let facts = format!(
        "{}  {}  {}  {}  {}",
        if editor.is_unsaved() { " *" } else { "" },
        grid.size(),
        if symmetry == Symmetry::None { "no symmetry" } else { symmetry.name() },
        counted(editor.labeling().word_count(), "word"),
        counted(grid.block_count(), "block"),
    );
    let name = editor.file_name();
    let name_width = width(&name).min(line.width.saturating_sub(width(&facts)).max(SHORTEST_NAME));
    canvas.text(columns(line, 0, name_width), &name, style.add_modifier(Modifier::BOLD));
    line = columns(line, name_width, u16::MAX);
    canvas.write(&mut line, &facts, style);
    let at = editor.cursor.position;
    canvas.write_right(
        &mut line,
        &format!("{} r{} c{}", viewport.arrows(grid.size()), at.row + 1, at.col + 1),
        style,
    );
}

pub(super) fn draw_hints(canvas: &mut Canvas<'_>, area: Rect, mut hints: Vec<Hint>) {
    hints.sort_by_key(|hint| hint.rank);
    let mut line = area;
    for hint in hints {
        let (key, word) = (format!(" {} ", hint.key), hint.word);
        let needed = width(&key) + width(word);
        if needed <= line.width {
            canvas.clickable(columns(line, 0, needed), Target::Key(hint.key));
            canvas.write(&mut line, &key, canvas.theme.heading);
            canvas.write(&mut line, word, canvas.theme.text);
            line = columns(line, 1, u16::MAX);
        }
    }
}
