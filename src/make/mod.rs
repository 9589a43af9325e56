//! Making grids from words.

pub(crate) mod class_set;
pub(crate) mod crisscross;
pub(crate) mod design;
pub(crate) mod word_search;

use crate::puzzle::Term;

/// What to tell someone whose list has Hebrew or Arabic words, since every grid reads from the left.
pub(crate) fn direction_notice(terms: &[Term]) -> Option<&'static str> {
    let is_right_to_left = |letter: char| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    let has_any = terms.iter().any(|term| term.word.contains(is_right_to_left));
    has_any
        .then_some("these words are written from right to left, but will run from left to right in the grid")
}
