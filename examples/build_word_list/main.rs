//! Rebuilds the lists in `assets/words`. `docs/built-in-list.md` says how to get the sources.
//!
//! ```text
//! cargo run --release --example build_word_list -- SOURCES assets/words
//! ```

mod british;
mod estimate;
mod inflection;
mod labels;
mod offensive;
mod phrase;
mod school;
mod score;
mod sources;
mod text;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Parser;

use estimate::Estimator;
use labels::{Labels, Tone};
use offensive::Offensive;
use phrase::Splitter;
use score::{Evidence, LAST_RESORT, Scorer};
use sources::Sources;

/// A word of up to this SCOWL size is never split.
const LARGEST_UNSPLIT_SIZE: u8 = 60;

/// Rebuilds the built-in word list
#[derive(Parser)]
struct Args {
    /// The folder that holds the unpacked sources
    sources: PathBuf,
    /// The folder to write the lists in
    out: PathBuf,
}

#[derive(Clone, Debug)]
struct Entry {
    /// In the letters A to Z.
    word: String,
    text: String,
    score: u8,
    tone: Tone,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let sources = Sources::read(&args.sources)?;
    let labels =
        Labels::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/build_word_list/labels"))?;

    let english = entries(&sources, &labels);
    let british = british::changes(&english, &sources);
    let both = [&british[..], &english[..]].concat();
    let unfit = school::unfit(&both, &sources, &labels);

    write(&args.out.join("english.txt"), scored_lines(&english))?;
    write(&args.out.join("british.txt"), scored_lines(&british))?;
    write(&args.out.join("texts.txt"), texts(&both))?;
    write(&args.out.join("unfit-entries.txt"), unfit.entries)?;
    write(&args.out.join("unfit-words.txt"), unfit.tainting_words)
}

fn entries(sources: &Sources, labels: &Labels) -> Vec<Entry> {
    let offensive = Offensive::new(sources);
    let splitter = Splitter::new(sources, offensive.vocabulary());
    let estimator = Estimator::new(sources);
    let scorer = Scorer { sources, labels };
    let entry = |word: &String| {
        let is_solid = sources.is_word_within(word, LARGEST_UNSPLIT_SIZE);
        let pieces = if is_solid { vec![word.as_str()] } else { splitter.split(word) };
        let original = sources.collaborative.get(word).copied().unwrap_or(0);
        let evidence = Evidence { original, estimate: estimator.estimate(word, original, &pieces) };
        Entry {
            word: word.clone(),
            text: text::of(word, &pieces, sources, labels),
            score: if offensive.covers(word, &pieces) { 0 } else { scorer.score(word, evidence) },
            tone: scorer.marks(word).tone,
        }
    };
    let words: BTreeSet<&String> = sources.collaborative.keys().chain(labels.added.keys()).collect();
    words.into_iter().map(entry).collect()
}

/// The editor searches these lines in place, and relies on their order and on two-digit scores.
fn scored_lines(entries: &[Entry]) -> Vec<String> {
    let mut sorted: Vec<&Entry> = entries.iter().collect();
    sorted.sort_by_key(|entry| (entry.word.len(), Reverse(entry.score), &entry.word));
    sorted.iter().map(|entry| format!("{};{:02}", entry.word, entry.score)).collect()
}

/// The texts that are more than an entry in small letters, in the order of their letters. Those of entries
/// that no usual fill takes are mostly guesses, and are left out to keep the package small.
fn texts(entries: &[Entry]) -> Vec<String> {
    let wanted = entries.iter().filter(|entry| entry.score >= LAST_RESORT);
    let by_word: BTreeMap<&String, &String> = wanted.map(|entry| (&entry.word, &entry.text)).collect();
    let telling = by_word.into_iter().filter(|(word, text)| word.to_lowercase() != **text);
    telling.map(|(_, text)| text.clone()).collect()
}

fn write(path: &Path, lines: impl IntoIterator<Item = String>) -> anyhow::Result<()> {
    let text: String = lines.into_iter().map(|line| line + "\n").collect();
    std::fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}
