//! A request for one line of text, or for a path with completion.

use std::path::Path;

use super::{Line, Overlay, navigate};
use crate::editor::key::{Code, Key};
use crate::editor::{Editor, paths};

/// Acts on the answer, or says what is wrong with it, which keeps the prompt open.
type Submit = Box<dyn Fn(&mut Editor, &str) -> Result<(), String>>;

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
    submit: Submit,
}

impl Prompt {
    pub fn new(
        title: impl Into<String>,
        advice: impl Into<String>,
        submit: impl Fn(&mut Editor, &str) -> Result<(), String> + 'static,
    ) -> Self {
        Self {
            title: title.into(),
            advice: advice.into(),
            default: String::new(),
            line: Line::default(),
            error: None,
            completions: None,
            browsed: None,
            submit: Box::new(submit),
        }
    }

    pub fn for_path(
        title: &str,
        default: &str,
        submit: impl Fn(&mut Editor, &Path) -> Result<(), String> + 'static,
    ) -> Self {
        let prompt = Self::new(title, "", move |editor, typed| match typed.trim() {
            "" => Err("Type a file name.".to_owned()),
            _ => submit(editor, &paths::expand(typed)),
        });
        Self { default: default.to_owned(), completions: Some(paths::completions("")), ..prompt }
    }

    pub fn advising(self, advice: &str) -> Self {
        Self { advice: advice.to_owned(), ..self }
    }

    /// Starts with `text` typed.
    pub fn holding(self, text: &str) -> Self {
        Self { line: Line::new(text), ..self }
    }

    pub fn is_for_path(&self) -> bool {
        self.completions.is_some()
    }

    pub(super) fn press(mut self, key: Key, editor: &mut Editor) {
        let count = self.completions.as_ref().map_or(0, Vec::len);
        match key.code {
            Code::Enter if self.is_for_path() && paths::expand(self.line.text()).is_dir() => {
                self.set_text(&format!("{}/", self.line.text().trim().trim_end_matches('/')));
            }
            Code::Enter => {
                let answer = if self.line.text().is_empty() { &self.default } else { self.line.text() };
                match (self.submit)(editor, answer) {
                    Ok(()) => return,
                    Err(error) => self.error = Some(error),
                }
            }
            Code::Tab if self.browsed.is_none() && self.shared_start().len() > self.line.text().len() => {
                self.set_text(&self.shared_start())
            }
            _ => match navigate(key, self.browsed.unwrap_or(0), count) {
                Some(row) => self.browse_to(if self.browsed.is_some() { row } else { 0 }),
                None if self.line.press(key) => self.refresh(),
                None => {}
            },
        }
        editor.show(self);
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.line.paste(text);
        self.refresh();
    }

    pub(super) fn browse_to(&mut self, row: usize) {
        if let Some(completion) = self.completions.as_ref().and_then(|completions| completions.get(row)) {
            (self.line, self.browsed, self.error) = (Line::new(completion), Some(row), None);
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
        (self.error, self.browsed) = (None, None);
        if let Some(completions) = &mut self.completions {
            *completions = paths::completions(self.line.text());
        }
    }
}

impl From<Prompt> for Overlay {
    fn from(prompt: Prompt) -> Self {
        Self::Prompt(prompt)
    }
}
