//! Writing ipuz, in the subset that strict validators accept.

use std::collections::HashSet;

use serde_json::{Map, Value, json};

use super::cryptic;
use super::fields::{DEPENDENT, NAMESPACE, STRUCTURE, calendar_day, is_html};
use crate::format::draft::shared_field;
use crate::format::export::{Export, is_control, main_fields};
use crate::format::{FormatError, html};
use crate::puzzle::{Direction, Entry, Position, Square};

pub(in crate::format) fn write(export: &Export, _notices: &mut Vec<String>) -> Result<Vec<u8>, FormatError> {
    let size = export.grid().size();
    let texts: HashSet<&str> = export.grid().squares().map(|(_, square)| square.text()).collect();
    // No square holds lower case, so the last choices are always free.
    let free = |choices: [&'static str; 3]| choices.into_iter().find(|choice| !texts.contains(choice));
    let block = json!(free(["#", "*", "block"]));
    let empty = if texts.contains("0") { json!(free([":", "_", "empty"])) } else { json!(0) };

    let mut document = Map::new();
    let mut add = |key: &str, value: Value| {
        document.entry(key).or_insert(value);
    };
    add("version", json!("http://ipuz.org/v2"));
    add("kind", json!(["http://ipuz.org/crossword#1"]));
    for (key, value) in fields(export) {
        add(&key, json!(value));
    }
    add("dimensions", json!({ "width": size.cols(), "height": size.rows() }));
    add("block", block.clone());
    add("empty", empty.clone());
    let symbol = |square: &Square, open: Option<Value>| match open {
        _ if square.is_void() => Value::Null,
        _ if square.is_black() => block.clone(),
        open => open.unwrap_or_else(|| empty.clone()),
    };
    let labelled = |position, square: &Square| {
        let label = symbol(square, export.labeling.number_at(position).map(Value::from));
        style(export, position, square)
            .map_or(label.clone(), |style| json!({ "cell": label, "style": style }))
    };
    add("puzzle", export.rows(labelled).into());
    if export.has_letters() {
        let solved =
            |_, square: &Square| symbol(square, (!square.is_unfilled()).then(|| square.text().into()));
        add("solution", export.rows(solved).into());
    }
    let clues = export.labeling.all_entries().filter_map(|entry| export.clue(entry));
    if clues.into_iter().any(|clue| !clue.enumeration.is_empty()) {
        add("showenumerations", json!(true));
    }
    let [across, down] = Direction::BOTH.map(|direction| {
        export.labeling.entries(direction).iter().map(|entry| clue(export, entry)).collect()
    });
    add("clues", Value::from_iter([("Across", Value::Array(across)), ("Down", Value::Array(down))]));
    if let Some(field) = cryptic::write(export) {
        add(cryptic::FIELD, field);
    }
    Ok(escape_controls(&(lay_out(&Value::Object(document), "") + "\n")).into_bytes())
}

/// JSON allows the control characters from U+007F up to stand unescaped, but terminals obey them.
fn escape_controls(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        if is_control(character) {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}

fn fields(export: &Export) -> impl Iterator<Item = (String, String)> {
    let details = export.puzzle.details();
    let own = main_fields(details);
    let own = own.map(|(key, value)| (key.to_owned(), value.clone()));
    let is_taken =
        |key: &str| STRUCTURE.contains(&key) || DEPENDENT.contains(&key) || key.starts_with(NAMESPACE);
    let extra = details.extra.iter().map(move |(key, value)| match (shared_field(key), us_date(value)) {
        (Some("Date"), Some(date)) => ("date".to_owned(), date),
        (Some("Date"), None) => (format!("{NAMESPACE}{key}"), value.clone()),
        (Some(_), _) => (key.to_ascii_lowercase(), value.clone()),
        (None, _) if is_taken(key) => (format!("{NAMESPACE}{key}"), value.clone()),
        (None, _) => (key.clone(), value.clone()),
    });
    own.into_iter().chain(extra).filter(|(_, value)| !value.is_empty()).map(|(key, value)| {
        if is_html(&key) {
            (key, html::from_plain(&value))
        } else if html::unescape(&value) != value {
            (key, value.replace('&', "&amp;"))
        } else {
            (key, value)
        }
    })
}

fn us_date(date: &str) -> Option<String> {
    let (year, rest) = date.split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    calendar_day(year, month, day).map(|(year, month, day)| format!("{month:02}/{day:02}/{year}"))
}

fn style(export: &Export, position: Position, square: &Square) -> Option<Map<String, Value>> {
    let sides = Direction::BOTH.into_iter().zip(['R', 'B']);
    let bars: String =
        sides.filter(|(way, _)| export.grid().has_bar(position, *way)).map(|(_, side)| side).collect();
    // Apps differ in which of the two marks of shading they draw.
    let properties = [
        square.is_circled().then(|| ("shapebg", json!("circle"))),
        square.is_shaded().then(|| ("highlight", json!(true))),
        square.is_shaded().then(|| ("color", json!("D3D3D3"))),
        (!bars.is_empty()).then(|| ("barred", json!(bars))),
    ];
    let style: Map<_, _> =
        properties.into_iter().flatten().map(|(key, value)| (key.to_owned(), value)).collect();
    (!style.is_empty()).then_some(style)
}

fn clue(export: &Export, entry: &Entry) -> Value {
    let (text, enumeration) = export.clue(entry).map_or(("", ""), |clue| (&clue.text, &clue.enumeration));
    let linked = export.linked(entry);
    if enumeration.is_empty() && linked.is_empty() {
        return json!([entry.number(), html::from_markup(text)]);
    }
    let mut clue = json!({ "number": entry.number(), "clue": html::from_markup(text) });
    if !enumeration.is_empty() {
        clue["enumeration"] = json!(enumeration);
    }
    if !linked.is_empty() {
        // Validators reject `continued`. As in print, a number names its direction only where it must.
        let mention = |part: &Entry| match export.labeling.entry_numbered(part.number(), entry.direction()) {
            Some(namesake) if namesake != part => {
                json!(format!("{}{}", part.number(), part.direction().initial()))
            }
            _ => json!(part.number()),
        };
        clue["numbers"] = [entry].into_iter().chain(&linked).map(mention).collect();
    }
    clue
}

/// JSON with a line for each field, each row and each clue.
fn lay_out(value: &Value, indent: &str) -> String {
    let inner = format!("{indent}  ");
    let (open, lines, close): (_, Vec<String>, _) = match value {
        Value::Object(fields) if fields.values().any(Value::is_array) => {
            let field =
                |(key, value): (&String, &Value)| format!("{}: {}", json!(key), lay_out(value, &inner));
            ('{', fields.iter().map(field).collect(), '}')
        }
        Value::Array(items) if items.iter().any(|item| !item.is_string()) => {
            ('[', items.iter().map(Value::to_string).collect(), ']')
        }
        _ => return value.to_string(),
    };
    format!("{open}\n{inner}{}\n{indent}{close}", lines.join(&format!(",\n{inner}")))
}
