//! Reading xd: the metadata and the grid.

use std::collections::HashMap;

use super::metadata::{BARRED, DIRECTIVES, FILLER};
use super::sections::{Sections, field};
use super::{clues, design, styles};
use crate::format::FormatError;
use crate::format::draft::{Draft, LOST_ALTERNATIVES, LOST_GIVENS, Warnings, excerpt};
use crate::puzzle::{Position, Square};

pub(in crate::format) fn read(text: &str) -> Result<Draft, FormatError> {
    let sections = Sections::split(text)?;
    let Some((_, first_row)) = sections.grid.first() else {
        return Err(FormatError::new("the xd file has no grid: add its rows under ## Grid"));
    };
    let mut draft = Draft::new(first_row.chars().count(), sections.grid.len())?;
    let mut rebuses = HashMap::new();
    let mut special = None;
    for &(_, line) in &sections.metadata {
        let Some((key, value)) = field(line) else {
            draft
                .warnings
                .add(&format!("the line \"{}\" is not Key: value, so it is not kept", excerpt(line)));
            continue;
        };
        match key.to_ascii_lowercase().as_str() {
            _ if ["N/A", "Not set"].contains(&value)
                || line == FILLER
                || line.eq_ignore_ascii_case(BARRED) => {}
            "title" | "author" | "copyright" => {
                let text = styles::to_plain(value, &mut draft.warnings);
                draft.add_field(key, &text)?;
            }
            "rebus" => read_rebuses(value, &mut rebuses, &mut draft.warnings),
            "special" => special = Some(value),
            "description" => draft.add_field("notes", value)?,
            key if DIRECTIVES.contains(&key) => {}
            _ => draft.add_field(key, value)?,
        }
    }
    let dots = read_grid(&sections, &rebuses, special, &mut draft)?;
    design::read_bars(&sections.bars, &mut draft)?;
    // Styles on squares that turn out black go with them.
    design::read(&sections.design, &mut draft)?;
    settle_dots(&dots, &sections, &mut draft);
    clues::read(&sections.clues, text, !sections.has_headings, &mut draft)?;
    draft.add_field("notes", &sections.notes.iter().map(|(_, line)| *line).collect::<Vec<_>>().join("\n"))?;
    let has_givens = sections.start.iter().any(|(_, row)| row.contains(|c| !".#_".contains(c)));
    draft.warnings.add_if(has_givens, LOST_GIVENS);
    draft.warnings.add_if(sections.has_comments, "comments are not kept");
    for name in &sections.unknown {
        draft.warnings.add(&format!("the section \"{name}\" is not kept"));
    }
    Ok(draft)
}

/// Reads rules such as `1=HEART 2=O|A,3=A\,B`.
fn read_rebuses(rules: &str, rebuses: &mut HashMap<char, String>, warnings: &mut Warnings) {
    let mut characters = rules.chars().peekable();
    while let Some(key) = characters.next() {
        if characters.next_if_eq(&'=').is_none() {
            continue;
        }
        let mut text = String::new();
        let mut is_first = true;
        while let Some(character) = characters.next_if(|&c| !c.is_whitespace() && c != ',') {
            let escaped = characters.next_if(|&next| character == '\\' && "|,\\".contains(next));
            is_first &= character != '|';
            text.extend(is_first.then_some(escaped.unwrap_or(character)));
        }
        warnings.add_if(!is_first || rebuses.contains_key(&key), LOST_ALTERNATIVES);
        rebuses.entry(key).or_insert(text);
    }
}

/// Returns the squares that are dots, which are left unfilled for now.
fn read_grid(
    sections: &Sections,
    rebuses: &HashMap<char, String>,
    special: Option<&str>,
    draft: &mut Draft,
) -> Result<Vec<Position>, FormatError> {
    let mut dots = Vec::new();
    let is_shaded = special.is_some_and(|kind| kind.eq_ignore_ascii_case("shaded"));
    for (position, symbol) in design::symbols(&sections.grid, "grid", draft)? {
        match (rebuses.get(&symbol), symbol) {
            (_, '#' | '■') => draft.grid[position] = Square::BLACK,
            (_, '_') => draft.grid[position] = Square::VOID,
            (_, '.') => dots.push(position),
            (Some(text), _) => draft.set_text(position, text)?,
            (None, '?') => {}
            (None, _) => draft.set_text(position, &symbol.to_string())?,
        }
        if special.is_some() && symbol.is_lowercase() {
            draft.grid[position].set_shaded(is_shaded);
            draft.grid[position].set_circled(!is_shaded);
        }
    }
    let has = |test: fn(&char) -> bool| {
        let mut symbols = sections.grid.iter().flat_map(|(_, row)| row.chars());
        symbols.any(|symbol| test(&symbol) && !rebuses.contains_key(&symbol))
    };
    draft.warnings.add_if(
        special.is_none() && has(char::is_ascii_lowercase) && has(char::is_ascii_uppercase),
        "lower-case letters become ordinary ones: add the line Special: circle or Special: shaded to mark them",
    );
    Ok(dots)
}

/// A dot is unfilled in version 3 and black in the other dialects, and files do not say which they are.
/// The clues decide, and failing them the other symbols in the grid.
fn settle_dots(dots: &[Position], sections: &Sections, draft: &mut Draft) {
    if dots.is_empty() {
        return;
    }
    let mut blocked = draft.grid.clone();
    for &position in dots {
        blocked[position] = Square::BLACK;
    }
    let is_usually_black =
        draft.grid.block_count() == 0 && blocked.squares().any(|(_, square)| square.is_open());
    let [as_unfilled, as_black] = [&draft.grid, &blocked].map(|grid| clues::agreement(&sections.clues, grid));
    if as_black > as_unfilled || (as_black == as_unfilled && is_usually_black) {
        draft.grid = blocked;
    }
}
