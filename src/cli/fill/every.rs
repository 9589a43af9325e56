//! `crossedit fill --count` and `--all`: going through every fill.

use std::io::{self, BufWriter, ErrorKind, Stdout, Write};
use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::bail;

use crate::cli::progress::with_progress;
use crate::cli::{Status, output};
use crate::fill::{self, Count, Enumeration};
use crate::limits::Limits;
use crate::puzzle::{Grid, Puzzle};
use crate::text::{counted, printable};
use crate::words::Lexicon;

pub(super) fn count(
    puzzle: &Puzzle,
    lexicon: &Lexicon,
    which: Enumeration,
    limits: Limits<'_>,
) -> anyhow::Result<Status> {
    let counted = with_progress("counting", |say| {
        fill::count(puzzle, lexicon, which, limits, &|fills| say(format!("counting: {fills} so far")))
    });
    let Ok(count) = counted else {
        output::report("time ran out before the count was finished: try a longer --time");
        return Ok(Status::OutOfTime);
    };
    output::print(format!("{}\n", count.fills))?;
    Ok(finish(count, which, "counted"))
}

/// Prints the fills as they are found, up to `limit` of them.
pub(super) fn list(
    puzzle: &Puzzle,
    lexicon: &Lexicon,
    which: Enumeration,
    limit: u64,
    limits: Limits<'_>,
) -> anyhow::Result<Status> {
    let listing =
        Listing(Mutex::new(Lines { out: BufWriter::new(io::stdout()), written: 0, limit, error: None }));
    let list = |say: &(dyn Fn(String) + Sync)| {
        let progress = |fills| {
            // Fills that are slow to come must not wait in the buffer.
            listing.lock().flush();
            say(format!("listing: {fills} so far"));
        };
        fill::every_fill(puzzle, lexicon, which, limits, &progress, &|grid| {
            let line = one_line(grid);
            listing.lock().add(&line)
        })
    };
    // Fills that go to a terminal, or down a pipe, may reach the screen, where a progress line would get in among them.
    let listed = if output_is_a_file() { with_progress("listing", list) } else { list(&|_| {}) };
    let mut lines = listing.lock();
    lines.flush();
    match &lines.error {
        Some(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(Status::Done),
        Some(error) => bail!("standard output: cannot be written: {error}"),
        None => {}
    }
    let Ok(count) = listed else {
        let so_far = counted(lines.written as usize, "fill");
        output::report(&format!("time ran out after {so_far}, and there may be more: try a longer --time"));
        return Ok(Status::OutOfTime);
    };
    if count.fills == 0 && which.shard.is_none() {
        output::report(&format!("no fill exists with words scoring {} or more", count.min_score));
    }
    Ok(finish(count, which, "listed"))
}

fn output_is_a_file() -> bool {
    let metadata = same_file::Handle::stdout().and_then(|handle| handle.as_file().metadata());
    metadata.is_ok_and(|metadata| metadata.is_file())
}

/// Says if the score was lowered. An empty shard has done its job, and must not look like a failure to a scheduler.
fn finish(count: Count, which: Enumeration, done: &str) -> Status {
    let Count { fills, min_score } = count;
    let aim = which.rules.aim();
    if fills > 0 && min_score < aim {
        output::report(&format!("no fill has every word at {aim}, so words from {min_score} were {done}"));
    }
    if fills == 0 && which.shard.is_none() { Status::No } else { Status::Done }
}

/// The rows of `grid` joined by `/`, with a rebus in square brackets.
fn one_line(grid: &Grid) -> String {
    let mut line = String::with_capacity(grid.size().area() + grid.size().rows());
    for (at, square) in grid.squares() {
        if at.col == 0 && at.row > 0 {
            line.push('/');
        }
        match square.text() {
            _ if square.is_black() => line.push('#'),
            _ if square.is_void() => line.push('_'),
            "" => line.push('.'),
            text if !square.is_rebus() && text.starts_with(char::is_alphanumeric) => line.push_str(text),
            text => line.push_str(&format!("[{}]", printable(text))),
        }
    }
    line + "\n"
}

/// Standard output, shared by the threads that find fills.
struct Listing(Mutex<Lines>);

impl Listing {
    fn lock(&self) -> MutexGuard<'_, Lines> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct Lines {
    out: BufWriter<Stdout>,
    written: u64,
    limit: u64,
    /// The first failure to write, after which nothing more is written.
    error: Option<io::Error>,
}

impl Lines {
    /// Writes `line` if it is wanted, and says whether to go on.
    fn add(&mut self, line: &str) -> ControlFlow<()> {
        if self.wants_more() {
            self.error = self.out.write_all(line.as_bytes()).err();
            self.written += 1;
        }
        if self.wants_more() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn wants_more(&self) -> bool {
        self.error.is_none() && self.written < self.limit
    }

    fn flush(&mut self) {
        if self.error.is_none() {
            self.error = self.out.flush().err();
        }
    }
}
