//! Working preferred words into a pattern, by annealing the words and the blocks together.
//!
//! A change that annealing would take is kept only if the filler can mend the fill around it, so every layout on
//! the way is a whole puzzle. The guess at difficulty spares the filler most changes, and steers towards layouts
//! that have room for another word. A crowded layout soon sets, so a few neighbouring words are taken out from
//! time to time, and their part of the grid is woven again.

use std::sync::Arc;

use fastrand::Rng;

use super::layout::{Annealing, Layout, Placed, Stock};
use super::prover::Prover;
use super::sketch::sketch;
use crate::fill::Fill;
use crate::make::design::anneal::tolerance;
use crate::make::design::frame::{Frame, Pattern, Run};
use crate::make::design::judge::Judge;
use crate::make::design::taste::Cost;
use crate::puzzle::{Grid, Puzzle};
use crate::words::letters;

/// The price of difficulty, and the temperature.
const CAUTION: f32 = 1.2;
const HEAT: f32 = 2.0;

/// More slack is wanted than in an ordinary grid, since what is spare is the room for another word.
const WANTED_SLACK: f32 = 1.1;

/// Looks guide the annealing, but between two finished layouts they count for only this much.
const LOOKS_IN_THE_END: f32 = 0.3;

/// The fewest and the most words that are taken out to weave their part again.
const FEWEST_UNPICKED: usize = 3;
const MOST_UNPICKED: usize = 7;

/// The temperature at which a part that was woven again is kept though it is worse.
const REWEAVING_HEAT: f32 = 1.5;

/// The filler's effort on a whole grid, on a part whose words were taken out, on the part around a word of a sketch,
/// and on the part around a change.
const WHOLE_EFFORT: u32 = 100;
const UNPICKING_EFFORT: u32 = 10;
const SKETCHED_WORD_EFFORT: u32 = 3;
const MENDING_EFFORT: u32 = 1;

/// After a change, the letters within this many steps of it are filled afresh, and the others stay.
const MENDING_REACH: usize = 6;

/// A call of the filler takes about as long as this many steps that make none.
const STEPS_PER_PROOF: usize = 80;

/// A layout, and a fill that has its words.
#[derive(Clone)]
pub(super) struct Proved {
    pub layout: Layout,
    pub fill: Arc<Fill>,
    pub cost: Cost,
}

impl Proved {
    /// How good a puzzle it is. Higher is better.
    pub fn worth(&self) -> f32 {
        self.layout.prize() - LOOKS_IN_THE_END * self.cost.looks
    }
}

pub(super) struct Weaver<'a> {
    pub stock: Stock,
    /// The preferred words, normalised and in order.
    words: &'a [String],
    judge: Judge<'a>,
    prover: Prover<'a>,
    random: Rng,
}

impl<'a> Weaver<'a> {
    /// The lexicon of `judge` and `prover` prefers `words`.
    pub fn new(
        frame: Frame,
        words: &'a [String],
        mut judge: Judge<'a>,
        prover: Prover<'a>,
        random: Rng,
    ) -> Self {
        judge.caution = CAUTION;
        judge.ease.wanted_slack = WANTED_SLACK;
        let given = judge.ease.texts_of(frame.puzzle.grid());
        let texts = words.iter().map(|word| letters(word).map(|letter| judge.ease.number(letter)).collect());
        let stock = Stock { frame, given, words: texts.collect() };
        Self { stock, words, judge, prover, random }
    }

    /// The layout to start from, unless its pattern does not fill: a sketch of `steps` from `pattern`, with those of
    /// its words that the filler can take in one after another.
    pub fn begin(&mut self, pattern: Pattern, steps: usize) -> Option<Proved> {
        let limits = self.prover.limits;
        let Layout { pattern, placed } =
            sketch(&self.stock, &mut self.judge, pattern, steps, &mut self.random, limits).ok()?;
        let mut layout = Layout { pattern, placed: Vec::new() };
        let mut fill = self.probe(&self.puzzle(&layout), WHOLE_EFFORT)?;
        for word in placed {
            layout.placed.push(word);
            if let Some(fuller) = self.mended(&fill, &layout, SKETCHED_WORD_EFFORT) {
                fill = fuller;
            } else {
                layout.placed.pop();
            }
        }
        Some(self.proved(layout, fill))
    }

    /// Weaves a part of the grid again, `times` over, each in about `steps`. Returns the best layout on the way.
    pub fn reweave(&mut self, mut now: Proved, times: usize, steps: usize) -> Proved {
        let mut best = now.clone();
        for _ in 0..times {
            let Some(unpicked) = self.unpicked(&now) else { continue };
            let rewoven = self.weave(unpicked, steps);
            if rewoven.worth() + tolerance(REWEAVING_HEAT, &mut self.random) >= now.worth() {
                now = rewoven;
            }
            if now.worth() > best.worth() {
                best = now.clone();
            }
        }
        best
    }

    /// `now` without the words that are nearest to some square, and with other letters there.
    fn unpicked(&mut self, now: &Proved) -> Option<Proved> {
        let frame = &self.stock.frame;
        let centre = self.random.usize(..frame.walls.len());
        let mut layout = now.layout.clone();
        layout
            .placed
            .sort_by_key(|placed| placed.run.squares().map(|square| frame.distance(square, centre)).min());
        let count = self.random.usize(FEWEST_UNPICKED..=MOST_UNPICKED).min(layout.placed.len());
        let freed: Vec<usize> =
            layout.placed.drain(..count).flat_map(|placed| placed.run.squares()).collect();
        let fill = self.probe(&self.torn(&now.fill.grid, &layout, &freed), UNPICKING_EFFORT)?;
        Some(self.proved(layout, fill))
    }

    /// Tries about `steps` changes, or as many as the limits allow. Returns the best layout on the way.
    pub fn weave(&mut self, mut now: Proved, steps: usize) -> Proved {
        let mut best = now.clone();
        let mut runs = now.layout.runs(&self.stock);
        let mut step = 0;
        while step < steps && self.prover.limits.check().is_ok() {
            step += 1;
            let Some(layout) = self.propose(&now, &runs) else { continue };
            step += STEPS_PER_PROOF;
            let Some(fill) = self.mended(&now.fill, &layout, MENDING_EFFORT) else { continue };
            now = self.proved(layout, fill);
            runs = now.layout.runs(&self.stock);
            if now.worth() > best.worth() {
                best = now.clone();
            }
        }
        best
    }

    /// A random change to `now`, if it is legal and annealing takes it.
    fn propose(&mut self, now: &Proved, runs: &[Run]) -> Option<Layout> {
        let annealing = Annealing { cost: now.cost, temperature: HEAT, share_of_prize: 1.0 };
        let (next, _) =
            now.layout.proposed(&self.stock, runs, &mut self.judge, annealing, &mut self.random)?;
        Some(next)
    }

    /// A fill of `layout` that differs from `old` only near where it must.
    fn mended(&mut self, old: &Fill, layout: &Layout, effort: u32) -> Option<Arc<Fill>> {
        let torn = self.torn(&old.grid, layout, &self.changes(&old.grid, layout));
        self.probe(&torn, effort)
    }

    /// `layout` with every preferred word that `fill` has, since the filler puts in some of its own accord.
    pub fn proved(&mut self, mut layout: Layout, fill: Arc<Fill>) -> Proved {
        let frame = &self.stock.frame;
        let placed = fill.preferred.iter().filter_map(|entry| {
            let word = self.words.binary_search(&entry.answer(&fill.grid)?).ok()?;
            let run = frame.run(entry.span());
            (run.length == self.stock.words[word].len() && !frame.is_given(run))
                .then_some(Placed { word, run })
        });
        layout.placed = placed.collect();
        Proved { cost: self.cost(&layout), layout, fill }
    }

    /// The puzzle of `layout`, with its words locked.
    pub fn puzzle(&self, layout: &Layout) -> Puzzle {
        let frame = &self.stock.frame;
        let mut puzzle = frame.puzzle_with(&layout.pattern);
        puzzle.edit_grid(|grid| {
            for placed in &layout.placed {
                for (at, letter) in frame.span(placed.run).positions().zip(letters(&self.words[placed.word]))
                {
                    grid[at].set_text(letter);
                    grid[at].set_locked(true);
                }
            }
        });
        puzzle
    }

    /// The squares where `layout` has a block, a white square or a letter that `old` has not.
    fn changes(&self, old: &Grid, layout: &Layout) -> Vec<usize> {
        let new = self.puzzle(layout);
        let differs = |square: &usize| {
            let at = self.stock.frame.position(*square);
            let now = &new.grid()[at];
            old[at].is_open() != now.is_open() || !["", old[at].text()].contains(&now.text())
        };
        (0..layout.pattern.len()).filter(differs).collect()
    }

    /// The puzzle of `layout`, with the letters of the old fill that are well away from the `changes`.
    fn torn(&self, old: &Grid, layout: &Layout, changes: &[usize]) -> Puzzle {
        let mut puzzle = self.puzzle(layout);
        let is_torn = self.torn_squares(layout, changes);
        puzzle.edit_grid(|grid| {
            for ((at, square), is_torn) in old.squares().zip(is_torn) {
                if !is_torn && grid[at].is_unfilled() {
                    grid[at].set_text(square.text());
                }
            }
        });
        puzzle
    }

    /// By square, whether it is near one of the `changes`, or in an entry that touches one. Such entries are
    /// cleared whole, since the filler does not look up an entry that is complete.
    fn torn_squares(&self, layout: &Layout, changes: &[usize]) -> Vec<bool> {
        let frame = &self.stock.frame;
        let is_near =
            |square: usize| changes.iter().any(|&change| frame.distance(square, change) <= MENDING_REACH);
        let mut is_torn: Vec<bool> = (0..layout.pattern.len()).map(is_near).collect();
        for run in layout.runs(&self.stock) {
            if run.squares().chain(frame.ends(run)).any(|square| changes.contains(&square)) {
                for square in run.squares() {
                    is_torn[square] = true;
                }
            }
        }
        is_torn
    }

    fn probe(&mut self, puzzle: &Puzzle, effort: u32) -> Option<Arc<Fill>> {
        self.prover.fill(puzzle, self.stock.frame.puzzle.grid(), effort, self.random.u64(..))
    }

    fn cost(&mut self, layout: &Layout) -> Cost {
        self.judge.cost(&self.stock.frame, &layout.pattern, &layout.texts(&self.stock))
    }
}
