//! `crossedit design`: makes a legal, filled grid around theme answers.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::fill::seconds;
use super::lists::ListArgs;
use super::preferred::{self, PreferArgs, catch_ctrl_c};
use super::progress::with_progress;
use super::target::PuzzleTarget;
use super::{Status, input, output, remarks};
use crate::fill::{self, Related, Rules};
use crate::limits::Limits;
use crate::make::design::{self, Candidate, Failure, Options, Request};
use crate::puzzle::check::Profile;
use crate::puzzle::{Entry, Size, Symmetry};
use crate::store::config::Config;
use crate::store::profiles::Profiles;
use crate::text::counted;
use crate::words::{Lexicon, Wanted};

const EXAMPLES: &str = "\
Examples:
  crossedit design --theme 'paper tiger' --theme 'rock garden' --rules nyt -o monday.txt
  crossedit design --include 'spoiler alert' --words 70
  crossedit design --theme 'sweet[heart]s' --theme '[heart] of gold'
  crossedit design --prefer wedding.txt --time 30
  crossedit design --size 5 --seed 7
  crossedit design --rules british";

/// How long a grid is looked for without `--time`.
const USUAL_TIME: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The columns and rows [default: 15x15]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// A word or phrase to build the grid around, which need not be in a list. Repeat it for each, top to bottom.
    /// Letters in brackets share a square
    #[arg(long, value_name = "ANSWER")]
    theme: Vec<String>,
    /// An answer to place and lock that needs no partner of the same length. Repeat it for each
    #[arg(long, value_name = "ANSWER")]
    include: Vec<String>,
    #[command(flatten)]
    prefer: PreferArgs,
    /// The most words in the grid [default: what editors expect, such as 78 with a theme and 72 without]
    #[arg(long, value_name = "N")]
    words: Option<usize>,
    /// What to do about entries that share a stem or a main word
    #[arg(long, value_name = "RULE", value_enum, default_value_t)]
    related: Related,
    /// american, nyt, nyt-themeless, lat, british, free, one of your own, or the path of a profile
    #[arg(long, value_name = "PROFILE")]
    rules: Option<String>,
    /// rotational (the default), left-right, or another that the rules allow
    #[arg(long, value_name = "NAME")]
    symmetry: Option<Symmetry>,
    #[command(flatten)]
    lists: ListArgs,
    /// Settle for the best grid so far, or give up, after this long. With --prefer, all of it is used [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Another number gives another grid
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Where to save the puzzle, in the format of its extension, instead of printing it
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let start = Instant::now();
    let mut config = input::config();
    config.language = args.lists.language.or(config.language);
    let mut inputs = args.lists.files();
    inputs.extend(args.rules.as_ref().map(PathBuf::from));
    inputs.extend(args.prefer.file.clone());
    let target = PuzzleTarget::check(args.output.as_deref(), &inputs, &config)?;
    let spelling = args.lists.spelling(&config);
    let request = Request {
        size: args.size.unwrap_or(config.size),
        theme: args.theme.clone(),
        included: args.include.clone(),
        preferred: args.prefer.read(&spelling)?.unwrap_or_default(),
        most_words: args.words,
        profile: profile(args, &config)?,
        symmetry: args.symmetry,
    };
    if let Err(message) = request.validate(&spelling) {
        output::report(&message);
        return Ok(Status::No);
    }
    let options = Options {
        min_score: args.lists.min_score(&config),
        related: args.related,
        seed: args.seed,
        threads: args.threads.map_or(0, usize::from),
        is_tireless: args.time.is_some(),
        ..Options::default()
    };
    let rules = options.rules(&request.profile);
    let lexicon = lexicon_for(&request, rules, &args.lists, &config)?;
    let is_preferring = !request.preferred.is_empty();
    let ctrl_c = is_preferring.then(catch_ctrl_c);
    let limits =
        Limits { stop: ctrl_c.as_deref(), deadline: start.checked_add(args.time.unwrap_or(USUAL_TIME)) };
    let best = match search(&request, &lexicon, &options, limits) {
        Ok(best) => best,
        Err(status) => return Ok(status),
    };
    save(&best, &target, &config)?;
    if is_preferring {
        preferred::report(&best.preferred, request.preferred.len());
    }
    remarks::low_scores(&best.fill, rules, "grid");
    // Preferred words are locked like the theme, but it was the designer that chose them.
    let was_given = |entry: &Entry| {
        entry.answer(best.unfilled.grid()).is_some_and(|answer| !best.preferred.contains(&answer))
    };
    remarks::related_entries(&best.fill, &best.puzzle.label(), &lexicon, rules, was_given);
    Ok(Status::Done)
}

/// The words that `request` can use. Any preferred words that it cannot use are named.
fn lexicon_for(
    request: &Request,
    rules: Rules,
    lists: &ListArgs,
    config: &Config,
) -> anyhow::Result<Lexicon> {
    let longest = request.longest_entry(&lists.spelling(config));
    let mut wanted = Wanted { floor: rules.floor(), lengths: Some((2..=longest).collect()) };
    if !request.preferred.is_empty() {
        wanted = wanted.with_bans();
    }
    let lexicon = lists.load(config, &wanted)?.under_rules(&request.profile);
    for obstacle in fill::obstacles(&request.preferred, &lexicon, |length| request.may_have(length)) {
        output::warn(&obstacle);
    }
    Ok(lexicon)
}

/// The best grid found, or else the exit status, after saying why there is none.
fn search(
    request: &Request,
    lexicon: &Lexicon,
    options: &Options,
    limits: Limits<'_>,
) -> Result<Candidate, Status> {
    let outcome = with_progress("looking for a grid", |say| {
        design::design(request, lexicon, options, limits, &mut |found| say(progress(found, request)))
    });
    let (message, status) = match outcome {
        Ok(mut candidates) => return Ok(candidates.swap_remove(0)),
        Err(Failure::Refused(message)) => (message, Status::No),
        Err(Failure::OutOfTime) => {
            let advice = "try a longer --time, a lower --min-score or fewer theme answers";
            (format!("time ran out before a grid was filled: {advice}"), Status::OutOfTime)
        }
        Err(Failure::Cancelled) => ("stopped before a grid was filled".to_owned(), Status::OutOfTime),
    };
    output::report(&message);
    Err(status)
}

fn profile(args: &Args, config: &Config) -> anyhow::Result<Profile> {
    let profiles = Profiles::load(config);
    profiles.problems.iter().for_each(|problem| output::warn(problem));
    match &args.rules {
        Some(rules) => profiles.requested(rules).map_err(anyhow::Error::msg),
        None => Ok(profiles.usual),
    }
}

fn save(candidate: &Candidate, target: &PuzzleTarget, config: &Config) -> anyhow::Result<()> {
    let mut puzzle = candidate.puzzle.clone();
    puzzle.details_mut().clone_from(&config.details);
    puzzle.language = config.language;
    target.write(&puzzle, &config.format_options(None))
}

fn progress(found: &Candidate, request: &Request) -> String {
    if !request.preferred.is_empty() {
        return format!(
            "improving: {}; Ctrl-C takes this grid",
            preferred::tally(&found.preferred, request.preferred.len())
        );
    }
    format!(
        "found {}, {}, mean score {:.1}; looking for better",
        counted(found.words, "word"),
        counted(found.blocks, "block"),
        found.mean_score
    )
}
