//! `crossedit fill`: fills a grid with words, or counts the ways to.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::input::{self, GridArgs};
use super::lists::ListArgs;
use super::progress::with_progress;
use super::target::PuzzleTarget;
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
    let target = PuzzleTarget::check(args.output.as_deref(), &args.lists.files(), &config)?;
    let reading = args.grid.read_crossword(&args.file, &config)?;
    let target = target.with_source(&args.file, &reading)?;
    let puzzle = reading.puzzle;
    target.rehearse(&puzzle, &config.format_options(None))?;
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
            save(puzzle, &fill, &target, &config).inspect(|_| report_low_scores(&fill, rules))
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

fn save(mut puzzle: Puzzle, fill: &Fill, target: &PuzzleTarget, config: &Config) -> anyhow::Result<Status> {
    puzzle.edit_grid(|grid| grid.clone_from(&fill.grid));
    target.write(&puzzle, &config.format_options(None))?;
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
