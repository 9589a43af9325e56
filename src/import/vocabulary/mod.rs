//! A teacher's list of words, with or without clues, however it was typed or saved.
//! Anything with letters in it that is not taken as a word or a clue is named in a notice.

mod columns;
pub(super) mod fields;
mod headings;
mod markers;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use crate::format::{FormatError, encoding};
use crate::puzzle::{Size, spelling};
use crate::text::some_of;

/// The largest list that is read, in bytes.
pub(crate) const MAX_LIST_BYTES: u64 = 256 << 20;

/// What the list is for. It settles whether lines such as `gato,cat` are two words, or a word and its clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Words,
    WordsAndClues,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    /// As typed. It has from 1 to 255 letters.
    pub word: String,
    /// Plain text, or `""`.
    pub clue: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Vocabulary {
    /// In the order given. No two are spelt alike.
    pub terms: Vec<Term>,
    /// One line each, for the user.
    pub notices: Vec<String>,
}

/// A line of the list in its fields.
struct Row {
    /// From 1.
    line: usize,
    fields: Vec<String>,
    /// Whether it had a bullet or a number.
    is_marked: bool,
    /// Whether a blank line or a rule follows.
    is_set_apart: bool,
}

impl Row {
    fn field(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &String> {
        self.fields.iter().filter(|field| !field.is_empty())
    }
}

/// Reads a list. It may hold no words.
pub(crate) fn read(text: &str, wanted: Wanted) -> Result<Vocabulary, FormatError> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let mut notices = Vec::new();
    let (separator, mut rows) = fields::rows(&text);
    let header = headings::remove(&mut rows, &mut notices);
    let terms = columns::terms(rows, separator, header, wanted, &mut notices);
    Ok(Vocabulary { terms: distinct(terms, &mut notices)?, notices })
}

/// Reads a saved list, which must hold a word.
pub(crate) fn read_file(bytes: &[u8], wanted: Wanted) -> Result<Vocabulary, FormatError> {
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(FormatError::new("is a workbook or document, not text: save it as CSV or plain text"));
    }
    let list = read(&encoding::decode(bytes)?, wanted)?;
    if list.terms.is_empty() {
        return Err(FormatError::new("holds no words: put one on each line"));
    }
    Ok(list)
}

/// Drops what has no letters, and repeats. `found` has each term with its line.
fn distinct(found: Vec<(usize, Term)>, notices: &mut Vec<String>) -> Result<Vec<Term>, FormatError> {
    let mut terms: Vec<Term> = Vec::with_capacity(found.len());
    let mut indexes: HashMap<String, usize> = HashMap::with_capacity(found.len());
    let (mut letterless, mut repeated) = (Vec::new(), Vec::new());
    for (line, term) in found {
        let letters = spelling::letters(&term.word);
        if letters.len() > Size::MAX_SIDE {
            let cause = "is too long for a word: put one word or phrase on each line";
            return Err(FormatError::at_line(line, format!("a run of {} letters {cause}", letters.len())));
        }
        if letters.is_empty() {
            letterless.push(format!("line {line}"));
            continue;
        }
        let index = *indexes.entry(letters.concat()).or_insert(terms.len());
        match terms.get_mut(index) {
            None => terms.push(term),
            Some(first) => {
                repeated.push(format!("{} (line {line})", term.word));
                if first.clue.is_empty() {
                    first.clue = term.clue;
                }
            }
        }
    }
    if !letterless.is_empty() {
        notices.push(format!("skipped for want of a word with letters: {}", some_of(&letterless)));
    }
    if !repeated.is_empty() {
        notices.push(format!("listed again, and used once: {}", some_of(&repeated)));
    }
    Ok(terms)
}
