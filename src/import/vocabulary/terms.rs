//! Turning the fields that were chosen into terms: tidied, each once, and none too long.

use std::collections::HashMap;
use std::sync::LazyLock;

use compact_str::CompactString;
use regex::Regex;

use super::limits::{self, MOST_DICTIONARY_WORDS, too_long};
use super::markers;
use super::row::{has_letters, single_spaced};
use super::spaces::LONGEST_LIKELY_ANSWER;
use crate::format::FormatError;
use crate::puzzle::{Size, Term, spelling};
use crate::text::some_of;

/// No answer that fits a grid takes more bytes than this, even with several accents on each letter.
const MAX_WORD_BYTES: usize = 32 * Size::MAX_SIDE;

/// The emphasis, quotes and closing punctuation that a document puts round a word.
const WRAPPING: [char; 12] = ['*', '_', '"', '“', '”', '`', ',', ';', ':', '[', ']', ' '];

/// A note in brackets, as in `cat (n.)`, `(to) run` and `cat [kæt]`.
static NOTE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\([^()]*\)|\[[^\[\]]*\]|（[^（）]*）| /[^/ ][^/]*/").expect("the pattern is valid")
});

/// The terms found so far, and what to tell the user about them.
#[derive(Default)]
pub(super) struct Collection {
    terms: Vec<Term>,
    /// Where in `terms` each answer is.
    indexes: HashMap<CompactString, usize>,
    dropped_notes: bool,
    letterless: Vec<String>,
    repeated: Vec<String>,
    too_long: Vec<String>,
    /// Warnings from elsewhere.
    pub notices: Vec<String>,
}

impl Collection {
    pub fn add(&mut self, line: usize, field: &str, clue: String) -> Result<(), FormatError> {
        if self.terms.len() + self.repeated.len() + self.letterless.len() >= MOST_DICTIONARY_WORDS {
            return Err(limits::too_many_words());
        }
        if field.len() > MAX_WORD_BYTES {
            return Err(too_long(line));
        }
        let word = self.tidy(field);
        let letters = spelling::letters(&word);
        if letters.len() > Size::MAX_SIDE {
            return Err(too_long(line));
        }
        if letters.is_empty() {
            self.letterless.push(format!("line {line}"));
            return Ok(());
        }
        let index = *self.indexes.entry(letters.concat().into()).or_insert(self.terms.len());
        if let Some(first) = self.terms.get_mut(index) {
            self.repeated.push(format!("{word} (line {line})"));
            if first.clue.is_empty() {
                first.clue = clue;
            }
            return Ok(());
        }
        if letters.len() > LONGEST_LIKELY_ANSWER {
            self.too_long.push(format!("\"{word}\" (line {line}, {} letters)", letters.len()));
        }
        self.terms.push(Term { word, clue });
        Ok(())
    }

    /// `field` without what surrounds the word itself.
    fn tidy(&mut self, field: &str) -> String {
        if field.chars().all(char::is_alphanumeric) {
            return field.to_owned();
        }
        let whole = single_spaced(field.trim_matches(WRAPPING));
        let unbracketed = single_spaced(&NOTE.replace_all(field, ""));
        let bare = match unbracketed.rsplit_once(' ') {
            Some((word, last)) if is_abbreviation(last) && markers::is_part_of_speech(last) => word,
            _ => &unbracketed,
        };
        let bare = bare.trim_matches(WRAPPING);
        // Brackets round all of it are only wrapping.
        if bare == whole || !has_letters(bare) {
            return whole;
        }
        self.dropped_notes = true;
        bare.to_owned()
    }

    pub fn dropped_notes(&self) -> bool {
        self.dropped_notes
    }

    /// The terms and the notices.
    pub fn finish(mut self) -> (Vec<Term>, Vec<String>) {
        for (what, items) in [
            ("skipped, as there is no word with letters", &self.letterless),
            ("listed again, and used once", &self.repeated),
            (
                "very long for one answer, so check that commas part words and a colon comes before a clue",
                &self.too_long,
            ),
        ] {
            if !items.is_empty() {
                self.notices.push(format!("{what}: {}", some_of(items)));
            }
        }
        (self.terms, self.notices)
    }
}

/// Small letters and a full stop: `n.`, but not the end of `vitamin A.`.
fn is_abbreviation(word: &str) -> bool {
    word.ends_with('.') && word.starts_with(char::is_lowercase)
}
