//! The flags that choose word lists.

use std::path::PathBuf;

use super::output;
use crate::store::config::Config;
use crate::words::{Lexicon, Score, Wanted};

#[derive(clap::Args)]
pub(super) struct ListArgs {
    /// A word list to use instead of the built-in one, which is called builtin. Later lists override earlier ones
    #[arg(long = "list", value_name = "FILE")]
    lists: Vec<PathBuf>,
    /// Use only words that score at least this
    #[arg(long, value_name = "N")]
    min_score: Option<Score>,
}

impl ListArgs {
    pub fn min_score(&self, config: &Config) -> Option<Score> {
        self.min_score.or(config.min_score)
    }

    /// The files that these flags name.
    pub fn files(&self) -> Vec<PathBuf> {
        self.lists.clone()
    }

    /// Reads the lists, with the personal one on top, and prints their warnings.
    pub fn load(&self, config: &Config, wanted: &Wanted) -> anyhow::Result<Lexicon> {
        let mut sources = config.word_lists();
        if !self.lists.is_empty() {
            sources.lists.clone_from(&self.lists);
        }
        let loaded = sources.load(wanted)?;
        loaded.warnings.iter().for_each(|warning| output::warn(warning));
        Ok(loaded.lexicon)
    }
}
