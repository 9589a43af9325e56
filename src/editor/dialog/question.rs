//! A question with a few answers, each with its own letter. The last answer is always to cancel.

use super::rows::navigate;
use crate::editor::input::key::{Code, Key};

pub(crate) struct Choice<Action> {
    /// The letters that give this answer; the first is shown.
    pub letters: &'static str,
    pub label: &'static str,
    /// Cancelling has none.
    pub action: Option<Action>,
}

pub(crate) struct Question<Action> {
    pub title: &'static str,
    pub text: String,
    pub choices: Vec<Choice<Action>>,
    pub selected: usize,
}

impl<Action> Question<Action> {
    pub fn new(title: &'static str, text: String) -> Self {
        let cancel = Choice { letters: "c", label: "Cancel", action: None };
        Self { title, text, choices: vec![cancel], selected: 0 }
    }

    /// Enter gives the first answer, so that one must lose nothing. If every answer does, use `cancelling_first`.
    pub(super) fn add(&mut self, letters: &'static str, label: &'static str, action: Action) {
        self.choices.insert(self.choices.len() - 1, Choice { letters, label, action: Some(action) });
    }

    pub fn cancelling_first(self) -> Self {
        Self { selected: self.choices.len() - 1, ..self }
    }

    /// Returns the answer that `key` gives, if it gives one.
    pub fn press(&mut self, key: Key) -> Option<&Choice<Action>> {
        if let Some(letter) = key.character() {
            return self.choices.iter().find(|choice| choice.letters.contains(letter.to_ascii_lowercase()));
        }
        let code = match key.code {
            Code::Enter => return self.choices.get(self.selected),
            Code::Left => Code::Up,
            Code::Right => Code::Down,
            other => other,
        };
        if let Some(row) = navigate(Key { code, ..key }, self.selected, self.choices.len()) {
            self.selected = row;
        }
        None
    }
}
