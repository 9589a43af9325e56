//! Telling the formats that are text apart by their content.

use encoding_rs::{Encoding, WINDOWS_1252};

use super::draft::excerpt;
use super::{Format, FormatError, Options, across_lite, exolve, ipuz, text, xd, xml};

/// Whether text is meant as a grid shows within this many lines.
const LINES_JUDGED: usize = 100;

/// The encoding that `bytes` has if it is not Unicode, where its format says.
pub(super) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    if across_lite::is_start(bytes.trim_ascii_start()) {
        Some(WINDOWS_1252)
    } else {
        xml::declared_encoding(bytes)
    }
}

/// The format of `content`. Whatever no other format claims is left to the reader of bare grids.
pub(super) fn format_of(content: &str, options: &Options) -> Result<Format, FormatError> {
    let start = content.trim_start();
    let is_markup = start.strip_prefix('<').is_some_and(|rest| {
        rest.starts_with(|next: char| next.is_ascii_alphabetic() || next == '?' || next == '!')
    });
    let format = if text::is_sectioned(content) {
        Format::Text
    } else if across_lite::is_start(start.as_bytes()) {
        Format::AcrossLite
    } else if ipuz::is_start(start) {
        Format::Ipuz
    } else if is_markup && start.contains("rectangular-puzzle") {
        Format::Xml
    } else if is_markup && start.contains("<CROSSFIRE") {
        Format::Cfp
    } else if exolve::recognises(content) && !start.starts_with("## ") {
        Format::Exolve
    } else if xd::recognises(content, options) {
        Format::Xd
    } else if !is_markup && start.contains("\"kind\"") && start.contains("ipuz.org") {
        return Err(FormatError::at_line(1, "ipuz must start with {: remove what comes before it"));
    } else if is_markup && (start.starts_with("<?xml") || start.contains("</") || start.contains("/>")) {
        return Err(other_markup(start));
    } else {
        Format::Text
    };
    Ok(format)
}

fn other_markup(content: &str) -> FormatError {
    let is_page = ["<!doctype html", "<html"]
        .iter()
        .any(|tag| content.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag)));
    if is_page {
        return FormatError::unknown_format("it is a web page");
    }
    match xml::parse(content) {
        Ok(root) => FormatError::unknown_format(&format!("it is XML whose root is <{}>", excerpt(root.name))),
        Err(error) => error,
    }
}

/// The refusal for `content`, which did not read as a grid, if it is not even meant as one.
/// Advice about brackets or the lengths of rows would then only mislead.
pub(super) fn foreign_text(content: &str) -> Option<FormatError> {
    if text::is_sectioned(content) {
        return None;
    }
    if content.trim_start().starts_with('{') && content.matches("\":").nth(1).is_some() {
        return Some(FormatError::unknown_format("it is JSON, but not ipuz"));
    }
    let lines = content.lines().map(str::trim).filter(|line| !line.is_empty());
    let lines: Vec<&str> = lines.take(LINES_JUDGED).collect();
    let lengths: Vec<usize> = lines.iter().map(|line| line.chars().count()).collect();
    let is_usual =
        |length: usize| 2 * lengths.iter().filter(|&&other| other == length).count() >= lines.len();
    let is_like_a_row = |&(line, &length): &(&&str, &usize)| {
        let is_drawn = line.contains(['#', '[', '{']) || line.contains("..");
        let is_table_of_squares =
            line.split([',', ';', '\t', '|', ' ']).all(|cell| cell.chars().count() <= 1);
        !is_prose(line) && (is_drawn || is_table_of_squares || is_usual(length))
    };
    let rows = lines.iter().zip(&lengths).filter(is_like_a_row).count();
    (2 * rows < lines.len()).then(|| FormatError::unknown_format("it is text with no grid"))
}

/// Whether `line` has several words in lower case that name no square.
fn is_prose(line: &str) -> bool {
    let is_word = |word: &&str| {
        let names_a_square =
            ["true", "false", "black", "white", "null"].iter().any(|it| it.eq_ignore_ascii_case(word));
        word.chars().filter(|c| c.is_lowercase()).count() > 1 && !names_a_square
    };
    !line.contains('#') && line.split(|c: char| !c.is_alphabetic()).filter(is_word).nth(1).is_some()
}
