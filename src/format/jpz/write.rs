//! Writing Crossword Compiler's XML.

use html_escape::encode_double_quoted_attribute as quoted;

use super::metadata::METADATA;
use crate::format::export::{Export, is_control, main_fields};
use crate::format::{FormatError, html};
use crate::puzzle::markup::{self, Emphasis, Run};
use crate::puzzle::{Direction, Entry, Position, Square};

const HEAD: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<crossword-compiler xmlns="http://crossword.info/xml/crossword-compiler">
<rectangular-puzzle xmlns="http://crossword.info/xml/rectangular-puzzle">
"#;

pub(in crate::format) fn write(export: &Export, _notices: &mut Vec<String>) -> Result<Vec<u8>, FormatError> {
    let size = export.grid().size();
    let mut xml = format!("{HEAD}<metadata>\n{}</metadata>\n<crossword>\n", metadata(export));
    xml += &format!("<grid width=\"{}\" height=\"{}\">\n", size.cols(), size.rows());
    xml += "<grid-look numbering-scheme=\"normal\"/>\n";
    xml.extend(export.grid().squares().map(|(position, square)| cell(export, position, square)));
    xml += "</grid>\n";
    // The word of a linked answer has all its squares, so its later entries are not listed.
    let lists = Direction::BOTH.map(|direction| {
        let entries = export.labeling.entries(direction).iter().copied();
        entries.filter(|entry| !export.only_continues(entry)).collect::<Vec<_>>()
    });
    xml.extend(lists.iter().flatten().zip(1..).map(|(entry, id)| word(export, entry, id)));
    let mut ids = 1..;
    for (direction, entries) in Direction::BOTH.iter().zip(&lists) {
        xml += &format!("<clues ordering=\"normal\">\n<title><b>{direction}</b></title>\n");
        xml.extend(entries.iter().zip(&mut ids).map(|(entry, id)| clue(export, entry, id)));
        xml += "</clues>\n";
    }
    xml += "</crossword>\n</rectangular-puzzle>\n</crossword-compiler>\n";
    xml.retain(|c| !is_control(c) && !matches!(c, '\r' | '\u{fffe}' | '\u{ffff}'));
    Ok(xml.into_bytes())
}

fn metadata(export: &Export) -> String {
    let details = export.puzzle.details();
    let own = main_fields(details);
    let element = |(key, value): (&str, &String)| {
        let (name, _) = METADATA.iter().find(|(_, known)| known.eq_ignore_ascii_case(key))?;
        Some(format!("<{name}>{}</{name}>\n", html_escape::encode_text(value)))
    };
    let extra = details.extra.iter().map(|(key, value)| (key.as_str(), value));
    own.into_iter().chain(extra).filter_map(element).collect()
}

fn cell(export: &Export, position: Position, square: &Square) -> String {
    let has_bar_before = |direction| export.has_bar_before(position, direction);
    let number = export.labeling.number_at(position).map(|number| number.to_string());
    let attributes = [
        ("type", square.is_black().then_some("block").or(square.is_void().then_some("void"))),
        ("solution", Some(square.text()).filter(|text| !text.is_empty())),
        ("number", number.as_deref()),
        ("background-shape", square.is_circled().then_some("circle")),
        ("background-color", square.is_shaded().then_some("#D3D3D3")),
        ("top-bar", has_bar_before(Direction::Down).then_some("true")),
        ("left-bar", has_bar_before(Direction::Across).then_some("true")),
    ];
    let attribute = |(name, value): (&str, Option<&str>)| Some(format!(" {name}=\"{}\"", quoted(value?)));
    format!(
        "<cell {}{}/>\n",
        place(position),
        attributes.into_iter().filter_map(attribute).collect::<String>()
    )
}

fn place(position: Position) -> String {
    format!("x=\"{}\" y=\"{}\"", position.col + 1, position.row + 1)
}

/// Square by square, since not every app reads ranges.
fn word(export: &Export, entry: &Entry, id: usize) -> String {
    let squares = [*entry].into_iter().chain(export.linked(entry)).flat_map(|part| part.span().positions());
    let cells: String = squares.map(|position| format!("<cells {}/>", place(position))).collect();
    format!("<word id=\"{id}\">{cells}</word>\n")
}

fn clue(export: &Export, entry: &Entry, id: usize) -> String {
    let (text, enumeration) = export.clue(entry).map_or(("", ""), |clue| (&clue.text, &clue.enumeration));
    let others: String = export.linked(entry).iter().map(|part| format!(",{}", part.number())).collect();
    let format =
        if enumeration.is_empty() { String::new() } else { format!(" format=\"{}\"", quoted(enumeration)) };
    format!("<clue word=\"{id}\" number=\"{}{others}\"{format}>{}</clue>\n", entry.number(), content(text))
}

/// Some readers lose text that stands between elements, so where there is an element, all text is in one.
fn content(text: &str) -> String {
    let html = html::from_markup(text);
    if !html.contains('<') {
        return html;
    }
    let element = |run: &Run| {
        let html = html::from_run(run);
        if run.emphasis == Emphasis::default() { format!("<span>{html}</span>") } else { html }
    };
    markup::parse(text).iter().map(element).collect()
}
