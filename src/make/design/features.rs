//! Counting the features of a pattern that [`super::taste`] puts prices on.

use super::frame::{DOWN, Frame, LEFT, Pattern, RIGHT, Run, UP};
use crate::puzzle::Direction;
use crate::puzzle::check::{Checking, Profile};

/// Entries of this length or more are counted together.
pub(super) const VERY_LONG: usize = 16;

#[derive(Clone, Copy, Default)]
pub(super) struct Features {
    pub words: usize,
    pub blocks: usize,
    /// Entries and squares that break the rules.
    pub faults: usize,
    pub unchecked: usize,
    /// By length, the entries that were not given.
    pub lengths: [usize; VERY_LONG + 1],
    /// Those of them that run Across.
    pub across: [usize; VERY_LONG + 1],
    /// Blocks that add no word.
    pub cheaters: usize,
    /// Blocks in a square of four.
    pub clumps: usize,
    /// Blocks in a line of four.
    pub planks: usize,
    /// White squares with a block at two opposite corners, so that solvers must squeeze through.
    pub necks: usize,
}

impl Features {
    /// `runs` are those of `pattern`.
    pub fn count(frame: &Frame, profile: &Profile, pattern: &Pattern, runs: &[Run]) -> Self {
        let mut features = Self::default();
        for &run in runs {
            if run.length == 1 {
                features.unchecked += 1;
                continue;
            }
            features.words += 1;
            features.faults += usize::from(run.length < profile.min_length);
            if !frame.is_given(run) {
                features.lengths[run.length.min(VERY_LONG)] += 1;
                features.across[run.length.min(VERY_LONG)] += usize::from(run.direction == Direction::Across);
            }
        }
        features.faults += match profile.checking {
            Checking::Full => features.unchecked,
            Checking::Half => underchecked(runs, pattern.len()),
            Checking::Any => 0,
        };
        features.count_blocks(frame, pattern);
        features
    }

    fn count_blocks(&mut self, frame: &Frame, pattern: &Pattern) {
        let wall_after = |square: usize, way: usize| frame.step(square, way).filter(|&next| pattern[next]);
        let white_after = |square: usize, way: usize| frame.step(square, way).filter(|&next| !pattern[next]);
        for square in (0..pattern.len()).filter(|&square| pattern[square]) {
            self.blocks += 1;
            let is_between_whites =
                |ways: [usize; 2]| ways.iter().all(|&way| white_after(square, way).is_some());
            self.cheaters += usize::from(!is_between_whites([LEFT, RIGHT]) && !is_between_whites([UP, DOWN]));
            let has_walls_along = |ways: [usize; 3]| ways.into_iter().try_fold(square, wall_after).is_some();
            self.clumps += usize::from(has_walls_along([RIGHT, DOWN, LEFT]));
            self.planks += usize::from(has_walls_along([RIGHT; 3])) + usize::from(has_walls_along([DOWN; 3]));
            for side in [LEFT, RIGHT] {
                let middle = white_after(square, DOWN).and_then(|below| white_after(below, side));
                let far = middle.and_then(|middle| wall_after(white_after(middle, DOWN)?, side));
                self.necks += usize::from(far.is_some());
            }
        }
        self.blocks -= frame.voids;
    }
}

/// How many entries have too few of their letters checked for British rules.
fn underchecked(runs: &[Run], area: usize) -> usize {
    let mut is_checked = vec![true; area];
    for run in runs.iter().filter(|run| run.length == 1) {
        is_checked[run.start] = false;
    }
    let mut checked = Vec::new();
    let is_faulty = |run: &&Run| {
        checked.clear();
        checked.extend(run.squares().map(|square| is_checked[square]));
        run.length > 1 && Checking::Half.fault(&checked).is_some()
    };
    runs.iter().filter(is_faulty).count()
}
