//! `crossedit define`: a word's definitions and synonyms.

use serde_json::{Value, json};

use super::lists::ListArgs;
use super::{Status, input, output};
use crate::reference::dictionary::{self, Definition, Sense};
use crate::text::printable;
use crate::words::Wanted;

const EXAMPLES: &str = "\
Examples:
  crossedit define geese
  crossedit define RAINCHECK --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// An English word or phrase
    #[arg(value_name = "WORD", required = true)]
    words: Vec<String>,
    /// Print the senses as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lists: ListArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let lexicon = args.lists.load(&input::config(), &Wanted::default())?;
    let word = input::answer(&args.words, lexicon.spelling())?;
    let definition = dictionary::define(&args.words.join(" "), &lexicon);
    if args.json {
        let senses: Value = definition.senses.iter().map(sense_json).collect();
        output::print(output::json_line(&json!({
            "word": word,
            "text": definition.text,
            "senses": senses,
            "word_by_word": definition.is_word_by_word,
        })))?;
    }
    if definition.senses.is_empty() {
        output::report(&format!("the dictionary does not have {word}"));
        return Ok(Status::No);
    }
    if !args.json {
        output::print(readable(&definition))?;
    }
    Ok(Status::Done)
}

fn sense_json(sense: &Sense) -> Value {
    json!({
        "headword": sense.headword,
        "part": sense.part,
        "definition": sense.definition,
        "synonyms": sense.synonyms,
        "inflection": sense.inflection.map(|inflection| inflection.to_string()),
        "offensive": sense.is_offensive,
        "source": <&str>::from(sense.author),
    })
}

fn readable(definition: &Definition) -> String {
    let mut lines = Vec::new();
    if definition.is_word_by_word {
        lines.push(format!("{}, word by word", definition.text));
    }
    for senses in definition.senses.chunk_by(|one, next| one.heading() == next.heading()) {
        lines.push(senses[0].heading());
        for sense in senses {
            let caution = sense.caution().map(|caution| format!(" [{caution}]")).unwrap_or_default();
            lines.push(format!("  {}: {}{caution}", sense.part, sense.definition));
            if !sense.synonyms.is_empty() {
                lines.push(format!("    = {}", sense.synonyms.join(", ")));
            }
        }
    }
    lines.iter().map(|line| printable(line) + "\n").collect()
}
