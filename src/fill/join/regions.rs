//! Counting a region that comes up again and again without going through it each time.
//!
//! A corner that is cut off from the rest has the same fills whatever the rest is, but for those that would repeat
//! a word. So the second time that a region is met with the same letters, its fills are indexed by their words.
//! From then on its count is the number of its fills, less those that the words in the grid rule out.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use crate::fill::problem::Problem;
use crate::fill::repeats::runs;
use crate::fill::state::State;

/// How many numbers one thread may keep for all its regions, and for one. When it is full it forgets them all.
const ROOM: usize = 1 << 21;
const ROOM_FOR_ONE: usize = ROOM / 4 * 3;

/// The open slots of a region, and the masks of their cells.
pub(super) type Key = Vec<u32>;

pub(super) fn key(state: &State<'_>, open: &[usize]) -> Key {
    let masks = open.iter().flat_map(|&slot| &state.masks[state.problem.slots[slot].cells.clone()]);
    open.iter().map(|&slot| slot as u32).chain(masks.copied()).collect()
}

pub(super) enum Region<'p> {
    MetOnce,
    Indexed(FillIndex<'p>),
    TooLarge,
}

#[derive(Default)]
pub(super) struct Regions<'p> {
    regions: HashMap<Key, Region<'p>, FixedState>,
    size: usize,
}

impl<'p> Regions<'p> {
    pub fn get(&self, key: &Key) -> Option<&Region<'p>> {
        self.regions.get(key)
    }

    pub fn insert(&mut self, key: Key, region: Region<'p>) {
        let size = key.len() + if let Region::Indexed(index) = &region { index.size } else { 0 };
        if self.size + size > ROOM {
            *self = Self::default();
        }
        self.size += size;
        self.regions.insert(key, region);
    }
}

/// Something that two entries may not share.
#[derive(PartialEq, Eq, Hash)]
enum Part<'p> {
    Word { class: usize, id: u32 },
    Run(&'p [u8]),
}

fn parts<'p>(problem: &'p Problem<'p>, slot: usize, id: u32) -> impl Iterator<Item = Part<'p>> {
    let word = Part::Word { class: problem.slots[slot].class, id };
    std::iter::once(word).chain(runs(problem, slot, id).map(Part::Run))
}

/// The fills of a region, by what they have in them.
#[derive(Default)]
pub(super) struct FillIndex<'p> {
    fills: u32,
    having: HashMap<Part<'p>, Vec<u32>, FixedState>,
    size: usize,
}

impl<'p> FillIndex<'p> {
    /// Adds the fill in which each of the `open` slots has its word from `ids`.
    pub fn add(&mut self, problem: &'p Problem<'p>, open: &[usize], ids: &[u32]) {
        for part in open.iter().flat_map(|&slot| parts(problem, slot, ids[slot])) {
            self.having.entry(part).or_default().push(self.fills);
            self.size += 1;
        }
        self.fills += 1;
    }

    pub fn is_too_large(&self) -> bool {
        self.size > ROOM_FOR_ONE
    }

    pub fn is_empty(&self) -> bool {
        self.fills == 0
    }

    /// How many of the fills repeat nothing that `state` has.
    pub fn count_beside(&self, state: &State<'p>) -> u64 {
        let mut ruled_out = vec![0_u64; self.fills.div_ceil(64) as usize];
        for &(slot, id) in state.repeats.claimed() {
            for fill in parts(state.problem, slot, id).filter_map(|part| self.having.get(&part)).flatten() {
                ruled_out[*fill as usize / 64] |= 1 << (fill % 64);
            }
        }
        u64::from(self.fills - ruled_out.iter().map(|bits| bits.count_ones()).sum::<u32>())
    }
}

/// Those of the `open` slots that are not in the largest group that open squares connect.
pub(super) fn outside_the_largest(state: &State<'_>, open: &[usize]) -> Vec<usize> {
    let mut unreached = open.to_vec();
    let mut largest = Vec::new();
    while let Some(first) = unreached.pop() {
        let mut group = vec![first];
        let mut next = 0;
        while let Some(&slot) = group.get(next) {
            for crossing in state.open_cells(slot).map(|cell| state.problem.crossing(cell)) {
                group.extend(unreached.extract_if(.., |other| *other == crossing));
            }
            next += 1;
        }
        if group.len() > largest.len() {
            largest = group;
        }
    }
    open.iter().copied().filter(|slot| !largest.contains(slot)).collect()
}
