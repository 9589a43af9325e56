//! Clue numbers and entries. They are derived from the grid and never stored.

use std::fmt;
use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

use super::{Direction, Grid, Position, Size, Span, UnknownName};

/// Which squares get a number. The rules agree wherever every white square is in two entries.
/// A black square, a void and a bar each count as the edge of the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Numbering {
    /// Every white square with no white square directly above it, or none directly to its left.
    #[default]
    Simple,
    /// Every white square that starts an across or down run of two or more, as publishers number.
    Standard,
}

impl Numbering {
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::Simple => Self::Standard,
            Self::Standard => Self::Simple,
        }
    }
}

impl fmt::Display for Numbering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Numbering {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::choose("numbering rule", name, Self::VARIANTS, Self::name)
    }
}

/// A run of two or more white squares: the place of one answer. It displays as `17-Across`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    number: u32,
    span: Span,
}

impl Entry {
    /// The number in the entry's first square.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The way the entry reads.
    pub fn direction(&self) -> Direction {
        self.span.direction
    }

    /// The entry's first square.
    pub fn start(&self) -> Position {
        self.span.start
    }

    /// The number of squares; a rebus is one.
    pub fn length(&self) -> usize {
        self.span.length
    }

    /// The entry's letters in `grid`, with rebuses spelt out, or `None` while a square is empty.
    pub fn answer(&self, grid: &Grid) -> Option<String> {
        grid.answer(self.span)
    }

    pub(crate) fn span(&self) -> Span {
        self.span
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.number, self.span.direction)
    }
}

/// What is known of one square. Entries count from 1 here, so that 0 can mean none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Label {
    number: u32,
    entry: [u32; 2],
}

/// The numbers and entries of one grid under one rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labeling {
    size: Size,
    labels: Vec<Label>,
    entries: [Vec<Entry>; 2],
    rules_disagree: bool,
}

impl Labeling {
    /// Numbers `grid` in reading order, in time linear in its squares.
    pub fn new(grid: &Grid, rule: Numbering) -> Self {
        let size = grid.size();
        let mut labels = vec![Label::default(); size.area()];
        let mut entries: [Vec<Entry>; 2] = Default::default();
        let mut rules_disagree = false;
        let mut next_number = 1;
        for (position, _) in grid.squares().filter(|(_, square)| square.is_open()) {
            let mut label = Label::default();
            // A run may be a single square; an entry has two or more.
            let mut starts_run = false;
            let mut starts_entry = false;
            for direction in Direction::BOTH {
                let list = &mut entries[direction as usize];
                let previous =
                    position.behind(direction).filter(|&previous| grid.joins_next(previous, direction));
                if let Some(previous) = previous {
                    let entry = labels[size.index_of(previous)].entry[direction as usize];
                    list[entry as usize - 1].span.length += 1;
                    label.entry[direction as usize] = entry;
                    continue;
                }
                starts_run = true;
                if grid.joins_next(position, direction) {
                    starts_entry = true;
                    list.push(Entry {
                        number: next_number,
                        span: Span { direction, start: position, length: 1 },
                    });
                    label.entry[direction as usize] = list.len() as u32;
                }
            }
            rules_disagree |= starts_run != starts_entry;
            if starts_entry || (starts_run && rule == Numbering::Simple) {
                label.number = next_number;
                next_number += 1;
            }
            labels[size.index_of(position)] = label;
        }
        Self { size, labels, entries, rules_disagree }
    }

    /// The number in the square at `position`, if it has one.
    pub fn number_at(&self, position: Position) -> Option<u32> {
        self.label(position).map(|label| label.number).filter(|&number| number != 0)
    }

    /// The entries of one direction, in number order.
    pub fn entries(&self, direction: Direction) -> &[Entry] {
        &self.entries[direction as usize]
    }

    /// The entry that passes through `position` in `direction`.
    pub fn entry_at(&self, position: Position, direction: Direction) -> Option<&Entry> {
        let entry = self.label(position)?.entry[direction as usize] as usize;
        self.entries(direction).get(entry.checked_sub(1)?)
    }

    /// Every entry: Across in number order, then Down.
    pub(crate) fn all_entries(&self) -> impl DoubleEndedIterator<Item = &Entry> + Clone {
        self.entries.iter().flatten()
    }

    pub(crate) fn word_count(&self) -> usize {
        self.entries.iter().map(Vec::len).sum()
    }

    /// The entry that covers exactly `span`.
    pub(crate) fn entry(&self, span: Span) -> Option<&Entry> {
        self.entry_at(span.start, span.direction).filter(|entry| entry.span == span)
    }

    pub(crate) fn entry_numbered(&self, number: u32, direction: Direction) -> Option<&Entry> {
        let entries = self.entries(direction);
        entries.binary_search_by_key(&number, Entry::number).ok().map(|index| &entries[index])
    }

    /// Whether the other rule would number this grid differently.
    pub(crate) fn rules_disagree(&self) -> bool {
        self.rules_disagree
    }

    fn label(&self, position: Position) -> Option<&Label> {
        self.size.contains(position).then(|| &self.labels[self.size.index_of(position)])
    }
}
