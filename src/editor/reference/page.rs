//! What each tab of the panel says about a word.

use strum::VariantArray;

use crate::puzzle::{Spelling, markup};
use crate::reference::dictionary::{Definition, Sense};
use crate::reference::draft;
use crate::reference::past::{self, PastClue};
use crate::reference::wordplay::Play;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
pub(crate) enum Tab {
    #[default]
    Meanings,
    Synonyms,
    #[strum(serialize = "Past clues")]
    PastClues,
    Wordplay,
}

impl Tab {
    pub(super) fn next(self) -> Self {
        Self::VARIANTS[(self as usize + 1) % Self::VARIANTS.len()]
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Page {
    /// A few words about all the rows or, if there are none, why.
    pub summary: String,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// Stands before the text: a part of speech, a count or a kind of wordplay.
    pub label: String,
    pub text: String,
    /// Stands after it: who wrote it, or when.
    pub detail: String,
    /// The markup that copying the row gives.
    pub(super) copy: String,
}

impl Page {
    pub(super) fn saying(summary: impl Into<String>) -> Self {
        Self { summary: summary.into(), rows: Vec::new() }
    }

    fn of(summary: String, rows: Vec<Row>, if_empty: &str) -> Self {
        if rows.is_empty() { Self::saying(if_empty) } else { Self { summary, rows } }
    }

    pub(super) fn meanings(definition: &Definition) -> Self {
        let row = |sense: &Sense| Row {
            label: short_part(sense.part).to_owned(),
            text: match other_headword(sense, definition) {
                Some(headword) => format!("{headword}: {}", sense.definition),
                None => sense.definition.to_owned(),
            },
            detail: sense.caution().unwrap_or_default().to_owned(),
            copy: draft::from_sense(sense),
        };
        let rows = definition.senses.iter().map(row).collect();
        Self::of(title(definition), rows, "The dictionary does not have it.")
    }

    pub(super) fn synonyms(definition: &Definition) -> Self {
        let mut rows: Vec<Row> = Vec::new();
        for sense in definition.senses.iter().filter(|sense| !sense.is_offensive) {
            for synonym in &sense.synonyms {
                if rows.iter().all(|row| row.text != *synonym) {
                    rows.push(Row {
                        label: short_part(sense.part).to_owned(),
                        text: (*synonym).to_owned(),
                        detail: other_headword(sense, definition).unwrap_or_default().to_owned(),
                        copy: markup::escape(synonym),
                    });
                }
            }
        }
        Self::of(title(definition), rows, "The dictionary has no synonym for it.")
    }

    pub(super) fn past_clues(clues: &[PastClue]) -> Self {
        let row = |clue: &PastClue| Row {
            label: format!("{}×", clue.count),
            text: clue.clue.clone(),
            detail: clue.place(),
            copy: draft::from_past(clue),
        };
        Self::of(past::summary(clues), clues.iter().map(row).collect(), "None of your sources has it.")
    }

    pub(super) fn wordplay(plays: &[Play]) -> Self {
        let row = |play: &Play| Row {
            label: play.kind.to_string(),
            text: play.describe(),
            detail: String::new(),
            copy: markup::escape(&play.describe()),
        };
        Self::of(String::new(), plays.iter().map(row).collect(), "No wordplay was found.")
    }
}

fn title(definition: &Definition) -> String {
    if definition.is_word_by_word {
        format!("{}, word by word", definition.text)
    } else {
        definition.text.clone()
    }
}

/// The word that `sense` belongs to, if that is not the answer itself.
fn other_headword(sense: &Sense, definition: &Definition) -> Option<&'static str> {
    let spelling = Spelling::default();
    (spelling.normalise(sense.headword) != spelling.normalise(&definition.text)).then_some(sense.headword)
}

fn short_part(part: &str) -> &str {
    match part {
        "adjective" => "adj.",
        "adverb" => "adv.",
        "abbreviation" => "abbr.",
        "interjection" => "interj.",
        _ => part,
    }
}
