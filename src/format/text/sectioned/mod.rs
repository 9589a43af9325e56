//! The form that holds a whole puzzle: a version line, a header, and sections under `## Name` headings.
//!
//! To add a section, list it in [`SECTIONS`], and give it a call in [`read`] and in [`write`].

mod clue_lines;
mod escape;
mod header;
mod pictures;
mod placing;
mod word_search;

use std::collections::BTreeMap;

pub(super) use pictures::is_plain_letter;

use super::{Line, numbered_lines, quoted};
use crate::format::FormatError;
use crate::puzzle::{Numbering, Position, Puzzle};

const VERSION: &str = "1";
const SECTIONS: [&str; 10] = [
    "Grid",
    "Rebus",
    "Circles",
    "Shading",
    "Locks",
    "Bars",
    "Clues",
    "Detached clues",
    word_search::SETTINGS,
    word_search::WORDS,
];

/// The lines that are not blank, by section. The header's are under `""`.
struct Sections<'a>(BTreeMap<&'static str, Vec<Line<'a>>>);

impl<'a> Sections<'a> {
    fn split(text: &'a str) -> Result<Self, FormatError> {
        let mut sections = BTreeMap::<_, Vec<_>>::new();
        let mut current = "";
        let lines = numbered_lines(text).map(|(number, line)| (number, line.trim()));
        for (number, line) in lines.filter(|(_, line)| !line.is_empty()).skip(1) {
            let Some(heading) = line.strip_prefix("## ") else {
                sections.entry(current).or_default().push((number, line));
                continue;
            };
            current = SECTIONS
                .into_iter()
                .find(|name| name.eq_ignore_ascii_case(heading.trim()))
                .ok_or_else(|| {
                    FormatError::at_line(
                        number,
                        format!("{} is no section: use one of {}", quoted(heading), SECTIONS.join(", ")),
                    )
                })?;
        }
        Ok(Self(sections))
    }

    fn get(&self, name: &str) -> &[Line<'a>] {
        self.0.get(name).map_or(&[], Vec::as_slice)
    }
}

/// The version that the first line names.
pub(super) fn version(text: &str) -> Option<&str> {
    let (name, version) = text.trim_start().lines().next()?.split_once([' ', '\t'])?;
    let version = version.trim();
    let is_number = !version.is_empty() && version.chars().all(|c| c.is_ascii_digit() || c == '.');
    (name.eq_ignore_ascii_case("crossedit") && is_number).then_some(version)
}

/// `numbering` serves only a file whose `Numbering:` line was removed.
pub(super) fn read(
    text: &str,
    numbering: Numbering,
    warnings: &mut Vec<String>,
) -> Result<Puzzle, FormatError> {
    if let Some(other) = version(text).filter(|&version| version != VERSION) {
        let cause = format!(
            "the file is in format version {}, and this crossedit reads version {VERSION}: use a newer crossedit",
            quoted(other)
        );
        return Err(FormatError::at_line(1, cause));
    }
    let sections = Sections::split(text)?;
    let mut puzzle = Puzzle::new(pictures::read(&sections, warnings)?, numbering);
    header::read(sections.get(""), &mut puzzle, warnings)?;
    placing::place(&clue_lines::read(&sections)?, &mut puzzle, warnings)?;
    if let Some(search) = word_search::read(&sections)? {
        puzzle.set_word_search(search);
    }
    Ok(puzzle)
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    let mut text = format!("crossedit {VERSION}\n{}", header::write(puzzle));
    let word_search = puzzle.word_search().into_iter().flat_map(word_search::write);
    for (name, body) in
        pictures::write(puzzle.grid()).into_iter().chain(clue_lines::write(puzzle)).chain(word_search)
    {
        if !body.is_empty() {
            text.extend(["\n## ", name, "\n", &body]);
        }
    }
    text
}

/// `r1c2` is row 1, column 2.
fn square_name(position: Position) -> String {
    format!("r{}c{}", position.row + 1, position.col + 1)
}

fn named_square(name: &str) -> Option<Position> {
    let (row, col) = name.trim().strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let index = |digits: &str| usize::from(digits.parse::<u8>().ok()?).checked_sub(1);
    Some(Position::new(index(row)?, index(col)?))
}
