//! The stems of the words in the grid, which tell when two of them are related.

use std::collections::HashMap;
use std::collections::hash_map::Entry::{Occupied, Vacant};
use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::FixedState;

use super::problem::Problem;
use crate::words::{Lexicon, related};

/// A hash of a stem. A search meets tens of thousands, whose texts would take megabytes on each thread.
type Stem = u64;

#[derive(Clone)]
pub(super) struct Stems<'p> {
    known: Known<'p>,
    /// The stems of the complete entries.
    placed: Vec<Stem>,
    /// Each stem in the grid, with how many words have it.
    uses: HashMap<Stem, u32, FixedState>,
    /// How often a word was added with a stem that the grid already had.
    pub pairs: usize,
}

/// The stems of each word met so far. Finding them takes as long as several revisions.
#[derive(Clone)]
struct Known<'p> {
    problem: &'p Problem<'p>,
    /// By class and id, where a word's are in `stems`.
    places: HashMap<(u32, u32), Range<u32>, FixedState>,
    stems: Vec<Stem>,
}

/// The related entries of a whole fill.
#[derive(Clone, Debug, Default)]
pub(super) struct Relatives {
    pub pairs: usize,
    pub slots: Vec<usize>,
}

impl<'p> Stems<'p> {
    pub fn new(problem: &'p Problem<'p>) -> Self {
        let task = problem.task;
        let mut placed: Vec<Stem> =
            task.placed.iter().flat_map(|(_, word)| stems(task.lexicon, word)).collect();
        placed.sort_unstable();
        Self {
            known: Known { problem, places: HashMap::default(), stems: Vec::new() },
            uses: placed.iter().map(|&stem| (stem, 1)).collect(),
            placed,
            pairs: 0,
        }
    }

    /// Whether word `id` of `slot` is related to a word in the grid.
    pub fn clashes(&mut self, slot: usize, id: u32) -> bool {
        self.known.of(slot, id).iter().any(|stem| self.uses.contains_key(stem))
    }

    pub fn are_related(&mut self, (slot, id): (usize, u32), other: (usize, u32)) -> bool {
        let own = self.known.of(slot, id).to_vec();
        self.known.of(other.0, other.1).iter().any(|stem| own.contains(stem))
    }

    pub fn add(&mut self, slot: usize, id: u32) {
        for &stem in self.known.of(slot, id) {
            let uses = self.uses.entry(stem).or_default();
            self.pairs += usize::from(*uses > 0);
            *uses += 1;
        }
    }

    pub fn remove(&mut self, slot: usize, id: u32) {
        for stem in self.known.of(slot, id) {
            if let Some(uses) = self.uses.get_mut(stem)
                && *uses > 1
            {
                *uses -= 1;
                self.pairs -= 1;
            } else {
                self.uses.remove(stem);
            }
        }
    }

    /// The related entries in the fill `ids`, whatever has been added.
    pub fn relatives(&mut self, ids: &[u32]) -> Relatives {
        let mut relatives = Relatives::default();
        let mut first_slots = HashMap::with_hasher(FixedState::default());
        for (slot, &id) in ids.iter().enumerate() {
            for &stem in self.known.of(slot, id) {
                match first_slots.entry(stem) {
                    _ if self.placed.binary_search(&stem).is_ok() => relatives.slots.push(slot),
                    Occupied(first) => relatives.slots.extend([*first.get(), slot]),
                    Vacant(first) => {
                        first.insert(slot);
                        continue;
                    }
                }
                relatives.pairs += 1;
            }
        }
        relatives
    }
}

impl Known<'_> {
    /// The stems of word `id` of `slot`. A slot that is only watched gets no word, so it has none.
    fn of(&mut self, slot: usize, id: u32) -> &[Stem] {
        let slot = &self.problem.slots[slot];
        if !slot.is_required {
            return &[];
        }
        let place = self.places.entry((slot.class as u32, id)).or_insert_with(|| {
            let start = self.stems.len();
            self.stems.extend(stems(self.problem.task.lexicon, slot.table.word(id)));
            start as u32..self.stems.len() as u32
        });
        &self.stems[place.start as usize..place.end as usize]
    }
}

fn stems(lexicon: &Lexicon, word: &str) -> impl Iterator<Item = Stem> {
    let hasher = foldhash::quality::FixedState::default();
    related::stems(lexicon, word).into_iter().map(move |stem| hasher.hash_one(stem))
}
