//! Seeded random grids and puzzles for property tests.

use fastrand::Rng;
use proptest::test_runner::{Config, RngSeed};

use super::{
    Clue, Direction, Grid, Language, Numbering, Position, Puzzle, Reshape, Size, SourceList, Square,
    Symmetry, Term,
};

const SQUARE_TEXTS: [&str; 24] = [
    "A", "B", "W", "X", "T", "F", "0", "1", "7", "É", "Ж", "ß", "量", "कि", "🔥", "AT", "#", ".", "_", "?",
    "*", "A~B", "1=2", "\\",
];
const PHRASES: [&str; 38] = [
    "Pet",
    " ",
    "\n",
    "\r\n",
    "\t",
    " ~ ",
    "~",
    "#",
    "## Grid",
    "\n## Clues\n",
    "Title: x",
    "A1. y ~ Z",
    "\\",
    "\\n",
    "{/it/}",
    "{*b*}",
    "{",
    "\\}",
    "See 1-Across",
    "2D",
    "See 2",
    "{=def=}",
    "# Version: x",
    "Clue: x",
    "1-, 2- and 3-Down",
    "(4,3)",
    "“Café” — it’s…",
    "量",
    "🔥",
    "<b>&amp;",
    "\"",
    "```",
    "\u{1b}[31m",
    "\0",
    "\u{feff}",
    "\u{2028}",
    "^",
    "\n\n\n",
];

/// Settings for a property test that tries the same `cases` inputs on every run.
pub(crate) fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A grid of up to `largest` squares a side, with black squares, voids and bars in random measure.
pub(crate) fn pattern(random: &mut Rng, largest: usize) -> Grid {
    let size = Size::new(random.usize(1..=largest), random.usize(1..=largest)).unwrap();
    let [blocks, voids, bars] =
        [0.5, 0.15, 0.25].map(|most| if random.u8(..4) == 0 { 0.0 } else { random.f64() * most });
    let mut grid = Grid::from_fn(size, |_| match random.f64() {
        roll if roll < blocks => Square::BLACK,
        roll if roll < blocks + voids => Square::VOID,
        _ => Square::EMPTY,
    });
    for position in size.positions() {
        for direction in Direction::BOTH {
            grid.set_bar(position, direction, random.f64() < bars);
        }
    }
    grid
}

/// Text made of the pieces that break file formats.
pub(crate) fn awkward_text(random: &mut Rng) -> String {
    (0..random.usize(..5)).map(|_| PHRASES[random.usize(..PHRASES.len())]).collect()
}

/// A puzzle with every feature, edited afterwards so that some clues are stale, detached or broken.
pub(crate) fn puzzle(random: &mut Rng) -> Puzzle {
    let mut grid = pattern(random, 7);
    let filled = random.f64() * 2.0;
    for position in grid.size().positions() {
        if random.f64() < filled {
            grid[position].set_text(SQUARE_TEXTS[random.usize(..SQUARE_TEXTS.len())]);
        }
        grid[position].set_circled(random.u8(..8) == 0);
        grid[position].set_shaded(random.u8(..8) == 0);
        grid[position].set_locked(random.u8(..8) == 0);
    }
    let mut puzzle = Puzzle::new(grid, Numbering::ALL[random.usize(..2)]);
    puzzle.set_symmetry(Symmetry::ALL[random.usize(..6)]);
    puzzle.rules = random.bool().then(|| "nyt".to_owned());
    puzzle.banned =
        (0..random.usize(..3)).map(|_| random.choice(["OREO", "ÉTÉ", "R2D2"]).unwrap().to_owned()).collect();
    let details = puzzle.details_mut();
    for field in [
        &mut details.title,
        &mut details.author,
        &mut details.contact,
        &mut details.copyright,
        &mut details.notes,
    ] {
        *field = awkward_text(random);
    }
    details.extra = (0..random.usize(..3)).map(|_| (awkward_text(random), awkward_text(random))).collect();
    add_clues(&mut puzzle, random);
    if random.bool() {
        add_lists(&mut puzzle, random);
    }
    for _ in 0..random.usize(..4) {
        if random.u8(..6) == 0 {
            puzzle.keep_version(&awkward_text(random)).unwrap();
        }
        disturb(&mut puzzle, random);
    }
    puzzle
}

fn add_lists(puzzle: &mut Puzzle, random: &mut Rng) {
    let terms = |random: &mut Rng| -> Vec<Term> {
        (0..random.usize(..3))
            .map(|_| Term { word: awkward_text(random), clue: awkward_text(random) })
            .collect()
    };
    puzzle.language = random.choice([None, Some(Language::German), Some(Language::BritishEnglish)]).unwrap();
    puzzle.set_preferred(terms(random));
    let limit = random.bool().then(Size::default);
    let source = SourceList { terms: terms(random), limit, seed: random.u64(..) };
    puzzle.set_source_list(random.bool().then_some(source));
}

fn add_clues(puzzle: &mut Puzzle, random: &mut Rng) {
    let spans: Vec<_> = puzzle.label().all_entries().map(|entry| entry.span()).collect();
    puzzle.edit_clues(|clues| {
        for &span in &spans {
            let mut clue = Clue::new(awkward_text(random));
            clue.enumeration = random.choice(["", "", "4,3", "5-3"]).unwrap().to_owned();
            clue.linked.extend(random.choice(&spans).filter(|&&other| other != span && random.u8(..8) == 0));
            if random.u8(..8) == 0 {
                clue.annotation = awkward_text(random);
                clue.is_draft = random.bool();
                clue.is_flagged = random.bool();
            }
            clues.set(span, clue);
        }
    });
}

fn disturb(puzzle: &mut Puzzle, random: &mut Rng) {
    let size = puzzle.grid().size();
    let at = Position::new(random.usize(..size.rows()), random.usize(..size.cols()));
    match random.u8(..5) {
        0 => puzzle.edit_grid(|grid| grid[at] = Square::BLACK),
        1 => puzzle.edit_grid(|grid| grid[at] = Square::with_text("Q")),
        2 => puzzle.reshape(Reshape::InsertColumn(at.col)).unwrap(),
        3 if size.rows() > 1 => puzzle.reshape(Reshape::DeleteRow(at.row)).unwrap(),
        _ => puzzle.reshape(Reshape::Transpose).unwrap(),
    }
}
