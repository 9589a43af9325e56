//! Letters in any order.

use super::error::QueryError;
use super::letters::{Letters, Token, is_blank, is_separator, tokens};
use crate::puzzle::Spelling;

#[derive(Clone, Debug)]
pub(super) struct Anagram {
    /// Each letter that was given, and how many times.
    letters: Vec<(String, usize)>,
    /// Letters and blanks.
    pub length: usize,
    /// Whether longer words match too.
    pub open: bool,
}

impl Anagram {
    pub fn parse(text: &str, spelling: &Spelling) -> Result<Self, QueryError> {
        let mut letters = Vec::new();
        let mut blanks = 0;
        let mut open = false;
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

    pub fn matches(&self, word: &str) -> bool {
        let length = Letters(word).count();
        let has_enough = |(wanted, times): &(String, usize)| {
            Letters(word).filter(|letter| letter == wanted).count() >= *times
        };
        (length == self.length || (self.open && length > self.length)) && self.letters.iter().all(has_enough)
    }
}
