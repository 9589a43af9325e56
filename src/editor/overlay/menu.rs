//! A list to choose from, narrowed by typing.

use std::rc::Rc;

use super::{Line, Overlay, navigate};
use crate::editor::key::{Code, Key};
use crate::editor::post::Job;
use crate::editor::{Action, Editor};
use crate::puzzle::{Grid, Position};

#[derive(Clone)]
pub(crate) struct Picture {
    pub grid: Grid,
    pub highlights: Vec<Position>,
}

#[derive(Clone)]
pub(crate) struct Item {
    pub label: String,
    pub detail: String,
    /// Shown beside the list while this item is selected.
    pub picture: Option<Picture>,
    /// Another name that typing finds it by.
    alias: &'static str,
    action: Action,
}

impl Item {
    pub fn new(label: impl Into<String>, action: impl Fn(&mut Editor) + 'static) -> Self {
        Self { label: label.into(), detail: String::new(), picture: None, alias: "", action: Rc::new(action) }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn picture(self, grid: Grid) -> Self {
        Self { picture: Some(Picture { grid, highlights: Vec::new() }), ..self }
    }

    /// Picks out squares of the picture.
    pub fn highlighting(self, highlights: Vec<Position>) -> Self {
        Self { picture: self.picture.map(|picture| Picture { highlights, ..picture }), ..self }
    }

    pub fn alias(self, alias: &'static str) -> Self {
        Self { alias, ..self }
    }

    /// The items that hold every word of `typed`, closest first.
    pub fn matching(items: &[Self], typed: &str) -> Vec<Self> {
        let typed = typed.trim().to_lowercase();
        let mut ranked: Vec<_> =
            items.iter().filter_map(|item| Some((item.distance(&typed)?, item))).collect();
        ranked.sort_by_key(|(distance, _)| *distance);
        ranked.into_iter().map(|(_, item)| item.clone()).collect()
    }

    fn distance(&self, typed: &str) -> Option<u8> {
        let label = self.label.to_lowercase();
        let names = format!("{label} {}", self.alias);
        let mut words = typed.split_whitespace();
        let starts_a_word = |word: &str| names.split([' ', '-']).any(|own| own.starts_with(word));
        let tests = [
            !typed.is_empty() && (label == typed || self.alias == typed),
            label.starts_with(typed),
            words.clone().all(starts_a_word),
            words.all(|word| names.contains(word)),
        ];
        tests.iter().position(|&passed| passed).map(|distance| distance as u8)
    }
}

/// Gives the items for what has been typed, or says why there are none.
type Search = Box<dyn Fn(&str) -> Result<Vec<Item>, String>>;

pub(crate) struct Menu {
    pub title: String,
    pub placeholder: &'static str,
    pub line: Line,
    pub items: Vec<Item>,
    /// Shown under the items.
    pub remark: String,
    pub selected: usize,
    search: Option<Search>,
    /// Adds the items, for as long as the menu is open.
    _job: Option<Job>,
}

impl Menu {
    /// A menu that typing does not affect, so that a stray key chooses nothing.
    pub fn fixed(title: impl Into<String>, items: Vec<Item>) -> Self {
        Self {
            title: title.into(),
            placeholder: "",
            line: Line::default(),
            items,
            remark: String::new(),
            selected: 0,
            search: None,
            _job: None,
        }
    }

    pub fn filled_by(title: &str, job: Job) -> Self {
        Self { remark: "Searching…".to_owned(), _job: Some(job), ..Self::fixed(title, Vec::new()) }
    }

    pub fn filtered(title: impl Into<String>, items: Vec<Item>) -> Self {
        Self::searching(title, move |typed| Ok(Item::matching(&items, typed)))
    }

    pub fn searching(
        title: impl Into<String>,
        search: impl Fn(&str) -> Result<Vec<Item>, String> + 'static,
    ) -> Self {
        let mut menu = Self { search: Some(Box::new(search)), ..Self::fixed(title, Vec::new()) };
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
        self.search.is_some()
    }

    fn refresh(&mut self) {
        if let Some(search) = &self.search {
            self.selected = 0;
            (self.items, self.remark) = match search(self.line.text()) {
                Ok(items) if items.is_empty() => (items, "Nothing matches.".to_owned()),
                Ok(items) => (items, String::new()),
                Err(remark) => (Vec::new(), remark),
            };
        }
    }

    pub(super) fn press(mut self, key: Key, editor: &mut Editor) {
        if let Some(item) = self.items.get(self.selected).filter(|_| key.code == Code::Enter) {
            return (item.action)(editor);
        }
        if let Some(row) = navigate(key, self.selected, self.items.len()) {
            self.selected = row;
        } else if self.line.press(key) {
            self.refresh();
        }
        editor.show(self);
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.line.paste(text);
        self.refresh();
    }
}

impl From<Menu> for Overlay {
    fn from(menu: Menu) -> Self {
        Self::Menu(menu)
    }
}
