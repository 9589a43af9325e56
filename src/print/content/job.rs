//! One puzzle in one layout, with its title and byline.

use std::collections::BTreeMap;

use crate::print::font::Fonts;
use crate::print::settings::{Layout, Settings};
use crate::print::wording::{Wording, fill};
use crate::puzzle::{Entry, Kind, Labeling, Puzzle, Span, Spelling};

pub(in crate::print) struct Job<'a> {
    pub puzzle: &'a Puzzle,
    pub labeling: Labeling,
    /// For each entry that continues another's answer, the entry that holds their clue.
    pub link_heads: BTreeMap<Span, Entry>,
    pub spelling: Spelling,
    pub settings: &'a Settings,
    pub wording: Wording,
    pub fonts: &'a Fonts<'a>,
    /// Which of a set of versions this is.
    pub letter: Option<char>,
}

impl<'a> Job<'a> {
    pub fn new(puzzle: &'a Puzzle, settings: &'a Settings, fonts: &'a Fonts<'a>) -> Self {
        let labeling = puzzle.label();
        Self {
            puzzle,
            link_heads: puzzle.clues().link_heads(&labeling),
            labeling,
            spelling: puzzle.spelling(),
            settings,
            wording: Wording::of(settings.language.or(puzzle.language)),
            fonts,
            letter: None,
        }
    }

    pub fn is_key(&self) -> bool {
        self.settings.layout == Layout::Key
    }

    /// "Crossword" or "Word search".
    pub fn kind_name(&self) -> &str {
        match self.puzzle.kind() {
            Kind::Crossword => &self.wording.crossword,
            Kind::WordSearch => &self.wording.word_search,
        }
    }

    /// The title with the letter of the version, and "Solution" on a key. It may be empty.
    pub fn title(&self) -> String {
        let own = match self.puzzle.title().trim() {
            "" if self.puzzle.kind() == Kind::WordSearch => self.kind_name(),
            title => title,
        };
        let version = self.letter.map(|letter| fill(&self.wording.version, "letter", letter));
        let title = joined([own.to_owned(), version.unwrap_or_default()]);
        if !self.is_key() {
            title
        } else if title.is_empty() {
            self.wording.solution.clone()
        } else {
            fill(&self.wording.solution_of, "title", title)
        }
    }

    /// "By A · Edited by B", or as much of that as is known.
    pub fn byline(&self) -> String {
        let credit = |template: &str, name: &str| match name.trim() {
            // Many files have the "By" in the author's name.
            name if name.is_empty() || name.to_lowercase().starts_with("by ") => name.to_owned(),
            name => fill(template, "name", name),
        };
        let details = self.puzzle.details();
        let editor = details.extra.iter().find(|(key, _)| key.eq_ignore_ascii_case("editor"));
        joined([
            credit(&self.wording.by, &details.author),
            credit(&self.wording.edited_by, editor.map_or("", |(_, name)| name)),
        ])
    }

    pub fn has_clues(&self) -> bool {
        self.labeling.all_entries().any(|entry| self.puzzle.clue(entry).is_some())
    }

    pub fn empty_squares(&self) -> usize {
        self.puzzle.grid().squares().filter(|(_, square)| square.is_unfilled()).count()
    }

    /// Whether the solver fits listed words into the grid, for want of clues.
    pub fn is_fill_in(&self) -> bool {
        let has_list = self.settings.word_bank || self.puzzle.source_list().is_some();
        has_list && self.settings.layout.is_for_solvers() && !self.has_clues() && self.empty_squares() == 0
    }
}

/// Those of `parts` that are not empty, with a dot between them.
fn joined(parts: [String; 2]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}
