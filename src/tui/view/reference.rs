//! The reference panel: its place on the screen, its tabs and its rows.

use ratatui::layout::Rect;
use strum::VariantArray;

use super::canvas::{Canvas, columns, row, rows, width};
use super::wrap;
use crate::editor::{Desk, Dialog, Editor, Mode, ReferencePage, ReferenceRow, Tab, Target};
use crate::tui::layout::Layout;

/// The side panel holds the reference from this width, at which all the tabs fit.
const NARROWEST_BESIDE: u16 = 42;

/// The rows of a band under the grid. A clue needs the band more than the grid, which may scroll for it.
const FEWEST_ROWS_FOR_A_CLUE: u16 = 8;
const FEWEST_ROWS_FOR_A_PICK: u16 = 5;
const MOST_ROWS: u16 = 12;

/// The tabs and two rows. Less is not worth showing.
const SMALLEST: u16 = 3;

/// From this height every row is given in full, and not only the highlighted one.
const TALL: u16 = 12;
const MOST_LINES_OF_A_ROW: u16 = 4;

/// Where the panel goes.
pub(super) enum Place {
    Nowhere,
    /// This many rows at the foot of the side panel.
    Beside(u16),
    /// This many rows across the window, under the grid or the clue list.
    Below(u16),
}

/// `room` is what the grid and the side panel have, and `layout` is how they would share it.
pub(super) fn place(editor: &Editor, room: Rect, layout: &Layout) -> Place {
    if editor.reference_word().is_none() || room.height < 2 * SMALLEST {
        return Place::Nowhere;
    }
    let is_picking = matches!(editor.dialogs.top(), Some(Dialog::Picker(_)));
    let fewest = if is_picking { FEWEST_ROWS_FOR_A_PICK } else { FEWEST_ROWS_FOR_A_CLUE };
    if matches!(editor.mode, Mode::ClueList { .. }) {
        Place::Below((room.height / 3).clamp(fewest, MOST_ROWS).min(room.height / 2))
    } else if layout.panel.width >= NARROWEST_BESIDE {
        Place::Beside(if is_picking { room.height * 2 / 5 } else { room.height * 3 / 5 })
    } else {
        Place::Below(
            room.height
                .saturating_sub(layout.viewport.area.bottom() + 1)
                .clamp(fewest, MOST_ROWS)
                .min(room.height / 2),
        )
    }
}

/// Takes `height` rows off the foot of `area`, and returns them.
pub(super) fn cut_foot(area: &mut Rect, height: u16) -> Rect {
    let foot = rows(*area, area.height.saturating_sub(height), height);
    area.height -= foot.height;
    foot
}

pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, editor: &Editor) {
    if area.is_empty() {
        return;
    }
    let desk = &editor.reference;
    canvas.fill(area, " ", canvas.theme.text);
    let mut beside_tabs = draw_tabs(canvas, row(area, 0), desk.tab);
    let mut body = rows(area, 1, u16::MAX);
    match &desk.page {
        None => draw_wait(canvas, body, desk),
        Some(page) if page.rows.is_empty() => {
            canvas.paragraph(body, &page.summary, canvas.theme.muted);
        }
        Some(page) => {
            if width(&page.summary) < beside_tabs.width {
                canvas.write_right(&mut beside_tabs, &page.summary, canvas.theme.muted);
            } else if !page.summary.is_empty() && area.height >= FEWEST_ROWS_FOR_A_CLUE {
                canvas.text(row(body, 0), &page.summary, canvas.theme.muted);
                body = rows(body, 1, u16::MAX);
            }
            // In the picker the highlight belongs to the word, until the user moves through the panel.
            let is_highlighted = desk.selected > 0 || matches!(editor.dialogs.top(), Some(Dialog::Clue(_)));
            draw_rows(canvas, body, page, desk.selected, is_highlighted);
        }
    }
    canvas.fill(columns(beside_tabs, 1, u16::MAX), "─", canvas.theme.muted);
}

/// Returns the rest of `line`. If the tabs do not all fit, they start with the current one.
fn draw_tabs(canvas: &mut Canvas<'_>, mut line: Rect, current: Tab) -> Rect {
    let first = if line.width < NARROWEST_BESIDE { current as usize } else { 0 };
    for &tab in &Tab::VARIANTS[first..] {
        let title: &str = tab.into();
        let (text, style) = if tab == current {
            (format!("[{title}]"), canvas.theme.heading)
        } else {
            (format!(" {title} "), canvas.theme.muted)
        };
        canvas.clickable(columns(line, 0, width(&text)), Target::ReferenceTab(tab));
        canvas.write(&mut line, &text, style);
    }
    line
}

/// Other look-ups are over before anyone could read a word about them.
fn draw_wait(canvas: &mut Canvas<'_>, body: Rect, desk: &Desk) {
    const BAR_WIDTH: u64 = 20;
    let (Tab::PastClues, Some(percent)) = (desk.tab, desk.indexing_percent()) else { return };
    let filled = (percent * BAR_WIDTH / 100).min(BAR_WIDTH);
    let mut line = row(body, 0);
    canvas.write(&mut line, "Indexing ", canvas.theme.muted);
    canvas.write(&mut line, &"█".repeat(filled as usize), canvas.theme.crossing);
    canvas.write(&mut line, &"·".repeat((BAR_WIDTH - filled) as usize), canvas.theme.muted);
    canvas.write(&mut line, &format!(" {percent}%"), canvas.theme.muted);
}

fn draw_rows(
    canvas: &mut Canvas<'_>,
    area: Rect,
    page: &ReferencePage,
    selected: usize,
    is_highlighted: bool,
) {
    let label_width = page.rows.iter().map(|row| width(&row.label)).max().unwrap_or(0) + 1;
    let text_width = area.width.saturating_sub(label_width);
    let full_height = |row: &ReferenceRow| {
        wrap::height(&with_detail(row), text_width).min(MOST_LINES_OF_A_ROW).min(area.height)
    };
    let all_fit =
        page.rows.len() < usize::from(TALL) && page.rows.iter().map(full_height).sum::<u16>() <= area.height;
    let is_roomy = all_fit || area.height >= TALL;
    let height =
        |index: usize| if is_roomy || index == selected { full_height(&page.rows[index]) } else { 1 };
    // The list scrolls just enough to show the highlighted row and the start of the next.
    let mut first = selected;
    let mut used = height(selected) + u16::from(selected + 1 < page.rows.len());
    while first > 0 && used + height(first - 1) <= area.height {
        first -= 1;
        used += height(first);
    }
    let mut rest = area;
    for index in first..page.rows.len() {
        if rest.is_empty() {
            break;
        }
        let own = rows(rest, 0, height(index));
        canvas.clickable(own, Target::ReferenceRow(index));
        draw_row(canvas, own, &page.rows[index], label_width, is_highlighted && index == selected);
        rest = rows(rest, own.height, u16::MAX);
    }
}

/// The text with room for its detail, for measuring.
fn with_detail(row: &ReferenceRow) -> String {
    if row.detail.is_empty() {
        row.text.clone()
    } else {
        format!("{} {}", row.text, row.detail.replace(' ', "_"))
    }
}

fn draw_row(
    canvas: &mut Canvas<'_>,
    area: Rect,
    item: &ReferenceRow,
    label_width: u16,
    is_highlighted: bool,
) {
    let theme = canvas.theme;
    let (strong, faint) =
        if is_highlighted { (theme.current, theme.current) } else { (theme.text, theme.muted) };
    canvas.fill(area, " ", strong);
    canvas.text(row(area, 0), &item.label, faint);
    let text = columns(area, label_width, u16::MAX);
    let lines = wrap::lines(&item.text, text.width);
    let mut last = row(text, text.height.saturating_sub(1));
    canvas.write_right(&mut last, &item.detail, faint);
    for (index, line) in (0..text.height).zip(lines) {
        if index + 1 == text.height {
            canvas.text(last, &item.text[line.start..], strong);
        } else {
            canvas.text(row(text, index), &item.text[line], strong);
        }
    }
}
