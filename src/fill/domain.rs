//! The words that a slot can still take, in arenas that backtracking truncates.
//!
//! A large set is the non-zero blocks of a bitset, and loses 64 words at a time. A small one is a list of
//! ids, which vector code sifts without a branch. Both are in id order, so the best word is first.

use super::kernel::Kernel;
use crate::words::{SYMBOLS, Table};

/// A set becomes a list once it has no more words than this for each block, plus [`ALWAYS_LISTED`].
const LISTED_PER_BLOCK: usize = 4;
const ALWAYS_LISTED: usize = 64;

/// How much more than it needs an arena grows by, so that it seldom has to.
const SPARE_ROOM: usize = 256;

/// The words of a set whose ids are from `64 * index` to 63 more.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Block {
    pub bits: u64,
    pub index: u32,
}

impl Block {
    pub fn ids(self) -> impl Iterator<Item = u32> {
        members(self.bits).map(move |bit| self.index * 64 + bit as u32)
    }

    pub fn first(self) -> u32 {
        self.index * 64 + self.bits.trailing_zeros()
    }
}

/// The places of the ones in `set`.
#[inline(always)]
pub(super) fn members(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut set: u64 = set.into();
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

/// A handle on a set of words in an [`Arena`]. A set is never changed once it is made.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Domain {
    pub count: u32,
    start: u32,
    /// 0 for a list.
    blocks: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Words<'a> {
    List(&'a [u32]),
    Blocks(&'a [Block]),
}

impl Words<'_> {
    pub fn append_to(self, list: &mut Vec<u32>) {
        match self {
            Words::List(ids) => list.extend_from_slice(ids),
            Words::Blocks(blocks) => list.extend(blocks.iter().flat_map(|block| block.ids())),
        }
    }

    /// Makes `list` the ids that are below `limit`.
    #[inline(always)]
    pub fn list_below(self, limit: u32, list: &mut Vec<u32>) {
        list.clear();
        match self {
            Words::List(ids) => list.extend(ids.iter().take_while(|&&id| id < limit)),
            Words::Blocks(blocks) => {
                list.extend(blocks.iter().flat_map(|block| block.ids()).take_while(|&id| id < limit));
            }
        }
    }
}

/// How much of an arena is in use.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Top {
    ids: usize,
    blocks: usize,
}

#[derive(Clone, Default)]
pub(super) struct Arena {
    ids: Vec<u32>,
    blocks: Vec<Block>,
    pub top: Top,
}

impl Arena {
    #[inline(always)]
    pub fn words(&self, domain: Domain) -> Words<'_> {
        let start = domain.start as usize;
        match domain.blocks {
            0 => Words::List(&self.ids[start..][..domain.count as usize]),
            blocks => Words::Blocks(&self.blocks[start..][..blocks as usize]),
        }
    }

    /// The best word of `domain`, which has one.
    #[inline(always)]
    pub fn first(&self, domain: Domain) -> u32 {
        if domain.blocks == 0 {
            self.ids[domain.start as usize]
        } else {
            self.blocks[domain.start as usize].first()
        }
    }

    /// The worst word of `domain`, which has one.
    pub fn last(&self, domain: Domain) -> u32 {
        match self.words(domain) {
            Words::List(ids) => ids[ids.len() - 1],
            Words::Blocks(blocks) => {
                let Block { bits, index } = blocks[blocks.len() - 1];
                index * 64 + bits.ilog2()
            }
        }
    }

    pub fn single(&mut self, id: u32) -> Domain {
        room(&mut self.ids, self.top.ids, 1).1[0] = id;
        self.finish_list(1)
    }

    pub fn add(&mut self, blocks: &[Block]) -> Domain {
        room(&mut self.blocks, self.top.blocks, blocks.len()).1.copy_from_slice(blocks);
        self.finish_blocks(blocks.len())
    }

    /// The words of `domain` whose ids are below `limit`.
    pub fn before(&mut self, domain: Domain, limit: u32) -> Domain {
        match self.words(domain) {
            Words::List(ids) => Domain { count: ids.partition_point(|&id| id < limit) as u32, ..domain },
            Words::Blocks(blocks) => {
                let kept = blocks.partition_point(|block| block.first() < limit);
                let (old, new) = room(&mut self.blocks, self.top.blocks, kept);
                new.copy_from_slice(&old[domain.start as usize..][..kept]);
                if let Some(last) = new.last_mut().filter(|last| last.index == limit / 64) {
                    last.bits &= (1 << (limit % 64)) - 1;
                }
                self.finish_blocks(kept)
            }
        }
    }

    /// The words of `domain` that match `masks`, which have lost the symbols `lost` since it was made.
    #[inline(always)]
    pub fn sift(
        &mut self,
        kernel: impl Kernel,
        table: &Table,
        domain: Domain,
        masks: &[u32],
        lost: &[u32],
    ) -> Domain {
        let start = domain.start as usize;
        if domain.blocks == 0 {
            let (old, new) = room(&mut self.ids, self.top.ids, domain.count as usize);
            let count = kernel.keep_matching(table, masks, &old[start..][..new.len()], new);
            return self.finish_list(count);
        }
        let (old, new) = room(&mut self.blocks, self.top.blocks, domain.blocks as usize);
        new.copy_from_slice(&old[start..][..new.len()]);
        let mut kept = new.len();
        for (column, (&mask, &lost)) in
            masks.iter().zip(lost).enumerate().filter(|(_, (_, lost))| **lost != 0)
        {
            kept = sift_column(
                table,
                column,
                mask & table.present(column),
                lost & table.present(column),
                &mut new[..kept],
            );
        }
        self.finish_blocks(kept)
    }

    #[inline(always)]
    fn finish_list(&mut self, count: usize) -> Domain {
        self.top.ids += count;
        Domain { count: count as u32, start: (self.top.ids - count) as u32, blocks: 0 }
    }

    /// Makes a set of the `length` blocks past the top.
    #[inline(always)]
    fn finish_blocks(&mut self, length: usize) -> Domain {
        let blocks = &self.blocks[self.top.blocks..][..length];
        let count: u32 = blocks.iter().map(|block| block.bits.count_ones()).sum();
        if count as usize > LISTED_PER_BLOCK * length + ALWAYS_LISTED {
            self.top.blocks += length;
            return Domain { count, start: (self.top.blocks - length) as u32, blocks: length as u32 };
        }
        list(blocks, room(&mut self.ids, self.top.ids, count as usize + UNROLLED).1);
        self.finish_list(count as usize)
    }

    /// Adds to `sets` the symbols that the words of `domain` have in each column. They all match `masks`.
    #[inline(always)]
    pub fn gather_symbols(
        &mut self,
        kernel: impl Kernel,
        table: &Table,
        domain: Domain,
        masks: &[u32],
        sets: &mut [u32],
    ) {
        if let Words::List(ids) = self.words(domain) {
            return kernel.gather_symbols(table, ids, sets);
        }
        // One word from each block shows most symbols; each of the rest is then looked for.
        let blocks = &self.blocks[domain.start as usize..][..domain.blocks as usize];
        let sample = room(&mut self.ids, self.top.ids, blocks.len()).1;
        for (id, block) in sample.iter_mut().zip(blocks) {
            *id = block.first();
        }
        kernel.gather_symbols(table, sample, sets);
        for (column, (set, mask)) in sets.iter_mut().zip(masks).enumerate().take(table.width()) {
            for symbol in members(mask & table.present(column) & !*set) {
                let having = table.having(column, symbol);
                *set |= u32::from(blocks.iter().any(|block| block.bits & having[block.index as usize] != 0))
                    << symbol;
            }
        }
    }
}

/// The part of `arena` below `top`, and `length` items above it.
#[inline(always)]
fn room<T: Clone + Default>(arena: &mut Vec<T>, top: usize, length: usize) -> (&[T], &mut [T]) {
    if arena.len() < top + length {
        arena.resize(top + length + SPARE_ROOM, T::default());
    }
    let (old, new) = arena.split_at_mut(top);
    (old, &mut new[..length])
}

/// Keeps the words with a symbol of `left` in `column`, going by `left` or by `lost`, whichever is smaller.
#[inline(always)]
fn sift_column(table: &Table, column: usize, left: u32, lost: u32, blocks: &mut [Block]) -> usize {
    let (symbols, flip) = if left.count_ones() <= lost.count_ones() { (left, 0) } else { (lost, u64::MAX) };
    let mut sets: [&[u64]; SYMBOLS / 2] = [&[]; _];
    for (set, symbol) in sets.iter_mut().zip(members(symbols)) {
        *set = table.having(column, symbol);
    }
    let sets = &sets[..symbols.count_ones() as usize];
    let mut kept = 0;
    for place in 0..blocks.len() {
        let Block { bits, index } = blocks[place];
        let bits = bits & (flip ^ sets.iter().fold(0, |any, set| any | set[index as usize]));
        blocks[kept] = Block { bits, index };
        kept += usize::from(bits != 0);
    }
    kept
}

/// How many ids of each block are written whether it has them or not, which saves a hard branch.
const UNROLLED: usize = 4;

/// Writes the ids in `blocks` to `ids`, which has [`UNROLLED`] places to spare.
#[inline(always)]
fn list(blocks: &[Block], ids: &mut [u32]) {
    let mut count = 0;
    for &Block { mut bits, index } in blocks {
        let end = count + bits.count_ones() as usize;
        for id in &mut ids[count..][..UNROLLED] {
            *id = index * 64 + bits.trailing_zeros();
            bits &= bits.wrapping_sub(1);
        }
        for (id, place) in (Block { bits, index }).ids().zip(count + UNROLLED..) {
            ids[place] = id;
        }
        count = end;
    }
}
