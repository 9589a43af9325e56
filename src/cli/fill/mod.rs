//! `crossedit fill`: fills a grid with words, or counts or lists the ways to.

mod every;

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::bail;

use super::input::{self, GridArgs};
use super::lists::ListArgs;
use super::preferred::{self, PreferArgs, catch_ctrl_c};
use super::progress::with_progress;
use super::target::PuzzleTarget;
use super::{Status, output, remarks};
use crate::fill::{self, Enumeration, Fill, Options, Outcome, Polish, Related, Rules, Shard};
use crate::limits::Limits;
use crate::puzzle::{Entry, Puzzle, Term};
use crate::store::config::Config;
use crate::store::profiles::Profiles;
use crate::words::Lexicon;

const EXAMPLES: &str = "\
Examples:
  crossedit fill grid.txt -o filled.txt
  crossedit fill grid.txt --list mine.dict --min-score 50 --time 10
  crossedit fill grid.txt --prefer wedding.txt --time 10
  crossedit fill mini.txt --count
  crossedit fill mini.txt --all --limit 100
  parallel crossedit fill mini.txt --count --threads 1 --shard {}/16 ::: $(seq 16)";

/// How long a fill is looked for without `--time`.
const USUAL_TIME: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = clap::ArgGroup::new("every").args(["count", "all"]))]
pub(super) struct Args {
    /// The puzzle, or - for standard input
    file: PathBuf,
    /// Where to save the filled puzzle, instead of printing it. The extension names the format
    #[arg(short, long, value_name = "OUT", conflicts_with = "every")]
    output: Option<PathBuf>,
    #[command(flatten)]
    lists: ListArgs,
    #[command(flatten)]
    prefer: PreferArgs,
    /// Stop at the first fill, without improving it
    #[arg(long, conflicts_with = "every")]
    first: bool,
    /// Print the number of different fills
    #[arg(long)]
    count: bool,
    /// Print every fill, one a line, with / between its rows
    #[arg(long)]
    all: bool,
    /// With --all, stop after this many fills
    #[arg(long, value_name = "N", requires = "all", conflicts_with = "count")]
    limit: Option<NonZeroU64>,
    /// With --count or --all, do only part K of N parts that together are the whole
    #[arg(long, value_name = "K/N", requires = "every")]
    shard: Option<Shard>,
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
    /// What to do about entries that share a stem or a main word. --count and --all take avoid as allow
    #[arg(long, value_name = "RULE", value_enum, default_value_t)]
    related: Related,
    #[command(flatten)]
    grid: GridArgs,
}

/// Reads the value of a `--time` flag.
pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("give a number of seconds, such as 10 or 0.5")
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let start = Instant::now();
    let config = input::config();
    let inputs: Vec<PathBuf> = args.lists.files().into_iter().chain(args.prefer.file.clone()).collect();
    let target = PuzzleTarget::check(args.output.as_deref(), &inputs, &config)?;
    if input::is_standard_stream(&args.file)
        && args.prefer.file.as_deref().is_some_and(input::is_standard_stream)
    {
        bail!(
            "standard input cannot hold both the puzzle and the preferred words: put one of them in a file"
        );
    }
    let reading = args.grid.read_crossword(&args.file, &config)?;
    let target = target.with_source(&args.file, &reading)?;
    let mut puzzle = reading.puzzle;
    let config = args.lists.settle_language(&mut puzzle, &config);
    target.rehearse(&puzzle, &config.format_options(None))?;
    let rules = Rules {
        min_score: args.lists.min_score(&config),
        max_shared: args.max_shared,
        related: args.related,
    };
    let preferred = args.prefer.read(&config.spelling)?.unwrap_or_else(|| puzzle.preferred().to_vec());
    let lexicon = lexicon_for(&puzzle, &preferred, rules, &args.lists, &config)?;

    let time = args.time.or((!args.count && !args.all).then_some(USUAL_TIME));
    let mut limits = Limits { stop: None, deadline: time.and_then(|time| start.checked_add(time)) };
    let threads = args.threads.map_or(0, usize::from);
    let which = Enumeration { rules, shard: args.shard, threads };
    if args.count {
        return every::count(&puzzle, &lexicon, which, limits);
    }
    if args.all {
        return every::list(&puzzle, &lexicon, which, args.limit.map_or(u64::MAX, u64::from), limits);
    }

    let ctrl_c = (!preferred.is_empty()).then(catch_ctrl_c);
    limits.stop = ctrl_c.as_deref();
    let options = Options { rules, seed: args.seed, threads, polish: args.polish(), ..Options::default() };
    let fill = match search(&puzzle, &lexicon, &options, preferred.len(), limits) {
        Ok(fill) => fill,
        Err(status) => return Ok(status),
    };
    target.write(&filled(&puzzle, &fill, &preferred, &lexicon), &config.format_options(None))?;
    if !preferred.is_empty() {
        preferred::report(&fill.preferred_answers(), preferred.len());
    }
    remarks::low_scores(&fill, rules, "fill");
    let was_given = |entry: &Entry| entry.answer(puzzle.grid()).is_some();
    remarks::related_entries(&fill, &puzzle.label(), &lexicon, rules, was_given);
    Ok(Status::Done)
}

/// The words that `puzzle` can use, with `preferred` first. Any of those that it cannot use are named.
fn lexicon_for(
    puzzle: &Puzzle,
    preferred: &[Term],
    rules: Rules,
    lists: &ListArgs,
    config: &Config,
) -> anyhow::Result<Lexicon> {
    let mut wanted = fill::wanted(puzzle, rules, &config.spelling);
    if !preferred.is_empty() {
        wanted = wanted.with_bans();
    }
    let (profile, _) = Profiles::load(config).for_puzzle(puzzle);
    let lexicon = lists.load(config, &wanted)?.under_rules(&profile);
    for obstacle in fill::obstacles_in(puzzle, preferred, &lexicon) {
        output::warn(&obstacle);
    }
    Ok(lexicon.preferring(preferred.iter().map(|term| term.word.as_str())))
}

impl Args {
    fn polish(&self) -> Polish {
        if self.first {
            Polish::None
        } else if self.time.is_some() {
            Polish::UntilStopped
        } else {
            Polish::Brief
        }
    }
}

/// The best fill found, or else the exit status, after saying why there is none.
fn search(
    puzzle: &Puzzle,
    lexicon: &Lexicon,
    options: &Options,
    wanted: usize,
    limits: Limits<'_>,
) -> Result<Fill, Status> {
    let progress = |fill: &Fill| match wanted {
        0 => format!("improving: mean score by letter {:.2}", fill.quality()),
        _ => format!(
            "improving: {}; Ctrl-C takes this fill",
            preferred::tally(&fill.preferred_answers(), wanted)
        ),
    };
    let outcome = with_progress("looking for a fill", |say| {
        fill::fill(puzzle, lexicon, options, limits, &|fill| say(progress(fill)))
    });
    let (message, status) = match outcome {
        Outcome::Filled(fill) => return Ok(fill),
        Outcome::Impossible(why) => {
            let floor = options.rules.floor();
            let ban = if options.rules.related == Related::Ban { " and no related entries" } else { "" };
            (format!("no fill exists with words scoring {floor} or more{ban}: {}", why.message), Status::No)
        }
        Outcome::OutOfTime => {
            let advice = "try a longer --time or a lower --min-score";
            (format!("time ran out before a fill was found: {advice}"), Status::OutOfTime)
        }
        Outcome::Cancelled => ("stopped before a fill was found".to_owned(), Status::OutOfTime),
    };
    output::report(&message);
    Err(status)
}

/// `puzzle` with `fill` in it, and with the clues of the `preferred` words where their entries have none.
fn filled(puzzle: &Puzzle, fill: &Fill, preferred: &[Term], lexicon: &Lexicon) -> Puzzle {
    let mut filled = puzzle.clone();
    filled.edit_grid(|grid| grid.clone_from(&fill.grid));
    filled.attach_clues(preferred, lexicon.spelling());
    filled
}
