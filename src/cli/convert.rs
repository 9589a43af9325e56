//! `crossedit convert`: a puzzle from one format to another.

use std::path::PathBuf;

use anyhow::bail;

use super::Status;
use super::input::{self, GridArgs};
use super::target::PuzzleTarget;
use crate::format::Format;

const EXAMPLES: &str = "\
Examples:
  crossedit convert mini.txt mini.puz
  crossedit convert sunday.jpz sunday.txt --to across-lite
  crossedit convert cryptic.ipuz - --to xd

IN is recognised by its content. Whatever either format could not keep is named on standard error.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The puzzle, or - for standard input
    #[arg(value_name = "IN")]
    source: PathBuf,
    /// The file to write (.txt, .puz, .ipuz, .xd, .jpz, .xml or .exolve), or - for standard output
    #[arg(value_name = "OUT")]
    target: PathBuf,
    /// The format, whatever OUT's extension: text, puz, across-lite, ipuz, xd, jpz, xml or exolve
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
    #[command(flatten)]
    grid: GridArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let Some(format) = format(args) else {
        bail!("{}: the extension names no format: {}", args.target.display(), choices());
    };
    let config = input::config();
    let target = PuzzleTarget::check_in_format(&args.target, format, &[], &config)?;
    let reading = args.grid.read_quietly(&args.source, &config)?;
    // `--black` describes IN alone.
    target.with_source(&args.source, &reading)?.write(&reading.puzzle, &config.format_options(None))?;
    // Only now, so that a refusal is the one line printed.
    input::warn_about(&args.source, &reading);
    Ok(Status::Done)
}

fn format(args: &Args) -> Option<Format> {
    let implied = if input::is_standard_stream(&args.target) {
        Some(Format::Text)
    } else {
        Format::from_path(&args.target)
    };
    args.to.or(implied)
}

fn choices() -> String {
    let names: Vec<_> =
        Format::ALL.iter().filter(|format| format.is_writable()).map(|format| format.name()).collect();
    format!("add --to with one of {} (`crossedit print` makes pages)", names.join(", "))
}
