//! The reference commands, run as a user runs them: a look-up beside a plain read of the same clues, the
//! memory of indexing, and wordplay and definitions beside a pattern search.
//!
//! `CROSSEDIT_ROWS` sets the number of clues, which is otherwise six million.

use std::fs::{self, File};
use std::hint::black_box;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use fastrand::Rng;

const ROWS: usize = 6_000_000;
const ANSWERS: usize = 300_000;
const RUNS: usize = 7;
const CLUE_WORDS: &str = "one of the old river in a kind for some stage star that may be seen at sea perhaps \
    capital player's tool with long tale";
const LONG_ANSWERS: [&str; 3] = ["CONGRATULATIONS", "STRAIGHTFORWARD", "MISAPPREHENSION"];

/// Writes a table like xd's, and returns its answers, commonest first.
fn write_clues(path: &Path, rows: usize) -> io::Result<Vec<String>> {
    let mut random = Rng::with_seed(1);
    let mut answer = |_| (0..random.usize(3..=9)).map(|_| random.uppercase()).collect::<String>();
    let answers: Vec<String> = (0..ANSWERS).map(&mut answer).collect();
    let words: Vec<&str> = CLUE_WORDS.split(' ').collect();
    let mut out = BufWriter::new(File::create(path)?);
    writeln!(out, "pubid\tyear\tanswer\tclue")?;
    for _ in 0..rows {
        // A few answers are very common, as in real puzzles.
        let answer = &answers[(random.f64().powi(2) * ANSWERS as f64) as usize];
        let clue: Vec<&str> = (0..random.usize(2..=9)).map(|_| words[random.usize(..words.len())]).collect();
        writeln!(out, "pub\t{}\t{answer}\t{}", random.u16(1950..2025), clue.join(" "))?;
    }
    out.flush()?;
    Ok(answers)
}

/// What a look-up would cost with no index.
fn scan(path: &Path, answer: &str) -> io::Result<()> {
    for line in BufReader::new(File::open(path)?).lines() {
        black_box(line?.split('\t').nth(2) == Some(answer));
    }
    Ok(())
}

fn crossedit(folder: &Path, arguments: &[&str]) -> io::Result<()> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_crossedit"));
    for variable in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"] {
        command.env(variable, folder);
    }
    let status = command.current_dir(folder).args(arguments).stdout(Stdio::null()).status()?;
    if status.success() {
        Ok(())
    } else {
        Err(io::Error::other(format!("{arguments:?} ended with {status}")))
    }
}

/// The best of `runs`, which leaves out the time that other programs took.
fn milliseconds(runs: usize, work: impl Fn() -> io::Result<()>) -> io::Result<f64> {
    let mut best = f64::INFINITY;
    for _ in 0..runs {
        let start = Instant::now();
        work()?;
        best = best.min(start.elapsed().as_secs_f64() * 1e3);
    }
    Ok(best)
}

#[cfg(target_os = "linux")]
fn peak_megabytes_of_children() -> Option<u64> {
    use nix::sys::resource::{UsageWho, getrusage};
    Some(getrusage(UsageWho::RUSAGE_CHILDREN).ok()?.max_rss() as u64 >> 10)
}

#[cfg(not(target_os = "linux"))]
fn peak_megabytes_of_children() -> Option<u64> {
    None
}

fn main() -> io::Result<()> {
    let rows = std::env::var("CROSSEDIT_ROWS").ok().and_then(|rows| rows.parse().ok()).unwrap_or(ROWS);
    let temporary = tempfile::tempdir()?;
    let folder = temporary.path();
    let table = folder.join("clues.tsv");
    let answers = write_clues(&table, rows)?;
    let mut out = io::stdout();

    let look_up = |answer: &str| crossedit(folder, &["clues", answer, "--from", "clues.tsv"]);
    let indexing = milliseconds(1, || look_up(&answers[0]))?;
    writeln!(out, "{rows} rows, {} MB: indexed in {indexing:.0} ms", fs::metadata(&table)?.len() >> 20)?;
    if let Some(peak) = peak_megabytes_of_children() {
        writeln!(out, "peak memory of indexing: {peak} MB")?;
    }
    let reading = milliseconds(3, || scan(&table, &answers[0]))?;
    writeln!(out, "a plain read: {reading:.0} ms")?;
    for rank in [1, 1000] {
        let time = milliseconds(RUNS, || look_up(&answers[rank - 1]))?;
        let (of_indexing, of_reading) = (indexing / time, reading / time);
        writeln!(
            out,
            "answer of rank {rank}: {time:.1} ms, 1/{of_indexing:.0} of indexing, 1/{of_reading:.0} of a read"
        )?;
    }

    let pattern = milliseconds(RUNS, || crossedit(folder, &["words", "*ATION*"]))?;
    writeln!(out, "words '*ATION*': {pattern:.1} ms")?;
    for command in ["wordplay", "define"] {
        for answer in LONG_ANSWERS {
            let time = milliseconds(RUNS, || crossedit(folder, &[command, answer]))?;
            writeln!(out, "{command} {answer}: {time:.1} ms, {:.1} times that", time / pattern)?;
        }
    }
    Ok(())
}
