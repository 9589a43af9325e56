//! How indexing is going, and why it may fail.

use std::io;
use std::path::{Path, PathBuf};

use crate::limits::{Interrupted, Limits};
use crate::store::file;

/// Why a source, or a file in one, gives no clues. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Error {
    #[error("{}: cannot be read: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: String },
    #[error("{}: holds more than the limit of {limit}: split it into several sources", path.display())]
    TooLarge { path: PathBuf, limit: String },
    #[error("{}: its index cannot be saved: {cause}", path.display())]
    Unindexed { path: PathBuf, cause: String },
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
}

impl Error {
    pub(super) fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::Unreadable { path: path.to_owned(), cause: file::explain(error) }
    }
}

/// How to stop indexing, and whom to tell how it is going.
#[derive(Clone, Copy)]
pub(crate) struct Watch<'a> {
    pub limits: Limits<'a>,
    pub report: &'a dyn Fn(Progress<'_>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Progress<'a> {
    Reading {
        source: &'a Path,
        percent: u64,
    },
    Indexed {
        source: &'a Path,
        clues: usize,
    },
    /// A line for the user about what was skipped or guessed.
    Problem(&'a str),
}
