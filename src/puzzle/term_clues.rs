//! Giving entries the clues that a list has for their answers.

use std::collections::HashMap;

use super::{Clue, Puzzle, Spelling, Term, markup};

impl Puzzle {
    /// Gives each entry whose answer is one of `terms` that term's clue, unless it has a clue of its own.
    pub(crate) fn attach_clues(&mut self, terms: &[Term], spelling: &Spelling) {
        // A number beside a word is a score from a word list, and no clue.
        let clued = terms.iter().filter(|term| !term.clue.is_empty() && term.clue.parse::<f64>().is_err());
        let texts: HashMap<String, &str> =
            clued.map(|term| (spelling.normalise(&term.word), &*term.clue)).collect();
        let mut attached = Vec::new();
        for entry in self.label().all_entries() {
            let own = self.clues().get(entry.span()).cloned().unwrap_or_default();
            if let Some(answer) = entry.answer(self.grid())
                && let Some(text) = texts.get(&spelling.normalise(&answer))
                && own.text.is_empty()
            {
                attached.push((entry.span(), Clue { text: markup::escape(text), ..own }));
            }
        }
        self.edit_clues(|clues| {
            for (span, clue) in attached {
                clues.set(span, clue);
            }
        });
    }
}
