//! The answers of a grid, and the checks for those that repeat in whole or in part.

use std::collections::hash_map::Entry as Slot;
use std::ops::Range;

use super::finding::{Report, brief, listed};
use super::{Level, Profile, Rule};
use crate::puzzle::{Entry, Grid, Labeling, Position, letters};

/// The standard hasher would take most of the time of a check.
pub(super) type FastMap<K, V> = std::collections::HashMap<K, V, foldhash::fast::RandomState>;

/// Every entry's answer, spelt out once for all the checks.
pub(super) struct Answers<'a> {
    grid: &'a Grid,
    text: String,
    /// Each entry in clue order, with its part of `text`, which is empty until the entry is filled.
    entries: Vec<(&'a Entry, Range<usize>)>,
}

/// A place in an answer.
#[derive(Clone, Copy)]
struct Spot<'a> {
    entry: &'a Entry,
    answer: &'a str,
    byte: usize,
}

impl<'a> Answers<'a> {
    pub fn new(grid: &'a Grid, labeling: &'a Labeling) -> Self {
        let mut text = String::with_capacity(2 * grid.size().area());
        let mut entries = Vec::with_capacity(labeling.word_count());
        for entry in labeling.all_entries() {
            let start = text.len();
            for position in entry.span().positions() {
                match grid[position].text() {
                    "" => {
                        text.truncate(start);
                        break;
                    }
                    letter => text.push_str(letter),
                }
            }
            entries.push((entry, start..text.len()));
        }
        Self { grid, text, entries }
    }

    /// Every entry in clue order, with its answer or `""`.
    pub fn all(&self) -> impl ExactSizeIterator<Item = (&'a Entry, &str)> {
        self.entries.iter().map(|(entry, range)| (*entry, &self.text[range.clone()]))
    }

    pub fn filled(&self) -> impl Iterator<Item = (&'a Entry, &str)> {
        self.all().filter(|(_, answer)| !answer.is_empty())
    }

    pub fn check(&self, profile: &Profile, report: &mut Report) {
        let distinct = self.check_duplicates(report);
        if profile.max_shared > 0 && !profile.ignores(Rule::SharedRun) {
            self.check_shared_runs(&distinct, profile.max_shared.saturating_add(1), report);
        }
    }

    /// Returns the first entry of each answer.
    fn check_duplicates(&self, report: &mut Report) -> Vec<(&Entry, &str)> {
        let mut indexes = FastMap::with_capacity_and_hasher(self.entries.len(), Default::default());
        let mut distinct = Vec::with_capacity(self.entries.len());
        let mut repeats = Vec::new();
        for (entry, answer) in self.filled() {
            let index = *indexes.entry(answer).or_insert(distinct.len());
            if index == distinct.len() {
                distinct.push((entry, answer));
            } else {
                repeats.push((index, entry));
            }
        }
        repeats.sort_by_key(|&(index, _)| index);
        for group in repeats.chunk_by(|one, next| one.0 == next.0) {
            let (first, answer) = distinct[group[0].0];
            let entries: Vec<_> =
                std::iter::once(first).chain(group.iter().map(|&(_, entry)| entry)).collect();
            let squares = entries.iter().flat_map(|entry| entry.span().positions());
            report.add(Rule::Duplicate, Level::Error, once_each(squares), || {
                format!("{} is repeated: {}", brief(answer), listed(&entries))
            });
        }
        distinct
    }

    /// Notes where each run of `length` letters first came, and reports for each answer the longest run
    /// that it has from an earlier one.
    fn check_shared_runs(&self, distinct: &[(&Entry, &str)], length: usize, report: &mut Report) {
        let runs = distinct.iter().map(|(_, answer)| answer.len().saturating_sub(length - 1)).sum();
        let mut first_seen: FastMap<&str, Spot> = FastMap::with_capacity_and_hasher(runs, Default::default());
        let mut bounds = Vec::new();
        for &(entry, answer) in distinct.iter().filter(|(_, answer)| answer.len() >= length) {
            bounds.clear();
            bounds.push(0);
            letters(answer).for_each(|letter| bounds.push(bounds[bounds.len() - 1] + letter.len()));
            let mut longest: Option<(Spot, Spot, usize)> = None;
            let mut matched_to = 0;
            for (&byte, &end) in bounds.iter().zip(bounds.iter().skip(length)) {
                let here = Spot { entry, answer, byte };
                match first_seen.entry(&answer[byte..end]) {
                    Slot::Vacant(slot) => drop(slot.insert(here)),
                    Slot::Occupied(slot) if slot.get().entry != entry && end > matched_to => {
                        let bytes = common_bytes(*slot.get(), here);
                        matched_to = byte + bytes;
                        if longest.is_none_or(|(_, _, most)| bytes > most) {
                            longest = Some((*slot.get(), here, bytes));
                        }
                    }
                    Slot::Occupied(_) => {}
                }
            }
            if let Some((there, here, bytes)) = longest {
                let squares = self.squares(there, bytes).chain(self.squares(here, bytes));
                report.add(Rule::SharedRun, Level::Warning, once_each(squares), || {
                    format!("{} and {entry} share {}", there.entry, brief(&answer[here.byte..][..bytes]))
                });
            }
        }
    }

    /// The squares that hold `bytes` of an answer from `spot` on.
    fn squares(&self, spot: Spot, bytes: usize) -> impl Iterator<Item = Position> {
        let mut end = 0;
        spot.entry.span().positions().filter(move |&position| {
            let start = end;
            end += self.grid[position].text().len();
            end > spot.byte && start < spot.byte + bytes
        })
    }
}

/// The length of what both answers spell from their spots on.
fn common_bytes(one: Spot, other: Spot) -> usize {
    let pairs = letters(&one.answer[one.byte..]).zip(letters(&other.answer[other.byte..]));
    pairs.take_while(|(one, other)| one == other).map(|(letter, _)| letter.len()).sum()
}

/// `squares` in reading order; entries that cross would give one twice.
fn once_each(squares: impl Iterator<Item = Position>) -> Vec<Position> {
    let mut squares: Vec<_> = squares.collect();
    squares.sort_unstable();
    squares.dedup();
    squares
}
