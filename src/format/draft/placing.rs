//! Matching a file's clues to the grid's entries, by their squares or by the file's own numbers.

use std::collections::{BTreeMap, HashMap};

use super::messages::{Warnings, excerpt, too_many};
use crate::format::FormatError;
use crate::puzzle::{Clue, Clues, Direction, Entry, Labeling, Position, Span};
use crate::text::counted;

/// No answer runs through more entries.
pub(in crate::format) const MOST_PARTS: usize = 256;
/// Linked answers are spelt out in memory, so their squares are limited too.
pub(in crate::format) const MOST_LINKED_SQUARES: usize = 200_000;

/// A number as the file writes it, with its direction if that is known.
pub(in crate::format) type EntryName = (String, Option<Direction>);

/// A clue as its file gives it.
#[derive(Default)]
pub(in crate::format) struct FoundClue {
    pub direction: Option<Direction>,
    /// Such as `17`, `2-3` for first and last squares, or `5/3/1A` for linked entries.
    pub label: String,
    /// The answer's squares, where the file lists them.
    pub squares: Vec<Position>,
    pub continued: Vec<EntryName>,
    pub markup: String,
    pub enumeration: String,
    /// With markup.
    pub annotation: String,
}

impl FoundClue {
    pub fn new(direction: Direction, label: impl ToString, markup: String) -> Self {
        Self { direction: Some(direction), label: label.to_string(), markup, ..Self::default() }
    }
}

/// The direction that a clue list's title names, in the languages met most.
pub(in crate::format) fn direction_named(title: &str) -> Option<Direction> {
    const STEMS: [&[&str]; 2] = [
        &["across", "horizont", "horisont", "orizzont", "waag", "vågr", "vandret", "poziom", "по горизонт"],
        &["down", "vertic", "vertik", "senkrecht", "lodr", "pionow", "по вертик"],
    ];
    let title = title.trim().to_lowercase();
    Direction::BOTH.into_iter().find(|&way| STEMS[way as usize].iter().any(|stem| title.starts_with(stem)))
}

/// Gives each clue to its entry. One that fits none is kept as a detached clue.
pub(super) fn place(
    found: Vec<FoundClue>,
    labels: &BTreeMap<Position, String>,
    labeling: &Labeling,
    warnings: &mut Warnings,
) -> Result<Clues, FormatError> {
    warnings.add_if(
        !labels.is_empty() && !are_standard(labels, labeling),
        "the file has numbering of its own, and was renumbered: check any clues that refer to others",
    );
    let squares = labels.iter().rev().map(|(&position, label)| (label.as_str(), position)).collect();
    let finder = Finder { labeling, squares };
    // Clues that their squares identify go first, so that they win a contested entry.
    let mut found: Vec<_> = found.into_iter().map(|clue| (finder.by_squares(&clue.squares), clue)).collect();
    found.sort_by_key(|(spans, _)| spans.is_none());

    let mut clues = Clues::default();
    let mut linked_squares = 0;
    for (spans, found) in found {
        let is_approximate = spans.is_none() && !found.squares.is_empty();
        let spans = spans.or_else(|| finder.by_label(&found)).unwrap_or_default();
        let mut clue = clue_of(&found);
        let Some((&head, linked)) = spans.split_first().filter(|(head, _)| clues.get(**head).is_none())
        else {
            if !clue.text.is_empty() {
                clues.loose.push(clue);
            }
            continue;
        };
        warnings.add_if(is_approximate, "some answers' squares are not an entry; their clues go by number");
        clue.linked = linked.to_vec();
        let continued = if linked.is_empty() { &found.continued[..] } else { &[] };
        for (label, direction) in continued.iter().take(MOST_PARTS) {
            let span = finder.starting(label, *direction, head.direction);
            warnings.add_if(span.is_none(), "a link to an entry that is not in the grid is not kept");
            clue.linked.extend(span.filter(|&span| span != head));
        }
        linked_squares += clue.linked.iter().map(|span| span.length).sum::<usize>();
        if linked_squares > MOST_LINKED_SQUARES {
            return Err(too_many(MOST_LINKED_SQUARES, "squares in linked entries"));
        }
        clues.set(head, clue);
    }
    if let Some(first) = clues.loose.first() {
        let count = counted(clues.loose.len(), "clue");
        let first = excerpt(&first.plain());
        warnings.add(&format!("no entry was found for {count}, kept as detached (the first is \"{first}\")"));
    }
    Ok(clues)
}

fn clue_of(found: &FoundClue) -> Clue {
    let text = found.markup.trim();
    let lengths = found.enumeration.trim();
    let lengths = lengths.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(lengths);
    // Some writers put the enumeration in the text as well.
    let text =
        if lengths.is_empty() { text } else { text.strip_suffix(&format!("({lengths})")).unwrap_or(text) };
    Clue {
        enumeration: lengths.to_owned(),
        annotation: found.annotation.trim().to_owned(),
        ..Clue::new(text.trim_end())
    }
}

fn are_standard(labels: &BTreeMap<Position, String>, labeling: &Labeling) -> bool {
    let is_standard = |(&position, label): (&Position, &String)| {
        labeling.number_at(position).is_some_and(|number| label.parse() == Ok(number))
    };
    labels.iter().all(is_standard) && labeling.all_entries().all(|entry| labels.contains_key(&entry.start()))
}

struct Finder<'a> {
    labeling: &'a Labeling,
    /// Where the file prints each label. With none, its numbers are the standard ones.
    squares: HashMap<&'a str, Position>,
}

impl Finder<'_> {
    /// The whole entries that `squares` runs through, if it is nothing else.
    fn by_squares(&self, mut squares: &[Position]) -> Option<Vec<Span>> {
        let mut spans = Vec::new();
        while !squares.is_empty() {
            let step = Span::between(squares[0], *squares.get(1)?)?;
            let span = self.labeling.entry_at(squares[0], step.direction)?.span();
            let (own, rest) = squares.split_at_checked(span.length)?;
            span.positions().eq(own.iter().copied()).then(|| spans.push(span))?;
            squares = rest;
        }
        (!spans.is_empty()).then_some(spans)
    }

    fn by_label(&self, clue: &FoundClue) -> Option<Vec<Span>> {
        let label = clue.label.trim();
        let direction = clue.direction?;
        if let Some(span) = self.exactly(label, direction) {
            return Some(vec![span]);
        }
        if let Some((first, last)) = label.split_once('-')
            && let Some(span) = self.exactly(first, direction).or_else(|| self.ending(last, direction))
        {
            return Some(vec![span]);
        }
        let mut parts = label.split([',', '/', '&']).map(str::trim).take(MOST_PARTS);
        let head = self.starting(parts.next()?, Some(direction), direction)?;
        let rest = parts.map(|part| self.starting(part, None, direction));
        std::iter::once(Some(head)).chain(rest).collect()
    }

    /// The entry at `label`, which may end in its direction (`3D`, `3 down`). With none it is the entry
    /// that runs the `usual` way, or else the other.
    fn starting(&self, label: &str, direction: Option<Direction>, usual: Direction) -> Option<Span> {
        let number = label.trim_end_matches(|c: char| !c.is_ascii_digit());
        let (label, direction) = match label[number.len()..].trim_start_matches([' ', '-']).chars().next() {
            Some('a' | 'A') if !number.is_empty() => (number, Some(Direction::Across)),
            Some('d' | 'D') if !number.is_empty() => (number, Some(Direction::Down)),
            _ => (label, direction),
        };
        match direction {
            Some(direction) => self.exactly(label, direction),
            None => self.exactly(label, usual).or_else(|| self.exactly(label, usual.other())),
        }
    }

    fn exactly(&self, label: &str, direction: Direction) -> Option<Span> {
        if self.squares.is_empty() {
            return self.labeling.entry_numbered(label.parse().ok()?, direction).map(Entry::span);
        }
        let start = *self.squares.get(label)?;
        self.labeling.entry_at(start, direction).map(Entry::span).filter(|span| span.start == start)
    }

    fn ending(&self, label: &str, direction: Direction) -> Option<Span> {
        let end = *self.squares.get(label)?;
        self.labeling.entry_at(end, direction).map(Entry::span).filter(|span| span.end() == end)
    }
}
