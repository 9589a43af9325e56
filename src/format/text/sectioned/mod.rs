//! The form that holds a whole puzzle: a line that names the format, a header, and sections under
//! `## Name` headings.
//!
//! To add a section, name it in `sections.rs`, and give it a call in [`read_puzzle`] and in [`write_puzzle`].

mod clue_lines;
mod escape;
mod header;
mod pictures;
mod placing;
mod sections;
mod square_name;
mod targets;
mod terms;
mod word_search;

pub(super) use pictures::is_plain_letter;

use super::lines::quoted;
use crate::format::{FormatError, MAX_FILE_BYTES};
use crate::puzzle::{Clue, Numbering, Puzzle, markup};
use sections::{File, MOST_LINES, Sections, VERSION_HEADING};

/// The number on a file's first line. A puzzle is written in the lowest that holds it, so that older
/// releases can open whatever they would understand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Edition {
    First = 1,
    Second = 2,
}

impl Edition {
    fn needed_for(puzzle: &Puzzle) -> Self {
        let is_new = |clue: &Clue| {
            clue.is_draft
                || clue.is_flagged
                || !clue.annotation.is_empty()
                || markup::has_definition(&clue.text)
        };
        let needs_second = puzzle.language.is_some()
            || !puzzle.kept_letters.is_empty()
            || !puzzle.preferred().is_empty()
            || puzzle.source_list().is_some()
            || !puzzle.versions().is_empty()
            || puzzle.word_search().is_some_and(|search| !search.clues.is_empty())
            || puzzle.clues().all().any(is_new)
            || targets::need_second_edition(puzzle);
        if needs_second { Self::Second } else { Self::First }
    }
}

/// The version of the format that the first line names.
pub(super) fn version(text: &str) -> Option<&str> {
    let (name, version) = text.trim_start().lines().next()?.split_once(char::is_whitespace)?;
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
    let edition = match version(text).unwrap_or_default() {
        "1" => Edition::First,
        "2" => Edition::Second,
        other => {
            let cause = format!(
                "the file is in format version {}, and this crossedit reads 1 and 2: use a newer crossedit",
                quoted(other)
            );
            return Err(FormatError::at_line(1, cause));
        }
    };
    let file = File::split(text)?;
    let mut puzzle = read_puzzle(&file.puzzle, edition, numbering, warnings)?;
    for version in &file.versions {
        let refuse = |cause: String| FormatError::at_line(version.line, cause);
        if version.sections.get("Grid").is_empty() {
            return Err(refuse("this version has no grid: add its rows under ## Grid".to_owned()));
        }
        let earlier = read_puzzle(&version.sections, edition, numbering, warnings)?;
        puzzle.add_version(&version.name, earlier).map_err(|error| refuse(error.to_string()))?;
    }
    Ok(puzzle)
}

fn read_puzzle(
    sections: &Sections,
    edition: Edition,
    numbering: Numbering,
    warnings: &mut Vec<String>,
) -> Result<Puzzle, FormatError> {
    let mut puzzle = Puzzle::new(pictures::read(sections, warnings)?, numbering);
    header::read(sections.get(sections::HEADER), &mut puzzle, warnings)?;
    let mut clues = clue_lines::read(sections)?;
    for written in &mut clues {
        if edition == Edition::First && markup::has_definition(&written.clue.text) {
            written.clue.text = markup::with_definition_marks_as_text(&written.clue.text);
            let line = written.line;
            warnings.push(format!(
                "line {line}: {{= =}} is text here; after \"crossedit 2\" it marks a definition"
            ));
        }
    }
    placing::place(&clues, edition, &mut puzzle, warnings)?;
    terms::read(sections, &mut puzzle)?;
    if let Some(search) = word_search::read(sections)? {
        puzzle.set_word_search(search);
    }
    Ok(puzzle)
}

/// Refuses to write what [`read`] would refuse for its length.
pub(super) fn write(puzzle: &Puzzle) -> Result<String, FormatError> {
    let edition = Edition::needed_for(puzzle);
    let mut text = format!("crossedit {}\n", edition as u8);
    write_puzzle(puzzle, edition, &mut text);
    for version in puzzle.versions() {
        let heading = format!("\n{VERSION_HEADING} {}", escape::escape(&version.name, &[]));
        text.extend([heading.trim_end(), "\n"]);
        write_puzzle(&version.puzzle, edition, &mut text);
    }
    if text.len() as u64 > MAX_FILE_BYTES || text.lines().count() > MOST_LINES {
        return Err(FormatError::new(
            "the file would be too large to open again: remove some versions or words",
        ));
    }
    Ok(text)
}

fn write_puzzle(puzzle: &Puzzle, edition: Edition, text: &mut String) {
    *text += &header::write(puzzle);
    let mut sections = pictures::write(puzzle.grid());
    sections.extend(clue_lines::write(puzzle, edition));
    sections.extend(puzzle.word_search().into_iter().flat_map(word_search::write));
    sections.extend(terms::write(puzzle));
    for (name, body) in sections {
        if !body.is_empty() {
            text.extend(["\n## ", name, "\n", &body]);
        }
    }
}
