//! `crossedit crisscross`: a free-form crossword from words and clues.

use std::path::PathBuf;

use super::target::PuzzleTarget;
use super::{Status, input, output};
use crate::import::vocabulary::Wanted;
use crate::limits::Limits;
use crate::make::crisscross::{self, Crisscross, MOST_WORDS};
use crate::puzzle::Size;
use crate::text::{counted, some_of};

const EXAMPLES: &str = "\
Examples:
  crossedit crisscross vocabulary.csv -o week3.txt --title 'Week 3'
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
    /// Save the puzzle here, in the format of the extension, rather than print it
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let config = input::config();
    let target = PuzzleTarget::check(args.output.as_deref(), std::slice::from_ref(&args.words), &config)?;
    let list = args.list.read(&args.words, Wanted::WordsAndClues, MOST_WORDS)?;
    let name = input::name(&args.words);
    let unclued: Vec<String> =
        list.iter().filter(|term| term.clue.is_empty()).map(|term| term.word.clone()).collect();
    if (1..list.len()).contains(&unclued.len()) {
        output::warn(&format!("{name}: no clue for {}", some_of(&unclued)));
    }
    let terms: Vec<(&str, &str)> = list.iter().map(|term| (term.word.as_str(), term.clue.as_str())).collect();
    let make = |limit| crisscross::make(&terms, limit, args.seed, Limits::NONE);
    let Crisscross { puzzle, left_out } = make(args.size);
    if let Some(mut puzzle) = puzzle {
        puzzle.details_mut().title = args.title.clone().unwrap_or_default();
        target.write(&puzzle, &config.format_options(None))?;
    }
    if left_out.is_empty() {
        return Ok(Status::Done);
    }
    let roomier = args.size.map(|_| make(None)).filter(|free| free.left_out.len() < left_out.len());
    let advice = match roomier.and_then(|free| Some((free.puzzle?.grid().size(), free.left_out.len()))) {
        Some((size, 0)) => format!("without --size, all fit in {size}"),
        Some((size, still)) => format!("without --size, all but {still} fit in {size}"),
        None => "change them, or add words that they can cross".to_owned(),
    };
    output::report(&format!(
        "{} not placed: {}; {advice}",
        counted(left_out.len(), "word"),
        crisscross::named(&terms, &left_out)
    ));
    Ok(Status::No)
}
