//! What the solver of a word search is asked to find.

use super::bank::sort_key;
use super::job::Job;
use crate::make::word_search::{self, Sightings, State};
use crate::print::wording::fill;
use crate::puzzle::WordSearch;
use crate::puzzle::word_search::Compass;

pub(in crate::print) struct Hunt<'a> {
    job: &'a Job<'a>,
    pub search: &'a WordSearch,
    pub survey: Sightings,
}

/// A word that is in the grid.
pub(in crate::print) struct Quarry {
    /// Its index in the word search's list.
    pub index: usize,
    pub word: String,
    /// What the solver is given in place of the word, with its enumeration.
    pub clue: Option<String>,
}

impl<'a> Hunt<'a> {
    pub fn new(job: &'a Job<'a>, search: &'a WordSearch) -> Self {
        Self { job, search, survey: word_search::survey(job.puzzle.grid(), search, &job.spelling) }
    }

    pub fn shows_clues(&self) -> bool {
        self.job.settings.clues && !self.search.clues.is_empty()
    }

    /// "Word bank" or "Clues".
    pub fn list_name(&self) -> &str {
        if self.shows_clues() { &self.job.wording.clues } else { &self.job.wording.word_bank }
    }

    /// Words are in alphabetical order. Clues are in that of the list, which gives nothing away.
    pub fn quarries(&self) -> Vec<Quarry> {
        let quarry = |index: usize| {
            let word = &self.search.words[index];
            let clue = if self.shows_clues() { self.search.clues.get(word) } else { None };
            let clue = clue.map(|clue| format!("{clue} ({})", self.job.spelling.enumeration(word)));
            Quarry { index, word: self.written(word), clue }
        };
        let hidden = (0..self.search.words.len()).filter(|&word| self.survey.state(word) != State::Missing);
        let mut quarries: Vec<Quarry> = hidden.map(quarry).collect();
        if !self.shows_clues() {
            quarries.sort_by_cached_key(|quarry| sort_key(&quarry.word));
        }
        quarries
    }

    /// The secret message, if the grid spells one.
    pub fn message(&self) -> Option<String> {
        (!self.survey.message_squares.is_empty()).then(|| self.written(&self.search.message))
    }

    /// The text of a square, in the case that was asked for.
    pub fn letter(&self, capital: &str) -> String {
        if self.job.settings.lower_case { self.job.spelling.lower_case(capital) } else { capital.to_owned() }
    }

    /// `text` as it was written. On a page of small letters, only text that is all capitals is changed.
    fn written(&self, text: &str) -> String {
        if text.contains(char::is_lowercase) { text.to_owned() } else { self.letter(text) }
    }

    /// Names the ways that the words really run, which after editing may not be the ways that were chosen.
    pub fn ways(&self) -> String {
        let wording = &self.job.wording;
        let runs = |way: fn(Compass) -> bool| self.survey.hits.iter().flatten().any(|hit| way(hit.direction));
        let ways = [
            (runs(|direction| direction.axis() == Compass::East.axis()), &wording.way_across),
            (runs(|direction| direction == Compass::South), &wording.way_down),
            (runs(|direction| direction == Compass::North), &wording.way_up),
            (runs(|direction| direction.delta().0 != 0 && direction.delta().1 != 0), &wording.way_diagonal),
            (runs(|direction| direction.delta().1 < 0), &wording.way_backward),
        ];
        let ways: Vec<&str> =
            ways.iter().filter(|(is_used, _)| *is_used).map(|(_, way)| way.as_str()).collect();
        let ways = match ways.split_last() {
            None => return String::new(),
            Some((only, [])) => (*only).to_owned(),
            Some((last, others)) => format!("{} {} {last}", others.join(", "), wording.and),
        };
        let sentence = fill(&wording.they_run, "ways", ways);
        if self.search.wrap { format!("{sentence} {}", wording.wrap) } else { sentence }
    }
}
