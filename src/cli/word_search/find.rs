//! `crossedit wordsearch find`: every place where the words of a list can be read.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use unicode_width::UnicodeWidthStr;

use super::report;
use crate::cli::{Status, input, output};
use crate::format::{self, MAX_FILE_BYTES, Options};
use crate::import::letter_grid;
use crate::make::word_search::{self, Hit};
use crate::puzzle::{Grid, Language, Puzzle, Spelling, letters};
use crate::text::{counted, decode, printable, some_of};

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
    let mut words: Vec<String> = match (&args.words, saved) {
        (Some(path), _) => input::dictionary(path)?.into_iter().map(|term| term.word).collect(),
        (None, Some(saved)) => saved.words.clone(),
        (None, None) => bail!("{}: holds no words of its own: name a list after it", input::name(&args.grid)),
    };
    for word in &mut words {
        *word = spelling.normalise(word);
    }
    if let Some(fewest) = args.min_length {
        words.retain(|word| letters(word).count() >= fewest);
    }
    let hits = word_search::find(
        &grid,
        &words,
        &Spelling::AS_WRITTEN,
        args.wrap || saved.is_some_and(|saved| saved.wrap),
    );
    let unused = args.unused.then(|| word_search::unused_letters(&grid, hits.iter().flatten().copied()));
    if args.json {
        let mut json = report::json(&grid, &words, &hits);
        if let Some(unused) = unused {
            json["unused"] = unused.into();
        }
        output::print(output::json_line(&json))?;
    } else {
        let unused = unused.map(|letters| format!("Unused letters: {}\n", printable(&letters)));
        output::print(table(&words, &hits) + &absent(&words, &hits) + &unused.unwrap_or_default())?;
    }
    Ok(if hits.iter().any(Vec::is_empty) { Status::No } else { Status::Done })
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

fn table(words: &[String], hits: &[Vec<Hit>]) -> String {
    let shown = |(word, hit): (&String, &Hit)| (printable(word), *hit);
    let lines: Vec<(String, Hit)> = report::each_hit(words, hits).map(shown).collect();
    let width = lines.iter().map(|(word, _)| word.width()).max().unwrap_or(0);
    let line = |(word, hit): &(String, Hit)| {
        format!("{word}{}  {}, {}\n", " ".repeat(width - word.width()), hit.start, hit.direction.name())
    };
    lines.iter().map(line).collect()
}

fn absent(words: &[String], hits: &[Vec<Hit>]) -> String {
    let missing: Vec<String> = report::missing(words, hits).map(|word| printable(word)).collect();
    match missing.len() {
        0 => String::new(),
        1..=MOST_NAMED => format!("Not found: {}\n", missing.join(", ")),
        count => format!("Not found: {} ({}; --json names all)\n", some_of(&missing), counted(count, "word")),
    }
}
