//! Choosing a word: from the candidates for the cursor's entry, or, in the finder, from the whole list.

use std::ops::Range;

use crate::editor::Editor;
use crate::editor::key::{Code, Key};
use crate::editor::overlay::{Line, Overlay, navigate};
use crate::editor::post::Job;
use crate::fill::suggest;
use crate::puzzle::{Grid, Puzzle};
use crate::words::query::Query;
use crate::words::{Lexicon, Score, letters};

/// Nobody scrolls further; they type more of the filter.
const MOST_LISTED: usize = 2000;

#[derive(Default)]
pub(crate) struct Picker {
    /// The puzzle with the entry opened up for a new word; `None` in the finder.
    pub subject: Option<Puzzle>,
    pub line: Line,
    /// The first of the matches, best first.
    pub words: Vec<(String, Score)>,
    /// How many match, or why none can. `None` until the words have come.
    pub outcome: Option<Result<usize, String>>,
    pub selected: usize,
    /// Enter came before the words did, as it does from a fast typist.
    is_chosen: bool,
    search: Option<Job>,
}

impl Picker {
    /// The words that `rows` rows show.
    pub fn shown(&self, rows: usize) -> Range<usize> {
        let first = self.selected.saturating_sub(rows / 2).min(self.words.len().saturating_sub(rows));
        first..self.words.len().min(first + rows)
    }

    pub(in crate::editor) fn press(mut self: Box<Self>, key: Key, editor: &mut Editor) {
        if key.code == Code::Enter {
            self.is_chosen = true;
        } else if let Some(row) = navigate(key, self.selected, self.words.len()) {
            self.selected = row;
        } else if self.line.press(key) {
            self.restart();
        }
        editor.overlay = Some(Overlay::Picker(self));
        editor.finish_picking();
    }

    pub(in crate::editor) fn paste(&mut self, text: &str) {
        self.line.paste(text);
        self.restart();
    }

    fn restart(&mut self) {
        (self.outcome, self.search, self.is_chosen) = (None, None, false);
    }
}

type Matches = Result<(Vec<(String, Score)>, usize), String>;

fn listed<'a>(mut found: impl Iterator<Item = (&'a str, Score)>) -> Matches {
    let words: Vec<_> =
        found.by_ref().take(MOST_LISTED).map(|(word, score)| (word.to_owned(), score)).collect();
    let count = words.len() + found.count();
    Ok((words, count))
}

impl Editor {
    pub(in crate::editor) fn open_picker(&mut self) {
        let Some(entry) = self.nearest_entry() else {
            return self.complain("There is no entry here. Tab goes to the next one.");
        };
        self.cursor.direction = entry.direction();
        let mut subject = self.puzzle.clone();
        if entry.answer(self.grid()).is_some() {
            // A letter that finishes a crossing word stays, unless they all do.
            let finishes_a_word = |at| {
                self.labeling
                    .entry_at(at, entry.direction().other())
                    .is_some_and(|crossing| crossing.answer(self.grid()).is_some())
            };
            let unlocked = entry
                .span()
                .positions()
                .filter(|&at| !self.grid()[at].is_locked() && !self.grid()[at].is_rebus());
            let keeps_crossings = !unlocked.clone().all(finishes_a_word);
            subject.edit_grid(|grid| {
                unlocked
                    .filter(|&at| !(keeps_crossings && finishes_a_word(at)))
                    .for_each(|at| grid[at].set_text(""))
            });
        }
        if entry.answer(subject.grid()).is_some() {
            return self.inform(format!("{entry} is locked. {} unlocks it.", self.keymap.route("lock")));
        }
        self.assistant.filling = None;
        self.overlay =
            Some(Overlay::Picker(Box::new(Picker { subject: Some(subject), ..Picker::default() })));
    }

    pub(in crate::editor) fn open_finder(&mut self) {
        self.overlay = Some(Overlay::Picker(Box::default()));
    }

    /// Lists the entry's candidates that pass the filter, once the survey is in.
    pub(super) fn update_picker(&mut self) {
        let Some(Overlay::Picker(picker)) = &self.overlay else { return };
        let survey = picker
            .subject
            .as_ref()
            .filter(|_| picker.outcome.is_none())
            .and_then(|subject| self.assistant.suggestions.survey_of(subject));
        let (Some(survey), Some(entry), Some(lexicon)) = (survey, self.entry(), self.lexicon()) else {
            return;
        };
        let typed = picker.line.text().trim();
        // Plain letters may be anywhere in the word.
        let pattern = if typed.chars().all(|c| c.is_alphanumeric() || c == ' ') {
            format!("*{}*", lexicon.spelling().normalise(typed))
        } else {
            typed.to_owned()
        };
        let matches =
            Query::parse(&pattern, lexicon.spelling()).map_err(|error| error.to_string()).and_then(|query| {
                listed(
                    survey
                        .candidates(entry.span())
                        .filter(|(word, _)| query.matches(word, |other| lexicon.score(other).is_some())),
                )
            });
        self.show_matches(matches);
    }

    pub(super) fn update_finder(&mut self, lexicon: &Lexicon) {
        if let Some(Overlay::Picker(picker)) = &mut self.overlay
            && picker.subject.is_none()
            && picker.outcome.is_none()
            && picker.search.is_none()
        {
            let (typed, lexicon) = (picker.line.text().to_owned(), lexicon.clone());
            picker.search = Some(self.post.spawn(move |worker| {
                let matches = Query::parse(&typed, lexicon.spelling())
                    .map_err(|error| error.to_string())
                    .and_then(|query| listed(lexicon.query(&query, 0).into_iter()));
                worker.send(|editor| editor.show_matches(matches));
            }));
        }
    }

    fn show_matches(&mut self, matches: Matches) {
        if let Some(Overlay::Picker(picker)) = &mut self.overlay {
            picker.outcome = Some(matches.as_ref().map(|(_, count)| *count).map_err(Clone::clone));
            (picker.words, picker.selected) = (matches.unwrap_or_default().0, 0);
            self.finish_picking();
        }
    }

    /// The grid with the picker's selected word in the cursor's entry, if it fits there.
    pub fn picked_grid(&self) -> Option<Grid> {
        let Some(Overlay::Picker(picker)) = &self.overlay else { return None };
        let mut grid = self.subject().grid().clone();
        for (at, letter) in suggest::placement(
            &grid,
            self.lexicon()?,
            self.entry()?.span(),
            &picker.words.get(picker.selected)?.0,
        )? {
            grid[at].set_text(&letter);
        }
        Some(grid)
    }

    fn finish_picking(&mut self) {
        let picked = self.picked_grid();
        let Some(Overlay::Picker(picker)) = &mut self.overlay else { return };
        if picker.outcome.is_none() || !std::mem::take(&mut picker.is_chosen) {
            return;
        }
        let Some((word, _)) = picker.words.get(picker.selected).cloned() else { return };
        self.overlay = None;
        match picked {
            Some(picked) => self.change_grid("word", |grid| *grid = picked),
            None => self.type_texts(letters(&word)),
        }
    }
}
