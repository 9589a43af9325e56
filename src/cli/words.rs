//! `crossedit words`: the words that match a pattern, best first.

use super::lists::ListArgs;
use super::query::QueryArgs;
use super::{Status, input, output};
use crate::words::Wanted;

const EXAMPLES: &str = "\
Examples:
  crossedit words 'C??SS*' --min-score 50
  crossedit words --anagram listen
  crossedit words 'B[AEIOU]T' --list builtin --list mine.dict";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    query: QueryArgs,
    #[command(flatten)]
    lists: ListArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let config = input::config();
    let floor = args.lists.min_score(&config).unwrap_or(0);
    let lexicon = args.lists.load(&config, &Wanted { floor, lengths: None })?;
    let found = lexicon.query(&args.query.query(lexicon.spelling())?, floor);
    if found.is_empty() {
        output::report("nothing matches");
        return Ok(Status::No);
    }
    output::print(found.iter().map(|(word, score)| format!("{word};{score}\n")).collect::<String>())?;
    Ok(Status::Done)
}
