//! Crossword Compiler's XML, bare or zipped.

mod archive;
mod metadata;
mod read;
mod write;

pub(super) use archive::{ZIP_SIGNATURE, read_zipped, write_zipped};
pub(super) use read::read;
pub(super) use write::write;
