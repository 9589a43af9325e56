//! Searches for words: wildcards, letter sets, regular expressions, anagrams, reversals and palindromes.

use std::ops::RangeInclusive;

use regex::{Regex, RegexBuilder};
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::{Spelling, letters};

/// What [`Query::parse`] reads, for help screens. No line is longer than 60 columns.
pub(crate) const SYNTAX: &str = "\
C?T  C.T  C_T    any one letter
UN*ED            any letters, or none
B[AEIOU]T        one of a set; also [A-E] and [^AEIOU]
/^(UN|RE).+S$/   a regular expression
anagram:LISTEN   these letters in any order; ? is a blank
reversal:S???    words that spell another word backwards
palindrome:*     words that read the same backwards
a: r: p:         short for the last three";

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
    #[error("{0:?} is not a kind of search: use anagram:, reversal: or palindrome:")]
    UnknownKind(String),
    #[error("the regular expression cannot be read: {0}")]
    Regex(String),
}

/// A test that upper-case words, in any alphabet, pass or fail.
#[derive(Clone, Debug)]
pub(crate) struct Query {
    shape: Shape,
    reversal: bool,
    palindrome: bool,
}

#[derive(Clone, Debug)]
enum Shape {
    Pattern(Pattern),
    Regex(Regex),
    Anagram(Anagram),
}

impl Query {
    /// Reads a query as it is typed; see [`SYNTAX`]. Prefixes combine, as in `p:a:AACCERR`.
    /// `spelling` is that of the lists to be searched.
    pub(crate) fn parse(text: &str, spelling: &Spelling) -> Result<Self, QueryError> {
        let text = text.trim();
        if let Some(expression) = text.strip_prefix('/') {
            // The closing slash is optional, so that a finder shows matches while it is being typed.
            return Self::regex(expression.strip_suffix('/').unwrap_or(expression));
        }
        let Some((kind, rest)) = text.split_once(':') else {
            return Pattern::parse(text, spelling).map(|pattern| Self::of(Shape::Pattern(pattern)));
        };
        let lower_case = kind.trim().to_lowercase();
        let names = |name: &str| !lower_case.is_empty() && name.starts_with(&lower_case);
        let narrowed = || Self::parse(if rest.trim().is_empty() { "*" } else { rest }, spelling);
        if names("anagrams") {
            Self::anagram(rest, spelling)
        } else if names("reversals") {
            narrowed().map(Self::only_reversals)
        } else if names("palindromes") {
            narrowed().map(Self::only_palindromes)
        } else {
            Err(QueryError::UnknownKind(kind.to_owned()))
        }
    }

    /// Words in which `expression` is found, ignoring case. As in grep, `^` and `$` anchor it.
    pub(crate) fn regex(expression: &str) -> Result<Self, QueryError> {
        if expression.is_empty() {
            return Err(QueryError::Empty);
        }
        let regex = RegexBuilder::new(expression).case_insensitive(true).build().map_err(|error| {
            // The message draws the expression over several lines; its last line gives the cause.
            let message = error.to_string();
            let cause = message.lines().last().unwrap_or_default().trim_start_matches("error: ");
            QueryError::Regex(crate::text::printable(cause))
        })?;
        Ok(Self::of(Shape::Regex(regex)))
    }

    /// Words made of exactly `letters`, in which `?` is a blank and `*` allows any more letters.
    pub(crate) fn anagram(letters: &str, spelling: &Spelling) -> Result<Self, QueryError> {
        Anagram::parse(letters, spelling).map(|anagram| Self::of(Shape::Anagram(anagram)))
    }

    /// Keeps the matches that spell a different word backwards.
    pub(crate) fn only_reversals(self) -> Self {
        Self { reversal: true, ..self }
    }

    /// Keeps the matches that read the same backwards.
    pub(crate) fn only_palindromes(self) -> Self {
        Self { palindrome: true, ..self }
    }

    fn of(shape: Shape) -> Self {
        Self { shape, reversal: false, palindrome: false }
    }

    /// No word matches whose number of letters is outside this range. Its end may be `usize::MAX`.
    pub(crate) fn lengths(&self) -> RangeInclusive<usize> {
        let (least, open) = match &self.shape {
            Shape::Pattern(pattern) => (pattern.runs.iter().map(Vec::len).sum(), pattern.runs.len() > 1),
            Shape::Anagram(anagram) => (anagram.length, anagram.open),
            Shape::Regex(_) => (0, true),
        };
        least..=if open { usize::MAX } else { least }
    }

    /// Whether `word` matches. `is_word` is asked only about the reverse of a possible reversal.
    pub(crate) fn matches(&self, word: &str, is_word: impl FnOnce(&str) -> bool) -> bool {
        let fits = match &self.shape {
            Shape::Pattern(pattern) => pattern.matches(word),
            Shape::Regex(regex) => regex.is_match(word),
            Shape::Anagram(anagram) => anagram.matches(word),
        };
        let backwards = || Letters(word).rev();
        let symmetric = || Letters(word).eq(backwards());
        fits && (!self.palindrome || symmetric())
            && (!self.reversal || (!symmetric() && is_word(&backwards().collect::<String>())))
    }
}

/// The letters of a word, as [`letters`] gives them, but much faster where they are ASCII.
struct Letters<'a>(&'a str);

impl<'a> Iterator for Letters<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let width = match self.0.as_bytes() {
            [..0x80] | [..0x80, ..0x80, ..] => 1,
            _ => letters(self.0).next()?.len(),
        };
        let letter;
        (letter, self.0) = self.0.split_at(width);
        Some(letter)
    }
}

impl DoubleEndedIterator for Letters<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        let width = match self.0.as_bytes() {
            [.., ..0x80] => 1,
            _ => self.0.graphemes(true).next_back()?.len(),
        };
        let letter;
        (self.0, letter) = self.0.split_at(self.0.len() - width);
        Some(letter)
    }
}

/// A piece of what was typed.
enum Token {
    /// Spelled as the lists spell it.
    Letter(String),
    Sign(char),
}

fn tokens(text: &str, spelling: &Spelling) -> Vec<Token> {
    let mut tokens = Vec::new();
    for typed in letters(text) {
        if typed.starts_with(|first: char| first.is_alphanumeric() || is_combining_mark(first)) {
            tokens.extend(letters(&spelling.normalise(typed)).map(|letter| Token::Letter(letter.to_owned())));
        } else {
            tokens
                .extend(typed.chars().filter(|sign| !sign.is_whitespace() && *sign != ',').map(Token::Sign));
        }
    }
    tokens
}

/// What one letter of a word may be.
#[derive(Clone, Debug)]
enum Place {
    Any,
    Letter(String),
    Set { ranges: Vec<(String, String)>, negated: bool },
}

impl Place {
    /// Reads a set whose `[` has been taken from `rest`.
    fn parse_set(rest: &mut impl Iterator<Item = Token>) -> Result<Self, QueryError> {
        let (mut ranges, mut negated) = (Vec::<(String, String)>::new(), false);
        loop {
            match rest.next().ok_or(QueryError::UnclosedSet)? {
                Token::Letter(letter) => ranges.push((letter.clone(), letter)),
                Token::Sign(']') if ranges.is_empty() => return Err(QueryError::EmptySet),
                Token::Sign(']') => return Ok(Self::Set { ranges, negated }),
                Token::Sign('^' | '!') if ranges.is_empty() && !negated => negated = true,
                Token::Sign('-') => match (ranges.pop(), rest.next().ok_or(QueryError::UnclosedSet)?) {
                    (Some((first, _)), Token::Letter(last)) if first <= last => ranges.push((first, last)),
                    (Some((first, _)), Token::Letter(last)) => {
                        return Err(QueryError::BackwardRange(first, last));
                    }
                    _ => return Err(QueryError::StrayInSet('-')),
                },
                Token::Sign(stray) => return Err(QueryError::StrayInSet(stray)),
            }
        }
    }

    fn allows(&self, letter: &str) -> bool {
        match self {
            Self::Any => true,
            Self::Letter(wanted) => letter == wanted,
            Self::Set { ranges, negated } => {
                ranges.iter().any(|(first, last)| (first.as_str()..=last.as_str()).contains(&letter))
                    != *negated
            }
        }
    }
}

/// The runs of places between the stars. There is at least one run, and any of them may be empty.
#[derive(Clone, Debug)]
struct Pattern {
    runs: Vec<Vec<Place>>,
}

impl Pattern {
    fn parse(text: &str, spelling: &Spelling) -> Result<Self, QueryError> {
        let mut rest = tokens(text, spelling).into_iter();
        let (mut runs, mut run) = (Vec::new(), Vec::new());
        while let Some(token) = rest.next() {
            match token {
                Token::Letter(letter) => run.push(Place::Letter(letter)),
                Token::Sign('*') => runs.push(std::mem::take(&mut run)),
                Token::Sign('[') => run.push(Place::parse_set(&mut rest)?),
                Token::Sign(sign) if is_blank(sign) => run.push(Place::Any),
                Token::Sign(sign) if is_separator(sign) => {}
                Token::Sign(stray) => return Err(QueryError::StrayInPattern(stray)),
            }
        }
        if runs.is_empty() && run.is_empty() {
            return Err(QueryError::Empty);
        }
        runs.push(run);
        Ok(Self { runs })
    }

    /// The first and last runs are pinned to the ends. Taking each other run at its earliest place leaves
    /// the most room for the rest, so nothing is ever tried twice.
    fn matches(&self, word: &str) -> bool {
        let Some(rest) = after_run(&self.runs[0], word) else { return false };
        let Some((last, middle)) = self.runs[1..].split_last() else { return rest.is_empty() };
        let mut letters = Letters(rest);
        let earliest = |rest, run: &Vec<Place>| suffixes(rest).find_map(|suffix| after_run(run, suffix));
        last.iter().rev().all(|place| letters.next_back().is_some_and(|letter| place.allows(letter)))
            && middle.iter().try_fold(letters.0, earliest).is_some()
    }
}

/// What is left of `word` if it begins with `run`.
fn after_run<'a>(run: &[Place], word: &'a str) -> Option<&'a str> {
    let mut letters = Letters(word);
    let fits = run.iter().all(|place| letters.next().is_some_and(|letter| place.allows(letter)));
    fits.then_some(letters.0)
}

fn suffixes(word: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(word), |suffix| Letters(suffix).next().map(|first| &suffix[first.len()..]))
}

#[derive(Clone, Debug)]
struct Anagram {
    /// Each letter that was given, and how many times.
    letters: Vec<(String, usize)>,
    /// Letters and blanks.
    length: usize,
    /// Whether longer words match too.
    open: bool,
}

impl Anagram {
    fn parse(text: &str, spelling: &Spelling) -> Result<Self, QueryError> {
        let (mut letters, mut blanks, mut open) = (Vec::new(), 0, false);
        for token in tokens(text, spelling) {
            match token {
                Token::Letter(letter) => letters.push(letter),
                Token::Sign('*') => open = true,
                Token::Sign(sign) if is_blank(sign) => blanks += 1,
                Token::Sign(sign) if is_separator(sign) => {}
                Token::Sign(stray) => return Err(QueryError::StrayInAnagram(stray)),
            }
        }
        let length = letters.len() + blanks;
        if length == 0 && !open {
            return Err(QueryError::Empty);
        }
        letters.sort_unstable();
        let letters = letters.chunk_by(String::eq).map(|same| (same[0].clone(), same.len())).collect();
        Ok(Self { letters, length, open })
    }

    fn matches(&self, word: &str) -> bool {
        let length = Letters(word).count();
        let has_enough = |(wanted, times): &(String, usize)| {
            Letters(word).filter(|letter| letter == wanted).count() >= *times
        };
        (length == self.length || (self.open && length > self.length)) && self.letters.iter().all(has_enough)
    }
}

fn is_blank(character: char) -> bool {
    matches!(character, '?' | '.' | '_')
}

/// What is written in a phrase and left out of a grid.
fn is_separator(character: char) -> bool {
    matches!(character, '-' | '\'' | '’' | '!')
}

#[cfg(test)]
mod tests {
    use super::*;

    const WORDS: &str = "ACT CAT COT CUT CYST COAT ENLIST LEVEL LISTEN LISTENS NOON POTS SILENT STOP UNTIED КОТ ТОК ЙОД R2D2 AÑO किताब";

    fn parse(text: &str) -> Result<Query, QueryError> {
        Query::parse(text, &Spelling::keeping("Ñ"))
    }

    fn found(text: &str) -> String {
        let query = parse(text).unwrap();
        let is_word = |word: &str| WORDS.split(' ').any(|other| other == word);
        let words: Vec<_> = WORDS.split(' ').filter(|word| query.matches(word, is_word)).collect();
        assert!(words.iter().all(|word| query.lengths().contains(&letters(word).count())), "{text}");
        words.join(" ")
    }

    #[test]
    fn wildcards_and_sets() {
        for text in ["C?T", "c.t", " C_T ", "C[AOU]T", "c[a-u]t", "C[^X-Z]T", "C[A, O, U]T"] {
            assert_eq!(found(text), "CAT COT CUT", "{text}");
        }
        assert_eq!(found("C*T"), "CAT COT CUT CYST COAT");
        assert_eq!(found("C[^AO]*"), "CUT CYST");
        assert_eq!(found("*IS*N*"), "LISTEN LISTENS");
        assert_eq!(found("CAT*AT"), "");
    }

    #[test]
    fn typed_text_is_spelled_as_lists_spell_it() {
        assert_eq!(found("un-tiéd"), "UNTIED");
        assert_eq!(found("r2 d?"), "R2D2");
        assert_eq!(found("?о[а-к]"), "ТОК ЙОД");
        assert_eq!(found("й*"), "ЙОД");
        assert_eq!(found("añ?"), "AÑO");
    }

    #[test]
    fn a_letter_is_what_goes_in_one_square() {
        for text in ["??ब", "*ता?", "[किकी]*", "a:बकिता"] {
            assert_eq!(found(text), "किताब", "{text}");
        }
        assert_eq!(found("क*"), "");
    }

    #[test]
    fn regular_expressions_are_found_anywhere_unless_anchored() {
        assert_eq!(found("/ist/"), "ENLIST LISTEN LISTENS");
        assert_eq!(found("/^c(?:a|oa)t$"), "CAT COAT");
    }

    #[test]
    fn anagrams_take_blanks_and_extra_letters() {
        assert_eq!(found("anagram:tinsel"), "ENLIST LISTEN SILENT");
        assert_eq!(found("a: tinsel?"), "LISTENS");
        assert_eq!(found("A:SS*"), "LISTENS");
        assert_eq!(found("a:отк"), "КОТ ТОК");
    }

    #[test]
    fn reversals_and_palindromes_narrow_any_query() {
        assert_eq!(found("reversal:"), "POTS STOP КОТ ТОК");
        assert_eq!(found("r:/^s/"), "STOP");
        assert_eq!(found("palindrome:*"), "LEVEL NOON");
        assert_eq!(found("p:a:onno"), "NOON");
    }

    #[test]
    fn lengths_are_exact_unless_there_is_a_star() {
        let lengths = |text| parse(text).unwrap().lengths();
        assert_eq!([lengths("Ж[AB]?"), lengths("a:AA?")], [3..=3, 3..=3]);
        assert_eq!([lengths("A*B*"), lengths("a:AB*")], [2..=usize::MAX, 2..=usize::MAX]);
    }

    #[test]
    fn mistakes_are_named() {
        for (text, error) in [
            (" - ", QueryError::Empty),
            ("//", QueryError::Empty),
            ("a:", QueryError::Empty),
            ("C[AO", QueryError::UnclosedSet),
            ("C[^]", QueryError::EmptySet),
            ("[z-a]", QueryError::BackwardRange("Z".into(), "A".into())),
            ("[A?]", QueryError::StrayInSet('?')),
            ("^CAT$", QueryError::StrayInPattern('^')),
            ("a:[AB]", QueryError::StrayInAnagram('[')),
            ("x:CAT", QueryError::UnknownKind("x".into())),
            ("/(a/", QueryError::Regex("unclosed group".into())),
        ] {
            assert_eq!(parse(text).unwrap_err(), error, "{text}");
        }
    }

    #[test]
    fn every_example_in_the_help_can_be_read() {
        for line in SYNTAX.lines() {
            assert!(line.len() <= 60, "{line}");
            for example in line[..17].split_whitespace().filter(|&example| example != "a:") {
                assert!(parse(example).is_ok(), "{example}");
            }
        }
    }

    #[test]
    fn patterns_agree_with_regular_expressions() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut joined = |pieces: &[&str]| -> String {
            (0..random.usize(1..7)).map(|_| pieces[random.usize(..pieces.len())]).collect()
        };
        for _ in 0..200 {
            let text = joined(&["A", "Ж", ".", "*", "*", "[AB]", "[^A]"]);
            let pattern = parse(&text).unwrap();
            let regex = Regex::new(&format!("^{}$", text.replace('*', ".*"))).unwrap();
            for _ in 0..30 {
                let word = joined(&["A", "B", "Ж"]);
                assert_eq!(pattern.matches(&word, |_| false), regex.is_match(&word), "{text} on {word}");
            }
        }
    }

    #[test]
    fn any_text_gives_a_query_or_one_clean_line() {
        let mut random = fastrand::Rng::with_seed(2);
        let characters: Vec<char> = "arp:/[]^-*?(\\ß\u{301}\u{1b}\n ".chars().collect();
        for _ in 0..3000 {
            let text: String = (0..random.usize(..8)).filter_map(|_| random.choice(&characters)).collect();
            match parse(&text) {
                Ok(query) => assert!(query.lengths().contains(&3) || !query.matches("RAP", |_| true)),
                Err(error) => assert!(!error.to_string().contains(char::is_control), "{text:?}"),
            }
        }
    }
}
