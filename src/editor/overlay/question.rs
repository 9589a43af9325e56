//! A question with a few answers, each with its own letter. The last answer is always to cancel.

use std::rc::Rc;

use super::{Overlay, navigate};
use crate::editor::key::{Code, Key};
use crate::editor::{Action, Editor};

pub(crate) struct Choice {
    /// The letters that give this answer; the first is shown.
    pub letters: &'static str,
    pub label: &'static str,
    action: Action,
}

pub(crate) struct Question {
    pub title: &'static str,
    pub text: String,
    pub choices: Vec<Choice>,
    pub selected: usize,
}

impl Question {
    pub fn new(title: &'static str, text: String) -> Self {
        Self {
            title,
            text,
            choices: vec![Choice { letters: "c", label: "Cancel", action: Rc::new(|_| {}) }],
            selected: 0,
        }
    }

    /// Enter gives the first answer, so that one must lose nothing.
    pub fn choice(
        mut self,
        letters: &'static str,
        label: &'static str,
        action: impl Fn(&mut Editor) + 'static,
    ) -> Self {
        self.choices.insert(self.choices.len() - 1, Choice { letters, label, action: Rc::new(action) });
        self
    }

    pub(super) fn press(mut self, key: Key, editor: &mut Editor) {
        let chosen = match key.character() {
            Some(letter) => {
                self.choices.iter().find(|choice| choice.letters.contains(letter.to_ascii_lowercase()))
            }
            None => self.choices.get(self.selected).filter(|_| key.code == Code::Enter),
        };
        if let Some(choice) = chosen {
            return (choice.action)(editor);
        }
        let code = match key.code {
            Code::Left => Code::Up,
            Code::Right => Code::Down,
            other => other,
        };
        self.selected =
            navigate(Key { code, ..key }, self.selected, self.choices.len()).unwrap_or(self.selected);
        editor.show(self);
    }
}

impl From<Question> for Overlay {
    fn from(question: Question) -> Self {
        Self::Question(question)
    }
}
