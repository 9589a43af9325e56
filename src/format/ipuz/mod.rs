//! ipuz: JSON whose text is HTML.

mod clues;
mod cryptic;
mod grid;
mod read;
mod write;

pub(super) use read::{is_start, read};
pub(super) use write::write;

use serde_json::Value;

/// The fields that describe the puzzle itself.
const STRUCTURE: [&str; 15] = [
    cryptic::FIELD,
    "version",
    "kind",
    "dimensions",
    "block",
    "empty",
    "styles",
    "puzzle",
    "solution",
    "saved",
    "clues",
    "showenumerations",
    "fakeclues",
    "fakecluegroups",
    "volatile",
];
/// The fields that depend on the grid and are not kept, since an edit would make them wrong.
const DEPENDENT: [&str; 9] = [
    "checksum",
    "zones",
    "misses",
    "clueplacement",
    "answers",
    "enumerations",
    "realwords",
    "answer",
    "enumeration",
];

/// Goes before the name of a field that ipuz would take for something else.
const NAMESPACE: &str = "crossedit:";

fn is_html(key: &str) -> bool {
    ["title", "author", "editor", "intro", "notes", "explanation", "publisher", "publication", "annotation"]
        .contains(&key)
}

/// A string or a number as text, since writers use either.
fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        // Some write 1 as 1.0.
        Value::Number(number) => Some(number.to_string().trim_end_matches(".0").to_owned()),
        _ => None,
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Whether `value` says nothing.
fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        _ => false,
    }
}

/// Year, month and day, if the three are a day of the calendar.
fn calendar_day(year: &str, month: &str, day: &str) -> Option<(u16, u8, u8)> {
    let (year, month, day): (u16, u8, u8) = (year.parse().ok()?, month.parse().ok()?, day.parse().ok()?);
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    let days = [31, 28 + u8::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let last = *days.get(usize::from(month).checked_sub(1)?)?;
    ((1000..=9999).contains(&year) && (1..=last).contains(&day)).then_some((year, month, day))
}
