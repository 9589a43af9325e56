//! Across Lite's binary format: a header, two grids, strings that end in NUL, then named sections.

mod layout;
mod read;
mod write;

pub(super) use read::{find, read};
pub(super) use write::write;
