//! Tests of where a phrase's words start and end.

use super::error::QueryError;
use super::letters::plain_words;
use super::pattern::{BREAK, Pattern};
use crate::puzzle::Spelling;

#[derive(Clone, Debug)]
pub(super) enum PhraseTest {
    /// These letters run across a word break.
    Hides(String),
    /// These letters are the first words, and more follow.
    Starts(String),
    /// These letters are the last words, and follow others.
    Ends(String),
    /// A pattern with breaks in it.
    Fits(Pattern),
}

impl PhraseTest {
    pub fn hides(value: &str, spelling: &Spelling) -> Result<Self, QueryError> {
        Ok(Self::Hides(plain_words("hides", value, spelling)?.concat()))
    }

    pub fn starts(value: &str, spelling: &Spelling) -> Result<Self, QueryError> {
        Ok(Self::Starts(plain_words("starts", value, spelling)?.concat()))
    }

    pub fn ends(value: &str, spelling: &Spelling) -> Result<Self, QueryError> {
        Ok(Self::Ends(plain_words("ends", value, spelling)?.concat()))
    }

    /// Whether `entry` has the letters that passing takes, wherever its breaks are.
    pub fn may_pass(&self, entry: &str) -> bool {
        match self {
            Self::Hides(letters) => entry.contains(letters),
            Self::Starts(letters) => entry.starts_with(letters),
            Self::Ends(letters) => entry.ends_with(letters),
            Self::Fits(_) => true,
        }
    }

    pub fn passes(&self, words: &[String]) -> bool {
        let mut halves = (1..words.len()).map(|at| (words[..at].concat(), words[at..].concat()));
        match self {
            Self::Hides(letters) => halves.any(|(before, after)| straddles(letters, &before, &after)),
            Self::Starts(letters) => halves.any(|(before, _)| before == *letters),
            Self::Ends(letters) => halves.any(|(_, after)| after == *letters),
            Self::Fits(pattern) => pattern.matches(&words.join(BREAK)),
        }
    }
}

/// Whether some of `letters` end `before` and the rest start `after`.
fn straddles(letters: &str, before: &str, after: &str) -> bool {
    let mut splits = letters.char_indices().skip(1).map(|(at, _)| letters.split_at(at));
    splits.any(|(head, tail)| before.ends_with(head) && after.starts_with(tail))
}
