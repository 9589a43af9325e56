//! A list of words to choose from: the candidates for the cursor's entry or, as the finder, the whole list.

use std::ops::Range;

use super::line::Line;
use super::rows::navigate;
use crate::editor::input::key::{Code, Key};
use crate::editor::jobs::Job;
use crate::puzzle::Puzzle;
use crate::words::Score;
use crate::words::query::Query;

/// In the finder: adds the highlighted word to the theme, or takes it out.
pub(crate) const THEME_KEY: Key = Key::with_ctrl('t');
pub(crate) const GROUP_KEY: Key = Key::with_ctrl('g');
pub(crate) const DESIGN_KEY: Key = Key::with_ctrl('n');

/// Nobody scrolls further; they type more of the filter.
const MOST_LISTED: usize = 2000;

#[derive(Default)]
pub(crate) struct Matches {
    /// The first of them, best first.
    pub words: Vec<(String, Score)>,
    pub count: usize,
    /// What is wrong with the filter, if anything.
    pub mistake: Option<String>,
    /// The finder's query, which knows what word each match was made from.
    pub query: Option<Box<Query>>,
}

impl Matches {
    pub fn of<'a>(mut found: impl Iterator<Item = (&'a str, Score)>) -> Self {
        let words: Vec<_> =
            found.by_ref().take(MOST_LISTED).map(|(word, score)| (word.to_owned(), score)).collect();
        Self { count: words.len() + found.count(), words, ..Self::default() }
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
    /// Whether the user has moved the highlight since the words were listed.
    pub has_moved: bool,
    /// Enter was pressed. A fast typist does that before the words have come.
    pub is_chosen: bool,
    pub search: Option<Job>,
    /// Whether the finder lists its matches by length.
    pub is_grouped: bool,
    /// The words chosen in the finder, over all its searches.
    pub theme: Vec<String>,
}

impl Picker {
    /// The words on screen, when pages have `rows` rows.
    pub fn page(&self, rows: usize) -> Range<usize> {
        let count = self.matches.words.len();
        let first = count.min(self.selected / rows.max(1) * rows);
        first..count.min(first + rows)
    }

    /// Reorders the page. The highlight stays on its word, so that Enter never takes one that has just moved under it.
    pub fn sort_page(&mut self, rows: usize, sort: impl FnOnce(&mut [(String, Score)])) {
        let page = self.page(rows);
        let highlighted = self.selected_word().map(str::to_owned);
        sort(&mut self.matches.words[page.clone()]);
        if let Some(index) =
            page.into_iter().find(|&index| Some(&self.matches.words[index].0) == highlighted.as_ref())
        {
            self.selected = index;
        }
    }

    pub fn selected_word(&self) -> Option<&str> {
        self.matches.words.get(self.selected).map(|(word, _)| word.as_str())
    }

    pub fn list(&mut self, matches: Matches) {
        self.matches = matches;
        self.is_current = true;
        self.selected = 0;
        self.has_moved = false;
    }

    pub fn press(&mut self, key: Key) {
        if key.code == Code::Enter {
            self.is_chosen = true;
        } else if key == GROUP_KEY && self.subject.is_none() {
            self.is_grouped = !self.is_grouped;
            self.note_new_filter();
        } else if key == THEME_KEY && self.subject.is_none() {
            self.switch_in_theme();
        } else if let Some(row) = navigate(key, self.selected, self.matches.words.len()) {
            self.selected = row;
            self.has_moved = true;
        } else if self.line.press(key) {
            self.note_new_filter();
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.line.paste(text);
        self.note_new_filter();
    }

    fn switch_in_theme(&mut self) {
        let Some(word) = self.selected_word().map(str::to_owned) else { return };
        if self.theme.contains(&word) {
            self.theme.retain(|chosen| *chosen != word);
        } else {
            self.theme.push(word);
        }
    }

    fn note_new_filter(&mut self) {
        self.is_current = false;
        self.is_chosen = false;
        self.search = None;
    }
}
