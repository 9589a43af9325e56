//! Opening, saving and leaving, with the questions that keep work from being lost.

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
        let origin = |fingerprint| Some(Origin { path: path.to_owned(), fingerprint });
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
                Ok(Self {
                    puzzle: reading.puzzle,
                    origin: origin(Some(Fingerprint::of(&bytes))),
                    warnings: reading.warnings,
                })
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

    pub(super) fn save(&mut self) {
        self.save_then(Rc::new(|_| {}));
    }

    pub(super) fn save_as(&mut self) {
        self.ask_where_to_save(Rc::new(|_| {}));
    }

    fn save_then(&mut self, then: Action) {
        let Some(origin) = self.origin.clone() else {
            return self.ask_where_to_save(then);
        };
        if !origin.path.is_file()
            || file::read(&origin.path, MAX_FILE_BYTES)
                .ok()
                .map(|bytes| Fingerprint::of(&bytes))
                .is_some_and(|now| Some(now) == origin.fingerprint)
        {
            return self.write_or_complain(&origin.path, &then);
        }
        let text = format!("{} was changed by someone else since it was opened here.", self.file_name());
        self.ask_to_overwrite(text, &origin.path, then);
    }

    fn ask_where_to_save(&mut self, then: Action) {
        let suggestion = self
            .origin
            .as_ref()
            .map_or_else(|| paths::unused("crossword", "txt"), |origin| origin.path.display().to_string());
        self.show(Prompt::for_path("Save as", &suggestion, move |editor, path| {
            let path = paths::with_default_extension(path, "txt");
            if editor.origin.as_ref().is_some_and(|origin| origin.path == path) {
                editor.save_then(Rc::clone(&then));
            } else if path.is_file() {
                editor.ask_to_overwrite(
                    format!("{} already exists.", path.display()),
                    &path,
                    Rc::clone(&then),
                );
            } else {
                editor.write(&path)?;
                then(editor);
            }
            Ok(())
        }));
    }

    fn ask_to_overwrite(&mut self, reason: String, path: &Path, then: Action) {
        let (path, after_overwriting) = (path.to_owned(), Rc::clone(&then));
        let question = Question::new("Overwrite?", reason)
            .choice("na", "Use another name", move |editor| editor.ask_where_to_save(Rc::clone(&then)))
            .choice("yo", "Overwrite", move |editor| editor.write_or_complain(&path, &after_overwriting));
        self.show(question);
    }

    fn write_or_complain(&mut self, path: &Path, then: &Action) {
        match self.write(path) {
            Ok(()) => then(self),
            Err(cause) => self.complain(format!(
                "{cause} Your work is still here: {} saves it elsewhere.",
                self.keymap.route("save-as")
            )),
        }
    }

    fn write(&mut self, path: &Path) -> Result<(), String> {
        let failure = |cause: String| format!("Could not save {}: {cause}.", path.display());
        let writing = format::write(&self.puzzle, Format::Text, &self.config.format_options(None))
            .map_err(|error| failure(error.to_string()))?;
        if writing.bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(failure("it would be too large to open again".to_owned()));
        }
        file::save(path, &writing.bytes).map_err(|error| failure(file::explain(&error)))?;
        self.origin =
            Some(Origin { path: path.to_owned(), fingerprint: Some(Fingerprint::of(&writing.bytes)) });
        self.saved = Some(self.puzzle.clone());
        self.is_unsaved = false;
        self.inform(format!("Saved {}.", path.display()));
        Ok(())
    }
}
