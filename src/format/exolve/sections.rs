//! Splitting an Exolve file into its sections.

use crate::format::FormatError;
use crate::format::draft::{Warnings, too_many};

const BEGIN: &str = "exolve-begin";
const END: &str = "exolve-end";
/// Room for the largest grid with an annotation and a hint for each clue.
const MOST_LINES: usize = 200_000;

/// A line's number and its text, trimmed and not blank.
pub(super) type Line<'a> = (usize, &'a str);

pub(super) struct Section<'a> {
    /// Without `exolve-`.
    pub name: &'a str,
    /// The line of the name.
    pub line: usize,
    /// What follows the colon.
    pub value: &'a str,
    pub body: Vec<Line<'a>>,
}

impl Section<'_> {
    /// The value and the body as one piece of HTML.
    pub fn html(&self) -> String {
        let lines = [self.value].into_iter().chain(self.body.iter().map(|&(_, line)| line));
        lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

/// Whether `text` holds a puzzle, alone or inside a web page.
pub(in crate::format) fn recognises(text: &str) -> bool {
    text.contains(BEGIN) && text.lines().any(|line| without_comment(line) == BEGIN)
}

/// The sections of the first puzzle in `text`.
pub(super) fn split<'a>(text: &'a str, warnings: &mut Warnings) -> Result<Vec<Section<'a>>, FormatError> {
    let mut sections: Vec<Section> = Vec::new();
    let mut has_begun = false;
    let mut has_ended = false;
    for (number, raw) in (1..).zip(text.lines()) {
        let line = without_comment(raw);
        warnings.add_if(line != raw.trim(), "comments are not kept");
        if number > MOST_LINES {
            return Err(too_many(MOST_LINES, "lines"));
        } else if line.is_empty() {
            continue;
        } else if line == BEGIN {
            warnings.add_if(has_begun, "only the first puzzle in the file was read");
            has_begun = true;
        } else if !has_begun || has_ended {
            warnings.add("the text around the puzzle is not kept");
        } else if line.starts_with(END) {
            has_ended = true;
        } else if let Some(heading) = line.strip_prefix("exolve-") {
            let (name, value) = heading.split_once(':').unwrap_or((heading, ""));
            sections.push(Section { name: name.trim(), line: number, value: value.trim(), body: Vec::new() });
        } else if let Some(section) = sections.last_mut() {
            section.body.push((number, line));
        } else {
            warnings.add("the text around the puzzle is not kept");
        }
    }
    if !has_ended {
        return Err(FormatError::new("there is no exolve-end line: add it, or get a new copy of the file"));
    }
    Ok(sections)
}

/// `line` trimmed, and cut at a `#` that stands alone.
fn without_comment(line: &str) -> &str {
    let stands_alone = |&(at, _): &(usize, &str)| {
        let beside = [line[..at].chars().next_back(), line[at + 1..].chars().next()];
        beside.into_iter().flatten().all(char::is_whitespace)
    };
    line[..line.match_indices('#').find(stands_alone).map_or(line.len(), |(at, _)| at)].trim()
}
