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

/// Acts on the fields' texts, or says what is wrong with them, which keeps the form open.
type Submit = Box<dyn Fn(&mut Editor, &[&str]) -> Result<(), String>>;

enum Purpose {
    /// Puts the fields' texts in the puzzle, so a half-typed form can be saved and recovered.
    Edit(fn(&mut Puzzle, &[&str])),
    Submit(Submit),
}

pub(crate) struct Form {
    pub title: &'static str,
    /// Shown under the fields, unless there is an error.
    pub advice: &'static str,
    pub error: Option<String>,
    pub fields: Vec<Field>,
    pub current: usize,
    purpose: Purpose,
}

impl Form {
    pub fn new(title: &'static str, fields: Vec<Field>, edit: fn(&mut Puzzle, &[&str])) -> Self {
        Self { title, advice: "", error: None, fields, current: 0, purpose: Purpose::Edit(edit) }
    }

    pub fn submitting(
        title: &'static str,
        advice: &'static str,
        fields: Vec<Field>,
        submit: impl Fn(&mut Editor, &[&str]) -> Result<(), String> + 'static,
    ) -> Self {
        Self { title, advice, error: None, fields, current: 0, purpose: Purpose::Submit(Box::new(submit)) }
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
        if let Purpose::Edit(edit) = self.purpose {
            edit(puzzle, &self.texts());
        }
    }

    fn finish(&self, editor: &mut Editor) -> Result<(), String> {
        match &self.purpose {
            Purpose::Edit(_) => editor.change("change of details", |puzzle| self.apply(puzzle)),
            Purpose::Submit(submit) => submit(editor, &self.texts())?,
        }
        Ok(())
    }

    pub(super) fn press(mut self, key: Key, editor: &mut Editor) {
        let (count, adds_a_line) = (self.fields.len(), self.enter_adds_a_line());
        let line = &mut self.fields[self.current].line;
        match key.code {
            Code::Enter if adds_a_line => line.insert("\n"),
            Code::Enter => match self.finish(editor) {
                Ok(()) => return,
                Err(error) => self.error = Some(error),
            },
            Code::Tab => self.current = (self.current + if key.shift { count - 1 } else { 1 }) % count,
            Code::Up if !line.step_between_lines(false) => self.current = self.current.saturating_sub(1),
            Code::Down if !line.step_between_lines(true) => self.current = (self.current + 1).min(count - 1),
            _ if line.press(key) => self.error = None,
            _ => {}
        }
        editor.show(self);
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.error = None;
        let field = &mut self.fields[self.current];
        if field.is_multiline { field.line.insert(text) } else { field.line.paste(text) }
    }
}

impl From<Form> for Overlay {
    fn from(form: Form) -> Self {
        Self::Form(form)
    }
}
