//! Why a file cannot be read or written.

use crate::text::DecodeError;

/// Why a file cannot be read or written. It displays as one line: the place, the cause and the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct FormatError {
    kind: ErrorKind,
    line: Option<usize>,
    cause: String,
}

/// The errors that a caller may want to treat in a way of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ErrorKind {
    /// A bare grid that would open if [`Options::black`](super::Options::black) named its black squares.
    UnclearBlack,
    /// The file is in none of the formats.
    UnknownFormat,
    Other,
}

impl FormatError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Other, line: None, cause: cause.into() }
    }

    /// `line` counts from 1.
    pub(crate) fn at_line(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    pub(super) fn unclear_black(line: usize, cause: impl Into<String>) -> Self {
        Self { kind: ErrorKind::UnclearBlack, ..Self::at_line(line, cause) }
    }

    /// `seems` says what the file is instead.
    pub(super) fn unknown_format(seems: &str) -> Self {
        let cause = format!(
            "this is not a format that crossedit reads ({seems}): \
             use a grid as text, .puz, Across Lite text, .ipuz, .xd, .jpz, .cfp or Exolve"
        );
        Self { kind: ErrorKind::UnknownFormat, ..Self::new(cause) }
    }

    pub(crate) fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl From<DecodeError> for FormatError {
    fn from(error: DecodeError) -> Self {
        Self::new(error.to_string())
    }
}
