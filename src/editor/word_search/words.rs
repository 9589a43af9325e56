//! A word search's list: going from word to word, and adding, changing and removing them.

use std::collections::HashSet;

use crate::editor::overlay::{Field, Form, Line, Prompt};
use crate::editor::{Editor, term_list};
use crate::import::vocabulary::Wanted;
use crate::make::word_search::MOST_WORDS;
use crate::puzzle::{Size, spelling};
use crate::text::{counted, some_of};

pub(super) const ADVICE: &str = "Type or paste the words, or give the name of a file that holds them.";

/// The words that `typed` gives, to join `held` others, and what the user should know of them.
pub(super) fn read(typed: &str, held: usize) -> Result<(Vec<String>, Vec<String>), String> {
    let mut list = term_list::read(typed, Wanted::Words, MOST_WORDS.saturating_sub(held))?;
    if let Some(term) = list.terms.iter().find(|term| !term.clue.is_empty()) {
        list.notices.push(format!("Clues such as \"{}\" are not used in a word search.", term.clue));
    }
    Ok((list.terms.into_iter().map(|term| term.word).collect(), list.notices))
}

impl Editor {
    fn listed_words(&self) -> &[String] {
        self.word_search().map_or(&[], |search| &search.words)
    }

    /// The word last gone to, if the cursor has not moved since.
    pub(super) fn picked_word(&self) -> Option<usize> {
        let (word, at) = self.workbench.picked?;
        (at == self.cursor.position && word < self.listed_words().len()).then_some(word)
    }

    /// The index of the word that commands act on: one under the cursor, or a missing one that was gone to.
    pub fn current_word(&self) -> Option<usize> {
        let Some(survey) = self.word_survey() else { return self.picked_word() };
        let is_under_cursor = |&word: &usize| {
            let mut squares = survey.hits[word].iter().flat_map(|hit| hit.squares(self.grid().size()));
            squares.any(|at| at == self.cursor.position)
        };
        let last = self.workbench.picked.map(|(word, _)| word).filter(|&word| word < survey.hits.len());
        let missing = self.picked_word().filter(|&word| survey.hits[word].is_empty());
        missing.or_else(|| last.into_iter().chain(0..survey.hits.len()).find(is_under_cursor))
    }

    pub(super) fn go_to_word(&mut self, word: usize) {
        if let Some(&hit) = self.word_survey().and_then(|survey| survey.hits.get(word)?.first()) {
            self.move_to(hit.start);
        }
        self.workbench.picked = Some((word, self.cursor.position));
    }

    /// The first step goes to an end of the list, wherever the cursor is.
    pub(in crate::editor) fn step_between_words(&mut self, steps: isize) {
        let count = self.listed_words().len() as isize;
        if count == 0 {
            return self
                .inform(format!("There are no words yet: {} adds some.", self.keymap.route("add-words")));
        }
        let from = self.workbench.picked.map(|(last, _)| self.current_word().unwrap_or(last));
        self.go_to_word(from.map_or(steps.min(0), |from| from as isize + steps).rem_euclid(count) as usize);
    }

    pub(in crate::editor) fn ask_for_words(&mut self) {
        let fields = vec![Field::new("Words", "", "one on each line, or with commas").multiline()];
        self.show(Form::submitting("Add words", ADVICE, fields, |editor, texts| editor.add_words(texts[0])));
    }

    pub(in crate::editor) fn paste_words(&mut self, text: &str) {
        self.add_words(text).unwrap_or_else(|cause| self.complain(cause));
    }

    fn add_words(&mut self, typed: &str) -> Result<(), String> {
        let first_new = self.listed_words().len();
        let (words, mut notices) = read(typed, first_new)?;
        let held: HashSet<String> = self.listed_words().iter().map(|word| spelling::spelt(word)).collect();
        let (old, new): (Vec<_>, Vec<_>) =
            words.into_iter().partition(|word| held.contains(&spelling::spelt(word)));
        if !old.is_empty() {
            notices.push(format!("Already in the list: {}.", some_of(&old)));
        }
        if !new.is_empty() {
            self.inform(format!("Added {}: {}.", counted(new.len(), "word"), some_of(&new)));
            self.remake("adding of words", |search| search.words.extend(new));
            self.go_to_word(first_new);
        }
        self.report(notices);
        Ok(())
    }

    /// The current word with its index; the user is told if there is none.
    fn word_to_act_on(&mut self) -> Option<(usize, String)> {
        let found = self.current_word().map(|index| (index, self.listed_words()[index].clone()));
        if found.is_none() {
            self.inform(format!("No word is here: {} goes to one.", self.keymap.route("next-word")));
        }
        found
    }

    pub(in crate::editor) fn edit_word(&mut self) {
        let Some((index, old)) = self.word_to_act_on() else { return };
        let advice = "Spaces and punctuation show in the word bank, but take no square.";
        let mut prompt = Prompt::new("Change the word", advice, move |editor, typed| {
            editor.replace_word(index, typed.trim())
        });
        prompt.line = Line::new(&old);
        self.show(prompt);
    }

    fn replace_word(&mut self, index: usize, word: &str) -> Result<(), String> {
        if !(1..=Size::MAX_SIDE).contains(&spelling::letters(word).len()) {
            return Err(format!("A word has from 1 to {} letters.", Size::MAX_SIDE));
        }
        let spelt = spelling::spelt(word);
        match self.listed_words().iter().position(|own| spelling::spelt(own) == spelt) {
            Some(twin) if twin != index => return Err(format!("{word} is already in the list.")),
            // The letters are the same, so the grid can stay.
            Some(_) => self.change("change of word", |puzzle| {
                super::edit_settings(puzzle, |search| word.clone_into(&mut search.words[index]));
            }),
            None => self.remake("change of word", |search| word.clone_into(&mut search.words[index])),
        }
        self.go_to_word(index);
        Ok(())
    }

    pub(in crate::editor) fn remove_word(&mut self) {
        let Some((index, word)) = self.word_to_act_on() else { return };
        self.remake("removal of a word", |search| _ = search.words.remove(index));
        self.go_to_word(index.min(self.listed_words().len().saturating_sub(1)));
        self.inform(format!("Removed {word}. {} brings it back.", self.keymap.route("undo")));
    }
}
