//! Opening and closing dialogs. Whatever was typed into one is unsaved work, and none of it is lost here.

use super::form::Form;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::state::{Dialog, Dialogs, Editor, OnSubmit, Response};
use crate::puzzle::Puzzle;
use crate::store::recovery::Typed;

impl Dialog {
    /// `puzzle` as it would be with what was typed here, for the dialogs whose text is part of a puzzle.
    pub(in crate::editor) fn draft(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        let mut draft = puzzle.clone();
        match self {
            Self::Clue(clue) if clue.is_edited() => clue.apply(&mut draft),
            Self::Form(form, OnSubmit::Edit(edit)) if form.is_edited() => edit(&mut draft, &form.texts()),
            _ => return None,
        }
        (draft != *puzzle).then_some(draft)
    }

    /// What was typed here, if no puzzle can hold it yet. A file name or a filter is not work.
    fn typing(&self) -> Option<Typed> {
        let (dialog, texts) = match self {
            Self::Form(form, OnSubmit::Act(_)) if form.is_edited() => (form.title, form.texts()),
            Self::Prompt(prompt, _) if prompt.line.is_edited() && !prompt.is_for_path() => {
                (prompt.title.as_str(), vec![prompt.line.text()])
            }
            _ => return None,
        };
        let fields: Vec<String> = texts.into_iter().map(str::to_owned).collect();
        fields.iter().any(|text| !text.is_empty()).then(|| Typed { dialog: dialog.to_owned(), fields })
    }
}

impl Dialogs {
    /// The dialog on screen.
    pub fn top(&self) -> Option<&Dialog> {
        self.open.last()
    }

    pub(in crate::editor) fn top_mut(&mut self) -> Option<&mut Dialog> {
        self.open.last_mut()
    }

    pub fn are_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// The typing in an open dialog, on screen or beneath.
    pub fn typing(&self) -> Option<Typed> {
        self.open.iter().find_map(Dialog::typing)
    }

    pub(in crate::editor) fn show(&mut self, mut dialog: Dialog) {
        if let Dialog::Form(form, _) = &mut dialog
            && let Some(index) = self.unfinished.iter().position(|earlier| earlier.title == form.title)
        {
            form.refill(&self.unfinished.remove(index).texts());
        }
        self.dropped = None;
        self.open.push(dialog);
    }

    /// Opens the dialog that Esc dropped, unless the puzzle has changed since. Says whether it did.
    pub(in crate::editor) fn reopen_dropped(&mut self, revision: u64) -> bool {
        match self.dropped.take() {
            Some((dialog, dropped_at)) if dropped_at == revision => self.show(dialog),
            _ => return false,
        }
        true
    }
}

impl Editor {
    /// Shows what a command has for the user.
    pub(in crate::editor) fn respond(&mut self, response: impl Into<Response>) {
        match response.into() {
            Response::Nothing => {}
            Response::Message(message) => self.message = Some(message),
            Response::Dialog(dialog) => self.dialogs.show(*dialog),
        }
    }

    /// Closes the dialog on screen. One slip onto Esc must not cost a long clue or list, so redo brings it back.
    pub(in crate::editor) fn dismiss_dialog(&mut self) -> Option<Message> {
        let mut dialog = self.dialogs.open.pop()?;
        if let Some(draft) = dialog.draft(self.document.puzzle()) {
            self.document.offer_as_redo("typing", draft);
        } else if dialog.typing().is_some() {
            if let Dialog::Form(form, _) = &mut dialog {
                form.job = None;
                self.dialogs.unfinished.push(Form::new(form.title, form.advice, form.fields.clone()));
            }
            self.dialogs.dropped = Some((dialog, self.document.revision()));
        } else {
            return None;
        }
        Some(Message::info("Dropped the typing.").tip(Command::Redo, "brings it back"))
    }

    /// Makes way for saving or quitting. A half-typed clue goes into the puzzle, and other typing stays open.
    pub(in crate::editor) fn interrupt_dialogs(&mut self) {
        for mut dialog in std::mem::take(&mut self.dialogs.open) {
            if let Some(draft) = dialog.draft(self.document.puzzle()) {
                self.document.change("typing", |puzzle| *puzzle = draft);
            } else if dialog.typing().is_some() {
                if let Dialog::Form(form, _) = &mut dialog {
                    form.job = None;
                }
                self.dialogs.open.push(dialog);
            }
        }
    }
}
