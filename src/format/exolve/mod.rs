//! Exolve's format: `exolve-name:` sections between `exolve-begin` and `exolve-end`, with HTML for text.

mod clue_line;
mod grid;
mod read;
mod sections;
mod write;

pub(super) use read::read;
pub(super) use sections::recognises;
pub(super) use write::write;
