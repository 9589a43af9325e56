//! Counting the features of a pattern that [`super::style`] puts prices on.

use super::ease::{Ease, Outlook};
use super::frame::{Frame, Pattern, Run};
use crate::puzzle::Direction;
use crate::puzzle::check::{Checking, Profile};

/// Entries of this length or more are counted together.
pub(super) const VERY_LONG: usize = 16;

#[derive(Clone, Copy, Default)]
pub(super) struct Survey {
    pub words: usize,
    pub blocks: usize,
    /// Entries and squares that break the rules.
    pub faults: usize,
    pub unchecked: usize,
    /// By length, the entries that have an empty square.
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
    pub outlook: Outlook,
}

pub(super) struct Surveyor<'a> {
    pub frame: Frame,
    profile: &'a Profile,
    ease: Ease<'a>,
    voids: usize,
    runs: Vec<Run>,
    /// By square, in how many directions it is in no entry.
    alone: Vec<u8>,
    checked: Vec<bool>,
}

impl<'a> Surveyor<'a> {
    pub fn new(frame: Frame, profile: &'a Profile, ease: Ease<'a>) -> Self {
        let voids = frame.puzzle.grid().squares().filter(|(_, square)| square.is_void()).count();
        let alone = vec![0; frame.walls.len()];
        Self { frame, profile, ease, voids, runs: Vec::new(), alone, checked: Vec::new() }
    }

    pub fn survey(&mut self, pattern: &Pattern) -> Survey {
        self.frame.find_runs(pattern, &mut self.runs);
        let outlook = self.ease.outlook(&self.frame, pattern, &self.runs);
        let mut survey = Survey { outlook, ..Survey::default() };
        for &run in &self.runs {
            if run.length == 1 {
                survey.unchecked += 1;
                continue;
            }
            survey.words += 1;
            survey.faults += usize::from(run.length < self.profile.min_length);
            if !self.ease.is_complete(&self.frame, run) {
                survey.lengths[run.length.min(VERY_LONG)] += 1;
                survey.across[run.length.min(VERY_LONG)] += usize::from(run.direction == Direction::Across);
            }
        }
        survey.faults += match self.profile.checking {
            Checking::Full => survey.unchecked,
            Checking::Half => self.underchecked(),
            Checking::Any => 0,
        };
        self.count_blocks(pattern, &mut survey);
        survey
    }

    fn underchecked(&mut self) -> usize {
        self.alone.fill(0);
        self.runs.iter().filter(|run| run.length == 1).for_each(|run| self.alone[run.start] += 1);
        let is_faulty = |run: &&Run| {
            self.checked.clear();
            self.checked.extend(run.squares().map(|square| self.alone[square] == 0));
            run.length > 1 && Checking::Half.fault(&self.checked).is_some()
        };
        self.runs.iter().filter(is_faulty).count()
    }

    fn count_blocks(&self, pattern: &Pattern, survey: &mut Survey) {
        let frame = &self.frame;
        let wall_after = |square: usize, way: usize| frame.step(square, way).filter(|&next| pattern[next]);
        let white_after = |square: usize, way: usize| frame.step(square, way).filter(|&next| !pattern[next]);
        for square in (0..pattern.len()).filter(|&square| pattern[square]) {
            survey.blocks += 1;
            let parts = |way: usize| white_after(square, way).and(white_after(square, way + 1)).is_some();
            survey.cheaters += usize::from(!parts(0) && !parts(2));
            let walls_along = |ways: [usize; 3]| ways.into_iter().try_fold(square, wall_after).is_some();
            survey.clumps += usize::from(walls_along([1, 3, 0]));
            survey.planks += usize::from(walls_along([1; 3])) + usize::from(walls_along([3; 3]));
            for side in [0, 1] {
                let middle = white_after(square, 3).and_then(|below| white_after(below, side));
                let far = middle.and_then(|middle| wall_after(white_after(middle, 3)?, side));
                survey.necks += usize::from(far.is_some());
            }
        }
        survey.blocks -= self.voids;
    }
}
