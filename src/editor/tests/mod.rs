//! Keys in, state out.

mod cluing;
mod editing;
mod files;
mod keys;
mod random;
mod special;
mod words;

use std::ops::{Deref, DerefMut};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

pub(crate) use random::random_event;

use super::*;
use crate::puzzle::Numbering;

/// An editor with no terminal.
pub(crate) struct Driver {
    editor: Editor,
    replies: Receiver<Event>,
}

impl Driver {
    pub fn new(sketch: &str) -> Self {
        Self::with(
            Document::untitled(Puzzle::new(Grid::sketch(sketch), Numbering::Simple)),
            Config::default(),
        )
    }

    pub fn with(document: Document, config: Config) -> Self {
        let (sender, replies) = mpsc::channel();
        let post = Post::new(move |event| drop(sender.send(event)));
        Self { editor: Editor::new(document, config, Appearance::default(), post), replies }
    }

    /// Lets background jobs run and reply until `is_ready`. Only a failing test waits long.
    #[track_caller]
    pub fn wait_until(&mut self, is_ready: impl Fn(&Editor) -> bool) -> &mut Self {
        self.catch_up();
        while !is_ready(self) {
            let reply = self.replies.recv_timeout(Duration::from_secs(60)).expect("no job got there");
            self.handle(reply);
            self.catch_up();
        }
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
        self.grid().to_sketch()
    }

    /// The message, or what the open dialog says.
    pub fn said(&self) -> String {
        match &self.overlay {
            Some(Overlay::Question(question)) => question.text.clone(),
            Some(Overlay::Prompt(prompt)) => prompt.error.clone().unwrap_or_else(|| prompt.title.clone()),
            Some(Overlay::Menu(menu)) => menu.title.clone(),
            _ => self.message.clone().map(|message| message.text).unwrap_or_default(),
        }
    }

    #[track_caller]
    pub fn assert_said(&mut self, part: &str) -> &mut Self {
        assert!(self.said().contains(part), "{part:?} is not in {:?}", self.said());
        self
    }

    pub fn place(&self) -> String {
        format!("{},{} {}", self.cursor.position.row, self.cursor.position.col, self.cursor.direction)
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
