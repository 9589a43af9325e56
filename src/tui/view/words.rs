//! Lists of words: the candidates in the side panel, the picker that takes their place, and the finder.

use ratatui::layout::Rect;

use super::canvas::{Canvas, columns, row, rows};
use super::{dialog, wrap};
use crate::editor::dialog::Picker;
use crate::editor::{Editor, Target};
use crate::puzzle::Span;
use crate::words::Score;
use crate::words::query::SYNTAX;

const FINDER_ROWS: u16 = 12;
/// Keeps a score near its word in a wide panel.
const WIDEST_ROW: u16 = 30;

/// Draws the cursor's candidates, and returns how many rows they have.
pub(super) fn draw_candidates(canvas: &mut Canvas<'_>, area: Rect, editor: &Editor) -> usize {
    let (list, muted) = (rows(area, 1, u16::MAX), canvas.theme.muted);
    let (entry, survey) = (editor.document.nearest_entry(), editor.assistant.suggestions.survey());
    let count = entry.zip(survey).and_then(|(entry, survey)| survey.candidate_count(entry.span()));
    canvas.heading(row(area, 0), "Words", &count.map(|count| count.to_string()).unwrap_or_default());
    let Some(entry) = entry else { return 0 };
    if let Some(word) = entry.answer(editor.proposal().unwrap_or(editor.document.grid())) {
        let score = editor.assistant.lexicon().map(|lexicon| lexicon.score(&word));
        let remark = score.map(|score| {
            score.map_or_else(|| format!("{word} is in no list."), |score| format!("{word} scores {score}."))
        });
        canvas.paragraph(list, &remark.unwrap_or_default(), muted);
        return 0;
    }
    let mut dead = survey
        .into_iter()
        .flat_map(|survey| survey.dead())
        .filter(|dead| dead.entries.iter().any(|dead| dead.span() == entry.span()));
    let used = dead.next().map_or(0, |dead| {
        canvas.paragraph(rows(list, 0, wrap::height(&dead.message, list.width)), &dead.message, muted)
    });
    let list = rows(list, used, u16::MAX);
    for (index, (word, score)) in (0..list.height).zip(editor.assistant.suggestions.candidates(entry.span()))
    {
        canvas.clickable(row(list, index), Target::Candidate(usize::from(index)));
        draw_word(canvas, row(list, index), (word, score), Some(entry.span()), false, editor);
    }
    usize::from(list.height)
}

/// With a `span`, the word is marked as proven to fill there, impossible, or not yet known.
fn draw_word(
    canvas: &mut Canvas<'_>,
    line: Rect,
    (word, score): (&str, Score),
    span: Option<Span>,
    is_selected: bool,
    editor: &Editor,
) {
    let (mut line, theme) =
        (columns(line, 0, if span.is_some() { WIDEST_ROW } else { u16::MAX }), canvas.theme);
    let verdict = span.map(|span| editor.assistant.suggestions.verdict(span, word));
    let (mark, mark_style, word_style) = match verdict {
        None => ("", theme.text, theme.text),
        Some(Some(true)) => ("✓ ", theme.good, theme.text),
        Some(Some(false)) => ("× ", theme.problem, theme.muted),
        Some(None) => ("? ", theme.muted, theme.text),
    };
    let [mark_style, word_style, score_style] =
        if is_selected { [theme.current; 3] } else { [mark_style, word_style, theme.muted] };
    canvas.fill(line, " ", word_style);
    canvas.write(&mut line, mark, mark_style);
    canvas.write_right(&mut line, &score.to_string(), score_style);
    canvas.text(line, word, word_style);
}

/// Draws the picker in `area`, and returns how many rows its words have.
pub(super) fn draw_picker(canvas: &mut Canvas<'_>, area: Rect, picker: &Picker, editor: &Editor) -> usize {
    let entry = editor.document.entry().filter(|_| picker.subject.is_some());
    let count = if picker.is_current { picker.matches.count.to_string() } else { String::new() };
    canvas.fill(area, " ", canvas.theme.text);
    dialog::draw_input(
        canvas,
        row(area, 0),
        &picker.line,
        if entry.is_some() { "filter" } else { "Type a pattern" },
    );
    canvas.heading(
        row(area, 1),
        &entry.map_or_else(|| "Matches".to_owned(), |entry| entry.to_string()),
        &count,
    );
    let list = rows(area, 2, u16::MAX);
    let remark = match &picker.matches.mistake {
        _ if entry.is_none() && picker.line.text().is_empty() => SYNTAX,
        Some(mistake) => mistake,
        None if picker.is_current && picker.matches.count == 0 => "Nothing matches.",
        None => "",
    };
    canvas.paragraph(list, remark, canvas.theme.muted);
    let shown = if remark.is_empty() { picker.shown(usize::from(list.height)) } else { 0..0 };
    for (offset, index) in (0..).zip(shown) {
        let (word, score) = &picker.matches.words[index];
        canvas.clickable(row(list, offset), Target::Row(index));
        draw_word(
            canvas,
            row(list, offset),
            (word, *score),
            entry.map(|entry| entry.span()),
            index == picker.selected,
            editor,
        );
    }
    usize::from(list.height)
}

/// The finder, and the picker in a window with no side panel.
pub(super) fn draw_picker_in_a_box(
    canvas: &mut Canvas<'_>,
    window: Rect,
    picker: &Picker,
    editor: &Editor,
) -> usize {
    let inside = dialog::open(
        canvas,
        window,
        if picker.subject.is_some() { "Pick a word" } else { "Find words" },
        dialog::WIDTH,
        FINDER_ROWS + 2,
    );
    draw_picker(canvas, inside, picker, editor)
}
