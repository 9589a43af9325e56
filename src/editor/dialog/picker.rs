//! A list of words to choose from: the candidates for the cursor's entry or, as the finder, the whole list.

use std::ops::Range;

use super::line::Line;
use super::rows::navigate;
use crate::editor::input::key::{Code, Key};
use crate::editor::jobs::Job;
use crate::puzzle::Puzzle;
use crate::words::Score;

/// Nobody scrolls further; they type more of the filter.
const MOST_LISTED: usize = 2000;

#[derive(Default)]
pub(crate) struct Matches {
    /// The first of them, best first.
    pub words: Vec<(String, Score)>,
    pub count: usize,
    /// What is wrong with the filter, if anything.
    pub mistake: Option<String>,
}

impl Matches {
    pub fn of<'a>(mut found: impl Iterator<Item = (&'a str, Score)>) -> Self {
        let words: Vec<_> =
            found.by_ref().take(MOST_LISTED).map(|(word, score)| (word.to_owned(), score)).collect();
        Self { count: words.len() + found.count(), words, mistake: None }
    }

    pub fn mistake(cause: String) -> Self {
        Self { mistake: Some(cause), ..Self::default() }
    }
}

#[derive(Default)]
pub(crate) struct Picker {
    /// The puzzle with the entry opened up for a new word; `None` in the finder.
    pub subject: Option<Puzzle>,
    pub line: Line,
    /// The last matches stay on screen until those for a new filter come.
    pub matches: Matches,
    /// Whether `matches` are for the filter as it is now.
    pub is_current: bool,
    pub selected: usize,
    /// Enter was pressed. A fast typist does that before the words have come.
    pub is_chosen: bool,
    pub search: Option<Job>,
}

impl Picker {
    /// The words that `rows` rows show.
    pub fn shown(&self, rows: usize) -> Range<usize> {
        let count = self.matches.words.len();
        let first = self.selected.saturating_sub(rows / 2).min(count.saturating_sub(rows));
        first..count.min(first + rows)
    }

    pub fn selected_word(&self) -> Option<&str> {
        self.matches.words.get(self.selected).map(|(word, _)| word.as_str())
    }

    pub fn list(&mut self, matches: Matches) {
        self.matches = matches;
        self.is_current = true;
        self.selected = 0;
    }

    pub fn press(&mut self, key: Key) {
        if key.code == Code::Enter {
            self.is_chosen = true;
        } else if let Some(row) = navigate(key, self.selected, self.matches.words.len()) {
            self.selected = row;
        } else if self.line.press(key) {
            self.note_new_filter();
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.line.paste(text);
        self.note_new_filter();
    }

    fn note_new_filter(&mut self) {
        self.is_current = false;
        self.is_chosen = false;
        self.search = None;
    }
}
