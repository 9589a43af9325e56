//! The lines of xd metadata that are about the file rather than the puzzle.

/// Metadata that says how to read the rest of the file.
pub(super) const DIRECTIVES: [&str; 3] = ["rebus", "special", "splitcharacter"];
/// Some readers refuse a file with no metadata, so a puzzle with none gets this line, which says nothing of it.
pub(super) const FILLER: &str = "Generator: crossedit";
/// Puzzmo's reader takes bars into account only after this line.
pub(super) const BARRED: &str = "form: barred";
