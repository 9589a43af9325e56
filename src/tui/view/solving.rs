//! A solve on screen: the grid, the clues beside it, and the current clue under it.

use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::canvas::{Canvas, columns, row, rows};
use super::painter::{Drawing, Light, Look, Tint};
use super::{clues, wrap};
use crate::editor::{Document, Solver, Target};
use crate::puzzle::{Direction, Entry, Span};
use crate::tui::layout::Layout;

/// From this width the Across and Down clues stand side by side.
const SIDE_BY_SIDE: u16 = 60;
/// A clue's number and the gap after it.
const NUMBER_WIDTH: u16 = 4;

pub(super) fn draw(canvas: &mut Canvas<'_>, room: Rect, layout: &Layout, solver: &Solver, sheet: &Document) {
    let current = sheet.nearest_entry();
    let answer = current.map(|entry| answer_spans(sheet, entry)).unwrap_or_default();
    let referenced = current.map(|entry| sheet.referenced_by(&entry)).unwrap_or_default();
    let grid = sheet.grid();
    let drawing = Drawing { grid, labeling: Some(sheet.labeling()), cursor: Some(sheet.cursor().position) };
    drawing.paint(canvas, room, &layout.viewport, |at| {
        let tint = if solver.is_marked_wrong(grid, at) {
            Some(Tint::Wrong)
        } else if solver.is_revealed(at) {
            Some(Tint::Revealed)
        } else {
            referenced.iter().any(|span| span.contains(at)).then_some(Tint::Referenced)
        };
        let light = if answer.iter().any(|span| span.contains(at)) { Light::Entry } else { Light::None };
        Look { light, tint, pencil: None }
    });

    let panel = layout.panel;
    let areas = if panel.width >= SIDE_BY_SIDE {
        [columns(panel, 0, panel.width / 2 - 1), columns(panel, panel.width / 2, u16::MAX)]
    } else {
        [rows(panel, 0, panel.height.div_ceil(2)), rows(panel, panel.height.div_ceil(2), u16::MAX)]
    };
    for (direction, area) in Direction::BOTH.into_iter().zip(areas) {
        draw_list(canvas, area, direction, solver, sheet);
    }
}

/// The squares of `entry` and of those linked with it.
fn answer_spans(sheet: &Document, entry: Entry) -> Vec<Span> {
    let head = sheet.link_head(&entry).unwrap_or(entry);
    sheet.clue_of(&head).map_or(vec![entry.span()], |clue| clue.spans(head.span()).collect())
}

fn plain_clue(sheet: &Document, entry: &Entry) -> String {
    match (sheet.clue_of(entry), sheet.link_head(entry)) {
        (Some(clue), _) => clue.runs().into_iter().map(|run| run.text).collect(),
        (None, Some(head)) => format!("See {head}"),
        (None, None) => "(no clue)".to_owned(),
    }
}

/// The clues in full, from a little before the one through the cursor.
fn draw_list(canvas: &mut Canvas<'_>, area: Rect, direction: Direction, solver: &Solver, sheet: &Document) {
    let theme = canvas.theme;
    canvas.heading(row(area, 0), &direction.to_string(), "");
    let mut list = rows(area, 1, u16::MAX);
    let text_width = list.width.saturating_sub(NUMBER_WIDTH);
    let height = |entry: &Entry| wrap::height(&plain_clue(sheet, entry), text_width);
    let entries = sheet.labeling().entries(direction);
    let through_cursor = sheet.labeling().entry_at(sheet.cursor().position, direction);
    let start = through_cursor.map_or(sheet.cursor().position, Entry::start);
    let nearest = entries.partition_point(|entry| entry.start() < start).min(entries.len().saturating_sub(1));

    // Earlier clues get the room that later ones do not need, and at least a third of it.
    let later: usize =
        entries[nearest..].iter().take(list.height.into()).map(|entry| usize::from(height(entry))).sum();
    let own = entries.get(nearest).map_or(0, height);
    let unneeded = usize::from(list.height).saturating_sub(later);
    let mut room_above = unneeded.max(usize::from(list.height.saturating_sub(own) / 3));
    let mut first = nearest;
    while first > 0
        && let Some(left) = room_above.checked_sub(height(&entries[first - 1]).into())
    {
        room_above = left;
        first -= 1;
    }

    for entry in &entries[first..] {
        if list.is_empty() {
            break;
        }
        let style = if through_cursor == Some(entry) {
            if sheet.nearest_entry() == Some(*entry) { theme.current } else { theme.crossing }
        } else if entry.answer(sheet.grid()).is_some() {
            theme.muted
        } else {
            theme.text
        };
        let block = rows(list, 0, height(entry));
        canvas.clickable(block, Target::Entry(entry.span()));
        canvas.fill(block, " ", style);
        let flag = if solver.is_flagged(entry.span()) { "!" } else { " " };
        canvas.text(row(block, 0), &format!("{:>3}{flag}", entry.number()), style);
        canvas.paragraph(columns(block, NUMBER_WIDTH, u16::MAX), &plain_clue(sheet, entry), style);
        list = rows(list, block.height, u16::MAX);
    }
}

/// The rows that the current clue needs in `area`.
pub(super) fn current_height(area: Rect, sheet: &Document) -> u16 {
    let Some(entry) = sheet.nearest_entry() else { return 1 };
    wrap::height(&plain_clue(sheet, &entry), beside_name(area, &entry).width)
}

pub(super) fn draw_current(canvas: &mut Canvas<'_>, area: Rect, sheet: &Document) {
    let Some(entry) = sheet.nearest_entry() else { return };
    let style = canvas.theme.text.add_modifier(Modifier::BOLD);
    canvas.text(row(area, 0), &entry.to_string(), canvas.theme.heading);
    let place = beside_name(area, &entry);
    match sheet.clue_of(&entry) {
        // A clue on one line keeps its italics.
        Some(clue) if current_height(area, sheet) == 1 => {
            clues::draw_runs(canvas, row(place, 0), clue, &[], style)
        }
        _ => {
            canvas.paragraph(place, &plain_clue(sheet, &entry), style);
        }
    }
}

fn beside_name(area: Rect, entry: &Entry) -> Rect {
    columns(area, entry.to_string().len() as u16 + 2, u16::MAX)
}

/// What the status line says after the size.
pub(super) fn facts(solver: &Solver, sheet: &Document) -> String {
    let entries = sheet.labeling().all_entries();
    let done = entries.filter(|entry| entry.answer(sheet.grid()).is_some()).count();
    let state = if solver.is_solved() {
        "solved".to_owned()
    } else {
        format!("{done} of {} filled", sheet.labeling().word_count())
    };
    format!("{}  {state}", solver.clock())
}
