//! Splitting an xd file into its sections, by their headings or by blank lines.

use super::clue_line::ClueLine;
use crate::format::draft::{excerpt, too_many};
use crate::format::{FormatError, Options};

const MOST_LINES: usize = 400_000;

/// A line's number and its text.
pub(super) type Line<'a> = (usize, &'a str);

/// Lines are trimmed and not blank, except in the notes.
#[derive(Default)]
pub(super) struct Sections<'a> {
    pub has_headings: bool,
    pub metadata: Vec<Line<'a>>,
    pub grid: Vec<Line<'a>>,
    pub clues: Vec<Line<'a>>,
    pub notes: Vec<Line<'a>>,
    pub design: Vec<Line<'a>>,
    pub bars: Vec<Line<'a>>,
    pub start: Vec<Line<'a>>,
    /// The headings of other sections that hold something.
    pub unknown: Vec<String>,
    pub has_comments: bool,
}

fn heading(line: &str) -> Option<&str> {
    line.strip_prefix("##")?.strip_prefix(char::is_whitespace).map(str::trim)
}

fn has_headings(text: &str) -> bool {
    text.lines().filter_map(|line| heading(line.trim_start())).any(|name| name.eq_ignore_ascii_case("grid"))
}

pub(super) fn field(line: &str) -> Option<(&str, &str)> {
    line.split_once(':').map(|(key, value)| (key.trim(), value.trim())).filter(|(key, _)| !key.is_empty())
}

/// Whether `text` is xd. Without headings it must have clues, or be laid out just as xd is, since a bare
/// grid may have a title too.
pub(in crate::format) fn recognises(text: &str, options: &Options) -> bool {
    let is_clue = |line: &str| ClueLine::parse(line.trim()).is_some_and(|clue| clue.direction.is_some());
    if has_headings(text) {
        return true;
    }
    let Ok(sections) = Sections::split(text) else { return false };
    let is_known = |key: &str| ["title", "author", "rebus", "special"].contains(&&*key.to_ascii_lowercase());
    let has_header =
        sections.metadata.iter().filter_map(|(_, line)| field(line)).any(|(key, _)| is_known(key));
    let rows = || sections.grid.iter().map(|(_, row)| row);
    let is_picture = !rows().any(|row| row.contains([' ', '\t', ',', ';', '[', '{', '|']))
        && rows().any(|row| row.contains(|c: char| c == '#' || c.is_alphabetic()));
    let is_spaced = sections.metadata.last().zip(sections.grid.first()).is_some_and(|(a, b)| b.0 - a.0 > 2);
    sections.clues.first().is_some_and(|(_, line)| is_clue(line))
        || (has_header && is_spaced && is_picture && options.black.is_none())
}

impl<'a> Sections<'a> {
    pub fn split(text: &'a str) -> Result<Self, FormatError> {
        let mut sections = Self { has_headings: has_headings(text), ..Self::default() };
        let mut name = "metadata".to_owned();
        let mut is_comment = false;
        let mut blanks = 0;
        for (raw, number) in text.lines().zip(1..) {
            let line = raw.trim();
            if number > MOST_LINES {
                return Err(too_many(MOST_LINES, "lines"));
            }
            // In the notes, an indented line is only text.
            let start = if name == "notes" { raw } else { line };
            if is_comment || (sections.has_headings && start.starts_with("<!--")) {
                is_comment = !line.contains("-->");
                sections.has_comments = true;
            } else if let Some(next) = heading(start)
                && sections.has_headings
            {
                name = excerpt(next).to_lowercase();
            } else if line.is_empty() && name != "notes" {
                blanks += 1;
            } else {
                if !sections.has_headings {
                    name = sections.implied(&name, line, blanks).to_owned();
                }
                blanks = 0;
                sections.push(&name, (number, if name == "notes" { raw } else { line }));
            }
        }
        Ok(sections)
    }

    /// The section of `line`, which follows `blanks` blank lines in section `current`. People who type
    /// a file leave too few or too many, so its shape counts as well.
    fn implied(&self, current: &str, line: &str, blanks: usize) -> &'static str {
        let is_clue = ClueLine::parse(line).is_some();
        match current {
            "metadata" if field(line).is_some() && (blanks < 2 || line.contains(": ")) => "metadata",
            "metadata" => "grid",
            "grid" if blanks == 0 && !(is_clue && line.contains(char::is_whitespace)) => "grid",
            "grid" | "clues" if is_clue => "clues",
            "grid" if blanks < 2 => "grid",
            "clues" if blanks < 2 => "clues",
            _ => "notes",
        }
    }

    fn push(&mut self, name: &str, line: Line<'a>) {
        let lines = match name {
            "metadata" => &mut self.metadata,
            "grid" => &mut self.grid,
            "clues" => &mut self.clues,
            "notes" => &mut self.notes,
            "design" => &mut self.design,
            "bars" => &mut self.bars,
            "start" => &mut self.start,
            _ if self.unknown.last().is_some_and(|last| last == name) => return,
            _ => return self.unknown.push(name.to_owned()),
        };
        lines.push(line);
    }
}
