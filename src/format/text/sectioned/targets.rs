//! `Targets` lines, which say what the mentions in a clue stand for where their numbers would not.
//!
//! In version 2 a line has an item for each mention. In version 1 it has one for each number that
//! [`version_1`] counts, or else, where that cannot say everything, for each mention.

use super::Edition;
use crate::puzzle::reference::{self, version_1};
use crate::puzzle::{Clue, Direction, Entry, Labeling, Puzzle, Span};

type Target = Option<Span>;

/// A number that version 1 counts.
struct Slot {
    /// Its index among the clue's mentions, if it is one.
    mention: Option<usize>,
    /// What its number names.
    by_number: Target,
}

fn slots(clue: &Clue, numbered: impl Fn(u32, Direction) -> Target) -> Vec<Slot> {
    let mentions = reference::find(&clue.text);
    let slot = |counted: version_1::Counted| Slot {
        mention: mentions.iter().position(|mention| mention.digits.start == counted.start),
        by_number: numbered(counted.number, counted.direction),
    };
    version_1::counted(&clue.text).into_iter().map(slot).collect()
}

/// Gives `clue`, whose targets are those of its numbers, the `listed` ones. Returns a warning if any is lost.
pub(super) fn read(
    clue: &mut Clue,
    listed: &[Target],
    edition: Edition,
    numbered: impl Fn(u32, Direction) -> Target,
) -> Option<&'static str> {
    if listed.is_empty() {
        return None;
    }
    let slots = slots(clue, numbered);
    let fits_mentions = listed.len() == clue.targets.len();
    let fits_slots = listed.len() == slots.len();
    if fits_mentions && (edition == Edition::Second || !fits_slots) {
        clue.targets = listed.to_vec();
        return None;
    }
    if !fits_slots {
        return Some("this clue's Targets line does not match its references, which now go by their numbers");
    }
    let mut warning = None;
    for (slot, &target) in slots.iter().zip(listed) {
        if let Some(index) = slot.mention {
            clue.targets[index] = target;
        } else if target != slot.by_number {
            warning =
                Some("this clue has a target for text that is not read as a reference: check its numbers");
        }
    }
    warning
}

/// The items of a clue's line in each version. A clue that needs no line has none.
pub(super) struct Line {
    /// `None` if version 1 would misread them.
    first: Option<Vec<Target>>,
    second: Vec<Target>,
}

impl Line {
    /// The line of `clue`, which is at `span` or loose.
    pub fn of(span: Option<Span>, clue: &Clue, puzzle: &Puzzle, labeling: &Labeling) -> Self {
        let by_number = puzzle.clues().targets_today(span, clue, labeling);
        if clue.targets == by_number || clue.targets.len() != by_number.len() {
            return Self { first: Some(Vec::new()), second: Vec::new() };
        }
        let slots =
            slots(clue, |number, direction| labeling.entry_numbered(number, direction).map(Entry::span));
        let has_slot = |index: usize| slots.iter().any(|slot| slot.mention == Some(index));
        let are_slots_enough =
            (0..by_number.len()).all(|index| clue.targets[index] == by_number[index] || has_slot(index));
        let first = if are_slots_enough {
            let target = |slot: &Slot| slot.mention.map_or(slot.by_number, |index| clue.targets[index]);
            Some(slots.iter().map(target).collect())
        } else {
            (slots.len() != clue.targets.len()).then(|| clue.targets.clone())
        };
        Self { first, second: clue.targets.clone() }
    }

    pub fn items(self, edition: Edition) -> Vec<Target> {
        match (edition, self.first) {
            (Edition::First, Some(first)) => first,
            _ => self.second,
        }
    }
}

/// Whether version 1 would misread any line of `puzzle`.
pub(super) fn need_second_edition(puzzle: &Puzzle) -> bool {
    let labeling = puzzle.label();
    let placed = puzzle.clues().placed.iter().map(|(&span, clue)| (Some(span), clue));
    let loose = puzzle.clues().loose.iter().map(|clue| (None, clue));
    placed.chain(loose).any(|(span, clue)| Line::of(span, clue, puzzle, &labeling).first.is_none())
}
