//! The words and runs of letters already in the grid, which no other slot may repeat.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use super::problem::Problem;

#[derive(Clone)]
pub(super) struct Repeats<'p> {
    problem: &'p Problem<'p>,
    /// By class, a bitset of words.
    words: Vec<Vec<u64>>,
    runs: HashSet<&'p [u8], BuildHasherDefault<RunHasher>>,
    /// The slots that have claimed a word, in order, and the word.
    claims: Vec<(usize, u32)>,
}

impl<'p> Repeats<'p> {
    pub fn new(problem: &'p Problem<'p>) -> Self {
        let mut words = vec![Vec::new(); problem.classes.len()];
        problem.slots.iter().for_each(|slot| words[slot.class].resize(slot.table.count().div_ceil(64), 0));
        Self {
            problem,
            words,
            runs: problem.placed_runs.iter().map(Vec::as_slice).collect(),
            claims: Vec::new(),
        }
    }

    /// Gives word `id` to `slot`, unless that would repeat something.
    pub fn claim(&mut self, slot: usize, id: u32) -> bool {
        if !self.is_free(slot, id) {
            return false;
        }
        self.flip(slot, id);
        self.runs.extend(runs(self.problem, slot, id));
        self.claims.push((slot, id));
        true
    }

    /// By block, the words of the length of `slot` that have been claimed.
    pub fn taken(&self, slot: usize) -> &[u64] {
        &self.words[self.problem.slots[slot].class]
    }

    fn is_free(&self, slot: usize, id: u32) -> bool {
        self.taken(slot)[id as usize / 64] >> (id % 64) & 1 == 0
            && !runs(self.problem, slot, id).any(|run| self.runs.contains(run))
    }

    /// The slots whose words keep `slot` from having word `id`.
    pub fn rivals(&self, slot: usize, id: u32) -> impl Iterator<Item = usize> {
        let class = |slot: usize| self.problem.slots[slot].class;
        let own: Vec<&[u8]> = runs(self.problem, slot, id).filter(|run| self.runs.contains(run)).collect();
        let is_rival = move |&&(other, word): &&(usize, u32)| {
            (word == id && class(other) == class(slot))
                || (!own.is_empty() && runs(self.problem, other, word).any(|run| own.contains(&run)))
        };
        self.claims.iter().filter(is_rival).map(|&(other, _)| other)
    }

    pub fn claims(&self) -> usize {
        self.claims.len()
    }

    /// Takes back all but the first `claims` claims.
    pub fn truncate(&mut self, claims: usize) {
        while self.claims.len() > claims
            && let Some((slot, id)) = self.claims.pop()
        {
            self.flip(slot, id);
            for run in runs(self.problem, slot, id) {
                self.runs.remove(run);
            }
        }
    }

    fn flip(&mut self, slot: usize, id: u32) {
        self.words[self.problem.slots[slot].class][id as usize / 64] ^= 1 << (id % 64);
    }
}

fn runs<'p>(problem: &'p Problem<'p>, slot: usize, id: u32) -> impl Iterator<Item = &'p [u8]> {
    problem.slots[slot].table.row(id).windows(problem.run).step_by(problem.task.lexicon.alphabet().depth())
}

/// Runs are a few bytes each, on which the standard hasher spends several times as long.
#[derive(Clone, Default)]
struct RunHasher(u64);

impl Hasher for RunHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(5) ^ u64::from(byte));
    }

    fn write_usize(&mut self, _length: usize) {}

    fn finish(&self) -> u64 {
        let mixed = self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ mixed >> 32
    }
}
