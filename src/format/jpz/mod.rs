//! Crossword Compiler's XML, bare or zipped.

mod archive;
mod read;
mod write;

pub(super) use archive::{ZIP_SIGNATURE, read_zipped, write_zipped};
pub(super) use read::read;
pub(super) use write::write;

/// The elements of `metadata`, each with its field.
const METADATA: [(&str, &str); 8] = [
    ("title", "title"),
    ("created", "Date"),
    ("creator", "author"),
    ("editor", "Editor"),
    ("copyright", "copyright"),
    ("publisher", "Publisher"),
    ("identifier", "UniqueID"),
    ("description", "notes"),
];
