//! What can be wrong with a query.

/// The longest query that is read.
pub(super) const MOST_CHARACTERS: usize = 10_000;

/// Why a query cannot be read. The messages fit one line and never hold a control character.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum QueryError {
    #[error("nothing to look for: type letters, with ? for any one letter and * for any run")]
    Empty,
    #[error("a letter set is not closed: end it with ], as in [AEIOU]")]
    UnclosedSet,
    #[error("a letter set is empty: put letters in it, as in [AEIOU]")]
    EmptySet,
    #[error("the range {0}-{1} runs backwards: write {1}-{0}")]
    BackwardRange(String, String),
    #[error("{0:?} cannot be in a letter set: use letters and ranges, as in [A-EXY]")]
    StrayInSet(char),
    #[error("{0:?} cannot be in a pattern: use letters, ?, * and [sets], or write a /regular expression/")]
    StrayInPattern(char),
    #[error("{0:?} cannot be in an anagram: use letters, ? for a blank and * for any more letters")]
    StrayInAnagram(char),
    #[error(
        "{0:?} is not a kind of search: use anagram:, reversal:, palindrome:, hides:, starts:, ends:, add:, replace:, length: or breaks:"
    )]
    UnknownKind(String),
    #[error("the regular expression cannot be read: {0}")]
    Regex(String),
    #[error("the search is too long: the most is {MOST_CHARACTERS} characters")]
    TooLong,
    #[error("{0} needs some letters and no wildcards, as in CAT")]
    NeedsLetters(&'static str),
    #[error("a replacement needs two different sides: write OLD=NEW, or OLD= to drop letters")]
    Replacement,
    #[error("a search can add or replace letters only once")]
    TwoChanges,
    #[error("a length is a number or a range: write 9, 9-11 or 9-")]
    Length,
}
