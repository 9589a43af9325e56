//! Linking entries that make one answer and share its clue.

use super::cluing::clued_entry;
use super::moving::entry_named;
use crate::editor::dialog::Prompt;
use crate::editor::document::Document;
use crate::editor::message::Message;
use crate::editor::state::Dialog;
use crate::puzzle::{Clue, Entry};

const ADVICE: &str =
    "The entries that continue its answer, in order, such as 5D, 12A. Leave it empty to unlink.";

pub(crate) fn ask_for_links(document: &mut Document) -> Result<Dialog, Message> {
    let head = clued_entry(document)?;
    let linked = document.clue_of(&head).map_or(&[][..], |clue| &clue.linked);
    let names: Vec<String> = linked
        .iter()
        .filter_map(|&span| document.labeling().entry(span))
        .map(|entry| format!("{}{}", entry.number(), entry.direction().initial()))
        .collect();
    Ok(Prompt::new(format!("Link to {head}"), ADVICE)
        .holding(&names.join(", "))
        .on_answer(move |editor, typed| link(&mut editor.document, head, typed)))
}

fn link(document: &mut Document, head: Entry, typed: &str) -> Result<(), String> {
    let mut linked = Vec::new();
    for name in names_in(typed) {
        let entry = entry_named(document, name)?;
        let is_in_another_answer = document.link_head(&entry).is_some_and(|other| other != head);
        if entry == head || linked.contains(&entry.span()) || is_in_another_answer {
            return Err(format!("{entry} is already part of an answer."));
        }
        linked.push(entry.span());
    }
    let clue =
        Clue { linked, written_for: String::new(), ..document.clue_of(&head).cloned().unwrap_or_default() };
    document.change("link", |puzzle| puzzle.edit_clues(|clues| clues.set(head.span(), clue)));
    Ok(())
}

/// Splits "5 across 3d" before each number, since people separate names with anything or nothing.
fn names_in(typed: &str) -> impl Iterator<Item = &str> {
    let is_digit = |character: char| character.is_ascii_digit();
    let mut names = Vec::new();
    let mut start = 0;
    for (at, character) in typed.char_indices() {
        if is_digit(character) && !typed[..at].ends_with(is_digit) {
            names.push(&typed[start..at]);
            start = at;
        }
    }
    names.push(&typed[start..]);
    names.into_iter().map(|name| name.trim_matches([' ', ',', '/', ';'])).filter(|name| !name.is_empty())
}
