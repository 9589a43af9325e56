//! `crossedit wordplay`: anagrams, charades and the other ways to make an answer.

use std::num::NonZeroUsize;

use anyhow::bail;
use serde_json::json;

use super::lists::ListArgs;
use super::{Status, input, output};
use crate::limits::Limits;
use crate::reference::wordplay::{self, Play, Request};
use crate::text::printable;
use crate::words::{GOOD, Wanted};

const EXAMPLES: &str = "\
Examples:
  crossedit wordplay dormitory
  crossedit wordplay PARENTS --limit 5 --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The answer
    #[arg(value_name = "WORD", required = true)]
    words: Vec<String>,
    /// Print at most this many of each kind
    #[arg(long, value_name = "N", default_value = "40")]
    limit: NonZeroUsize,
    /// Print the plays as JSON, best first
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lists: ListArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let config = input::config();
    let floor = args.lists.min_score(&config).unwrap_or(GOOD);
    let lexicon = args.lists.load(&config, &Wanted { floor, ..Wanted::default() })?;
    let answer = input::answer(&args.words, lexicon.spelling())?;
    if answer.chars().count() > wordplay::LONGEST {
        bail!("wordplay is found for up to {} letters: try the words one at a time", wordplay::LONGEST);
    }
    let search = Request { answer: &answer, lexicon: &lexicon, floor, most_of_each_kind: args.limit.get() };
    let mut plays = search.run(Limits::NONE)?;
    if args.json {
        let object = |play: &Play| json!({ "kind": play.kind.to_string(), "parts": play.parts });
        output::print(output::json_line(&plays.iter().map(object).collect()))?;
    } else {
        plays.sort_by_key(|play| play.kind);
        let line = |play: &Play| format!("{:10} {}\n", play.kind, printable(&play.describe()));
        output::print(plays.iter().map(line).collect::<String>())?;
    }
    if plays.is_empty() {
        output::report(&format!("no wordplay was found for {answer}"));
        return Ok(Status::No);
    }
    Ok(Status::Done)
}
