//! `crossedit clues`: the clues that an answer has had before.

use std::cell::LazyCell;
use std::path::PathBuf;

use anyhow::bail;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Value, json};

use super::{Status, input, output};
use crate::limits::Limits;
use crate::reference::past::{self, PastClue, PastClues, Progress, Watch};
use crate::store::config::Config;
use crate::text::{counted, printable};

const EXAMPLES: &str = "\
Examples:
  crossedit clues OKAPI --from ~/puzzles
  crossedit clues OKAPI --from xd-clues.zip --from mine.csv --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The answer
    #[arg(value_name = "WORD", required = true)]
    words: Vec<String>,
    /// A clue file, a puzzle or a folder of puzzles [default: clue-sources in the configuration]
    #[arg(long = "from", value_name = "PATH")]
    sources: Vec<PathBuf>,
    /// Print the clues as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let config = input::config();
    let answer = input::answer(&args.words, &config.spelling)?;
    if args.sources.is_empty() && config.clue_sources.is_empty() {
        bail!(
            "there is no source of past clues: name one with --from PATH, or add {} to the configuration",
            past::SOURCES_EXAMPLE
        );
    }
    let past = open(&args.sources, &config)?;
    if past.is_empty() {
        return Ok(Status::Failed);
    }
    let clues = watched(|watch| past.look_up(&answer, None, watch))?;
    if args.json {
        output::print(output::json_line(&clues.iter().map(clue_json).collect()))?;
    }
    if clues.is_empty() {
        output::report(&format!("{answer} has no past clue"));
        return Ok(Status::No);
    }
    if !args.json {
        output::print(readable(&clues))?;
    }
    Ok(Status::Done)
}

/// Opens the sources that were `asked` for, which must all be readable, or else what it can of those in `config`.
pub(super) fn open(asked: &[PathBuf], config: &Config) -> anyhow::Result<PastClues> {
    let paths = if asked.is_empty() { &config.clue_sources } else { asked };
    let past = watched(|watch| PastClues::open(paths, &config.spelling, config.cache.as_deref(), watch))?;
    for failure in &past.failures {
        if !asked.is_empty() {
            bail!(failure.clone());
        }
        output::warn(&failure.to_string());
    }
    Ok(past)
}

/// Runs `work`, with a bar on the terminal for as long as it is indexing.
pub(super) fn watched<T>(work: impl FnOnce(Watch<'_>) -> T) -> T {
    let style = ProgressStyle::with_template("Indexing {msg} {wide_bar} {percent}%");
    let style = style.expect("the template is valid");
    // Clearing a bar writes to the terminal, so there is none until there is something to show.
    let bar = LazyCell::new(|| ProgressBar::new(100).with_style(style).with_finish(ProgressFinish::AndClear));
    let report = |progress: Progress<'_>| match progress {
        Progress::Reading { source, percent } => {
            bar.set_position(percent);
            bar.set_message(printable(&source.file_name().unwrap_or(source.as_os_str()).to_string_lossy()));
        }
        Progress::Indexed { source, clues } => {
            bar.suspend(|| {
                output::report(&format!("{}: indexed {}", source.display(), counted(clues, "clue")))
            });
        }
        Progress::Problem(problem) => bar.suspend(|| output::warn(problem)),
    };
    work(Watch { limits: Limits::NONE, report: &report })
}

fn clue_json(clue: &PastClue) -> Value {
    json!({ "clue": clue.clue, "count": clue.count, "year": clue.year, "source": clue.source })
}

fn readable(clues: &[PastClue]) -> String {
    let line = |clue: &PastClue| {
        let year = clue.year.map(|year| year.to_string()).unwrap_or_default();
        printable(&format!("{:>4}  {year:4}  {}  [{}]", clue.count, clue.clue, clue.source)) + "\n"
    };
    past::summary(clues) + "\n" + &clues.iter().map(line).collect::<String>()
}
