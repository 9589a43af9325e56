//! `crossedit design`: makes a legal, filled grid around theme answers.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::fill::seconds;
use super::lists::ListArgs;
use super::progress::with_progress;
use super::target::PuzzleTarget;
use super::{Status, input, output};
use crate::limits::Limits;
use crate::make::design::{self, Candidate, Failure, Options, Request};
use crate::puzzle::check::Profile;
use crate::puzzle::{Size, Symmetry};
use crate::store::config::Config;
use crate::store::profiles::Profiles;
use crate::text::counted;
use crate::words::{Score, Wanted};

const EXAMPLES: &str = "\
Examples:
  crossedit design --theme 'paper tiger' --theme 'rock garden' --rules nyt -o monday.txt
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
    /// A word or phrase to build the grid around, which need not be in a list. Repeat it for each, top to bottom
    #[arg(long, value_name = "ANSWER")]
    theme: Vec<String>,
    /// american, nyt, nyt-themeless, lat, british, free, one of your own, or the path of a profile
    #[arg(long, value_name = "PROFILE")]
    rules: Option<String>,
    /// rotational (the default), left-right, or another that the rules allow
    #[arg(long, value_name = "NAME")]
    symmetry: Option<Symmetry>,
    #[command(flatten)]
    lists: ListArgs,
    /// Settle for the best grid so far, or give up, after this long [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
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
    let target = PuzzleTarget::check(args.output.as_deref(), &inputs, &config)?;
    let (size, profile) = (args.size.unwrap_or(config.size), profile(args, &config)?);
    let request = Request { size, theme: args.theme.clone(), profile, symmetry: args.symmetry };
    if let Err(message) = request.validate(&args.lists.spelling(&config)) {
        output::report(&message);
        return Ok(Status::No);
    }
    let options = Options { min_score: args.lists.min_score(&config), seed: args.seed, ..Options::default() };
    let (rules, lengths) = (options.rules(&request.profile), 2..=size.cols().max(size.rows()));
    let wanted = Wanted { floor: rules.floor(), lengths: Some(lengths.collect()) };
    let lexicon = args.lists.load(&config, &wanted)?.under_rules(&request.profile);
    let limits = Limits { stop: None, deadline: start.checked_add(args.time.unwrap_or(USUAL_TIME)) };
    let outcome = with_progress("looking for a grid", |say| {
        let mut on_candidate =
            |found: &Candidate| say(format!("found {}; looking for better", summary(found)));
        design::design(&request, &lexicon, &options, limits, &mut on_candidate)
    });
    match outcome {
        Ok(candidates) => {
            save(&candidates[0], &target, &config).inspect(|_| report_low_scores(&candidates[0], rules.aim()))
        }
        Err(Failure::Refused(message)) => {
            output::report(&message);
            Ok(Status::No)
        }
        Err(Failure::OutOfTime | Failure::Cancelled) => {
            output::report(
                "time ran out before a grid was filled: try a longer --time, a lower --min-score or fewer theme answers",
            );
            Ok(Status::OutOfTime)
        }
    }
}

fn profile(args: &Args, config: &Config) -> anyhow::Result<Profile> {
    let profiles = Profiles::load(config);
    profiles.problems.iter().for_each(|problem| output::warn(problem));
    match &args.rules {
        Some(rules) => profiles.requested(rules).map_err(anyhow::Error::msg),
        None => Ok(profiles.usual),
    }
}

fn save(candidate: &Candidate, target: &PuzzleTarget, config: &Config) -> anyhow::Result<Status> {
    let mut puzzle = candidate.puzzle.clone();
    puzzle.details_mut().clone_from(&config.details);
    puzzle.language = config.language;
    target.write(&puzzle, &config.format_options(None))?;
    Ok(Status::Done)
}

fn summary(candidate: &Candidate) -> String {
    let (words, blocks) = (counted(candidate.words, "word"), counted(candidate.blocks, "block"));
    format!("{words}, {blocks}, mean score {:.1}", candidate.mean_score)
}

fn report_low_scores(candidate: &Candidate, aim: Score) {
    if candidate.below_aim > 0 {
        let entries = counted(candidate.below_aim, "entry");
        output::report(&format!("found no grid with every word at {aim}, so went lower for {entries}"));
    }
}
