//! `crossedit fill`: fills a grid with words, or counts the ways to.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::input::{self, GridArgs};
use super::lists::ListArgs;
use super::{Status, output};
use crate::fill::{self, Fill, Options, Outcome, Polish, Rules};
use crate::limits::Limits;
use crate::puzzle::Puzzle;
use crate::store::config::Config;
use crate::text::counted;
use crate::words::Lexicon;

const EXAMPLES: &str = "\
Examples:
  crossedit fill grid.txt -o filled.txt
  crossedit fill grid.txt --list mine.dict --min-score 50 --time 10
  crossedit fill mini.txt --count";

/// How long a fill is looked for without `--time`.
const USUAL_TIME: Duration = Duration::from_secs(60);

/// How often the progress line is redrawn.
const TICK: Duration = Duration::from_millis(200);

/// How many of the words below the aim are named.
const MOST_NAMED: usize = 8;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The puzzle, or - for standard input
    file: PathBuf,
    /// Where to save the filled puzzle, instead of printing it. The extension names the format
    #[arg(short, long, value_name = "OUT", conflicts_with = "count")]
    output: Option<PathBuf>,
    #[command(flatten)]
    lists: ListArgs,
    /// Stop at the first fill, without improving it
    #[arg(long, conflicts_with = "count")]
    first: bool,
    /// Print the number of different fills
    #[arg(long)]
    count: bool,
    /// Improve the fill until this time is up, or give up then [default: improve briefly; give up after 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Another number gives another fill
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The longest run of letters that two entries may share; 0 lifts the rule
    #[arg(long, value_name = "N", default_value_t = Rules::default().max_shared)]
    max_shared: usize,
    #[command(flatten)]
    grid: GridArgs,
}

/// Reads the value of a `--time` flag.
pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("give a number of seconds, such as 10 or 0.5")
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let (start, config) = (Instant::now(), input::config());
    let puzzle = args.grid.read_crossword(&args.file, &config)?.puzzle;
    let rules = Rules { min_score: args.lists.min_score(&config), max_shared: args.max_shared };
    let lexicon = args.lists.load(&config, &fill::wanted(&puzzle, rules, &config.spelling))?;
    let time = args.time.or((!args.count).then_some(USUAL_TIME));
    let limits = Limits { stop: None, deadline: time.and_then(|time| start.checked_add(time)) };
    let polish = match args.time {
        _ if args.first => Polish::None,
        Some(_) => Polish::UntilStopped,
        None => Polish::Brief,
    };
    let threads = args.threads.map_or(0, usize::from);
    let options = Options { rules, region: None, seed: args.seed, threads, polish };
    if args.count {
        return count(&puzzle, &lexicon, &options, limits);
    }
    let outcome = with_progress("looking for a fill", |say| {
        let on_fill =
            |fill: &Fill| say(format!("improving: mean score {:.2}", fill.mean_score().unwrap_or_default()));
        fill::fill(&puzzle, &lexicon, &options, limits, &on_fill)
    });
    match outcome {
        Outcome::Filled(fill) => {
            save(puzzle, &fill, args, &config).inspect(|_| report_low_scores(&fill, rules))
        }
        Outcome::Impossible(why) => {
            output::report(&format!(
                "no fill exists with words scoring {} or more: {}",
                rules.floor(),
                why.message
            ));
            Ok(Status::No)
        }
        Outcome::OutOfTime | Outcome::Cancelled => {
            output::report(
                "time ran out before a fill was found: try a longer --time or a lower --min-score",
            );
            Ok(Status::OutOfTime)
        }
    }
}

fn count(
    puzzle: &Puzzle,
    lexicon: &Lexicon,
    options: &Options,
    limits: Limits<'_>,
) -> anyhow::Result<Status> {
    let counted = with_progress("counting", |say| {
        fill::count(puzzle, lexicon, options.rules, options.threads, limits, &|fills| {
            say(format!("counting: {fills} so far"))
        })
    });
    let Ok(fill::Count { fills, min_score }) = counted else {
        output::report("time ran out before the count was finished: try a longer --time");
        return Ok(Status::OutOfTime);
    };
    output::print(format!("{fills}\n"))?;
    if fills > 0 && min_score < options.rules.aim() {
        output::report(&format!(
            "no fill has every word at {}, so words from {min_score} were counted",
            options.rules.aim()
        ));
    }
    Ok(if fills == 0 { Status::No } else { Status::Done })
}

fn save(mut puzzle: Puzzle, fill: &Fill, args: &Args, config: &Config) -> anyhow::Result<Status> {
    puzzle.edit_grid(|grid| grid.clone_from(&fill.grid));
    let path = args.output.as_deref().unwrap_or(Path::new("-"));
    output::write_puzzle(path, &puzzle, &config.format_options(None))?;
    Ok(Status::Done)
}

fn report_low_scores(fill: &Fill, rules: Rules) {
    let name = |(entry, score): &(crate::puzzle::Entry, _)| {
        format!("{entry} {} ({score})", entry.answer(&fill.grid).unwrap_or_default())
    };
    let names: Vec<String> = fill.below(rules.aim()).map(name).collect();
    if !names.is_empty() {
        let more = if names.len() > MOST_NAMED { ", ..." } else { "" };
        let (how_many, named) =
            (counted(names.len(), "entry"), names[..names.len().min(MOST_NAMED)].join(", "));
        output::report(&format!(
            "found no fill with every word at {}, so went down to {} for {how_many}: {named}{more}",
            rules.aim(),
            rules.floor()
        ));
    }
}

/// Runs `work`. On a terminal, one line meanwhile shows the time taken and the last thing that `work` said.
pub(super) fn with_progress<T>(first: &str, work: impl FnOnce(&(dyn Fn(String) + Sync)) -> T) -> T {
    if !io::stderr().is_terminal() {
        return work(&|_| {});
    }
    let (sender, receiver) = mpsc::channel();
    std::thread::scope(|scope| {
        scope.spawn(move || show_progress(first.to_owned(), &receiver));
        work(&move |status| drop(sender.send(status)))
    })
}

fn show_progress(mut status: String, updates: &mpsc::Receiver<String>) {
    let (start, mut due, mut width) = (Instant::now(), TICK, 0);
    loop {
        match updates.recv_timeout(due.saturating_sub(start.elapsed())) {
            Ok(update) => status = update,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if start.elapsed() >= due {
            let line = format!("{:.1} s  {status}", start.elapsed().as_secs_f64());
            (width, due) = (line.len().max(width), start.elapsed() + TICK);
            write!(io::stderr(), "\r{line:width$}").ok();
        }
    }
    if width > 0 {
        write!(io::stderr(), "\r{:width$}\r", "").ok();
    }
}
