//! Puzzle files: bytes in, bytes out. Readers return warnings and writers return losses,
//! so that nothing is dropped silently.

pub(crate) mod encoding;
mod text;

use crate::puzzle::{Numbering, Puzzle};

/// The largest puzzle file that is read, in bytes.
pub(crate) const MAX_FILE_BYTES: u64 = 16 << 20;

/// A kind of puzzle file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// crossedit's own text format, which holds everything.
    #[default]
    Text,
}

/// What a file may leave unsaid. Read a file with the options that it was written with.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The characters that stand for black squares in a bare grid. By default they are worked out.
    pub black: Option<String>,
    /// The numbering rule of a bare grid.
    pub numbering: Numbering,
}

/// A puzzle, and what its reader had to guess or could not keep.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The format that the content showed.
    pub format: Format,
    /// One line each, for the user.
    pub warnings: Vec<String>,
}

/// A file's content, and what the format could not hold.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Writing {
    /// The content.
    pub bytes: Vec<u8>,
    /// One line each, for the user. With none, reading `bytes` gives the puzzle back.
    pub losses: Vec<String>,
}

/// Why a file cannot be read or written. It displays as one line: the place, the cause and the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct FormatError {
    line: Option<usize>,
    cause: String,
}

impl FormatError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    /// `line` counts from 1.
    pub(crate) fn at_line(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }
}

/// Reads a puzzle, recognising the format by its content.
///
/// # Errors
/// If `bytes` is no puzzle, is ambiguous or damaged, or is past the limits of 255x255 squares and 16 MB.
pub fn read(bytes: &[u8], options: &Options) -> Result<Reading, FormatError> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(FormatError::new("the file is larger than the limit of 16 MB"));
    }
    text::read(&encoding::decode(bytes)?, options)
}

/// Writes `puzzle` in `format`.
///
/// # Errors
/// If the format would change the puzzle itself, rather than drop a detail.
pub fn write(puzzle: &Puzzle, format: Format, options: &Options) -> Result<Writing, FormatError> {
    match format {
        Format::Text => Ok(Writing { bytes: text::write(puzzle, options).into_bytes(), losses: Vec::new() }),
    }
}
