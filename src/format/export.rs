//! A puzzle as the writers of other programs' formats see it.

use super::feature::{Fate, Feature};
use super::{Format, FormatError};
use crate::puzzle::{
    Clue, Details, Direction, Entry, Grid, Labeling, Numbering, Position, Puzzle, Square, markup,
};

pub(super) struct Export {
    /// Numbered by the standard rule, references included.
    pub puzzle: Puzzle,
    pub labeling: Labeling,
    pub format: Format,
    /// Whether the puzzle showed other numbers than these.
    pub is_renumbered: bool,
}

impl Export {
    /// Refuses a puzzle that `format` would turn into another.
    pub fn new(original: &Puzzle, format: Format) -> Result<Self, FormatError> {
        let mut puzzle = original.clone();
        if puzzle.numbering() != Numbering::Standard {
            puzzle.set_numbering(Numbering::Standard);
        }
        let labeling = puzzle.label();
        let is_renumbered = original.numbering() != Numbering::Standard && labeling.rules_disagree();
        let export = Self { puzzle, labeling, format, is_renumbered };
        let bar = export.grid().bars().next().map(|bar| bar.start);
        let gap = export.first_unfilled().filter(|_| export.has_letters());
        for (feature, place) in [(Feature::Bars, bar), (Feature::EmptySquares, gap)] {
            if let (Fate::Refused, Some(place)) = (feature.fate_in(format), place) {
                return Err(export.refusal(&format!("{} ({place})", feature.name())));
            }
        }
        Ok(export)
    }

    pub fn refusal(&self, what: &str) -> FormatError {
        FormatError::new(format!("{} cannot hold {what}: use .ipuz, .jpz, .xd or .txt", self.format))
    }

    pub fn grid(&self) -> &Grid {
        self.puzzle.grid()
    }

    pub fn has_letters(&self) -> bool {
        self.grid().squares().any(|(_, square)| !square.text().is_empty())
    }

    pub fn first_unfilled(&self) -> Option<Position> {
        self.grid().squares().find(|(_, square)| square.is_unfilled()).map(|(position, _)| position)
    }

    /// Whether there is a bar to the left of `position` (Across) or above it (Down).
    pub fn has_bar_before(&self, position: Position, direction: Direction) -> bool {
        position.behind(direction).is_some_and(|previous| self.grid().has_bar(previous, direction))
    }

    /// `each` applied to every square, row by row.
    pub fn rows<T>(&self, mut each: impl FnMut(Position, &Square) -> T) -> Vec<Vec<T>> {
        let grid = self.grid();
        let mut row = |row| {
            let positions = (0..grid.size().cols()).map(|col| Position::new(row, col));
            positions.map(|position| each(position, &grid[position])).collect()
        };
        (0..grid.size().rows()).map(&mut row).collect()
    }

    pub fn clue(&self, entry: &Entry) -> Option<&Clue> {
        self.puzzle.clues().get(entry.span())
    }

    /// The clue and its enumeration, without styles.
    pub fn plain_clue(&self, entry: &Entry) -> String {
        self.clue(entry).map(|clue| markup::plain(&clue.full_text())).unwrap_or_default()
    }

    /// The entries that continue the answer of `entry`.
    pub fn linked(&self, entry: &Entry) -> Vec<Entry> {
        let spans = self.clue(entry).into_iter().flat_map(|clue| &clue.linked);
        spans.filter_map(|&span| self.labeling.entry(span).copied()).collect()
    }

    /// The entries that a clue list names, by direction: all but those that only continue another.
    pub fn listed(&self) -> [Vec<Entry>; 2] {
        let continuations = self.puzzle.clues().link_heads(&self.labeling);
        let is_listed =
            |entry: &Entry| self.clue(entry).is_some() || !continuations.contains_key(&entry.span());
        Direction::BOTH
            .map(|direction| self.labeling.entries(direction).iter().copied().filter(is_listed).collect())
    }
}

/// The fields that every format has.
pub(super) fn main_fields(details: &Details) -> [(&'static str, &String); 4] {
    [
        ("title", &details.title),
        ("author", &details.author),
        ("copyright", &details.copyright),
        ("notes", &details.notes),
    ]
}

/// `text` on one line.
pub(super) fn one_line(text: &str) -> String {
    text.split(['\r', '\n']).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}

/// `copyright` for a program that adds the sign itself.
pub(super) fn without_sign(copyright: &str) -> &str {
    copyright.strip_prefix('©').map_or(copyright, str::trim_start)
}
