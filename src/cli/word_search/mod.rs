//! `crossedit wordsearch`: making word searches and solving them.

mod find;
mod make;

use serde_json::{Value, json};

use super::Status;
use crate::make::word_search::Hit;
use crate::puzzle::{Grid, Position, spelling};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Hide a list of words in a grid of letters
    Make(make::Args),
    /// Say where each word of a list is in a grid of letters
    Find(find::Args),
}

pub(super) fn run(command: &Command) -> anyhow::Result<Status> {
    match command {
        Command::Make(args) => make::run(args),
        Command::Find(args) => find::run(args),
    }
}

/// What both commands print for `--json`. `hits` has those of each of `words`.
fn json(grid: &Grid, words: &[String], hits: &[Vec<Hit>]) -> Value {
    let letter =
        |row, col| Some(grid[Position::new(row, col)].text()).filter(|text| !text.is_empty()).unwrap_or(".");
    let row = |row| (0..grid.size().cols()).map(|col| letter(row, col)).collect::<String>();
    let located = |(word, hit): (&String, &Hit)| {
        json!({
            "word": spelling::spelt(word),
            "row": hit.start.row,
            "col": hit.start.col,
            "direction": hit.direction.name(),
        })
    };
    json!({
        "grid": (0..grid.size().rows()).map(row).collect::<Value>(),
        "words": each_hit(words, hits).map(located).collect::<Value>(),
        "missing": missing(words, hits).map(|word| spelling::spelt(word)).collect::<Value>(),
    })
}

fn each_hit<'a>(words: &'a [String], hits: &'a [Vec<Hit>]) -> impl Iterator<Item = (&'a String, &'a Hit)> {
    words.iter().zip(hits).flat_map(|(word, hits)| hits.iter().map(move |hit| (word, hit)))
}

fn missing<'a>(words: &'a [String], hits: &'a [Vec<Hit>]) -> impl Iterator<Item = &'a String> {
    words.iter().zip(hits).filter(|(_, hits)| hits.is_empty()).map(|(word, _)| word)
}
