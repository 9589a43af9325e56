//! The words that a page adds to a puzzle, from one table for each language in `assets/wording`.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::Deserialize;

use crate::puzzle::{Direction, Entry, Language};

/// A name in braces, as in `See {entry}`, is a blank for [`fill`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Wording {
    #[serde(skip)]
    pub language: Option<Language>,
    pub across: String,
    pub down: String,
    pub across_entry: String,
    pub down_entry: String,
    pub see: String,
    pub name: String,
    pub date: String,
    pub by: String,
    pub edited_by: String,
    pub crossword: String,
    pub word_search: String,
    pub solution: String,
    pub solution_of: String,
    pub version: String,
    pub page: String,
    pub part: String,
    pub word_bank: String,
    pub clues: String,
    pub fit_words: String,
    pub find_words: String,
    pub find_answers: String,
    pub they_run: String,
    pub and: String,
    pub way_across: String,
    pub way_down: String,
    pub way_up: String,
    pub way_diagonal: String,
    pub way_backward: String,
    pub wrap: String,
    pub secret_message: String,
    pub secret_advice: String,
    pub needs_script: String,
    /// What only the playable page's script says.
    pub player: BTreeMap<String, String>,
}

impl Wording {
    pub fn of(language: Option<Language>) -> Self {
        let table = toml::from_str(table(language)).expect("a test reads every table");
        Self { language, ..table }
    }

    pub fn direction(&self, direction: Direction) -> &str {
        match direction {
            Direction::Across => &self.across,
            Direction::Down => &self.down,
        }
    }

    /// "17-Across".
    pub fn entry(&self, entry: &Entry) -> String {
        let template = match entry.direction() {
            Direction::Across => &self.across_entry,
            Direction::Down => &self.down_entry,
        };
        fill(template, "number", entry.number())
    }

    /// `text` in capitals, for a heading.
    pub fn capitals(&self, text: &str) -> String {
        match self.language {
            Some(Language::Turkish) => text.replace('i', "İ").to_uppercase(),
            _ => text.to_uppercase(),
        }
    }
}

/// `template` with `value` in its blank called `name`.
pub(super) fn fill(template: &str, name: &str, value: impl Display) -> String {
    template.replace(&format!("{{{name}}}"), &value.to_string())
}

fn table(language: Option<Language>) -> &'static str {
    match language.unwrap_or(Language::English) {
        Language::English | Language::BritishEnglish => include_str!("../../assets/wording/en.toml"),
        Language::German => include_str!("../../assets/wording/de.toml"),
        Language::Spanish => include_str!("../../assets/wording/es.toml"),
        Language::French => include_str!("../../assets/wording/fr.toml"),
        Language::Italian => include_str!("../../assets/wording/it.toml"),
        Language::Dutch => include_str!("../../assets/wording/nl.toml"),
        Language::Portuguese => include_str!("../../assets/wording/pt.toml"),
        Language::Turkish => include_str!("../../assets/wording/tr.toml"),
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_table_has_the_keys_and_the_blanks_of_the_english_one() {
        let blank = regex::Regex::new(r"^\w+|\{\w+\}").unwrap();
        let outline = |language| -> Vec<Vec<&str>> {
            let marks = |line| blank.find_iter(line).map(|mark| mark.as_str()).collect();
            table(language).lines().map(marks).collect()
        };
        for &language in Language::VARIANTS {
            assert_eq!(outline(Some(language)), outline(None), "{language}");
            assert_eq!(
                Wording::of(Some(language)).name == "Name",
                language.is_english() || language == Language::German
            );
        }
        let turkish = Wording::of(Some(Language::Turkish));
        assert_eq!(turkish.capitals(&turkish.secret_message), "GİZLİ MESAJ");
    }
}
