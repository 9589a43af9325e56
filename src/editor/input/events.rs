//! The one way into the editor. Nothing else changes it, so a drawing made after an event is never out of date.

use super::key::{Code, Key};
use super::pointer::{self, Pointer, Target};
use super::{dialogs, run};
use crate::editor::appearance::Measures;
use crate::editor::assist::{autofill, finding, picking, surveying};
use crate::editor::crossword::{clipboard, cluing, typing};
use crate::editor::jobs::Reply;
use crate::editor::message::Message;
use crate::editor::mode::Mode;
use crate::editor::reference::{drafting, panel, past};
use crate::editor::solving::commands as solving;
use crate::editor::state::{Dialog, Editor, Request};
use crate::editor::word_search::{making, words, workbench};
use crate::text::counted;

pub(crate) enum Event {
    Key(Key),
    Paste(String),
    /// Keys that came all at once, which is how Windows pastes.
    Burst(Vec<Key>),
    Pointer(Pointer),
    /// A background job has something to report.
    Reply(Reply<Editor>),
    /// The screen was drawn, and had this much room.
    Measured(Measures),
}

impl Editor {
    pub fn handle(&mut self, event: Event) {
        let is_from_user =
            !matches!(event, Event::Reply(_) | Event::Measured(_) | Event::Pointer(Pointer::Release));
        if is_from_user {
            self.message = None;
        }
        match event {
            Event::Key(key) | Event::Pointer(Pointer::Click(Target::Key(key))) => self.press(key),
            Event::Paste(text) => self.paste(&text),
            Event::Burst(keys) => self.take_burst(keys),
            Event::Pointer(pointer) if self.dialogs.are_open() => dialogs::point(self, pointer),
            Event::Pointer(pointer) => {
                let response = pointer::point(self, pointer);
                self.respond(response);
            }
            Event::Reply(reply) => reply(self),
            Event::Measured(measures) => self.settings.appearance.measures = measures,
        }
        picking::update(self);
        panel::follow(self);
        self.report_rewritten_references();
        let verdict = self.in_solving(solving::judge);
        self.respond(verdict);
        self.mode.follow(&self.document);
        self.assistant.follow(&self.document);
        self.update_recovery();
    }

    /// Starts the background work that the last events call for. A burst of events needs this only once.
    pub fn start_jobs(&mut self) {
        match &mut self.mode {
            Mode::WordSearch(workbench) => making::start(&self.document, workbench, &self.jobs),
            Mode::Solving(_) => solving::start_ticker(self),
            Mode::Grid | Mode::ClueList { .. } | Mode::Filling(_) => {
                self.follow_choice_of_lists();
                autofill::start(self);
                surveying::start(self);
                finding::start(self);
                past::start(self);
                panel::start(self);
                drafting::start(self);
            }
        }
    }

    /// What the last event asked of the terminal. A request to quit stays.
    pub fn take_request(&mut self) -> Option<Request> {
        if self.request == Some(Request::Quit) { self.request } else { self.request.take() }
    }

    /// A clue's text is the user's, so it never changes without a word.
    fn report_rewritten_references(&mut self) {
        let count = self.document.take_rewritten_references();
        if count > 0 {
            let report = Message::info(format!("Renumbered {} in the clues.", counted(count, "reference")));
            self.message = Some(report.after(self.message.take()));
        }
    }

    fn press(&mut self, key: Key) {
        let command = self.settings.keymap.command_for(key, self.mode_name());
        match (self.dialogs.top(), command) {
            (None, Some(command)) => {
                let response = run::run(self, command);
                self.respond(response);
            }
            (None, None) if key.alt => self.press_esc_then(Key { alt: false, ..key }),
            (None, None) => {
                if let Some(character) = key.character() {
                    self.type_character(character);
                }
            }
            // A page takes no typing, so a Ctrl key closes it and does what it always does.
            (Some(Dialog::Page(_)), Some(_)) if key.ctrl => {
                self.dialogs.open.pop();
                self.press(key);
            }
            (Some(_), _) => self.press_in_dialog(key),
        }
    }

    fn press_in_dialog(&mut self, key: Key) {
        let is_chord = key.ctrl || matches!(key.code, Code::Function(_));
        // Esc and then Ctrl-S, typed quickly, arrive as one key with Alt.
        let command = self.settings.keymap.command_for(Key { alt: false, ..key }, self.mode_name());
        match command {
            Some(command) if is_chord && command.reaches_into_dialogs() => {
                let response = run::run(self, command);
                self.respond(response);
            }
            _ => dialogs::press(self, key),
        }
    }

    /// A terminal sends Esc and a key in quick succession as Alt with that key.
    fn press_esc_then(&mut self, key: Key) {
        // In the clue list a letter was meant for a clue, and Esc would turn it on the grid.
        if matches!(self.mode, Mode::ClueList { .. }) && key.character().is_some() {
            return;
        }
        self.press(Key::plain(Code::Esc));
        self.press(key);
    }

    fn type_character(&mut self, character: char) {
        match self.mode {
            Mode::ClueList { .. } => self.paste(&character.to_string()),
            Mode::WordSearch(_) if workbench::awaits_letters(&self.document) => {}
            Mode::Grid | Mode::Filling(_) | Mode::WordSearch(_) | Mode::Solving(_) => {
                let message = typing::type_character(&mut self.document, &mut self.gesture, character);
                self.respond(message);
            }
        }
    }

    /// In a field of several lines, a burst's Tabs and Enters are part of the pasted text.
    fn take_burst(&mut self, keys: Vec<Key>) {
        let takes_lines = matches!(self.dialogs.top(), Some(Dialog::Form(form, _)) if form.fields[form.current].is_multiline);
        let pasted_character = |key: &Key| match key.code {
            Code::Tab => Some('\t'),
            Code::Enter => Some('\n'),
            _ => key.character(),
        };
        match keys.iter().map(pasted_character).collect::<Option<String>>() {
            Some(text) if takes_lines => self.paste(&text),
            _ => {
                for key in keys {
                    self.handle(Event::Key(key));
                }
            }
        }
    }

    fn paste(&mut self, text: &str) {
        if let Some(dialog) = self.dialogs.top_mut() {
            return dialogs::paste(dialog, text);
        }
        match &mut self.mode {
            Mode::Grid | Mode::Filling(_) => {
                let message = clipboard::paste_text(&mut self.document, text, &self.settings.config);
                self.respond(message);
            }
            Mode::Solving(_) => {
                let message = clipboard::paste_letters(&mut self.document, text);
                self.respond(message);
            }
            // In the clue list, typing begins the clue.
            Mode::ClueList { .. } => {
                let mut dialog = cluing::edit_clue(&mut self.document);
                if let Ok(dialog) = &mut dialog {
                    dialogs::paste(dialog, text);
                }
                self.respond(dialog);
            }
            Mode::WordSearch(workbench) => {
                let message = words::paste(&mut self.document, workbench, text);
                self.respond(message);
            }
        }
    }
}
