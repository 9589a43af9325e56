//! Scored word lists: reading them, layering them, and indexing them for the filler.

mod alphabet;
mod builtin;
mod index;
mod lexicon;
mod line;
mod list;
pub(crate) mod offensive;
mod plain_line;
mod preferred;
mod punctuation;
pub(crate) mod query;
mod reader;
pub(crate) mod related;
mod school;
mod shelf;
mod texts;

pub(crate) use alphabet::{Alphabet, SYMBOLS};
pub(crate) use index::{Index, Table};
pub(crate) use lexicon::Lexicon;
pub(crate) use line::written_words;
pub(crate) use list::List;
pub(crate) use reader::{LONGEST_LINE, Reader, Wanted};

pub(crate) use crate::puzzle::{Spelling, letters};

/// How good a word is, usually from 0 to 100. A word at 0 is never offered.
pub(crate) type Score = u16;

/// The customary score of a good word, and that of a word which its list leaves unscored.
pub(crate) const GOOD: Score = 50;

/// The lowest score that is offered unless the user asks for less.
pub(crate) const PASSABLE: Score = 40;

/// The score of the built-in entries that are poor, but may save a grid that nothing else fills.
const LAST_RESORT: Score = 39;

/// The most letters in a word: the side of the largest grid.
const LONGEST: usize = crate::puzzle::Size::MAX_SIDE;
