//! What makes a pattern look published, as prices. A unit is about what one cheater square costs.
//!
//! The prices were set by comparing designs with newspaper grids; `docs/benchmarks.md` has that comparison.

use fastrand::Rng;

use super::ease::Outlook;
use super::features::{Features, VERY_LONG};
use super::frame::{Frame, Pattern, THEME_LENGTH};
use super::joints::{joints, wall_sizes};
use crate::puzzle::check::{Checking, Profile};
use crate::puzzle::{Direction, Puzzle, Size};

/// Entries from this length on are the ones that solvers remember.
pub(super) const LONG: usize = 8;

// What editors expect of a 15x15. Other sizes get these in proportion to their area.
const DAILY_AREA: f32 = 225.0;
const DAILY_BLOCKS: f32 = 42.1;
const THEMED_WORDS: f32 = 78.0;
const THEMELESS_WORDS: f32 = 72.0;
const THEMED_THREES: f32 = 14.0;
const THEMELESS_THREES: f32 = 12.0;
/// The long entries besides a theme, in a grid with no theme, and in one with none that is larger than a themeless.
const THEMED_LONG_ENTRIES: f32 = 4.0;
const THEMELESS_LONG_ENTRIES: f32 = 12.0;
const LARGE_LONG_ENTRIES: f32 = 8.0;
const LATTICE_FOURS: f32 = 4.0;
/// The entries of a lattice that have [`LATTICE_LONGEST`] letters or more.
const LATTICE_LONGEST_ENTRIES: f32 = 2.0;
const LATTICE_LONGEST: usize = 12;

/// The areas, as multiples of a 15x15's, at which a grid with no theme is made as open as a themeless.
const THEMELESS_SCALES: std::ops::Range<f32> = 0.7..1.4;

/// Small grids cannot do without three-letter entries, so their allowance shrinks no further than this.
const LEAST_SCALE_FOR_THREES: f32 = 0.4;

/// A grid with a shorter side may need more than its share of blocks, or a hinge.
const CRAMPED_SIDE: usize = 10;

/// A grid with fewer squares is a mini.
const MINI_AREA: usize = 50;

/// A longer wall of blocks cuts the grid into separate puzzles.
const LONGEST_WALL: usize = 5;

// The prices in every grid.
/// For each word or block past what editors expect.
const UNUSUAL: f32 = 1.0;
/// For each long entry fewer than they expect.
const LONG_ENTRY_LACKING: f32 = 0.6;
/// For an entry so long that lists have few words for it.
const VERY_LONG_ENTRY: f32 = 2.0;
const CLUMP: f32 = 2.0;
const HINGE: f32 = 2.0;
/// For a lattice that has letters in its gaps. It is more than all else, so that any whole lattice is better.
pub(super) const BROKEN_LATTICE: f32 = 100.0;

// The prices in an American grid.
const BLOCK: f32 = 0.15;
const CHEATER: f32 = 0.8;
const THREE: f32 = 0.1;
/// For each three-letter entry past what editors expect, besides [`THREE`].
const EXTRA_THREE: f32 = 0.45;
/// For a two-letter entry or an unchecked square, where the rules allow them.
const SCRAP: f32 = 2.0;
const PLANK: f32 = 1.5;
const NECK: f32 = 0.4;
/// For each block of a wall past [`LONGEST_WALL`].
const WALL_BLOCK: f32 = 0.4;
/// For an Across entry that is long enough to be taken for a theme answer.
const RIVAL: f32 = 2.0;
/// A mini can have blocks only in its corners, where they are all cheaters. Each attempt draws their price from
/// this range, and so most minis get some and a few get none.
const MINI_CHEATER: std::ops::Range<f32> = -0.5..0.1;

// The prices in a lattice, where half of the blocks are there from the start.
const LATTICE_BLOCK: f32 = 0.1;
const LATTICE_WORD_LACKING: f32 = 0.5;
const LATTICE_THREE: f32 = 1.5;
const LATTICE_EXTRA_FOUR: f32 = 0.6;
const LATTICE_EXTRA_LONGEST: f32 = 1.0;
const LATTICE_PLANK: f32 = 0.5;

// How far each fault is from an acceptable pattern. The harder it is to mend, the more it counts.
/// A word or block past a limit.
const EXCESS_FAULT: f32 = 0.5;
const HINGE_FAULT: f32 = 0.5;
/// An entry that breaks a rule.
const ENTRY_FAULT: f32 = 2.0;
/// An entry or crossing that nothing fits. It adds no difficulty, so it must cost more than the hardest live one.
const DEAD_FAULT: f32 = 8.0;
const ISLAND_FAULT: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cost {
    pub looks: f32,
    pub difficulty: f32,
    /// How far the pattern is from acceptable, at 0.
    pub faults: f32,
}

/// What a grid is built around.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Focus {
    /// Its long entries.
    Nothing,
    /// A theme, whose shortest answer has this many squares.
    Theme(usize),
    /// Preferred words, which are welcome wherever they fit.
    Preferred,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Taste {
    pub is_lattice: bool,
    pub is_themeless: bool,
    pub is_mini: bool,
    is_cramped: bool,
    /// The area, as a multiple of 15x15.
    scale: f32,
    /// What editors expect, and what the profile and good sense allow.
    pub usual_words: usize,
    most_words: usize,
    usual_blocks: usize,
    most_blocks: usize,
    usual_threes: usize,
    long_entries: usize,
    /// How many hinges the grid had to begin with.
    given_hinges: usize,
    /// Other Across entries of this length would be taken for theme answers.
    theme_length: Option<usize>,
    /// Whether what editors expect counts as a rule.
    is_strict: bool,
    cheater: f32,
}

/// The words of a themed grid. The curve goes through 78 at 15x15 and 140 at 21x21, and then follows the area.
fn themed_words(size: Size) -> f32 {
    let area = size.area() as f32;
    (0.2445 * area + 0.767 * (size.cols() + size.rows()) as f32).max(0.3175 * area)
}

/// The words of a lattice. The curve goes through 30 at 15x15.
fn lattice_words(size: Size) -> f32 {
    0.07 * size.area() as f32 + 0.48 * (size.cols() + size.rows()) as f32
}

/// How far `count` is past `limit`.
fn excess(count: usize, limit: usize) -> f32 {
    count.saturating_sub(limit) as f32
}

impl Taste {
    pub fn new(size: Size, profile: &Profile, focus: Focus) -> Self {
        let scale = size.area() as f32 / DAILY_AREA;
        let is_lattice = profile.checking == Checking::Half;
        let is_themeless = !is_lattice && focus == Focus::Nothing && THEMELESS_SCALES.contains(&scale);
        let (words, threes) = if is_lattice {
            (lattice_words(size), 0.0)
        } else if is_themeless {
            (themed_words(size) * THEMELESS_WORDS / THEMED_WORDS, THEMELESS_THREES)
        } else {
            (themed_words(size), THEMED_THREES)
        };
        let long_entries = match focus {
            _ if is_lattice || is_themeless => THEMELESS_LONG_ENTRIES,
            Focus::Nothing if scale > 1.0 => LARGE_LONG_ENTRIES,
            _ => THEMED_LONG_ENTRIES,
        };
        let most_words = profile.max_words(size).unwrap_or(usize::MAX);
        let is_cramped = size.cols().min(size.rows()) < CRAMPED_SIDE;
        let usual_blocks = if is_lattice { size.area() / 2 } else { (DAILY_BLOCKS * scale) as usize };
        let most_blocks = if is_cramped { usual_blocks.max(size.area() / 3) } else { usual_blocks };
        Self {
            is_lattice,
            is_themeless,
            is_mini: size.area() < MINI_AREA,
            is_cramped,
            scale,
            usual_words: most_words.min(words as usize),
            most_words,
            usual_blocks,
            most_blocks: profile.max_blocks(size).unwrap_or(usize::MAX).min(most_blocks),
            usual_threes: (threes * scale.max(LEAST_SCALE_FOR_THREES)) as usize,
            long_entries: (long_entries * scale) as usize,
            given_hinges: 0,
            theme_length: match focus {
                Focus::Theme(shortest) if !is_lattice => Some(shortest.max(LONG)),
                _ => None,
            },
            is_strict: true,
            cheater: CHEATER,
        }
    }

    /// The taste for a half-built grid, whose theme is its long rows of letters. It may be past custom already.
    pub fn for_puzzle(puzzle: &Puzzle, profile: &Profile) -> Self {
        let grid = puzzle.grid();
        let labeling = puzzle.label();
        let typed = labeling.entries(Direction::Across).iter().flat_map(|entry| {
            let filled: Vec<bool> = entry.span().positions().map(|at| !grid[at].is_unfilled()).collect();
            filled.split(|&is_filled| !is_filled).map(<[bool]>::len).max()
        });
        let focus = match typed.filter(|&length| length >= THEME_LENGTH).min() {
            Some(shortest) => Focus::Theme(shortest),
            // Blocks alone do not tell whether a theme is to come, so they get the larger allowance of words.
            None if grid.block_count() > 0 => Focus::Theme(usize::MAX),
            None => Focus::Nothing,
        };
        let mut taste = Self::new(grid.size(), profile, focus);
        let a_few_blocks = grid.size().area() / 40;
        let many_blocks = grid.size().area() / 8;
        taste.usual_words = taste.usual_words.max(labeling.word_count());
        taste.usual_blocks = taste.usual_blocks.max(grid.block_count() + a_few_blocks);
        taste.most_blocks =
            profile.max_blocks(grid.size()).unwrap_or(usize::MAX).min(taste.usual_blocks + many_blocks);
        let frame = Frame::new(puzzle.clone(), profile);
        taste.given_hinges = joints(&frame, &frame.first_pattern().0).hinges;
        taste
    }

    /// This taste with the user's own limit on words, which takes the place of what editors expect.
    pub fn with_most_words(self, most: usize) -> Self {
        let most_words = self.most_words.min(most);
        // A lattice is drawn up to its usual words, as well as kept down to them.
        let usual_words = if self.is_lattice { self.usual_words.min(most) } else { most_words };
        Self { most_words, usual_words, ..self }
    }

    /// The taste for one attempt.
    pub fn varied(self, is_strict: bool, random: &mut Rng) -> Self {
        let drawn = MINI_CHEATER.end - (MINI_CHEATER.end - MINI_CHEATER.start) * random.f32();
        Self { is_strict, cheater: if self.is_mini { drawn } else { self.cheater }, ..self }
    }

    /// The cost of all that is quick to count.
    pub fn cost(&self, features: &Features, outlook: Outlook) -> Cost {
        let past = |words, blocks| excess(features.words, words) + excess(features.blocks, blocks);
        let unusual = past(self.usual_words, self.usual_blocks);
        let mut forbidden = past(self.most_words, self.most_blocks);
        if self.is_strict && !self.is_lattice {
            forbidden = forbidden.max(unusual);
        }
        let faults = ENTRY_FAULT * features.faults as f32
            + DEAD_FAULT * outlook.dead as f32
            + EXCESS_FAULT * forbidden;
        let long: usize = features.lengths[LONG..].iter().sum();
        let looks =
            if self.is_lattice { self.lattice_looks(features) } else { self.american_looks(features) }
                + UNUSUAL * unusual
                + LONG_ENTRY_LACKING * excess(self.long_entries, long)
                + VERY_LONG_ENTRY * features.lengths[VERY_LONG] as f32
                + CLUMP * features.clumps as f32;
        Cost { looks, difficulty: outlook.difficulty, faults }
    }

    fn american_looks(&self, features: &Features) -> f32 {
        let threes = features.lengths[3];
        let rivals: usize = features.across.iter().skip(self.theme_length.unwrap_or(usize::MAX)).sum();
        BLOCK * features.blocks as f32
            + self.cheater * features.cheaters as f32
            + THREE * threes as f32
            + EXTRA_THREE * excess(threes, self.usual_threes)
            + SCRAP * (features.lengths[2] + features.unchecked) as f32
            + PLANK * features.planks as f32
            + NECK * features.necks as f32
            + RIVAL * rivals as f32
    }

    fn lattice_looks(&self, features: &Features) -> f32 {
        let longest: usize = features.lengths[LATTICE_LONGEST..].iter().sum();
        LATTICE_BLOCK * features.blocks as f32
            + LATTICE_WORD_LACKING * excess(self.usual_words, features.words)
            + LATTICE_THREE * features.lengths[3] as f32
            + LATTICE_EXTRA_FOUR * excess(features.lengths[4], (LATTICE_FOURS * self.scale) as usize)
            + LATTICE_EXTRA_LONGEST * excess(longest, (LATTICE_LONGEST_ENTRIES * self.scale) as usize)
            + LATTICE_PLANK * features.planks as f32
    }

    /// Adds the cost of what is slow to count, which is never less than nothing.
    pub fn add_joints(&self, cost: &mut Cost, frame: &Frame, pattern: &Pattern) {
        let joints = joints(frame, pattern);
        cost.faults += ISLAND_FAULT * joints.islands as f32;
        cost.looks += HINGE * joints.hinges as f32;
        if self.is_strict || !self.is_cramped {
            cost.faults += HINGE_FAULT * excess(joints.hinges, self.given_hinges);
        }
        if !self.is_lattice {
            let walls = wall_sizes(frame, pattern);
            cost.looks += WALL_BLOCK * walls.into_iter().map(|size| excess(size, LONGEST_WALL)).sum::<f32>();
        }
    }
}
