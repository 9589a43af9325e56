//! What makes a pattern look published, as prices. A unit is about what one cheater square costs.

use fastrand::Rng;

use super::ease::THEME_LENGTH;
use super::frame::{Frame, Pattern};
use super::joints::{joints, wall_sizes};
use super::survey::{Survey, VERY_LONG};
use crate::puzzle::check::{Checking, Profile};
use crate::puzzle::{Direction, Puzzle, Size};

/// The most blocks for each square: 42 at 15x15.
const MOST_BLOCKS: f32 = 0.187;

/// Entries from this length on are the ones that solvers remember.
pub(super) const LONG: usize = 8;

/// A longer wall of blocks cuts the grid into separate puzzles.
const LONGEST_WALL: usize = 5;

/// The cost of a lattice that has letters in its gaps.
pub(super) const BROKEN_LATTICE: f32 = 100.0;

/// A grid with a shorter side may need more than its share of blocks, or a hinge.
const CRAMPED_SIDE: usize = 10;

/// A grid with fewer squares is a mini.
const MINI_AREA: usize = 50;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cost {
    pub looks: f32,
    pub difficulty: f32,
    /// How far the pattern is from acceptable, at 0.
    pub faults: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Style {
    is_lattice: bool,
    /// The area, as a multiple of 15x15.
    scale: f32,
    /// What editors expect, and what the profile and good sense allow.
    usual_words: usize,
    most_words: usize,
    usual_blocks: usize,
    most_blocks: usize,
    /// How many hinges the grid had to begin with.
    given_hinges: usize,
    is_cramped: bool,
    usual_threes: usize,
    long_entries: usize,
    /// Other Across entries of this length would be taken for theme answers.
    theme_length: Option<usize>,
    /// Whether what editors expect counts as a rule.
    is_strict: bool,
    pub is_mini: bool,
    cheater: f32,
}

impl Style {
    /// `shortest_answer` is that of the theme, if there is one.
    pub fn new(size: Size, profile: &Profile, shortest_answer: Option<usize>) -> Self {
        let (area, sides) = (size.area() as f32, (size.cols() + size.rows()) as f32);
        let (is_lattice, scale) = (profile.checking == Checking::Half, area / 225.0);
        let is_themeless = shortest_answer.is_none() && (0.7..1.4).contains(&scale);
        // The curve goes through 78 words at 15x15 and 140 at 21x21.
        let themed_words = (0.2445 * area + 0.767 * sides).max(0.3175 * area);
        let (words, threes, long_entries) = match (is_lattice, is_themeless) {
            (true, _) => (0.07 * area + 0.48 * sides, 0.0, 12.0),
            (false, true) => (themed_words * 72.0 / 78.0, 10.0, 12.0),
            (false, false) if shortest_answer.is_none() && scale > 1.0 => (themed_words, 14.0, 8.0),
            (false, false) => (themed_words, 14.0, 4.0),
        };
        let most_words = profile.max_words(size).unwrap_or(usize::MAX);
        let is_cramped = size.cols().min(size.rows()) < CRAMPED_SIDE;
        let usual_blocks = if is_lattice { size.area() / 2 } else { (MOST_BLOCKS * area) as usize };
        let most_blocks = usual_blocks.max(if is_cramped { size.area() / 3 } else { 0 });
        Self {
            is_lattice,
            scale,
            usual_words: most_words.min(words as usize),
            most_words,
            usual_blocks,
            most_blocks: profile.max_blocks(size).unwrap_or(usize::MAX).min(most_blocks),
            given_hinges: 0,
            is_cramped,
            usual_threes: (threes * scale.max(0.4)) as usize,
            long_entries: (long_entries * scale) as usize,
            theme_length: shortest_answer.map(|length| length.max(LONG)),
            is_strict: true,
            is_mini: size.area() < MINI_AREA,
            cheater: 0.8,
        }
    }

    /// The style for a half-built grid, whose theme is its long rows of letters. It may be past custom already.
    pub fn for_puzzle(puzzle: &Puzzle, profile: &Profile) -> Self {
        let (grid, labeling) = (puzzle.grid(), puzzle.label());
        let typed = labeling.entries(Direction::Across).iter().flat_map(|entry| {
            let filled: Vec<bool> = entry.span().positions().map(|at| !grid[at].is_unfilled()).collect();
            filled.split(|&is_filled| !is_filled).map(<[bool]>::len).max()
        });
        let shortest = typed.filter(|&length| length >= THEME_LENGTH).min();
        // Blocks alone do not tell whether a theme is to come, so they get the larger allowance of words.
        let shortest = shortest.or((grid.block_count() > 0).then_some(usize::MAX));
        let mut style = Self::new(grid.size(), profile, shortest);
        style.usual_words = style.usual_words.max(labeling.word_count());
        style.usual_blocks = style.usual_blocks.max(grid.block_count() + grid.size().area() / 40);
        style.most_blocks = profile
            .max_blocks(grid.size())
            .unwrap_or(usize::MAX)
            .min(style.usual_blocks + grid.size().area() / 8);
        let frame = Frame::new(puzzle.clone(), profile);
        style.given_hinges = joints(&frame, &frame.first_pattern().0).hinges;
        style
    }

    /// The style for one attempt. A mini can have blocks only in its corners, and lots decide if it is to.
    pub fn varied(self, is_strict: bool, random: &mut Rng) -> Self {
        let cheater = if self.is_mini { 0.1 - 0.6 * random.f32() } else { self.cheater };
        Self { is_strict, cheater, ..self }
    }

    /// The cost of all that is quick to count.
    pub fn cost(&self, survey: &Survey) -> Cost {
        let over = |words: usize, blocks: usize| {
            0.5 * survey.words.saturating_sub(words) as f32
                + 0.5 * survey.blocks.saturating_sub(blocks) as f32
        };
        let unusual = over(self.usual_words, self.usual_blocks);
        let mut faults = 2.0 * (survey.faults + survey.outlook.dead) as f32;
        faults += over(self.most_words, self.most_blocks).max(if self.is_strict && !self.is_lattice {
            unusual
        } else {
            0.0
        });
        let looks = if self.is_lattice { self.lattice_looks(survey) } else { self.american_looks(survey) };
        let long: usize = survey.lengths[LONG..].iter().sum();
        let rivals =
            self.theme_length.filter(|_| !self.is_lattice).and_then(|length| survey.across.get(length..));
        let looks = looks
            + 2.0 * unusual
            + 0.6 * self.long_entries.saturating_sub(long) as f32
            + 2.0 * rivals.map_or(0, |counts| counts.iter().sum::<usize>()) as f32
            + 2.0 * survey.lengths[VERY_LONG] as f32;
        Cost { looks, difficulty: survey.outlook.difficulty, faults }
    }

    fn american_looks(&self, survey: &Survey) -> f32 {
        let threes = survey.lengths[3];
        0.15 * survey.blocks as f32
            + self.cheater * survey.cheaters as f32
            + 0.1 * threes as f32
            + 0.45 * threes.saturating_sub(self.usual_threes) as f32
            + 2.0 * (survey.clumps + survey.lengths[2] + survey.unchecked) as f32
            + 1.5 * survey.planks as f32
            + 0.4 * survey.necks as f32
    }

    fn lattice_looks(&self, survey: &Survey) -> f32 {
        let longest: usize = survey.lengths[12..].iter().sum();
        0.1 * survey.blocks as f32
            + 0.5 * self.usual_words.saturating_sub(survey.words) as f32
            + 1.5 * survey.lengths[3] as f32
            + 0.6 * survey.lengths[4].saturating_sub((4.0 * self.scale) as usize) as f32
            + 1.0 * longest.saturating_sub((2.0 * self.scale) as usize) as f32
            + 2.0 * survey.clumps as f32
            + 0.5 * survey.planks as f32
    }

    /// Adds the cost of what is slow to count, which is never less than nothing.
    pub fn add_joints(&self, cost: &mut Cost, frame: &Frame, pattern: &Pattern) {
        let joints = joints(frame, pattern);
        cost.faults += 3.0 * joints.islands as f32;
        cost.looks += 2.0 * joints.hinges as f32;
        if self.is_strict || !self.is_cramped {
            cost.faults += 0.5 * joints.hinges.saturating_sub(self.given_hinges) as f32;
        }
        if !self.is_lattice {
            let excess = wall_sizes(frame, pattern).into_iter().map(|size| size.saturating_sub(LONGEST_WALL));
            cost.looks += 0.4 * excess.sum::<usize>() as f32;
        }
    }
}
