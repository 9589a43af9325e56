//! `crossedit crisscross`: a free-form crossword from words and clues.

use std::path::PathBuf;

use super::printer::{Outlet, PageArgs};
use super::{Status, input, output};
use crate::import::vocabulary::Wanted;
use crate::limits::Limits;
use crate::make::crisscross::{self, Crisscross, MOST_WORDS};
use crate::make::direction_notice;
use crate::print::Settings;
use crate::puzzle::{Language, Size, SourceList, Spelling, Term};
use crate::text::{counted, some_of};

const EXAMPLES: &str = "\
Examples:
  crossedit crisscross vocabulary.csv -o week3.txt --title 'Week 3'
  crossedit crisscross tiere.csv --language de --versions 4 -o class.pdf
  printf 'cat: Mouser\\nhat: Fedora, say\\n' | crossedit crisscross - --size 12x10 --seed 2";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Words with optional clues: CSV, TSV, .xlsx, .ods, or lines of word: clue; - for standard input
    words: PathBuf,
    #[command(flatten)]
    list: input::VocabularyArgs,
    /// The most columns and rows; the grid is cropped to its words
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Each number gives another layout
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The puzzle's title
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// How words are spelt in the grid, and the language of the worksheet: en, en-GB, de, es, fr, it, nl, pt or tr
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,
    #[command(flatten)]
    page: PageArgs,
    /// List the answers under each worksheet of --versions
    #[arg(long, requires = "versions")]
    word_bank: bool,
    /// Save the puzzle here, in the format of the extension, rather than print it
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let config = input::config();
    let outlet =
        Outlet::check(args.output.as_deref(), &args.page, std::slice::from_ref(&args.words), &config)?;
    let name = input::name(&args.words);
    let terms = args.list.read(&args.words, Wanted::WordsAndClues, MOST_WORDS)?;
    warn_about(&terms, &name);
    let list = SourceList { terms, limit: args.size, seed: args.seed };
    let spelling = config.spelling.in_language(args.language);
    let Crisscross { puzzle, left_out } = crisscross::make(&list, &spelling, Limits::NONE);
    let mut status = Status::Done;
    if let Some(mut puzzle) = puzzle {
        puzzle.details_mut().title = args.title.clone().unwrap_or_default();
        let settings = Settings { word_bank: args.word_bank, ..Settings::default() };
        status = outlet.write(&puzzle, &name, &config.format_options(None), settings)?;
    }
    if left_out.is_empty() {
        return Ok(status);
    }
    output::report(&format!(
        "{} not placed: {}; {}",
        counted(left_out.len(), "word"),
        crisscross::named(&list.terms, &left_out),
        advice(&list, &spelling, left_out.len())
    ));
    Ok(Status::No)
}

fn warn_about(terms: &[Term], name: &str) {
    let unclued: Vec<String> =
        terms.iter().filter(|term| term.clue.is_empty()).map(|term| term.word.clone()).collect();
    if (1..terms.len()).contains(&unclued.len()) {
        output::warn(&format!("{name}: no clue for {}", some_of(&unclued)));
    }
    if let Some(notice) = direction_notice(terms) {
        output::warn(&format!("{name}: {notice}"));
    }
}

/// What to do about `left_out` words of `list`. A size that it names has been tried.
fn advice(list: &SourceList, spelling: &Spelling, left_out: usize) -> String {
    if list.limit.is_some() {
        let free = crisscross::make(&SourceList { limit: None, ..list.clone() }, spelling, Limits::NONE);
        match (free.puzzle.map(|puzzle| puzzle.grid().size()), free.left_out.len()) {
            (Some(size), 0) => return format!("without --size, all fit in {size}"),
            (Some(size), still) if still < left_out => {
                return format!("without --size, all but {still} fit in {size}");
            }
            _ => {}
        }
    }
    "change them, or add words that they can cross".to_owned()
}
