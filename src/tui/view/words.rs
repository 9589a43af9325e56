//! Lists of words: the candidates in the side panel, the picker that takes their place, and the finder.

use ratatui::layout::Rect;

use super::canvas::{Canvas, columns, row, rows, width};
use super::{dialog, wrap};
use crate::editor::dialog::Picker;
use crate::editor::{Editor, PREFERRED_MARK, Rating, Target};
use crate::puzzle::{Entry, Span};
use crate::words::query::SYNTAX;
use crate::words::{Lexicon, Score, letters};

const FINDER_ROWS: u16 = 12;
/// Keeps the figures near their word in a wide panel.
const WIDEST_ROW: u16 = 34;
/// The columns of a fill's quality, as in " 58.3".
const QUALITY_WIDTH: u16 = 5;
const SCORE_WIDTH: u16 = 3;

/// Draws the cursor's candidates, and returns how many rows they have.
pub(super) fn draw_candidates(canvas: &mut Canvas<'_>, area: Rect, editor: &Editor) -> usize {
    let suggestions = &editor.assistant.suggestions;
    let entry = editor.document.nearest_entry();
    let count = entry.and_then(|entry| suggestions.survey()?.candidate_count(entry.span()));
    canvas.heading(row(area, 0), "Words", &count.map(|count| count.to_string()).unwrap_or_default());
    let (Some(entry), Some(lexicon)) = (entry, editor.assistant.lexicon()) else { return 0 };
    let mut list = rows(area, 1, u16::MAX);
    if let Some(word) = entry.answer(editor.proposal().unwrap_or(editor.document.grid())) {
        let remark = match lexicon.score(&word) {
            Some(score) => format!("“{}” scores {score}.", lexicon.text(&word)),
            None => format!("{word} is in no list."),
        };
        canvas.paragraph(list, &remark, canvas.theme.muted);
        return 0;
    }
    if let Some(reason) = suggestions.dead_end(entry.span()) {
        let used =
            canvas.paragraph(rows(list, 0, wrap::height(reason, list.width)), reason, canvas.theme.muted);
        list = rows(list, used, u16::MAX);
    }
    for (index, word) in (0..).zip(suggestions.listed(entry.span(), usize::from(list.height))) {
        canvas.clickable(row(list, index), Target::Candidate(usize::from(index)));
        draw_candidate(canvas, row(list, index), &word, entry.span(), false, editor);
    }
    usize::from(list.height)
}

/// A mark for whether the grid fills with the word, the word, its score, and the quality of the fill that it leaves.
fn draw_candidate(
    canvas: &mut Canvas<'_>,
    line: Rect,
    (word, score): &(String, Score),
    span: Span,
    is_selected: bool,
    editor: &Editor,
) {
    let Some(lexicon) = editor.assistant.lexicon() else { return };
    let theme = canvas.theme;
    let styled = |style| if is_selected { theme.current } else { style };
    let rating = editor.assistant.suggestions.rating(span, word);
    let (mark, mark_style, word_style) = match rating {
        Some(Rating::Fills { .. }) => ("✓ ", theme.good, theme.text),
        Some(Rating::FillsWeakly) => ("~ ", theme.muted, theme.muted),
        Some(Rating::Impossible) => ("× ", theme.problem, theme.muted),
        None => ("? ", theme.muted, theme.text),
    };
    let mut line = columns(line, 0, WIDEST_ROW);
    canvas.fill(line, " ", styled(word_style));
    canvas.write(&mut line, mark, styled(mark_style));
    let mut text = lexicon.text(word);
    if lexicon.prefers(word) {
        text.insert(0, PREFERRED_MARK);
    }
    // In a narrow panel the word comes first, then the quality, then the score.
    let spare = line.width.saturating_sub(width(&text));
    if spare >= QUALITY_WIDTH {
        if let Some(Rating::Fills { quality, is_final }) = rating {
            let place = columns(line, line.width - QUALITY_WIDTH, QUALITY_WIDTH);
            canvas.text(
                place,
                &format!("{quality:>5.1}"),
                styled(if is_final { theme.good } else { theme.muted }),
            );
        }
        line = columns(line, 0, line.width - QUALITY_WIDTH);
    }
    if spare >= QUALITY_WIDTH + SCORE_WIDTH {
        canvas.write_right(&mut line, &score.to_string(), styled(theme.muted));
    }
    canvas.text(line, &text, styled(word_style));
}

/// Draws the picker for the cursor's entry in `area`, and returns how many rows its words have.
pub(super) fn draw_picker(
    canvas: &mut Canvas<'_>,
    area: Rect,
    picker: &Picker,
    entry: Entry,
    editor: &Editor,
) -> usize {
    let list = draw_top(canvas, area, picker, "filter", &entry.to_string());
    for (line, index) in shown_rows(canvas, list, picker) {
        draw_candidate(
            canvas,
            line,
            &picker.matches.words[index],
            entry.span(),
            index == picker.selected,
            editor,
        );
    }
    usize::from(list.height)
}

/// The picker in a window with no side panel.
pub(super) fn draw_picker_in_a_box(
    canvas: &mut Canvas<'_>,
    window: Rect,
    picker: &Picker,
    entry: Entry,
    editor: &Editor,
) -> usize {
    let inside = dialog::open(canvas, window, "Pick a word", dialog::WIDTH, FINDER_ROWS + 2);
    draw_picker(canvas, inside, picker, entry, editor)
}

pub(super) fn draw_finder(canvas: &mut Canvas<'_>, window: Rect, finder: &Picker, lexicon: Option<&Lexicon>) {
    let theme_rows = if finder.theme.is_empty() { 0 } else { 2 };
    let inside = dialog::open(canvas, window, "Find words", dialog::WIDTH, FINDER_ROWS + 2 + theme_rows);
    let above_theme = rows(inside, 0, inside.height.saturating_sub(theme_rows));
    let title = if finder.is_grouped { "Matches, in lengths that pair up" } else { "Matches" };
    let list = draw_top(canvas, above_theme, finder, "Type a pattern", title);
    let Some(lexicon) = lexicon else { return };
    if finder.line.text().is_empty() {
        canvas.paragraph(list, SYNTAX, canvas.theme.muted);
    } else {
        for (line, index) in shown_rows(canvas, list, finder) {
            draw_match(canvas, line, finder, index, lexicon);
        }
    }
    let chosen: Vec<String> = finder
        .theme
        .iter()
        .map(|word| format!("{} ({})", lexicon.text(word), letters(word).count()))
        .collect();
    let summary = format!("Theme: {}", chosen.join(", "));
    canvas.paragraph(rows(inside, above_theme.height, theme_rows), &summary, canvas.theme.heading);
}

fn draw_match(canvas: &mut Canvas<'_>, mut line: Rect, finder: &Picker, index: usize, lexicon: &Lexicon) {
    let theme = canvas.theme;
    let (strong, faint) =
        if index == finder.selected { (theme.current, theme.current) } else { (theme.text, theme.muted) };
    let (word, score) = &finder.matches.words[index];
    canvas.fill(line, " ", strong);
    canvas.write(&mut line, &format!("{:>2} ", letters(word).count()), faint);
    canvas.write(&mut line, if finder.theme.contains(word) { "+ " } else { "  " }, strong);
    canvas.write_right(&mut line, &score.to_string(), faint);
    canvas.write(&mut line, &lexicon.text(word), strong);
    if let Some(source) = finder.matches.query.as_ref().and_then(|query| query.source(word, lexicon, 0)) {
        canvas.write(&mut line, &format!("  from {}", lexicon.text(&source)), faint);
    }
}

/// Draws the filter and the heading, and returns the room under them.
fn draw_top(canvas: &mut Canvas<'_>, area: Rect, picker: &Picker, placeholder: &str, title: &str) -> Rect {
    let count = if picker.is_current { picker.matches.count.to_string() } else { String::new() };
    canvas.fill(area, " ", canvas.theme.text);
    dialog::draw_input(canvas, row(area, 0), &picker.line, placeholder);
    canvas.heading(row(area, 1), title, &count);
    rows(area, 2, u16::MAX)
}

/// The line and the index of each word on screen. If there are none, says why.
fn shown_rows(canvas: &mut Canvas<'_>, list: Rect, picker: &Picker) -> Vec<(Rect, usize)> {
    if picker.is_current && picker.matches.count == 0 {
        canvas.paragraph(
            list,
            picker.matches.mistake.as_deref().unwrap_or("Nothing matches."),
            canvas.theme.muted,
        );
    }
    if !picker.is_current && picker.matches.words.is_empty() {
        canvas.paragraph(list, "Searching…", canvas.theme.muted);
    }
    let shown: Vec<_> =
        (0..).map(|offset| row(list, offset)).zip(picker.page(usize::from(list.height))).collect();
    for &(line, index) in &shown {
        canvas.clickable(line, Target::Row(index));
    }
    shown
}
