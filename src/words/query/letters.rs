//! The letters of a listed word, and the letters and signs of a typed query.

use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::error::QueryError;
use crate::puzzle::Spelling;

/// The letters of a word, from either end. ASCII skips the slow Unicode rules.
pub(super) struct Letters<'a>(pub &'a str);

impl<'a> Iterator for Letters<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let width = match self.0.as_bytes() {
            [..0x80] | [..0x80, ..0x80, ..] => 1,
            _ => self.0.graphemes(true).next()?.len(),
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
pub(super) enum Token {
    /// Spelled as the lists spell it.
    Letter(String),
    Sign(char),
}

pub(super) fn tokens(text: &str, spelling: &Spelling) -> Vec<Token> {
    let mut tokens = Vec::new();
    for typed in text.graphemes(true) {
        if typed.starts_with(|first: char| first.is_alphanumeric() || is_combining_mark(first)) {
            tokens.extend(spelling.squares(typed).into_iter().map(|letter| Token::Letter(letter.into())));
        } else {
            let signs = typed.chars().filter(|sign| !sign.is_whitespace() && *sign != ',');
            tokens.extend(signs.map(Token::Sign));
        }
    }
    tokens
}

pub(super) fn is_blank(character: char) -> bool {
    matches!(character, '?' | '.' | '_')
}

/// What is written in a phrase and left out of a grid.
pub(super) fn is_separator(character: char) -> bool {
    matches!(character, '-' | '\'' | '’' | '!')
}

/// The words of the value of the prefix called `name`, normalised.
pub(super) fn plain_words(
    name: &'static str,
    value: &str,
    spelling: &Spelling,
) -> Result<Vec<String>, QueryError> {
    let words = spelling.words(value);
    if words.is_empty() || value.contains(['?', '*', '[', '=']) {
        return Err(QueryError::NeedsLetters(name));
    }
    Ok(words)
}
