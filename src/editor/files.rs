//! Opening and leaving, with the questions that keep work from being lost.

use std::io::ErrorKind;
use std::path::Path;
use std::rc::Rc;

use super::overlay::{Prompt, Question};
use super::{Action, Editor, Request, paths};
use crate::format::{self, Format, MAX_FILE_BYTES, Options};
use crate::puzzle::Puzzle;
use crate::store::file::{self, Fingerprint};
use crate::store::recovery::Origin;

/// A puzzle to edit, and where it came from.
pub(crate) struct Document {
    pub puzzle: Puzzle,
    pub origin: Option<Origin>,
    pub warnings: Vec<String>,
}

impl Document {
    pub fn untitled(puzzle: Puzzle) -> Self {
        Self { puzzle, origin: None, warnings: Vec::new() }
    }

    /// Reads `path`. If it is missing or empty, `blank` stands in where there is one.
    pub fn read(path: &Path, options: &Options, blank: Option<Puzzle>) -> Result<Self, String> {
        let format = Format::from_path(path).unwrap_or_default();
        let origin =
            |fingerprint| Some(Origin { path: path.to_owned(), format, fingerprint, holds_more: false });
        match (file::read(path, MAX_FILE_BYTES), blank) {
            (Err(error), Some(blank)) if error.kind() == ErrorKind::NotFound => {
                Ok(Self { origin: origin(None), ..Self::untitled(blank) })
            }
            (Err(error), _) => Err(format!("{}: cannot be read: {}", path.display(), file::explain(&error))),
            (Ok(bytes), Some(blank)) if bytes.trim_ascii().is_empty() => {
                Ok(Self { origin: origin(Some(Fingerprint::of(&bytes))), ..Self::untitled(blank) })
            }
            (Ok(bytes), _) => {
                let reading =
                    format::read(&bytes, options).map_err(|error| format!("{}: {error}", path.display()))?;
                // The text format's warnings are about guesses; it drops nothing.
                let holds_more = reading.format != Format::Text && !reading.warnings.is_empty();
                let origin = origin(Some(Fingerprint::of(&bytes))).map(|origin| Origin {
                    format: reading.format,
                    holds_more,
                    ..origin
                });
                Ok(Self { puzzle: reading.puzzle, origin, warnings: reading.warnings })
            }
        }
    }
}

impl Editor {
    /// The name of the open file, without its folder.
    pub fn file_name(&self) -> String {
        self.origin.as_ref().map_or_else(|| "untitled".to_owned(), |origin| paths::name_of(&origin.path))
    }

    pub(super) fn quit(&mut self) {
        self.after_unsaved_work("quitting", |editor| editor.request = Some(Request::Quit));
    }

    /// Runs `proceed` once any unsaved work has been saved or given up.
    pub(super) fn after_unsaved_work(&mut self, doing: &str, proceed: impl Fn(&mut Self) + 'static) {
        if !self.is_unsaved {
            return proceed(self);
        }
        let proceed: Action = Rc::new(proceed);
        let after_saving = Rc::clone(&proceed);
        let question = Question::new(
            "Unsaved work",
            format!("Save the changes to {} before {doing}?", self.file_name()),
        )
        .choice("ys", "Save", move |editor| editor.save_then(Rc::clone(&after_saving)))
        .choice("nd", "Don't save", move |editor| proceed(editor));
        self.show(question);
    }

    pub(super) fn open(&mut self) {
        self.after_unsaved_work("opening another puzzle", |editor| {
            editor.show(Prompt::for_path("Open", "", |editor, path| editor.open_path(path, None)));
        });
    }

    fn open_path(&mut self, path: &Path, black: Option<String>) -> Result<(), String> {
        match Document::read(path, &self.config.format_options(black.clone()), None) {
            Ok(document) => self.load(document),
            // The way out that the message names is a flag, so here it is asked for instead.
            Err(cause) if black.is_none() && cause.contains("--black") => {
                let path = path.to_owned();
                self.show(Prompt::new(
                    "Which characters are the black squares?",
                    cause,
                    move |editor, black| editor.open_path(&path, Some(black.to_owned())),
                ));
            }
            Err(cause) => return Err(cause),
        }
        Ok(())
    }
}
