//! Several labelled fields, filled in together.

use super::line::Line;
use crate::editor::input::key::{Code, Key};
use crate::editor::jobs::Job;

#[derive(Clone)]
pub(crate) struct Field {
    pub label: &'static str,
    /// Shown while the field is empty.
    pub advice: &'static str,
    pub line: Line,
    pub is_multiline: bool,
}

impl Field {
    pub fn new(label: &'static str, text: &str, advice: &'static str) -> Self {
        Self { label, advice, line: Line::new(text), is_multiline: false }
    }

    pub fn multiline(self) -> Self {
        Self { is_multiline: true, ..self }
    }
}

pub(crate) struct Form {
    pub title: &'static str,
    /// Shown under the fields, unless there is an error.
    pub advice: &'static str,
    pub error: Option<String>,
    pub fields: Vec<Field>,
    pub current: usize,
    /// The work on what was submitted. Changing a field stops it.
    pub job: Option<Job>,
}

impl Form {
    pub fn new(title: &'static str, advice: &'static str, fields: Vec<Field>) -> Self {
        Self { title, advice, error: None, fields, current: 0, job: None }
    }

    /// In a field of several lines, Enter starts a new one, and only on an empty last line ends the form.
    pub fn enter_adds_a_line(&self) -> bool {
        let Field { line, is_multiline, .. } = &self.fields[self.current];
        let is_at_end = line.caret() == line.text().len();
        let last_line_is_empty = line.text().is_empty() || line.text().ends_with('\n');
        *is_multiline && !(is_at_end && last_line_is_empty)
    }

    pub fn texts(&self) -> Vec<&str> {
        self.fields.iter().map(|field| field.line.text().trim_end_matches('\n')).collect()
    }

    /// Puts `texts` in the fields, as if they had been typed.
    pub fn refill(&mut self, texts: &[impl AsRef<str>]) {
        for (field, text) in self.fields.iter_mut().zip(texts) {
            field.line.replace(text.as_ref());
        }
    }

    pub fn is_edited(&self) -> bool {
        self.fields.iter().any(|field| field.line.is_edited())
    }

    /// Returns whether `key` submits the form.
    pub fn press(&mut self, key: Key) -> bool {
        let last = self.fields.len() - 1;
        let adds_a_line = self.enter_adds_a_line();
        let line = &mut self.fields[self.current].line;
        match key.code {
            Code::Enter if adds_a_line => line.insert("\n"),
            Code::Enter => return true,
            Code::Tab if key.shift => self.current = self.current.checked_sub(1).unwrap_or(last),
            Code::Tab => self.current = if self.current == last { 0 } else { self.current + 1 },
            Code::Up => {
                if !line.step_between_lines(false) {
                    self.current = self.current.saturating_sub(1);
                }
            }
            Code::Down => {
                if !line.step_between_lines(true) {
                    self.current = last.min(self.current + 1);
                }
            }
            _ => {
                if line.press(key) {
                    self.note_change();
                }
            }
        }
        false
    }

    pub fn paste(&mut self, text: &str) {
        let field = &mut self.fields[self.current];
        if field.is_multiline {
            field.line.insert(text);
        } else {
            field.line.paste(text);
        }
        self.note_change();
    }

    fn note_change(&mut self) {
        self.error = None;
        self.job = None;
    }
}
