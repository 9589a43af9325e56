//! The one line that says how a list was read.

use std::fmt;

use super::terms::Collected;
use crate::text::{counted, some_of};

/// What was guessed about a list. It displays as "20 words from column 1, clues from column 2, heading skipped".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(super) words: usize,
    pub(super) layout: Layout,
    /// The text of each title, comment, label or header that was skipped.
    pub(super) headings: Vec<String>,
    /// From 0.
    pub(super) unused_columns: Vec<usize>,
    /// Whether words had notes, such as "(n.)", that are no part of their answers.
    pub(super) dropped_notes: bool,
}

/// Where the words and clues were found. Columns count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Layout {
    /// Only words, or lines such as `word: clue`, which need no guess.
    #[default]
    Plain,
    Columns {
        word: usize,
        clue: Option<usize>,
    },
    /// Every cell of a table is a word.
    EveryCell,
    /// Each line is a word, a space and its clue.
    FirstWord,
    /// Lines of words with only spaces between them.
    Spaced,
    /// Each line has several words, and is one answer.
    Phrases,
}

impl Summary {
    /// This with what only the whole list shows, or `None` if nothing was guessed.
    pub(super) fn completed(self, collected: &Collected) -> Option<Self> {
        let summary = Self { words: collected.words.len(), dropped_notes: collected.dropped_notes, ..self };
        summary.has_a_guess().then_some(summary)
    }

    fn has_a_guess(&self) -> bool {
        self.layout != Layout::Plain || !self.headings.is_empty() || self.dropped_notes
    }

    /// Whether naming a column would read the list in another way.
    pub fn has_other_columns(&self) -> bool {
        matches!(self.layout, Layout::EveryCell | Layout::Columns { clue: Some(_), .. })
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = counted(self.words, "word");
        match self.layout {
            Layout::Plain => write!(f, "{words}")?,
            Layout::Columns { word, clue: None } => write!(f, "{words} from column {}", word + 1)?,
            Layout::Columns { word, clue: Some(clue) } => {
                write!(f, "{words} from column {}, clues from column {}", word + 1, clue + 1)?
            }
            Layout::EveryCell => write!(f, "{words} from every column, no clues")?,
            Layout::FirstWord => write!(f, "{words} from the start of each line, clues from the rest")?,
            Layout::Spaced => write!(f, "{words} parted by spaces (commas would keep phrases whole)")?,
            Layout::Phrases => write!(
                f,
                "{}, one on each line (commas would part the words)",
                counted(self.words, "phrase")
            )?,
        }
        if !self.unused_columns.is_empty() {
            let numbers: Vec<String> =
                self.unused_columns.iter().map(|column| (column + 1).to_string()).collect();
            let plural = if numbers.len() > 1 { "s" } else { "" };
            write!(f, ", column{plural} {} not used", some_of(&numbers))?;
        }
        if self.dropped_notes {
            write!(f, ", notes beside the words left out")?;
        }
        if !self.headings.is_empty() {
            let quoted: Vec<String> = self.headings.iter().map(|heading| format!("\"{heading}\"")).collect();
            let plural = if quoted.len() > 1 { "s" } else { "" };
            write!(f, ", heading{plural} skipped ({})", some_of(&quoted))?;
        }
        Ok(())
    }
}
