//! Keys in, state out.

mod choosing;
mod cluing;
mod editing;
mod files;
mod keys;
mod random;
mod reference;
mod solving;
mod special;
mod typing;
mod versions;
mod word_search;
mod words;

use std::ops::{Deref, DerefMut};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

pub(crate) use random::{random_event, random_puzzle};
pub(crate) use word_search::pets;

use super::*;
use crate::puzzle::{Grid, Numbering, Position, Puzzle};
use crate::store::config::Config;
use crate::store::profiles::Profiles;

/// An editor with no terminal.
pub(crate) struct Driver {
    editor: Editor,
    replies: Receiver<Event>,
}

impl Driver {
    pub fn new(sketch: &str) -> Self {
        Self::with(Opened::untitled(Puzzle::new(Grid::sketch(sketch), Numbering::Simple)), Config::default())
    }

    pub fn with(opened: Opened, config: Config) -> Self {
        let (sender, replies) = mpsc::channel();
        let deliver = move |reply| drop(sender.send(Event::Reply(reply)));
        let profiles = Profiles::load(&config);
        Self { editor: Editor::new(opened, config, profiles, Appearance::default(), deliver), replies }
    }

    /// Lets background jobs run and reply until `is_ready`. Only a failing test waits long.
    #[track_caller]
    pub fn wait_until(&mut self, is_ready: impl Fn(&Editor) -> bool) -> &mut Self {
        self.start_jobs();
        while !is_ready(self) {
            let reply = self.replies.recv_timeout(Duration::from_secs(60)).expect("no job got there");
            self.handle(reply);
            self.start_jobs();
        }
        self
    }

    /// A reply that a job has sent, waiting for one as long as any job runs.
    pub fn next_reply(&mut self) -> Option<Event> {
        loop {
            let was_idle = self.jobs.are_idle();
            match self.replies.recv_timeout(Duration::from_millis(u64::from(!was_idle))) {
                Ok(reply) => return Some(reply),
                Err(_) if was_idle => return None,
                Err(_) => {}
            }
        }
    }

    pub fn pasting(&mut self, text: &str) -> &mut Self {
        self.handle(Event::Paste(text.to_owned()));
        self
    }

    /// Types `script`, in which named keys stand in angle brackets: `cat<Enter><Ctrl-Z>`.
    pub fn keys(&mut self, script: &str) -> &mut Self {
        let mut rest = script;
        while let Some(first) = rest.chars().next() {
            let (key, after) = match rest.strip_prefix('<').and_then(|named| named.split_once('>')) {
                Some((name, after)) => (name.parse().unwrap(), after),
                None => (Key::plain(Code::Char(first)), &rest[first.len_utf8()..]),
            };
            self.handle(Event::Key(key));
            rest = after;
        }
        self
    }

    /// Runs a command through the palette.
    pub fn command(&mut self, name: &str) -> &mut Self {
        self.keys(&format!("<Ctrl-P>{name}<Enter>"))
    }

    pub fn sketch(&self) -> String {
        self.document.grid().to_sketch()
    }

    /// The message, or what the open dialog says.
    pub fn said(&self) -> String {
        match self.dialogs.top() {
            Some(Dialog::Question(question)) => question.text.clone(),
            Some(Dialog::Prompt(prompt, _)) => prompt.error.clone().unwrap_or_else(|| prompt.title.clone()),
            Some(Dialog::Menu(menu)) => menu.title.clone(),
            Some(Dialog::Form(form, _)) => form.error.clone().unwrap_or_else(|| form.title.to_owned()),
            _ => {
                self.message.as_ref().map(|message| message.worded(&self.settings.keymap)).unwrap_or_default()
            }
        }
    }

    #[track_caller]
    pub fn assert_said(&mut self, part: &str) -> &mut Self {
        assert!(self.said().contains(part), "{part:?} is not in {:?}", self.said());
        self
    }

    pub fn place(&self) -> String {
        format!(
            "{},{} {}",
            self.document.cursor().position.row,
            self.document.cursor().position.col,
            self.document.cursor().direction
        )
    }
}

impl Deref for Driver {
    type Target = Editor;

    fn deref(&self) -> &Editor {
        &self.editor
    }
}

impl DerefMut for Driver {
    fn deref_mut(&mut self) -> &mut Editor {
        &mut self.editor
    }
}

/// Leaves the editor's recovery copy in `folder` with no lock on it, as a crash would.
fn abandon(editor: &mut Driver, folder: &std::path::Path) {
    assert!(editor.flush_recovery().unwrap());
    let mut files = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let copy = files.find(|path| path.extension().unwrap() == "json").unwrap();
    std::fs::rename(copy, folder.join("crashed.json")).unwrap();
}
