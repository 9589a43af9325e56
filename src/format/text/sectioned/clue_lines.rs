//! Clues as lines: `A1. Clue (4,3) ~ ANSWER`, with a `Key: value` line below for anything unusual.

use super::escape::{escape, unescape};
use super::sections::Sections;
use super::square_name::{named_square, square_name};
use super::{Edition, targets};
use crate::format::FormatError;
use crate::format::draft::{MOST_CLUES, MOST_PARTS, too_many};
use crate::format::text::lines::quoted;
use crate::puzzle::{Clue, Direction, Labeling, Puzzle, Span};

/// How a file points at squares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Name {
    /// `A1`
    Numbered(Direction, u32),
    /// `r1c1-r1c4`
    Squares(Span),
    /// `none`
    Nowhere,
}

impl Name {
    fn parse(text: &str) -> Option<Self> {
        if text == "none" {
            return Some(Self::Nowhere);
        }
        if let Some((start, end)) = text.split_once('-') {
            return Span::between(named_square(start)?, named_square(end)?).map(Self::Squares);
        }
        Direction::BOTH.into_iter().find_map(|direction| {
            let initial = [direction.initial(), direction.initial().to_ascii_lowercase()];
            Some(Self::Numbered(
                direction,
                text.strip_prefix(initial).or(text.strip_suffix(initial))?.parse().ok()?,
            ))
        })
    }
}

/// A clue as the file gives it, before it is matched with the grid.
pub(super) struct Written {
    pub line: usize,
    pub name: Name,
    pub clue: Clue,
    pub answer: String,
    pub at: Option<Span>,
    pub linked: Vec<Name>,
    pub targets: Vec<Name>,
}

pub(super) fn read(sections: &Sections) -> Result<Vec<Written>, FormatError> {
    let mut clues: Vec<Written> = Vec::new();
    for &(number, line) in sections.get("Clues").iter().chain(sections.get("Detached clues")) {
        if clues.len() > MOST_CLUES {
            return Err(too_many(MOST_CLUES, "clues"));
        } else if let Some(clue) = read_clue(number, line) {
            clues.push(clue);
        } else if clues.last_mut().and_then(|clue| read_detail(line, clue)).is_none() {
            let cause =
                format!("{} is no clue or detail of one: write it like A1. Clue ~ ANSWER", quoted(line));
            return Err(FormatError::at_line(number, cause));
        }
    }
    Ok(clues)
}

fn read_clue(line: usize, text: &str) -> Option<Written> {
    let (name, rest) = text.split_once('.')?;
    let name = Name::parse(name)?;
    let (text, answer) = split_answer(rest);
    let (text, enumeration) = split_enumeration(text.trim());
    let clue = Clue { enumeration: enumeration.to_owned(), ..Clue::new(unescape(text)) };
    Some(Written {
        line,
        name,
        clue,
        answer: unescape(answer),
        at: None,
        linked: Vec::new(),
        targets: Vec::new(),
    })
}

/// Parts a line at its last `~` between spaces. A word processor may have made those non-breaking.
fn split_answer(line: &str) -> (&str, &str) {
    let mut splits = line.rmatch_indices('~').map(|(at, _)| (&line[..at], &line[at + 1..]));
    let is_spaced = |(text, answer): &(&str, &str)| {
        text.ends_with(char::is_whitespace) && answer.starts_with(char::is_whitespace)
    };
    splits.find(is_spaced).unwrap_or((line, ""))
}

fn read_detail(line: &str, written: &mut Written) -> Option<()> {
    let (key, value) = line.split_once(':')?;
    let names = || {
        let names = value.split(|c: char| c.is_whitespace() || c == ',').filter(|name| !name.is_empty());
        let names: Vec<Name> = names.take(MOST_PARTS + 1).map(Name::parse).collect::<Option<_>>()?;
        (names.len() <= MOST_PARTS).then_some(names)
    };
    let is_yes = || match value.trim().to_ascii_lowercase().as_str() {
        "yes" => Some(true),
        "no" => Some(false),
        _ => None,
    };
    match key.trim().replace('\u{a0}', " ").to_ascii_lowercase().as_str() {
        "annotation" => written.clue.annotation = unescape(value),
        "draft" => written.clue.is_draft = is_yes()?,
        "flagged" => written.clue.is_flagged = is_yes()?,
        "written for" => written.clue.written_for = unescape(value),
        "enumeration" => written.clue.enumeration = unescape(value),
        "linked" => written.linked = names()?,
        "targets" => written.targets = names()?,
        "at" => match names()?[..] {
            [Name::Squares(span)] => written.at = Some(span),
            _ => return None,
        },
        _ => return None,
    }
    Some(())
}

fn split_enumeration(text: &str) -> (&str, &str) {
    let parts = text.strip_suffix(')').and_then(|text| text.rsplit_once('('));
    parts
        .filter(|(text, lengths)| {
            (text.is_empty() || text.ends_with(char::is_whitespace)) && is_enumeration(lengths)
        })
        .unwrap_or((text, ""))
}

/// `4,3` and `5-3` are, and a year is not.
fn is_enumeration(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && text
            .split([',', '-', ' ', '\''])
            .all(|length| length.len() < 4 && length.bytes().all(|byte| byte.is_ascii_digit()))
}

pub(super) fn write(puzzle: &Puzzle, edition: Edition) -> [(&'static str, String); 2] {
    let grid = puzzle.grid();
    let labeling = puzzle.label();
    let mut attached = String::new();
    let mut detached = String::new();
    let mut direction = None;
    for (&span, clue) in puzzle.clues().placed.iter().filter(|(span, _)| labeling.entry(**span).is_some()) {
        if direction.replace(span.direction).is_some_and(|last| last != span.direction) {
            attached.push('\n');
        }
        write_clue(&mut attached, Some(span), clue, &grid.pattern(span, "."), puzzle, &labeling, edition);
        // With no answer to go by, only its squares show that a clue's number has shifted.
        if grid.answer(span).is_none() {
            write_detail(&mut attached, "At", &squares(span));
        }
        if clue.is_stale(span, grid) {
            write_detail(&mut attached, "Written for", &escape(&clue.written_for, &[]));
        }
    }
    for (span, clue) in puzzle.clues().detached(&labeling) {
        write_clue(&mut detached, span, clue, &clue.written_for, puzzle, &labeling, edition);
    }
    [("Clues", attached), ("Detached clues", detached)]
}

fn write_clue(
    out: &mut String,
    span: Option<Span>,
    clue: &Clue,
    answer: &str,
    puzzle: &Puzzle,
    labeling: &Labeling,
    edition: Edition,
) {
    let mut text = escape(&clue.text, &['~']);
    if let (before, lengths) = split_enumeration(&text)
        && !lengths.is_empty()
    {
        text.insert(before.len(), '\\');
    }
    out.extend([name(span, labeling).as_str(), ".", if text.is_empty() { "" } else { " " }, &text]);
    if is_enumeration(&clue.enumeration) {
        out.extend([" (", &clue.enumeration, ")"]);
    }
    if !answer.is_empty() {
        out.extend([" ~ ", &escape(answer, &['~'])]);
    }
    out.push('\n');
    if !is_enumeration(&clue.enumeration) {
        write_detail(out, "Enumeration", &escape(&clue.enumeration, &[]));
    }
    let linked: Vec<_> = clue.linked.iter().map(|&span| name(Some(span), labeling)).collect();
    write_detail(out, "Linked", &linked.join(" "));
    write_detail(out, "Annotation", &escape(&clue.annotation, &[]));
    write_detail(out, "Draft", if clue.is_draft { "yes" } else { "" });
    write_detail(out, "Flagged", if clue.is_flagged { "yes" } else { "" });
    let targets = targets::Line::of(span, clue, puzzle, labeling).items(edition);
    let targets: Vec<_> = targets.into_iter().map(|span| name(span, labeling)).collect();
    write_detail(out, "Targets", &targets.join(" "));
}

fn write_detail(out: &mut String, key: &str, value: &str) {
    if !value.is_empty() {
        out.extend(["  ", key, ": ", value, "\n"]);
    }
}

fn name(span: Option<Span>, labeling: &Labeling) -> String {
    let Some(span) = span else { return "none".to_owned() };
    labeling
        .entry(span)
        .map_or_else(|| squares(span), |entry| format!("{}{}", span.direction.initial(), entry.number()))
}

fn squares(span: Span) -> String {
    format!("{}-{}", square_name(span.start), square_name(span.end()))
}
