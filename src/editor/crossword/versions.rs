//! Keeping the puzzle under a name, comparing versions, and going back to one.

use crate::editor::assist::appraisal::Appraisal;
use crate::editor::dialog::{Compared, Comparison, Prompt};
use crate::editor::document::Document;
use crate::editor::document::region::Region;
use crate::editor::input::commands::Command;
use crate::editor::input::key::{Code, Key};
use crate::editor::message::Message;
use crate::editor::state::{Dialog, Editor, Response};
use crate::puzzle::Puzzle;
use crate::text::counted;

pub(crate) fn ask_for_name(document: &Document) -> Dialog {
    let is_free = |name: &String| document.puzzle().version(name).is_none();
    let default = (1..).map(|number| format!("Version {number}")).find(is_free).unwrap_or_default();
    let advice =
        "A name for the puzzle as it is now. Versions are saved with it, and never exported or printed.";
    Prompt::new("Keep a version", advice)
        .defaulting_to(default)
        .on_answer(|editor, name| keep(&mut editor.document, name.trim()))
}

fn keep(document: &mut Document, name: &str) -> Result<Message, String> {
    if name.is_empty() {
        return Err("Type a name.".to_owned());
    }
    if document.puzzle().version(name).is_some() {
        return Err(format!("There is already a version called {name}."));
    }
    let mut kept = document.puzzle().clone();
    kept.keep_version(name).map_err(|error| format!("It cannot be kept: {error}."))?;
    document.change("keeping of a version", |puzzle| *puzzle = kept);
    Ok(Message::info(format!("Kept {name}.")).tip(Command::Versions, "compares versions"))
}

pub(crate) fn compare(editor: &Editor) -> Result<Dialog, Message> {
    let present = editor.document.puzzle();
    if present.versions().is_empty() {
        return Err(Message::info("No version has been kept yet.").tip(Command::KeepVersion, "keeps one"));
    }
    let mut all = vec![compared(editor, None, present)];
    for version in present.versions().iter().rev() {
        all.push(compared(editor, Some(version.name.clone()), &version.puzzle));
    }
    Ok(Dialog::Comparison(Comparison::new(all)))
}

fn compared(editor: &Editor, name: Option<String>, puzzle: &Puzzle) -> Compared {
    let labeling = puzzle.label();
    let rules = editor.settings.fill_rules();
    let appraisal =
        editor.assistant.lexicon().map(|lexicon| Appraisal::of(puzzle.grid(), puzzle, lexicon, rules));
    let mut summary = appraisal.unwrap_or_default().summary();
    if summary.is_empty() {
        summary = counted(labeling.word_count(), "word");
    }
    Compared { name, puzzle: puzzle.clone(), labeling, summary }
}

/// Gives `key` to the comparison. If that ends it, returns what follows.
pub(crate) fn press(editor: &mut Editor, comparison: &mut Comparison, key: Key) -> Option<Response> {
    match (key.code, &comparison.chosen().name) {
        (Code::Enter, None) => Some(Response::Nothing),
        (Code::Enter, Some(name)) => Some(go_back(&mut editor.document, name).into()),
        (Code::Delete, Some(name)) => {
            editor.document.change("deletion of a version", |puzzle| puzzle.remove_version(name));
            editor.respond(
                Message::info(format!("Deleted {name}.")).tip(Command::Undo, "on the grid brings it back"),
            );
            Some(compare(editor).ok().into())
        }
        _ => {
            comparison.press(key);
            None
        }
    }
}

fn go_back(document: &mut Document, name: &str) -> Option<Message> {
    let version = document.puzzle().version(name)?.clone();
    let done = match document.selection() {
        None => {
            document.change("return to a version", |puzzle| puzzle.restore_version(name));
            format!("Went back to {name}.")
        }
        Some(_) if version.grid().size() != document.grid().size() => {
            return Some(Message::problem(format!(
                "{name} has another size, so it can only be taken whole."
            )));
        }
        Some(region) => {
            document.change("return to a version", |puzzle| take_region(puzzle, &version, region));
            format!("The selection is as it was in {name}.")
        }
    };
    Some(Message::info(done).tip(Command::Undo, "undoes that"))
}

/// Takes the squares of `region` from `version`, and the clues of the answers that this brings back.
fn take_region(puzzle: &mut Puzzle, version: &Puzzle, region: Region) {
    let before = puzzle.grid().clone();
    puzzle.edit_grid(|grid| region.stamp(&region.copy_from(version.grid()), grid));
    let mut returned = Vec::new();
    for entry in puzzle.label().all_entries() {
        let answer = entry.answer(puzzle.grid());
        let is_back =
            answer.is_some() && answer == entry.answer(version.grid()) && answer != entry.answer(&before);
        if is_back && let Some(clue) = version.clues().get(entry.span()) {
            returned.push((entry.span(), clue.clone()));
        }
    }
    puzzle.edit_clues(|clues| {
        for (span, clue) in returned {
            // The clue for the answer that went is kept loose, as it is after any edit.
            if let Some(displaced) = clues.placed.insert(span, clue.clone())
                && displaced.text != clue.text
            {
                clues.loose.push(displaced);
            }
        }
    });
}
