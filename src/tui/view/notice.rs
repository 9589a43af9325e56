//! The rows under the grid: the cursor's entry and what a toggle would do, or a message, or a clue being typed.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, columns, row, rows, width};
use super::{clues, wrap};
use crate::editor::Editor;
use crate::editor::overlay::Overlay;
use crate::text::counted;

const MOST_MESSAGE_ROWS: u16 = 6;
/// On a single row, the entry keeps this much beside a quiet remark, and beside any other.
const ROOM_FOR_ENTRY: [u16; 2] = [44, 12];

/// Draws at the bottom of `area` on `usual` rows or more, and returns what is left above.
/// A long message pushes the grid up and never covers it.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, usual: u16, editor: &Editor) -> Rect {
    let inside = columns(area, 1, area.width.saturating_sub(2));
    let wanted = match (&editor.overlay, &editor.message) {
        (Some(Overlay::Clue(draft)), _) => clues::draft_height(draft, inside.width),
        (_, Some(message)) => wrap::height(&message.text, inside.width).min(MOST_MESSAGE_ROWS),
        // In the smallest windows the last row goes to the grid.
        _ => u16::from(area.height > 1),
    };
    let height = if wanted == 0 { 0 } else { wanted.max(usual).min(area.height.div_ceil(2)) };
    let notice = rows(inside, area.height - height, height);
    match (&editor.overlay, &editor.message) {
        (Some(Overlay::Clue(draft)), _) => clues::draw_draft(canvas, notice, draft, editor),
        (_, Some(message)) => {
            let style = if message.is_problem { canvas.theme.problem } else { canvas.theme.text };
            canvas.paragraph(rows(notice, height.saturating_sub(wanted), wanted), &message.text, style);
            if wanted < height {
                draw_entry(canvas, row(notice, 0), editor);
            }
        }
        _ => draw_usual(canvas, notice, editor),
    }
    rows(area, 0, area.height - height)
}

fn draw_usual(canvas: &mut Canvas<'_>, area: Rect, editor: &Editor) {
    let theme = canvas.theme;
    let mut last = row(area, area.height.saturating_sub(1));
    if editor.labeling().rules_disagree() {
        let rule = editor.puzzle().numbering();
        canvas.write_right(
            &mut last,
            &format!("{rule} numbering; {} for {}", editor.keymap.route("numbering"), rule.other()),
            theme.muted,
        );
    }
    let (outlook, style) = outlook(canvas, editor);
    if area.height == 1 {
        let room =
            last.width.saturating_sub(ROOM_FOR_ENTRY[usize::from(style != theme.muted)]).min(width(&outlook));
        canvas.text(columns(last, last.width - room, room), &outlook, style);
        return draw_entry(canvas, columns(last, 0, (last.width - room).saturating_sub(1)), editor);
    }
    canvas.text(last, &outlook, style);
    draw_entry(canvas, row(area, 0), editor);
    if area.height > 2
        && let Some(finding) =
            editor.faults().find(|finding| finding.squares.contains(&editor.cursor.position))
    {
        canvas.text(row(area, 1), &finding.message, theme.problem);
    }
}

/// How the fill is going, what can be done with the selection, or what a toggle would do.
fn outlook(canvas: &Canvas<'_>, editor: &Editor) -> (String, Style) {
    if let Some(filling) = &editor.assistant.filling {
        let Some(fill) = &filling.proposal else {
            return ("Looking for a fill…".to_owned(), canvas.theme.heading);
        };
        let weak = if fill.weak_words > 0 { format!(", {} weak", fill.weak_words) } else { String::new() };
        let state = if filling.is_running() { "; improving…" } else { "" };
        return (
            format!("Fill: {}, mean score {:.1}{weak}{state}", counted(fill.words, "word"), fill.mean_score),
            canvas.theme.heading,
        );
    }
    if let Some(selection) = editor.selection() {
        let [erase, circle, shade, copy] =
            ["erase", "circle", "shade", "copy"].map(|name| editor.keymap.route(name));
        return (
            format!(
                "{} selected: {erase} clears, {circle} circles, {shade} shades, {copy} copies",
                selection.size
            ),
            canvas.theme.text,
        );
    }
    if editor.shows_clue_list || editor.overlay.is_some() {
        return Default::default();
    }
    let preview = editor.toggle_preview();
    // Over a letter the user is typing words, not placing blocks, so the warning stays quiet.
    let is_alarming = preview.is_harmful() && editor.grid()[editor.cursor.position].text().is_empty();
    (
        format!("{}: {preview}", editor.keymap.route("toggle")),
        if is_alarming { canvas.theme.problem } else { canvas.theme.muted },
    )
}

fn draw_entry(canvas: &mut Canvas<'_>, mut line: Rect, editor: &Editor) {
    let (theme, square) = (canvas.theme, &editor.grid()[editor.cursor.position]);
    let Some(entry) = editor.entry() else {
        let what = match () {
            () if square.is_black() => "Black square".to_owned(),
            () if square.is_void() => "Void".to_owned(),
            () => format!("No {} entry here", editor.cursor.direction),
        };
        return canvas.text(line, &what, theme.muted);
    };
    canvas.write(&mut line, &format!("{entry}  "), theme.heading);
    canvas.write(
        &mut line,
        &editor.proposal().unwrap_or(editor.grid()).pattern(entry.span(), "·"),
        theme.text,
    );
    canvas.write(
        &mut line,
        &format!(" ({}){}  ", entry.length(), if square.is_locked() { " locked" } else { "" }),
        theme.muted,
    );
    match editor.offered_clue(&entry) {
        Some(clue) => canvas.text(
            line,
            &format!("{} brings back: {}", editor.keymap.route("edit-clue"), clue.plain()),
            theme.crossing,
        ),
        None => clues::draw_clue(canvas, line, &entry, editor, theme.text),
    }
}
