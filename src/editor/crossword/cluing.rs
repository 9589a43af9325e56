//! Writing clues, in the line under the grid and in the clue list.

use super::moving::{entry_here, previous_entry};
use crate::editor::dialog::ClueDraft;
use crate::editor::document::Document;
use crate::editor::document::home::Home;
use crate::editor::input::key::{Code, Key};
use crate::editor::message::Message;
use crate::editor::state::{Dialog, Item, Menu, Response};
use crate::puzzle::{Clue, Clues, Entry};

/// The entry under the cursor, or the one whose clue it shares.
pub(crate) fn clued_entry(document: &mut Document) -> Result<Entry, Message> {
    let entry = entry_here(document)?;
    if document.clue_of(&entry).is_some() {
        return Ok(entry);
    }
    Ok(document.link_head(&entry).unwrap_or(entry))
}

pub(crate) fn edit_clue(document: &mut Document) -> Result<Dialog, Message> {
    start_draft(document).map(Dialog::Clue)
}

pub(crate) fn annotate(document: &mut Document) -> Result<Dialog, Message> {
    let mut draft = start_draft(document)?;
    draft.is_annotating = true;
    Ok(Dialog::Clue(draft))
}

fn start_draft(document: &mut Document) -> Result<ClueDraft, Message> {
    let entry = clued_entry(document)?;
    let (offered_from, clue) = match document.offered_clue(&entry) {
        Some((home, clue)) => (Some(home), Some(clue)),
        None => (None, document.clue_of(&entry)),
    };
    Ok(ClueDraft::new(entry, clue.unwrap_or(&Clue::default()), offered_from))
}

/// Gives `key` to the clue being typed. If that keeps the clue, returns what follows.
pub(crate) fn press(document: &mut Document, draft: &mut ClueDraft, key: Key) -> Option<Response> {
    if !matches!(key.code, Code::Enter | Code::Tab) {
        draft.press(key);
        return None;
    }
    document.change("clue", |puzzle| draft.apply(puzzle));
    if key.code == Code::Enter {
        return Some(Response::Nothing);
    }
    let moved = if key.shift { previous_entry(document) } else { next_unclued(document) };
    Some(moved.and_then(|()| edit_clue(document)).into())
}

pub(crate) fn delete_clue(document: &mut Document) -> Result<(), Message> {
    let span = clued_entry(document)?.span();
    document
        .change("deletion of a clue", |puzzle| puzzle.edit_clues(|clues| clues.set(span, Clue::default())));
    Ok(())
}

/// Goes on to an entry whose clue is missing, stale or a draft.
pub(crate) fn next_unclued(document: &mut Document) -> Result<(), Message> {
    let is_unclued =
        |entry: &Entry| document.needs_clue(entry) || document.is_stale(entry) || document.has_draft(entry);
    let next = document.entries_onward().find(|entry| is_unclued(entry));
    let span = next.ok_or(Message::info("Every entry has its clue."))?.span();
    document.go_to_span(span);
    Ok(())
}

/// Moves through the clue list, stopping at its ends.
pub(crate) fn step_in_list(document: &mut Document, steps: isize) {
    let entries: Vec<Entry> = document.labeling().all_entries().copied().collect();
    let here = entries.iter().position(|entry| Some(*entry) == document.entry()).unwrap_or(0);
    if let Some(entry) = entries.get(here.saturating_add_signed(steps)).or(entries.last()) {
        document.go_to_span(entry.span());
    }
}

pub(crate) fn choose_detached_clue(document: &mut Document) -> Result<Menu, Message> {
    let entry = clued_entry(document)?;
    let title = format!("Use a detached clue for {entry}");
    list_detached(document, &title, "move of a clue", move |home, clues| home.move_to(entry.span(), clues))
}

pub(crate) fn choose_clue_to_discard(document: &Document) -> Result<Menu, Message> {
    list_detached(document, "Delete a detached clue", "deletion of a clue", |home, clues| {
        home.take(clues);
    })
}

fn list_detached(
    document: &Document,
    title: &str,
    edit: &'static str,
    apply: impl Fn(Home, &mut Clues) + Copy + 'static,
) -> Result<Menu, Message> {
    let item = |(home, clue): (Home, &Clue)| {
        Item::new(clue.plain(), move |editor| {
            editor.document.change(edit, |puzzle| puzzle.edit_clues(|clues| apply(home, clues)))
        })
        .detail(&clue.written_for)
    };
    let items: Vec<Item> = document.detached_clues().map(item).collect();
    if items.is_empty() {
        return Err(Message::info("Every clue has its entry."));
    }
    Ok(Menu::filtered(title, items))
}
