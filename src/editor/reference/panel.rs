//! The reference panel: the word that it is about, looking that up, and its keys.

use super::desk::Desk;
use super::page::{Page, Tab};
use crate::editor::dialog::ClueDraft;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::state::{Dialog, Editor, Worker};
use crate::reference::dictionary;
use crate::reference::past::SOURCES_EXAMPLE;
use crate::reference::wordplay::Request;
use crate::words::GOOD;

/// So few that the rarer kinds of wordplay are not buried under anagrams.
const PLAYS_OF_EACH_KIND: usize = 20;

impl Editor {
    /// The word that the panel is about, if it is on show: the answer being clued, or the picker's choice.
    pub fn reference_word(&self) -> Option<String> {
        if self.reference.is_hidden {
            return None;
        }
        match self.dialogs.top()? {
            Dialog::Clue(draft) => self.document.whole_answer(&draft.entry),
            // The panel stays while nothing matches, so that the screen holds still.
            Dialog::Picker(picker) if picker.subject.is_some() => {
                Some(picker.selected_word().unwrap_or_default().to_owned())
            }
            _ => None,
        }
    }
}

/// Closes a page that is about another word than the one on show.
pub(crate) fn follow(editor: &mut Editor) {
    let looked_up = editor.reference.look_up.as_ref().map(|(word, _)| word.clone());
    if looked_up != editor.reference_word() {
        editor.reference.close_page();
    }
}

/// Looks the word up, unless that has been done.
pub(crate) fn start(editor: &mut Editor) {
    if editor.reference.look_up.is_some() {
        return;
    }
    let Some(word) = editor.reference_word().filter(|word| !word.is_empty()) else { return };
    let Some(look_up) = look_up(editor, word.clone()) else { return };
    let job = editor.jobs.spawn(move |worker| {
        let page = look_up(worker);
        worker.reply(move |editor| editor.reference.page = Some(page));
    });
    editor.reference.look_up = Some((word, job));
}

type LookUp = Box<dyn FnOnce(&Worker) -> Page + Send>;

/// The work that makes the page, once all that it needs has been loaded.
fn look_up(editor: &Editor, word: String) -> Option<LookUp> {
    let lexicon = editor.assistant.lexicon()?.clone();
    let config = &editor.settings.config;
    Some(match editor.reference.tab {
        Tab::Meanings => Box::new(move |_| Page::meanings(&dictionary::define(&word, &lexicon))),
        Tab::Synonyms => Box::new(move |_| Page::synonyms(&dictionary::define(&word, &lexicon))),
        Tab::PastClues if config.clue_sources.is_empty() => {
            let advice = format!("To see past clues, add {SOURCES_EXAMPLE} to {}", config.path.display());
            Box::new(move |_| Page::saying(advice))
        }
        Tab::PastClues => {
            let archive = editor.archive()?;
            Box::new(move |worker| match archive.look_up(&word, worker) {
                Ok(clues) => Page::past_clues(&clues),
                Err(error) => Page::saying(error.to_string()),
            })
        }
        Tab::Wordplay => {
            let floor = config.min_score.unwrap_or(GOOD);
            Box::new(move |worker| {
                let answer = lexicon.spelling().normalise(&word);
                let search = Request {
                    answer: &answer,
                    lexicon: &lexicon,
                    floor,
                    most_of_each_kind: PLAYS_OF_EACH_KIND,
                };
                Page::wordplay(&search.run(worker.until_dropped()).unwrap_or_default())
            })
        }
    })
}

/// Obeys `command` if it moves through the panel, and says whether it did.
pub(crate) fn browse(desk: &mut Desk, command: Command) -> bool {
    match command {
        Command::ReferenceTab if desk.is_hidden => desk.is_hidden = false,
        Command::ReferenceTab => desk.turn_to(desk.tab.next()),
        Command::ReferenceUp => desk.step(-1),
        Command::ReferenceDown => desk.step(1),
        _ => return false,
    }
    true
}

pub(crate) fn copy(desk: &Desk, draft: &mut ClueDraft) {
    if let Some(row) = desk.page.as_ref().and_then(|page| page.rows.get(desk.selected)) {
        draft.take_suggestion(&row.copy);
    }
}

pub(crate) fn switch(desk: &mut Desk) -> Message {
    desk.is_hidden = !desk.is_hidden;
    let state = if desk.is_hidden { "hidden" } else { "shown" };
    Message::info(format!("The reference panel is {state} while you write a clue or pick a word."))
}
