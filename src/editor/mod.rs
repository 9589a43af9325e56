//! The editor as a state machine: events go in, and the screen is drawn from its state. It knows no terminal.

mod appearance;
mod assist;
mod cluing;
pub(crate) mod commands;
mod cursor;
mod details;
mod files;
mod guide;
mod history;
mod key;
mod keymap;
mod marks;
pub(crate) mod overlay;
mod paths;
mod pointer;
mod post;
mod printing;
mod restore;
mod review;
mod saving;
mod selection;
mod shape;
mod squares;
mod start;
#[cfg(test)]
pub(crate) mod tests;

use std::rc::Rc;

pub(crate) use appearance::{Appearance, Zoom};
use assist::Assistant;
pub(crate) use assist::{Picker, Tip};
use commands::{Command, Scope};
use cursor::Cursor;
pub(crate) use files::Document;
pub(crate) use guide::{Hint, command_summaries};
use history::{History, Snapshot};
pub(crate) use key::{Code, Key};
use keymap::Keymap;
use overlay::Overlay;
pub(crate) use pointer::{Pointer, Target};
pub(crate) use post::Post;
pub(crate) use selection::Region;
pub(crate) use start::blank_puzzle;

use crate::puzzle::check::Profile;
use crate::puzzle::{Grid, Labeling, Position, Puzzle};
use crate::store::config::Config;
use crate::store::profiles::Profiles;
use crate::store::recovery::{Origin, Recovery, Work};

pub(crate) enum Event {
    Key(Key),
    Paste(String),
    Pointer(Pointer),
    Reply(post::Reply),
}

/// What only the terminal's owner can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Request {
    Quit,
    Suspend,
    Redraw,
}

/// A line for the user, shown until their next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub text: String,
    pub is_problem: bool,
}

/// What a dialog does when it is answered.
type Action = Rc<dyn Fn(&mut Editor)>;

pub(crate) struct Editor {
    /// Changes only through [`Editor::change`], undo and loading, which keep the fields below in step.
    puzzle: Puzzle,
    labeling: Labeling,
    profile: Profile,
    review: review::Review,
    /// The finding last gone to, since the last edit.
    last_finding: Option<usize>,
    history: History,
    /// Set while an edit belongs to the undo step before it.
    extends_last_step: bool,
    /// The puzzle as it was opened or last saved; `None` for work that was never safe.
    saved: Option<Puzzle>,
    is_unsaved: bool,
    origin: Option<Origin>,
    recovery: Option<Recovery>,
    /// What `recovery` was last told to keep.
    kept: Option<Work>,
    /// The square that the previous key typed into.
    just_typed: Option<Position>,
    stroke: Option<pointer::Stroke>,
    /// The corner of the selection opposite the cursor. Always on the grid.
    anchor: Option<Position>,
    clipboard: Option<Grid>,
    config: Config,
    profiles: Profiles,
    post: Post,
    request: Option<Request>,
    pub assistant: Assistant,
    pub keymap: Keymap,
    /// Always on the grid.
    pub cursor: Cursor,
    pub shows_clue_list: bool,
    pub overlay: Option<Overlay>,
    pub message: Option<Message>,
    pub appearance: Appearance,
}

impl Editor {
    pub fn new(mut document: Document, mut config: Config, appearance: Appearance, post: Post) -> Self {
        let keymap = Keymap::new(&mut config);
        let mut profiles = Profiles::load(&config);
        document.warnings.extend(config.problems.drain(..).chain(profiles.problems.drain(..)));
        let mut editor = Self {
            puzzle: document.puzzle.clone(),
            labeling: document.puzzle.label(),
            profile: profiles.usual.clone(),
            review: review::Review::default(),
            last_finding: None,
            history: History::default(),
            extends_last_step: false,
            saved: None,
            is_unsaved: false,
            origin: None,
            recovery: None,
            kept: None,
            just_typed: None,
            stroke: None,
            anchor: None,
            clipboard: None,
            config,
            profiles,
            post,
            request: None,
            assistant: Assistant::default(),
            keymap,
            cursor: Cursor::default(),
            shows_clue_list: false,
            overlay: None,
            message: None,
            appearance,
        };
        editor.load(document);
        editor
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn grid(&self) -> &Grid {
        self.puzzle.grid()
    }

    pub fn labeling(&self) -> &Labeling {
        &self.labeling
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// What the last event asked of the terminal. A request to quit stays.
    pub fn take_request(&mut self) -> Option<Request> {
        if self.is_quitting() { self.request } else { self.request.take() }
    }

    pub fn handle(&mut self, event: Event) {
        if !matches!(event, Event::Reply(_) | Event::Pointer(Pointer::Release)) {
            self.message = None;
        }
        if !matches!(
            event,
            Event::Reply(_) | Event::Key(Key { code: Code::Char(_), ctrl: false, alt: false, .. })
        ) {
            self.just_typed = None;
        }
        if matches!(event, Event::Key(_) | Event::Paste(_)) {
            self.stroke = None;
        }
        match event {
            Event::Key(key) => self.press(key),
            Event::Paste(text) => self.paste(&text),
            Event::Pointer(pointer) => self.point(pointer),
            Event::Reply(reply) => reply(self),
        }
        self.update_recovery();
    }

    fn press(&mut self, key: Key) {
        if let Some(command) = self.command_for(key) {
            self.just_typed = None;
            return self.run(command);
        }
        let edits_a_word =
            self.overlay.is_some() && matches!(key.code, Code::Backspace | Code::Left | Code::Right);
        if key.alt && !edits_a_word {
            // Esc and a key in quick succession arrive as Alt with that key.
            self.press(Key::plain(Code::Esc));
            self.press(Key { alt: false, ..key });
        } else if self.overlay.is_some() {
            self.press_in_overlay(key);
        } else if let Some(character) = key.character() {
            if self.shows_clue_list {
                self.paste(&character.to_string())
            } else {
                self.type_character(character)
            }
        }
    }

    fn paste(&mut self, text: &str) {
        // In the clue list, typing begins the clue.
        if self.shows_clue_list && self.overlay.is_none() {
            self.edit_clue();
        }
        if self.overlay.is_some() || self.shows_clue_list {
            self.paste_in_overlay(text)
        } else {
            self.paste_text(text)
        }
    }

    fn command_for(&self, key: Key) -> Option<&'static Command> {
        let reaches = |command: &&Command| {
            self.overlay.is_none()
                || (command.scope == Scope::Always && (key.ctrl || matches!(key.code, Code::Function(_))))
        };
        self.keymap
            .commands_for(key)
            .filter(reaches)
            .filter(|command| self.applies(command))
            .max_by_key(|command| command.scope)
    }

    pub fn applies(&self, command: &Command) -> bool {
        match command.scope {
            Scope::Puzzle | Scope::Always => true,
            Scope::Grid => !self.shows_clue_list,
            Scope::ClueList => self.shows_clue_list,
            Scope::Filling => !self.shows_clue_list && self.assistant.filling.is_some(),
        }
    }

    fn run(&mut self, command: &Command) {
        if command.name != "redraw" {
            // Saving or quitting in the middle of a clue keeps what was typed.
            if let Some(draft) = self.overlay.take().and_then(|overlay| overlay.draft(&self.puzzle)) {
                self.change("typing", |puzzle| *puzzle = draft);
            }
        }
        (command.run)(self);
    }

    /// Every edit passes through here, so each is one undo step and nothing derived goes stale.
    fn change(&mut self, edit: &'static str, apply: impl FnOnce(&mut Puzzle)) {
        // Working on a copy leaves the puzzle whole, and fit to recover, if the edit should panic.
        let mut changed = self.puzzle.clone();
        apply(&mut changed);
        if changed != self.puzzle {
            if !self.extends_last_step {
                self.history
                    .record(Snapshot { puzzle: self.puzzle.clone(), cursor: self.cursor, edit }, &changed);
            }
            self.adopt(changed);
        }
    }

    fn change_grid(&mut self, edit: &'static str, apply: impl FnOnce(&mut Grid)) {
        self.change(edit, |puzzle| puzzle.edit_grid(apply));
    }

    /// Makes the changes of `edit` part of the previous undo step.
    fn in_the_last_step(&mut self, edit: impl FnOnce(&mut Self)) {
        self.extends_last_step = self.history.can_extend();
        edit(self);
        self.extends_last_step = false;
    }

    fn adopt(&mut self, puzzle: Puzzle) {
        if puzzle.rules != self.puzzle.rules {
            self.profile = self.profiles.for_puzzle(&puzzle).0;
        }
        let old_size = std::mem::replace(&mut self.puzzle, puzzle).grid().size();
        self.anchor.take_if(|_| old_size != self.puzzle.grid().size());
        self.outdate_filling(old_size);
        (self.review, self.last_finding, self.just_typed) = Default::default();
        self.labeling = self.puzzle.label();
        self.is_unsaved = self.saved.as_ref() != Some(&self.puzzle);
        self.cursor.position = self.grid().size().clamp(self.cursor.position);
    }

    fn load(&mut self, mut document: Document) {
        let (profile, warning) = self.profiles.for_puzzle(&document.puzzle);
        document.warnings.extend(warning);
        (self.profile, self.anchor, self.shows_clue_list) = (profile, None, false);
        self.saved = Some(document.puzzle.clone());
        self.origin = document.origin;
        (self.history, self.assistant.filling) = Default::default();
        self.adopt(document.puzzle);
        self.cursor = Cursor::default();
        self.report(document.warnings);
    }

    /// Loads work that exists nowhere else.
    pub fn load_unsaved(&mut self, document: Document) {
        self.load(document);
        (self.saved, self.is_unsaved) = (None, true);
    }

    fn undo(&mut self) {
        let before = self.history.undo(&self.puzzle, self.cursor);
        self.travel(before, "Undid", "Nothing to undo.");
    }

    fn redo(&mut self) {
        let after = self.history.redo(&self.puzzle, self.cursor);
        self.travel(after, "Redid", "Nothing to redo.");
    }

    fn travel(&mut self, to: Option<Snapshot>, verb: &str, otherwise: &str) {
        let Some(Snapshot { puzzle, cursor, edit }) = to else {
            return self.inform(otherwise);
        };
        (self.cursor, self.anchor) = (cursor, None);
        self.adopt(puzzle);
        self.inform(format!("{verb} the {edit}."));
    }

    fn is_quitting(&self) -> bool {
        self.request == Some(Request::Quit)
    }

    fn suspend(&mut self) {
        self.request = Some(Request::Suspend);
    }

    fn redraw(&mut self) {
        self.request = Some(Request::Redraw);
    }

    fn inform(&mut self, text: impl Into<String>) {
        self.message = Some(Message { text: text.into(), is_problem: false });
    }

    pub fn complain(&mut self, text: impl Into<String>) {
        self.message = Some(Message { text: text.into(), is_problem: true });
    }

    /// Shows warnings, if there are any, without stopping the user.
    fn report(&mut self, warnings: Vec<String>) {
        if !warnings.is_empty() {
            self.complain(warnings.join("\n"));
        }
    }
}
