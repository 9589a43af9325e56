//! Loading the word lists, and the user's own changes to them.

use super::suggestions::Suggestions;
use crate::editor::dialog::Prompt;
use crate::editor::document::Document;
use crate::editor::message::Message;
use crate::editor::state::{Dialog, Editor, Item, Menu};
use crate::store::word_lists::Sources;
use crate::words::{GOOD, Score};

impl Editor {
    /// The lists as the configuration and the puzzle's language have them.
    pub(super) fn sources(&self) -> Sources {
        let mut sources = self.settings.config.word_lists();
        sources.spelling = sources.spelling.in_language(self.document.puzzle().language);
        sources
    }

    pub fn load_word_lists(&mut self) {
        let sources = self.sources();
        let wanted = sources.clone();
        let job = self.jobs.spawn(move |worker| {
            let loaded = wanted.load_readable();
            worker.reply(move |editor| {
                editor.assistant.use_lexicon(loaded.lexicon);
                editor.forget_words_found();
                if let Some(message) = Message::warnings(&loaded.warnings) {
                    editor.message = Some(message.after(editor.message.take()));
                }
            });
        });
        self.assistant.loading = Some((sources, job));
    }

    /// Loads the lists again if others are wanted now, and suits them to the puzzle.
    pub(in crate::editor) fn follow_choice_of_lists(&mut self) {
        if self.assistant.loading.as_ref().is_some_and(|(loaded, _)| *loaded != self.sources()) {
            self.load_word_lists();
        }
        if self.assistant.suit(&self.document) {
            self.forget_words_found();
        }
    }

    /// Suggestions and fills hold only for the lists and the minimum score that they were found with.
    pub(super) fn forget_words_found(&mut self) {
        self.assistant.suggestions = Suggestions::default();
        if let Some(filling) = self.mode.filling_mut() {
            filling.restart(self.document.puzzle());
        }
    }
}

/// The word under the cursor, typed or proposed.
pub(super) fn word_here(editor: &Editor) -> Option<String> {
    editor.document.nearest_entry()?.answer(editor.proposal().unwrap_or(editor.document.grid()))
}

/// Asks for a word, which by default is the one under the cursor.
fn word_prompt(editor: &Editor, title: &str, advice: &str) -> Prompt {
    Prompt::new(title, advice).defaulting_to(word_here(editor).unwrap_or_default())
}

pub(crate) fn ask_for_score(editor: &Editor) -> Dialog {
    let advice = format!(
        "A word and its score, such as OREO 60, or just a score for the word under the cursor. \
        {GOOD} is good. It goes in your personal list."
    );
    word_prompt(editor, "Add or rescore a word", &advice).on_answer(|editor, typed| {
        let (word, last) = typed.trim().rsplit_once([' ', ';']).unwrap_or(("", typed.trim()));
        match last.parse::<Score>() {
            Ok(score) if word.is_empty() => {
                set_score(editor, &word_here(editor).unwrap_or_default(), Some(score))
            }
            Ok(score) => set_score(editor, word, Some(score)),
            Err(_) => set_score(editor, typed, Some(GOOD)),
        }
    })
}

pub(crate) fn ask_what_to_ban(editor: &Editor) -> Dialog {
    word_prompt(
        editor,
        "Ban a word everywhere",
        "It is never suggested or filled again, but can still be typed.",
    )
    .on_answer(|editor, word| set_score(editor, word, Some(0)))
}

pub(crate) fn ask_what_to_forget(editor: &Editor) -> Dialog {
    word_prompt(editor, "Forget my score for a word", "It leaves your personal list, which also lifts a ban.")
        .on_answer(|editor, word| set_score(editor, word, None))
}

pub(crate) fn ask_what_to_ban_here(editor: &Editor) -> Dialog {
    word_prompt(editor, "Ban a word in this puzzle", "The ban is saved with the puzzle.").on_answer(
        |editor, typed| {
            let word = spelt(editor, typed)?;
            Ok(ban_here(&mut editor.document, word))
        },
    )
}

pub(super) fn ban_here(document: &mut Document, word: String) -> Message {
    let message = Message::info(format!("Banned {word} in this puzzle."));
    document.change("ban", |puzzle| {
        puzzle.banned.insert(word);
    });
    message
}

pub(crate) fn choose_ban_to_lift(document: &Document) -> Result<Menu, Message> {
    let banned = &document.puzzle().banned;
    if banned.is_empty() {
        return Err(Message::info("No word is banned in this puzzle."));
    }
    let item = |word: String| {
        Item::new(word.clone(), move |editor| {
            editor
                .document
                .change("lifting of a ban", |puzzle| puzzle.banned.retain(|banned| *banned != word))
        })
    };
    Ok(Menu::filtered("Allow again", banned.iter().cloned().map(item).collect()))
}

fn spelt(editor: &Editor, typed: &str) -> Result<String, String> {
    let word = editor.sources().spelling.normalise(typed);
    if word.is_empty() { Err("Type a word.".to_owned()) } else { Ok(word) }
}

fn set_score(editor: &mut Editor, typed: &str, score: Option<Score>) -> Result<Message, String> {
    let word = spelt(editor, typed)?;
    let lexicon = editor.assistant.loaded.as_ref().ok_or("The word lists are still loading.")?;
    let lexicon = editor.sources().set_score(lexicon, typed, score).map_err(|error| format!("{error:#}"))?;
    let message = Message::info(match lexicon.score(&word) {
        Some(0) => format!("{word} is banned."),
        Some(score) => format!("{word} scores {score}."),
        None => format!("{word} is in no list now."),
    });
    editor.assistant.use_lexicon(lexicon);
    Ok(message)
}
