//! Past clues, from the user's own puzzles and clue files.
//!
//! Each source is read once into an index in the cache folder, and again only when it changes.

mod index;
mod reading;
pub(crate) mod repeats;
mod source;
mod tables;
#[cfg(test)]
mod tests;
mod watch;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use crate::limits::Interrupted;
use crate::puzzle::Spelling;
use crate::text::printable;
use index::Use;
use source::Source;
pub(crate) use watch::{Error, Progress, Watch};

/// A line of the configuration that names a source.
pub(crate) const SOURCES_EXAMPLE: &str = "clue-sources = [\"~/puzzles\"]";

/// The most characters of a source's name that [`PastClue::place`] gives.
const LONGEST_PLACE: usize = 24;

/// A clue, and the appearances of an answer that had it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PastClue {
    /// Plain text, with its enumeration if it had one.
    pub clue: String,
    pub count: usize,
    /// The first and the latest, where known.
    pub first_year: Option<u16>,
    pub year: Option<u16>,
    /// Where it last appeared.
    pub source: String,
}

impl PastClue {
    fn add_use(&mut self, year: Option<u16>, origin: String) {
        self.count += 1;
        self.first_year = self.first_year.into_iter().chain(year).min();
        if year > self.year {
            self.year = year;
            self.source = origin;
        }
    }

    /// Where and when it last appeared, briefly: "nyt, 2019".
    pub fn place(&self) -> String {
        let name = self.source.rsplit(['/', '\\']).next().unwrap_or_default();
        let name: String = printable(name).chars().take(LONGEST_PLACE).collect();
        match self.year {
            Some(year) => format!("{name}, {year}"),
            None => name,
        }
    }
}

/// "Used 5 times, 2011 to 2019".
pub(crate) fn summary(clues: &[PastClue]) -> String {
    let used = match clues.iter().map(|clue| clue.count).sum::<usize>() {
        1 => "Used once".to_owned(),
        count => format!("Used {count} times"),
    };
    let first = clues.iter().filter_map(|clue| clue.first_year).min();
    match first.zip(clues.iter().filter_map(|clue| clue.year).max()) {
        Some((first, last)) if first < last => format!("{used}, {first} to {last}"),
        Some((_, last)) => format!("{used}, in {last}"),
        None => used,
    }
}

/// The sources that could be opened.
pub(crate) struct PastClues {
    sources: Vec<Source>,
    spelling: Spelling,
    /// One for each source that could not.
    pub failures: Vec<Error>,
}

impl PastClues {
    /// Opens the index of each of `paths` in the folder `cache`, building those that are missing or stale.
    pub fn open(
        paths: &[PathBuf],
        spelling: &Spelling,
        cache: Option<&Path>,
        watch: Watch<'_>,
    ) -> Result<Self, Interrupted> {
        let mut past = Self { sources: Vec::new(), spelling: spelling.clone(), failures: Vec::new() };
        for path in source::distinct(paths) {
            match Source::open(path, spelling, cache, watch) {
                Ok(source) => past.sources.push(source),
                Err(Error::Interrupted(reason)) => return Err(reason),
                Err(failure) => past.failures.push(failure),
            }
        }
        Ok(past)
    }

    pub fn is_empty(&self) -> bool {
        self.sources.is_empty()
    }

    /// The clues of `answer`, commonest first and then latest first. The puzzle at `own_path`, which may
    /// well lie in a source, is no part of its own past. Nor are its copies in other formats beside it.
    pub fn look_up(
        &self,
        answer: &str,
        own_path: Option<&Path>,
        watch: Watch<'_>,
    ) -> Result<Vec<PastClue>, Error> {
        let answer = self.spelling.normalise(answer);
        let own_path = own_path.and_then(|path| path.canonicalize().ok());
        let mut uses = Vec::new();
        for source in &self.sources {
            uses.append(&mut source.uses(&answer, own_path.as_deref(), watch)?);
        }
        // Sorting brings each wording's uses together, with no text copied.
        uses.sort_by(|one, other| one.clue.cmp(&other.clue));
        let mut clues: Vec<PastClue> = Vec::with_capacity(uses.len());
        for Use { clue, year, origin } in uses {
            match clues.last_mut() {
                Some(known) if known.clue == clue => known.add_use(year, origin),
                _ => clues.push(PastClue { clue, count: 1, first_year: year, year, source: origin }),
            }
        }
        clues.sort_by_key(|clue| Reverse((clue.count, clue.year)));
        Ok(clues)
    }
}
