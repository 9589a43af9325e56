//! Loading the word lists, and the user's own changes to them.

use crate::editor::dialog::Prompt;
use crate::editor::document::Document;
use crate::editor::message::Message;
use crate::editor::state::{Dialog, Editor, Item, Menu};
use crate::store::config::Config;
use crate::store::word_lists::Sources;
use crate::words::{GOOD, Lexicon, Score};

/// The lists and their warnings. If the user's cannot be read, the built-in one stands in.
pub(super) fn load(sources: &Sources) -> (Lexicon, Vec<String>) {
    let loaded = sources.load_readable();
    (loaded.lexicon, loaded.warnings)
}

impl Editor {
    pub fn load_word_lists(&mut self) {
        let sources = self.settings.config.word_lists();
        self.assistant.loading = Some(self.jobs.spawn(move |worker| {
            let (lexicon, warnings) = load(&sources);
            worker.reply(move |editor| {
                editor.assistant.use_lexicon(lexicon);
                if let Some(message) = Message::warnings(&warnings) {
                    editor.message = Some(message.after(editor.message.take()));
                }
            });
        }));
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
            let word = spelt(&editor.settings.config, typed)?;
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

fn spelt(config: &Config, typed: &str) -> Result<String, String> {
    let word = config.spelling.normalise(typed);
    if word.is_empty() { Err("Type a word.".to_owned()) } else { Ok(word) }
}

fn set_score(editor: &mut Editor, typed: &str, score: Option<Score>) -> Result<Message, String> {
    let config = &editor.settings.config;
    let word = spelt(config, typed)?;
    let lexicon = editor.assistant.lexicon().ok_or("The word lists are still loading.")?;
    let lexicon =
        config.word_lists().set_score(lexicon, typed, score).map_err(|error| format!("{error:#}"))?;
    let message = Message::info(match lexicon.score(&word) {
        Some(0) => format!("{word} is banned."),
        Some(score) => format!("{word} scores {score}."),
        None => format!("{word} is in no list now."),
    });
    editor.assistant.use_lexicon(lexicon);
    Ok(message)
}
