//! Questions about the document's clues.

use super::Document;
use super::home::Home;
use crate::puzzle::{Clue, Entry, Span};

impl Document {
    pub fn clue_of(&self, entry: &Entry) -> Option<&Clue> {
        self.puzzle.clues().get(entry.span())
    }

    /// The entry whose clue `entry` continues, if it is linked to one.
    pub fn link_head(&self, entry: &Entry) -> Option<Entry> {
        self.derived.link_heads(&self.puzzle).get(&entry.span()).copied()
    }

    /// The entries that the clue of `entry` mentions.
    pub fn referenced_by(&self, entry: &Entry) -> Vec<Span> {
        let clue = self.clue_of(&self.link_head(entry).unwrap_or(*entry));
        let references = clue.map(|clue| clue.live_references(self.labeling())).unwrap_or_default();
        references.iter().map(|reference| reference.entry.span()).collect()
    }

    /// Whether the clue of `entry` was written for another answer.
    pub fn is_stale(&self, entry: &Entry) -> bool {
        self.clue_of(entry).is_some_and(|clue| clue.is_stale(entry.span(), self.grid()))
    }

    pub fn has_draft(&self, entry: &Entry) -> bool {
        self.clue_of(entry).is_some_and(|clue| clue.is_draft)
    }

    /// What `entry` and any entries linked to it spell, once they are filled.
    pub fn whole_answer(&self, entry: &Entry) -> Option<String> {
        match self.clue_of(entry) {
            Some(clue) => clue.answer(entry.span(), self.grid()),
            None => entry.answer(self.grid()),
        }
    }

    pub fn needs_clue(&self, entry: &Entry) -> bool {
        self.clue_of(entry).is_none_or(|clue| clue.text.is_empty()) && self.link_head(entry).is_none()
    }

    /// A clue that was written for the answer of `entry` when that stood somewhere else, and is of no use there now.
    pub fn offered_clue(&self, entry: &Entry) -> Option<(Home, &Clue)> {
        if !self.needs_clue(entry) && !self.is_stale(entry) {
            return None;
        }
        let answer = entry.answer(self.grid())?;
        let is_free = |home: Home| match home {
            Home::Placed(span) => {
                span != entry.span() && self.labeling().entry(span).is_none_or(|other| self.is_stale(other))
            }
            Home::Loose(_) => true,
        };
        self.clues_with_homes().find(|(home, clue)| clue.written_for == answer && is_free(*home))
    }

    /// The clues that belong to no entry of the present grid.
    pub fn detached_clues(&self) -> impl Iterator<Item = (Home, &Clue)> {
        self.clues_with_homes().filter(|(home, _)| match home {
            Home::Placed(span) => self.labeling().entry(*span).is_none(),
            Home::Loose(_) => true,
        })
    }

    fn clues_with_homes(&self) -> impl Iterator<Item = (Home, &Clue)> {
        let clues = self.puzzle.clues();
        let placed = clues.placed.iter().map(|(span, clue)| (Home::Placed(*span), clue));
        let loose = clues.loose.iter().enumerate().map(|(index, clue)| (Home::Loose(index), clue));
        placed.chain(loose)
    }
}
