//! The stems of the words in the grid, which tell when two of them are related.

use std::collections::HashMap;
use std::collections::hash_map::Entry::{Occupied, Vacant};

use foldhash::fast::FixedState;

use super::problem::Problem;
use crate::words::related;

/// A stem's number, given out as stems are met.
type Stem = usize;

#[derive(Clone)]
pub(super) struct Stems<'p> {
    problem: &'p Problem<'p>,
    numbers: HashMap<String, Stem>,
    /// By class and id, the stems of each word met so far. Finding them takes as long as several revisions.
    of_word: HashMap<(usize, u32), Vec<Stem>, FixedState>,
    /// The stems below this number are those of the complete entries.
    placed: Stem,
    /// By stem, how many words in the grid have it.
    uses: Vec<u32>,
    /// How often a word was added with a stem that the grid already had.
    pub pairs: usize,
}

/// The related entries of a whole fill.
#[derive(Clone, Debug, Default)]
pub(super) struct Relatives {
    pub pairs: usize,
    pub slots: Vec<usize>,
}

impl<'p> Stems<'p> {
    pub fn new(problem: &'p Problem<'p>) -> Self {
        let mut numbers = HashMap::default();
        for (_, word) in &problem.task.placed {
            for stem in related::stems(problem.task.lexicon, word) {
                number(&mut numbers, stem);
            }
        }
        let placed = numbers.len();
        Self { problem, numbers, of_word: HashMap::default(), placed, uses: vec![1; placed], pairs: 0 }
    }

    /// Whether word `id` of `slot` is related to a word in the grid.
    pub fn clashes(&mut self, slot: usize, id: u32) -> bool {
        let (stems, uses) = self.look_up(slot, id);
        stems.iter().any(|&stem| uses[stem] > 0)
    }

    pub fn are_related(&mut self, (slot, id): (usize, u32), other: (usize, u32)) -> bool {
        let own = self.look_up(slot, id).0.to_vec();
        self.look_up(other.0, other.1).0.iter().any(|stem| own.contains(stem))
    }

    pub fn add(&mut self, slot: usize, id: u32) {
        let (stems, uses) = self.look_up(slot, id);
        let mut pairs = 0;
        for &stem in stems {
            pairs += usize::from(uses[stem] > 0);
            uses[stem] += 1;
        }
        self.pairs += pairs;
    }

    pub fn remove(&mut self, slot: usize, id: u32) {
        let (stems, uses) = self.look_up(slot, id);
        let mut pairs = 0;
        for &stem in stems {
            uses[stem] -= 1;
            pairs += usize::from(uses[stem] > 0);
        }
        self.pairs -= pairs;
    }

    /// The related entries in the fill `ids`, whatever has been added.
    pub fn relatives(&mut self, ids: &[u32]) -> Relatives {
        let mut relatives = Relatives::default();
        let mut first_slots = HashMap::with_hasher(FixedState::default());
        let placed = self.placed;
        for (slot, &id) in ids.iter().enumerate() {
            for &stem in self.look_up(slot, id).0 {
                match first_slots.entry(stem) {
                    _ if stem < placed => relatives.slots.push(slot),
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

    /// The stems of word `id` of `slot`, and the uses of every stem. A slot that is only watched gets no word,
    /// so it has none.
    fn look_up(&mut self, slot: usize, id: u32) -> (&[Stem], &mut [u32]) {
        let slot = &self.problem.slots[slot];
        if !slot.is_required {
            return (&[], &mut self.uses);
        }
        let stems = self.of_word.entry((slot.class, id)).or_insert_with(|| {
            let stems = related::stems(self.problem.task.lexicon, slot.table.word(id));
            stems.into_iter().map(|stem| number(&mut self.numbers, stem)).collect()
        });
        self.uses.resize(self.numbers.len(), 0);
        (stems, &mut self.uses)
    }
}

fn number(numbers: &mut HashMap<String, Stem>, stem: String) -> Stem {
    let next = numbers.len();
    *numbers.entry(stem).or_insert(next)
}
