//! What is still possible in each slot and cell, kept arc consistent, with a trail to undo it.

use super::domain::{Arena, Domain, Top, Words};
use super::kernel::{Kernel, LANES, Plain};
use super::problem::Problem;
use super::repeats::Repeats;
use crate::limits::{Interrupted, Limits};

/// Work is counted in revisions of a slot, about a microsecond each, so that a seed gives the
/// same result on any machine.
pub(super) type Work = u64;

/// The work in one unit of the effort that callers ask for: a few milliseconds.
pub(super) const WORK_PER_EFFORT: Work = 3_000;

/// How much work passes between looks at the limits.
const CHECK_EVERY: Work = 256;

/// The same while the state is set up, in slots.
const SLOTS_BETWEEN_CHECKS: usize = 64;

/// The smallest slot is looked for among this many of the waiting ones, which matters only in huge grids.
const QUEUE_WINDOW: usize = 128;

/// During a search, sifting is put off for a slot that has more than [`LARGE`] words, if the cell that lost
/// symbols still has more than [`LOOSE`]. Such a sifting is slow and seldom removes a symbol from another cell.
/// No wrong fill can result: the losses are kept, and applied the next time that the slot is sifted.
pub(super) const LARGE: u32 = 100;
pub(super) const LOOSE: u32 = 12;

/// The choices of a search that led to something, as a set of their depths. The last member stands for all later ones.
pub(super) type Reason = u64;

/// Why propagation stopped short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    /// This slot has no word left. The state is of no use until it is undone.
    Conflict(usize),
    Interrupted(Interrupted),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Nothing,
    /// One of the slot's cells has lost symbols.
    Sifting,
    /// The slot has lost words, and its cells do not know yet.
    Gathering,
}

/// How long the trails were at a mark.
#[derive(Clone, Copy)]
struct Level {
    masks: usize,
    deferred: usize,
    domains: usize,
    claims: usize,
    top: Top,
}

#[derive(Clone)]
pub(super) struct State<'p> {
    pub problem: &'p Problem<'p>,
    pub limits: Limits<'p>,
    pub work: Work,
    /// By cell, the symbols still possible. Twins always agree.
    pub masks: Vec<u32>,
    /// By cell, the symbols that have gone since its slot was last sifted.
    lost: Vec<u32>,
    /// By cell, losses too slight to be worth sifting a large slot for. They wait for its next revision.
    deferred: Vec<u32>,
    /// By cell, why it has lost symbols.
    cell_reasons: Vec<Reason>,
    domains: Vec<Domain>,
    /// By slot, why it has lost words.
    slot_reasons: Vec<Reason>,
    arena: Arena,
    pub repeats: Repeats<'p>,
    needs: Vec<Need>,
    queue: Vec<usize>,
    old_masks: Vec<(u32, u32, Reason)>,
    old_deferred: Vec<(u32, u32)>,
    old_domains: Vec<(u32, Domain, Reason)>,
    levels: Vec<Level>,
    /// The cells whose losses emptied the slot of the last conflict.
    pub culprits: Vec<usize>,
    /// The reason for the last conflict.
    pub reason: Reason,
    /// Room for the symbols that the words of one slot have in each of its cells.
    sets: Vec<u32>,
}

impl<'p> State<'p> {
    /// The state before any propagation.
    pub fn new(problem: &'p Problem<'p>, limits: Limits<'p>) -> Self {
        let mut arena = Arena::default();
        let classes: Vec<Domain> = problem.classes.iter().map(|blocks| arena.add(blocks)).collect();
        let widest = problem.slots.iter().map(|slot| slot.cells.len()).max().unwrap_or(0);
        let mut state = Self {
            problem,
            limits,
            work: 0,
            masks: problem.masks.clone(),
            lost: problem.masks.iter().map(|mask| !mask).collect(),
            domains: problem.slots.iter().map(|slot| classes[slot.class]).collect(),
            deferred: vec![0; problem.cells.len()],
            cell_reasons: vec![0; problem.cells.len()],
            slot_reasons: vec![0; problem.slots.len()],
            old_deferred: Vec::new(),
            reason: 0,
            arena,
            repeats: Repeats::new(problem),
            needs: vec![Need::Gathering; problem.slots.len()],
            queue: (0..problem.slots.len()).rev().collect(),
            old_masks: Vec::new(),
            old_domains: Vec::new(),
            levels: Vec::new(),
            culprits: Vec::new(),
            sets: vec![0; widest.next_multiple_of(LANES)],
        };
        // Sifting by the grid's own letters first lets propagation start from the tightest slots.
        for slot in 0..problem.slots.len() {
            if slot.is_multiple_of(SLOTS_BETWEEN_CHECKS) && limits.check().is_err() {
                break;
            }
            if problem.slots[slot].cells.clone().any(|cell| state.lost[cell] != 0) {
                state.domains[slot] = state.sifted(Plain, slot);
                state.lost[problem.slots[slot].cells.clone()].fill(0);
            }
        }
        state
    }

    /// The propagated state.
    pub fn settled(problem: &'p Problem<'p>, limits: Limits<'p>) -> Result<Self, Halt> {
        let mut state = Self::new(problem, limits);
        state.propagate().map(|()| state)
    }

    #[inline(always)]
    pub fn count(&self, slot: usize) -> u32 {
        self.domains[slot].count
    }

    #[inline(always)]
    pub fn words(&self, slot: usize) -> Words<'_> {
        self.arena.words(self.domains[slot])
    }

    pub fn best(&self, slot: usize) -> u32 {
        self.arena.first(self.domains[slot])
    }

    /// The cells of `slot` that can still take more than one symbol.
    #[inline(always)]
    pub fn open_cells(&self, slot: usize) -> impl Iterator<Item = usize> {
        self.problem.slots[slot].cells.clone().filter(|&cell| !self.masks[cell].is_power_of_two())
    }

    /// The open cells of `slot` where another slot crosses, each with its twin.
    #[inline(always)]
    pub fn open_crossings(&self, slot: usize) -> impl Iterator<Item = (usize, usize)> {
        let with_twin = |cell: usize| (cell, self.problem.cells[cell].twin as usize);
        self.open_cells(slot).map(with_twin).filter(|(cell, twin)| cell != twin)
    }

    /// Why `slots` have lost the words and symbols that they have.
    pub fn reason_for(&self, slots: &[usize]) -> Reason {
        let of_slot = |&slot: &usize| {
            let cells = &self.cell_reasons[self.problem.slots[slot].cells.clone()];
            cells.iter().fold(self.slot_reasons[slot], |all, reason| all | reason)
        };
        slots.iter().map(of_slot).fold(0, |all, reason| all | reason)
    }

    pub fn worst(&self, slot: usize) -> u32 {
        self.arena.last(self.domains[slot])
    }

    /// If the state, in which every required slot has its word, is a fill that has been seen: why it is that fill.
    pub fn repeats_a_fill(&self) -> Option<Reason> {
        let problem = self.problem;
        if problem.seen.is_empty() {
            return None;
        }
        let symbol = |cell: usize| {
            let number = problem.cells[cell].slot as usize;
            let slot = &problem.slots[number];
            slot.table.row(self.best(number))[cell - slot.cells.start]
        };
        let symbols: Vec<u8> = problem.target_cells().map(symbol).collect();
        let reason = problem.target_cells().fold(0, |all, cell| all | self.cell_reasons[cell]);
        problem.seen.contains(&symbols).then_some(reason)
    }

    /// Each slot's best word.
    pub fn solution(&self) -> Vec<u32> {
        (0..self.domains.len()).map(|slot| self.best(slot)).collect()
    }

    /// How many marks there are to undo.
    pub fn depth(&self) -> usize {
        self.levels.len()
    }

    pub fn mark(&mut self) {
        self.levels.push(Level {
            masks: self.old_masks.len(),
            deferred: self.old_deferred.len(),
            domains: self.old_domains.len(),
            claims: self.repeats.claimed().len(),
            top: self.arena.top,
        });
    }

    /// Goes back to how things were when mark number `depth`, from 0, was made.
    pub fn undo_to(&mut self, depth: usize) {
        let Some(&level) = self.levels.get(depth) else { return };
        self.levels.truncate(depth);
        self.clear_queue();
        for (cell, mask, reason) in self.old_masks.drain(level.masks..).rev() {
            for cell in [cell as usize, self.problem.cells[cell as usize].twin as usize] {
                self.masks[cell] = mask;
                self.cell_reasons[cell] = reason;
            }
        }
        for (cell, deferred) in self.old_deferred.drain(level.deferred..).rev() {
            self.deferred[cell as usize] = deferred;
        }
        for (slot, domain, reason) in self.old_domains.drain(level.domains..).rev() {
            self.domains[slot as usize] = domain;
            self.slot_reasons[slot as usize] = reason;
        }
        self.repeats.truncate(level.claims);
        self.arena.top = level.top;
    }

    /// Leaves `cell` only those of its symbols that are in `mask`.
    pub fn narrow(&mut self, cell: usize, mask: u32, reason: Reason) {
        self.lost[cell] |= self.masks[cell] & !mask;
        self.enqueue(self.problem.cells[cell].slot as usize, Need::Sifting);
        self.pass_on(cell, self.masks[cell] & mask, reason);
    }

    /// Leaves `slot` only word `id`, if it has that.
    pub fn place(&mut self, slot: usize, id: u32) {
        let slot = &self.problem.slots[slot];
        for (cell, &symbol) in slot.cells.clone().zip(slot.table.row(id)) {
            if self.masks[cell] != 1 << symbol {
                self.narrow(cell, 1 << symbol, 0);
            }
        }
    }

    /// Leaves `slot` only the words whose ids are below `limit`, which is not all of them.
    pub fn cut(&mut self, slot: usize, limit: u32) {
        let domain = self.arena.before(self.domains[slot], limit);
        self.replace(slot, domain, Reason::MAX);
        self.enqueue(slot, Need::Gathering);
    }

    /// Gives `slot` the word `id`, which is from a fill that agrees with this state.
    /// It tells only the crossing slots that `is_open`; the others must be given their words too.
    pub fn pin(&mut self, slot: usize, id: u32, is_open: &[bool]) {
        if self.count(slot) == 1 {
            return;
        }
        let problem = self.problem;
        let single = self.arena.single(id);
        self.replace(slot, single, 0);
        self.repeats.claim(slot, id);
        for (cell, &symbol) in problem.slots[slot].cells.clone().zip(problem.slots[slot].table.row(id)) {
            if is_open[problem.crossing(cell)] {
                self.pass_on(cell, 1 << symbol, 0);
            }
        }
    }

    /// Removes words and symbols until each of either is supported by one of the other.
    pub fn propagate(&mut self) -> Result<(), Halt> {
        #[cfg(target_arch = "x86_64")]
        if let Some(kernel) = super::kernel::Avx2::detect() {
            return kernel.enable(
                #[inline(always)]
                || self.propagate_with(kernel),
            );
        }
        self.propagate_with(Plain)
    }

    #[inline(always)]
    fn propagate_with(&mut self, kernel: impl Kernel) -> Result<(), Halt> {
        loop {
            if self.work.is_multiple_of(CHECK_EVERY) {
                self.limits.check().map_err(Halt::Interrupted)?;
            }
            let Some(slot) = self.dequeue() else { return Ok(()) };
            self.work += 1;
            let cells = self.problem.slots[slot].cells.clone();
            let is_alive = self.revise(kernel, slot);
            if !is_alive {
                self.culprits.clear();
                self.culprits.extend(cells.clone().filter(|&cell| self.lost[cell] != 0));
            }
            self.forget(slot);
            if !is_alive {
                return Err(Halt::Conflict(slot));
            }
        }
    }

    #[inline(always)]
    fn revise(&mut self, kernel: impl Kernel, slot: usize) -> bool {
        let top = self.arena.top;
        let before = self.count(slot);
        if before > LARGE {
            self.resume_deferred(slot);
        }
        let domain = self.sifted(kernel, slot);
        if domain.count < before {
            let cells = self.padded_cells(slot);
            let causes = self.lost[cells.clone()].iter().zip(&self.cell_reasons[cells]);
            self.reason = causes.fold(self.slot_reasons[slot], |all, (&lost, &reason)| {
                all | if lost == 0 { 0 } else { reason }
            });
            self.replace(slot, domain, self.reason);
        } else {
            self.arena.top = top;
            self.reason = self.slot_reasons[slot];
        }
        match domain.count {
            0 => return false,
            count if count == before && self.needs[slot] == Need::Sifting => return true,
            1 if !self.repeats.claim(slot, self.best(slot)) => {
                for rival in self.repeats.rivals(slot, self.best(slot)) {
                    self.reason |= self.slot_reasons[rival];
                }
                return false;
            }
            _ => self.tell_cells(kernel, slot),
        }
        true
    }

    #[inline(always)]
    fn resume_deferred(&mut self, slot: usize) {
        for cell in self.problem.slots[slot].cells.clone() {
            if self.deferred[cell] != 0 {
                self.lost[cell] |= self.deferred[cell];
                self.old_deferred.push((cell as u32, std::mem::take(&mut self.deferred[cell])));
            }
        }
    }

    #[inline(always)]
    fn sifted(&mut self, kernel: impl Kernel, slot: usize) -> Domain {
        let table = &self.problem.slots[slot].table;
        let cells = self.padded_cells(slot);
        self.arena.sift(kernel, table, self.domains[slot], &self.masks[cells.clone()], &self.lost[cells])
    }

    #[inline(always)]
    fn tell_cells(&mut self, kernel: impl Kernel, slot: usize) {
        let table = &self.problem.slots[slot].table;
        let cells = self.padded_cells(slot);
        let sets = &mut self.sets[..cells.len()];
        clear(sets);
        self.arena.gather_symbols(kernel, table, self.domains[slot], &self.masks[cells.clone()], sets);
        for (column, cell) in cells.take(table.width()).enumerate() {
            if self.sets[column] != self.masks[cell] {
                self.pass_on(cell, self.sets[column] & self.masks[cell], self.slot_reasons[slot]);
            }
        }
    }

    #[inline(always)]
    fn padded_cells(&self, slot: usize) -> std::ops::Range<usize> {
        let cells = &self.problem.slots[slot].cells;
        cells.start..cells.end.next_multiple_of(LANES)
    }

    /// Sets the mask of `cell` and of its twin, and has the twin's slot sifted.
    #[inline(always)]
    fn pass_on(&mut self, cell: usize, mask: u32, reason: Reason) {
        let old = self.masks[cell];
        let twin = self.problem.cells[cell].twin as usize;
        self.old_masks.push((cell as u32, old, self.cell_reasons[cell]));
        let reason = reason | self.cell_reasons[cell];
        for cell in [cell, twin] {
            self.masks[cell] = mask;
            self.cell_reasons[cell] = reason;
        }
        if twin == cell {
            return;
        }
        let crossing = self.problem.crossing(cell);
        if self.count(crossing) > LARGE && mask.count_ones() > LOOSE && !self.levels.is_empty() {
            self.old_deferred.push((twin as u32, self.deferred[twin]));
            self.deferred[twin] |= old & !mask;
        } else {
            self.lost[twin] |= old & !mask;
            self.enqueue(crossing, Need::Sifting);
        }
    }

    #[inline(always)]
    fn replace(&mut self, slot: usize, domain: Domain, reason: Reason) {
        self.old_domains.push((slot as u32, self.domains[slot], self.slot_reasons[slot]));
        self.domains[slot] = domain;
        self.slot_reasons[slot] = reason;
    }

    #[inline(always)]
    fn enqueue(&mut self, slot: usize, need: Need) {
        if self.needs[slot] == Need::Nothing {
            self.queue.push(slot);
        }
        self.needs[slot] = self.needs[slot].max(need);
    }

    /// The waiting slot with the fewest words: the quickest to revise, and the likeliest to fail.
    #[inline(always)]
    fn dequeue(&mut self) -> Option<usize> {
        let window = self.queue.iter().enumerate().skip(self.queue.len().saturating_sub(QUEUE_WINDOW));
        // With the count above the place in one number, finding the least takes no branch.
        let least = window.map(|(place, &slot)| u64::from(self.count(slot)) << 32 | place as u64).min()?;
        Some(self.queue.swap_remove(least as u32 as usize))
    }

    #[inline(always)]
    fn forget(&mut self, slot: usize) {
        let cells = self.padded_cells(slot);
        clear(&mut self.lost[cells]);
        self.needs[slot] = Need::Nothing;
    }

    fn clear_queue(&mut self) {
        while let Some(slot) = self.queue.pop() {
            self.forget(slot);
        }
    }
}

/// Empties `sets`, which are whole vectors. For so few, a call to `fill` would take longer.
#[inline(always)]
fn clear(sets: &mut [u32]) {
    for vector in sets.as_chunks_mut().0 {
        *vector = [0; LANES];
    }
}
