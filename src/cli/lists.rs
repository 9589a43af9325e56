//! The flags that choose word lists.

use std::path::{Path, PathBuf};

use super::output;
use crate::puzzle::{Language, Puzzle};
use crate::store::config::Config;
use crate::store::word_lists::{BUILTIN, Sources};
use crate::words::{Lexicon, Score, Spelling, Wanted};

#[derive(clap::Args)]
pub(super) struct ListArgs {
    /// A word list to use instead of the built-in one, which is called builtin. Later lists override earlier ones
    #[arg(long = "list", value_name = "FILE")]
    lists: Vec<PathBuf>,
    /// Use only words that score at least this
    #[arg(long, value_name = "N")]
    min_score: Option<Score>,
    /// Leave out whatever is unfit for a classroom
    #[arg(long)]
    school: bool,
    /// How words are spelt in the grid: en, en-GB, de, es, fr, it, nl, pt or tr
    #[arg(long, value_name = "TAG")]
    pub language: Option<Language>,
}

impl ListArgs {
    pub fn min_score(&self, config: &Config) -> Option<Score> {
        self.min_score.or(config.min_score)
    }

    /// The files that these flags name.
    pub fn files(&self) -> Vec<PathBuf> {
        self.lists.clone()
    }

    pub fn spelling(&self, config: &Config) -> Spelling {
        config.spelling.in_language(self.language)
    }

    /// Gives `puzzle` the language of the flag, if any, and returns `config` in the puzzle's language.
    pub fn settle_language(&self, puzzle: &mut Puzzle, config: &Config) -> Config {
        puzzle.language = self.language.or(puzzle.language);
        let mut config = config.clone();
        config.spelling = config.spelling.in_language(puzzle.language);
        config
    }

    /// Puts these flags into `config`, for the editor, where they can be changed again.
    pub fn apply_to(&self, config: &mut Config) {
        if !self.lists.is_empty() {
            // The configuration's own paths start from its folder, not from here.
            let located = |list: &PathBuf| match std::path::absolute(list) {
                Ok(path) if list != Path::new(BUILTIN) => path,
                _ => list.clone(),
            };
            config.lists = self.lists.iter().map(located).collect();
        }
        config.min_score = self.min_score(config);
        config.school |= self.school;
    }

    /// The configured lists, as these flags change them.
    pub fn sources(&self, config: &Config) -> Sources {
        let mut sources = config.word_lists();
        if !self.lists.is_empty() {
            sources.lists.clone_from(&self.lists);
        }
        sources.spelling = self.spelling(config);
        sources.school |= self.school;
        sources
    }

    /// Reads the lists, with the personal one on top, and prints their warnings.
    pub fn load(&self, config: &Config, wanted: &Wanted) -> anyhow::Result<Lexicon> {
        let loaded = self.sources(config).load(wanted)?;
        for warning in &loaded.warnings {
            output::warn(warning);
        }
        Ok(loaded.lexicon)
    }
}
