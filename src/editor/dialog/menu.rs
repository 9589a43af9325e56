//! A list to choose from, narrowed by typing.

use super::line::Line;
use super::rows::navigate;
use crate::editor::input::key::{Code, Key};
use crate::editor::jobs::Job;
use crate::puzzle::{Grid, Position};

#[derive(Clone)]
pub(crate) struct Picture {
    pub grid: Grid,
    pub highlights: Vec<Position>,
}

#[derive(Clone)]
pub(crate) struct Item<Action> {
    pub label: String,
    pub detail: String,
    /// Shown beside the list while this item is selected.
    pub picture: Option<Picture>,
    /// Other words that typing finds it by.
    alias: &'static str,
    action: Action,
}

/// How well an item matches what was typed, best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Closeness {
    Exact,
    StartOfLabel,
    StartsOfWords,
    Anywhere,
}

impl<Action: Clone> Item<Action> {
    pub(super) fn with_action(label: String, action: Action) -> Self {
        Self { label, detail: String::new(), picture: None, alias: "", action }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn picture(self, grid: Grid) -> Self {
        self.highlighted_picture(grid, Vec::new())
    }

    pub fn highlighted_picture(self, grid: Grid, highlights: Vec<Position>) -> Self {
        Self { picture: Some(Picture { grid, highlights }), ..self }
    }

    pub fn alias(self, alias: &'static str) -> Self {
        Self { alias, ..self }
    }

    /// The items that hold every word of `typed`, closest first.
    pub fn matching(items: &[Self], typed: &str) -> Vec<Self> {
        let typed = typed.trim().to_lowercase();
        let mut found: Vec<Self> =
            items.iter().filter(|item| item.closeness(&typed).is_some()).cloned().collect();
        found.sort_by_cached_key(|item| item.closeness(&typed));
        found
    }

    fn closeness(&self, typed: &str) -> Option<Closeness> {
        let label = self.label.to_lowercase();
        let names = format!("{label} {}", self.alias);
        let starts_a_word = |word: &str| names.split([' ', '-']).any(|own| own.starts_with(word));
        if !typed.is_empty() && (label == typed || self.alias == typed) {
            Some(Closeness::Exact)
        } else if label.starts_with(typed) {
            Some(Closeness::StartOfLabel)
        } else if typed.split_whitespace().all(starts_a_word) {
            Some(Closeness::StartsOfWords)
        } else if typed.split_whitespace().all(|word| names.contains(word)) {
            Some(Closeness::Anywhere)
        } else {
            None
        }
    }
}

/// Gives the items for what has been typed, or says why there are none.
type Filter<Action> = Box<dyn Fn(&str) -> Result<Vec<Item<Action>>, String>>;

pub(crate) struct Menu<Action> {
    pub title: String,
    pub placeholder: &'static str,
    pub line: Line,
    pub items: Vec<Item<Action>>,
    /// Shown under the items.
    pub remark: String,
    pub selected: usize,
    /// Another action for the whole menu: its key, its word in the hint bar, and what it does.
    pub shortcut: Option<(Key, &'static str, Action)>,
    filter: Option<Filter<Action>>,
    /// Adds the items, for as long as the menu is open.
    _job: Option<Job>,
}

impl<Action: Clone + 'static> Menu<Action> {
    /// A menu that typing does not affect, so that a stray key chooses nothing.
    pub fn fixed(title: impl Into<String>, items: Vec<Item<Action>>) -> Self {
        Self {
            title: title.into(),
            placeholder: "",
            line: Line::default(),
            items,
            remark: String::new(),
            selected: 0,
            shortcut: None,
            filter: None,
            _job: None,
        }
    }

    pub fn filled_by(title: &str, job: Job) -> Self {
        Self { remark: "Searching…".to_owned(), _job: Some(job), ..Self::fixed(title, Vec::new()) }
    }

    pub fn filtered(title: impl Into<String>, items: Vec<Item<Action>>) -> Self {
        Self::searching(title, move |typed| Ok(Item::matching(&items, typed)))
    }

    pub fn searching(
        title: impl Into<String>,
        filter: impl Fn(&str) -> Result<Vec<Item<Action>>, String> + 'static,
    ) -> Self {
        let mut menu = Self { filter: Some(Box::new(filter)), ..Self::fixed(title, Vec::new()) };
        menu.refresh();
        menu
    }

    pub fn placeholder(self, placeholder: &'static str) -> Self {
        Self { placeholder, ..self }
    }

    pub fn starting_at(self, label: &str) -> Self {
        Self { selected: self.items.iter().position(|item| item.label == label).unwrap_or(0), ..self }
    }

    pub fn takes_typing(&self) -> bool {
        self.filter.is_some()
    }

    fn refresh(&mut self) {
        let Some(filter) = &self.filter else { return };
        self.selected = 0;
        match filter(self.line.text()) {
            Ok(items) => {
                self.remark = if items.is_empty() { "Nothing matches.".to_owned() } else { String::new() };
                self.items = items;
            }
            Err(remark) => {
                self.remark = remark;
                self.items.clear();
            }
        }
    }

    /// Returns the action that `key` chooses, if it chooses one.
    pub fn press(&mut self, key: Key) -> Option<Action> {
        if let Some((shortcut, _, action)) = &self.shortcut
            && *shortcut == key
        {
            return Some(action.clone());
        }
        if key.code == Code::Enter {
            return self.items.get(self.selected).map(|item| item.action.clone());
        }
        if let Some(row) = navigate(key, self.selected, self.items.len()) {
            self.selected = row;
        } else if self.line.press(key) {
            self.refresh();
        }
        None
    }

    pub fn paste(&mut self, text: &str) {
        self.line.paste(text);
        self.refresh();
    }
}
