//! The clue being typed. The puzzle has none of it until it is kept, but the recovery copy does.

use super::line::Line;
use crate::editor::document::home::Home;
use crate::puzzle::{Entry, Puzzle};

pub(crate) struct ClueDraft {
    pub entry: Entry,
    pub line: Line,
    /// Where the text came from, if it was written for this answer in another place.
    pub offered_from: Option<Home>,
}

impl ClueDraft {
    pub fn apply(&self, puzzle: &mut Puzzle) {
        let span = self.entry.span();
        let typed = self.line.text();
        puzzle.edit_clues(|clues| {
            if let Some(home) = self.offered_from {
                home.move_to(span, clues);
            }
            let mut clue = clues.get(span).cloned().unwrap_or_default();
            clue.retype(typed);
            clue.is_flagged = false;
            clues.set(span, clue);
        });
    }
}
