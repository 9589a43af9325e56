//! Drafting every missing clue, from past clues and definitions.

use super::desk::{Desk, Drafting};
use crate::editor::document::Document;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::state::Editor;
use crate::puzzle::check::Checking;
use crate::puzzle::{Clue, Entry, Language, Span};
use crate::reference::{dictionary, draft};
use crate::text::counted;

struct Draft {
    span: Span,
    answer: String,
    markup: String,
    enumeration: String,
}

/// The filled entries that have no clue, or only a draft for another answer. One that has a clue of the
/// user's own waiting for it is left for that.
fn unclued(document: &Document) -> Vec<(Span, String)> {
    let is_wanting = |entry: &&Entry| {
        let has_stale_draft = document.has_draft(entry) && document.is_stale(entry);
        let is_offered_own = document.offered_clue(entry).is_some_and(|(_, clue)| !clue.is_draft);
        (document.needs_clue(entry) || has_stale_draft) && !is_offered_own
    };
    let wanting = document.labeling().all_entries().filter(is_wanting);
    wanting.filter_map(|entry| Some((entry.span(), document.whole_answer(entry)?))).collect()
}

pub(crate) fn ask(document: &Document, desk: &mut Desk) -> Message {
    if unclued(document).is_empty() {
        return Message::info("No filled entry lacks a clue.");
    }
    desk.wants_past = true;
    desk.drafting = Drafting::Waiting;
    Message::info("Drafting clues…")
}

pub(crate) fn start(editor: &mut Editor) {
    if !matches!(editor.reference.drafting, Drafting::Waiting) {
        return;
    }
    let Some(lexicon) = editor.assistant.lexicon().cloned() else { return };
    let archive = editor.archive();
    if archive.is_none() && !editor.settings.config.clue_sources.is_empty() {
        if let Some(percent) = editor.reference.indexing_percent() {
            editor.message = Some(Message::info(format!("Indexing past clues for the drafts: {percent}%")));
        }
        return;
    }
    let wanted = unclued(&editor.document);
    let is_english = lexicon.spelling().language().is_none_or(Language::is_english);
    let job = editor.jobs.spawn(move |worker| {
        let draft = |(span, answer): (Span, String)| {
            worker.until_dropped().check().ok()?;
            let past = archive.as_ref().and_then(|archive| archive.look_up(&answer, worker).ok());
            let definition = is_english.then(|| dictionary::define(&answer, &lexicon));
            let markup = draft::clue_for(&answer, &past.unwrap_or_default(), definition.as_ref())?;
            let enumeration = lexicon.spelling().enumeration(&lexicon.text(&answer));
            Some(Draft { span, answer, markup, enumeration })
        };
        let drafts: Vec<Draft> = wanted.into_iter().filter_map(draft).collect();
        worker.reply(move |editor| {
            editor.reference.drafting = Drafting::Idle;
            editor.message = Some(place(&mut editor.document, drafts));
        });
    });
    editor.reference.drafting = Drafting::Running { _job: job };
}

/// The user may have gone on working, so only the drafts that are still wanted go in.
fn place(document: &mut Document, mut drafts: Vec<Draft>) -> Message {
    let wanted = unclued(document);
    drafts.retain(|draft| wanted.iter().any(|(span, answer)| *span == draft.span && *answer == draft.answer));
    let count = drafts.len();
    if count == 0 {
        return Message::info("No past clue or definition was found for the missing clues.");
    }
    let gives_lengths = document.profile().checking == Checking::Half;
    document.change("drafting of clues", |puzzle| {
        puzzle.edit_clues(|clues| {
            for draft in drafts {
                let mut clue = clues.get(draft.span).cloned().unwrap_or_default();
                if gives_lengths && (clue.enumeration.is_empty() || clue.is_draft) {
                    clue.enumeration = draft.enumeration;
                }
                clues.set(
                    draft.span,
                    Clue { text: draft.markup, written_for: draft.answer, is_draft: true, ..clue },
                );
            }
        });
    });
    let text = match wanted.len() - count {
        0 => format!("Drafted {}.", counted(count, "clue")),
        left => format!("Drafted {}, and found nothing for {left}.", counted(count, "clue")),
    };
    Message::info(text).tip(Command::EditClue, "opens one, and Tab then keeps it and goes on")
}

pub(crate) fn keep_all(document: &mut Document) -> Message {
    let count = document.puzzle().clues().placed.values().filter(|clue| clue.is_draft).count();
    document.change("keeping of the drafts", |puzzle| {
        puzzle.edit_clues(|clues| {
            for clue in clues.placed.values_mut() {
                clue.is_draft = false;
            }
        });
    });
    Message::info(format!("Kept {}.", counted(count, "draft")))
}
