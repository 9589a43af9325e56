//! Reading xd: the pictures of circles, shading and bars.

use std::collections::HashMap;

use super::sections::{Line, field};
use crate::format::FormatError;
use crate::format::draft::{Draft, LOST_DECORATION, Side};
use crate::puzzle::Position;

#[derive(Clone, Copy, Default)]
struct DesignClass<'a> {
    is_circled: bool,
    is_shaded: bool,
    color: Option<&'a str>,
    /// Whether each of [`SIDES`] has a bar.
    bars: [bool; 4],
}

const SIDES: [Side; 4] = [Side::Top, Side::Right, Side::Bottom, Side::Left];

/// Each symbol of a picture that must be the size of the grid.
pub(super) fn symbols(
    rows: &[Line],
    name: &str,
    draft: &Draft,
) -> Result<Vec<(Position, char)>, FormatError> {
    let size = draft.grid.size();
    let misfit = rows.iter().find(|(_, row)| row.chars().count() != size.cols());
    let first_of_wrong_count = if rows.len() == size.rows() { None } else { rows.first() };
    if let Some((line, _)) = misfit.or(first_of_wrong_count) {
        return Err(FormatError::at_line(
            *line,
            format!("the {name} must be {size} squares: add or remove some"),
        ));
    }
    Ok(size.positions().zip(rows.iter().flat_map(|(_, row)| row.chars())).collect())
}

pub(super) fn read(lines: &[Line], draft: &mut Draft) -> Result<(), FormatError> {
    let is_rule = |(_, line): &Line| line.contains('}') || line.contains("style>");
    let (rules, picture) = lines.split_at(lines.iter().rposition(is_rule).map_or(0, |last| last + 1));
    let rules = rules.iter().map(|(_, line)| *line).collect::<Vec<_>>().join("\n");
    let rules = rules.replace("<style>", "").replace("</style>", "");
    let styles = read_rules(&rules, draft);
    draft.warnings.add_if(picture.is_empty() && !styles.is_empty(), "the design has rules but no picture");
    for (position, symbol) in symbols(picture, "design", draft)? {
        let Some(style) = styles.get(&symbol) else {
            let has_no_rule = draft.grid[position].is_open() && !".#_".contains(symbol);
            draft.warnings.add_if(has_no_rule, "symbols in the design that have no rule are not kept");
            continue;
        };
        let square = &mut draft.grid[position];
        square.set_circled(style.is_circled || square.is_circled());
        square.set_shaded(style.is_shaded || square.is_shaded());
        if let Some(color) = style.color {
            draft.paint(position, color);
        }
        for (side, has_bar) in SIDES.into_iter().zip(style.bars) {
            if has_bar {
                draft.add_bar(position, side);
            }
        }
    }
    Ok(())
}

fn read_rules<'a>(rules: &'a str, draft: &mut Draft) -> HashMap<char, DesignClass<'a>> {
    let mut styles: HashMap<char, DesignClass> = HashMap::new();
    for (names, body) in rules.split('}').filter_map(|rule| rule.split_once('{')) {
        let mut added = DesignClass::default();
        for (property, value) in body.split([';', '\n']).filter_map(field) {
            let side = property.strip_prefix("bar-").and_then(Side::named);
            match (property, value, side) {
                (_, _, Some(side)) => added.bars[side as usize] = value == "true",
                ("background", "circle", _) => added.is_circled = true,
                ("background", "shaded", _) => added.is_shaded = true,
                ("background" | "background-light" | "background-color", color, _) if color.len() < 32 => {
                    added.color = Some(color);
                }
                ("background-dark", ..) => {}
                _ => draft.warnings.add(LOST_DECORATION),
            }
        }
        for name in names.split(',').filter_map(|name| name.trim().chars().next_back()) {
            let style = styles.entry(name).or_default();
            style.is_circled |= added.is_circled;
            style.is_shaded |= added.is_shaded;
            style.color = added.color.or(style.color);
            style.bars = std::array::from_fn(|side| style.bars[side] || added.bars[side]);
        }
    }
    styles
}

/// Puzzmo's picture of bars alone.
pub(super) fn read_bars(lines: &[Line], draft: &mut Draft) -> Result<(), FormatError> {
    for (position, symbol) in symbols(lines, "picture of bars", draft)? {
        for (side, marks) in [(Side::Left, "|+"), (Side::Top, "-+")] {
            if marks.contains(symbol) {
                draft.add_bar(position, side);
            }
        }
    }
    Ok(())
}
