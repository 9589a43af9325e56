//! What the filler is asked for.

use crate::puzzle::{Grid, Position};
use crate::words::{GOOD, PASSABLE, Score};

/// What a fill must obey, besides the grid, the puzzle's banned words, and having no entry twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    /// Unset, a fill aims at [`GOOD`] and goes down to [`PASSABLE`] only where it must.
    pub min_score: Option<Score>,
    /// The longest run of letters that two entries may share; 0 lifts the rule.
    /// Two entries that the user completed are exempt, here and in `related`.
    pub max_shared: usize,
    pub related: Related,
}

impl Default for Rules {
    fn default() -> Self {
        Self { min_score: None, max_shared: 5, related: Related::default() }
    }
}

impl Rules {
    /// The score that every word should reach.
    pub fn aim(self) -> Score {
        self.min_score.unwrap_or(GOOD).max(1)
    }

    /// The score that every word must reach.
    pub fn floor(self) -> Score {
        self.min_score.unwrap_or(PASSABLE).max(1)
    }
}

/// What to do about entries that share a stem or a main word. The comments are also the flag's help.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Related {
    /// Keep them out where that can be done, and name the rest
    #[default]
    Avoid,
    /// Never use them, even if that leaves no fill
    Ban,
    /// Take no notice of them
    Allow,
}

/// How long the first fill is improved for. It always ends early if no better fill can exist.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Polish {
    /// Only to replace words that are below the aim or related.
    None,
    /// For a fraction of a second, or a few seconds if there are preferred words.
    #[default]
    Brief,
    /// By this much effort, in the units of [`probe`](super::probe), however long that takes.
    Effort(u32),
    /// Until the deadline or the stop flag.
    UntilStopped,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    pub rules: Rules,
    /// The squares to fill. Unset, the whole grid.
    pub region: Option<Vec<Position>>,
    /// Earlier fills. The new one differs from each of them in some square that it fills.
    pub seen: Vec<Grid>,
    /// With one thread, no deadline and [`Polish::None`], a seed always gives the same fill.
    pub seed: u64,
    /// 0 means one for each core.
    pub threads: usize,
    pub polish: Polish,
}
