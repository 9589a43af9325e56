//! The Across and Down lists beside the grid, and the room for words under or beside them.

use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::canvas::{Canvas, columns, row, rows};
use super::{clues, words};
use crate::editor::{Editor, PREFERRED_MARK, Target};
use crate::puzzle::{Direction, Entry};

/// Two lists of short answers fit side by side from this width.
const SIDE_BY_SIDE: u16 = 30;

/// From this width the words get a column of their own.
const THREE_COLUMNS: u16 = 58;
const WORDS_WIDTH: u16 = 24;

/// Returns how many rows it has for words.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, editor: &Editor) -> usize {
    if !editor.shows_suggestions() {
        draw_lists(canvas, area, editor);
        return 0;
    }
    let (lists, words) = if area.width >= THREE_COLUMNS {
        (columns(area, 0, area.width - WORDS_WIDTH - 2), columns(area, area.width - WORDS_WIDTH, u16::MAX))
    } else {
        let height = area.height - area.height * if area.width >= SIDE_BY_SIDE { 4 } else { 3 } / 9;
        (rows(area, 0, height), rows(area, height, u16::MAX))
    };
    draw_lists(canvas, lists, editor);
    words::draw_candidates(canvas, words, editor)
}

fn draw_lists(canvas: &mut Canvas<'_>, area: Rect, editor: &Editor) {
    let [across, down] = if area.width >= SIDE_BY_SIDE && editor.document.puzzle().clues().is_empty() {
        let half = area.width / 2;
        [columns(area, 0, half - 1), columns(area, half, u16::MAX)]
    } else {
        let half = area.height.div_ceil(2);
        [rows(area, 0, half), rows(area, half, u16::MAX)]
    };
    draw_list(canvas, across, Direction::Across, editor);
    draw_list(canvas, down, Direction::Down, editor);
}

fn draw_list(canvas: &mut Canvas<'_>, area: Rect, direction: Direction, editor: &Editor) {
    let entries = editor.document.labeling().entries(direction);
    canvas.heading(row(area, 0), &direction.to_string(), &entries.len().to_string());
    let area = rows(area, 1, u16::MAX);
    let through_cursor = editor.document.labeling().entry_at(editor.document.cursor().position, direction);
    let nearest = entries.partition_point(|entry| {
        entry.start() < through_cursor.map_or(editor.document.cursor().position, Entry::start)
    });
    let shown = usize::from(area.height);
    let first = nearest.saturating_sub(shown / 2).min(entries.len().saturating_sub(shown));
    let digits = entries.last().map_or(0, |entry| entry.number().to_string().len()).max(2);
    for (index, entry) in (0..area.height).zip(&entries[first..]) {
        let mut line = row(area, index);
        let theme = canvas.theme;
        let (strong, faint) = match through_cursor {
            Some(current) if current == entry && direction == editor.document.cursor().direction => {
                (theme.current, theme.current)
            }
            Some(crossing) if crossing == entry => (theme.crossing, theme.crossing),
            _ => (theme.text, theme.muted),
        };
        // With only the basic colours, bold black is drawn as grey.
        let number = if theme.has_shades { strong.add_modifier(Modifier::BOLD) } else { strong };
        canvas.clickable(line, Target::Entry(entry.span()));
        canvas.fill(line, " ", strong);
        canvas.write(&mut line, &format!("{:>digits$}", entry.number()), number);
        let mark = editor.mark(entry.span());
        let colour = if mark == Some(PREFERRED_MARK) { theme.good } else { theme.problem };
        let mark_style = if strong == theme.current { strong } else { colour };
        canvas.write(&mut line, &mark.unwrap_or(' ').to_string(), mark_style);
        clues::write_answer(
            canvas,
            &mut line,
            editor.proposal().unwrap_or(editor.document.grid()),
            entry,
            strong,
            faint,
        );
        if line.width > 4 {
            clues::draw_clue(canvas, columns(line, 1, u16::MAX), entry, &editor.document, faint);
        }
    }
}
