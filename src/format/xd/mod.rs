//! xd, in its three dialects: version 3, Puzzmo's and the draft of version 4.

mod clues;
mod design;
mod read;
mod sections;
mod styles;
mod write;

pub(super) use read::read;
pub(super) use sections::recognises;
pub(super) use write::write;

/// Metadata that says how to read the rest of the file.
const DIRECTIVES: [&str; 3] = ["rebus", "special", "splitcharacter"];
/// Some readers refuse a file with no metadata, so a puzzle with none gets this line, which says nothing of it.
const FILLER: &str = "Generator: crossedit";
/// Puzzmo's reader takes bars into account only after this line.
const BARRED: &str = "form: barred";
