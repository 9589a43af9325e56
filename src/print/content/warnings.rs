//! What a puzzle lacks for its layout.

use super::hunt::Hunt;
use super::job::Job;
use crate::make::word_search::State;
use crate::print::problem::Warning;
use crate::print::settings::Layout;
use crate::puzzle::{Direction, Entry};

impl Job<'_> {
    pub fn warnings(&self) -> Vec<Warning> {
        let empty = self.empty_squares();
        if let Some(search) = self.puzzle.word_search() {
            let mut warnings = self.about_words(&Hunt::new(self, search));
            warnings.extend((empty > 0).then_some(Warning::EmptySquares(empty)));
            return warnings;
        }
        let mut warnings = Vec::new();
        if self.settings.layout == Layout::Manuscript {
            warnings.extend(self.about_details());
        }
        if !self.is_key() && !self.is_fill_in() {
            warnings.extend(self.about_clues());
            warnings.extend(self.about_numbers());
        }
        let needs_answers = self.settings.layout != Layout::Puzzle || self.settings.word_bank;
        if empty > 0 && needs_answers {
            warnings.push(Warning::IncompleteAnswers(empty));
        }
        warnings
    }

    fn about_details(&self) -> impl Iterator<Item = Warning> {
        let details = self.puzzle.details();
        let needed = [(&details.author, "author's name"), (&details.contact, "contact details")];
        needed
            .into_iter()
            .filter(|(field, _)| field.trim().is_empty())
            .map(|(_, name)| Warning::ManuscriptLacks(name))
    }

    fn about_clues(&self) -> Option<Warning> {
        if !self.has_clues() {
            return Some(Warning::NoClues);
        }
        let lacks_clue = |entry: &&Entry| {
            self.puzzle.clue(entry).is_none() && !self.link_heads.contains_key(&entry.span())
        };
        naming(self.labeling.all_entries().filter(lacks_clue), Warning::Unclued)
    }

    fn about_numbers(&self) -> Option<Warning> {
        let numbers = self.puzzle.grid().size().positions().filter_map(|at| self.labeling.number_at(at));
        let begins_nothing = |&number: &u32| {
            Direction::BOTH.iter().all(|&way| self.labeling.entry_numbered(number, way).is_none())
        };
        naming(numbers.filter(begins_nothing), Warning::IdleNumbers)
    }

    fn about_words(&self, hunt: &Hunt<'_>) -> Vec<Warning> {
        let Hunt { search, survey, .. } = hunt;
        let words_that_are = |state| survey.words_that_are(state).map(|word| &search.words[word]);
        let lacks_clue = |word: &&String| self.settings.clues && !search.clues.contains_key(*word);
        let warnings = [
            search.words.is_empty().then_some(Warning::NoWords),
            naming(words_that_are(State::Missing), Warning::MissingWords),
            naming(words_that_are(State::Doubled), Warning::DoubledWords),
            naming(search.words.iter().filter(lacks_clue), Warning::WordsWithoutClues),
            (!survey.message_shows).then_some(Warning::MissingMessage),
        ];
        warnings.into_iter().flatten().collect()
    }
}

/// A warning of this `kind` that names `items`, if there are any.
fn naming(items: impl Iterator<Item: ToString>, kind: fn(Vec<String>) -> Warning) -> Option<Warning> {
    let names: Vec<String> = items.map(|item| item.to_string()).collect();
    (!names.is_empty()).then(|| kind(names))
}
