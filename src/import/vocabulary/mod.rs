//! A teacher's list of words, with or without clues, however it was typed or saved.
//!
//! Text is cut into rows (`splitting`), or a workbook gives them. Titles and headers are taken out (`headings`),
//! the columns are told apart (`columns`), and the words are tidied (`terms`). Every guess goes into a
//! [`Summary`], and anything else with letters in it that is left out is named in a notice.

mod anki;
mod columns;
mod dictionary;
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
pub(crate) use dictionary::read as read_dictionary;
pub(crate) use limits::{MAX_DICTIONARY_BYTES, MAX_LIST_BYTES};
use row::Table;
pub(crate) use summary::Summary;
use terms::Collection;

/// A list that has been read. Only a dictionary has other `Terms` than the default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Vocabulary<Terms = Vec<Term>> {
    /// In the order given. Each has from 1 to 255 letters, and no two are spelt alike.
    pub terms: Terms,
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
    let (table, warning) = if workbook::is_workbook(bytes) {
        workbook::table(bytes)?
    } else {
        let decoded = decode(bytes)?;
        refuse_document(&decoded.text)?;
        (splitting::table(&decoded.text)?, decoded.warning())
    };
    let mut list = read_table(table, request.into())?;
    if list.terms.is_empty() {
        return Err(no_words());
    }
    list.notices.splice(..0, warning);
    Ok(list)
}

fn no_words() -> FormatError {
    FormatError::new("holds no words: put one on each line")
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

fn read_table(mut table: Table, request: Request) -> Result<Vocabulary, FormatError> {
    let mut collection = Collection::keeping_clues();
    let (header, headings) = headings::remove(&mut table);
    let summary = Summary { headings, ..columns::collect(table, header, request, &mut collection)? };
    let collected = collection.finish();
    let summary = summary.completed(&collected);
    let term = |(word, clue): (&str, String)| Term { word: word.to_owned(), clue };
    let terms = collected.words.iter().zip(collected.clues).map(term).collect();
    Ok(Vocabulary { terms, summary, notices: collected.notices })
}
