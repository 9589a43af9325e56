//! A teacher's list of words, with or without clues, however it was typed or saved.
//!
//! Text is cut into rows (`splitting`), or a workbook gives them. Titles and headers are taken out (`headings`),
//! the columns are told apart (`columns`), and the words are tidied (`terms`). Every guess goes into a
//! [`Summary`], and anything else with letters in it that is left out is named in a notice.

mod anki;
mod columns;
mod headings;
mod limits;
mod markers;
mod row;
mod spaces;
mod splitting;
mod summary;
mod terms;
#[cfg(test)]
mod tests;
mod workbook;

use crate::format::FormatError;
use crate::puzzle::Term;
use crate::text::decode;
pub(crate) use columns::{Request, Wanted};
pub(crate) use limits::{MAX_DICTIONARY_BYTES, MAX_LIST_BYTES};
use row::Table;
pub(crate) use summary::Summary;
use terms::Collection;

/// A dictionary is read this many lines at a time, so that only its words stay in memory.
const LINES_IN_A_PART: usize = 20_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Vocabulary {
    /// In the order given. Each has from 1 to 255 letters, and no two are spelt alike.
    pub terms: Vec<Term>,
    /// How the list was read, unless that was plain.
    pub summary: Option<Summary>,
    /// Warnings of one line each.
    pub notices: Vec<String>,
}

/// Reads a typed or pasted list. It may hold no words.
pub(crate) fn read(text: &str, request: impl Into<Request>) -> Result<Vocabulary, FormatError> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    read_table(splitting::table(&text)?, request.into())
}

/// Reads a saved list, as text or as a workbook. It must hold a word.
pub(crate) fn read_file(bytes: &[u8], request: impl Into<Request>) -> Result<Vocabulary, FormatError> {
    let request = request.into();
    read_saved(bytes, request, |text| read_table(splitting::table(text)?, request))
}

/// As [`read_file`], for words to look for, which may be all those of a language.
pub(crate) fn read_dictionary(bytes: &[u8]) -> Result<Vocabulary, FormatError> {
    read_saved(bytes, Wanted::Words.into(), read_in_parts)
}

fn read_saved(
    bytes: &[u8],
    request: Request,
    read_text: impl FnOnce(&str) -> Result<Vocabulary, FormatError>,
) -> Result<Vocabulary, FormatError> {
    let (mut list, warning) = if workbook::is_workbook(bytes) {
        let (table, warning) = workbook::table(bytes)?;
        (read_table(table, request)?, warning)
    } else {
        let decoded = decode(bytes)?;
        refuse_document(&decoded.text)?;
        (read_text(&decoded.text)?, decoded.warning())
    };
    if list.terms.is_empty() {
        return Err(FormatError::new("holds no words: put one on each line"));
    }
    list.notices.splice(..0, warning);
    Ok(list)
}

/// The markup of a document would otherwise be read as words.
fn refuse_document(text: &str) -> Result<(), FormatError> {
    let start = text.trim_start().chars().take(16).collect::<String>().to_lowercase();
    if ["{\\rtf", "%pdf", "<?xml", "<!doctype", "<html"].iter().any(|opening| start.starts_with(opening)) {
        return Err(FormatError::new("is a document, not a list: save it as plain text or CSV"));
    }
    if crate::format::text::is_sectioned(text) {
        return Err(FormatError::new("is a saved puzzle, not a list: put one word on each line"));
    }
    Ok(())
}

fn read_table(table: Table, request: Request) -> Result<Vocabulary, FormatError> {
    let mut collection = Collection::default();
    let summary = collect_from_top(table, request, &mut collection)?;
    Ok(finish(collection, summary))
}

fn collect_from_top(
    mut table: Table,
    request: Request,
    collection: &mut Collection,
) -> Result<Summary, FormatError> {
    let (header, headings) = headings::remove(&mut table);
    let summary = columns::collect(table, header, request, collection)?;
    Ok(Summary { headings, ..summary })
}

fn read_in_parts(text: &str) -> Result<Vocabulary, FormatError> {
    let lines = limits::dictionary_lines(text)?;
    // Parts of equal length, since a very short one would give too little to guess its layout from.
    let part_length = lines.div_ceil(lines.div_ceil(LINES_IN_A_PART));
    let ends = text.match_indices('\n').map(|(at, _)| at + 1).skip(part_length - 1).step_by(part_length);
    let mut collection = Collection::default();
    let mut summary = Summary::default();
    let mut start = 0;
    for (part, end) in ends.chain([text.len()]).enumerate() {
        let mut table = splitting::table(&text[start..end])?;
        if part == 0 {
            summary = collect_from_top(table, Wanted::Words.into(), &mut collection)?;
        } else {
            for row in &mut table.rows {
                row.line += part * part_length;
            }
            columns::collect(table, None, Wanted::Words.into(), &mut collection)?;
        }
        start = end;
    }
    Ok(finish(collection, summary))
}

fn finish(collection: Collection, summary: Summary) -> Vocabulary {
    let dropped_notes = collection.dropped_notes();
    let (terms, notices) = collection.finish();
    let summary = Summary { words: terms.len(), dropped_notes, ..summary };
    Vocabulary { terms, summary: summary.has_a_guess().then_some(summary), notices }
}
