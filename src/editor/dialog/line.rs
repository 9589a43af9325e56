//! Text being typed, with the usual editing keys.

use tui_input::{Input, InputRequest};

use crate::editor::input::key::{Code, Key};

#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    input: Input,
    /// The text before each deletion, paste or run of typing, for Ctrl-Z.
    earlier: Vec<Input>,
    is_typing: bool,
}

impl Line {
    /// `text`, with the caret at its end.
    pub fn new(text: &str) -> Self {
        Self { input: Input::new(text.to_owned()), ..Self::default() }
    }

    /// `before` and `after`, with the caret between them.
    pub fn around(before: &str, after: &str) -> Self {
        Self {
            input: Input::new(format!("{before}{after}")).with_cursor(before.chars().count()),
            ..Self::default()
        }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn is_edited(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// The byte of [`Line::text`] that the caret is before.
    pub fn caret(&self) -> usize {
        self.text().char_indices().nth(self.input.cursor()).map_or(self.text().len(), |(at, _)| at)
    }

    /// Applies an editing key, and says whether the text changed.
    pub fn press(&mut self, key: Key) -> bool {
        let by_word = key.ctrl || key.alt;
        let request = match key.code {
            Code::Char('b') if key.alt => InputRequest::GoToPrevWord,
            Code::Char('f') if key.alt => InputRequest::GoToNextWord,
            Code::Char('d') if key.alt => InputRequest::DeleteNextWord,
            Code::Char('z') if key.ctrl => return self.undo(),
            Code::Char('a') if key.ctrl => InputRequest::GoToStart,
            Code::Char('e') if key.ctrl => InputRequest::GoToEnd,
            Code::Char('w') if key.ctrl => InputRequest::DeletePrevWord,
            Code::Char('k') if key.ctrl => InputRequest::DeleteTillEnd,
            Code::Char('u') if key.ctrl => InputRequest::DeleteLine,
            Code::Char('d') if key.ctrl => InputRequest::DeleteNextChar,
            Code::Char(character) if !by_word && !character.is_control() => {
                InputRequest::InsertChar(character)
            }
            Code::Left if by_word => InputRequest::GoToPrevWord,
            Code::Right if by_word => InputRequest::GoToNextWord,
            Code::Backspace if by_word => InputRequest::DeletePrevWord,
            Code::Delete if by_word => InputRequest::DeleteNextWord,
            Code::Left => InputRequest::GoToPrevChar,
            Code::Right => InputRequest::GoToNextChar,
            Code::Home => InputRequest::GoToStart,
            Code::End => InputRequest::GoToEnd,
            Code::Backspace => InputRequest::DeletePrevChar,
            Code::Delete => InputRequest::DeleteNextChar,
            _ => return false,
        };
        let is_typing = matches!(request, InputRequest::InsertChar(_));
        let continues_typing = is_typing && self.is_typing;
        let before = self.input.clone();
        let has_changed = self.input.handle(request).is_some_and(|change| change.value);
        if has_changed && !continues_typing {
            self.earlier.push(before);
        }
        self.is_typing = is_typing;
        has_changed
    }

    fn undo(&mut self) -> bool {
        self.is_typing = false;
        let Some(earlier) = self.earlier.pop() else { return false };
        self.input = earlier;
        true
    }

    /// Replaces all of the text, in a way that Ctrl-Z takes back.
    pub fn replace(&mut self, text: &str) {
        self.replace_around(text, "");
    }

    /// As [`Line::replace`], with the caret between the two parts of the new text.
    pub fn replace_around(&mut self, before: &str, after: &str) {
        self.earlier.push(std::mem::replace(&mut self.input, Self::around(before, after).input));
        self.is_typing = false;
    }

    /// Moves to the end of the next or the previous line, and says whether there is one.
    pub fn step_between_lines(&mut self, down: bool) -> bool {
        let text = self.text();
        let caret = self.caret();
        let mut ends = text.match_indices('\n').map(|(at, _)| at).chain([text.len()]);
        let end = if down { ends.filter(|&end| end >= caret).nth(1) } else { ends.rfind(|&end| end < caret) };
        let Some(end) = end else { return false };
        let cursor = text[..end].chars().count();
        self.input.handle(InputRequest::SetCursor(cursor));
        true
    }

    /// Inserts `text` as one line.
    pub fn paste(&mut self, text: &str) {
        let lines: Vec<_> = text.split(['\n', '\r']).filter(|line| !line.is_empty()).collect();
        self.insert(&lines.join(" ").replace('\t', " "));
    }

    /// Inserts `text` with its line breaks and tabs, but no other control characters.
    pub fn insert(&mut self, text: &str) {
        let text: String = text
            .chars()
            .filter(|&character| matches!(character, '\n' | '\t') || !character.is_control())
            .collect();
        self.earlier.push(self.input.clone());
        self.is_typing = false;
        let (before, after) = self.text().split_at(self.caret());
        self.input = Input::new(format!("{before}{text}{after}"))
            .with_cursor(self.input.cursor() + text.chars().count());
    }
}
