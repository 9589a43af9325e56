//! Loading the word lists, and the user's own changes to them.

use super::Suggestions;
use crate::editor::Editor;
use crate::editor::overlay::{Item, Menu, Prompt};
use crate::words::{GOOD, Lexicon, Score, Wanted};

impl Editor {
    /// If the user's lists cannot be read, the built-in one stands in.
    pub fn load_word_lists(&mut self) {
        let sources = self.config.word_lists();
        self.assistant.loading = Some(self.post.spawn(move |worker| {
            let (lexicon, warnings) = match sources.load(&Wanted::default()) {
                Ok(loaded) => (loaded.lexicon, loaded.warnings),
                Err(error) => (Lexicon::builtin(), vec![format!("{error:#}. Using the built-in word list.")]),
            };
            worker.send(move |editor| {
                editor.use_lexicon(lexicon);
                editor.report(warnings);
            });
        }));
    }

    pub fn use_lexicon(&mut self, lexicon: Lexicon) {
        self.assistant.lexicon = Some(lexicon);
        self.assistant.suggestions = Suggestions::default();
    }

    pub fn lexicon(&self) -> Option<&Lexicon> {
        self.assistant.lexicon.as_ref()
    }

    /// The word under the cursor, typed or proposed.
    pub(super) fn word_here(&self) -> Option<String> {
        self.nearest_entry()?.answer(self.proposal().unwrap_or(self.grid()))
    }

    /// Asks for a word, which by default is the one under the cursor.
    fn ask_for_word(
        &mut self,
        title: &str,
        advice: &str,
        act: impl Fn(&mut Self, &str) -> Result<(), String> + 'static,
    ) {
        let mut prompt = Prompt::new(title, advice, act);
        prompt.default = self.word_here().unwrap_or_default();
        self.show(prompt);
    }

    pub(in crate::editor) fn ask_for_score(&mut self) {
        let advice = format!(
            "A word and its score, such as OREO 60, or just a score for the word under the cursor. {GOOD} is good. It goes in your personal list."
        );
        self.ask_for_word("Add or rescore a word", &advice, |editor, typed| {
            let (word, last) = typed.trim().rsplit_once([' ', ';']).unwrap_or(("", typed.trim()));
            match last.parse::<Score>() {
                Ok(score) if word.is_empty() => {
                    editor.set_score(&editor.word_here().unwrap_or_default(), Some(score))
                }
                Ok(score) => editor.set_score(word, Some(score)),
                Err(_) => editor.set_score(typed, Some(GOOD)),
            }
        });
    }

    pub(in crate::editor) fn ask_what_to_ban(&mut self) {
        self.ask_for_word(
            "Ban a word everywhere",
            "It is never suggested or filled again, but can still be typed.",
            |editor, word| editor.set_score(word, Some(0)),
        );
    }

    pub(in crate::editor) fn ask_what_to_forget(&mut self) {
        self.ask_for_word(
            "Forget my score for a word",
            "It leaves your personal list, which also lifts a ban.",
            |editor, word| editor.set_score(word, None),
        );
    }

    pub(in crate::editor) fn ask_what_to_ban_here(&mut self) {
        self.ask_for_word(
            "Ban a word in this puzzle",
            "The ban is saved with the puzzle.",
            |editor, word| {
                let word = editor.spelt(word)?;
                editor.ban_here(word);
                Ok(())
            },
        );
    }

    pub(super) fn ban_here(&mut self, word: String) {
        self.inform(format!("Banned {word} in this puzzle."));
        self.change("ban", |puzzle| puzzle.banned.extend([word]));
    }

    pub(in crate::editor) fn choose_ban_to_lift(&mut self) {
        let item = |word: &String| {
            let word = word.clone();
            Item::new(word.clone(), move |editor| {
                editor.change("lifting of a ban", |puzzle| puzzle.banned.retain(|banned| *banned != word))
            })
        };
        match self.puzzle.banned.iter().map(item).collect::<Vec<_>>() {
            items if items.is_empty() => self.inform("No word is banned in this puzzle."),
            items => self.show(Menu::filtered("Allow again", items)),
        }
    }

    fn spelt(&self, typed: &str) -> Result<String, String> {
        Some(self.config.spelling.normalise(typed))
            .filter(|word| !word.is_empty())
            .ok_or_else(|| "Type a word.".to_owned())
    }

    fn set_score(&mut self, typed: &str, score: Option<Score>) -> Result<(), String> {
        let word = self.spelt(typed)?;
        let lexicon = self.lexicon().ok_or("The word lists are still loading.")?;
        let lexicon = self
            .config
            .word_lists()
            .set_score(lexicon, &word, score)
            .map_err(|error| format!("{error:#}"))?;
        self.inform(match lexicon.score(&word) {
            Some(0) => format!("{word} is banned."),
            Some(score) => format!("{word} scores {score}."),
            None => format!("{word} is in no list now."),
        });
        self.use_lexicon(lexicon);
        Ok(())
    }
}
