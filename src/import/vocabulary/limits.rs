//! How large a list may be. Each limit is checked before the work that it bounds.

use crate::format::FormatError;
use crate::puzzle::Size;
use crate::table::DELIMITERS;

/// The largest list to make a puzzle from, in bytes. It also bounds a workbook's unpacked text.
pub(crate) const MAX_LIST_BYTES: u64 = 16 << 20;

/// The largest list of words to look for, in bytes. It also bounds the words once they are decoded.
pub(crate) const MAX_DICTIONARY_BYTES: u64 = 256 << 20;

/// The most words in a dictionary. Looking for this many stays under 1 GB of memory.
pub(super) const MOST_DICTIONARY_WORDS: usize = 10_000_000;

/// The most cells, or words of text, in one table. The largest word search, with clues, has about half as many.
pub(super) const MOST_CELLS: usize = 500_000;

/// Room for the words of the largest word search on one line, with only spaces between them.
const MAX_CELL_BYTES: usize = 1 << 20;

pub(super) fn too_long(line: usize) -> FormatError {
    let cause = format!("more than {} letters are too long for a word: put one on each line", Size::MAX_SIDE);
    FormatError::at_line(line, cause)
}

pub(super) fn too_many_cells() -> FormatError {
    FormatError::new(
        "has more than the limit of 500,000 cells or words of text: keep only those of one puzzle",
    )
}

pub(super) fn too_many_words() -> FormatError {
    FormatError::new(
        "has more than the limit of 10,000,000 words, or 256 MB of them as UTF-8: split the list",
    )
}

/// `text` without the empty rows that a spreadsheet saves below a table, if the rest is within the limit.
pub(super) fn checked(text: &str) -> Result<&str, FormatError> {
    let is_break = |character: char| character == '\n' || DELIMITERS.contains(&character);
    let content_end = text.trim_end_matches(is_break).len();
    let line_end = text[content_end..].find('\n').map_or(text.len(), |at| content_end + at);
    let text = &text[..line_end];
    let mut count = 0;
    for (number, line) in (1..).zip(text.lines()) {
        for cell in line.split(DELIMITERS) {
            if cell.len() > MAX_CELL_BYTES {
                return Err(too_long(number));
            }
            count += cell.split_whitespace().count().max(1);
            if count > MOST_CELLS {
                return Err(too_many_cells());
            }
        }
    }
    Ok(text)
}
