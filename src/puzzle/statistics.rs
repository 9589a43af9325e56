//! The figures by which constructors compare grids.

use std::collections::{BTreeMap, BTreeSet};

use super::{Direction, Grid, Labeling, Position, Square, letters};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Statistics {
    pub words: usize,
    pub blocks: usize,
    /// Black and white squares; voids are no part of the puzzle.
    pub squares: usize,
    pub unfilled: usize,
    /// How many entries there are of each length, in squares.
    pub lengths: BTreeMap<usize, usize>,
    /// How often each letter is in the grid. Every letter of a rebus counts.
    pub letters: BTreeMap<String, usize>,
    /// Black squares that could be white without adding or removing a word, in reading order.
    pub cheaters: Vec<Position>,
}

impl Statistics {
    pub fn new(grid: &Grid, labeling: &Labeling) -> Self {
        let count = |is_wanted: fn(&Square) -> bool| grid.squares().filter(|(_, s)| is_wanted(s)).count();
        let letters = tally(grid.squares().flat_map(|(_, square)| letters(square.text())));
        Self {
            words: labeling.word_count(),
            blocks: grid.block_count(),
            squares: count(|square| !square.is_void()),
            unfilled: count(Square::is_unfilled),
            lengths: tally(labeling.all_entries().map(|entry| entry.length())),
            letters: letters.into_iter().map(|(letter, count)| (letter.to_owned(), count)).collect(),
            cheaters: cheaters(grid, labeling),
        }
    }

    /// The share of squares that are black, from 0 to 100.
    pub fn block_percent(&self) -> f64 {
        100.0 * self.blocks as f64 / self.squares.max(1) as f64
    }

    /// The mean length of an entry in squares, or 0 if there is none.
    pub fn mean_length(&self) -> f64 {
        let squares: usize = self.lengths.iter().map(|(length, count)| length * count).sum();
        squares as f64 / self.words.max(1) as f64
    }

    /// The letters from A to Z that the grid lacks. A pangram lacks none.
    pub fn missing_letters(&self) -> String {
        ('A'..='Z').filter(|letter| !self.letters.contains_key(&letter.to_string())).collect()
    }
}

fn tally<T: Ord>(items: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}

/// A block with no white beside it is a cheater only by way of a neighbour that is one:
/// the corner of a staircase is, the middle of a cross is not.
fn cheaters(grid: &Grid, labeling: &Labeling) -> Vec<Position> {
    let neighbours = |at: Position| {
        let both_ways = move |direction| [at.behind(direction), Some(at.ahead(direction, 1))];
        Direction::BOTH.into_iter().flat_map(both_ways).flatten().filter(|&next| grid.size().contains(next))
    };
    let is_spare = |at: Position| {
        grid[at].is_black() && Direction::BOTH.iter().all(|&way| keeps_word_count(grid, labeling, at, way))
    };
    let touches_white = |at: Position| neighbours(at).any(|next| grid[next].is_open());
    let mut waiting: Vec<_> =
        grid.size().positions().filter(|&at| is_spare(at) && touches_white(at)).collect();
    let mut found = BTreeSet::new();
    while let Some(at) = waiting.pop() {
        if found.insert(at) {
            waiting.extend(neighbours(at).filter(|&next| is_spare(next)));
        }
    }
    found.into_iter().collect()
}

/// Whether a white square at `block` would leave as many entries in `direction` as there are now.
fn keeps_word_count(grid: &Grid, labeling: &Labeling, block: Position, direction: Direction) -> bool {
    let before = block.behind(direction).filter(|&before| !grid.has_bar(before, direction));
    let after = (!grid.has_bar(block, direction)).then(|| block.ahead(direction, 1));
    let whites =
        [before, after].into_iter().flatten().filter(|&at| grid.get(at).is_some_and(Square::is_open));
    let entries_now = whites.clone().filter(|&at| labeling.entry_at(at, direction).is_some()).count();
    entries_now == whites.count().min(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Numbering, arbitrary};

    fn of(grid: &Grid) -> Statistics {
        Statistics::new(grid, &Labeling::new(grid, Numbering::Standard))
    }

    #[test]
    fn voids_are_left_out_and_a_rebus_is_spelt_out() {
        let mut grid = Grid::sketch("CAT_/AB.#");
        grid[Position::new(0, 0)].set_text("CHÉ");
        let statistics = of(&grid);
        assert_eq!(
            (statistics.words, statistics.blocks, statistics.squares, statistics.unfilled),
            (5, 1, 7, 1)
        );
        assert_eq!(statistics.lengths, BTreeMap::from([(2, 3), (3, 2)]));
        assert_eq!(format!("{:.1} {:.1}", statistics.mean_length(), statistics.block_percent()), "2.4 14.3");
        assert_eq!((statistics.letters["A"], statistics.letters["É"]), (2, 1));
        assert_eq!(statistics.missing_letters(), "DEFGIJKLMNOPQRSUVWXYZ");
    }

    #[test]
    fn a_grid_with_nothing_in_it_has_figures_of_zero() {
        let statistics = of(&Grid::sketch("_"));
        assert_eq!((statistics.mean_length(), statistics.block_percent()), (0.0, 0.0));
    }

    #[test]
    fn a_staircase_is_all_cheaters_and_a_cross_has_none() {
        let staircase = of(&Grid::sketch("##.../#..../...../.....")).cheaters;
        assert_eq!(staircase, [Position::new(0, 0), Position::new(0, 1), Position::new(1, 0)]);
        let cross = "......./......./...#.../..###../...#.../......./.......";
        assert_eq!(of(&Grid::sketch(cross)).cheaters, []);
    }

    #[test]
    fn whitening_a_cheater_keeps_the_word_count() {
        let mut random = fastrand::Rng::with_seed(11);
        let mut tried = 0;
        for _ in 0..200 {
            let grid = arbitrary::pattern(&mut random, 8);
            let statistics = of(&grid);
            for &cheater in &statistics.cheaters {
                let mut whitened = grid.clone();
                whitened[cheater] = Square::EMPTY;
                assert_eq!(Labeling::new(&whitened, Numbering::Standard).word_count(), statistics.words);
                tried += 1;
            }
        }
        assert!(tried > 100);
    }
}
