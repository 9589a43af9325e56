//! The `--prefer` flag of `fill` and `design`, and what is said about its words.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{input, output};
use crate::import::vocabulary::{Request, Wanted};
use crate::puzzle::{Spelling, Term, letters, merge_repeats};
use crate::text::counted;

/// The most words that may be preferred. More than these belong in a list, with high scores.
const MOST_PREFERRED: usize = 100_000;

#[derive(clap::Args)]
pub(super) struct PreferArgs {
    /// Use as many of these words as possible. They need not be in a list, and may have clues
    #[arg(long = "prefer", id = "prefer", value_name = "FILE")]
    pub file: Option<PathBuf>,
    /// Which column of that file, from 1, holds the words; by default it is worked out
    #[arg(long, value_name = "N", requires = "prefer")]
    column: Option<NonZeroUsize>,
}

impl PreferArgs {
    /// The words of the file, if one is named. No two are alike in `spelling`.
    pub fn read(&self, spelling: &Spelling) -> anyhow::Result<Option<Vec<Term>>> {
        let Some(path) = &self.file else { return Ok(None) };
        let request = Request { wanted: Wanted::WordsAndClues, column: self.column };
        let mut terms =
            input::vocabulary(path, request, MOST_PREFERRED, "give them high scores and use --list")?;
        if let Some(notice) = merge_repeats(&mut terms, spelling) {
            output::warn(&format!("{}: {notice}", input::name(path)));
        }
        Ok(Some(terms))
    }
}

/// "3 of 40 preferred words, 17 letters", where `answers` are the three.
pub(super) fn tally(answers: &[String], wanted: usize) -> String {
    let letters = answers.iter().map(|answer| letters(answer).count()).sum();
    format!("{} of {}, {}", answers.len(), counted(wanted, "preferred word"), counted(letters, "letter"))
}

/// Says how many of the `wanted` words are in, and names them all.
pub(super) fn report(answers: &[String], wanted: usize) {
    let colon = if answers.is_empty() { "" } else { ": " };
    output::report(&format!("{}{colon}{}", tally(answers, wanted), answers.join(", ")));
}

/// A flag that Ctrl-C sets, so that the best result so far can still be written. A second Ctrl-C ends the program.
pub(super) fn catch_ctrl_c() -> Arc<AtomicBool> {
    let flag = Arc::new(AtomicBool::new(false));
    #[cfg(unix)]
    {
        use signal_hook::consts::SIGINT;
        // If the signal cannot be caught it ends the program, as it would have anyway.
        signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&flag)).ok();
        signal_hook::flag::register(SIGINT, Arc::clone(&flag)).ok();
    }
    flag
}
