//! Reading CrossFire's XML.

use std::collections::HashMap;

use super::draft::{Draft, FoundClue, direction_named, excerpt};
use super::xml::{self, Element};
use super::{FormatError, html};
use crate::puzzle::{Position, Square};

pub(super) fn read(document: &str) -> Result<Draft, FormatError> {
    let root = xml::parse(document)?;
    let grid = root
        .child("GRID")
        .ok_or_else(|| root.error(document, "there is no GRID: get a new copy of the file"))?;
    let mut draft = read_grid(document, &root, grid)?;
    if let Some(circles) = root.child("CIRCLES") {
        let cols = draft.grid.size().cols();
        for index in circles.text().split(',').map(str::trim).filter(|index| !index.is_empty()) {
            let position = index.parse().ok().map(|index: usize| Position::new(index / cols, index % cols));
            let position =
                position.filter(|&position| draft.grid.size().contains(position)).ok_or_else(|| {
                    circles
                        .error(document, format!("circle {} is not in the grid: remove it", excerpt(index)))
                })?;
            draft.grid[position].set_circled(true);
        }
    }
    for element in &root.children {
        match element.name {
            "TITLE" | "AUTHOR" | "COPYRIGHT" | "NOTES" | "EDITOR" => {
                draft.add_field(element.name, &element.text())?
            }
            "VERSION" | "GRID" | "CIRCLES" | "REBUSES" | "WORDS" => {}
            _ if element.children.is_empty() && element.text().trim().is_empty() => {}
            name => draft.warnings.add(&format!("the element {} is not kept", excerpt(name))),
        }
    }
    for word in root.all("WORDS").flat_map(|words| words.all("WORD")) {
        let is_theme = word.attribute("isTheme").is_some_and(|value| value == "true");
        draft.warnings.add_if(is_theme, "the marks on theme entries are not kept");
        let clue = FoundClue {
            direction: word.attribute("dir").and_then(|name| direction_named(&name)),
            label: word.attribute("num").unwrap_or_default().into_owned(),
            markup: html::to_markup(&word.text(), &mut draft.warnings),
            ..FoundClue::default()
        };
        draft.add_clue(clue)?;
    }
    Ok(draft)
}

fn read_grid(document: &str, root: &Element, grid: &Element) -> Result<Draft, FormatError> {
    let picture = grid.text();
    let stated: Option<usize> = grid.attribute("width").and_then(|width| width.trim().parse().ok());
    // A space is an unfilled square, so a row is trimmed only where it is too long.
    let rows = picture.lines().filter(|row| !row.trim().is_empty() || Some(row.len()) == stated);
    let cols = stated.or_else(|| Some(rows.clone().next()?.trim().chars().count())).unwrap_or(0);
    let mut draft = Draft::new(cols, rows.clone().count())?;
    let rebuses: HashMap<_, _> = root
        .all("REBUSES")
        .flat_map(|list| list.all("REBUS"))
        .filter_map(|rebus| Some((rebus.attribute("input")?.chars().next()?, rebus.attribute("letters")?)))
        .collect();
    for (row, text) in rows.enumerate() {
        let fits = |text: &str| text.chars().count() == cols;
        let is_padded = text.trim_end().chars().count() <= cols && text.chars().count() >= cols;
        let Some(text) =
            [text, text.trim()].into_iter().find(|text| fits(text)).or(is_padded.then_some(text))
        else {
            let cause =
                format!("row {} of the grid is not {cols} squares wide: correct it or the width", row + 1);
            return Err(grid.error(document, cause));
        };
        for (col, symbol) in text.chars().take(cols).enumerate() {
            let position = Position::new(row, col);
            match (rebuses.get(&symbol), symbol) {
                (Some(letters), _) => draft.set_text(position, letters)?,
                (None, '.') => draft.grid[position] = Square::BLACK,
                (None, '-' | ' ' | '?' | '_') => {}
                (None, _) => draft.set_text(position, &symbol.to_string())?,
            }
        }
    }
    Ok(draft)
}
