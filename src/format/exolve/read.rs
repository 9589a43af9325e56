//! Reading Exolve: what each section means.

use super::clue_line;
use super::grid::{self, Notation};
use super::sections::{self, Section};
use crate::format::draft::{Draft, Warnings, excerpt, with_copyright_sign};
use crate::format::{FormatError, html};
use crate::puzzle::{Direction, Labeling, Numbering};

/// Sections after which the grid's rows and columns are no longer its answers.
const VARIETIES: [&str; 3] = ["3d", "reversals", "shaped-cell"];
/// The sections that hold text, each with its field.
const FIELDS: [(&str, &str); 8] = [
    ("title", "title"),
    ("setter", "author"),
    ("preamble", "notes"),
    ("prelude", "notes"),
    ("id", "UniqueID"),
    ("explanations", "Explanation"),
    ("credits", "Credits"),
    ("maker", "Origin"),
];
/// The options that follow from the puzzle, and are written again where it needs them.
const DERIVED_OPTIONS: [&str; 5] =
    ["rebus-cells", "allow-digits", "allow-chars", "ignore-enum-mismatch", "ignore-unclued"];
/// Each may cover the whole grid.
const MOST_COLOURS: usize = 100;

pub(in crate::format) fn read(text: &str) -> Result<Draft, FormatError> {
    let mut warnings = Warnings::default();
    let sections = sections::split(text, &mut warnings)?;
    if let Some(section) = sections.iter().find(|section| VARIETIES.contains(&section.name)) {
        let cause =
            format!("exolve-{} makes this a variety puzzle; only crosswords can be opened", section.name);
        return Err(FormatError::at_line(section.line, cause));
    }
    let mut draft = Draft::new(side(&sections, "width")?, side(&sections, "height")?)?;
    draft.warnings = warnings;
    let notation = read_options(&sections, &mut draft.warnings);
    grid::read(required(&sections, "grid")?, notation, &mut draft)?;
    let labeling = Labeling::new(&draft.grid, Numbering::Standard);
    let mut colours = 0;
    for section in &sections {
        match section.name {
            "width" | "height" | "option" | "grid" => {}
            "across" => read_clues(section, Some(Direction::Across), &mut draft)?,
            "down" => read_clues(section, Some(Direction::Down), &mut draft)?,
            "nodir" => read_clues(section, None, &mut draft)?,
            "colour" | "color" if colours < MOST_COLOURS => {
                colours += 1;
                grid::paint(section.value, &labeling, &mut draft);
            }
            "copyright" => {
                let holder = html::to_plain(&section.html(), &mut draft.warnings);
                draft.add_field("copyright", &with_copyright_sign(holder))?;
            }
            name => match FIELDS.iter().find(|(known, _)| *known == name) {
                Some((_, field)) => {
                    let text = html::to_plain(&section.html(), &mut draft.warnings);
                    draft.add_field(field, &text)?;
                }
                None => draft.warnings.add(&format!("the section exolve-{} is not kept", excerpt(name))),
            },
        }
    }
    Ok(draft)
}

fn required<'a>(sections: &'a [Section<'a>], name: &str) -> Result<&'a Section<'a>, FormatError> {
    let section = sections.iter().find(|section| section.name == name);
    section.ok_or_else(|| FormatError::new(format!("there is no exolve-{name} section: add it")))
}

fn side(sections: &[Section], name: &str) -> Result<usize, FormatError> {
    let section = required(sections, name)?;
    let cause = format!("the {name} is not a number: write it like exolve-{name}: 15");
    section.value.parse().map_err(|_| FormatError::at_line(section.line, cause))
}

fn read_options(sections: &[Section], warnings: &mut Warnings) -> Notation {
    let mut notation = Notation::default();
    let lines = sections.iter().filter(|section| section.name == "option");
    for option in lines.flat_map(|section| section.value.split_whitespace()) {
        let (name, value) = option.split_once(':').unwrap_or((option, ""));
        notation.has_rebuses |= name == "rebus-cells";
        notation.has_zeros |= name == "allow-digits" || (name == "allow-chars" && value.contains('0'));
        if !DERIVED_OPTIONS.contains(&name) {
            warnings.add(&format!("the option {} is not kept", excerpt(name)));
        }
    }
    notation
}

fn read_clues(section: &Section, direction: Option<Direction>, draft: &mut Draft) -> Result<(), FormatError> {
    if !section.value.is_empty() {
        draft.warnings.add(&format!("the heading \"{}\" is not kept", excerpt(section.value)));
    }
    for &(number, line) in &section.body {
        match clue_line::parse(line, direction, &mut draft.warnings) {
            Some(clue) => draft.add_clue(clue)?,
            None if line.to_ascii_lowercase().starts_with("hint:") => {
                draft.warnings.add("hints are not kept")
            }
            None => draft
                .warnings
                .add(&format!("line {number}: \"{}\" is no clue, so it is not kept", excerpt(line))),
        }
    }
    Ok(())
}
