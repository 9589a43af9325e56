//! Reading a file within a limit, and replacing one without losing anything.

mod reading;
#[cfg(all(test, unix))]
mod tests;
mod writing;

use std::io::{self, ErrorKind};

pub(crate) use reading::{Fingerprint, is_stream, read, read_file_or_stream, read_stream};
pub(crate) use writing::{Destination, descriptor_named_by, save};

/// The cause of `error`, in plain words for the common kinds and in the system's for the rest.
pub(crate) fn explain(error: &io::Error) -> String {
    let plain = match error.kind() {
        _ if error.get_ref().is_some() => return error.to_string(),
        ErrorKind::NotFound => "there is no such file",
        ErrorKind::IsADirectory => "it is a folder, not a file",
        ErrorKind::NotADirectory => "part of its path is a file, not a folder",
        ErrorKind::PermissionDenied => "permission denied",
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only",
        ErrorKind::StorageFull => "the disk is full",
        _ => return error.to_string(),
    };
    plain.to_owned()
}
