//! Clues on screen: one in its styles, the list of them all, and the one being typed.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::canvas::{Canvas, columns, row, rows, width};
use super::wrap;
use crate::editor::dialog::{ClueDraft, Line};
use crate::editor::{Document, Target};
use crate::puzzle::reference::Reference;
use crate::puzzle::{Clue, Direction, Entry, Grid, markup, reference};
use crate::text::counted;

/// Room for "10 letters".
const NARROWEST_ANSWER: u16 = 10;
const WIDEST_ANSWER: u16 = 21;
const PROGRESS_WIDTH: usize = 20;
const MOST_TYPING_ROWS: u16 = 4;
/// A clue with fewer columns is marked by a sign, not a word.
const ROOM_FOR_WORDS: u16 = 24;
const CLUE_PROMPT: &str = "› ";
const ANNOTATION_PROMPT: &str = "Annotation › ";

/// The letters of `entry` with a dot for each gap, or its length where dots would have to be counted.
pub(super) fn write_answer(
    canvas: &mut Canvas<'_>,
    line: &mut Rect,
    grid: &Grid,
    entry: &Entry,
    strong: Style,
    faint: Style,
) {
    let pattern = grid.pattern(entry.span(), "·");
    let written = pattern.trim_end_matches('·');
    if written.is_empty() {
        // Single digits are indented, to line up and to stand clear of the entry's number.
        let indent = if entry.length() < 10 { " " } else { "" };
        canvas.write(line, &format!("{indent}{}", counted(entry.length(), "letter")), faint);
        return;
    }
    if !pattern.contains('·') {
        canvas.write(line, &pattern, strong);
        return;
    }
    let length = format!(" ({})", entry.length());
    let room = line.width.saturating_sub(width(&length));
    let letters = if width(&pattern) <= room { &pattern } else { written };
    canvas.text(columns(*line, 0, room), letters, strong);
    *line = columns(*line, width(letters).min(room), u16::MAX);
    canvas.write(line, &length, faint);
}

/// The clue of `entry` in its styles, marked if it is stale or a draft.
pub(super) fn draw_clue(
    canvas: &mut Canvas<'_>,
    mut line: Rect,
    entry: &Entry,
    document: &Document,
    style: Style,
) {
    if document.is_stale(entry) {
        canvas.write(&mut line, "! ", canvas.theme.problem);
    } else if document.has_draft(entry) {
        let mark = if line.width >= ROOM_FOR_WORDS { "draft: " } else { "? " };
        canvas.write(&mut line, mark, style.add_modifier(Modifier::ITALIC));
    }
    match (document.clue_of(entry), document.link_head(entry)) {
        (Some(clue), _) => draw_runs(canvas, line, clue, &clue.live_references(document.labeling()), style),
        (None, Some(head)) => canvas.text(line, &format!("See {head}"), style),
        (None, None) => {}
    }
}

/// The words of `references` are underlined, to show that they follow their entries. So is a definition, by custom.
pub(super) fn draw_runs(
    canvas: &mut Canvas<'_>,
    mut line: Rect,
    clue: &Clue,
    references: &[Reference],
    style: Style,
) {
    let mut offset = 0;
    let parts = markup::parts(&clue.full_text());
    for (run, is_definition) in
        parts.iter().flat_map(|part| part.runs.iter().map(|run| (run, part.is_definition)))
    {
        let mut emphasis = Modifier::empty();
        emphasis.set(Modifier::ITALIC, run.emphasis.italic);
        emphasis.set(Modifier::BOLD, run.emphasis.bold);
        let is_live = |at: usize| references.iter().any(|reference| reference.plain.contains(&(offset + at)));
        let mut start = 0;
        while start < run.text.len() {
            let end =
                (start..run.text.len()).find(|&at| is_live(at) != is_live(start)).unwrap_or(run.text.len());
            emphasis.set(Modifier::UNDERLINED, is_definition || is_live(start));
            canvas.write(
                &mut line,
                run.text.get(start..end).unwrap_or_default(),
                style.add_modifier(emphasis),
            );
            start = end;
        }
        offset += run.text.len();
    }
    if !clue.annotation.is_empty() {
        canvas.text(
            line,
            &format!("  [{}]", markup::plain(&clue.annotation)),
            style.add_modifier(Modifier::ITALIC),
        );
    }
}

enum Row<'a> {
    Heading(String),
    Entry(&'a Entry),
    Detached(&'a Clue),
}

pub(super) fn draw_list(canvas: &mut Canvas<'_>, area: Rect, document: &Document) {
    let area = columns(area, 1, area.width.saturating_sub(2));
    let theme = canvas.theme;
    draw_progress(canvas, row(area, 0), document);
    let list = list_rows(document);
    let area = rows(area, 1, u16::MAX);
    let current = document.entry();
    let shown = usize::from(area.height);
    let selected = list.iter().position(|row| matches!(row, Row::Entry(entry) if Some(**entry) == current));
    let first = selected.unwrap_or(0).saturating_sub(shown / 2).min(list.len().saturating_sub(shown));
    let longest = document.labeling().all_entries().map(Entry::length).max().unwrap_or(0) as u16;
    let answer_width = longest.clamp(NARROWEST_ANSWER, WIDEST_ANSWER).min(area.width / 3);
    for (index, item) in (0..area.height).zip(&list[first..]) {
        let line = row(area, index);
        let mut answer = columns(line, 5, answer_width);
        let clue = columns(line, answer_width + 7, u16::MAX);
        match item {
            Row::Heading(title) => canvas.heading(line, title, ""),
            Row::Detached(detached) => {
                canvas.text(answer, &detached.written_for, theme.muted);
                draw_runs(canvas, clue, detached, &[], theme.muted);
            }
            Row::Entry(entry) => {
                let (strong, faint) = if Some(**entry) == current {
                    (theme.current, theme.current)
                } else {
                    (theme.text, theme.muted)
                };
                canvas.clickable(line, Target::Entry(entry.span()));
                canvas.fill(line, " ", strong);
                canvas.text(line, &format!("{:>4}", entry.number()), faint);
                let bold = strong.add_modifier(Modifier::BOLD);
                write_answer(canvas, &mut answer, document.grid(), entry, bold, faint);
                draw_clue(canvas, clue, entry, document, strong);
            }
        }
    }
}

fn list_rows(document: &Document) -> Vec<Row<'_>> {
    let mut list = Vec::new();
    for direction in Direction::BOTH {
        list.push(Row::Heading(direction.to_string()));
        list.extend(document.labeling().entries(direction).iter().map(Row::Entry));
    }
    let mut detached = document
        .puzzle()
        .clues()
        .detached(document.labeling())
        .map(|(_, clue)| Row::Detached(clue))
        .peekable();
    if detached.peek().is_some() {
        list.push(Row::Heading("Detached: kept until their entry or answer returns".to_owned()));
        list.extend(detached);
    }
    list
}

fn draw_progress(canvas: &mut Canvas<'_>, mut line: Rect, document: &Document) {
    let count = |is_counted: fn(&Document, &Entry) -> bool| {
        document.labeling().all_entries().filter(|entry| is_counted(document, entry)).count()
    };
    let total = document.labeling().word_count();
    let stale = count(Document::is_stale);
    let theme = canvas.theme;
    let drafts = count(Document::has_draft);
    let written = total.saturating_sub(count(Document::needs_clue) + drafts);
    let filled = written * PROGRESS_WIDTH / total.max(1);
    canvas.write(&mut line, "Clues ", theme.heading);
    canvas.write(&mut line, &"█".repeat(filled), theme.crossing);
    canvas.write(&mut line, &"·".repeat(PROGRESS_WIDTH - filled), theme.muted);
    canvas.write(&mut line, &format!(" {written} of {total} written"), theme.text);
    if drafts > 0 {
        canvas.write(&mut line, &format!(", {} to keep", counted(drafts, "draft")), theme.text);
    }
    if stale > 0 {
        canvas.write(&mut line, &format!("  ! {stale} for a changed answer"), theme.problem);
    }
}

/// The rows that `draft` wants at `width`: its entry, its text and any annotation.
pub(super) fn draft_height(draft: &ClueDraft, width: u16) -> u16 {
    1 + wrap::height(draft.line.text(), width.saturating_sub(3)).min(MOST_TYPING_ROWS)
        + annotation_height(draft, width)
}

fn annotation_height(draft: &ClueDraft, columns: u16) -> u16 {
    let text = draft.annotation.text();
    if draft.is_annotating {
        wrap::height(text, columns.saturating_sub(width(ANNOTATION_PROMPT) + 1)).min(MOST_TYPING_ROWS)
    } else {
        u16::from(!text.is_empty())
    }
}

pub(super) fn draw_draft(canvas: &mut Canvas<'_>, area: Rect, draft: &ClueDraft, document: &Document) {
    let entry = draft.entry;
    let theme = canvas.theme;
    let heading_rows = u16::from(area.height > 1);
    let mut line = rows(area, 0, heading_rows);
    let spans: Vec<_> = document
        .clue_of(&entry)
        .map_or_else(|| vec![entry.span()], |clue| clue.spans(entry.span()).collect());
    let answer: Vec<_> = spans.into_iter().map(|span| document.grid().pattern(span, "·")).collect();
    canvas.write(&mut line, &format!("{entry}  "), theme.heading);
    canvas.write(&mut line, &format!("{}  ", answer.join(" ")), theme.text.add_modifier(Modifier::BOLD));
    canvas.text(line, &draft_remark(draft, document), theme.muted);
    let both = rows(area, heading_rows, u16::MAX);
    // If rows are short, the line being typed in gets the last one.
    let most = both.height.saturating_sub(u16::from(!draft.is_annotating));
    let clue_rows = both.height - annotation_height(draft, area.width).min(most);
    let advice = "Type the clue. It may have (4,3), {/italics/} or 17-Across.";
    draw_field(
        canvas,
        rows(both, 0, clue_rows),
        CLUE_PROMPT,
        &draft.line,
        (!draft.is_annotating).then_some(advice),
    );
    let advice = draft.is_annotating.then_some("How the wordplay works. Solvers do not see it.");
    draw_field(canvas, rows(both, clue_rows, u16::MAX), ANNOTATION_PROMPT, &draft.annotation, advice);
}

/// Only the field that is being typed in has `advice`.
fn draw_field(canvas: &mut Canvas<'_>, area: Rect, prompt: &str, line: &Line, advice: Option<&str>) {
    let theme = canvas.theme;
    let text = columns(area, width(prompt), u16::MAX);
    canvas.text(row(area, 0), prompt, if advice.is_some() { theme.heading } else { theme.muted });
    match advice {
        Some(advice) => canvas.typing(text, line, advice),
        None => {
            canvas.paragraph(text, line.text(), theme.text);
        }
    }
}

/// What is worth knowing while typing: where the text came from, or what its references point at.
fn draft_remark(draft: &ClueDraft, document: &Document) -> String {
    let target = |found: &Reference| {
        format!("{} is {}", found.entry, document.grid().pattern(found.entry.span(), "·"))
    };
    match document.clue_of(&draft.entry) {
        _ if draft.offered_from.is_some() => "your clue from where this answer was before".to_owned(),
        Some(clue) if document.is_stale(&draft.entry) => format!("written for {}", clue.written_for),
        _ if draft.is_untouched_draft => "a draft: keep it, or type over it".to_owned(),
        _ => reference::live_in(draft.line.text(), document.labeling())
            .iter()
            .map(target)
            .collect::<Vec<_>>()
            .join(", "),
    }
}
