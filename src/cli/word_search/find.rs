//! `crossedit wordsearch find`: every place where the words of a list can be read.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use unicode_width::UnicodeWidthStr;

use super::report::Report;
use crate::cli::{Status, input, output};
use crate::format::{self, MAX_FILE_BYTES, Options};
use crate::import::letter_grid;
use crate::make::word_search;
use crate::puzzle::{Grid, Language, Puzzle, Spelling, letters};
use crate::text::{Examples, Strings, counted, decode, printable};

const EXAMPLES: &str = "\
Examples:
  crossedit wordsearch find grid.txt words.txt --wrap
  crossedit wordsearch find saved.txt --unused
  crossedit wordsearch find grid.csv /usr/share/dict/words --min-length 5";

/// More absent words than this are a dictionary's, and are counted rather than named.
const MOST_NAMED: usize = 200;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// Rows of letters, a spreadsheet's CSV or a saved word search; - for standard input
    grid: PathBuf,
    /// The words, or a whole dictionary; a saved word search has its own
    words: Option<PathBuf>,
    /// Let words leave the grid and come back at the far end of the same line
    #[arg(long)]
    wrap: bool,
    /// Also read out the letters that no word uses
    #[arg(long)]
    unused: bool,
    /// Ignore words with fewer letters than this
    #[arg(long, value_name = "N")]
    min_length: Option<usize>,
    /// Characters that are gaps in the grid rather than letters
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    black: Option<String>,
    /// How the words are spelt in the grid: en, en-GB, de, es, fr, it, nl, pt or tr
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,
    /// Print the grid, the hits and the missing words as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    if input::is_standard_stream(&args.grid) && args.words.as_deref().is_some_and(input::is_standard_stream) {
        bail!("standard input cannot be both GRID and WORDS: put one of them in a file");
    }
    let (mut grid, saved) = read_grid(&args.grid)?;
    letter_grid::make_gaps(&mut grid, args.black.as_deref().unwrap_or_default());
    let spelling = match (&saved, args.language) {
        (_, Some(language)) => input::config().spelling.in_language(Some(language)),
        (Some(puzzle), None) => puzzle.spelling(),
        (None, None) => input::config().spelling.for_vocabulary(),
    };
    let saved = saved.as_ref().and_then(Puzzle::word_search);
    let words = match (&args.words, saved) {
        (Some(path), _) => spelt(input::dictionary(path)?.iter(), &spelling, args.min_length),
        (None, Some(saved)) => spelt(saved.words.iter().map(String::as_str), &spelling, args.min_length),
        (None, None) => bail!("{}: holds no words of its own: name a list after it", input::name(&args.grid)),
    };
    let wrap = args.wrap || saved.is_some_and(|saved| saved.wrap);
    let hits = word_search::find(&grid, words.iter(), &Spelling::AS_WRITTEN, wrap).map_err(|error| {
        anyhow!(
            "{}: {error}: split the list, or leave out short words with --min-length",
            input::name(&args.grid)
        )
    })?;
    let unused = args.unused.then(|| word_search::unused_letters(&grid, hits.iter().map(|&(_, hit)| hit)));
    let report = Report { grid: &grid, words: &words, hits: &hits, unused };
    output::print_with(|out| if args.json { report.write_json(out) } else { write_text(&report, out) })?;
    Ok(if report.missing().next().is_some() { Status::No } else { Status::Done })
}

/// Those of `words` that are long enough, as the grid would have them.
fn spelt<'a>(
    words: impl Iterator<Item = &'a str>,
    spelling: &Spelling,
    fewest_letters: Option<usize>,
) -> Strings {
    let is_long_enough = |word: &String| fewest_letters.is_none_or(|fewest| letters(word).count() >= fewest);
    words.map(|word| spelling.normalise(word)).filter(is_long_enough).collect()
}

/// The letters, and the whole puzzle if the file is a saved one.
fn read_grid(path: &Path) -> anyhow::Result<(Grid, Option<Puzzle>)> {
    let bytes = input::read_bytes(path, MAX_FILE_BYTES)?;
    let decoded = decode(&bytes).with_context(|| input::name(path))?;
    if letter_grid::is_saved_puzzle(&decoded.text) {
        let reading = format::read(&bytes, &Options::default()).with_context(|| input::name(path))?;
        input::warn_about(path, &reading);
        return Ok((reading.puzzle.grid().clone(), Some(reading.puzzle)));
    }
    let (grid, titles) = letter_grid::read(&decoded.text).with_context(|| input::name(path))?;
    for warning in decoded.warning().iter().chain(&titles) {
        output::warn(&format!("{}: {warning}", input::name(path)));
    }
    Ok((grid, None))
}

fn write_text(report: &Report<'_>, out: &mut dyn Write) -> io::Result<()> {
    let width = report.each_hit().map(|(word, _)| printable(word).width()).max().unwrap_or(0);
    for (word, hit) in report.each_hit() {
        let word = printable(word);
        writeln!(out, "{word}{}  {}, {}", " ".repeat(width - word.width()), hit.start, hit.direction.name())?;
    }
    let mut missing = Examples::default();
    for word in report.missing() {
        missing.add(|| printable(word));
    }
    match missing.count() {
        0 => {}
        1..=MOST_NAMED => {
            let all: Vec<String> = report.missing().map(printable).collect();
            writeln!(out, "Not found: {}", all.join(", "))?;
        }
        count => writeln!(out, "Not found: {missing} ({}; --json names all)", counted(count, "word"))?,
    }
    if let Some(unused) = &report.unused {
        writeln!(out, "Unused letters: {}", printable(unused))?;
    }
    Ok(())
}
