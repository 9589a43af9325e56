//! Random grids and puzzles for property tests. A failing one is shrunk to a simple case.

use fastrand::Rng;
use proptest::array::uniform5;
use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::{Just, Strategy, any, prop_oneof};
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use strum::VariantArray;

use super::{
    Clue, Details, Direction, Grid, Language, Numbering, Puzzle, Reshape, Size, SourceList, Square, Symmetry,
    Term,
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

/// One of [`puzzles`], for a test that makes other random choices too.
pub(crate) fn puzzle(random: &mut Rng) -> Puzzle {
    sample(puzzles(), random)
}

/// One of [`patterns`], for a test that makes other random choices too.
pub(crate) fn pattern(random: &mut Rng, largest: usize) -> Grid {
    sample(patterns(largest), random)
}

/// One of [`awkward_texts`], for a test that makes other random choices too.
pub(crate) fn awkward_text(random: &mut Rng) -> String {
    sample(awkward_texts(), random)
}

fn sample<T: std::fmt::Debug>(strategy: impl Strategy<Value = T>, random: &mut Rng) -> T {
    let mut runner = TestRunner::new(Config { rng_seed: RngSeed::Fixed(random.u64(..)), ..config(1) });
    strategy.new_tree(&mut runner).unwrap().current()
}

/// Text made of the pieces that break file formats.
pub(crate) fn awkward_texts() -> impl Strategy<Value = String> + Clone {
    vec(select(&PHRASES[..]), 0..5).prop_map(|phrases| phrases.concat())
}

/// Grids of up to `largest` squares a side, with black squares, voids and bars in varying measure.
pub(crate) fn patterns(largest: usize) -> impl Strategy<Value = Grid> {
    let shares = [0.5, 0.15, 0.25].map(|most: f64| prop_oneof![1 => Just(0.0), 3 => 0.0..most]);
    (1..=largest, 1..=largest, shares).prop_flat_map(|(cols, rows, [blocks, voids, bars])| {
        let size = Size::new(cols, rows).unwrap();
        let flags = [blocks, voids, bars, bars].map(weighted);
        vec(flags, size.area()).prop_map(move |squares| grid_of(size, &squares))
    })
}

fn grid_of(size: Size, squares: &[[bool; 4]]) -> Grid {
    let mut grid = Grid::new(size);
    for (at, &[is_black, is_void, bar_right, bar_below]) in size.positions().zip(squares) {
        if is_black || is_void {
            grid[at] = if is_black { Square::BLACK } else { Square::VOID };
        }
        grid.set_bar(at, Direction::Across, bar_right);
        grid.set_bar(at, Direction::Down, bar_below);
    }
    grid
}

/// Puzzles with every feature, edited afterwards so that some clues are stale, detached or broken.
pub(crate) fn puzzles() -> impl Strategy<Value = Puzzle> {
    let edits = vec((0..5_u8, any::<Index>(), option::weighted(0.15, awkward_texts())), 0..4);
    (settings_and_grids(), vec(clues(), 0..30), option::of(lists()), edits).prop_map(
        |(mut puzzle, clues, lists, edits)| {
            add_clues(&mut puzzle, clues);
            if let Some((language, preferred, source)) = lists {
                puzzle.language = language;
                puzzle.set_preferred(preferred);
                puzzle.set_source_list(source);
            }
            for (edit, square, version) in edits {
                if let Some(name) = version {
                    puzzle.keep_version(&name).unwrap();
                }
                disturb(&mut puzzle, edit, square);
            }
            puzzle
        },
    )
}

fn lettered_grids() -> impl Strategy<Value = Grid> {
    let square = (select(&SQUARE_TEXTS[..]), weighted(0.3), [0.125; 3].map(weighted));
    (patterns(7), any::<bool>(), vec(square, 49)).prop_map(|(mut grid, has_gaps, squares)| {
        for (at, (text, is_gap, [is_circled, is_shaded, is_locked])) in grid.size().positions().zip(squares) {
            grid[at].set_text(if has_gaps && is_gap { "" } else { text });
            grid[at].set_circled(is_circled);
            grid[at].set_shaded(is_shaded);
            grid[at].set_locked(is_locked);
        }
        grid
    })
}

fn settings_and_grids() -> impl Strategy<Value = Puzzle> {
    let banned = vec(select(&["OREO", "ÉTÉ", "R2D2"][..]), 0..3);
    let details = (uniform5(awkward_texts()), vec((awkward_texts(), awkward_texts()), 0..3)).prop_map(
        |([title, author, contact, copyright, notes], extra)| Details {
            title,
            author,
            contact,
            copyright,
            notes,
            extra,
        },
    );
    let rules = (select(Numbering::VARIANTS), select(Symmetry::VARIANTS), any::<bool>());
    (lettered_grids(), rules, banned, details).prop_map(
        |(grid, (numbering, symmetry, has_rules), banned, details)| {
            let mut puzzle = Puzzle::new(grid, numbering);
            puzzle.set_symmetry(symmetry);
            puzzle.rules = has_rules.then(|| "nyt".to_owned());
            puzzle.banned = banned.into_iter().map(str::to_owned).collect();
            *puzzle.details_mut() = details;
            puzzle
        },
    )
}

fn lists() -> impl Strategy<Value = (Option<Language>, Vec<Term>, Option<SourceList>)> {
    let terms = || vec((awkward_texts(), awkward_texts()).prop_map(|(word, clue)| Term { word, clue }), 0..3);
    let source = (terms(), option::of(Just(Size::default())), any::<u64>())
        .prop_map(|(terms, limit, seed)| SourceList { terms, limit, seed });
    (option::of(select(Language::VARIANTS)), terms(), option::of(source))
}

/// Clues, each with any entry to link it to.
fn clues() -> impl Strategy<Value = (Clue, Option<Index>)> {
    let extras = option::weighted(0.125, (awkward_texts(), any::<bool>(), any::<bool>()));
    let clue =
        (awkward_texts(), select(&["", "", "4,3", "5-3"][..]), extras).prop_map(|(text, lengths, extras)| {
            let (annotation, is_draft, is_flagged) = extras.unwrap_or_default();
            Clue { enumeration: lengths.to_owned(), annotation, is_draft, is_flagged, ..Clue::new(text) }
        });
    (clue, option::weighted(0.125, any::<Index>()))
}

fn add_clues(puzzle: &mut Puzzle, new: Vec<(Clue, Option<Index>)>) {
    let spans: Vec<_> = puzzle.label().all_entries().map(|entry| entry.span()).collect();
    puzzle.edit_clues(|clues| {
        for (&span, (mut clue, link)) in spans.iter().zip(new) {
            clue.linked.extend(link.map(|index| *index.get(&spans)).filter(|&other| other != span));
            clues.set(span, clue);
        }
    });
}

fn disturb(puzzle: &mut Puzzle, edit: u8, square: Index) {
    let size = puzzle.grid().size();
    let at = size.positions().nth(square.index(size.area())).unwrap();
    match edit {
        0 => puzzle.edit_grid(|grid| grid[at] = Square::BLACK),
        1 => puzzle.edit_grid(|grid| grid[at] = Square::with_text("Q")),
        2 => puzzle.reshape(Reshape::InsertColumn(at.col)).unwrap(),
        3 if size.rows() > 1 => puzzle.reshape(Reshape::DeleteRow(at.row)).unwrap(),
        _ => puzzle.reshape(Reshape::Transpose).unwrap(),
    }
}
