//! Menus, prompts, forms and questions, each in a box over the middle of the window.

use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::canvas::{Canvas, columns, row, rows, width};
use super::{picture, wrap};
use crate::editor::dialog::{Field, Form, Line, Prompt};
use crate::editor::{Menu, Question, Target};

pub(super) const WIDTH: u16 = 64;
/// What a picture leaves for the list beside it.
const NARROWEST_LIST: u16 = 36;
const WIDEST: u16 = 100;
const LIST_ROWS: u16 = 12;
const COMPLETION_ROWS: u16 = 8;
/// Draws a box with `height` rows inside, and returns the inside. Its top stays put as its content grows.
pub(super) fn open(canvas: &mut Canvas<'_>, window: Rect, title: &str, width: u16, height: u16) -> Rect {
    let width = width.min(window.width);
    let height = height.saturating_add(2).min(window.height);
    let top = (window.height / 6).min(window.height - height);
    canvas.frame(Rect::new(window.x + (window.width - width) / 2, window.y + top, width, height), title)
}

fn inner_width(window: Rect) -> u16 {
    WIDTH.min(window.width).saturating_sub(4)
}

pub(super) fn draw_input(canvas: &mut Canvas<'_>, mut area: Rect, line: &Line, placeholder: &str) {
    canvas.write(&mut area, "› ", canvas.theme.heading);
    canvas.typing(area, line, placeholder);
}

/// Draws the rows around `selected`. `item` gives a row's label and detail.
fn draw_list<'a>(
    canvas: &mut Canvas<'_>,
    area: Rect,
    count: usize,
    selected: Option<usize>,
    item: impl Fn(usize) -> (&'a str, &'a str),
) {
    let shown = usize::from(area.height);
    let first = selected.unwrap_or(0).saturating_sub(shown / 2).min(count.saturating_sub(shown));
    for (offset, index) in (0..area.height).zip(first..count) {
        let (mut line, (label, detail), theme) = (row(area, offset), item(index), canvas.theme);
        let (strong, faint) =
            if selected == Some(index) { (theme.current, theme.current) } else { (theme.text, theme.muted) };
        canvas.clickable(line, Target::Row(index));
        canvas.fill(line, " ", strong);
        canvas.write(&mut line, label, strong);
        let start = line.width.saturating_sub(width(detail)).max(2);
        if line.width > 4 {
            canvas.text(columns(line, start, u16::MAX), detail, faint);
        }
    }
    if first + shown < count && shown > 0 {
        canvas.put(area.right(), area.bottom() - 1, "↓", canvas.theme.muted);
    }
}

pub(super) fn draw_menu(canvas: &mut Canvas<'_>, window: Rect, menu: &Menu) {
    let input_rows = if menu.takes_typing() { 2 } else { 0 };
    // The box is sized for every item, so that it holds still while the user moves through them.
    let picture_room = Rect::new(
        0,
        0,
        window.width.saturating_sub(NARROWEST_LIST + 6),
        window.height.saturating_sub(2 + input_rows),
    );
    let extents = menu
        .items
        .iter()
        .filter_map(|item| item.picture.as_ref())
        .map(|picture| picture::extent(picture, picture_room));
    let (picture_width, picture_rows) =
        extents.fold((0, 0), |most, (width, height)| (width.max(most.0), height.max(most.1)));
    let beside = if picture_width > 0 { picture_width + 2 } else { 0 };
    let longest = menu
        .items
        .iter()
        .take(usize::from(LIST_ROWS))
        .map(|item| width(&item.label) + width(&item.detail) + 2)
        .max();
    let outer_width = (longest.unwrap_or(0).min(WIDEST) + beside + 4).clamp(WIDTH, WIDEST).min(window.width);
    let list_width = outer_width.saturating_sub(beside + 4);
    let list_rows = menu.items.len().min(usize::from(LIST_ROWS)) as u16;
    let remark_rows = if menu.remark.is_empty() { 0 } else { wrap::height(&menu.remark, list_width) };

    let inside = open(
        canvas,
        window,
        &menu.title,
        outer_width,
        input_rows + (list_rows + remark_rows).max(picture_rows),
    );
    if menu.takes_typing() {
        draw_input(canvas, row(inside, 0), &menu.line, menu.placeholder);
    }
    let body = rows(inside, input_rows.min(inside.height.saturating_sub(1)), u16::MAX);
    if let Some(picture) = menu.items.get(menu.selected).and_then(|item| item.picture.as_ref()) {
        picture::draw(canvas, columns(body, list_width + 2, u16::MAX), picture);
    }
    let list = columns(body, 0, list_width);
    canvas.paragraph(rows(list, list_rows, u16::MAX), &menu.remark, canvas.theme.muted);
    draw_list(canvas, rows(list, 0, list_rows), menu.items.len(), Some(menu.selected), |index| {
        (&menu.items[index].label, &menu.items[index].detail)
    });
}

pub(super) fn draw_prompt(canvas: &mut Canvas<'_>, window: Rect, prompt: &Prompt) {
    let (remark, style) = prompt
        .error
        .as_ref()
        .map_or((&prompt.advice, canvas.theme.muted), |error| (error, canvas.theme.problem));
    let remark_rows = if remark.is_empty() { 0 } else { wrap::height(remark, inner_width(window)) };
    let input_rows = wrap::height(prompt.line.text(), inner_width(window).saturating_sub(3)).min(3);
    let completions = prompt.completions.as_deref().unwrap_or_default();
    let list_rows = completions.len().min(usize::from(COMPLETION_ROWS)) as u16;
    let inside = open(
        canvas,
        window,
        &prompt.title,
        WIDTH,
        input_rows + remark_rows + list_rows + u16::from(list_rows > 0),
    );
    let mut input = rows(inside, 0, input_rows);
    canvas.text(row(input, 0), "› ", canvas.theme.heading);
    input = columns(input, 2, u16::MAX);
    canvas.typing(input, &prompt.line, &prompt.default);
    canvas.paragraph(rows(inside, input_rows, remark_rows), remark, style);
    let name = |index: usize| {
        let path = completions[index].as_str();
        (&path[path.trim_end_matches('/').rfind(std::path::is_separator).map_or(0, |at| at + 1)..], "")
    };
    draw_list(
        canvas,
        rows(inside, input_rows + remark_rows + 1, u16::MAX),
        completions.len(),
        prompt.browsed,
        name,
    );
}

pub(super) fn draw_form(canvas: &mut Canvas<'_>, window: Rect, form: &Form) {
    let label_width = form.fields.iter().map(|field| width(field.label) + 2).max().unwrap_or(0);
    let text_width = inner_width(window).saturating_sub(label_width + 1);
    let (remark, remark_style) = match &form.error {
        Some(error) => (error.as_str(), canvas.theme.problem),
        None if form.job.is_some() => ("Working…", canvas.theme.heading),
        None => (form.advice, canvas.theme.muted),
    };
    let remark_rows =
        if remark.is_empty() { 0 } else { 1 + wrap::height(remark, inner_width(window)).min(6) };
    // Every field keeps a row, and the one being typed in gets what is left.
    let most = window.height.saturating_sub(1 + form.fields.len() as u16 + remark_rows).max(1);
    let height = |(index, field): (usize, &Field)| {
        wrap::height(field.line.text(), text_width).min(if index == form.current { most } else { 1 })
    };
    let heights: Vec<u16> = form.fields.iter().enumerate().map(height).collect();
    let mut area = open(canvas, window, form.title, WIDTH, heights.iter().sum::<u16>() + remark_rows);
    for (index, (field, height)) in form.fields.iter().zip(heights).enumerate() {
        let own = rows(area, 0, height);
        let theme = canvas.theme;
        canvas.clickable(own, Target::Row(index));
        canvas.text(
            row(own, 0),
            field.label,
            if index == form.current { theme.heading } else { theme.muted },
        );
        match (columns(own, label_width, u16::MAX), field.line.text()) {
            (text, _) if index == form.current => canvas.typing(text, &field.line, field.advice),
            (text, "") => canvas.text(text, field.advice, theme.muted),
            (text, typed) => canvas.text(text, &typed.trim_end().replace('\n', ", "), theme.text),
        }
        area = rows(area, height, u16::MAX);
    }
    canvas.paragraph(rows(area, 1, u16::MAX), remark, remark_style);
}

pub(super) fn draw_question(canvas: &mut Canvas<'_>, window: Rect, question: &Question) {
    let inside =
        open(canvas, window, question.title, WIDTH, wrap::height(&question.text, inner_width(window)) + 2);
    let last = inside.height.saturating_sub(1);
    canvas.paragraph(rows(inside, 0, last), &question.text, canvas.theme.text);
    let mut line = row(inside, last);
    for (index, choice) in question.choices.iter().enumerate() {
        let theme = canvas.theme;
        let (letter, label) = if index == question.selected {
            (theme.current.add_modifier(Modifier::BOLD), theme.current)
        } else {
            (theme.heading, theme.text)
        };
        canvas.clickable(columns(line, 0, width(choice.label) + 6), Target::Row(index));
        canvas.write(&mut line, &format!(" ({}) ", &choice.letters[..1]), letter);
        canvas.write(&mut line, &format!("{} ", choice.label), label);
        line = columns(line, 1, u16::MAX);
    }
}
