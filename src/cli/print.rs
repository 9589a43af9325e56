//! `crossedit print`: a puzzle as PDF, SVG or HTML.

use std::path::PathBuf;

use anyhow::bail;

use super::Status;
use super::input::{self, GridArgs};
use super::printer::{PageArgs, Printer};
use crate::print::{FontFile, Layout, Medium, Settings};
use crate::puzzle::{Kind, Language, Numbering};

const EXAMPLES: &str = "\
Examples:
  crossedit print monday.txt monday.pdf --with-key
  crossedit print monday.txt monday.html --layout play
  crossedit print monday.txt key.svg --layout key --grey
  crossedit print monday.txt submission.pdf --layout manuscript --paper a4
  crossedit print spelling.txt class.pdf --word-bank --versions 4
  crossedit print word-search.txt worksheet.pdf --lower-case";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The puzzle, or - for standard input
    file: PathBuf,
    /// A .pdf, .svg or .html file, or - for standard output
    out: PathBuf,
    /// puzzle (for a solver), key (the solution), manuscript (for submission) or play (to solve in a browser)
    #[arg(long, default_value = "puzzle")]
    layout: Layout,
    /// Add the key, on a page of its own
    #[arg(long)]
    with_key: bool,
    #[command(flatten)]
    page: PageArgs,
    /// pdf, svg or html, whatever OUT is called
    #[arg(long, value_name = "FORMAT")]
    to: Option<Medium>,
    /// Print black squares in grey, to save ink
    #[arg(long, visible_alias = "gray")]
    grey: bool,
    /// List the answers alphabetically under the puzzle
    #[arg(long)]
    word_bank: bool,
    /// List a word search's clues in place of its words
    #[arg(long)]
    clues: bool,
    /// Print a word search in small letters
    #[arg(long, alias = "lowercase")]
    lower_case: bool,
    /// The language of headings and instructions, instead of the puzzle's own: en, de, es, fr, it, nl, pt or tr
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,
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
    refuse_conflicts(args)?;
    let config = input::config();
    let inputs = [std::slice::from_ref(&args.file), &args.fonts].concat();
    let printer = Printer::check(&args.out, args.to, &args.page, &inputs, &config)?;
    let mut puzzle = args.grid.read(&args.file, &config)?.puzzle;
    let name = input::name(&args.file);
    for (is_given, flag) in [(args.lower_case, "--lower-case"), (args.clues, "--clues")] {
        if is_given && puzzle.kind() == Kind::Crossword {
            bail!("{name}: is a crossword, and {flag} is for word searches: leave it out");
        }
    }
    if let Some(numbering) = args.numbering {
        puzzle.set_numbering(numbering);
    }
    let font = |path: &PathBuf| Ok(FontFile::new(path, input::read_bytes(path, FontFile::MAX_BYTES)?));
    let settings = Settings {
        layout: args.layout,
        with_key: args.with_key,
        grey: args.grey,
        word_bank: args.word_bank,
        lower_case: args.lower_case,
        clues: args.clues,
        language: args.language,
        fonts: args.fonts.iter().map(font).collect::<anyhow::Result<_>>()?,
        ..Settings::default()
    };
    printer.print(&puzzle, &name, settings)
}

fn refuse_conflicts(args: &Args) -> anyhow::Result<()> {
    let layout = args.layout.name();
    if args.word_bank && !args.layout.is_for_solvers() {
        bail!("the {layout} layout has no word bank: leave out --word-bank or --layout");
    }
    if args.layout == Layout::Play && args.with_key {
        bail!("the play layout reveals its own answers: leave out --with-key");
    }
    if args.layout == Layout::Play && !args.fonts.is_empty() {
        bail!("the play layout uses the reader's own fonts: leave out --font");
    }
    Ok(())
}
