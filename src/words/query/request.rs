//! A query taken apart: its pattern, and the prefixes that narrow it.

use std::ops::RangeInclusive;

use strum::{IntoStaticStr, VariantArray};

use super::error::{MOST_CHARACTERS, QueryError};

/// How a pattern is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Notation {
    #[default]
    Pattern,
    Regex,
    Anagram,
}

/// A prefix may be cut short. The first that fits is meant, so `r:` is a reversal and `rep:` a replacement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Prefix {
    #[strum(serialize = "reversals")]
    Reversal,
    #[strum(serialize = "palindromes")]
    Palindrome,
    Breaks,
    Hides,
    Starts,
    Ends,
    Add,
    Replace,
    Length,
}

impl Prefix {
    fn takes_value(self) -> bool {
        !matches!(self, Self::Reversal | Self::Palindrome | Self::Breaks)
    }
}

/// What was typed, or given in flags, before it is spelt as the lists are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Request {
    pub notation: Notation,
    pub pattern: String,
    /// Each with its value, or `""`.
    pub prefixes: Vec<(Prefix, String)>,
}

impl Request {
    /// Prefixes come in any order, before or after a pattern, as in `hides:CAT S* length:9`. A value ends at
    /// a space. A regular expression comes last, since it may hold anything.
    pub fn parse(text: &str) -> Result<Self, QueryError> {
        if text.chars().count() > MOST_CHARACTERS {
            return Err(QueryError::TooLong);
        }
        let mut request = Self::default();
        let mut rest = text.trim();
        loop {
            let is_unstarted = request.notation == Notation::Pattern && request.pattern.trim().is_empty();
            if is_unstarted && let Some(expression) = rest.strip_prefix('/') {
                // The closing slash is optional, so that a finder shows matches while it is being typed.
                expression.strip_suffix('/').unwrap_or(expression).clone_into(&mut request.pattern);
                request.notation = Notation::Regex;
                return Ok(request);
            }
            let Some((before, after)) = rest.split_once(':') else {
                request.pattern.push_str(rest);
                return Ok(request);
            };
            let before = before.trim_end();
            let name = before.rsplit(char::is_whitespace).next().unwrap_or_default();
            request.pattern.push_str(&before[..before.len() - name.len()]);
            rest = request.take_prefix(name, after.trim_start())?;
        }
    }

    /// Notes the prefix called `name`, and returns what follows its value in `after`.
    fn take_prefix<'a>(&mut self, name: &str, after: &'a str) -> Result<&'a str, QueryError> {
        let shortened = name.to_lowercase();
        let is_meant = |full: &str| !shortened.is_empty() && full.starts_with(&shortened);
        if is_meant("anagrams") {
            self.notation = Notation::Anagram;
            return Ok(after);
        }
        let prefix = Prefix::VARIANTS.iter().find(|&prefix| is_meant(prefix.into()));
        let &prefix = prefix.ok_or_else(|| QueryError::UnknownKind(name.to_owned()))?;
        let (value, rest) = if prefix.takes_value() {
            after.split_once(char::is_whitespace).unwrap_or((after, ""))
        } else {
            ("", after)
        };
        self.prefixes.push((prefix, value.to_owned()));
        Ok(rest.trim_start())
    }
}

/// Reads `9`, `9-11`, `9-` or `-11`.
pub(super) fn lengths(text: &str) -> Result<RangeInclusive<usize>, QueryError> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    let bound = |number: &str, unbounded: usize| match number.trim() {
        "" => Ok(unbounded),
        number => number.parse().map_err(|_| QueryError::Length),
    };
    let lengths = bound(least, 1)?..=bound(most, usize::MAX)?;
    if lengths.is_empty() || !text.contains(|sign: char| sign.is_ascii_digit()) {
        return Err(QueryError::Length);
    }
    Ok(lengths)
}
