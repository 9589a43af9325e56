//! What the forms that start from a list of words have in common.

use std::path::{Path, is_separator};

use crate::editor::dialog::{Field, paths};
use crate::import::vocabulary::{self, MAX_LIST_BYTES, Request, Vocabulary, Wanted};
use crate::make;
use crate::puzzle::{Size, Spelling, Term, merge_repeats, spelling};
use crate::store::file;

const LIST_EXTENSIONS: [&str; 7] = ["txt", "csv", "tsv", "md", "xlsx", "ods", "docx"];

/// Up to `most` terms, from `typed` and from the files that its lines name. Notices and errors are whole sentences,
/// and the first notice is the summary if there is one.
pub(crate) fn read(typed: &str, request: Request, most: usize) -> Result<Vocabulary, String> {
    let typed = typed.trim_matches('\n');
    let is_one_line = !typed.contains('\n');
    let mut files = Vec::new();
    let mut words = String::new();
    for line in typed.lines() {
        let path = paths::expand(line);
        // Among other lines, one that names no real file may be a word with a clue.
        if names_a_file(&path) && (is_one_line || path.is_file()) {
            files.push(read_file(&path, request)?);
        } else {
            words.push_str(line);
        }
        words.push('\n');
    }
    // If there is a file, the column is one of its own.
    let mut list = read_typed(&words, if files.is_empty() { request } else { request.wanted.into() })?;
    for file in files {
        list.terms.extend(file.terms);
        list.notices.extend(file.notices);
        list.summary = file.summary.or(list.summary);
    }
    list.notices.extend(merge_repeats(&mut list.terms, &Spelling::AS_WRITTEN));
    if list.terms.len() > most {
        return Err(format!("{} words are too many: there is room for {most}.", list.terms.len()));
    }
    list.notices.splice(..0, list.summary.as_ref().map(ToString::to_string));
    for notice in &mut list.notices {
        *notice = sentence(notice);
    }
    Ok(list)
}

fn read_file(path: &Path, request: Request) -> Result<Vocabulary, String> {
    let failure = |cause: String| format!("{}: {cause}.", path.display());
    let bytes = file::read(path, MAX_LIST_BYTES).map_err(|error| failure(file::explain(&error)))?;
    vocabulary::read_file(&bytes, request).map_err(|error| failure(error.to_string()))
}

fn read_typed(typed: &str, request: Request) -> Result<Vocabulary, String> {
    let list = vocabulary::read(typed, request).map_err(|error| sentence(&error.to_string()))?;
    let word = typed.trim();
    // A lone "word" or "spelling" is no heading.
    if list.terms.is_empty()
        && !word.contains('\n')
        && (1..=Size::MAX_SIDE).contains(&spelling::letters(word).len())
    {
        let term = Term { word: word.to_owned(), clue: String::new() };
        return Ok(Vocabulary { terms: vec![term], ..Vocabulary::default() });
    }
    Ok(list)
}

/// A plain word is never taken for a file, and a mistyped file name never for a word.
fn names_a_file(path: &Path) -> bool {
    let name = path.to_string_lossy();
    let extension = path.extension().unwrap_or_default();
    path.is_absolute()
        || LIST_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
        || ((name.contains('.') || name.contains(is_separator)) && path.is_file())
}

/// A sentence to say that some of `terms` will not run the way that their script does.
pub(crate) fn direction_notice(terms: &[Term]) -> Option<String> {
    make::direction_notice(terms).map(sentence)
}

pub(crate) fn sentence(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).chain(['.']).collect()
}

pub(crate) fn column_field() -> Field {
    Field::new("Column", "", "of the answers, such as 2, if the guess is wrong")
}

/// `column` is the text of [`column_field`].
pub(crate) fn request(wanted: Wanted, column: &str) -> Result<Request, String> {
    if column.trim().is_empty() {
        return Ok(wanted.into());
    }
    let column = column.trim().parse().map_err(|_| "The column is a number, counted from 1.")?;
    Ok(Request { wanted, column: Some(column) })
}

pub(crate) fn optional_size(typed: &str) -> Result<Option<Size>, String> {
    if typed.trim().is_empty() {
        return Ok(None);
    }
    typed.parse::<Size>().map(Some).map_err(|error| error.to_string())
}

/// The most preferred words. Beyond this many, a list is better loaded as a word list with high scores.
const MOST_PREFERRED: usize = 10_000;

/// Preferred words from the text of a field and of a [`column_field`], and the notices about them.
/// The `kept` ones are not read again if they were left alone.
pub(crate) fn read_preferred(
    typed: &str,
    column: &str,
    kept: &[Term],
    spelling: &Spelling,
) -> Result<(Vec<Term>, Vec<String>), String> {
    if typed.trim_end() == lines_of(kept).trim_end() {
        return Ok((kept.to_vec(), Vec::new()));
    }
    let mut list = read(typed, request(Wanted::WordsAndClues, column)?, MOST_PREFERRED)?;
    list.notices.extend(merge_repeats(&mut list.terms, spelling).as_deref().map(sentence));
    Ok((list.terms, list.notices))
}

/// `terms` as they would be typed.
pub(crate) fn lines_of(terms: &[Term]) -> String {
    let line = |term: &Term| match term.clue.as_str() {
        "" => format!("{}\n", term.word),
        clue => format!("{}: {clue}\n", term.word),
    };
    terms.iter().map(line).collect()
}
