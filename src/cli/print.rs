//! `crossedit print`: a puzzle as PDF, SVG or HTML.

use std::path::PathBuf;

use anyhow::bail;

use super::input::{self, GridArgs};
use super::target::Target;
use super::{Status, output};
use crate::print::{self, FontFile, Layout, Medium, Paper, Settings};
use crate::puzzle::{Kind, Numbering};

const EXAMPLES: &str = "\
Examples:
  crossedit print monday.txt monday.pdf
  crossedit print monday.txt key.svg --layout key --grey
  crossedit print monday.txt submission.pdf --layout manuscript --paper a4
  crossedit print spelling.txt worksheet.html --word-bank
  crossedit print word-search.txt worksheet.pdf --lower-case";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The puzzle, or - for standard input
    file: PathBuf,
    /// A .pdf, .svg or .html file, or - for standard output
    out: PathBuf,
    /// puzzle (for a solver), key (the solution) or manuscript (for submission)
    #[arg(long, default_value = "puzzle")]
    layout: Layout,
    /// letter or a4 [default: the paper setting, or else letter]
    #[arg(long)]
    paper: Option<Paper>,
    /// pdf, svg or html, whatever OUT is called
    #[arg(long, value_name = "FORMAT")]
    to: Option<Medium>,
    /// Print black squares in grey, to save ink
    #[arg(long, visible_alias = "gray")]
    grey: bool,
    /// List the answers alphabetically under the puzzle
    #[arg(long)]
    word_bank: bool,
    /// Print a word search in small letters
    #[arg(long, alias = "lowercase")]
    lower_case: bool,
    /// A .ttf, .otf or .ttc font to use before the built-in one; repeat it for more styles or scripts
    #[arg(long = "font", value_name = "FILE")]
    fonts: Vec<PathBuf>,
    /// Number by this rule, simple or standard, instead of the puzzle's own
    #[arg(long, value_name = "RULE")]
    numbering: Option<Numbering>,
    #[command(flatten)]
    grid: GridArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let Some(medium) = args.to.or_else(|| Medium::of_path(&args.out)) else {
        bail!(
            "{}: the name does not say what to write: end it in .pdf, .svg or .html, or add --to",
            args.out.display()
        );
    };
    if args.word_bank && args.layout != Layout::Puzzle {
        bail!("the {} layout has no word bank: leave out --word-bank or --layout", args.layout.name());
    }
    let config = input::config();
    let inputs = [std::slice::from_ref(&args.file), &args.fonts].concat();
    let target = Target::check(&args.out, &inputs, &config)?;
    let mut puzzle = args.grid.read(&args.file, &config)?.puzzle;
    if args.lower_case && puzzle.kind() == Kind::Crossword {
        bail!(
            "{}: is a crossword, and --lower-case is for word searches: leave it out",
            input::name(&args.file)
        );
    }
    if let Some(numbering) = args.numbering {
        puzzle.set_numbering(numbering);
    }
    let font = |path: &PathBuf| Ok(FontFile::new(path, input::read_bytes(path, FontFile::MAX_BYTES)?));
    let settings = Settings {
        layout: args.layout,
        paper: args.paper.unwrap_or(config.paper),
        grey: args.grey,
        word_bank: args.word_bank,
        lower_case: args.lower_case,
        fonts: args.fonts.iter().map(font).collect::<anyhow::Result<_>>()?,
    };
    let printout = print::render(&puzzle, medium, &settings)?;
    target.write(&printout.bytes)?;
    for warning in &printout.warnings {
        output::warn(&format!("{}: {warning}", input::name(&args.file)));
    }
    Ok(Status::Done)
}
