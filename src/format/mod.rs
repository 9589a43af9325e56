//! Puzzle files: bytes in, bytes out. Readers return warnings and writers return losses,
//! so that nothing is dropped silently.

mod across_lite;
mod cfp;
mod detect;
mod draft;
pub(crate) mod encoding;
mod error;
mod exolve;
mod export;
mod feature;
mod html;
mod ipuz;
mod jpz;
mod kind;
mod latin;
mod losses;
mod puz;
mod scripts;
mod see_clues;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod xd;
mod xml;

pub(crate) use error::ErrorKind;
pub use error::FormatError;
pub use kind::Format;

use crate::puzzle::{Kind, Numbering, Puzzle};
use crate::text::{DecodeError, decode_declared};
use export::Export;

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

/// Reads a puzzle, recognising the format by its content.
///
/// A text file may hold a word search, which [`Puzzle::kind`] tells from a crossword:
///
/// ```
/// use crossedit::{Kind, Options};
///
/// let file = b"crossedit 1\n## Grid\nCAT\nXYZ\n## Words\n- cat\n";
/// assert_eq!(crossedit::read(file, &Options::default())?.puzzle.kind(), Kind::WordSearch);
/// assert_eq!(crossedit::read(b"CAT\nXYZ\n", &Options::default())?.puzzle.kind(), Kind::Crossword);
/// # Ok::<(), crossedit::FormatError>(())
/// ```
///
/// # Errors
/// If `bytes` is no puzzle, is ambiguous or damaged, or is past the limits of 255x255 squares and 16 MB.
pub fn read(bytes: &[u8], options: &Options) -> Result<Reading, FormatError> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(FormatError::new("the file is larger than the limit of 16 MB"));
    }
    if bytes.starts_with(jpz::ZIP_SIGNATURE) {
        return jpz::read_zipped(bytes)?.finish(Format::Jpz);
    }
    draft::check_marks(bytes)?;
    if let Some(file) = puz::find(bytes) {
        return puz::read(file)?.finish(Format::Puz);
    }
    let decoded = decode_declared(bytes, detect::declared_encoding(bytes)).map_err(|error| match error {
        DecodeError::Binary { line } => {
            FormatError::unknown_format(&format!("line {line} is binary, not text"))
        }
        DecodeError::Damaged { .. } => error.into(),
    })?;
    let mut reading = read_text(&decoded.text, options)?;
    reading.warnings.splice(..0, decoded.warning());
    Ok(reading)
}

fn read_text(text: &str, options: &Options) -> Result<Reading, FormatError> {
    let format = detect::format_of(text, options)?;
    let draft = match format {
        Format::AcrossLite => across_lite::read(text),
        Format::Ipuz => ipuz::read(text),
        Format::Xd => xd::read(text),
        Format::Jpz | Format::Xml => jpz::read(text),
        Format::Cfp => cfp::read(text),
        Format::Exolve => exolve::read(text),
        Format::Text | Format::Puz => {
            return text::read(text, options).map_err(|error| detect::foreign_text(text).unwrap_or(error));
        }
    };
    draft?.finish(format)
}

/// Writes `puzzle` in `format`.
///
/// # Errors
/// If the format would change the puzzle itself, rather than drop a detail.
pub fn write(puzzle: &Puzzle, format: Format, options: &Options) -> Result<Writing, FormatError> {
    if puzzle.kind() == Kind::WordSearch && format != Format::Text {
        return Err(FormatError::new("only the text format holds a word search: save it as .txt"));
    }
    let writer = match format {
        Format::Text => {
            let bytes = text::write(puzzle, options)?.into_bytes();
            return Ok(Writing { bytes, losses: Vec::new(), notices: Vec::new() });
        }
        Format::Cfp => {
            return Err(FormatError::new(
                "CrossFire files are read but not written: use .puz, which CrossFire imports",
            ));
        }
        Format::Puz => puz::write,
        Format::AcrossLite => across_lite::write,
        Format::Ipuz => ipuz::write,
        Format::Xd => xd::write,
        Format::Jpz => jpz::write_zipped,
        Format::Xml => jpz::write,
        Format::Exolve => exolve::write,
    };
    let export = Export::new(puzzle, format)?;
    let mut notices = Vec::new();
    let bytes = writer(&export, &mut notices)?;
    if export.has_control_characters() {
        let fate = if format == Format::Ipuz { "escaped" } else { "left out" };
        notices.push(format!("control characters in the text are {fate}"));
    }
    let losses = losses::of(&export, &bytes)?;
    Ok(Writing { bytes, losses, notices })
}
