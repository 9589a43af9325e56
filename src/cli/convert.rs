//! `crossedit convert`: a puzzle from one format to another.

use std::path::PathBuf;

use anyhow::{Context, anyhow};

use super::input::{self, GridArgs};
use super::{Status, output};
use crate::format::{self, Format};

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
    let is_piped = input::is_standard_stream(&args.target);
    let name = if is_piped { "standard output".to_owned() } else { args.target.display().to_string() };
    let format = args.to.or_else(|| Format::from_path(&args.target)).or(is_piped.then_some(Format::Text));
    let format = format.ok_or_else(|| anyhow!("{name}: the extension names no format: {}", choices()))?;
    let config = input::config();
    let reading = args.grid.read_quietly(&args.source, &config)?;
    // `--black` describes IN alone.
    let writing =
        format::write(&reading.puzzle, format, &config.format_options(None)).context(name.clone())?;
    output::write_to(&args.target, &writing.bytes)?;
    // Only now, so that a refusal is the one line printed.
    input::warn_about(&args.source, &reading);
    for line in writing.losses.iter().chain(&writing.notices) {
        output::warn(&format!("{name}: {line}"));
    }
    Ok(Status::Done)
}

fn choices() -> String {
    let names: Vec<_> =
        Format::ALL.iter().filter(|format| format.is_writable()).map(|format| format.name()).collect();
    format!("add --to with one of {} (`crossedit print` makes pages)", names.join(", "))
}
