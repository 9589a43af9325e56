//! Giving dialogs what they do when they are answered.

use std::path::Path;
use std::rc::Rc;

use super::form::Form;
use super::paths;
use super::prompt::Prompt;
use crate::editor::input::key::Key;
use crate::editor::state::{Action, Dialog, Editor, Item, Menu, OnSubmit, Question, Response, Submitted};
use crate::puzzle::Puzzle;

fn shared<R: Into<Response>>(action: impl Fn(&mut Editor) -> R + 'static) -> Action {
    Rc::new(move |editor| action(editor).into())
}

impl Item {
    pub fn new<R: Into<Response>>(
        label: impl Into<String>,
        action: impl Fn(&mut Editor) -> R + 'static,
    ) -> Self {
        Self::with_action(label.into(), shared(action))
    }
}

impl Menu {
    pub fn with_shortcut<R: Into<Response>>(
        mut self,
        key: Key,
        hint: &'static str,
        action: impl Fn(&mut Editor) -> R + 'static,
    ) -> Self {
        self.shortcut = Some((key, hint, shared(action)));
        self
    }
}

impl Question {
    pub fn choice<R: Into<Response>>(
        mut self,
        letters: &'static str,
        label: &'static str,
        action: impl Fn(&mut Editor) -> R + 'static,
    ) -> Self {
        self.add(letters, label, shared(action));
        self
    }
}

impl Prompt {
    pub fn on_answer<R: Into<Response>>(
        self,
        act: impl Fn(&mut Editor, &str) -> Result<R, String> + 'static,
    ) -> Dialog {
        Dialog::Prompt(self, Rc::new(move |editor, answer| act(editor, answer).map(R::into)))
    }

    /// Asks for a path, and offers the files that could finish it.
    pub fn on_path<R: Into<Response>>(
        mut self,
        act: impl Fn(&mut Editor, &Path) -> Result<R, String> + 'static,
    ) -> Dialog {
        self.completions = Some(paths::completions(""));
        self.on_answer(move |editor, typed| match typed.trim() {
            "" => Err("Type a file name.".to_owned()),
            _ => act(editor, &paths::expand(typed)),
        })
    }
}

impl Form {
    pub fn on_submit(
        self,
        act: impl Fn(&mut Editor, &[&str]) -> Result<Submitted, String> + 'static,
    ) -> Dialog {
        Dialog::Form(self, OnSubmit::Act(Rc::new(act)))
    }

    /// For a form whose fields are part of the puzzle.
    pub fn editing(self, edit: fn(&mut Puzzle, &[&str])) -> Dialog {
        Dialog::Form(self, OnSubmit::Edit(edit))
    }
}
