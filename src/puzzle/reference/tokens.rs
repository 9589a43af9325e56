//! A clue's text in numbers, words and signs, without its markup.

use std::ops::Range;

use crate::puzzle::markup;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Number,
    Word,
    Hyphen,
    Space,
    /// Any other single character.
    Sign,
    /// All that stands between `{\` and `\}`.
    Literal,
}

impl Class {
    fn of(character: char) -> Self {
        match character {
            '0'..='9' => Self::Number,
            '-' | '‐' | '‑' | '–' => Self::Hyphen,
            _ if character.is_alphanumeric() => Self::Word,
            _ if character.is_whitespace() => Self::Space,
            _ => Self::Sign,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Token<'a> {
    pub class: Class,
    pub text: &'a str,
    /// Its bytes in the markup.
    pub markup: Range<usize>,
    /// Its bytes in the plain text.
    pub plain: Range<usize>,
}

impl Token<'_> {
    pub fn is_one_of(&self, texts: &[&str]) -> bool {
        self.class != Class::Literal && texts.iter().any(|text| text.eq_ignore_ascii_case(self.text))
    }

    /// Whether this is a word, a number or a literal, rather than what parts them.
    pub fn is_solid(&self) -> bool {
        matches!(self.class, Class::Word | Class::Number | Class::Literal)
    }
}

pub(super) fn split(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut shown = 0;
    for piece in markup::pieces(text) {
        let mut start = piece.range.start;
        while let Some(first) = text[start..piece.range.end].chars().next() {
            let rest = &text[start..piece.range.end];
            let class = if piece.is_literal { Class::Literal } else { Class::of(first) };
            let length = match class {
                Class::Literal => rest.len(),
                Class::Hyphen | Class::Sign => first.len_utf8(),
                _ => rest.find(|next| Class::of(next) != class).unwrap_or(rest.len()),
            };
            tokens.push(Token {
                class,
                text: &rest[..length],
                markup: start..start + length,
                plain: shown..shown + length,
            });
            start += length;
            shown += length;
        }
    }
    tokens
}

/// `tokens` without a first one of `class`.
pub(super) fn skip<'a, 'b>(tokens: &'a [Token<'b>], class: Class) -> &'a [Token<'b>] {
    match tokens {
        [first, rest @ ..] if first.class == class => rest,
        _ => tokens,
    }
}

/// Whether the first of `tokens` is of `class`.
pub(super) fn starts_with(tokens: &[Token], class: Class) -> bool {
    tokens.first().is_some_and(|token| token.class == class)
}
