//! What a recovery copy holds, and its form on disk.
//!
//! Format 2 is JSON with the puzzle in the text format. Format 1 lacks `typed`, and has another fingerprint.

use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::format::{self, Format, FormatError, MAX_FILE_BYTES, Options};
use crate::puzzle::Puzzle;
use crate::store::file::{self, Fingerprint};

const VERSION: u32 = 2;

/// Room for the largest puzzle and as much typed text, each doubled by JSON's escapes.
const MAX_BYTES: u64 = 4 * MAX_FILE_BYTES;

/// Everything that would be lost if the editor stopped now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Work {
    pub puzzle: Puzzle,
    pub origin: Option<Origin>,
    pub typed: Option<Typed>,
}

/// Text in an open dialog, which is not yet part of the puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Typed {
    /// The name by which the editor opens the dialog again.
    pub dialog: String,
    /// The text of each field, from the top.
    pub fields: Vec<String>,
}

/// The file that a puzzle came from or was last saved to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub path: PathBuf,
    /// What the file held then; `None` if it did not exist.
    pub fingerprint: Option<Fingerprint>,
    #[serde(serialize_with = "write_format", deserialize_with = "read_format")]
    pub format: Format,
    /// What the file has that its reader could not keep.
    pub unread: Vec<String>,
}

impl Origin {
    /// The file's name without its folder.
    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or(self.path.as_os_str()).to_string_lossy().into_owned()
    }
}

// `Format` is public, and deriving these would make serde part of its interface.
fn write_format<S: Serializer>(format: &Format, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(format.name())
}

fn read_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Format, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    origin: Option<Origin>,
    puzzle: String,
    typed: Option<Typed>,
}

/// Why a copy cannot be restored.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Damage {
    #[error("cannot be read: {}", file::explain(.0))]
    Unreadable(#[from] io::Error),
    #[error("is cut short")]
    CutShort,
    #[error("is damaged: {0}")]
    Garbled(serde_json::Error),
    #[error("holds a damaged puzzle: {0}")]
    Puzzle(#[from] FormatError),
    #[error("was written by a newer crossedit")]
    Newer,
}

pub(super) fn write(path: &Path, work: &Work) -> io::Result<()> {
    let text = format::write(&work.puzzle, Format::Text, &Options::default()).map_err(io::Error::other)?;
    let stored = Stored {
        version: VERSION,
        origin: work.origin.clone().and_then(with_absolute_path),
        puzzle: String::from_utf8_lossy(&text.bytes).into_owned(),
        typed: work.typed.clone(),
    };
    file::save(path, &serde_json::to_vec(&stored)?)
}

/// The next launch may be in another folder. A path that is not Unicode is dropped, as JSON cannot hold it.
fn with_absolute_path(origin: Origin) -> Option<Origin> {
    let path = std::path::absolute(&origin.path).ok()?;
    path.to_str().is_some().then_some(Origin { path, ..origin })
}

pub(super) fn read(path: &Path) -> Result<Work, Damage> {
    let mut stored: Stored = match serde_json::from_slice(&file::read(path, MAX_BYTES)?) {
        Ok(stored) => stored,
        Err(error) if error.is_eof() => return Err(Damage::CutShort),
        Err(error) => return Err(Damage::Garbled(error)),
    };
    if stored.version > VERSION {
        return Err(Damage::Newer);
    }
    if stored.version == 1
        && let Some(origin) = &mut stored.origin
    {
        origin.fingerprint = fingerprint_from_format_1(origin);
    }
    let puzzle = format::read(stored.puzzle.as_bytes(), &Options::default())?.puzzle;
    Ok(Work { puzzle, origin: stored.origin, typed: stored.typed })
}

/// Format 1 stored the standard library's hash of the file. If the file still has that hash, it is unchanged.
/// If not, or if Rust has changed its hash, there is no fingerprint and the editor asks before overwriting.
fn fingerprint_from_format_1(origin: &Origin) -> Option<Fingerprint> {
    let bytes = file::read(&origin.path, MAX_FILE_BYTES).ok()?;
    let mut hasher = DefaultHasher::new();
    hasher.write(&bytes);
    (origin.fingerprint?.0 == hasher.finish()).then(|| Fingerprint::of(&bytes))
}
