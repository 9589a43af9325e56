//! Reading ipuz: the clue lists.

use serde_json::Value;

use super::cryptic;
use super::values::{is_blank, list, scalar};
use crate::format::draft::{Draft, EntryName, FoundClue, direction_named, excerpt};
use crate::format::{FormatError, html};
use crate::puzzle::{Direction, Labeling, Numbering, Position};

/// The keys of a clue that are kept, or that say again what the grid and the text say.
const CLUE_KEYS: [&str; 11] = [
    "explanation",
    "number",
    "numbers",
    "label",
    "clue",
    "cells",
    "continued",
    "enumeration",
    "answer",
    "references",
    "see",
];

fn lists(clues: &Value) -> impl Iterator<Item = (&str, Option<Direction>, &Value)> {
    let lists = clues.as_object().into_iter().flatten();
    lists.map(|(name, list)| (name.as_str(), direction_named(name.split(':').next().unwrap_or(name)), list))
}

/// Spirals, coded puzzles and the like also claim to be crosswords.
pub(super) fn check_is_crossword(clues: &Value, variety: Option<&str>) -> Result<(), FormatError> {
    let names: Vec<&str> =
        lists(clues).filter(|(_, _, list)| !is_blank(list)).map(|(name, ..)| name).collect();
    let sign = match variety {
        _ if lists(clues).any(|(_, direction, _)| direction.is_some()) => return Ok(()),
        Some(kind) => format!("its kind is {}", excerpt(kind)),
        None if names.is_empty() => return Ok(()),
        None => format!("its lists are {}", excerpt(&names.join(", "))),
    };
    Err(FormatError::new(format!(
        "this is a variety puzzle with no Across or Down clues ({sign}); only crosswords can be opened"
    )))
}

pub(super) fn read(document: &Value, draft: &mut Draft) -> Result<(), FormatError> {
    draft.warnings.add_if(
        !is_blank(&document["fakeclues"]) || !is_blank(&document["fakecluegroups"]),
        "the file says that some clues are deliberately listed under the wrong entries; that mark is not kept",
    );
    let clues = &document["clues"];
    draft
        .warnings
        .add_if(!clues.is_object() && !is_blank(clues), "\"clues\" has no lists, so it is not kept");
    let shows_enumerations = document["showenumerations"] == true;
    let labeling = Labeling::new(&draft.grid, Numbering::Standard);
    let mut cryptic_field = document[cryptic::FIELD].clone();
    let base = coordinate_base(clues, draft);
    for (name, direction, items) in lists(clues).filter(|(_, _, items)| !is_blank(items)) {
        let (Some(direction), Value::Array(_)) = (direction, items) else {
            let fault = if items.is_array() { "neither Across nor Down" } else { "damaged" };
            draft.warnings.add(&format!("the clue list \"{}\" is {fault}, so it is not kept", excerpt(name)));
            continue;
        };
        if let Some((_, heading)) = name.split_once(':').filter(|(own, heading)| own != heading) {
            draft.warnings.add(&format!("the heading \"{}\" becomes {direction}", excerpt(heading)));
        }
        let entries = labeling.entries(direction);
        for (index, item) in list(items).iter().enumerate() {
            let mut clue = read_clue(item, base, draft);
            clue.direction = Some(direction);
            cryptic::read(&mut cryptic_field, direction, &mut clue, &mut draft.warnings);
            if item.is_string() && entries.len() == list(items).len() {
                clue.squares = entries[index].span().positions().collect();
            }
            if !shows_enumerations {
                let hidden = std::mem::take(&mut clue.enumeration);
                let says_more = !hidden.bytes().all(|byte| byte.is_ascii_digit());
                draft
                    .warnings
                    .add_if(says_more, "enumerations that the file hides from solvers are not kept");
            }
            draft.add_clue(clue)?;
        }
    }
    Ok(())
}

fn read_clue(item: &Value, base: usize, draft: &mut Draft) -> FoundClue {
    let (number, text) = match item {
        Value::Array(_) => (&item[0], &item[1]),
        Value::Object(_) => (&item["number"], &item["clue"]),
        _ => (&Value::Null, item),
    };
    for (key, value) in item.as_object().into_iter().flatten() {
        if !CLUE_KEYS.contains(&key.as_str()) && !is_blank(value) {
            draft.warnings.add(&format!("the \"{}\" of clues is not kept", excerpt(key)));
        }
    }
    let numbers = if number.is_array() { list(number) } else { list(&item["numbers"]) };
    let label = scalar(number).or_else(|| scalar(numbers.first()?)).or_else(|| scalar(&item["label"]));
    let continued = match list(&item["continued"]) {
        [] => numbers.iter().skip(1).filter_map(mention).collect(),
        parts => parts.iter().filter_map(mention).collect(),
    };
    FoundClue {
        direction: None,
        label: label.unwrap_or_default(),
        squares: list(&item["cells"]).iter().filter_map(|cell| position(cell, base)).collect(),
        continued,
        markup: html::to_markup(&scalar(text).unwrap_or_default(), &mut draft.warnings),
        enumeration: with_commas(&scalar(&item["enumeration"]).unwrap_or_default()),
        annotation: html::to_markup(item["explanation"].as_str().unwrap_or_default(), &mut draft.warnings),
    }
}

fn mention(value: &Value) -> Option<EntryName> {
    let number = scalar(value).or_else(|| scalar(&value["number"]))?;
    Some((number, value["direction"].as_str().and_then(direction_named)))
}

fn position(cell: &Value, base: usize) -> Option<Position> {
    let coordinate = |index: usize| usize::from(scalar(&cell[index])?.parse::<u16>().ok()?).checked_sub(base);
    Some(Position::new(coordinate(1)?, coordinate(0)?))
}

/// Whether `cells` count from 0 or from 1: the one that lands on more of the clues' own numbers.
fn coordinate_base(clues: &Value, draft: &Draft) -> usize {
    let items = || lists(clues).flat_map(|(_, _, items)| list(items));
    if items().flat_map(|item| list(&item["cells"])).flat_map(list).any(|coordinate| coordinate == 0) {
        return 0;
    }
    let hits = |base: usize| {
        let printed = |item: &Value| draft.labels.get(&position(&item["cells"][0], base)?);
        items()
            .filter(|item| printed(item).is_some() && printed(item) == scalar(&item["number"]).as_ref())
            .count()
    };
    usize::from(hits(1) >= hits(0))
}

/// ipuz parts words with spaces, as in `4-4 4`.
fn with_commas(enumeration: &str) -> String {
    let mut result = String::new();
    for word in enumeration.split(' ') {
        let is_digit = |character: char| character.is_ascii_digit();
        if result.ends_with(is_digit) && word.starts_with(is_digit) {
            result.push(',');
        } else if !result.is_empty() {
            result.push(' ');
        }
        result += word;
    }
    result
}
