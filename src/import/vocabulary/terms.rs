//! Turning the fields that were chosen into terms: tidied, each once, and none too long.

use std::collections::hash_map::{Entry, HashMap};
use std::hash::BuildHasher;
use std::sync::LazyLock;

use regex::Regex;

use super::limits::{self, MAX_DICTIONARY_BYTES, MOST_DICTIONARY_WORDS, too_long};
use super::markers;
use super::row::{has_letters, single_spaced};
use super::spaces::LONGEST_LIKELY_ANSWER;
use crate::format::FormatError;
use crate::puzzle::{Size, letters, spelling};
use crate::text::{Examples, Strings};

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
    words: Strings,
    /// One for each word, if clues are kept.
    clues: Option<Vec<String>>,
    /// Where in `words` each answer is, by its hash. A dictionary's answers would not fit in memory as keys.
    indexes: HashMap<u32, u32>,
    dropped_notes: bool,
    letterless: Examples,
    repeated: Examples,
    too_long: Examples,
    /// Warnings from elsewhere.
    pub notices: Vec<String>,
}

/// All that a [`Collection`] gathered.
pub(super) struct Collected {
    pub words: Strings,
    /// Empty unless clues were kept.
    pub clues: Vec<String>,
    pub dropped_notes: bool,
    pub notices: Vec<String>,
}

impl Collection {
    /// The default keeps only words.
    pub fn keeping_clues() -> Self {
        Self { clues: Some(Vec::new()), ..Self::default() }
    }

    pub fn add(&mut self, line: usize, field: &str, clue: String) -> Result<(), FormatError> {
        let count = self.words.len() + self.repeated.count() + self.letterless.count();
        if count >= MOST_DICTIONARY_WORDS || self.words.bytes() as u64 > MAX_DICTIONARY_BYTES {
            return Err(limits::too_many_words());
        }
        if field.len() > MAX_WORD_BYTES {
            return Err(too_long(line));
        }
        let word = self.tidy(field);
        let answer = spelling::spelt(&word);
        let length = letters(&answer).count();
        if length > Size::MAX_SIDE {
            return Err(too_long(line));
        }
        if length == 0 {
            self.letterless.add(|| format!("line {line}"));
            return Ok(());
        }
        if let Some(first) = self.find_or_note(&answer) {
            self.repeated.add(|| format!("{word} (line {line})"));
            if let Some(clues) = &mut self.clues
                && clues[first].is_empty()
            {
                clues[first] = clue;
            }
            return Ok(());
        }
        if length > LONGEST_LIKELY_ANSWER {
            self.too_long.add(|| format!("\"{word}\" (line {line}, {length} letters)"));
        }
        self.words.push(&word);
        if let Some(clues) = &mut self.clues {
            clues.push(clue);
        }
        Ok(())
    }

    /// The index of the word that spells `answer`. If there is none, the next word is noted as doing so.
    fn find_or_note(&mut self, answer: &str) -> Option<usize> {
        let mut key = self.indexes.hasher().hash_one(answer) as u32;
        loop {
            let index = match self.indexes.entry(key) {
                Entry::Occupied(entry) => *entry.get() as usize,
                Entry::Vacant(entry) => {
                    entry.insert(self.words.len() as u32);
                    return None;
                }
            };
            if spelling::spelt(&self.words[index]) == answer {
                return Some(index);
            }
            // Another answer has the same hash, so this one takes the next that is free.
            key = key.wrapping_add(1);
        }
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

    pub fn finish(mut self) -> Collected {
        for (what, items) in [
            ("skipped, as there is no word with letters", &self.letterless),
            ("listed again, and used once", &self.repeated),
            (
                "very long for one answer, so check that commas part words and a colon comes before a clue",
                &self.too_long,
            ),
        ] {
            if items.count() > 0 {
                self.notices.push(format!("{what}: {items}"));
            }
        }
        Collected {
            words: self.words,
            clues: self.clues.unwrap_or_default(),
            dropped_notes: self.dropped_notes,
            notices: self.notices,
        }
    }
}

/// Small letters and a full stop: `n.`, but not the end of `vitamin A.`.
fn is_abbreviation(word: &str) -> bool {
    word.ends_with('.') && word.starts_with(char::is_lowercase)
}
