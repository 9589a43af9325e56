//! `crossedit wordsearch make`: a word search from a list of words.

use std::path::{Path, PathBuf};

use anyhow::Context;

use super::report::Report;
use crate::cli::printer::{Outlet, PageArgs};
use crate::cli::{Status, input, output};
use crate::format::{MAX_FILE_BYTES, Options};
use crate::import::letter_grid;
use crate::import::vocabulary::Wanted;
use crate::limits::Limits;
use crate::make::direction_notice;
use crate::make::word_search::{self, MOST_WORDS, SEEDS, Sightings, State};
use crate::print::Settings;
use crate::puzzle::word_search::{Difficulty, Directions, Shape};
use crate::puzzle::{Grid, Language, Size, Spelling, WordSearch};
use crate::text::{counted, decode};

const EXAMPLES: &str = "\
Examples:
  crossedit wordsearch make words.txt -o pets.txt
  crossedit wordsearch make words.csv --size 12x10 --difficulty easy --title 'Week 3'
  crossedit wordsearch make animales.csv --language es --clues --versions 4 -o class.pdf
  crossedit wordsearch make words.txt --shape heart --message 'be my valentine' --seed 14";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(in crate::cli) struct Args {
    /// The words: one a line, with commas, bulleted, or a spreadsheet; - for standard input
    words: PathBuf,
    #[command(flatten)]
    list: input::VocabularyArgs,
    /// Columns by rows; by default, a size that suits the words
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Let words leave the grid and come back at the far end of the same line
    #[arg(long)]
    wrap: bool,
    /// Any of N, NE, E, SE, S, SW, W and NW, with commas; by default all
    #[arg(long, value_name = "LIST")]
    directions: Option<Directions>,
    /// easy is E and S, medium adds SE and NE, hard has all eight
    #[arg(long, value_name = "LEVEL", conflicts_with = "directions")]
    difficulty: Option<Difficulty>,
    /// rectangle, triangle, diamond, circle or heart; hollow-heart and so on; or a mask's file
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    /// Leave the middle of the shape empty
    #[arg(long)]
    hollow: bool,
    /// A text file that draws the shape, with spaces or dots outside it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["shape", "hollow"])]
    mask: Option<PathBuf>,
    /// A secret message for the first unused squares
    #[arg(long, value_name = "TEXT")]
    message: Option<String>,
    /// The worksheet's title
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Makes the same puzzle again; by default a new one, which is saved with it
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How words are spelt in the grid, and the language of the worksheet: en, en-GB, de, es, fr, it, nl, pt or tr
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,
    #[command(flatten)]
    page: PageArgs,
    /// Read the list as words with clues; the worksheets of --versions then list the clues
    #[arg(long)]
    clues: bool,
    /// Save the puzzle here, in the text format, rather than print it
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Print the grid, each word's place and the words left out as JSON
    #[arg(long, conflicts_with = "versions")]
    json: bool,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let config = input::config();
    let mut inputs = vec![args.words.clone()];
    inputs.extend(args.mask.clone());
    inputs.extend(args.shape.as_ref().map(PathBuf::from));
    let outlet = Outlet::check(args.output.as_deref(), &args.page, &inputs, &config)?;
    let (shape, mask) = shape(args)?;
    let search = search(args, shape)?;
    if let Outlet::Saved(target) = &outlet {
        target.rehearse(&search.clone().into_puzzle(Grid::new(Size::default())), &Options::default())?;
    }
    let spelling = config.spelling.in_language(args.language).for_vocabulary();
    let outline = match (mask, args.size) {
        (Some(mask), Some(size)) => word_search::resized(&mask, shape, size),
        (Some(mask), None) => mask,
        (None, Some(size)) => word_search::outline(shape, size),
        (None, None) => {
            word_search::outline(shape, word_search::choose_size(&search, &spelling, Limits::NONE)?)
        }
    };
    let grid = word_search::regenerate(&outline, &search, &spelling, Limits::NONE)?;
    let survey = word_search::survey(&grid, &search, &spelling);
    let mut status = Status::Done;
    let is_json_instead = args.json && args.output.as_deref().is_none_or(input::is_standard_stream);
    if !is_json_instead {
        let mut puzzle = search.clone().into_puzzle(grid.clone());
        puzzle.set_spelling(&spelling);
        puzzle.details_mut().title = args.title.clone().unwrap_or_default();
        let settings = Settings { clues: args.clues, ..Settings::default() };
        status = outlet.write(&puzzle, &input::name(&args.words), &Options::default(), settings)?;
    }
    if args.json {
        let words = search.words.iter().map(|word| spelling.normalise(word)).collect();
        let by_word = survey.hits.iter().enumerate();
        let hits: Vec<_> =
            by_word.flat_map(|(word, hits)| hits.iter().map(move |&hit| (word, hit))).collect();
        let report = Report { grid: &grid, words: &words, hits: &hits, unused: None };
        output::print_with(|out| report.write_json(out))?;
    }
    if survey.is_sound() {
        return Ok(status);
    }
    let faults = faults(&survey, &search, grid.size()).join("; ");
    output::report(&format!("{faults}; {}", advice(args, &outline, &search, &spelling)?));
    Ok(Status::No)
}

/// The words and settings that the flags give.
fn search(args: &Args, shape: Shape) -> anyhow::Result<WordSearch> {
    let wanted = if args.clues { Wanted::WordsAndClues } else { Wanted::Words };
    let terms = args.list.read(&args.words, wanted, MOST_WORDS)?;
    let directions = args.directions.clone().or(args.difficulty.map(Difficulty::directions));
    if args.directions.is_none()
        && let Some(notice) = direction_notice(&terms)
    {
        output::warn(&format!("{}: {notice}: --directions W,S turns them round", input::name(&args.words)));
    }
    let mut search = WordSearch {
        directions: directions.unwrap_or_default(),
        wrap: args.wrap,
        seed: args.seed.unwrap_or_else(|| fastrand::u64(..SEEDS)),
        shape,
        message: args.message.clone().unwrap_or_default(),
        ..WordSearch::default()
    };
    search.add(terms);
    Ok(search)
}

/// What to do when the words or the message do not fit `outline`.
fn advice(args: &Args, outline: &Grid, search: &WordSearch, spelling: &Spelling) -> anyhow::Result<String> {
    Ok(match word_search::size_that_fits(outline, search, spelling, Limits::NONE)? {
        Some(size) if args.seed.is_some() => format!("--size {size} would do"),
        Some(size) => format!("--size {size} would do, with --seed {}", search.seed),
        None => "no size would do: change the words, directions, shape or message".to_owned(),
    })
}

/// The named shape, and the outline of any mask.
fn shape(args: &Args) -> anyhow::Result<(Shape, Option<Grid>)> {
    let mask = match (args.mask.as_deref(), args.shape.as_deref().map(|name| (name, name.parse::<Shape>()))) {
        (Some(path), _) => path,
        (_, Some((name, Err(_)))) if Path::new(name).is_file() => Path::new(name),
        (_, named) => {
            let shape = named.map_or(Ok(Shape::default()), |(_, shape)| shape).context("--shape")?;
            return Ok((Shape { hollow: shape.hollow || args.hollow, ..shape }, None));
        }
    };
    let drawing = decode(&input::read_bytes(mask, MAX_FILE_BYTES)?).with_context(|| input::name(mask))?;
    let outline = letter_grid::read_mask(&drawing.text).with_context(|| input::name(mask))?;
    Ok((Shape::default(), Some(outline)))
}

fn faults(survey: &Sightings, search: &WordSearch, size: Size) -> Vec<String> {
    let fault = |state: State, what: &str| {
        let words: Vec<&str> = survey.words_that_are(state).map(|word| search.words[word].as_str()).collect();
        (!words.is_empty()).then(|| format!("{} {what}: {}", counted(words.len(), "word"), words.join(", ")))
    };
    let faults = [
        fault(State::Missing, &format!("did not fit in {size}")),
        fault(State::Doubled, "could not be kept from appearing twice"),
        (!survey.message_shows).then(|| format!("the message did not fit in {size}")),
    ];
    faults.into_iter().flatten().collect()
}
