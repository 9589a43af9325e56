//! Puzzle files: bytes in, bytes out. Readers return warnings and writers return losses,
//! so that nothing is dropped silently.

mod across_lite;
mod cfp;
mod detect;
mod draft;
mod error;
mod exchange;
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
pub(crate) use exchange::MAX_FILE_BYTES;
pub use exchange::{Options, Reading, Writing};
pub use kind::Format;

use crate::puzzle::{Kind, Puzzle};
use crate::text::{DecodeError, decode_declared};
use export::Export;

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
    let reading = read(&bytes, &Options::default()).map_err(|error| {
        FormatError::new(format!("as {format} the puzzle would not open again ({error}): save it as .txt"))
    })?;
    let losses = losses::of(&export, &reading.puzzle)?;
    Ok(Writing { bytes, losses, notices })
}
