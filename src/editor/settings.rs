//! The user's choices that are no part of a puzzle.

use std::path::PathBuf;

use super::appearance::Appearance;
use super::input::keymap::Keymap;
use crate::fill::Rules;
use crate::store::config::Config;

pub(crate) struct Settings {
    pub config: Config,
    pub keymap: Keymap,
    pub appearance: Appearance,
    /// Where a solver's progress is kept, if anywhere.
    pub progress_folder: Option<PathBuf>,
}

impl Settings {
    pub fn fill_rules(&self) -> Rules {
        Rules { min_score: self.config.min_score, ..Rules::default() }
    }
}
