//! Searches for words: patterns, regular expressions, anagrams, and the searches that find themes.

mod anagram;
mod change;
mod error;
mod letters;
mod pattern;
mod phrase;
mod request;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use foldhash::fast::FixedState;
use regex::{Regex, RegexBuilder};

pub(crate) use error::QueryError;
pub(crate) use request::{Notation, Prefix, Request};

use super::{LONGEST, Lexicon, Score, Spelling};
use anagram::Anagram;
use change::Change;
use error::MOST_CHARACTERS;
use letters::Letters;
use pattern::Pattern;
use phrase::PhraseTest;

/// What [`Query::parse_in_finder`] reads, for help screens. No line is longer than 60 columns.
pub(crate) const SYNTAX: &str = "\
C?T  UN*ED       any one letter; any letters, or none
B[AEIOU]T        one of a set; also [A-E] and [^AEIOU]
* CHECK          a space is a word break
/^(UN|RE).+S$/   a regular expression
anagram:LISTEN   these letters in any order; ? is a blank
reversal:S???    a word backwards; also palindrome:
hides:CAT        this word across a word break
starts:RAIN      this first word; also ends:
add:ER           another entry plus this; also replace:A=O
length:9-11      this many letters; prefixes combine";

/// A test that normalised words, in any alphabet, pass or fail.
#[derive(Clone, Debug)]
pub(crate) struct Query {
    shape: Shape,
    lengths: RangeInclusive<usize>,
    reversal: bool,
    palindrome: bool,
    phrase_tests: Vec<PhraseTest>,
    change: Option<Change>,
}

#[derive(Clone, Debug)]
enum Shape {
    Pattern(Pattern),
    Regex(Regex),
    Anagram(Anagram),
}

impl Query {
    /// Reads a query in which spaces mean nothing, unless it has `breaks:`. `spelling` is that of the lists.
    pub fn parse(text: &str, spelling: &Spelling) -> Result<Self, QueryError> {
        Self::new(&Request::parse(text)?, spelling)
    }

    /// As [`Query::parse`], but a space in a pattern is a word break; see [`SYNTAX`].
    pub fn parse_in_finder(text: &str, spelling: &Spelling) -> Result<Self, QueryError> {
        let mut request = Request::parse(text)?;
        // Alone, `breaks:` would find every word, where nothing typed should find none.
        if !request.pattern.trim().is_empty() {
            request.prefixes.push((Prefix::Breaks, String::new()));
        }
        Self::new(&request, spelling)
    }

    pub fn new(request: &Request, spelling: &Spelling) -> Result<Self, QueryError> {
        if request.notation != Notation::Regex && request.pattern.chars().count() > MOST_CHARACTERS {
            return Err(QueryError::TooLong);
        }
        let is_only_prefixes = request.pattern.trim().is_empty() && !request.prefixes.is_empty();
        let shape = match request.notation {
            Notation::Pattern if is_only_prefixes => Shape::Pattern(Pattern::parse("*", spelling)?),
            Notation::Pattern => Shape::Pattern(Pattern::parse(&request.pattern, spelling)?),
            Notation::Regex => Shape::Regex(regex(&request.pattern)?),
            Notation::Anagram => Shape::Anagram(Anagram::parse(&request.pattern, spelling)?),
        };
        let mut query = Self {
            lengths: shape.lengths(),
            shape,
            reversal: false,
            palindrome: false,
            phrase_tests: Vec::new(),
            change: None,
        };
        for (prefix, value) in &request.prefixes {
            match prefix {
                Prefix::Reversal => query.reversal = true,
                Prefix::Palindrome => query.palindrome = true,
                Prefix::Length => query.narrow_lengths(request::lengths(value)?),
                Prefix::Add | Prefix::Replace if query.change.is_some() => {
                    return Err(QueryError::TwoChanges);
                }
                Prefix::Add => query.change = Some(Change::adding(value, spelling)?),
                Prefix::Replace => query.change = Some(Change::replacing(value, spelling)?),
                Prefix::Hides => query.phrase_tests.push(PhraseTest::hides(value, spelling)?),
                Prefix::Starts => query.phrase_tests.push(PhraseTest::starts(value, spelling)?),
                Prefix::Ends => query.phrase_tests.push(PhraseTest::ends(value, spelling)?),
                Prefix::Breaks if request.notation == Notation::Pattern => {
                    let pattern = Pattern::with_breaks(&request.pattern, spelling)?;
                    query.phrase_tests.extend(pattern.map(PhraseTest::Fits));
                }
                Prefix::Breaks => {}
            }
        }
        Ok(query)
    }

    fn narrow_lengths(&mut self, to: RangeInclusive<usize>) {
        self.lengths = *self.lengths.start().max(to.start())..=*self.lengths.end().min(to.end());
    }

    /// No word matches whose number of letters is outside this range. Its end may be `usize::MAX`.
    pub fn lengths(&self) -> RangeInclusive<usize> {
        self.lengths.clone()
    }

    /// Whether `word` matches. `lexicon` gives its word breaks, and the other words that it may be made from.
    pub fn matches(&self, word: &str, lexicon: &Lexicon) -> bool {
        self.lengths.contains(&Letters(word).count())
            && self.matches_letters(word, |other| listed_score(lexicon, other, 0).is_some())
            && self.matches_words(word, lexicon)
    }

    /// Under `add:` or `replace:`, the best entry scoring `floor` or more that the change turns into `word`.
    pub fn source(&self, word: &str, lexicon: &Lexicon, floor: Score) -> Option<String> {
        let sources = self.change.as_ref()?.sources(word);
        let scored =
            sources.filter_map(|source| Some((Reverse(listed_score(lexicon, &source, floor)?), source)));
        scored.min().map(|(_, source)| source)
    }

    /// Every test but those of length and of word breaks.
    fn matches_letters(&self, word: &str, is_word: impl Fn(&str) -> bool) -> bool {
        let backwards = || Letters(word).rev();
        let is_palindrome = || Letters(word).eq(backwards());
        let is_reversal = || !is_palindrome() && is_word(&backwards().collect::<String>());
        self.shape.matches(word)
            && (!self.palindrome || is_palindrome())
            && (!self.reversal || is_reversal())
            && self.change.as_ref().is_none_or(|change| change.sources(word).any(|source| is_word(&source)))
    }

    fn matches_words(&self, word: &str, lexicon: &Lexicon) -> bool {
        // Looking up the breaks is slow, and the letters alone rule out nearly every entry.
        self.phrase_tests.iter().all(|test| test.may_pass(word))
            && self.phrase_tests.iter().all(|test| test.passes(&lexicon.words_in(word)))
    }
}

impl Lexicon {
    /// The words that match `query` and score `floor` or more, and never 0: best first, then alphabetically.
    pub fn query(&self, query: &Query, floor: Score) -> Vec<(&str, Score)> {
        let words = |lengths: RangeInclusive<usize>| {
            let lengths = (1..=LONGEST).filter(move |length| lengths.contains(length));
            lengths.flat_map(|length| self.words_of_length(length, floor))
        };
        // A change looks up a word for most entries, which repays hashing them all.
        let hashed: Option<HashSet<&str, FixedState>> =
            query.change.is_some().then(|| words(1..=LONGEST).map(|(word, _)| word).collect());
        let is_word = |other: &str| match &hashed {
            Some(hashed) => hashed.contains(other),
            None => listed_score(self, other, floor).is_some(),
        };
        let mut found: Vec<_> = words(query.lengths())
            .filter(|(word, _)| query.matches_letters(word, is_word) && query.matches_words(word, self))
            .collect();
        found.sort_by_key(|&(word, score)| (Reverse(score), word));
        found
    }
}

impl Shape {
    fn lengths(&self) -> RangeInclusive<usize> {
        let (least, is_open) = match self {
            Self::Pattern(pattern) => (pattern.length(), pattern.has_star()),
            Self::Anagram(anagram) => (anagram.length, anagram.open),
            Self::Regex(_) => (0, true),
        };
        least..=if is_open { usize::MAX } else { least }
    }

    fn matches(&self, word: &str) -> bool {
        match self {
            Self::Pattern(pattern) => pattern.matches(word),
            Self::Regex(regex) => regex.is_match(word),
            Self::Anagram(anagram) => anagram.matches(word),
        }
    }
}

/// The score of `word`, if it is `floor` or more and the word is not banned.
fn listed_score(lexicon: &Lexicon, word: &str, floor: Score) -> Option<Score> {
    lexicon.score(word).filter(|&score| score >= floor.max(1))
}

/// Finds `expression` anywhere in a word, ignoring case. As in grep, `^` and `$` anchor it.
fn regex(expression: &str) -> Result<Regex, QueryError> {
    if expression.is_empty() {
        return Err(QueryError::Empty);
    }
    RegexBuilder::new(expression).case_insensitive(true).build().map_err(|error| {
        // The message draws the expression over several lines; its last line gives the cause.
        let message = error.to_string();
        let cause = message.lines().last().unwrap_or_default().trim_start_matches("error: ");
        QueryError::Regex(crate::text::printable(cause))
    })
}
