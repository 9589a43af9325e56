//! Going from entry to entry.

use crate::editor::dialog::Prompt;
use crate::editor::document::Document;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::mode::Mode;
use crate::editor::state::Dialog;
use crate::puzzle::{Direction, Entry};

/// A solver hops over black squares, and stays put if only black ones lie that way.
pub(crate) fn step(document: &mut Document, mode: &Mode, along: Direction, steps: isize) {
    let start = document.cursor().position;
    document.step(along, steps);
    while matches!(mode, Mode::Solving(_)) && !document.grid()[document.cursor().position].is_open() {
        let before = document.cursor().position;
        document.step(along, steps.signum());
        if document.cursor().position == before {
            return document.move_to(start);
        }
    }
}

pub(crate) fn next_entry(document: &mut Document) -> Result<(), Message> {
    let next = document.entries_onward().next().copied();
    go_to_entry(document, next)
}

pub(crate) fn previous_entry(document: &mut Document) -> Result<(), Message> {
    go_to_entry(document, document.previous_entry())
}

fn go_to_entry(document: &mut Document, entry: Option<Entry>) -> Result<(), Message> {
    let entry = entry.ok_or(Message::info("The grid has no entries."))?;
    document.go_to_span(entry.span());
    Ok(())
}

pub(crate) fn go_to_entry_start(document: &mut Document) {
    document.move_to(document.entry().map_or(document.cursor().position, |entry| entry.start()));
}

pub(crate) fn go_to_entry_end(document: &mut Document) {
    document.move_to(document.entry().map_or(document.cursor().position, |entry| entry.span().end()));
}

/// The entry for a command to act on. The cursor turns along it.
pub(crate) fn entry_here(document: &mut Document) -> Result<Entry, Message> {
    let none = Message::problem("There is no entry here.").tip(Command::NextEntry, "goes to the next one");
    document.face_nearest_entry().ok_or(none)
}

pub(crate) fn ask_where_to_go() -> Dialog {
    Prompt::new("Go to", "An entry, such as 17A or 5 down").on_answer(|editor, name| {
        let entry = entry_named(&editor.document, name)?;
        editor.document.go_to_span(entry.span());
        Ok(())
    })
}

/// The entry that a person means by `17A`, `5 down` or plain `12`.
pub(crate) fn entry_named(document: &Document, name: &str) -> Result<Entry, String> {
    let name = name.trim();
    let (digits, rest) = name.split_at(name.bytes().take_while(u8::is_ascii_digit).count());
    let word = rest.trim_start_matches([' ', '-']).to_lowercase();
    let facing = document.cursor().direction;
    [facing, facing.other()]
        .into_iter()
        .filter(|direction| direction.to_string().to_lowercase().starts_with(&word))
        .find_map(|direction| document.labeling().entry_numbered(digits.parse().ok()?, direction))
        .copied()
        .ok_or_else(|| format!("There is no entry {name:?}."))
}
