//! Reading files and streams, each within a limit.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

/// A digest of a file's content, to notice a change that timestamps would miss.
/// Recovery copies store it, so it must never change: it is the length above the CRC-32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fingerprint(pub(in crate::store) u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self((bytes.len() as u64) << 32 | u64::from(crc32fast::hash(bytes)))
    }
}

/// Whether `path` is a pipe, a device or a socket. Opening one can wait for ever.
pub(crate) fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

pub(super) fn not_a_file() -> io::Error {
    io::Error::new(ErrorKind::InvalidInput, "it is a pipe or a device, not a file")
}

/// Reads a file of up to `limit` bytes. A pipe or a device is refused unopened, so the editor never waits on one.
pub(crate) fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    if is_stream(path) {
        return Err(not_a_file());
    }
    read_file_or_stream(path, limit)
}

/// As [`read`], for a path from the command line, which may be a pipe such as `<(sort words.txt)`.
pub(crate) fn read_file_or_stream(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    if metadata.len() > limit {
        return Err(too_large(limit));
    }
    read_stream(File::open(path)?, limit)
}

/// Reads up to `limit` bytes from something that cannot say its size beforehand.
pub(crate) fn read_stream(stream: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

fn too_large(limit: u64) -> io::Error {
    io::Error::new(ErrorKind::FileTooLarge, format!("it is larger than the limit of {} MB", limit >> 20))
}
