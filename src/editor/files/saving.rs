//! Saving and exporting. Only a file that holds all of the puzzle makes it count as saved.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::editor::dialog::{Prompt, paths};
use crate::editor::document::Document;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::state::{Action, Dialog, Editor, Item, Menu, Question, Response};
use crate::editor::word_search::making;
use crate::format::{self, Format, MAX_FILE_BYTES, Writing};
use crate::print::Medium;
use crate::puzzle::Kind;
use crate::store::file::{self, Destination, Fingerprint};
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

impl Order {
    fn failure(&self, cause: &str) -> String {
        format!("Could not save {}: {cause}.", self.path.display())
    }
}

fn nothing_more() -> Action {
    Rc::new(|_| Response::Nothing)
}

pub(crate) fn save(editor: &mut Editor) -> Response {
    save_then(editor, nothing_more())
}

pub(crate) fn save_as(document: &Document) -> Dialog {
    ask_where_to_save(document, nothing_more())
}

pub(super) fn save_then(editor: &mut Editor, then: Action) -> Response {
    match editor.document.origin() {
        Some(origin) if origin.format.is_writable() => {
            let order = Order { path: origin.path.clone(), format: origin.format, is_export: false, then };
            place(editor, order).unwrap_or_else(failed_save)
        }
        _ => ask_where_to_save(&editor.document, then).into(),
    }
}

fn failed_save(cause: String) -> Response {
    Message::problem(format!("{cause} Your work is still here."))
        .tip(Command::SaveAs, "saves it elsewhere")
        .into()
}

/// A free name for this puzzle with `suffix` and `extension`, beside its file if it has one.
pub(super) fn suggest_name(document: &Document, suffix: &str, extension: &str) -> String {
    let stem = match (document.origin(), document.puzzle().kind()) {
        (Some(origin), _) => origin.path.with_extension("").display().to_string(),
        (None, Kind::Crossword) => "crossword".to_owned(),
        (None, Kind::WordSearch) => "word-search".to_owned(),
    };
    paths::unused(&format!("{stem}{suffix}"), extension)
}

fn ask_where_to_save(document: &Document, then: Action) -> Dialog {
    let advice = match document.puzzle().kind() {
        Kind::Crossword => "Text (.txt) holds everything. Also .puz, .ipuz, .xd, .jpz.",
        Kind::WordSearch => "A word search is saved as text (.txt).",
    };
    Prompt::new("Save as", advice).defaulting_to(suggest_name(document, "", "txt")).on_path(
        move |editor, path| {
            if Medium::of_path(path).is_some() {
                let print = editor.settings.keymap.route(Command::Print);
                return Err(format!("That would be a printout, not a saved puzzle: {print} makes one."));
            }
            let path = paths::with_default_extension(path, "txt");
            let format = Format::from_path(&path).unwrap_or_default();
            place(editor, Order { path, format, is_export: false, then: Rc::clone(&then) })
        },
    )
}

pub(crate) fn choose_export() -> Menu {
    let item = |&format: &Format| {
        Item::new(format.to_string(), move |editor| ask_where_to_export(&editor.document, format))
            .alias(format.name())
    };
    // Text comes last, since Save already writes it.
    let others = Format::ALL.iter().filter(|format| format.is_writable() && **format != Format::Text);
    Menu::filtered("Export", others.chain([&Format::Text]).map(item).collect())
}

fn ask_where_to_export(document: &Document, format: Format) -> Dialog {
    Prompt::new(format!("Export as {format}"), "")
        .defaulting_to(suggest_name(document, "", format.extension()))
        .on_path(move |editor, path| {
            let path = paths::with_default_extension(path, format.extension());
            place(editor, Order { path, format, is_export: true, then: nothing_more() })
        })
}

/// The document's origin, if `path` is that file.
pub(super) fn origin_at<'a>(document: &'a Document, path: &Path) -> Option<&'a Origin> {
    let origin = document.origin()?;
    let is_same = match (origin.path.canonicalize(), path.canonicalize()) {
        (Ok(own), Ok(other)) => own == other,
        _ => origin.path == path,
    };
    is_same.then_some(origin)
}

/// `path`, if it can be written and is none of the user's lists and settings.
pub(super) fn destination(editor: &Editor, path: &Path) -> Result<Destination, String> {
    let is_own_file = origin_at(&editor.document, path).is_some();
    let inputs = if is_own_file { Vec::new() } else { editor.settings.config.files() };
    Destination::check(path, &inputs).map_err(|error| file::explain(&error))
}

/// Writes the file, or first asks if that would destroy something.
fn place(editor: &mut Editor, order: Order) -> Result<Response, String> {
    let destination = destination(editor, &order.path).map_err(|cause| order.failure(&cause))?;
    making::finish_now(editor);
    let options = editor.settings.config.format_options(None);
    let writing = format::write(editor.document.puzzle(), order.format, &options)
        .map_err(|error| order.failure(&error.to_string()))?;
    if writing.bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(order.failure("it would be too large to open again"));
    }
    let objections = objections(&editor.document, &order.path, &writing);
    if objections.is_empty() {
        return write(editor, &order, &destination, &writing);
    }
    let renamed = order.clone();
    let question = Question::new("Overwrite?", objections.join("\n"))
        .choice("na", "Use another name", move |editor| {
            if renamed.is_export {
                ask_where_to_export(&editor.document, renamed.format)
            } else {
                ask_where_to_save(&editor.document, Rc::clone(&renamed.then))
            }
        })
        .choice("yo", "Overwrite", move |editor| {
            write(editor, &order, &destination, &writing).unwrap_or_else(failed_save)
        });
    Ok(question.into())
}

/// What writing to `path` would destroy.
fn objections(document: &Document, path: &Path, writing: &Writing) -> Vec<String> {
    if !path.is_file() {
        return Vec::new();
    }
    let Some(origin) = origin_at(document, path) else {
        return vec![format!("{} already exists.", path.display())];
    };
    let name = origin.file_name();
    let mut objections = Vec::new();
    let on_disk = file::read(path, MAX_FILE_BYTES).ok().map(|bytes| Fingerprint::of(&bytes));
    if on_disk.is_none() || on_disk != origin.fingerprint {
        objections.push(format!("{name} was changed by someone else since it was opened here."));
    }
    if !origin.unread.is_empty() {
        let unread = origin.unread.join("; ");
        objections.push(format!("{name} holds more than was opened, which would be lost: {unread}."));
    }
    if !writing.losses.is_empty() {
        let losses = writing.losses.join("; ");
        objections.push(format!("{name} would not hold the whole puzzle: {losses}. A .txt file would."));
    }
    objections
}

fn write(
    editor: &mut Editor,
    order: &Order,
    destination: &Destination,
    writing: &Writing,
) -> Result<Response, String> {
    destination.write(&writing.bytes).map_err(|error| order.failure(&file::explain(&error)))?;
    let is_whole = writing.losses.is_empty();
    let becomes_own_file =
        origin_at(&editor.document, &order.path).is_some() || (is_whole && !order.is_export);
    if becomes_own_file {
        let fingerprint = Some(Fingerprint::of(&writing.bytes));
        let origin =
            Origin { path: order.path.clone(), format: order.format, fingerprint, unread: Vec::new() };
        editor.document.note_written(origin, is_whole);
    }
    let verb = if is_whole && becomes_own_file { "Saved" } else { "Exported" };
    let mut report = format!("{verb} {}", order.path.display());
    for remark in writing.losses.iter().chain(&writing.notices) {
        report += &format!("; {remark}");
    }
    if !is_whole && editor.document.is_unsaved() {
        let unsaved = Message::problem(format!("{report}. So the work is still unsaved."));
        return Ok(unsaved.tip(Command::SaveAs, "to a .txt file keeps it all").into());
    }
    if !is_whole {
        return Ok(Message::problem(format!("{report}.")).into());
    }
    if let Some(typing) = editor.dialogs.typing() {
        report += &format!(", without what you are typing under \"{}\"", typing.dialog);
    }
    editor.respond(match editor.proposal() {
        Some(_) => Message::info(format!("{report}, without the grey fill."))
            .tip(Command::FillAccept, "accepts that"),
        None => Message::info(format!("{report}.")),
    });
    Ok((order.then)(editor))
}
