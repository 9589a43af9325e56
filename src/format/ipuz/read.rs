//! Reading ipuz: the document and its fields.

use serde_json::Value;

use super::fields::{DEPENDENT, NAMESPACE, STRUCTURE, calendar_day, is_html};
use super::values::{is_blank, list, scalar};
use super::{clues, grid};
use crate::format::draft::{DIAGRAMLESS, Draft, excerpt, too_many};
use crate::format::{FormatError, html};

/// A value takes far more memory than its text. The largest grid, with every square styled, needs fewer.
const MOST_VALUES: usize = 1_000_000;

/// Whether `text` starts as ipuz does. A bare grid may be in braces too, even under the key `grid`.
pub(in crate::format) fn is_start(text: &str) -> bool {
    let first_key = || text.strip_prefix('{')?.trim_start().strip_prefix('"')?.split_once('"');
    let is_object = first_key().is_some_and(|(_, rest)| rest.trim_start().starts_with(':'));
    text.starts_with("ipuz(") || (is_object && (text.contains("ipuz.org") || !text.contains("\"grid\"")))
}

pub(in crate::format) fn read(text: &str) -> Result<Draft, FormatError> {
    let document = parse(text)?;
    let kinds: Vec<&str> =
        list(&document["kind"]).iter().chain([&document["kind"]]).filter_map(Value::as_str).collect();
    let is_crossword = |kind: &str| kind.contains("ipuz.org/crossword");
    if !kinds.iter().any(|kind| is_crossword(kind)) {
        return Err(match kinds.first() {
            Some(kind) => FormatError::new(format!(
                "this ipuz puzzle is not a crossword but {}, which cannot be opened",
                excerpt(kind)
            )),
            None => FormatError::unknown_format("it is JSON with no \"kind\", so it is not ipuz"),
        });
    }
    let variety = kinds.iter().find(|kind| !is_crossword(kind));
    clues::check_is_crossword(&document["clues"], variety.copied())?;
    let is_diagramless = kinds.iter().any(|kind| kind.contains("diagramless"));
    let mut draft = grid::read(&document, is_diagramless)?;
    draft.warnings.add_if(is_diagramless, DIAGRAMLESS);
    if let Some(kind) = variety {
        draft.warnings.add(&format!("this puzzle of the kind {} opens as an ordinary one", excerpt(kind)));
    }
    clues::read(&document, &mut draft)?;
    read_fields(&document, &mut draft)?;
    Ok(draft)
}

fn parse(text: &str) -> Result<Value, FormatError> {
    if count_values(text) > MOST_VALUES {
        return Err(too_many(MOST_VALUES, "values"));
    }
    // Whatever comes before the brace is blank or `ipuz(`; its line breaks keep the line numbers right.
    let (before, json) = text.split_at(text.find('{').unwrap_or(0));
    let json = if before.contains('(') { json.trim_end().trim_end_matches([';', ')']) } else { json };
    serde_json::from_str(json).map_err(|error| {
        let message = error.to_string();
        let cause = match message.split(" at line ").next().unwrap_or_default() {
            _ if error.is_eof() => "it is cut short",
            "recursion limit exceeded" => "it is nested deeper than any puzzle",
            cause => cause,
        };
        let cause =
            format!("the JSON is damaged at column {} ({cause}): mend it or get a new copy", error.column());
        FormatError::at_line(error.line() + before.matches('\n').count(), cause)
    })
}

/// About how many values `json` has, without building them.
fn count_values(json: &str) -> usize {
    let mut count = 0;
    let mut is_quoted = false;
    let mut is_escaped = false;
    for byte in json.bytes() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_quoted = !is_quoted,
            b',' | b'[' | b'{' if !is_quoted => count += 1,
            _ => {}
        }
    }
    count
}

fn read_fields(document: &Value, draft: &mut Draft) -> Result<(), FormatError> {
    for (key, value) in document.as_object().into_iter().flatten() {
        let key = key.as_str();
        if STRUCTURE.contains(&key) || is_blank(value) {
            continue;
        }
        let kept = if DEPENDENT.contains(&key) { None } else { scalar(value) };
        let Some(text) = kept else {
            draft.warnings.add(&format!("the field \"{}\" is not kept", excerpt(key)));
            continue;
        };
        let text = match key {
            _ if is_html(key) => html::to_plain(&text, &mut draft.warnings),
            "date" => iso_date(&text).unwrap_or(text),
            // Some writers escape every field.
            _ => html::unescape(&text),
        };
        draft.add_field(key.strip_prefix(NAMESPACE).unwrap_or(key), &text)?;
    }
    Ok(())
}

fn iso_date(date: &str) -> Option<String> {
    let (month, rest) = date.split_once('/')?;
    let (day, year) = rest.split_once('/')?;
    calendar_day(year, month, day).map(|(year, month, day)| format!("{year}-{month:02}-{day:02}"))
}
