//! Where a command's result goes. Every command checks its OUT here before it starts work.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};

use super::input::is_standard_stream;
use super::output;
use crate::format::{self, Format, MAX_FILE_BYTES, Options, Reading, Writing};
use crate::print::Medium;
use crate::puzzle::Puzzle;
use crate::store::config::Config;
use crate::store::file::{self, Destination};

/// An OUT that can be written, and that is none of the command's inputs.
pub(super) struct Target {
    /// What messages call it.
    name: String,
    sink: Sink,
}

enum Sink {
    StandardOutput,
    StandardError,
    /// A pipe, a device, or a file that the shell has opened. It is added to, never replaced.
    Stream(PathBuf),
    File(Destination),
}

impl Target {
    /// `inputs` is every file that the arguments name for reading. In both, `-` is the standard stream.
    pub fn check(path: &Path, inputs: &[PathBuf], config: &Config) -> anyhow::Result<Self> {
        let inputs = &[inputs, &config.files()].concat();
        let name = name(path);
        let sink = match file::descriptor_named_by(path) {
            _ if is_standard_stream(path) => Sink::StandardOutput,
            Some(1) => Sink::StandardOutput,
            Some(2) => Sink::StandardError,
            Some(_) => Sink::Stream(path.to_owned()),
            None if file::is_stream(path) => Sink::Stream(path.to_owned()),
            None => Sink::File(Destination::check(path, inputs).map_err(|error| failure(&name, &error))?),
        };
        Ok(Self { name, sink })
    }

    pub fn write(&self, bytes: &[u8]) -> anyhow::Result<()> {
        let outcome = match &self.sink {
            Sink::StandardOutput => return output::print(bytes),
            Sink::StandardError => io::stderr().write_all(bytes),
            Sink::Stream(path) => {
                File::options().append(true).open(path).and_then(|mut stream| stream.write_all(bytes))
            }
            Sink::File(destination) => destination.write(bytes),
        };
        outcome.map_err(|error| failure(&self.name, &error))
    }
}

/// An OUT for a puzzle. It may be the file that the puzzle came from, as long as nothing is lost.
pub(super) struct PuzzleTarget {
    target: Target,
    format: Format,
    replaces_source: bool,
}

impl PuzzleTarget {
    /// The value of `-o`: standard output if there is none, in the format of its extension or else as text.
    pub fn check(path: Option<&Path>, inputs: &[PathBuf], config: &Config) -> anyhow::Result<Self> {
        let path = path.unwrap_or(Path::new("-"));
        if Medium::of_path(path).is_some() {
            bail!("{}: save the puzzle as .txt, then use crossedit print on that", path.display());
        }
        Self::check_in_format(path, Format::from_path(path).unwrap_or_default(), inputs, config)
    }

    pub fn check_in_format(
        path: &Path,
        format: Format,
        inputs: &[PathBuf],
        config: &Config,
    ) -> anyhow::Result<Self> {
        if !format.is_writable() {
            bail!("{}: {format} files are read but not written: use .puz", name(path));
        }
        Ok(Self { target: Target::check(path, inputs, config)?, format, replaces_source: false })
    }

    /// Says that the puzzle is the `reading` of `source`, which is then left out of the inputs.
    pub fn with_source(mut self, source: &Path, reading: &Reading) -> anyhow::Result<Self> {
        let Sink::File(destination) = &self.target.sink else { return Ok(self) };
        self.replaces_source = destination.is(source);
        self.refuse_to_lose(&reading.losses)?;
        Ok(self)
    }

    /// Fails now if the finished puzzle, of which `draft` is the start, could not be written.
    pub fn rehearse(&self, draft: &Puzzle, options: &Options) -> anyhow::Result<()> {
        self.encode(draft, options).map(drop)
    }

    /// Writes `puzzle`, and warns of whatever the format could not hold.
    pub fn write(&self, puzzle: &Puzzle, options: &Options) -> anyhow::Result<()> {
        let writing = self.encode(puzzle, options)?;
        self.target.write(&writing.bytes)?;
        for line in writing.losses.iter().chain(&writing.notices) {
            output::warn(&format!("{}: {line}", self.target.name));
        }
        Ok(())
    }

    fn encode(&self, puzzle: &Puzzle, options: &Options) -> anyhow::Result<Writing> {
        let writing = format::write(puzzle, self.format, options).context(self.target.name.clone())?;
        self.refuse_to_lose(&writing.losses)?;
        if writing.bytes.len() as u64 > MAX_FILE_BYTES {
            self.refuse_to_lose(&["it would be too large to open again".to_owned()])?;
        }
        Ok(writing)
    }

    fn refuse_to_lose(&self, losses: &[String]) -> anyhow::Result<()> {
        if self.replaces_source && !losses.is_empty() {
            bail!(
                "{}: is also the input, and rewriting it would lose something ({}): choose another name",
                self.target.name,
                losses.join("; ")
            );
        }
        Ok(())
    }
}

/// What messages call the output at `path`.
fn name(path: &Path) -> String {
    if is_standard_stream(path) { "standard output".to_owned() } else { path.display().to_string() }
}

fn failure(name: &str, error: &io::Error) -> anyhow::Error {
    anyhow!("{name}: cannot be written: {}", file::explain(error))
}
