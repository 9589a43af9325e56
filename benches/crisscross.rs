//! How compact and well crossed `crisscross` makes random lists of everyday words, and how long it takes.
//!
//! `CROSSEDIT_SHARED` names the folder that holds `word-sets`.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result};
use crossedit::{Direction, Options};

const LISTS: usize = 20;

fn everyday_words() -> Result<Vec<String>> {
    let shared = std::env::var_os("CROSSEDIT_SHARED").context("CROSSEDIT_SHARED is not set")?;
    let mut words = BTreeSet::new();
    for file in Path::new(&shared).join("word-sets").read_dir()? {
        words.extend(std::fs::read_to_string(file?.path())?.lines().map(str::to_owned));
    }
    Ok(words.into_iter().collect())
}

fn main() -> Result<()> {
    let (mut words, mut random, mut out) = (everyday_words()?, fastrand::Rng::with_seed(1), io::stdout());
    writeln!(out, "words  placed  mean side  largest side  crossings  best ms")?;
    for count in [10, 25, 60] {
        let (mut placed, mut crossings, mut sides, mut best) = (0, 0, Vec::new(), f64::INFINITY);
        for _ in 0..LISTS {
            random.shuffle(&mut words);
            let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_crossedit"));
            let start = Instant::now();
            let output = command.args(["crisscross", "-"]).write_stdin(words[..count].join("\n")).output()?;
            best = best.min(start.elapsed().as_secs_f64() * 1e3);

            let puzzle = crossedit::read(&output.stdout, &Options::default())?.puzzle;
            let (labeling, size) = (puzzle.label(), puzzle.grid().size());
            let ways = [Direction::Across, Direction::Down];
            placed += ways.iter().map(|&way| labeling.entries(way).len()).sum::<usize>();
            crossings += size
                .positions()
                .filter(|&at| ways.iter().all(|&way| labeling.entry_at(at, way).is_some()))
                .count();
            sides.push(size.cols().max(size.rows()));
        }
        let [placed, side, crossings] =
            [placed, sides.iter().sum(), crossings].map(|sum| sum as f64 / LISTS as f64);
        let largest = sides.iter().max().context("no lists")?;
        writeln!(out, "{count:5} {placed:7.1} {side:10.1} {largest:13} {crossings:10.1} {best:8.0}")?;
    }
    Ok(())
}
