//! Saving and exporting. Only a file that holds all of the puzzle makes it count as saved.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::overlay::{Item, Menu, Prompt, Question};
use super::{Action, Editor, paths};
use crate::format::{self, Format, MAX_FILE_BYTES, Writing};
use crate::print::Medium;
use crate::store::file::{self, Fingerprint};
use crate::store::recovery::Origin;

/// A write that the user has asked for, as it passes through the questions on its way.
#[derive(Clone)]
struct Order {
    path: PathBuf,
    format: Format,
    /// An export leaves the editor on the file that it was on.
    is_export: bool,
    /// What to do once the puzzle is safe.
    then: Action,
}

impl Editor {
    pub(super) fn save(&mut self) {
        self.save_then(Rc::new(|_| {}));
    }

    pub(super) fn save_as(&mut self) {
        self.ask_where_to_save(Rc::new(|_| {}));
    }

    pub(super) fn save_then(&mut self, then: Action) {
        let Some(Origin { path, format, .. }) =
            self.origin.clone().filter(|origin| origin.format.is_writable())
        else {
            return self.ask_where_to_save(then);
        };
        let outcome = self.place(Order { path, format, is_export: false, then });
        self.complain_of_failed_save(outcome);
    }

    /// A free name for this puzzle with `suffix` and `extension`, beside its file if it has one.
    pub(super) fn suggest_name(&self, suffix: &str, extension: &str) -> String {
        let stem = self.origin.as_ref().map_or_else(
            || "crossword".to_owned(),
            |origin| origin.path.with_extension("").display().to_string(),
        );
        paths::unused(&format!("{stem}{suffix}"), extension)
    }

    fn ask_where_to_save(&mut self, then: Action) {
        let prompt = Prompt::for_path("Save as", &self.suggest_name("", "txt"), move |editor, path| {
            if Medium::of_path(path).is_some() {
                return Err(format!(
                    "That would be a printout, not a saved puzzle: {} makes one.",
                    editor.keymap.route("print")
                ));
            }
            let path = paths::with_default_extension(path, "txt");
            editor.place(Order {
                format: Format::from_path(&path).unwrap_or_default(),
                path,
                is_export: false,
                then: Rc::clone(&then),
            })
        });
        self.show(prompt.advising("Text (.txt) holds everything. Also .puz, .ipuz, .xd, .jpz."));
    }

    pub(super) fn choose_export(&mut self) {
        let item = |&format: &Format| {
            Item::new(format.to_string(), move |editor| {
                editor.show(Prompt::for_path(
                    &format!("Export as {format}"),
                    &editor.suggest_name("", format.extension()),
                    move |editor, path| {
                        editor.place(Order {
                            path: paths::with_default_extension(path, format.extension()),
                            format,
                            is_export: true,
                            then: Rc::new(|_| {}),
                        })
                    },
                ));
            })
            .alias(format.name())
        };
        let formats = Format::ALL.iter().filter(|format| format.is_writable() && **format != Format::Text);
        self.show(Menu::filtered("Export", formats.chain([&Format::Text]).map(item).collect()));
    }

    pub(super) fn is_own_file(&self, path: &Path) -> bool {
        self.origin.as_ref().is_some_and(|origin| {
            origin.path == path
                || origin
                    .path
                    .canonicalize()
                    .is_ok_and(|own| path.canonicalize().is_ok_and(|path| path == own))
        })
    }

    /// Writes the file, or first asks if that would destroy something.
    fn place(&mut self, order: Order) -> Result<(), String> {
        let writing = format::write(&self.puzzle, order.format, &self.config.format_options(None))
            .map_err(|error| order.failure(&error.to_string()))?;
        if writing.bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(order.failure("it would be too large to open again"));
        }
        let Some(objection) = self.objection_to(&order, &writing) else {
            return self.write(&order, &writing);
        };
        let then = Rc::clone(&order.then);
        let is_export = order.is_export;
        let question = Question::new("Overwrite?", objection)
            .choice("na", "Use another name", move |editor| {
                if is_export { editor.choose_export() } else { editor.ask_where_to_save(Rc::clone(&then)) }
            })
            .choice("yo", "Overwrite", move |editor| {
                let outcome = editor.write(&order, &writing);
                editor.complain_of_failed_save(outcome);
            });
        self.show(question);
        Ok(())
    }

    fn objection_to(&self, order: &Order, writing: &Writing) -> Option<String> {
        let name = paths::name_of(&order.path);
        let Some(origin) =
            self.origin.as_ref().filter(|_| order.path.is_file() && self.is_own_file(&order.path))
        else {
            return order.path.is_file().then(|| format!("{} already exists.", order.path.display()));
        };
        let on_disk = file::read(&order.path, MAX_FILE_BYTES).ok().map(|bytes| Fingerprint::of(&bytes));
        let reasons = [
            (on_disk.is_none() || on_disk != origin.fingerprint)
                .then(|| format!("{name} was changed by someone else since it was opened here.")),
            origin
                .holds_more
                .then(|| format!("{name} holds things that could not be opened, and they would be lost.")),
            (!writing.losses.is_empty()).then(|| {
                format!(
                    "{name} would not hold the whole puzzle: {}. A .txt file would.",
                    writing.losses.join("; ")
                )
            }),
        ];
        reasons.into_iter().flatten().reduce(|all, reason| format!("{all}\n{reason}"))
    }

    fn write(&mut self, order: &Order, writing: &Writing) -> Result<(), String> {
        file::save(&order.path, &writing.bytes).map_err(|error| order.failure(&file::explain(&error)))?;
        let (is_whole, name) = (writing.losses.is_empty(), order.path.display());
        let becomes_own_file = self.is_own_file(&order.path) || (is_whole && !order.is_export);
        if becomes_own_file {
            self.origin = Some(Origin {
                path: order.path.clone(),
                format: order.format,
                fingerprint: Some(Fingerprint::of(&writing.bytes)),
                holds_more: false,
            });
            self.saved = is_whole.then(|| self.puzzle.clone());
            self.is_unsaved = !is_whole;
        }
        let remarks: String =
            writing.losses.iter().chain(&writing.notices).map(|remark| format!("; {remark}")).collect();
        if is_whole {
            self.inform(format!("{} {name}{remarks}.", if becomes_own_file { "Saved" } else { "Exported" }));
            (order.then)(self);
        } else if self.is_unsaved {
            self.complain(format!(
                "Exported {name}{remarks}. So the work is still unsaved: {} to a .txt file keeps it all.",
                self.keymap.route("save-as")
            ));
        } else {
            self.complain(format!("Exported {name}{remarks}."));
        }
        Ok(())
    }

    fn complain_of_failed_save(&mut self, outcome: Result<(), String>) {
        if let Err(cause) = outcome {
            self.complain(format!(
                "{cause} Your work is still here: {} saves it elsewhere.",
                self.keymap.route("save-as")
            ));
        }
    }
}

impl Order {
    fn failure(&self, cause: &str) -> String {
        format!("Could not save {}: {cause}.", self.path.display())
    }
}
