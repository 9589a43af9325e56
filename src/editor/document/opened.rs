//! A puzzle on its way into the editor.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::format::{self, Format, FormatError, MAX_FILE_BYTES, Options};
use crate::puzzle::Puzzle;
use crate::store::file::{self, Fingerprint};
use crate::store::recovery::Origin;

pub(crate) struct Opened {
    pub puzzle: Puzzle,
    pub origin: Option<Origin>,
    pub warnings: Vec<String>,
    /// Whether it is work that would be lost if the editor closed now.
    pub is_unsaved: bool,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error("{}: cannot be read: {}", .0.display(), file::explain(.1))]
    Unreadable(PathBuf, io::Error),
    #[error("{}: {}", .0.display(), .1)]
    NoPuzzle(PathBuf, FormatError),
}

impl Opened {
    /// A starting point that is not worth saving until it is edited.
    pub fn untitled(puzzle: Puzzle) -> Self {
        Self { puzzle, origin: None, warnings: Vec::new(), is_unsaved: false }
    }

    /// Work that exists nowhere else.
    pub fn unsaved(puzzle: Puzzle, warnings: Vec<String>) -> Self {
        Self { puzzle, origin: None, warnings, is_unsaved: true }
    }

    /// Reads `path`. If it is missing or empty, `blank` stands in where there is one.
    pub fn read(path: &Path, options: &Options, blank: Option<Puzzle>) -> Result<Self, OpenError> {
        let mut origin = Origin {
            path: path.to_owned(),
            format: Format::from_path(path).unwrap_or_default(),
            fingerprint: None,
            unread: Vec::new(),
        };
        let bytes = match file::read(path, MAX_FILE_BYTES) {
            Ok(bytes) => {
                origin.fingerprint = Some(Fingerprint::of(&bytes));
                bytes
            }
            Err(error) if error.kind() == ErrorKind::NotFound && blank.is_some() => Vec::new(),
            Err(error) => return Err(OpenError::Unreadable(origin.path, error)),
        };
        if let Some(blank) = blank
            && bytes.trim_ascii().is_empty()
        {
            return Ok(Self { origin: Some(origin), ..Self::untitled(blank) });
        }
        let reading =
            format::read(&bytes, options).map_err(|error| OpenError::NoPuzzle(path.to_owned(), error))?;
        origin.format = reading.format;
        origin.unread = reading.losses;
        Ok(Self {
            puzzle: reading.puzzle,
            origin: Some(origin),
            warnings: reading.warnings,
            is_unsaved: false,
        })
    }
}
