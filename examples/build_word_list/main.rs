//! Rebuilds `assets/words/english.txt`. `docs/built-in-list.md` says how to get the sources.
//!
//! ```text
//! cargo run --release --example build_word_list -- SOURCES assets/words/english.txt
//! ```

mod labels;
mod offensive;
mod phrase;
mod score;
mod sources;

use std::cmp::Reverse;
use std::path::PathBuf;

use anyhow::Context;
use clap::Parser;

use offensive::Offensive;
use phrase::Splitter;
use score::Scorer;
use sources::Sources;

/// Rebuilds the built-in word list
#[derive(Parser)]
struct Args {
    /// The folder that holds the unpacked sources
    sources: PathBuf,
    /// The list to write
    out: PathBuf,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let sources = Sources::read(&args.sources)?;
    let offensive = Offensive::new(&sources);
    let splitter = Splitter::new(&sources, offensive.vocabulary());
    let scorer = Scorer::new(&sources);

    let mut entries = Vec::new();
    for (entry, &original) in &sources.collaborative {
        let words =
            if sources.is_word_within(entry, 60) { vec![entry.as_str()] } else { splitter.split(entry) };
        let score = if offensive.covers(entry, &words) { 0 } else { scorer.score(entry, original, &words) };
        entries.push((entry.len(), Reverse(score), entry));
    }
    // The editor searches the file in place, and relies on this order and on two-digit scores.
    entries.sort_unstable();
    let text: String =
        entries.iter().map(|(_, Reverse(score), entry)| format!("{entry};{score:02}\n")).collect();
    std::fs::write(&args.out, text).with_context(|| format!("cannot write {}", args.out.display()))
}
