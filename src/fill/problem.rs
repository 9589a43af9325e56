//! A task in the solver's terms. It never changes during a search, so threads share it.
//!
//! A slot is an open entry. It has a cell for each symbol of its word, so a rebus is only more cells that
//! are already decided. Where two slots cross, each has a cell of its own, and the two are twins.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::Fill;
use super::domain::Block;
use super::kernel::LANES;
use super::task::Task;
use crate::puzzle::{Entry, Position};
use crate::words::{Score, Table, letters};

/// Past this many runs in complete entries, ruling out their words at the start costs more than it saves.
const MOST_RUNS_RULED_OUT: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// The slot must get a word.
    Required,
    /// The slot need only keep a candidate.
    Watched,
    Ignored,
}

pub(super) struct Slot {
    pub entry: Entry,
    pub table: Arc<Table>,
    /// Slots of one length share a class.
    pub class: usize,
    /// After the last come spare cells, up to a whole number of vectors.
    pub cells: Range<usize>,
    pub is_required: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub slot: u32,
    /// The cell itself, if no slot crosses here.
    pub twin: u32,
}

pub(super) struct Problem<'a> {
    pub task: &'a Task<'a>,
    pub slots: Vec<Slot>,
    pub cells: Vec<Cell>,
    /// By cell, the set of symbols that the grid allows.
    pub masks: Vec<u32>,
    /// By class, the words that neither a ban nor a complete entry rules out.
    pub classes: Vec<Vec<Block>>,
    /// Each empty square of a slot, with the first of its cells in one such slot.
    pub squares: Vec<(Position, usize)>,
    /// How many symbols in a row two entries may not share.
    pub run: usize,
    /// Every such run in the complete entries.
    pub placed_runs: Vec<Vec<u8>>,
}

impl<'a> Problem<'a> {
    pub fn new(task: &'a Task<'a>, floor: Score, role: impl Fn(&Entry) -> Role) -> Self {
        let run = match task.rules.max_shared {
            0 => usize::MAX,
            letters => letters.saturating_add(1).saturating_mul(task.lexicon.alphabet().depth()),
        };
        let (slots, cells, masks, classes, squares) = Default::default();
        let mut problem =
            Self { task, slots, cells, masks, classes, squares, run, placed_runs: placed_runs(task, run) };
        let index = task.lexicon.index(floor);
        let mut class_of_length = HashMap::new();
        let mut first_cells = vec![None; task.grid.size().area()];
        for (entry, role) in
            task.open.iter().map(|entry| (entry, role(entry))).filter(|(_, role)| *role != Role::Ignored)
        {
            let letters = task.letters(entry.span());
            let table = task.lexicon.table(&index, letters.len());
            let class = *class_of_length.entry(letters.len()).or_insert_with(|| {
                problem.classes.push(problem.usable_words(&table, letters.len()));
                problem.classes.len() - 1
            });
            let cells = problem.add_cells(&letters, &mut first_cells);
            problem.slots.push(Slot {
                entry: *entry,
                table,
                class,
                cells,
                is_required: role == Role::Required,
            });
        }
        problem
    }

    /// The whole task: every entry that has a square to fill.
    pub fn whole(task: &'a Task<'a>, floor: Score) -> Self {
        Self::new(task, floor, |entry| if task.has_target(entry) { Role::Required } else { Role::Ignored })
    }

    fn add_cells(
        &mut self,
        letters: &[(Position, Option<String>)],
        first_cells: &mut [Option<usize>],
    ) -> Range<usize> {
        let (alphabet, start) = (self.task.lexicon.alphabet(), self.cells.len());
        let end = start + letters.len() * alphabet.depth();
        let slot = self.slots.len() as u32;
        self.cells.extend((start..end.next_multiple_of(LANES)).map(|cell| Cell { slot, twin: cell as u32 }));
        self.masks.resize(self.cells.len(), u32::MAX);
        for ((at, letter), first) in letters.iter().zip((start..end).step_by(alphabet.depth())) {
            let crossing = &mut first_cells[self.task.grid.size().index_of(*at)];
            match (letter.as_deref().map(|letter| alphabet.symbols(letter)), *crossing) {
                (Some(Some(symbols)), _) => {
                    symbols.zip(first..).for_each(|(symbol, cell)| self.masks[cell] = 1 << symbol)
                }
                (Some(None), _) => self.masks[first] = 0,
                (None, Some(other)) => {
                    for (one, other) in (first..).zip(other..).take(alphabet.depth()) {
                        (self.cells[one].twin, self.cells[other].twin) = (other as u32, one as u32);
                    }
                }
                (None, None) => {
                    *crossing = Some(first);
                    self.squares.push((*at, first));
                }
            }
        }
        start..end
    }

    fn usable_words(&self, table: &Table, length: usize) -> Vec<Block> {
        let mut bits = vec![u64::MAX; table.count() / 64];
        bits.extend((!table.count().is_multiple_of(64)).then(|| (1 << (table.count() % 64)) - 1));
        let taken = self.task.placed.iter().map(|(_, word)| word).chain(&self.task.banned);
        for id in taken.filter(|word| word.len() >= length).filter_map(|word| table.find(word)) {
            bits[id as usize / 64] &= !(1 << (id % 64));
        }
        for run in self.placed_runs.iter().take(MOST_RUNS_RULED_OUT) {
            for column in (0..=table.width()).step_by(self.task.lexicon.alphabet().depth()) {
                if column + run.len() <= table.width() {
                    rule_out(table, column, run, &mut bits);
                }
            }
        }
        bits.into_iter()
            .zip(0..)
            .filter(|&(bits, _)| bits != 0)
            .map(|(bits, index)| Block { bits, index })
            .collect()
    }

    /// The slot that crosses at `cell`, or the cell's own if none does.
    #[inline(always)]
    pub fn crossing(&self, cell: usize) -> usize {
        self.cells[self.cells[cell].twin as usize].slot as usize
    }

    /// The numbers of the slots that must get a word.
    pub fn required(&self) -> Vec<usize> {
        (0..self.slots.len()).filter(|&slot| self.slots[slot].is_required).collect()
    }

    /// The fill in which each required slot has the word `ids[slot]`.
    pub fn to_fill(&self, ids: &[u32]) -> Fill {
        let (task, alphabet) = (self.task, self.task.lexicon.alphabet());
        let mut grid = task.grid.clone();
        for &(at, cell) in self.squares.iter().filter(|(at, _)| task.is_target(*at)) {
            let number = self.cells[cell].slot as usize;
            let slot = &self.slots[number];
            let symbols = &slot.table.row(ids[number])[cell - slot.cells.start..][..alphabet.depth()];
            grid[at].set_text(alphabet.letter(symbols).unwrap_or_default());
        }
        let squares: Vec<Position> = grid.size().positions().filter(|&at| task.is_target(at)).collect();
        // A square that is in no entry can hold anything.
        let any_letter = alphabet.letter(&[0]).unwrap_or("A");
        for &at in &squares {
            if grid[at].is_unfilled() {
                grid[at].set_text(any_letter);
            }
        }
        let is_complete = |slot: &Slot| slot.entry.span().positions().all(|at| !grid[at].is_unfilled());
        let slots = self.slots.iter().zip(ids).filter(|(slot, _)| slot.is_required && is_complete(slot));
        let mut words: Vec<_> = slots.map(|(slot, &id)| (slot.entry, slot.table.score(id))).collect();
        words.sort_by_key(|(entry, _)| entry.span());
        Fill { grid, squares, words }
    }
}

fn placed_runs(task: &Task<'_>, run: usize) -> Vec<Vec<u8>> {
    let alphabet = task.lexicon.alphabet();
    let mut runs = Vec::new();
    for (_, word) in &task.placed {
        let letters: Vec<Option<Vec<u8>>> =
            letters(word).map(|letter| alphabet.symbols(letter).map(Vec::from_iter)).collect();
        let windows =
            letters.windows(run / alphabet.depth()).filter(|window| window.iter().all(Option::is_some));
        runs.extend(windows.map(|window| window.iter().flatten().flatten().copied().collect::<Vec<u8>>()));
    }
    runs
}

/// Clears from `bits` the words that have `run` from `column` on.
fn rule_out(table: &Table, column: usize, run: &[u8], bits: &mut [u64]) {
    let having = |step: usize| table.having(column + step, run[step].into());
    let ends = having(0).iter().zip(having(run.len() / 2)).zip(having(run.len() - 1));
    for (block, ((first, middle), last)) in ends.enumerate() {
        if first & middle & last != 0 {
            bits[block] &= !(0..run.len()).fold(u64::MAX, |all, step| all & having(step)[block]);
        }
    }
}
