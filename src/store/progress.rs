//! How far a solver has got with a puzzle. It is kept apart, so that solving never changes the puzzle's file.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::file;
use crate::format::MAX_FILE_BYTES;
use crate::puzzle::Puzzle;

const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// What the solver has in each square, in reading order.
    pub letters: Vec<String>,
    /// The places in `letters` that were revealed.
    pub revealed: Vec<usize>,
    pub seconds: u64,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(flatten)]
    progress: Progress,
}

/// The file in `folder` for `puzzle`. It is named by the answers, so it survives renaming the puzzle or rewording a clue.
pub(crate) fn path_for(folder: &Path, puzzle: &Puzzle) -> PathBuf {
    let grid = puzzle.grid();
    let mut hasher = crc32fast::Hasher::new();
    for (_, square) in grid.squares() {
        hasher.update(square.text().as_bytes());
        hasher.update(if square.is_open() { b"." } else { b"#" });
    }
    // Puzzles that come without their answers often share a pattern, and only the clues tell them apart.
    if grid.squares().any(|(_, square)| square.is_unfilled()) {
        for clue in puzzle.clues().all() {
            hasher.update(clue.text.as_bytes());
        }
    }
    folder.join(format!("{}-{:08x}.json", grid.size(), hasher.finalize()))
}

/// `None` if no progress has been kept.
pub(crate) fn read(path: &Path) -> io::Result<Option<Progress>> {
    let bytes = match file::read(path, MAX_FILE_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        outcome => outcome?,
    };
    let stored: Stored = serde_json::from_slice(&bytes)?;
    if stored.version > VERSION {
        return Err(io::Error::other("it is from a newer version of crossedit"));
    }
    Ok(Some(stored.progress))
}

pub(crate) fn write(path: &Path, progress: &Progress) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    file::save(path, &serde_json::to_vec(&Stored { version: VERSION, progress: progress.clone() })?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_still_opens() {
        let frozen = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/progress-1.json");
        let expected =
            Progress { letters: ["C", "", "T"].map(str::to_owned).into(), revealed: vec![2], seconds: 75 };
        assert_eq!(read(Path::new(frozen)).unwrap(), Some(expected));
    }
}
