//! Choosing a word in the picker, and putting it into the grid.

use super::assistant::Assistant;
use super::placing::{grid_holding, take_word};
use super::suggestions::Rating;
use crate::editor::crossword::moving::entry_here;
use crate::editor::crossword::typing::type_texts;
use crate::editor::dialog::{Matches, Picker};
use crate::editor::document::Document;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::mode::Mode;
use crate::editor::state::{Dialog, Editor};
use crate::puzzle::{Entry, Grid, Position, Puzzle};
use crate::words::letters;
use crate::words::query::Query;

pub(crate) fn open(
    document: &mut Document,
    mode: &mut Mode,
    assistant: &mut Assistant,
) -> Result<Dialog, Message> {
    let entry = entry_here(document)?;
    let subject = opened_up(document, entry);
    if entry.answer(subject.grid()).is_some() {
        return Err(Message::info(format!("{entry} is locked.")).tip(Command::Lock, "unlocks it"));
    }
    mode.stop_filling();
    assistant.is_asked = true;
    Ok(Dialog::Picker(Picker { subject: Some(subject), ..Picker::default() }))
}

/// The puzzle with room for another word in a full `entry`. A letter that finishes a crossing word stays, unless they all do.
fn opened_up(document: &Document, entry: Entry) -> Puzzle {
    let grid = document.grid();
    let mut subject = document.puzzle().clone();
    if entry.answer(grid).is_none() {
        return subject;
    }
    let finishes_a_word = |at: &Position| {
        let crossing = document.labeling().entry_at(*at, entry.direction().other());
        crossing.is_some_and(|crossing| crossing.answer(grid).is_some())
    };
    let mut cleared: Vec<Position> =
        entry.span().positions().filter(|&at| !grid[at].is_locked() && !grid[at].is_rebus()).collect();
    if !cleared.iter().all(finishes_a_word) {
        cleared.retain(|at| !finishes_a_word(at));
    }
    subject.edit_grid(|grid| {
        for at in cleared {
            grid[at].set_text("");
        }
    });
    subject
}

impl Editor {
    pub fn picker(&self) -> Option<&Picker> {
        match self.dialogs.top() {
            Some(Dialog::Picker(picker)) => Some(picker),
            _ => None,
        }
    }

    /// The puzzle that words are sought for. Picking a word for a full entry looks past its letters.
    pub(super) fn subject(&self) -> &Puzzle {
        self.picker().and_then(|picker| picker.subject.as_ref()).unwrap_or(self.document.puzzle())
    }

    /// The grid with the picker's selected word in the cursor's entry, if it fits there.
    pub fn picked_grid(&self) -> Option<Grid> {
        let word = self.picker()?.selected_word()?;
        grid_holding(self.subject().grid(), self.document.nearest_entry()?, self.assistant.lexicon()?, word)
    }
}

/// Puts in the suggested word that was clicked, on a panel of `rows` rows.
pub(crate) fn place_candidate(
    document: &mut Document,
    assistant: &Assistant,
    rows: usize,
    index: usize,
) -> Option<Message> {
    let entry = document.nearest_entry()?;
    let lexicon = assistant.lexicon()?;
    let (word, _) = assistant.suggestions.listed(entry.span(), rows).into_iter().nth(index)?;
    let filled = grid_holding(document.grid(), entry, lexicon, &word)?;
    take_word(document, lexicon, filled, entry, &word)
}

/// Brings the open picker's words up to date with its filter and their ratings, and puts in any that was chosen.
pub(crate) fn update(editor: &mut Editor) {
    let matches = candidates_passing_filter(editor);
    let Some(Dialog::Picker(picker)) = editor.dialogs.top_mut() else { return };
    let is_new = matches.is_some();
    if let Some(matches) = matches {
        picker.list(matches);
    }
    if picker.subject.is_some()
        && let Some(entry) = editor.document.entry()
    {
        let rows = editor.settings.appearance.measures.word_rows;
        let suggestions = &editor.assistant.suggestions;
        picker.sort_page(rows, |words| suggestions.sort(entry.span(), words));
        // A highlight that nobody chose is not left on a word that has turned out to be no good.
        let rating = picker.selected_word().and_then(|word| suggestions.rating(entry.span(), word));
        let is_no_good = matches!(rating, Some(Rating::FillsWeakly | Rating::Impossible));
        if is_new || (is_no_good && !picker.has_moved && !picker.is_chosen) {
            picker.selected = 0;
        }
    }
    if picker.is_current && picker.is_chosen {
        picker.is_chosen = false;
        let message = take_chosen_word(editor);
        editor.respond(message);
    }
}

/// A word from the finder that does not fit the entry is typed from the cursor.
fn take_chosen_word(editor: &mut Editor) -> Option<Message> {
    let word = editor.picker()?.selected_word()?.to_owned();
    let picked = editor.picked_grid();
    editor.dialogs.open.pop();
    match (picked, editor.document.nearest_entry(), editor.assistant.lexicon()) {
        (Some(picked), Some(entry), Some(lexicon)) => {
            take_word(&mut editor.document, lexicon, picked, entry, &word)
        }
        _ => type_texts(&mut editor.document, letters(&word)),
    }
}

/// The new matches, if the picker needs them and the survey is in.
fn candidates_passing_filter(editor: &Editor) -> Option<Matches> {
    let picker = editor.picker().filter(|picker| !picker.is_current)?;
    let survey = editor.assistant.suggestions.survey_of(picker.subject.as_ref()?)?;
    let lexicon = editor.assistant.lexicon()?;
    let typed = picker.line.text().trim();
    // Plain letters may be anywhere in the word.
    let pattern = if typed.chars().all(|character| character.is_alphanumeric() || character == ' ') {
        format!("*{}*", lexicon.spelling().normalise(typed))
    } else {
        typed.to_owned()
    };
    let candidates = survey.promising(editor.document.entry()?.span()).into_iter();
    Some(match Query::parse(&pattern, lexicon.spelling()) {
        Ok(query) => Matches::of(candidates.filter(|(word, _)| query.matches(word, lexicon))),
        Err(error) => Matches::mistake(error.to_string()),
    })
}
