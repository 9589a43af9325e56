//! Telling the user which preferred words no search could put in, and why.

use super::options::Rules;
use super::task::Task;
use crate::puzzle::{Puzzle, Term};
use crate::text::some_of;
use crate::words::{Lexicon, letters};

/// A line for each kind of obstacle that keeps some of `terms` out of `puzzle`.
pub(crate) fn obstacles_in(puzzle: &Puzzle, terms: &[Term], lexicon: &Lexicon) -> Vec<String> {
    // Most fills have no preferred words, and need not wait for the grid to be measured.
    if terms.is_empty() {
        return Vec::new();
    }
    let task = Task::new(puzzle, lexicon, Rules::default(), None);
    let lengths: Vec<usize> =
        task.labeling.all_entries().map(|entry| task.letters(entry.span()).len()).collect();
    describe(terms, lexicon, &task.banned, |length| lengths.contains(&length))
}

/// The same for a grid that is yet to be made, and `may_have` entries of some lengths.
pub(crate) fn obstacles(terms: &[Term], lexicon: &Lexicon, may_have: impl Fn(usize) -> bool) -> Vec<String> {
    describe(terms, lexicon, &[], may_have)
}

fn describe(
    terms: &[Term],
    lexicon: &Lexicon,
    banned_here: &[String],
    has_length: impl Fn(usize) -> bool,
) -> Vec<String> {
    let mut banned = Vec::new();
    let mut misfits = Vec::new();
    for term in terms {
        let word = lexicon.spelling().normalise(&term.word);
        if !has_length(letters(&word).count()) {
            misfits.push(word);
        } else if lexicon.bans(&term.word) || banned_here.contains(&word) {
            banned.push(word);
        }
    }
    let mut lines = Vec::new();
    if !misfits.is_empty() {
        lines.push(format!("no entry has the length of {}", some_of(&misfits)));
    }
    if !banned.is_empty() {
        lines.push(format!("banned, and so left out unless typed into the grid: {}", some_of(&banned)));
    }
    lines
}
