//! What the editor knows of a word search beyond the puzzle. None of it is saved or undone.

use crate::editor::document::Document;
use crate::editor::jobs::Job;
use crate::make::word_search::{self, Sightings};
use crate::puzzle::{Grid, Position, Size};

#[derive(Default)]
pub(crate) struct Workbench {
    pub(super) attempt: Attempt,
    /// The letters last cleared, which stay on screen until the new ones come.
    pub(super) old_letters: Option<Grid>,
    /// The size follows the words, until the user gives one.
    pub wants_size_to_suit: bool,
    /// The word last gone to, and where that left the cursor.
    pub(super) picked: Option<(usize, Position)>,
}

/// The work on one revision of the puzzle.
#[derive(Default)]
pub(super) struct Attempt {
    pub revision: u64,
    pub job: Option<Job>,
    /// The grid that is being made may grow until the words fit.
    pub may_grow: bool,
    /// A size at which the words that were left out would fit.
    pub roomier: Option<Size>,
}

impl Attempt {
    pub fn on(document: &Document) -> Self {
        Self { revision: document.revision(), ..Self::default() }
    }
}

/// Whether the grid has been cleared for a job to fill.
pub(crate) fn awaits_letters(document: &Document) -> bool {
    let grid = document.grid();
    let has_words = document.puzzle().word_search().is_some_and(|search| !search.words.is_empty());
    has_words && !grid.has_letters() && grid.squares().any(|(_, square)| square.is_open())
}

impl Workbench {
    pub fn follow(&mut self, document: &Document) {
        if self.attempt.revision != document.revision() {
            self.attempt = Attempt::on(document);
        }
    }

    /// Where the words are, unless the grid is being made.
    pub fn survey<'a>(&self, document: &'a Document) -> Option<&'a Sightings> {
        if awaits_letters(document) { None } else { document.word_survey() }
    }

    pub fn old_letters(&self, document: &Document) -> Option<&Grid> {
        if awaits_letters(document) { self.old_letters.as_ref() } else { None }
    }

    pub fn roomier_size(&self) -> Option<Size> {
        self.attempt.roomier
    }

    /// An outline drawn by hand keeps its size, whatever the user asked for.
    pub(super) fn is_sized_to_suit(&self, document: &Document) -> bool {
        let search = document.puzzle().word_search();
        self.wants_size_to_suit
            && search.is_some_and(|search| word_search::has_shape(document.grid(), search.shape))
    }

    /// The word last gone to, if the cursor has not moved since.
    pub(super) fn picked_word(&self, document: &Document) -> Option<usize> {
        let (word, at) = self.picked?;
        let is_listed = word < document.puzzle().word_search()?.words.len();
        (is_listed && at == document.cursor().position).then_some(word)
    }

    /// The index of the word that commands act on: a missing one that was gone to, or one under the cursor.
    pub fn current_word(&self, document: &Document) -> Option<usize> {
        let picked = self.picked_word(document);
        let Some(survey) = self.survey(document) else { return picked };
        if picked.is_some_and(|word| survey.hits[word].is_empty()) {
            return picked;
        }
        let is_under_cursor = |&word: &usize| {
            let hits = survey.hits.get(word).into_iter().flatten();
            hits.flat_map(|hit| hit.squares(document.grid().size()))
                .any(|at| at == document.cursor().position)
        };
        // Where words cross, the one last gone to comes first.
        let last = self.picked.map(|(word, _)| word);
        last.into_iter().chain(0..survey.hits.len()).find(is_under_cursor)
    }

    pub fn go_to_word(&mut self, document: &mut Document, word: usize) {
        if let Some(&hit) = self.survey(document).and_then(|survey| survey.hits.get(word)?.first()) {
            document.move_to(hit.start);
        }
        self.picked = Some((word, document.cursor().position));
    }
}
