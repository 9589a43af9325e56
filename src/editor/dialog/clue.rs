//! The clue being typed. The puzzle has none of it until it is kept, but the recovery copy does.

use super::line::Line;
use crate::editor::document::home::Home;
use crate::editor::input::key::Key;
use crate::puzzle::{Clue, Entry, Puzzle, enumeration, markup};

pub(crate) struct ClueDraft {
    pub entry: Entry,
    pub line: Line,
    pub annotation: Line,
    /// Whether typing goes to the annotation.
    pub is_annotating: bool,
    /// Where the text came from, if it was written for this answer in another place.
    pub offered_from: Option<Home>,
    /// The last text that the program supplied. While the clue is just that, the next suggestion replaces it.
    supplied: String,
    /// Whether the clue is a draft that the user has not touched, which typing replaces.
    pub is_untouched_draft: bool,
}

impl ClueDraft {
    pub fn new(entry: Entry, clue: &Clue, offered_from: Option<Home>) -> Self {
        // Words go before an enumeration, so one that stands alone starts after the caret.
        let line = if clue.text.is_empty() && !clue.enumeration.is_empty() {
            Line::around("", &format!(" {}", clue.full_text()))
        } else {
            Line::new(&clue.full_text())
        };
        let supplied = if clue.is_draft { clue.text.clone() } else { String::new() };
        Self {
            entry,
            line,
            annotation: Line::new(&clue.annotation),
            is_annotating: false,
            offered_from,
            supplied,
            is_untouched_draft: clue.is_draft,
        }
    }

    pub fn is_edited(&self) -> bool {
        self.line.is_edited() || self.annotation.is_edited()
    }

    pub fn press(&mut self, key: Key) {
        self.current_line(key.character().is_some()).press(key);
    }

    pub fn paste(&mut self, text: &str) {
        self.current_line(true).paste(text);
    }

    /// The line that a key goes to, cleared of an untouched draft if the key `adds_text`.
    fn current_line(&mut self, adds_text: bool) -> &mut Line {
        if self.is_annotating {
            return &mut self.annotation;
        }
        if std::mem::take(&mut self.is_untouched_draft) && adds_text {
            let lengths = self.words_and_lengths().1.to_owned();
            self.line.replace_around("", &lengths);
        }
        &mut self.line
    }

    pub fn apply(&self, puzzle: &mut Puzzle) {
        let span = self.entry.span();
        let typed = self.line.text();
        puzzle.edit_clues(|clues| {
            if let Some(home) = self.offered_from {
                home.move_to(span, clues);
            }
            let mut clue = clues.get(span).cloned().unwrap_or_default();
            clue.retype(typed);
            clue.annotate(self.annotation.text().trim());
            clue.is_flagged = false;
            clues.set(span, clue);
        });
    }

    /// Puts `suggestion` at the caret or, if the clue has no words of the user's, in place of its words.
    pub fn take_suggestion(&mut self, suggestion: &str) {
        let (words, lengths) = self.words_and_lengths();
        if self.is_annotating || !words.is_empty() && words != self.supplied {
            return self.paste(suggestion);
        }
        let lengths = if lengths.trim().is_empty() { String::new() } else { format!(" {}", lengths.trim()) };
        self.is_untouched_draft = false;
        self.supplied = markup::capitalised(suggestion);
        self.line.replace_around(&self.supplied, &lengths);
    }

    /// Marks the words before the caret as the definition. Done again, it marks those after it, and then none.
    pub fn mark_definition(&mut self) {
        self.is_annotating = false;
        self.is_untouched_draft = false;
        let (words, lengths) = self.words_and_lengths();
        let (before, after) = words.split_at(self.line.caret().min(words.len()));
        let [before, after] = [before, after].map(markup::without_definition_marks);
        let marked_before = markup::as_definition(&before);
        let (before, after) = if words == format!("{marked_before}{after}") {
            (before, markup::as_definition(&after))
        } else if markup::has_definition(words) {
            (before, after)
        } else {
            (marked_before, after)
        };
        self.line.replace_around(&before, &format!("{after}{lengths}"));
    }

    /// The clue as it is typed, cut where its enumeration starts.
    fn words_and_lengths(&self) -> (&str, &str) {
        let typed = self.line.text();
        typed.split_at(enumeration::split(typed).0.len())
    }
}
