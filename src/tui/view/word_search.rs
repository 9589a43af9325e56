//! A word search on screen: the grid with its words lit, the list beside it, and the lines under it.

use std::collections::HashMap;

use ratatui::layout::{Position as Point, Rect};
use ratatui::style::{Color, Modifier, Style};

use super::canvas::{Canvas, columns, row, rows, width};
use super::painter;
use crate::editor::{Command, Document, Editor, Target, Workbench, directions_name};
use crate::make::word_search::{self, State};
use crate::puzzle::{Grid, Position, WordSearch};
use crate::text::counted;
use crate::tui::layout::{Layout, Viewport};
use crate::tui::theme::{INK, PAPER};

/// Pale backgrounds that tell neighbouring words apart. None is near the gold, blue or red that mean something.
const TINTS: [u8; 6] = [157, 183, 223, 159, 218, 187];
const FILLER: Color = Color::Indexed(243);
const CURSOR: Color = Color::Indexed(220);
const MESSAGE: Color = Color::Indexed(125);
const DOUBLED: Color = Color::Indexed(160);
const CURRENT: Color = Color::Indexed(26);
/// In the order of `Compass::ALL`.
const HEADINGS: [&str; 8] =
    ["right", "down", "down and right", "up and right", "left", "up", "up and left", "down and left"];
/// The mark before a word in the list, and a gap after it.
const WORD_MARGINS: u16 = 4;
/// "missing" stays near its word in a wide panel.
const ROOM_FOR_FAULT: u16 = 8;

/// What a square is part of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Light {
    Filler,
    Message,
    Word(usize),
    Doubled,
    Current,
}

fn tint(word: usize) -> Color {
    Color::Indexed(TINTS[word % TINTS.len()])
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    room: Rect,
    layout: &Layout,
    workbench: &Workbench,
    editor: &Editor,
) {
    let Some(search) = editor.document.puzzle().word_search() else { return };
    draw_grid(canvas, &layout.viewport, workbench, &editor.document);
    // A frame would box in a shape.
    if editor.document.grid().squares().all(|(_, square)| square.is_open()) {
        painter::draw_frame(canvas, room, layout.viewport.area);
    }
    draw_list(canvas, layout.panel, search, workbench, editor);
}

fn lights(workbench: &Workbench, document: &Document) -> HashMap<Position, Light> {
    let mut lights = HashMap::new();
    let size = document.grid().size();
    let Some(survey) = workbench.survey(document) else { return lights };
    let fine = survey.words_that_are(State::Fine).map(|word| (word, Light::Word(word)));
    let doubled = survey.words_that_are(State::Doubled).map(|word| (word, Light::Doubled));
    for (word, light) in
        fine.chain(doubled).chain(workbench.current_word(document).map(|word| (word, Light::Current)))
    {
        lights.extend(survey.hits[word].iter().flat_map(|hit| hit.squares(size)).map(|at| (at, light)));
    }
    lights.extend(survey.message_squares.iter().map(|&at| (at, Light::Message)));
    lights
}

fn style(light: Light, has_colour: bool) -> Style {
    let plain = Style::new();
    let bold = Style::new().add_modifier(Modifier::BOLD);
    match (has_colour, light) {
        (true, Light::Filler) => plain.fg(FILLER).bg(PAPER),
        (true, Light::Message) => plain.fg(MESSAGE).bg(PAPER).add_modifier(Modifier::ITALIC),
        (true, Light::Word(word)) => bold.fg(INK).bg(tint(word)),
        (true, Light::Doubled) => bold.fg(PAPER).bg(DOUBLED),
        (true, Light::Current) => bold.fg(PAPER).bg(CURRENT),
        (false, Light::Filler) => plain,
        (false, Light::Message) => plain.add_modifier(Modifier::ITALIC),
        (false, Light::Word(_)) => bold,
        (false, Light::Doubled) => bold.add_modifier(Modifier::UNDERLINED),
        (false, Light::Current) => bold.add_modifier(Modifier::REVERSED),
    }
}

fn draw_grid(canvas: &mut Canvas<'_>, viewport: &Viewport, workbench: &Workbench, document: &Document) {
    let lights = lights(workbench, document);
    let has_colour = canvas.theme.has_colour;
    let old_letters = workbench.old_letters(document);
    for (at, area) in viewport.squares() {
        let square = &document.grid()[at];
        let is_cursor = at == document.cursor().position;
        let light = lights.get(&at).copied().unwrap_or(Light::Filler);
        let style = if is_cursor && has_colour {
            style(Light::Word(0), true).bg(CURSOR)
        } else if square.is_open() {
            style(light, has_colour)
        } else {
            canvas.theme.muted
        };
        let letter = match old_letters.and_then(|old| old.get(at)).unwrap_or(square).text() {
            _ if !square.is_open() => String::new(),
            "" => "·".to_owned(),
            // Without colour, the words stand out as the only capitals.
            letter if !has_colour && matches!(light, Light::Filler | Light::Message) => letter.to_lowercase(),
            letter => letter.to_owned(),
        };
        canvas.fill(area, " ", style);
        let line = row(area, (area.height - 1) / 2);
        let indent = area.width.saturating_sub(width(&letter).max(1)) / 2;
        canvas.text(columns(line, indent, u16::MAX), &letter, style);
        if is_cursor && !has_colour {
            canvas.caret = Some(Point::new(line.x + indent, line.y));
            if indent > 0 {
                canvas.put(line.x, line.y, "[", style);
                canvas.put(line.right() - 1, line.y, "]", style);
            }
        }
    }
}

/// The words in as many columns as fit, scrolled to the current one or else to the first at fault.
fn draw_list(
    canvas: &mut Canvas<'_>,
    area: Rect,
    search: &WordSearch,
    workbench: &Workbench,
    editor: &Editor,
) {
    let document = &editor.document;
    let words = &search.words;
    let current = workbench.current_word(document);
    canvas.heading(row(area, 0), "Words", &words.len().to_string());
    let list = rows(area, 1, u16::MAX);
    if words.is_empty() {
        let advice = format!(
            "None yet. Paste some, or press {} and type them.",
            editor.settings.keymap.route(Command::AddWords)
        );
        canvas.paragraph(list, &advice, canvas.theme.muted);
    }
    if list.is_empty() || words.is_empty() {
        return;
    }
    let state = |word| workbench.survey(document).map_or(State::Fine, |survey| survey.state(word));
    let widest = words.iter().map(|word| width(word)).max().unwrap_or(0) + WORD_MARGINS;
    let column_count =
        usize::from((list.width / widest).max(1)).min(words.len().div_ceil(list.height.into()));
    let depth = words.len().div_ceil(column_count).min(list.height.into());
    let shown = depth * column_count;
    let pitch = (list.width / column_count as u16).min(widest + ROOM_FOR_FAULT);
    let wanted = current.or_else(|| (0..words.len()).find(|&word| state(word) != State::Fine));
    let first = wanted.unwrap_or(0).saturating_sub(shown / 2).min(words.len().saturating_sub(shown));
    for (place, word) in (first..words.len()).take(shown).enumerate() {
        let line = columns(row(list, (place % depth) as u16), (place / depth) as u16 * pitch, pitch - 1);
        draw_word(canvas, line, word, &words[word], state(word), current == Some(word));
    }
    if first + shown < words.len() {
        canvas.put(list.right() - 1, list.bottom() - 1, "↓", canvas.theme.muted);
    }
}

fn draw_word(
    canvas: &mut Canvas<'_>,
    mut line: Rect,
    index: usize,
    word: &str,
    state: State,
    is_current: bool,
) {
    let theme = canvas.theme;
    let (mark, fault) = match state {
        State::Fine => ("  ", ""),
        State::Missing => ("× ", "missing"),
        State::Doubled => ("! ", "doubled"),
    };
    let style = match state {
        _ if is_current => theme.current,
        State::Fine => theme.text,
        _ => theme.problem,
    };
    canvas.clickable(line, Target::Row(index));
    canvas.fill(line, " ", style);
    if state == State::Fine && theme.has_colour {
        canvas.write(&mut line, "• ", if is_current { style } else { style.fg(tint(index)) });
    } else {
        canvas.write(&mut line, mark, style);
    }
    canvas.write(&mut line, word, style);
    canvas.write_right(&mut line, fault, style);
}

/// The current word and where it runs.
pub(super) fn draw_current(
    canvas: &mut Canvas<'_>,
    mut line: Rect,
    workbench: &Workbench,
    document: &Document,
) {
    let Some(search) = document.puzzle().word_search() else { return };
    let theme = canvas.theme;
    let size = document.grid().size();
    let (Some(word), Some(survey)) = (workbench.current_word(document), workbench.survey(document)) else {
        let is_inside = document.grid()[document.cursor().position].is_open();
        return canvas.text(line, if is_inside { "" } else { "Outside the shape" }, theme.muted);
    };
    let place = match survey.hits[word][..] {
        [] => "is not in the grid".to_owned(),
        [hit] => {
            let wraps = if hit.strokes(size).len() > 1 { ", wrapping around" } else { "" };
            format!("runs {}{wraps}", HEADINGS[hit.direction as usize])
        }
        ref hits => format!("is in the grid {} times", hits.len()),
    };
    canvas.write(
        &mut line,
        &format!("{} ", document.puzzle().spelling().normalise(&search.words[word])),
        theme.heading,
    );
    canvas.write(&mut line, &place, theme.text);
}

/// What is wrong and the way out, or else how things stand.
pub(super) fn remark(canvas: &Canvas<'_>, workbench: &Workbench, editor: &Editor) -> (String, Style) {
    let document = &editor.document;
    let theme = canvas.theme;
    let route = |name| editor.settings.keymap.route(name);
    let Some(survey) = workbench.survey(document) else {
        return ("Hiding the words…".to_owned(), theme.heading);
    };
    let fault = match (
        survey.words_that_are(State::Missing).count(),
        survey.words_that_are(State::Doubled).count(),
    ) {
        _ if survey.hits.is_empty() => return Default::default(),
        (0, 0) if survey.message_shows => {
            return (format!("All hidden. {} prints.", route(Command::Print)), theme.muted);
        }
        (0, 0) => "The secret message is missing".to_owned(),
        (0, doubled) => format!("{} doubled", counted(doubled, "word")),
        (missing, _) => format!("{} missing", counted(missing, "word")),
    };
    let way_out = match workbench.roomier_size() {
        Some(size) => format!("{size} would do: {} grows the grid.", route(Command::MakeRoom)),
        None => format!("{} makes the grid anew.", route(Command::Reshuffle)),
    };
    (format!("{fault}. {way_out}"), theme.problem)
}

/// What the status line says after the size.
pub(super) fn facts(search: &WordSearch, grid: &Grid) -> String {
    let is_named = search.shape != Default::default() && word_search::has_shape(grid, search.shape);
    let facts = [
        is_named.then(|| search.shape.name().to_owned()),
        Some(counted(search.words.len(), "word")),
        Some(directions_name(&search.directions)),
        search.wrap.then(|| "wraps".to_owned()),
        (!search.message.is_empty()).then(|| "message".to_owned()),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join("  ")
}
