//! Choosing a word in the picker or the finder, and putting it into the grid.

use super::assistant::Assistant;
use crate::editor::crossword::moving::entry_here;
use crate::editor::crossword::typing::type_texts;
use crate::editor::dialog::{Matches, Picker};
use crate::editor::document::Document;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::mode::Mode;
use crate::editor::state::{Dialog, Editor};
use crate::fill::suggest;
use crate::puzzle::{Entry, Grid, Position, Puzzle};
use crate::words::query::Query;
use crate::words::{Lexicon, letters};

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

fn grid_holding(grid: &Grid, entry: Entry, lexicon: &Lexicon, word: &str) -> Option<Grid> {
    let mut holding = grid.clone();
    for (at, letter) in suggest::placement(grid, lexicon, entry.span(), word)? {
        holding[at].set_text(&letter);
    }
    Some(holding)
}

/// Puts in the suggested word that was clicked.
pub(crate) fn place_candidate(document: &mut Document, assistant: &Assistant, index: usize) {
    let (Some(entry), Some(lexicon)) = (document.nearest_entry(), assistant.lexicon()) else { return };
    if let Some((word, _)) = assistant.suggestions.candidates(entry.span()).nth(index)
        && let Some(filled) = grid_holding(document.grid(), entry, lexicon, word)
    {
        document.change_grid("word", |grid| *grid = filled);
    }
}

/// Brings the open picker's words up to date with its filter, and puts in the word if one was chosen.
pub(crate) fn update(editor: &mut Editor) {
    let matches = candidates_passing_filter(editor);
    let Some(Dialog::Picker(picker)) = editor.dialogs.top_mut() else { return };
    if let Some(matches) = matches {
        picker.list(matches);
    }
    if !picker.is_current || !picker.is_chosen {
        return;
    }
    picker.is_chosen = false;
    let Some(word) = picker.selected_word().map(str::to_owned) else { return };
    let picked = editor.picked_grid();
    editor.dialogs.open.pop();
    match picked {
        Some(picked) => editor.document.change_grid("word", |grid| *grid = picked),
        None => {
            let message = type_texts(&mut editor.document, letters(&word));
            editor.respond(message);
        }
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
    let candidates = survey.candidates(editor.document.entry()?.span());
    Some(match Query::parse(&pattern, lexicon.spelling()) {
        Ok(query) => Matches::of(candidates.filter(|(word, _)| query.matches(word, lexicon))),
        Err(error) => Matches::mistake(error.to_string()),
    })
}

/// Searches the whole list for the finder's pattern, if that has changed.
pub(crate) fn start_finder(editor: &mut Editor) {
    let (Some(Dialog::Picker(picker)), Some(lexicon)) =
        (editor.dialogs.top_mut(), editor.assistant.lexicon())
    else {
        return;
    };
    if picker.subject.is_some() || picker.is_current || picker.search.is_some() {
        return;
    }
    let typed = picker.line.text().to_owned();
    let lexicon = lexicon.clone();
    picker.search = Some(editor.jobs.spawn(move |worker| {
        let matches = match Query::parse_in_finder(&typed, lexicon.spelling()) {
            Ok(query) => Matches::of(lexicon.query(&query, 0).into_iter()),
            Err(error) => Matches::mistake(error.to_string()),
        };
        worker.reply(|editor| {
            if let Some(Dialog::Picker(picker)) = editor.dialogs.top_mut() {
                picker.list(matches);
            }
        });
    }));
}
