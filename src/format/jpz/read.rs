//! Reading Crossword Compiler's XML.

use std::collections::HashMap;

use super::metadata::METADATA;
use crate::format::draft::{
    Draft, FoundClue, LOST_DECORATION, LOST_GIVENS, LOST_PROGRESS, LOST_WORD_BREAKS, Side, direction_named,
    excerpt, too_many,
};
use crate::format::xml::{self, Element};
use crate::format::{FormatError, html};
use crate::puzzle::{Direction, Position, Span, Square};

/// A few bytes name a long range, and many clues may share one word.
const MOST_WORD_SQUARES: usize = 1_000_000;

pub(in crate::format) fn read(document: &str) -> Result<Draft, FormatError> {
    let root = xml::parse(document)?;
    let missing =
        |name: &str| root.error(document, format!("there is no {name} element: get a new copy of the file"));
    let puzzle = root.find("rectangular-puzzle").ok_or_else(|| missing("rectangular-puzzle"))?;
    let Some(crossword) = puzzle.child("crossword") else {
        let other = puzzle.children.iter().find(|child| child.child("grid").is_some());
        let other = other.ok_or_else(|| missing("crossword"))?;
        return Err(FormatError::new(format!(
            "this puzzle is of the kind \"{}\"; only crosswords can be opened",
            excerpt(other.name)
        )));
    };
    let mut draft = read_grid(document, crossword.child("grid").ok_or_else(|| missing("grid"))?)?;
    read_clues(crossword, &mut draft)?;
    for field in
        puzzle.all("metadata").flat_map(|metadata| &metadata.children).chain(puzzle.all("instructions"))
    {
        let key = match field.name {
            "rights" => "copyright",
            "instructions" => "notes",
            name => METADATA.iter().find(|(element, _)| *element == name).map_or(name, |(_, key)| key),
        };
        let source = if key == "notes" { field.html() } else { unfolded(&field.html()) };
        let text = html::to_plain(&source, &mut draft.warnings);
        draft.add_field(key, &text)?;
    }
    let mut settings = root.all("applet-settings").flat_map(|settings| &settings.children);
    let has_text = settings.any(|setting| setting.children.is_empty() && !setting.text().trim().is_empty());
    draft.warnings.add_if(has_text, "the applet's settings, such as its completion message, are not kept");
    Ok(draft)
}

/// `html` without the line breaks and indentation that lay out its source.
fn unfolded(html: &str) -> String {
    html.lines().map(str::trim_ascii).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}

fn number(element: &Element, name: &str) -> Option<usize> {
    element.attribute(name)?.trim().parse().ok()
}

fn read_grid(document: &str, grid: &Element) -> Result<Draft, FormatError> {
    let (Some(cols), Some(rows)) = (number(grid, "width"), number(grid, "height")) else {
        return Err(grid.error(document, "the grid lacks a width or a height: give both as numbers"));
    };
    let mut draft = Draft::new(cols, rows)?;
    // A square that has no cell is a void.
    for position in draft.positions() {
        draft.grid[position] = Square::VOID;
    }
    for cell in grid.all("cell") {
        let index = |name| number(cell, name)?.checked_sub(1);
        let position = index("y").zip(index("x")).map(|(row, col)| Position::new(row, col));
        let position =
            position.filter(|&position| draft.grid.size().contains(position)).ok_or_else(|| {
                cell.error(
                    document,
                    format!("this cell is not in the {cols}x{rows} grid: correct its x and y"),
                )
            })?;
        read_cell(cell, position, &mut draft)?;
    }
    Ok(draft)
}

fn read_cell(cell: &Element, position: Position, draft: &mut Draft) -> Result<(), FormatError> {
    let solution = cell.attribute("solution").unwrap_or_default();
    let kind = cell.attribute("type").unwrap_or_default();
    draft.grid[position] = match &*kind {
        "block" => Square::BLACK,
        "void" => Square::VOID,
        "clue" if solution.is_empty() => {
            draft.warnings.add("squares of printed text become black squares");
            Square::BLACK
        }
        _ => Square::EMPTY,
    };
    draft.set_text(position, &solution)?;
    let is_given =
        (kind == "clue" && !solution.is_empty()) || cell.attribute("hint").is_some_and(|hint| is_true(&hint));
    draft.warnings.add_if(is_given, LOST_GIVENS);
    draft.warnings.add_if(!cell.children.is_empty(), LOST_DECORATION);
    for (name, value) in cell.attributes().filter(|(_, value)| !value.is_empty() && value != "false") {
        match name {
            "x" | "y" | "type" | "solution" | "hint" => {}
            "number" => {
                draft.labels.insert(position, value.trim().to_owned());
            }
            "background-shape" => {
                draft.grid[position].set_circled(true);
                draft.warnings.add_if(value != "circle", LOST_DECORATION);
            }
            "background-color" => draft.paint(position, &value),
            _ if is_true(&value)
                && let Some(side) = name.strip_suffix("-bar").and_then(Side::named) =>
            {
                draft.add_bar(position, side);
            }
            "solve-state" | "solve-status" => draft.warnings.add_if(!is_given, LOST_PROGRESS),
            _ => draft.warnings.add_if(value != "0", LOST_DECORATION),
        }
    }
    Ok(())
}

fn is_true(value: &str) -> bool {
    value == "1" || value.eq_ignore_ascii_case("true")
}

fn read_clues(crossword: &Element, draft: &mut Draft) -> Result<(), FormatError> {
    let mut allowance = MOST_WORD_SQUARES;
    let mut spend = |squares: usize| {
        allowance =
            allowance.checked_sub(squares).ok_or_else(|| too_many(MOST_WORD_SQUARES, "squares in words"))?;
        Ok::<(), FormatError>(())
    };
    let mut words = HashMap::new();
    for word in crossword.all("word") {
        let mut squares = Vec::new();
        for (rows, cols) in [word]
            .into_iter()
            .chain(word.all("cells"))
            .filter_map(|part| range(part, "y").zip(range(part, "x")))
        {
            spend(rows.len() * cols.len())?;
            squares.extend(rows.iter().flat_map(|&row| cols.iter().map(move |&col| Position::new(row, col))));
        }
        let has_breaks = word.attribute("solution").is_some_and(|answer| answer.contains([' ', '-']));
        draft.warnings.add_if(has_breaks, LOST_WORD_BREAKS);
        words.insert(word.attribute("id").unwrap_or_default(), squares);
    }
    for list in crossword.all("clues") {
        let title = list.child("title").map(|title| html::to_plain(&title.html(), &mut Default::default()));
        let title = title.unwrap_or_default();
        let named = direction_named(&title);
        let is_usual =
            named.is_some_and(|direction| title.trim().eq_ignore_ascii_case(&direction.to_string()));
        if !is_usual && !title.trim().is_empty() && list.child("clue").is_some() {
            draft.warnings.add(&format!("the heading \"{}\" is not kept", excerpt(title.trim())));
        }
        for clue in list.all("clue") {
            // A "see 5" clue may point at the word of the clue that it refers to.
            let may_point_elsewhere = clue.attribute("is-link").is_some() && named.is_some();
            let word = if may_point_elsewhere { None } else { clue.attribute("word") };
            let squares = word.and_then(|id| words.get(&id)).map_or(&[][..], Vec::as_slice);
            spend(squares.len())?;
            let has_more = ["hint-url", "citation", "tags"].iter().any(|name| clue.attribute(name).is_some());
            draft.warnings.add_if(has_more, "the citations, hints and tags of clues are not kept");
            let found = FoundClue {
                direction: named.or_else(|| direction_of(squares)),
                label: clue.attribute("number").unwrap_or_default().into_owned(),
                squares: squares.to_vec(),
                markup: html::to_markup(&unfolded(&clue.html()), &mut draft.warnings),
                enumeration: clue.attribute("format").unwrap_or_default().into_owned(),
                ..FoundClue::default()
            };
            draft.add_clue(found)?;
        }
    }
    Ok(())
}

fn direction_of(squares: &[Position]) -> Option<Direction> {
    Span::between(*squares.first()?, *squares.get(1)?).map(|span| span.direction)
}

/// The indices that a coordinate such as `3`, `1-5` or `10-5` names.
fn range(element: &Element, name: &str) -> Option<Vec<usize>> {
    let text = element.attribute(name)?;
    let (first, last) = text.split_once('-').unwrap_or((&text, &text));
    let index = |digits: &str| usize::from(digits.trim().parse::<u8>().ok()?).checked_sub(1);
    let first = index(first)?;
    let last = index(last)?;
    Some(if first <= last { (first..=last).collect() } else { (last..=first).rev().collect() })
}
