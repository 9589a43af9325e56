//! The status line and the hint bar.

use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::canvas::{Canvas, columns, row, width};
use super::{solving, word_search};
use crate::editor::{Editor, Hint, Mode, Target};
use crate::puzzle::Symmetry;
use crate::text::counted;
use crate::tui::layout::Viewport;

const SHORTEST_NAME: u16 = 12;

/// "78 words", or "79/78 words" where the rules set a limit.
fn against(count: usize, limit: Option<usize>, noun: &str) -> String {
    limit.map_or_else(|| counted(count, noun), |limit| format!("{count}/{limit} {noun}s"))
}

fn crossword_facts(editor: &Editor) -> String {
    let document = &editor.document;
    let size = document.grid().size();
    let limits = editor.checks_are_live().then(|| document.profile());
    let symmetry = match document.puzzle().symmetry() {
        Symmetry::None => "no",
        symmetry => symmetry.name(),
    };
    let words =
        against(document.labeling().word_count(), limits.and_then(|rules| rules.max_words(size)), "word");
    let blocks = document.grid().block_count();
    match limits.and_then(|rules| rules.max_blocks(size)) {
        Some(limit) => format!("{symmetry} symmetry  {words}  {blocks}/{limit} black"),
        None => format!("{symmetry} symmetry  {words}  {blocks} black"),
    }
}

pub(super) fn draw_status(canvas: &mut Canvas<'_>, area: Rect, viewport: &Viewport, editor: &Editor) {
    let style = canvas.theme.status;
    canvas.fill(area, " ", style);
    let mut line = columns(area, 1, area.width.saturating_sub(2));
    let document = &editor.document;
    let grid = document.grid();
    let facts = match (&editor.mode, document.puzzle().word_search()) {
        (Mode::Solving(solver), _) => solving::facts(solver, document),
        (_, Some(search)) => word_search::facts(search, grid),
        (_, None) => crossword_facts(editor),
    };
    let (name, is_unsaved) = match &editor.mode {
        Mode::Solving(solver) if document.puzzle().title().is_empty() => (solver.file_name(), false),
        Mode::Solving(_) => (document.puzzle().title().to_owned(), false),
        _ => (document.file_name(), document.is_unsaved()),
    };
    let facts = format!("{}  {}  {facts}", if is_unsaved { " *" } else { "" }, grid.size());
    let name_width = width(&name).min(line.width.saturating_sub(width(&facts)).max(SHORTEST_NAME));
    canvas.text(columns(line, 0, name_width), &name, style.add_modifier(Modifier::BOLD));
    line = columns(line, name_width, u16::MAX);
    if document.has_recovery_failed() {
        canvas.write_right(&mut line, " no recovery copy ", canvas.theme.alarm);
    }
    canvas.write(&mut line, &facts, style);
    if !matches!(editor.mode, Mode::ClueList { .. }) {
        canvas.write_right(&mut line, &viewport.arrows(grid.size()), style);
    }
    let faults = editor.fault_summary();
    if !faults.is_empty() {
        let shown =
            if width(&faults) + 3 <= line.width { faults } else { counted(editor.faults().count(), "fault") };
        canvas.write_right(&mut line, &format!(" {shown} "), canvas.theme.alarm);
    }
    let at = editor.document.cursor().position;
    canvas.write_right(&mut line, &format!("row {}, col {}", at.row + 1, at.col + 1), style);
}

pub(super) fn draw_hints(canvas: &mut Canvas<'_>, area: Rect, mut hints: Vec<Hint>) {
    hints.sort_by_key(|hint| hint.rank);
    let mut lines: Vec<_> = (0..area.height).map(|index| row(area, index)).collect();
    for hint in hints {
        let key = format!(" {} ", hint.key);
        let word = hint.word;
        let needed = width(&key) + width(word);
        if let Some(line) = lines.iter_mut().find(|line| needed <= line.width) {
            canvas.clickable(columns(*line, 0, needed), Target::Key(hint.key));
            canvas.write(line, &key, canvas.theme.heading);
            canvas.write(line, word, canvas.theme.text);
            *line = columns(*line, 1, u16::MAX);
        }
    }
}
