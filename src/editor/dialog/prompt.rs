//! A request for one line of text, or for a path with completion.

use super::line::Line;
use super::paths;
use super::rows::navigate;
use crate::editor::input::key::{Code, Key};

#[derive(Default)]
pub(crate) struct Prompt {
    pub title: String,
    pub advice: String,
    /// The answer if nothing is typed.
    pub default: String,
    pub line: Line,
    pub error: Option<String>,
    /// For a path: the ways to finish what was typed.
    pub completions: Option<Vec<String>>,
    /// The completion that the line now shows.
    pub browsed: Option<usize>,
}

impl Prompt {
    pub fn new(title: impl Into<String>, advice: impl Into<String>) -> Self {
        Self { title: title.into(), advice: advice.into(), ..Self::default() }
    }

    /// Starts with `text` typed.
    pub fn holding(self, text: &str) -> Self {
        Self { line: Line::new(text), ..self }
    }

    pub fn defaulting_to(self, default: String) -> Self {
        Self { default, ..self }
    }

    pub fn is_for_path(&self) -> bool {
        self.completions.is_some()
    }

    /// Returns the answer, if `key` gives it.
    pub fn press(&mut self, key: Key) -> Option<String> {
        let typed = self.line.text();
        let completion_count = self.completions.as_ref().map_or(0, Vec::len);
        match key.code {
            Code::Enter if typed.is_empty() => return Some(self.default.clone()),
            Code::Enter if self.is_for_path() && paths::expand(typed).is_dir() => {
                self.set_text(&format!("{}/", typed.trim().trim_end_matches('/')));
            }
            Code::Enter => return Some(typed.to_owned()),
            Code::Tab if self.browsed.is_none() && self.shared_start().len() > typed.len() => {
                self.set_text(&self.shared_start());
            }
            _ => {
                if let Some(row) = navigate(key, self.browsed.unwrap_or(0), completion_count) {
                    // The first step of any kind goes to the first completion.
                    self.browse_to(if self.browsed.is_some() { row } else { 0 });
                } else if self.line.press(key) {
                    self.refresh();
                }
            }
        }
        None
    }

    pub fn paste(&mut self, text: &str) {
        self.line.paste(text);
        self.refresh();
    }

    pub fn browse_to(&mut self, row: usize) {
        if let Some(completion) = self.completions.as_ref().and_then(|completions| completions.get(row)) {
            self.line = Line::new(completion);
            self.browsed = Some(row);
            self.error = None;
        }
    }

    /// What all the completions begin with.
    fn shared_start(&self) -> String {
        let common = |one: String, other: String| {
            one.chars().zip(other.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a).collect()
        };
        self.completions.iter().flatten().cloned().reduce(common).unwrap_or_default()
    }

    fn set_text(&mut self, text: &str) {
        self.line = Line::new(text);
        self.refresh();
    }

    fn refresh(&mut self) {
        self.error = None;
        self.browsed = None;
        if let Some(completions) = &mut self.completions {
            *completions = paths::completions(self.line.text());
        }
    }
}
