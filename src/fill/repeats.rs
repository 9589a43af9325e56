//! The words, runs of letters and stems already in the grid, which no other slot may repeat.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use super::options::Related;
use super::problem::Problem;
use super::stems::{Relatives, Stems};

#[derive(Clone)]
pub(super) struct Repeats<'p> {
    problem: &'p Problem<'p>,
    /// By class.
    words: Vec<WordSet>,
    runs: HashSet<&'p [u8], BuildHasherDefault<RunHasher>>,
    /// Kept only while related words are banned or counted.
    stems: Option<Stems<'p>>,
    claims: Vec<(usize, u32)>,
}

/// A set of the ids of one table.
#[derive(Clone, Default)]
pub(super) struct WordSet(Vec<u64>);

impl WordSet {
    #[inline(always)]
    pub fn contains(&self, id: u32) -> bool {
        self.0[id as usize / 64] >> (id % 64) & 1 == 1
    }

    fn flip(&mut self, id: u32) {
        self.0[id as usize / 64] ^= 1 << (id % 64);
    }
}

impl<'p> Repeats<'p> {
    pub fn new(problem: &'p Problem<'p>) -> Self {
        let mut words = vec![WordSet::default(); problem.classes.len()];
        for slot in &problem.slots {
            words[slot.class].0.resize(slot.table.count().div_ceil(64), 0);
        }
        Self {
            problem,
            words,
            runs: problem.placed_runs.iter().map(Vec::as_slice).collect(),
            stems: (problem.task.rules.related == Related::Ban).then(|| Stems::new(problem)),
            claims: Vec::new(),
        }
    }

    /// Starts to count related pairs, if they are to be avoided. A search for a first fill does without.
    pub fn count_related(&mut self) {
        if self.problem.task.rules.related == Related::Avoid {
            let mut stems = Stems::new(self.problem);
            for &(slot, id) in &self.claims {
                stems.add(slot, id);
            }
            self.stems = Some(stems);
        }
    }

    /// How many related pairs the claimed words make, if those are counted.
    pub fn related_pairs(&self) -> usize {
        self.stems.as_ref().map_or(0, |stems| stems.pairs)
    }

    /// The related entries in the fill `ids`, if those are counted.
    pub fn relatives(&mut self, ids: &[u32]) -> Relatives {
        self.stems.as_mut().map(|stems| stems.relatives(ids)).unwrap_or_default()
    }

    /// Gives word `id` to `slot`, unless that would repeat something.
    pub fn claim(&mut self, slot: usize, id: u32) -> bool {
        if self.taken(slot).contains(id) || runs(self.problem, slot, id).any(|run| self.runs.contains(run)) {
            return false;
        }
        if let Some(stems) = &mut self.stems {
            if self.problem.task.rules.related == Related::Ban && stems.clashes(slot, id) {
                return false;
            }
            stems.add(slot, id);
        }
        self.words[self.problem.slots[slot].class].flip(id);
        self.runs.extend(runs(self.problem, slot, id));
        self.claims.push((slot, id));
        true
    }

    /// Whether all of `slots` could claim their words in `ids`.
    pub fn allows(&mut self, slots: &[usize], ids: &[u32]) -> bool {
        let problem = self.problem;
        let has_runs = |&slot: &usize| problem.slots[slot].cells.len() >= problem.run;
        if self.stems.is_some() || slots.iter().any(has_runs) {
            let claims = self.claims.len();
            let is_allowed = slots.iter().all(|&slot| self.claim(slot, ids[slot]));
            self.truncate(claims);
            return is_allowed;
        }
        // A count asks this millions of times a second, and mostly only whole words matter.
        let mut is_allowed = true;
        for &slot in slots {
            is_allowed &= !self.taken(slot).contains(ids[slot]);
            self.words[problem.slots[slot].class].flip(ids[slot]);
        }
        for &slot in slots {
            self.words[problem.slots[slot].class].flip(ids[slot]);
        }
        is_allowed
    }

    /// The words of the length of `slot` that have been claimed.
    #[inline(always)]
    pub fn taken(&self, slot: usize) -> &WordSet {
        &self.words[self.problem.slots[slot].class]
    }

    /// The slots whose words keep `slot` from having word `id`.
    pub fn rivals(&mut self, slot: usize, id: u32) -> impl Iterator<Item = usize> {
        let problem = self.problem;
        let own: Vec<&[u8]> = runs(problem, slot, id).filter(|run| self.runs.contains(run)).collect();
        let mut banned_stems =
            if problem.task.rules.related == Related::Ban { self.stems.as_mut() } else { None };
        let is_rival = move |&&(other, word): &&(usize, u32)| {
            (word == id && problem.slots[other].class == problem.slots[slot].class)
                || (!own.is_empty() && runs(problem, other, word).any(|run| own.contains(&run)))
                || banned_stems.as_mut().is_some_and(|stems| stems.are_related((slot, id), (other, word)))
        };
        self.claims.iter().filter(is_rival).map(|&(other, _)| other)
    }

    /// The slots that have claimed a word, in order, and the word.
    pub fn claimed(&self) -> &[(usize, u32)] {
        &self.claims
    }

    /// Takes back all but the first `claims` claims.
    pub fn truncate(&mut self, claims: usize) {
        while self.claims.len() > claims
            && let Some((slot, id)) = self.claims.pop()
        {
            self.words[self.problem.slots[slot].class].flip(id);
            for run in runs(self.problem, slot, id) {
                self.runs.remove(run);
            }
            if let Some(stems) = &mut self.stems {
                stems.remove(slot, id);
            }
        }
    }
}

/// The runs of word `id` of `slot` that no other entry may have.
pub(super) fn runs<'p>(problem: &'p Problem<'p>, slot: usize, id: u32) -> impl Iterator<Item = &'p [u8]> {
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
