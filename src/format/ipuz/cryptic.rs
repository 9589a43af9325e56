//! Annotations and marked definitions in ipuz.
//!
//! Strict validators reject any extra key in a clue, and apps show `hints` to the solver. So both go in
//! a private field, by the entry's name: `"1-Across": {"annotation": "...", "marked": "<dfn>Pet</dfn>..."}`.

use serde_json::{Map, Value, json};

use crate::format::draft::{FoundClue, Warnings};
use crate::format::export::Export;
use crate::format::html;
use crate::puzzle::{Direction, markup};

pub(super) const FIELD: &str = "crossedit:cryptic";

/// The field's value, if any clue needs it.
pub(super) fn write(export: &Export) -> Option<Value> {
    let mut field = Map::new();
    for entry in export.labeling.all_entries() {
        let Some(clue) = export.clue(entry) else { continue };
        if !clue.annotation.is_empty() {
            let annotation = json!(html::from_markup(&clue.annotation));
            field.entry(entry.to_string()).or_insert(json!({}))["annotation"] = annotation;
        }
        if markup::has_definition(&clue.text) {
            let marked = json!(html::with_definitions(&clue.text, ["<dfn>", "</dfn>"], str::to_owned));
            field.entry(entry.to_string()).or_insert(json!({}))["marked"] = marked;
        }
    }
    (!field.is_empty()).then_some(Value::Object(field))
}

/// Adds what `field` says to `clue`. Each part is taken once, however often the file repeats the clue.
pub(super) fn read(field: &mut Value, direction: Direction, clue: &mut FoundClue, warnings: &mut Warnings) {
    let Some(notes) = field.get_mut(format!("{}-{direction}", clue.label)).map(Value::take) else { return };
    if let Some(annotation) = notes["annotation"].as_str() {
        clue.annotation = html::to_markup(annotation, warnings);
    }
    if let Some(marked) = notes["marked"].as_str() {
        let marked = html::to_markup(marked, warnings);
        if markup::parse(&marked) == markup::parse(&clue.markup) {
            clue.markup = marked;
        } else {
            warnings.add("a marked definition is not kept, as its clue was changed in another program");
        }
    }
}
