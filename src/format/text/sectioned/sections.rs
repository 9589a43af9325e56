//! Splitting a file into its puzzle and that puzzle's named versions, and each of those into sections.

use std::collections::{BTreeMap, BTreeSet};

use super::escape::unescape;
use crate::format::FormatError;
use crate::format::text::lines::{Line, numbered_lines, quoted};
use crate::puzzle::{MOST_VERSIONS, TooManyVersions};

pub(super) const HEADER: &str = "";
pub(super) const WORD_SEARCH: &str = "Word search";
pub(super) const WORDS: &str = "Words";
pub(super) const PREFERRED: &str = "Preferred words";
pub(super) const CRISSCROSS: &str = "Criss-cross";
pub(super) const CRISSCROSS_WORDS: &str = "Criss-cross words";
const NAMES: [&str; 13] = [
    "Grid",
    "Rebus",
    "Circles",
    "Shading",
    "Locks",
    "Bars",
    "Clues",
    "Detached clues",
    WORD_SEARCH,
    WORDS,
    PREFERRED,
    CRISSCROSS,
    CRISSCROSS_WORDS,
];
/// Starts the line that names a version. All that follows, up to the next such line, is that version.
pub(super) const VERSION_HEADING: &str = "# Version:";
/// A line costs more memory than its bytes. The largest grid, fully clued, takes under half as many.
pub(super) const MOST_LINES: usize = 500_000;

/// The lines of one puzzle that are not blank, by section.
#[derive(Default)]
pub(super) struct Sections<'a>(BTreeMap<&'static str, Vec<Line<'a>>>);

impl<'a> Sections<'a> {
    pub fn get(&self, name: &str) -> &[Line<'a>] {
        self.0.get(name).map_or(&[], Vec::as_slice)
    }
}

#[derive(Default)]
pub(super) struct File<'a> {
    pub puzzle: Sections<'a>,
    pub versions: Vec<NamedVersion<'a>>,
}

pub(super) struct NamedVersion<'a> {
    /// The line of its heading.
    pub line: usize,
    pub name: String,
    pub sections: Sections<'a>,
}

impl<'a> File<'a> {
    /// `text` starts with the line that names the format.
    pub fn split(text: &'a str) -> Result<Self, FormatError> {
        let mut file = Self::default();
        let mut section = HEADER;
        let lines = numbered_lines(text).map(|(number, line)| (number, line.trim()));
        for (count, (number, line)) in lines.filter(|(_, line)| !line.is_empty()).enumerate().skip(1) {
            let refuse = |cause: String| FormatError::at_line(number, cause);
            // A version cannot come before the puzzle's own grid, so there the line is a note in its header.
            let is_in_first_header = section == HEADER && file.versions.is_empty();
            if count == MOST_LINES {
                return Err(refuse(format!("the file is past the limit of {MOST_LINES} lines")));
            } else if let Some(name) = version_name(line)
                && !is_in_first_header
            {
                file.start_version(number, name).map_err(refuse)?;
                section = HEADER;
            } else if let Some(heading) =
                line.strip_prefix("##").filter(|rest| rest.starts_with([' ', '\u{a0}']))
            {
                section = section_named(heading.trim()).map_err(refuse)?;
            } else {
                let sections = file.versions.last_mut().map_or(&mut file.puzzle, |last| &mut last.sections);
                sections.0.entry(section).or_default().push((number, line));
            }
        }
        Ok(file)
    }

    fn start_version(&mut self, line: usize, name: String) -> Result<(), String> {
        if self.versions.len() == MOST_VERSIONS {
            return Err(TooManyVersions.to_string());
        }
        if self.versions.iter().any(|version| version.name == name) {
            return Err(format!("two versions are called {}: rename one", quoted(&name)));
        }
        self.versions.push(NamedVersion { line, name, sections: Sections::default() });
        Ok(())
    }
}

fn version_name(line: &str) -> Option<String> {
    let (heading, name) = line.split_at_checked(VERSION_HEADING.len())?;
    heading.eq_ignore_ascii_case(VERSION_HEADING).then(|| unescape(name))
}

fn section_named(heading: &str) -> Result<&'static str, String> {
    let spaced = heading.replace('\u{a0}', " ");
    let name = NAMES.into_iter().find(|name| name.eq_ignore_ascii_case(&spaced));
    name.ok_or_else(|| format!("{} is no section: use one of {}", quoted(heading), NAMES.join(", ")))
}

/// Gives each `Key: value` line to `set`, with the key in lower case. No key may come twice.
pub(super) fn read_settings(
    lines: &[Line],
    mut set: impl FnMut(&str, String) -> Result<(), String>,
) -> Result<(), FormatError> {
    let mut seen = BTreeSet::new();
    for &(number, line) in lines {
        let (name, value) = line.split_once(':').unwrap_or((line, ""));
        let key = name.trim().to_lowercase();
        set(&key, unescape(value)).map_err(|cause| FormatError::at_line(number, cause))?;
        if !seen.insert(key) {
            return Err(FormatError::at_line(number, format!("{} is given twice: remove one", quoted(name))));
        }
    }
    Ok(())
}
