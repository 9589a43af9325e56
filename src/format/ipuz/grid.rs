//! Reading ipuz: the squares.

use std::collections::HashMap;

use serde_json::Value;

use super::values::{is_blank, list, scalar};
use crate::format::FormatError;
use crate::format::draft::{Draft, LOST_ALTERNATIVES, LOST_DECORATION, LOST_GIVENS, LOST_PROGRESS, Side};
use crate::puzzle::{Position, Square};

/// A named style may be applied to every square, so a longer colour is cut off.
const LONGEST_COLOR: usize = 16;

/// What the file writes for a black square and for an empty one.
struct Markers {
    block: String,
    empty: String,
}

pub(super) fn read(document: &Value, is_diagramless: bool) -> Result<Draft, FormatError> {
    let marker = |key: &str, default: &str| scalar(&document[key]).unwrap_or_else(|| default.to_owned());
    let markers = Markers { block: marker("block", "#"), empty: marker("empty", "0") };
    let mut draft = sized(document)?;
    let named = document["styles"].as_object().into_iter().flatten();
    let styles: HashMap<&str, CellMarks> =
        named.map(|(name, style)| (name.as_str(), CellMarks::new(style))).collect();
    for position in draft.positions() {
        let [cell, solution, saved] =
            ["puzzle", "solution", "saved"].map(|key| &document[key][position.row][position.col]);
        read_square(position, cell, solution, &markers, &mut draft)?;
        let has_progress = answer(saved).0.is_some_and(|text| text != markers.block && text != markers.empty);
        draft.warnings.add_if(has_progress, LOST_PROGRESS);
        for style in [&cell["style"], &solution["style"]].into_iter().filter(|style| !style.is_null()) {
            match style.as_str().and_then(|name| styles.get(name)) {
                Some(named) => named.apply(position, &mut draft),
                None => CellMarks::new(style).apply(position, &mut draft),
            }
        }
    }
    if is_diagramless {
        // Its numbers would give the pattern away, so they are missing or are not the clues'.
        draft.labels.clear();
    }
    Ok(draft)
}

/// An empty draft of the size on which the dimensions and both grids agree.
fn sized(document: &Value) -> Result<Draft, FormatError> {
    let rows = list(&document["puzzle"]);
    if rows.is_empty() {
        return Err(FormatError::new("the field \"puzzle\" has no rows: get a new copy of the file"));
    }
    let side = |key: &str| scalar(&document["dimensions"][key])?.parse().ok();
    let draft =
        Draft::new(side("width").unwrap_or(list(&rows[0]).len()), side("height").unwrap_or(rows.len()))?;
    let size = draft.grid.size();
    for key in ["puzzle", "solution"].into_iter().filter(|key| !is_blank(&document[key])) {
        let rows = list(&document[key]);
        let fault = match rows.iter().position(|row| list(row).len() != size.cols()) {
            Some(row) => format!("row {} of \"{key}\" has {} squares", row + 1, list(&rows[row]).len()),
            None if rows.len() != size.rows() => format!("\"{key}\" has {} rows", rows.len()),
            None => continue,
        };
        return Err(FormatError::new(format!("{fault}, but the dimensions are {size}: correct one of them")));
    }
    Ok(draft)
}

fn read_square(
    position: Position,
    cell: &Value,
    solution: &Value,
    markers: &Markers,
    draft: &mut Draft,
) -> Result<(), FormatError> {
    let label = if cell.is_object() { cell.get("cell") } else { Some(cell) };
    let (text, has_alternatives) = answer(solution);
    let is_void = label.is_some_and(Value::is_null);
    let label = label.and_then(scalar).filter(|label| !label.is_empty() && *label != markers.empty);
    if is_void || label.as_ref() == Some(&markers.block) || text == Some(&markers.block) {
        draft.grid[position] = if is_void { Square::VOID } else { Square::BLACK };
        return Ok(());
    }
    // Some files print a number in another corner, and their clues go by it.
    let mark = || cell["style"]["mark"].as_object()?.values().find_map(scalar);
    draft.labels.extend(label.filter(|label| label != "0").or_else(mark).map(|label| (position, label)));
    let is_letter = |text: &&str| !text.is_empty() && *text != markers.empty;
    let given = cell["value"].as_str().filter(is_letter);
    draft.warnings.add_if(given.is_some(), LOST_GIVENS);
    draft.warnings.add_if(has_alternatives, LOST_ALTERNATIVES);
    draft.set_text(position, text.filter(is_letter).or(given).unwrap_or_default())
}

/// The first answer that `value` allows, and whether it allows another. A number is no answer.
fn answer(value: &Value) -> (Option<&str>, bool) {
    let options: Vec<&Value> = match value {
        Value::Array(options) => options.iter().collect(),
        Value::Object(fields) => {
            ["value", "Across", "Down"].iter().filter_map(|key| fields.get(*key)).collect()
        }
        _ => return (value.as_str(), false),
    };
    let answers: Vec<_> = options.into_iter().map(answer).filter(|(text, _)| text.is_some()).collect();
    let first = answers.first().and_then(|(text, _)| *text);
    (first, answers.iter().any(|&(text, has_others)| has_others || text != first))
}

/// A style reduced to what is kept, so that a named one is gone through only once.
#[derive(Default)]
struct CellMarks {
    is_circled: bool,
    is_shaded: bool,
    color: String,
    bars: Vec<Side>,
    has_more: bool,
}

impl CellMarks {
    fn new(value: &Value) -> Self {
        let mut style = Self { has_more: value.is_string(), ..Self::default() };
        for (key, value) in value.as_object().into_iter().flatten().filter(|(_, value)| !is_blank(value)) {
            let text = scalar(value).unwrap_or_default();
            match key.as_str() {
                "shapebg" => {
                    style.is_circled = true;
                    style.has_more |= text != "circle";
                }
                "highlight" => style.is_shaded = true,
                "color" => style.color = text.chars().take(LONGEST_COLOR).collect(),
                "barred" => {
                    let sides =
                        [('T', Side::Top), ('R', Side::Right), ('B', Side::Bottom), ('L', Side::Left)];
                    let barred =
                        sides.into_iter().filter(|(initial, _)| text.to_uppercase().contains(*initial));
                    style.bars = barred.map(|(_, side)| side).collect();
                }
                _ => style.has_more = true,
            }
        }
        style
    }

    fn apply(&self, position: Position, draft: &mut Draft) {
        let square = &mut draft.grid[position];
        square.set_circled(self.is_circled || square.is_circled());
        square.set_shaded(self.is_shaded || square.is_shaded());
        if !self.color.is_empty() {
            draft.paint(position, &self.color);
        }
        for &side in &self.bars {
            draft.add_bar(position, side);
        }
        draft.warnings.add_if(self.has_more, LOST_DECORATION);
    }
}
