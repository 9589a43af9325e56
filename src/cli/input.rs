//! Reading the files that a command is given, where `-` is standard input.

use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, anyhow, bail};

use super::output;
use crate::format::{self, MAX_FILE_BYTES, Reading};
use crate::import::vocabulary::{
    self, MAX_DICTIONARY_BYTES, MAX_LIST_BYTES, Request, Summary, Vocabulary, Wanted,
};
use crate::puzzle::{Kind, Size, Spelling, Term};
use crate::store::config::Config;
use crate::store::file;
use crate::text::Strings;

/// The flag of every command that reads a grid.
#[derive(clap::Args)]
pub(super) struct GridArgs {
    /// The characters that are black squares, where the file leaves it unclear
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    pub black: Option<String>,
}

impl GridArgs {
    /// Reads the puzzle at `path` and prints its reader's warnings.
    pub fn read(&self, path: &Path, config: &Config) -> anyhow::Result<Reading> {
        self.read_quietly(path, config).inspect(|reading| warn_about(path, reading))
    }

    pub fn read_quietly(&self, path: &Path, config: &Config) -> anyhow::Result<Reading> {
        let options = config.format_options(self.black.clone());
        format::read(&read_bytes(path, MAX_FILE_BYTES)?, &options).with_context(|| name(path))
    }

    /// As [`GridArgs::read`], for a command that has no use for a word search.
    pub fn read_crossword(&self, path: &Path, config: &Config) -> anyhow::Result<Reading> {
        let reading = self.read(path, config)?;
        if reading.puzzle.kind() == Kind::WordSearch {
            let way_out = "open it in the editor, or use crossedit print or crossedit wordsearch find";
            bail!("{}: is a word search, and this command is for crosswords: {way_out}", name(path));
        }
        Ok(reading)
    }
}

pub(super) fn warn_about(path: &Path, reading: &Reading) {
    for warning in &reading.warnings {
        output::warn(&format!("{}: {warning}", name(path)));
    }
}

/// The flag of every command that makes a puzzle from a list of words.
#[derive(clap::Args)]
pub(super) struct VocabularyArgs {
    /// Which column, from 1, holds the answers; by default it is worked out
    #[arg(long, value_name = "N")]
    column: Option<NonZeroUsize>,
}

impl VocabularyArgs {
    /// Reads a list of up to `most` words, and prints how it was read.
    pub fn read(&self, path: &Path, wanted: Wanted, most: usize) -> anyhow::Result<Vec<Term>> {
        vocabulary(path, Request { wanted, column: self.column }, most, "split the list")
    }
}

/// Reads a list of up to `most` words, and prints how it was read. `way_out` says what to do with a longer one.
pub(super) fn vocabulary(
    path: &Path,
    request: Request,
    most: usize,
    way_out: &str,
) -> anyhow::Result<Vec<Term>> {
    let list =
        vocabulary::read_file(&read_bytes(path, MAX_LIST_BYTES)?, request).with_context(|| name(path))?;
    let count = list.terms.len();
    if count > most {
        bail!(
            "{}: {count} words are too many for one puzzle, which takes at most {most}: {way_out}",
            name(path)
        );
    }
    let has_choice =
        request.column.is_none() && list.summary.as_ref().is_some_and(Summary::has_other_columns);
    Ok(announced(path, list, if has_choice { "; --column N chooses the answers" } else { "" }))
}

/// Reads a list of words to look for, and prints how it was read.
pub(super) fn dictionary(path: &Path) -> anyhow::Result<Strings> {
    let list =
        vocabulary::read_dictionary(&read_bytes(path, MAX_DICTIONARY_BYTES)?).with_context(|| name(path))?;
    Ok(announced(path, list, ""))
}

fn announced<Terms>(path: &Path, list: Vocabulary<Terms>, advice: &str) -> Terms {
    if let Some(summary) = &list.summary {
        output::report(&format!("{}: {summary}{advice}", name(path)));
    }
    for notice in &list.notices {
        output::warn(&format!("{}: {notice}", name(path)));
    }
    list.terms
}

/// The answer that was typed as `words`, as a grid has it.
pub(super) fn answer(words: &[String], spelling: &Spelling) -> anyhow::Result<String> {
    let answer = spelling.normalise(&words.join(" "));
    if !(1..=Size::MAX_SIDE).contains(&answer.chars().count()) {
        bail!("WORD must have from 1 to {} letters", Size::MAX_SIDE);
    }
    Ok(answer)
}

/// The user's configuration, after printing any mistakes in it.
pub(super) fn config() -> Config {
    let config = Config::load();
    for problem in &config.problems {
        output::warn(problem);
    }
    config
}

pub(super) fn read_bytes(path: &Path, limit: u64) -> anyhow::Result<Vec<u8>> {
    let bytes = if is_standard_stream(path) {
        file::read_stream(std::io::stdin().lock(), limit)
    } else {
        file::read_file_or_stream(path, limit)
    };
    bytes.map_err(|error| anyhow!("{}: cannot be read: {}", name(path), file::explain(&error)))
}

pub(super) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call the input at `path`.
pub(super) fn name(path: &Path) -> String {
    if is_standard_stream(path) { "standard input".to_owned() } else { path.display().to_string() }
}
