//! `crossedit words`: the words that match a pattern, best first.

use serde_json::json;

use super::lists::ListArgs;
use super::query::QueryArgs;
use super::{Status, input, output};
use crate::words::{Lexicon, Score, Wanted};

const EXAMPLES: &str = "\
Examples:
  crossedit words 'C??SS*' --min-score 50
  crossedit words --anagram listen
  crossedit words --hides cat --length 9-15 --min-score 60
  crossedit words --replace A=O --json
  crossedit words 'B[AEIOU]T' --list builtin --list mine.dict";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    query: QueryArgs,
    #[command(flatten)]
    lists: ListArgs,
    /// Print JSON, which also has each entry as it is written
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let config = input::config();
    let floor = args.lists.min_score(&config).unwrap_or(0);
    let query = args.query.query(&args.lists.spelling(&config))?;
    let lexicon = args.lists.load(&config, &Wanted { floor, lengths: None })?;
    let found = lexicon.query(&query, floor);
    let source = |word| query.source(word, &lexicon, floor);
    if args.json {
        let objects = found.iter().map(|&(word, score)| object(word, score, source(word), &lexicon));
        output::print(format!("[{}]\n", objects.collect::<Vec<_>>().join(",")))?;
    } else {
        output::print(
            found.iter().map(|&(word, score)| line(word, score, source(word))).collect::<String>(),
        )?;
    }
    if found.is_empty() {
        output::report("nothing matches");
        return Ok(Status::No);
    }
    Ok(Status::Done)
}

/// A line of a word list, whose third field is a comment.
fn line(word: &str, score: Score, source: Option<String>) -> String {
    match source {
        Some(source) => format!("{word};{score};{source}\n"),
        None => format!("{word};{score}\n"),
    }
}

/// One match as JSON text. A whole list as JSON values would take ten times the memory.
fn object(word: &str, score: Score, source: Option<String>, lexicon: &Lexicon) -> String {
    let mut object = json!({"word": word, "text": lexicon.text(word), "score": score});
    if let Some(source) = source {
        object["from"] = json!(source);
        object["from_text"] = json!(lexicon.text(&source));
    }
    output::json_line(&object).trim_end().to_owned()
}
