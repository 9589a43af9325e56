//! `wordsearch make` beside the PyPI package `word-search-generator`, and how `wordsearch find` scales.
//! Both time whole processes.
//!
//! `CROSSEDIT_SHARED` names the folder that holds `word-sets`; the package's `word-search` must be on `PATH`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use serde_json::Value;

const SETS: [(&str, &str); 4] =
    [("30-15x15", "15"), ("40short-15x15", "15"), ("100-30x30", "30"), ("40-15x15", "15")];
const FILES_IN_A_SET: usize = 3;
const SEEDS: usize = 5;

/// The milliseconds that `command` took, and what it printed.
fn timed(command: &mut Command) -> Result<(f64, Vec<u8>)> {
    let start = Instant::now();
    let output = command.output().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    ensure!(matches!(output.status.code(), Some(0 | 1)), "{}", String::from_utf8_lossy(&output.stderr));
    Ok((start.elapsed().as_secs_f64() * 1e3, output.stdout))
}

fn crossedit(subcommand: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_crossedit"));
    command.args(["wordsearch", subcommand]);
    command
}

/// The times of some runs, and the words that they placed.
#[derive(Default)]
struct Tally {
    times: Vec<f64>,
    placed: usize,
}

impl Tally {
    fn add(&mut self, time: f64, json: &[u8]) -> Result<()> {
        self.times.push(time);
        self.placed += serde_json::from_slice::<Value>(json)?["words"].as_array().context("no words")?.len();
        Ok(())
    }

    fn median(&mut self) -> f64 {
        self.times.sort_by(f64::total_cmp);
        self.times[self.times.len() / 2]
    }
}

fn compare_make(shared: &Path, scratch: &Path, out: &mut impl Write) -> Result<()> {
    writeln!(out, "set             placed  peer placed  median ms  peer ms  ratio")?;
    for (set, size) in SETS {
        let (mut ours, mut peer, mut listed) = (Tally::default(), Tally::default(), 0);
        for run in 0..FILES_IN_A_SET * SEEDS {
            let path = shared.join(format!("word-sets/{set}-s{}.txt", run / SEEDS + 1));
            let words = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
            listed += words.lines().count();
            let (time, json) = timed(crossedit("make").arg(&path).args([
                "--size",
                size,
                "--json",
                "--seed",
                &run.to_string(),
            ]))?;
            ours.add(time, &json)?;

            let saved = scratch.join(format!("{set}-{run}.json"));
            let settings = ["-s", size, "-d", "N,NE,E,SE,S,SW,W,NW", "-f", "json", "-o"];
            let (time, _) =
                timed(Command::new("word-search").args(settings).arg(&saved).args(words.lines()))?;
            peer.add(time, &fs::read(&saved)?)?;
        }
        let [placed, peer_placed] = [&ours, &peer].map(|tally| 100.0 * tally.placed as f64 / listed as f64);
        let (time, peer_time) = (ours.median(), peer.median());
        let ratio = peer_time / time;
        writeln!(out, "{set:14} {placed:6.1}% {peer_placed:11.1}% {time:10.1} {peer_time:8.0} {ratio:6.1}")?;
    }
    Ok(())
}

/// Writes `count` lines of random letters.
fn random_lines(path: PathBuf, count: usize, lengths: std::ops::RangeInclusive<usize>) -> Result<PathBuf> {
    let mut random = Rng::with_seed(count as u64);
    let line =
        |_| (0..random.usize(lengths.clone())).map(|_| random.uppercase()).chain(['\n']).collect::<String>();
    fs::write(&path, (0..count).map(line).collect::<String>())?;
    Ok(path)
}

fn scale_find(scratch: &Path, out: &mut impl Write) -> Result<()> {
    writeln!(out, "\nfind --wrap, best ms of 5\ngrid      1,000 words  10,000  100,000")?;
    for side in [25, 80, 250] {
        let grid = random_lines(scratch.join("grid"), side, side..=side)?;
        write!(out, "{:12}", format!("{side}x{side}"))?;
        for count in [1_000, 10_000, 100_000] {
            let words = random_lines(scratch.join("words"), count, 5..=12)?;
            let run = |_| Ok(timed(crossedit("find").args([&grid, &words]).arg("--wrap"))?.0);
            let times = (0..5).map(run).collect::<Result<Vec<f64>>>()?;
            write!(out, "{:9.1}", times.into_iter().fold(f64::INFINITY, f64::min))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn main() -> Result<()> {
    let shared =
        std::env::var_os("CROSSEDIT_SHARED").context("set CROSSEDIT_SHARED to the folder of word sets")?;
    let (scratch, mut out) = (tempfile::tempdir()?, io::stdout());
    compare_make(Path::new(&shared), scratch.path(), &mut out)?;
    scale_find(scratch.path(), &mut out)
}
