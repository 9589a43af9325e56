//! What goes into reading or writing a file, and what comes out.

use super::Format;
use crate::puzzle::{Numbering, Puzzle};

/// The largest puzzle file that is read, in bytes.
pub(crate) const MAX_FILE_BYTES: u64 = 16 << 20;

/// What a file may leave unsaid. Read a file with the options that it was written with.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The characters that stand for black squares in a bare grid. By default they are worked out.
    pub black: Option<String>,
    /// The numbering rule of a bare grid.
    pub numbering: Numbering,
}

/// A puzzle, and what its reader had to guess or could not keep.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The format that the content showed.
    pub format: Format,
    /// One line each, for the user. With any, the file may hold more than `puzzle` does.
    pub warnings: Vec<String>,
    /// What the file holds and `puzzle` does not, which saving over the file would delete. One line each.
    /// These are the warnings of another program's format, or the comments and code around a bare grid.
    pub losses: Vec<String>,
}

/// A file's content, and what the format could not hold.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Writing {
    /// The content.
    pub bytes: Vec<u8>,
    /// One line each, for the user, the gravest first. With none, reading `bytes` gives the puzzle back.
    pub losses: Vec<String>,
    /// What is all in the file, but may trouble other programs. One line each, for the user.
    pub notices: Vec<String>,
}
