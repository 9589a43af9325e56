//! Telling the formats that are text apart by their content.

use encoding_rs::{Encoding, WINDOWS_1252};

use super::{Format, FormatError, Options, across_lite, ipuz, text, xd, xml};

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
    } else if xd::recognises(content, options) {
        Format::Xd
    } else if content.lines().any(|line| line.trim() == "exolve-begin") {
        Format::Exolve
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
        return FormatError::new("this is a web page, not a puzzle: download the puzzle file itself");
    }
    match xml::parse(content) {
        Ok(root) => FormatError::new(format!(
            "this XML ({}) is neither Crossword Compiler's nor CrossFire's: export it as .ipuz, .jpz or .puz",
            super::draft::excerpt(root.name)
        )),
        Err(error) => error,
    }
}
