//! Several labelled fields, filled in together.

use super::{Line, Overlay};
use crate::editor::Editor;
use crate::editor::key::{Code, Key};
use crate::puzzle::Puzzle;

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
    pub fields: Vec<Field>,
    pub current: usize,
    /// Puts the fields' texts in the puzzle.
    edit: fn(&mut Puzzle, &[&str]),
}

impl Form {
    pub fn new(title: &'static str, fields: Vec<Field>, edit: fn(&mut Puzzle, &[&str])) -> Self {
        Self { title, fields, current: 0, edit }
    }

    /// In a field of several lines, Enter starts a new one, and only on an empty last line ends the form.
    pub fn enter_adds_a_line(&self) -> bool {
        let Field { line, is_multiline, .. } = &self.fields[self.current];
        *is_multiline
            && (line.caret() < line.text().len() || !(line.text().is_empty() || line.text().ends_with('\n')))
    }

    fn texts(&self) -> Vec<&str> {
        self.fields.iter().map(|field| field.line.text().trim_end_matches('\n')).collect()
    }

    pub(super) fn apply(&self, puzzle: &mut Puzzle) {
        (self.edit)(puzzle, &self.texts());
    }

    pub(super) fn press(mut self, key: Key, editor: &mut Editor) {
        let (count, adds_a_line) = (self.fields.len(), self.enter_adds_a_line());
        let line = &mut self.fields[self.current].line;
        match key.code {
            Code::Enter if adds_a_line => line.insert("\n"),
            Code::Enter => return editor.change("change of details", |puzzle| self.apply(puzzle)),
            Code::Tab => self.current = (self.current + if key.shift { count - 1 } else { 1 }) % count,
            Code::Up if !line.step_between_lines(false) => self.current = self.current.saturating_sub(1),
            Code::Down if !line.step_between_lines(true) => self.current = (self.current + 1).min(count - 1),
            _ => _ = line.press(key),
        }
        editor.show(self);
    }

    pub(super) fn paste(&mut self, text: &str) {
        let field = &mut self.fields[self.current];
        if field.is_multiline { field.line.insert(text) } else { field.line.paste(text) }
    }
}

impl From<Form> for Overlay {
    fn from(form: Form) -> Self {
        Self::Form(form)
    }
}
