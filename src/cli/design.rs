//! `crossedit design`: makes a legal, filled grid around theme answers.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::fill::{catch_ctrl_c, preferred_words, seconds};
use super::lists::ListArgs;
use super::progress::with_progress;
use super::target::PuzzleTarget;
use super::{Status, input, output};
use crate::fill::{Related, Rules};
use crate::limits::Limits;
use crate::make::design::{self, Candidate, Failure, Options, Request};
use crate::puzzle::check::Profile;
use crate::puzzle::{Entry, Size, Symmetry};
use crate::store::config::Config;
use crate::store::profiles::Profiles;
use crate::text::{counted, some_of};
use crate::words::{Lexicon, Wanted, related};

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
    /// Fit in as many of these words as possible, moving the black squares to suit them. They may have clues
    #[arg(long, value_name = "FILE")]
    prefer: Option<PathBuf>,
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
    inputs.extend(args.prefer.clone());
    let target = PuzzleTarget::check(args.output.as_deref(), &inputs, &config)?;
    let preferred = args.prefer.as_deref().map(preferred_words).transpose()?.unwrap_or_default();
    let request = Request {
        size: args.size.unwrap_or(config.size),
        theme: args.theme.clone(),
        included: args.include.clone(),
        preferred,
        most_words: args.words,
        profile: profile(args, &config)?,
        symmetry: args.symmetry,
    };
    let spelling = args.lists.spelling(&config);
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
    let wanted =
        Wanted { floor: rules.floor(), lengths: Some((2..=request.longest_entry(&spelling)).collect()) };
    let lexicon = args.lists.load(&config, &wanted)?.under_rules(&request.profile);
    let ctrl_c = args.prefer.is_some().then(catch_ctrl_c);
    let limits =
        Limits { stop: ctrl_c.as_deref(), deadline: start.checked_add(args.time.unwrap_or(USUAL_TIME)) };
    let best = match search(&request, &lexicon, &options, limits) {
        Ok(best) => best,
        Err(status) => return Ok(status),
    };
    save(&best, &target, &config)?;
    if args.prefer.is_some() {
        let colon = if best.preferred.is_empty() { "" } else { ": " };
        output::report(&format!("{}{colon}{}", preferred_count(&best, &request), best.preferred.join(", ")));
    }
    report_low_scores(&best, rules);
    report_related_entries(&best, &lexicon, rules);
    Ok(Status::Done)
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
        return format!("improving: {}; Ctrl-C takes this grid", preferred_count(found, request));
    }
    format!(
        "found {}, {}, mean score {:.1}; looking for better",
        counted(found.words, "word"),
        counted(found.blocks, "block"),
        found.mean_score
    )
}

/// "15 of 40 preferred words, 97 letters".
fn preferred_count(found: &Candidate, request: &Request) -> String {
    let wanted = counted(request.preferred.len(), "preferred word");
    format!("{} of {wanted}, {}", found.preferred.len(), counted(found.preferred_letters(), "letter"))
}

fn report_low_scores(found: &Candidate, rules: Rules) {
    let aim = rules.aim();
    let names: Vec<String> =
        found.fill.below(aim).map(|(entry, score)| format!("{} ({score})", name(entry, found))).collect();
    if !names.is_empty() {
        let entries = counted(names.len(), "entry");
        output::report(&format!(
            "found no grid with every word at {aim}, so went lower for {entries}: {}",
            some_of(&names)
        ));
    }
}

/// Two answers that were both given are their maker's choice.
fn report_related_entries(found: &Candidate, lexicon: &Lexicon, rules: Rules) {
    let is_new = |entry: &Entry| entry.answer(found.unfilled.grid()).is_none();
    let names: Vec<String> = related::pairs(found.puzzle.grid(), &found.puzzle.label(), lexicon)
        .iter()
        .filter(|pair| is_new(&pair.first) || is_new(&pair.second))
        .map(|pair| format!("{} with {}", name(&pair.first, found), name(&pair.second, found)))
        .collect();
    if rules.related == Related::Avoid && !names.is_empty() {
        output::report(&format!(
            "kept {} of related entries: {}",
            counted(names.len(), "pair"),
            some_of(&names)
        ));
    }
}

fn name(entry: &Entry, found: &Candidate) -> String {
    format!("{entry} {}", entry.answer(found.puzzle.grid()).unwrap_or_default())
}
