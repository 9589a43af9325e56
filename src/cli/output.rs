//! Results go to standard output or a file, and messages to standard error.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, anyhow, bail};

use super::input::is_standard_stream;
use crate::format::{self, Format, Options};
use crate::puzzle::Puzzle;
use crate::store::file;
use crate::text::printable;

/// Writes a result. A closed pipe is no error: its reader has all that it wants.
pub(super) fn print(bytes: impl AsRef<[u8]>) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(bytes.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(anyhow!("standard output: cannot be written: {}", file::explain(&error)))
        }
        _ => Ok(()),
    }
}

/// Saves `bytes` atomically at `path`, or prints them if that is `-`.
pub(super) fn write_to(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    if is_standard_stream(path) {
        return print(bytes);
    }
    file::save(path, bytes)
        .map_err(|error| anyhow!("{}: cannot be written: {}", path.display(), file::explain(&error)))
}

/// Writes a puzzle that a command has made, in the format of `path`'s extension or else as text.
pub(super) fn write_puzzle(path: &Path, puzzle: &Puzzle, options: &Options) -> anyhow::Result<()> {
    let name = path.display().to_string();
    let extension = path.extension().unwrap_or_default();
    if ["pdf", "svg", "html"].iter().any(|page| extension.eq_ignore_ascii_case(page)) {
        bail!("{name}: save the puzzle as .txt, then use crossedit print on that");
    }
    let writing =
        format::write(puzzle, Format::from_path(path).unwrap_or_default(), options).context(name.clone())?;
    write_to(path, &writing.bytes)?;
    writing.losses.iter().chain(&writing.notices).for_each(|line| warn(&format!("{name}: {line}")));
    Ok(())
}

/// Writes one line to standard error. If that is closed there is nobody left to tell.
pub(super) fn report(message: &str) {
    writeln!(io::stderr(), "crossedit: {}", printable(message)).ok();
}

pub(super) fn warn(message: &str) {
    report(&format!("warning: {message}"));
}

/// `value` on one line. JSON escapes only the first range of control characters, and a terminal obeys both.
pub(super) fn json_line(value: &serde_json::Value) -> String {
    let escaped = |character: char| {
        if character.is_control() { format!("\\u{:04x}", character as u32) } else { character.to_string() }
    };
    value.to_string().chars().map(escaped).collect::<String>() + "\n"
}
