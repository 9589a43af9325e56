//! Patterns of letters, wildcards and letter sets.

use super::error::QueryError;
use super::letters::{Letters, Token, is_blank, is_separator, tokens};
use crate::puzzle::Spelling;

/// Stands between the words of a phrase that is matched with its breaks.
pub(super) const BREAK: &str = " ";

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
        let mut ranges = Vec::<(String, String)>::new();
        let mut negated = false;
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
            Self::Letter(wanted) => letter == wanted,
            _ if letter == BREAK => false,
            Self::Any => true,
            Self::Set { ranges, negated } => {
                ranges.iter().any(|(first, last)| (first.as_str()..=last.as_str()).contains(&letter))
                    != *negated
            }
        }
    }
}

/// The runs of places between the stars. There is at least one run, and any of them may be empty.
#[derive(Clone, Debug)]
pub(super) struct Pattern {
    runs: Vec<Vec<Place>>,
}

impl Pattern {
    /// The pattern in `text`, whose spaces mean nothing.
    pub fn parse(text: &str, spelling: &Spelling) -> Result<Self, QueryError> {
        Self::of(tokens(text, spelling))
    }

    /// The pattern in `text` for words joined by [`BREAK`], if `text` has several. Only a space or a star
    /// matches a break.
    pub fn with_breaks(text: &str, spelling: &Spelling) -> Result<Option<Self>, QueryError> {
        let mut all = Vec::new();
        let mut has_break = false;
        let mut in_set = false;
        for piece in text.split_whitespace() {
            if !all.is_empty() && !in_set {
                all.push(Token::Letter(BREAK.to_owned()));
                has_break = true;
            }
            if let Some(bracket) = piece.chars().rfind(|sign| matches!(sign, '[' | ']')) {
                in_set = bracket == '[';
            }
            all.extend(tokens(piece, spelling));
        }
        if has_break { Self::of(all).map(Some) } else { Ok(None) }
    }

    fn of(tokens: Vec<Token>) -> Result<Self, QueryError> {
        let mut rest = tokens.into_iter();
        let mut runs = Vec::new();
        let mut run = Vec::new();
        while let Some(token) = rest.next() {
            match token {
                Token::Letter(letter) => run.push(Place::Letter(letter)),
                Token::Sign('*') if run.is_empty() && !runs.is_empty() => {}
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

    /// The fewest letters in a match.
    pub fn length(&self) -> usize {
        self.runs.iter().map(Vec::len).sum()
    }

    pub fn has_star(&self) -> bool {
        self.runs.len() > 1
    }

    /// The first and last runs are pinned to the ends. Taking each other run at its earliest place leaves
    /// the most room for the rest, so nothing is ever tried twice.
    pub fn matches(&self, word: &str) -> bool {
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
