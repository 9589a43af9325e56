//! The status line and the hint bar.

use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::canvas::{Canvas, columns, row, width};
use crate::editor::{Editor, Hint, Target};
use crate::puzzle::Symmetry;
use crate::text::counted;
use crate::tui::layout::Viewport;

const SHORTEST_NAME: u16 = 12;

/// "78 words", or "79/78 words" where the rules set a limit.
fn against(count: usize, limit: Option<usize>, noun: &str) -> String {
    limit.map_or_else(|| counted(count, noun), |limit| format!("{count}/{limit} {noun}s"))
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
        against(editor.labeling().word_count(), editor.profile().max_words(grid.size()), "word"),
        against(grid.block_count(), editor.profile().max_blocks(grid.size()), "block"),
    );
    let name = editor.file_name();
    let name_width = width(&name).min(line.width.saturating_sub(width(&facts)).max(SHORTEST_NAME));
    canvas.text(columns(line, 0, name_width), &name, style.add_modifier(Modifier::BOLD));
    line = columns(line, name_width, u16::MAX);
    canvas.write(&mut line, &facts, style);
    if !editor.shows_clue_list {
        canvas.write_right(&mut line, &viewport.arrows(grid.size()), style);
    }
    let faults = editor.fault_summary();
    if !faults.is_empty() {
        let shown =
            if width(&faults) + 3 <= line.width { faults } else { format!("{}!", editor.faults().count()) };
        canvas.write_right(&mut line, &format!(" {shown} "), canvas.theme.alarm);
    }
    let at = editor.cursor.position;
    canvas.write_right(&mut line, &format!("r{} c{}", at.row + 1, at.col + 1), style);
}

pub(super) fn draw_hints(canvas: &mut Canvas<'_>, area: Rect, mut hints: Vec<Hint>) {
    hints.sort_by_key(|hint| hint.rank);
    let mut lines: Vec<_> = (0..area.height).map(|index| row(area, index)).collect();
    for hint in hints {
        let (key, word) = (format!(" {} ", hint.key), hint.word);
        let needed = width(&key) + width(word);
        if let Some(line) = lines.iter_mut().find(|line| needed <= line.width) {
            canvas.clickable(columns(*line, 0, needed), Target::Key(hint.key));
            canvas.write(line, &key, canvas.theme.heading);
            canvas.write(line, word, canvas.theme.text);
            *line = columns(*line, 1, u16::MAX);
        }
    }
}
