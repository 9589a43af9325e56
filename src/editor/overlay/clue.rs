//! The clue being typed. The puzzle has none of it until it is kept, but the recovery copy does.

use super::{Line, Overlay};
use crate::editor::Editor;
use crate::editor::cluing::Home;
use crate::editor::key::{Code, Key};
use crate::puzzle::{Clue, Entry, Puzzle, enumeration};

pub(crate) struct ClueDraft {
    pub entry: Entry,
    pub line: Line,
    /// Where the text came from, if it was written for this answer in another place.
    offered_from: Option<Home>,
}

impl ClueDraft {
    pub(in crate::editor) fn new(entry: Entry, text: &str, offered_from: Option<Home>) -> Self {
        Self { entry, line: Line::new(text), offered_from }
    }

    pub fn is_offer(&self) -> bool {
        self.offered_from.is_some()
    }

    /// Keeping a clue vouches for it as it reads now, so its answer and references are taken afresh.
    pub(super) fn apply(&self, puzzle: &mut Puzzle) {
        let (span, typed) = (self.entry.span(), self.line.text());
        puzzle.edit_clues(|clues| {
            if let Some(home) = self.offered_from {
                home.move_to(span, clues);
            }
            let mut clue = clues.get(span).cloned().unwrap_or_default();
            if clue.full_text() != typed {
                let (text, lengths) = enumeration::split(typed.trim());
                (clue.text, clue.enumeration) = (text.to_owned(), lengths.to_owned());
            }
            clues.set(span, Clue { written_for: String::new(), targets: Vec::new(), ..clue });
        });
    }

    pub(super) fn press(mut self, key: Key, editor: &mut Editor) {
        if !matches!(key.code, Code::Enter | Code::Tab) {
            self.line.press(key);
            return editor.show(self);
        }
        editor.change("clue", |puzzle| self.apply(puzzle));
        if key.code == Code::Tab && key.shift {
            editor.previous_entry();
            editor.edit_clue();
        } else if key.code == Code::Tab && editor.go_to_unclued() {
            editor.edit_clue();
        }
    }
}

impl From<ClueDraft> for Overlay {
    fn from(draft: ClueDraft) -> Self {
        Self::Clue(draft)
    }
}
