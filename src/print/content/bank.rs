//! A crossword's answers, spelt as they were written.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::job::Job;
use crate::puzzle::{Entry, Term};

impl Job<'_> {
    /// The complete answers in alphabetical order, or none if the solver gets no word bank.
    pub fn word_bank(&self) -> Vec<String> {
        if !self.settings.word_bank && !self.is_fill_in() {
            return Vec::new();
        }
        let terms = self.puzzle.source_list().map_or(&[][..], |list| &list.terms);
        let by_answer = |term: &Term| (self.spelling.normalise(&term.word), term.word.clone());
        // Of two words that are spelt alike, the first is the one in the grid.
        let written: HashMap<String, String> = terms.iter().rev().map(by_answer).collect();
        let word = |entry: &Entry| {
            let answer = self.answer(entry)?;
            Some(written.get(&answer.replace([' ', '-'], "")).cloned().unwrap_or(answer))
        };
        let mut words: Vec<String> = self.labeling.all_entries().filter_map(word).collect();
        words.sort_by_cached_key(|word| sort_key(word));
        words
    }

    /// The answer to the clue of `entry`, with the spaces of its enumeration. An entry that is unfilled,
    /// or that continues another, has none.
    pub fn answer(&self, entry: &Entry) -> Option<String> {
        if self.link_heads.contains_key(&entry.span()) {
            return None;
        }
        let grid = self.puzzle.grid();
        match self.puzzle.clues().get(entry.span()) {
            Some(clue) => clue.answer(entry.span(), grid).map(|answer| spaced(answer, &clue.enumeration)),
            None => entry.answer(grid),
        }
    }
}

/// `ICECREAM` as `ICE CREAM`, if the `enumeration` is `3,5`.
fn spaced(answer: String, enumeration: &str) -> String {
    let mut letters = answer.chars();
    let mut words = String::new();
    let mut total = 0usize;
    for part in enumeration.split_inclusive([',', '-', ' ']).filter(|part| *part != " ") {
        let Ok(length) = part.trim_end_matches([',', '-', ' ']).parse() else { return answer };
        total = total.saturating_add(length);
        words.extend(letters.by_ref().take(length));
        words.push(if part.ends_with('-') { '-' } else { ' ' });
    }
    if total == answer.chars().count() { words.trim_end_matches([' ', '-']).to_owned() } else { answer }
}

/// Letter by letter, whatever the case, accents and spaces. Those only break a tie.
pub(super) fn sort_key(word: &str) -> (String, String) {
    let counts = |character: &char| character.is_alphanumeric() && !is_combining_mark(*character);
    (word.nfd().filter(counts).flat_map(char::to_uppercase).collect(), word.to_owned())
}
