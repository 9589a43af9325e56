//! The text format: bare rows when that is all there is, and otherwise sections under a version line.

mod bare;
mod lines;
mod sectioned;
#[cfg(test)]
mod tests;

use super::{Format, FormatError, Options, Reading};
use crate::puzzle::Puzzle;

/// One inserted row can move every clue.
const MOST_WARNINGS: usize = 20;

/// Whether `text` opens with the version line, of any version.
pub(crate) fn is_sectioned(text: &str) -> bool {
    sectioned::version(text).is_some()
}

pub(super) fn read(text: &str, options: &Options) -> Result<Reading, FormatError> {
    let mut reading = if is_sectioned(text) {
        let mut warnings = Vec::new();
        let puzzle = sectioned::read(text, options.numbering, &mut warnings)?;
        Reading { puzzle, format: Format::Text, warnings, losses: Vec::new() }
    } else {
        bare::read(text, options)?
    };
    if reading.warnings.len() > MOST_WARNINGS {
        let hidden = reading.warnings.drain(MOST_WARNINGS..).count();
        reading.warnings.push(format!("and {hidden} more"));
    }
    Ok(reading)
}

pub(super) fn write(puzzle: &Puzzle, options: &Options) -> Result<String, FormatError> {
    bare::write(puzzle, options.numbering).map_or_else(|| sectioned::write(puzzle), Ok)
}
