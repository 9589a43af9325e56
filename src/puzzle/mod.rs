//! The puzzle model. It is pure: no I/O, clock or threads.

#[cfg(test)]
pub(crate) mod arbitrary;
pub(crate) mod check;
mod clues;
mod details;
pub(crate) mod enumeration;
mod geometry;
mod grid;
mod label;
mod language;
mod letters;
pub(crate) mod markup;
mod names;
pub(crate) mod reference;
mod reshape;
pub(crate) mod spelling;
mod square;
pub(crate) mod statistics;
mod symmetry;
mod term_clues;
mod terms;
#[cfg(test)]
mod tests;
mod versions;
pub(crate) mod word_search;

use std::collections::BTreeSet;
use std::sync::Arc;

pub(crate) use clues::{Clue, Clues};
pub(crate) use details::Details;
pub(crate) use geometry::Span;
pub use geometry::{Direction, Position, Size, SizeError};
pub use grid::Grid;
pub use label::{Entry, Labeling, Numbering};
pub(crate) use language::Language;
pub(crate) use letters::letters;
pub use names::UnknownName;
pub(crate) use reshape::Reshape;
pub(crate) use spelling::Spelling;
pub use square::Square;
pub(crate) use symmetry::Symmetry;
pub(crate) use terms::{SourceList, Term, merge_repeats};
pub(crate) use versions::{MOST_VERSIONS, TooManyVersions, Version};
pub(crate) use word_search::WordSearch;

/// A grid with its numbering rule, clues and details: everything that is saved, and that undo restores.
///
/// Clones share whatever neither has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    grid: Grid,
    numbering: Numbering,
    /// Always suits the grid's size.
    symmetry: Symmetry,
    details: Arc<Details>,
    /// Always up to date with `grid` and `numbering`, so those three change only through methods.
    clues: Arc<Clues>,
    /// The name of the rule profile chosen for this puzzle.
    pub(crate) rules: Option<String>,
    /// Words that autofill and suggestions leave out of this puzzle alone.
    pub(crate) banned: BTreeSet<String>,
    /// The language that was chosen for this puzzle.
    pub(crate) language: Option<Language>,
    /// The letters that keep their accents in this puzzle, although its language would drop them.
    pub(crate) kept_letters: String,
    preferred: Arc<[Term]>,
    source_list: Option<Arc<SourceList>>,
    versions: Arc<Vec<Version>>,
    content: Content,
    rewritten_references: Tally,
}

/// A count of what has been done to a puzzle, which is no part of the puzzle: any two are equal.
#[derive(Clone, Copy, Debug, Default, Eq)]
struct Tally(usize);

impl PartialEq for Tally {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// What sort of puzzle a [`Puzzle`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Entries and their clues.
    Crossword,
    /// Words hidden in a grid of letters. Its numbers and entries mean nothing.
    WordSearch,
}

/// A puzzle's [`Kind`], with what only that kind holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Crossword,
    WordSearch(Arc<WordSearch>),
}

impl Puzzle {
    /// A puzzle with no clues or title, with the symmetry that `grid` already has.
    pub fn new(grid: Grid, numbering: Numbering) -> Self {
        let symmetry = Symmetry::of(&grid);
        Self {
            grid,
            numbering,
            symmetry,
            details: Arc::default(),
            clues: Arc::default(),
            rules: None,
            banned: BTreeSet::new(),
            language: None,
            kept_letters: String::new(),
            preferred: Arc::default(),
            source_list: None,
            versions: Arc::default(),
            content: Content::Crossword,
            rewritten_references: Tally::default(),
        }
    }

    /// Whether this is a crossword or a word search.
    pub fn kind(&self) -> Kind {
        match self.content {
            Content::Crossword => Kind::Crossword,
            Content::WordSearch(_) => Kind::WordSearch,
        }
    }

    /// The squares.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The rule that numbers this puzzle.
    pub fn numbering(&self) -> Numbering {
        self.numbering
    }

    /// Works out the numbers and entries.
    pub fn label(&self) -> Labeling {
        Labeling::new(&self.grid, self.numbering)
    }

    /// The title, or `""`.
    pub fn title(&self) -> &str {
        &self.details.title
    }

    /// The author, or `""`.
    pub fn author(&self) -> &str {
        &self.details.author
    }

    /// The clue of `entry` as plain text, if it has one.
    pub fn clue(&self, entry: &Entry) -> Option<String> {
        self.clues.get(entry.span()).map(Clue::plain).filter(|text| !text.is_empty())
    }

    /// Switches the rule. Clues stay with their entries, and references in them get the new numbers.
    pub fn set_numbering(&mut self, numbering: Numbering) {
        self.numbering = numbering;
        self.follow_grid();
    }

    /// The words and settings, if this is a word search.
    pub(crate) fn word_search(&self) -> Option<&WordSearch> {
        match &self.content {
            Content::Crossword => None,
            Content::WordSearch(search) => Some(search),
        }
    }

    /// Makes this a word search with these words and settings. The clues of other words are dropped.
    pub(crate) fn set_word_search(&mut self, mut search: WordSearch) {
        let words: BTreeSet<&String> = search.words.iter().collect();
        search.clues.retain(|word, clue| words.contains(word) && !clue.is_empty());
        self.content = Content::WordSearch(Arc::new(search));
    }

    /// How the words of a word search or criss-cross are spelt in its squares.
    pub(crate) fn spelling(&self) -> Spelling {
        Spelling::keeping(&self.kept_letters).in_language(self.language).for_vocabulary()
    }

    /// Keeps `spelling`, so that the words can be found in the grid whatever the next reader's settings.
    pub(crate) fn set_spelling(&mut self, spelling: &Spelling) {
        self.language = spelling.language();
        self.kept_letters = if self.language.is_some() { spelling.kept_letters() } else { String::new() };
    }

    /// The words that a fill should use as many of as it can.
    pub(crate) fn preferred(&self) -> &[Term] {
        &self.preferred
    }

    pub(crate) fn set_preferred(&mut self, terms: Vec<Term>) {
        self.preferred = terms.into();
    }

    /// The list that this puzzle was laid out from, if it is a criss-cross.
    pub(crate) fn source_list(&self) -> Option<&SourceList> {
        self.source_list.as_deref()
    }

    pub(crate) fn set_source_list(&mut self, list: Option<SourceList>) {
        self.source_list = list.map(Arc::new);
    }

    /// Takes the grid, the clues and the word list of `other`, and keeps everything else.
    pub(crate) fn take_layout_of(&mut self, other: Self) {
        self.grid = other.grid;
        self.numbering = other.numbering;
        self.symmetry = other.symmetry;
        self.clues = other.clues;
        self.source_list = other.source_list;
    }

    /// How many references in clues were rewritten by the changes that turned `before` into this puzzle.
    pub(crate) fn references_rewritten_since(&self, before: &Self) -> usize {
        self.rewritten_references.0.saturating_sub(before.rewritten_references.0)
    }

    pub(crate) fn symmetry(&self) -> Symmetry {
        self.symmetry
    }

    /// Sets as much of `symmetry` as the grid's shape allows. No square changes.
    pub(crate) fn set_symmetry(&mut self, symmetry: Symmetry) {
        self.symmetry = symmetry.nearest_for(self.grid.size());
    }

    pub(crate) fn details(&self) -> &Details {
        &self.details
    }

    pub(crate) fn details_mut(&mut self) -> &mut Details {
        Arc::make_mut(&mut self.details)
    }

    pub(crate) fn clues(&self) -> &Clues {
        &self.clues
    }

    /// Changes squares and bars; [`Puzzle::reshape`] changes the size. Each call relabels, so batch changes.
    pub(crate) fn edit_grid(&mut self, edit: impl FnOnce(&mut Grid)) {
        let size = self.grid.size();
        edit(&mut self.grid);
        debug_assert_eq!(size, self.grid.size());
        self.follow_grid();
    }

    /// Changes clues, reading any new references by today's numbers. Each call relabels, so batch changes.
    pub(crate) fn edit_clues(&mut self, edit: impl FnOnce(&mut Clues)) {
        edit(Arc::make_mut(&mut self.clues));
        self.follow_grid();
    }

    /// As [`Puzzle::edit_grid`], for an edit that carries some entries elsewhere. `moved` says where, and their clues go too.
    pub(crate) fn rearrange(&mut self, edit: impl FnOnce(&mut Grid), moved: impl Fn(Span) -> Option<Span>) {
        edit(&mut self.grid);
        self.edit_clues(|clues| clues.rearrange(moved));
    }

    pub(crate) fn reshape(&mut self, reshape: Reshape) -> Result<(), SizeError> {
        let before = self.label();
        let reshaped = reshape.apply(&self.grid)?;
        let old = std::mem::replace(&mut self.grid, reshaped);
        let after = self.label();
        self.edit_clues(|clues| clues.reshape(reshape, &old, &before, &after));
        self.set_symmetry(match (reshape, self.symmetry) {
            (Reshape::Transpose, Symmetry::LeftRight) => Symmetry::UpDown,
            (Reshape::Transpose, Symmetry::UpDown) => Symmetry::LeftRight,
            (_, symmetry) => symmetry,
        });
        Ok(())
    }

    /// About how many bytes this puzzle holds that `other` does not share.
    pub(crate) fn bytes_beyond(&self, other: &Self) -> usize {
        let details = if Arc::ptr_eq(&self.details, &other.details) { 0 } else { self.details.bytes() };
        let clues = if Arc::ptr_eq(&self.clues, &other.clues) { 0 } else { self.clues.bytes() };
        let banned: usize = self.banned.iter().map(|word| size_of::<String>() + word.len()).sum();
        let word_search = match (&self.content, &other.content) {
            (Content::Crossword, _) => 0,
            (Content::WordSearch(own), Content::WordSearch(others)) if Arc::ptr_eq(own, others) => 0,
            (Content::WordSearch(own), _) => own.bytes(),
        };
        let grid = self.grid.bytes_beyond(&other.grid);
        size_of::<Self>() + grid + details + clues + banned + word_search + self.list_bytes_beyond(other)
    }

    fn list_bytes_beyond(&self, other: &Self) -> usize {
        let mut bytes = 0;
        if !Arc::ptr_eq(&self.preferred, &other.preferred) {
            bytes += terms::bytes(&self.preferred);
        }
        if self.source_list.as_ref().map(Arc::as_ptr) != other.source_list.as_ref().map(Arc::as_ptr) {
            bytes += self.source_list().map_or(0, |list| terms::bytes(&list.terms));
        }
        if !Arc::ptr_eq(&self.versions, &other.versions) {
            let unshared = |own: &Version| own.puzzle.bytes_beyond(other.version(&own.name).unwrap_or(other));
            bytes += self.versions.iter().map(unshared).sum::<usize>();
        }
        bytes
    }

    fn follow_grid(&mut self) {
        if self.clues.is_empty() {
            return;
        }
        let (clues, rewritten) = self.clues.following(&self.grid, &self.label());
        self.rewritten_references.0 += rewritten;
        // Most edits change no clue, and then the old ones stay shared with the undo history.
        if clues != *self.clues {
            self.clues = Arc::new(clues);
        }
    }
}
