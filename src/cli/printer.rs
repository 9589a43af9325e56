//! Printing to an OUT, for `print` and for the commands that make worksheets.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use super::target::{PuzzleTarget, Target};
use super::{Status, output};
use crate::format::Options;
use crate::limits::Limits;
use crate::make::class_set::{self, MOST_VERSIONS};
use crate::print::{self, Medium, Paper, Settings, Warning};
use crate::puzzle::Puzzle;
use crate::store::config::Config;
use crate::store::profiles::Profiles;
use crate::text::counted;

/// The flags of every command that can print.
#[derive(clap::Args)]
pub(super) struct PageArgs {
    /// Print this many different worksheets of the same words, lettered, and then their keys
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=MOST_VERSIONS as i64))]
    versions: Option<u8>,
    /// letter or a4 [default: the paper setting, or else letter]
    #[arg(long)]
    paper: Option<Paper>,
}

/// An OUT that can be printed to.
pub(super) struct Printer<'a> {
    target: Target,
    medium: Medium,
    page: &'a PageArgs,
    config: &'a Config,
}

impl<'a> Printer<'a> {
    /// Without a `medium`, the extension of `out` names one.
    pub fn check(
        out: &Path,
        medium: Option<Medium>,
        page: &'a PageArgs,
        inputs: &[PathBuf],
        config: &'a Config,
    ) -> anyhow::Result<Self> {
        let Some(medium) = medium.or_else(|| Medium::of_path(out)) else {
            bail!(
                "{}: the name does not say what to write: end it in .pdf, .svg or .html, or add --to",
                out.display()
            );
        };
        Ok(Self { target: Target::check(out, inputs, config)?, medium, page, config })
    }

    /// Prints `puzzle`, which messages call `name`. The flags and the configuration complete `settings`.
    /// The answer is no if there are fewer versions than were asked for.
    pub fn print(&self, puzzle: &Puzzle, name: &str, settings: Settings) -> anyhow::Result<Status> {
        let (profile, _) = Profiles::load(self.config).for_puzzle(puzzle);
        let settings = Settings {
            paper: self.page.paper.unwrap_or(self.config.paper),
            with_key: settings.with_key || self.page.versions.is_some(),
            ..settings.suited_to(puzzle, &profile, self.config.language)
        };
        let wanted = usize::from(self.page.versions.unwrap_or(1));
        let versions = match wanted {
            1 => vec![puzzle.clone()],
            _ => class_set::make(puzzle, wanted, Limits::NONE).context(name.to_owned())?,
        };
        let printout = print::render(&versions, self.medium, &settings)?;
        self.target.write(&printout.bytes)?;
        for warning in &printout.warnings {
            output::warn(&format!("{name}: {warning}{}", way_out(warning)));
        }
        if versions.len() == wanted {
            return Ok(Status::Done);
        }
        let found = counted(versions.len(), "different layout");
        output::report(&format!("{name}: found and printed only {found}: add words, or allow a larger grid"));
        Ok(Status::No)
    }
}

fn way_out(warning: &Warning) -> &'static str {
    match warning {
        Warning::IdleNumbers(_) => ": --numbering standard leaves them out",
        Warning::MissingCharacters { .. } => ": supply another with --font",
        _ => "",
    }
}

/// Where a puzzle that is made from a list goes: to a puzzle file, or with `--versions` into print.
pub(super) enum Outlet<'a> {
    Saved(PuzzleTarget),
    Printed(Printer<'a>),
}

impl<'a> Outlet<'a> {
    pub fn check(
        out: Option<&Path>,
        page: &'a PageArgs,
        inputs: &[PathBuf],
        config: &'a Config,
    ) -> anyhow::Result<Self> {
        if page.versions.is_none() {
            if page.paper.is_some() {
                bail!("--paper is for the worksheets of --versions: add that, or leave it out");
            }
            return Ok(Self::Saved(PuzzleTarget::check(out, inputs, config)?));
        }
        match out.filter(|out| Medium::of_path(out).is_some()) {
            Some(out) => Ok(Self::Printed(Printer::check(out, None, page, inputs, config)?)),
            None => bail!("--versions prints worksheets: add -o and a name that ends in .pdf, .svg or .html"),
        }
    }

    pub fn write(
        &self,
        puzzle: &Puzzle,
        name: &str,
        options: &Options,
        settings: Settings,
    ) -> anyhow::Result<Status> {
        match self {
            Self::Saved(target) => target.write(puzzle, options).map(|()| Status::Done),
            Self::Printed(printer) => printer.print(puzzle, name, settings),
        }
    }
}
