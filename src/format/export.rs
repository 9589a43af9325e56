//! A puzzle as the writers of other programs' formats see it.

use std::collections::BTreeMap;

use super::feature::{Fate, Feature};
use super::{Format, FormatError, see_clues};
use crate::puzzle::{
    Clue, Details, Direction, Entry, Grid, Labeling, Numbering, Position, Puzzle, Span, Square, enumeration,
    markup,
};

pub(super) struct Export {
    /// Numbered by the standard rule, references included, and with a "See" clue for each continuing entry.
    pub puzzle: Puzzle,
    pub labeling: Labeling,
    pub format: Format,
    /// Whether the puzzle showed other numbers than these.
    pub is_renumbered: bool,
    link_heads: BTreeMap<Span, Entry>,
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
        let link_heads = puzzle.clues().link_heads(&labeling);
        if !link_heads.is_empty() {
            puzzle.edit_clues(|clues| see_clues::add(clues, &labeling));
        }
        if format == Format::Exolve {
            puzzle.edit_clues(|clues| {
                for clue in clues.placed.values_mut() {
                    set_enumeration_apart(clue);
                }
            });
        }
        let export = Self { puzzle, labeling, format, is_renumbered, link_heads };
        let bar = export.grid().bars().next().map(|bar| bar.start);
        let gap = if export.has_letters() { export.first_unfilled() } else { None };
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
        self.grid().has_letters()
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

    /// Whether the clue of `entry` only points at the entry whose answer it continues.
    pub fn only_continues(&self, entry: &Entry) -> bool {
        let head = self.link_heads.get(&entry.span());
        self.clue(entry).zip(head).is_some_and(|(clue, head)| see_clues::points_at(clue, head))
    }

    pub fn has_control_characters(&self) -> bool {
        let details = self.puzzle.details();
        let fields = main_fields(details).into_iter().map(|(_, value)| value);
        let extra = details.extra.iter().flat_map(|(key, value)| [key, value]);
        let clues = self.labeling.all_entries().filter_map(|entry| self.clue(entry));
        let clue_texts = clues.flat_map(|clue| [&clue.text, &clue.enumeration, &clue.annotation]);
        fields.chain(extra).chain(clue_texts).any(|text| text.contains(is_control))
    }
}

/// Moves an enumeration at the end of the text into its own field, as Exolve cannot tell the two apart.
fn set_enumeration_apart(clue: &mut Clue) {
    if clue.enumeration.is_empty() {
        let (text, lengths) = enumeration::split(&clue.text);
        clue.enumeration = lengths.to_owned();
        clue.text = text.to_owned();
    }
}

/// Whether a terminal that shows the file might obey `character`, or a reader end a string at it.
pub(super) fn is_control(character: char) -> bool {
    character.is_control() && !matches!(character, '\n' | '\r' | '\t')
}

pub(super) fn without_controls(text: &str) -> String {
    text.replace(is_control, "")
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
