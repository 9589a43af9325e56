//! ipuz: JSON whose text is HTML.

mod clues;
mod cryptic;
mod fields;
mod grid;
mod read;
mod values;
mod write;

pub(super) use read::{is_start, read};
pub(super) use write::write;
