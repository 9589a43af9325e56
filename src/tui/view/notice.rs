//! The rows under the grid: the cursor's entry and what a toggle would do, or a message, or a clue being typed.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, columns, row, rows, width};
use super::{clues, solving, word_search, wrap};
use crate::editor::commands::ModeName;
use crate::editor::{Command, Dialog, Document, Editor, Filling, Mode};
use crate::puzzle::markup;

const MOST_MESSAGE_ROWS: u16 = 6;
/// On a single row, the entry keeps this many columns beside a remark that can wait.
const ROOM_BESIDE_QUIET_REMARK: u16 = 44;
/// And this many beside a warning or a fill's progress.
const ROOM_BESIDE_URGENT_REMARK: u16 = 12;

/// Draws at the bottom of `area` on `usual` rows or more, and returns what is left above.
/// A long message pushes the grid up and never covers it.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, usual: u16, editor: &Editor) -> Rect {
    let inside = columns(area, 1, area.width.saturating_sub(2));
    let bottom_rows = |wanted: u16| {
        let height = wanted.max(usual).min(area.height.div_ceil(2));
        rows(inside, area.height - height, height)
    };
    let notice = if let Some(Dialog::Clue(draft)) = editor.dialogs.top() {
        let notice = bottom_rows(clues::draft_height(draft, inside.width));
        clues::draw_draft(canvas, notice, draft, &editor.document);
        notice
    } else if let Some(message) = &editor.message {
        let text = message.worded(&editor.settings.keymap);
        let wanted = wrap::height(&text, inside.width).min(MOST_MESSAGE_ROWS);
        let notice = bottom_rows(wanted);
        let style = if message.is_problem { canvas.theme.problem } else { canvas.theme.text };
        canvas.paragraph(rows(notice, notice.height.saturating_sub(wanted), wanted), &text, style);
        if wanted < notice.height {
            draw_current(canvas, row(notice, 0), editor);
        }
        notice
    } else if area.height > 1 {
        let is_solving = matches!(editor.mode, Mode::Solving(_));
        let notice =
            bottom_rows(if is_solving { solving::current_height(inside, &editor.document) } else { 1 });
        draw_usual(canvas, notice, editor);
        notice
    } else {
        // In the smallest windows the last row goes to the grid.
        Rect::ZERO
    };
    rows(area, 0, area.height - notice.height)
}

fn draw_usual(canvas: &mut Canvas<'_>, area: Rect, editor: &Editor) {
    let theme = canvas.theme;
    let document = &editor.document;
    let (remark, style) = match &editor.mode {
        Mode::ClueList { .. } => return draw_whole_clue(canvas, area, document),
        Mode::Solving(_) => return solving::draw_current(canvas, area, document),
        Mode::Grid => grid_remark(canvas, editor),
        Mode::Filling(filling) => (fill_remark(filling), theme.heading),
        Mode::WordSearch(workbench) => word_search::remark(canvas, workbench, editor),
    };
    let is_quiet = style == theme.muted;
    let mut last = row(area, area.height.saturating_sub(1));
    // On a single row, a warning goes before this; the hint bar still has the key.
    if (area.height > 1 || is_quiet)
        && editor.mode_name() == ModeName::Grid
        && document.labeling().rules_disagree()
    {
        let rule = document.puzzle().numbering();
        let key = editor.settings.keymap.route(Command::Numbering);
        canvas.write_right(&mut last, &format!("{rule} numbering; {key} for {}", rule.other()), theme.muted);
    }
    if area.height == 1 {
        let for_entry = if is_quiet { ROOM_BESIDE_QUIET_REMARK } else { ROOM_BESIDE_URGENT_REMARK };
        let room = last.width.saturating_sub(for_entry).min(width(&remark));
        canvas.text(columns(last, last.width - room, room), &remark, style);
        return draw_current(canvas, columns(last, 0, (last.width - room).saturating_sub(1)), editor);
    }
    canvas.text(last, &remark, style);
    draw_current(canvas, row(area, 0), editor);
    if area.height > 2
        && let Some(finding) =
            editor.faults().find(|finding| finding.squares.contains(&document.cursor().position))
    {
        canvas.text(row(area, 1), &finding.message, theme.problem);
    }
}

/// The list cuts a long clue short, so it is given in full here.
fn draw_whole_clue(canvas: &mut Canvas<'_>, area: Rect, document: &Document) {
    let Some(entry) = document.entry() else { return };
    canvas.heading(row(area, 0), &entry.to_string(), &entry.length().to_string());
    let text = match (document.offered_clue(&entry), document.clue_of(&entry)) {
        (Some((_, offer)), _) => format!("Enter brings back: {}", offer.plain()),
        (None, Some(clue)) if !clue.annotation.is_empty() => {
            format!("{}  [{}]", markup::plain(&clue.full_text()), markup::plain(&clue.annotation))
        }
        (None, clue) => clue.map(|clue| markup::plain(&clue.full_text())).unwrap_or_default(),
    };
    canvas.paragraph(rows(area, 1, u16::MAX), &text, canvas.theme.text);
}

fn fill_remark(filling: &Filling) -> String {
    let Some(fill) = &filling.proposal else { return "Looking for a fill…".to_owned() };
    let mut remark = match filling.number() {
        (_, 1) => "Fill: ".to_owned(),
        (number, count) => format!("Fill {number} of {count}: "),
    };
    let summary = fill.appraisal.summary();
    remark += if summary.is_empty() { "letters that finish no word yet" } else { &summary };
    if filling.is_running() {
        remark += "; improving…";
    }
    remark
}

/// What can be done with the selection or, while checks are live, what a toggle would do.
fn grid_remark(canvas: &Canvas<'_>, editor: &Editor) -> (String, Style) {
    let document = &editor.document;
    let route = |command| editor.settings.keymap.route(command);
    if let Some(selection) = document.selection() {
        let [erase, circle, shade, copy] =
            [Command::Erase, Command::Circle, Command::Shade, Command::Copy].map(route);
        let size = selection.size;
        return (
            format!("{size} selected: {erase} clears, {circle} circles, {shade} shades, {copy} copies"),
            canvas.theme.text,
        );
    }
    let nothing = (String::new(), canvas.theme.muted);
    if editor.dialogs.are_open() || !editor.checks_are_live() || editor.mode_name() == ModeName::WordList {
        return nothing;
    }
    let preview = document.toggle_preview();
    if preview.changes_nothing() {
        return nothing;
    }
    // Over a letter the user is typing words, not placing blocks, so the warning stays quiet.
    let is_alarming = preview.is_harmful() && document.grid()[document.cursor().position].text().is_empty();
    (
        format!("{} here: {preview}", route(Command::Toggle)),
        if is_alarming { canvas.theme.problem } else { canvas.theme.muted },
    )
}

/// The entry or the hidden word that the cursor is on.
fn draw_current(canvas: &mut Canvas<'_>, line: Rect, editor: &Editor) {
    match &editor.mode {
        Mode::Grid | Mode::Filling(_) | Mode::ClueList { .. } => draw_entry(canvas, line, editor),
        Mode::Solving(_) => solving::draw_current(canvas, line, &editor.document),
        Mode::WordSearch(workbench) => word_search::draw_current(canvas, line, workbench, &editor.document),
    }
}

fn draw_entry(canvas: &mut Canvas<'_>, mut line: Rect, editor: &Editor) {
    let theme = canvas.theme;
    let document = &editor.document;
    let square = &document.grid()[document.cursor().position];
    let Some(entry) = document.entry() else {
        let what = if square.is_black() {
            "Black square".to_owned()
        } else if square.is_void() {
            "Void".to_owned()
        } else {
            format!("No {} entry here", document.cursor().direction)
        };
        return canvas.text(line, &what, theme.muted);
    };
    canvas.write(&mut line, &format!("{entry}  "), theme.heading);
    let grid = editor.proposal().unwrap_or(document.grid());
    clues::write_answer(canvas, &mut line, grid, &entry, theme.text, theme.muted);
    canvas.write(&mut line, if square.is_locked() { " locked  " } else { "  " }, theme.muted);
    match document.offered_clue(&entry) {
        Some((_, clue)) => {
            let key = editor.settings.keymap.route(Command::EditClue);
            canvas.text(line, &format!("{key} brings back: {}", clue.plain()), theme.crossing);
        }
        None => clues::draw_clue(canvas, line, &entry, document, theme.text),
    }
}
