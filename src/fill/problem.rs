//! A task in the solver's terms. It never changes during a search, so threads share it.
//!
//! A slot is an open entry. It has a cell for each symbol of its word, so a rebus is only more cells that
//! are already decided. Where two slots cross, each has a cell of its own, and the two are twins.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use super::domain::Block;
use super::kernel::LANES;
use super::objective::Objective;
use super::result::Fill;
use super::task::Task;
use crate::puzzle::{Entry, Grid, Position};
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
    /// The numbers of the slots that must get a word.
    pub required: Vec<usize>,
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
    /// The fills that must not be found again, each as its symbols in [`Problem::target_cells`].
    pub seen: HashSet<Vec<u8>>,
}

impl<'a> Problem<'a> {
    pub fn new(task: &'a Task<'a>, floor: Score, role: impl Fn(&Entry) -> Role) -> Self {
        let run = match task.rules.max_shared {
            0 => usize::MAX,
            letters => letters.saturating_add(1).saturating_mul(task.lexicon.alphabet().depth()),
        };
        let mut problem = Self {
            task,
            slots: Vec::new(),
            required: Vec::new(),
            cells: Vec::new(),
            masks: Vec::new(),
            classes: Vec::new(),
            squares: Vec::new(),
            run,
            placed_runs: placed_runs(task, run),
            seen: HashSet::new(),
        };
        let index = task.lexicon.index(floor);
        let mut class_of_length = HashMap::new();
        let mut first_cells = vec![None; task.grid.size().area()];
        for entry in &task.open {
            let role = role(entry);
            if role == Role::Ignored {
                continue;
            }
            if role == Role::Required {
                problem.required.push(problem.slots.len());
            }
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
        problem.seen = task.seen.iter().filter_map(|grid| problem.symbols_in(grid)).collect();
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
        let alphabet = self.task.lexicon.alphabet();
        let start = self.cells.len();
        let end = start + letters.len() * alphabet.depth();
        let slot = self.slots.len() as u32;
        self.cells.extend((start..end.next_multiple_of(LANES)).map(|cell| Cell { slot, twin: cell as u32 }));
        self.masks.resize(self.cells.len(), u32::MAX);
        for ((at, letter), first) in letters.iter().zip((start..end).step_by(alphabet.depth())) {
            let crossing = &mut first_cells[self.task.grid.size().index_of(*at)];
            match (letter.as_deref().map(|letter| alphabet.symbols(letter)), *crossing) {
                (Some(Some(symbols)), _) => {
                    for (symbol, cell) in symbols.zip(first..) {
                        self.masks[cell] = 1 << symbol;
                    }
                }
                (Some(None), _) => self.masks[first] = 0,
                (None, Some(other)) => {
                    for (one, other) in (first..).zip(other..).take(alphabet.depth()) {
                        self.cells[one].twin = other as u32;
                        self.cells[other].twin = one as u32;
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
        // Looking a word up is slow, and so is counting letters beyond ASCII, which take more than a byte each.
        let may_have_length =
            |word: &&String| if word.is_ascii() { word.len() == length } else { word.len() > length };
        for id in taken.filter(may_have_length).filter_map(|word| table.find(word)) {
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

    /// The entries of a length for which there are fewer words than entries, and how many words. A search would
    /// take for ever to prove that.
    pub fn shortage(&self) -> Option<(Vec<Entry>, usize)> {
        self.classes.iter().enumerate().find_map(|(class, blocks)| {
            let words: usize = blocks.iter().map(|block| block.bits.count_ones() as usize).sum();
            let slots = self.slots.iter().filter(|slot| slot.class == class);
            let entries: Vec<Entry> = slots.map(|slot| slot.entry).collect();
            (entries.len() > words).then_some((entries, words))
        })
    }

    /// The cells of the squares that are to get a letter.
    pub fn target_cells(&self) -> impl Iterator<Item = usize> {
        let depth = self.task.lexicon.alphabet().depth();
        self.target_squares().flat_map(move |(_, cell)| cell..cell + depth)
    }

    fn target_squares(&self) -> impl Iterator<Item = (Position, usize)> {
        self.squares.iter().copied().filter(|&(at, _)| self.task.is_target(at))
    }

    /// The symbols that `grid` has in the target cells, if it has letters there.
    fn symbols_in(&self, grid: &Grid) -> Option<Vec<u8>> {
        let lexicon = self.task.lexicon;
        let mut symbols = Vec::new();
        for (at, _) in self.target_squares() {
            symbols.extend(lexicon.alphabet().symbols(&lexicon.spelling().normalise(grid.get(at)?.text()))?);
        }
        Some(symbols)
    }

    /// Each slot's word in `grid`, if they are all complete and listed.
    pub fn ids_in(&self, grid: &Grid) -> Option<Vec<u32>> {
        let spelling = self.task.lexicon.spelling();
        self.slots
            .iter()
            .map(|slot| slot.table.find(&spelling.normalise(&slot.entry.answer(grid)?)))
            .collect()
    }

    /// The task's grid, with a letter in each target square that is in no slot. Such a square can hold anything.
    pub fn canvas(&self) -> Grid {
        let mut grid = self.task.grid.clone();
        let any_letter = self.task.lexicon.alphabet().letter(&[0]).unwrap_or("A");
        for at in self.task.grid.size().positions().filter(|&at| self.task.is_target(at)) {
            grid[at].set_text(any_letter);
        }
        grid
    }

    /// Writes the word `ids[slot]` of each slot in the target squares of `grid`.
    pub fn write(&self, ids: &[u32], grid: &mut Grid) {
        let alphabet = self.task.lexicon.alphabet();
        for (at, cell) in self.target_squares() {
            let number = self.cells[cell].slot as usize;
            let slot = &self.slots[number];
            let symbols = &slot.table.row(ids[number])[cell - slot.cells.start..][..alphabet.depth()];
            grid[at].set_text(alphabet.letter(symbols).unwrap_or_default());
        }
    }

    /// The fill in which each required slot has the word `ids[slot]`.
    pub fn to_fill(&self, ids: &[u32]) -> Fill {
        let task = self.task;
        let mut grid = self.canvas();
        self.write(ids, &mut grid);
        let squares = grid.size().positions().filter(|&at| task.is_target(at)).collect();
        let placed = task.placed.iter().filter(|(_, word)| task.lexicon.prefers(word));
        let preferred = placed.map(|(entry, _)| *entry).collect();
        let mut fill = Fill { grid, squares, words: Vec::new(), preferred, value: 0 };
        let objective = Objective { aim: task.rules.aim(), counts_scores: true };
        for (Slot { entry, table, .. }, id) in
            self.required.iter().map(|&slot| (&self.slots[slot], ids[slot]))
        {
            fill.value += objective.value(table, id);
            if entry.span().positions().all(|at| !fill.grid[at].is_unfilled()) {
                fill.words.push((*entry, table.score(id)));
                fill.preferred.extend(((id as usize) < table.preferred()).then_some(*entry));
            }
        }
        fill.words.sort_by_key(|(entry, _)| entry.span());
        fill.preferred.sort_by_key(Entry::span);
        fill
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
