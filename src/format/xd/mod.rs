//! xd, in its three dialects: version 3, Puzzmo's and the draft of version 4.

mod clue_line;
mod clues;
mod design;
mod metadata;
mod read;
mod sections;
mod styles;
mod write;

pub(super) use read::read;
pub(super) use sections::recognises;
pub(super) use write::write;
