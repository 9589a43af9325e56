//! Writing and reading back: what is kept, and that every loss is named.

use std::path::Path;

use strum::VariantArray;

use super::*;
use crate::format::export::Export;
use crate::format::feature::{Fate, Feature};
use crate::format::losses::canonical;
use crate::puzzle::{Direction, Language, SourceList, Symmetry, Term, arbitrary};

const CORNER: Position = Position::new(0, 0);

/// The sample with `feature` added.
fn sample_with(feature: Feature) -> Puzzle {
    let mut puzzle = sample();
    let last = puzzle.label().entries(Direction::Down)[1].span();
    match feature {
        Feature::Letters | Feature::Circles | Feature::ClueText | Feature::Details => {}
        Feature::EmptySquares => return super::puzzle("CA./.../...", &["Pet"]),
        Feature::Shading => puzzle.edit_grid(|grid| grid[CORNER].set_shaded(true)),
        Feature::Bars => {
            puzzle = super::puzzle("CATS/ORAL", &[]);
            puzzle.edit_grid(|grid| grid.set_bar(Position::new(0, 1), Direction::Across, true));
            puzzle.edit_grid(|grid| grid.set_bar(CORNER, Direction::Down, true));
            puzzle.set_symmetry(Symmetry::of(puzzle.grid()));
        }
        Feature::Voids => puzzle.edit_grid(|grid| grid[Position::new(1, 1)] = Square::VOID),
        Feature::Emphasis => edit_first_clue(&mut puzzle, |clue| clue.text = "{/a/} {*b {/c/}*}".to_owned()),
        Feature::Enumerations => edit_first_clue(&mut puzzle, |clue| clue.enumeration = "3,3".to_owned()),
        Feature::Links => {
            let first_down = puzzle.label().entries(Direction::Down)[0].span();
            edit_first_clue(&mut puzzle, |clue| clue.linked = vec![last, first_down]);
        }
        Feature::OtherFields => {
            let fields = [("Date", "2026-02-28"), ("Editor", "An editor")];
            puzzle.details_mut().extra = fields.map(|(key, value)| (key.into(), value.into())).into();
        }
        Feature::Contact => puzzle.details_mut().contact = "1 High Street".to_owned(),
        Feature::SimpleNumbers => puzzle.set_numbering(Numbering::Simple),
        Feature::Symmetry => puzzle.set_symmetry(Symmetry::Quarter),
        Feature::Rules => puzzle.rules = Some("nyt".to_owned()),
        Feature::Locks => puzzle.edit_grid(|grid| grid[CORNER].set_locked(true)),
        Feature::Banned => drop(puzzle.banned.insert("OREO".to_owned())),
        Feature::DetachedClues => puzzle.edit_clues(|clues| clues.loose.push(Clue::new("Spare"))),
        Feature::ClueMarks => puzzle.edit_grid(|grid| grid[CORNER].set_text("H")),
        Feature::Annotations => edit_first_clue(&mut puzzle, |clue| clue.annotate("[c]{/ar/} (3) & rot")),
        Feature::Definitions => edit_first_clue(&mut puzzle, |clue| clue.text = "{=A root=} here".to_owned()),
        Feature::Language => puzzle.language = Some(Language::French),
        Feature::Preferred => puzzle.set_preferred(vec![Term::default()]),
        Feature::SourceList => puzzle.set_source_list(Some(SourceList::default())),
        Feature::Versions => puzzle.keep_version("first").unwrap(),
        Feature::Targets => edit_first_clue(&mut puzzle, |clue| {
            clue.text = "See 9-Down".to_owned();
            clue.targets = vec![Some(crate::puzzle::Span { length: 2, ..last })];
        }),
    }
    puzzle
}

#[test]
fn each_format_does_with_each_feature_what_the_table_says() {
    for (feature, format) in Feature::VARIANTS.iter().flat_map(|&it| EXCHANGED.map(|format| (it, format))) {
        let puzzle = sample_with(feature);
        let result = crate::format::write(&puzzle, format, &Options::default());
        match feature.fate_in(format) {
            Fate::Refused => assert!(result.unwrap_err().to_string().contains(feature.name())),
            Fate::Kept => {
                let writing = result.unwrap();
                let reading = read(&writing.bytes);
                assert_eq!((writing.losses, reading.warnings), (vec![], vec![]), "{feature:?} in {format}");
                assert_eq!((canonical(&reading.puzzle), reading.format), (canonical(&puzzle), format));
            }
            Fate::Dropped | Fate::Becomes(_) => assert_lines(&result.unwrap().losses, &[feature.name()]),
        }
    }
}

#[test]
fn the_manual_has_the_table() {
    let formats = Format::ALL.iter().filter(|&&format| format != Format::Xml);
    let row = |feature: Feature| {
        let cell = |&format: &Format| match feature.fate_in(format) {
            Fate::Kept => "yes".to_owned(),
            _ if !format.is_writable() => "no".to_owned(),
            Fate::Dropped => "no".to_owned(),
            Fate::Becomes(stand_in) => format!("as {stand_in}"),
            Fate::Refused => "refused".to_owned(),
        };
        format!("| {} | {} |\n", feature.name(), formats.clone().map(cell).collect::<Vec<_>>().join(" | "))
    };
    let names: Vec<_> = formats.clone().map(|format| format.name()).collect();
    let head = format!("| | {} |\n|---{}|\n", names.join(" | "), "|---".repeat(names.len()));
    let table = head + &Feature::VARIANTS.iter().copied().map(row).collect::<String>();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/formats.md");
    let page = std::fs::read_to_string(&path).unwrap();
    let start = page.find("| | text |").unwrap();
    let end = start + page[start..].find("\n\n").unwrap() + 1;
    if std::env::var_os("CROSSEDIT_UPDATE").is_some() {
        std::fs::write(path, [&page[..start], &table, &page[end..]].concat()).unwrap();
    } else {
        assert_eq!(page[start..end], table, "run the tests with CROSSEDIT_UPDATE=1");
    }
}

/// `puzzle` with fewer of the things that only the text format holds, so that some trips lose nothing.
fn simplified(puzzle: &Puzzle, random: &mut fastrand::Rng) -> Puzzle {
    let mut grid = puzzle.grid().clone();
    grid.size().positions().for_each(|position| grid[position].set_locked(false));
    let mut simple = Puzzle::new(grid, Numbering::Standard);
    let labeling = simple.label();
    let attached = puzzle.clues().placed.iter().filter(|(span, _)| labeling.entry(**span).is_some());
    simple.edit_clues(|clues| {
        for (&span, clue) in attached.take(2) {
            clues.set(span, Clue { written_for: String::new(), targets: Vec::new(), ..clue.clone() });
        }
    });
    simple.details_mut().title = arbitrary::awkward_text(random);
    simple
}

#[test]
fn no_losses_means_the_same_puzzle_and_the_grid_always_survives() {
    let mut random = fastrand::Rng::with_seed(4);
    let (mut lossless, mut lossy) = (0, 0);
    for round in 0..300 {
        let whole = arbitrary::puzzle(&mut random);
        let puzzle = if round % 2 == 0 { whole } else { simplified(&whole, &mut random) };
        for format in EXCHANGED {
            let writing = match crate::format::write(&puzzle, format, &Options::default()) {
                Ok(writing) => writing,
                Err(error) => {
                    assert!(error.to_string().contains("cannot hold"), "{error}\n{puzzle:?}");
                    continue;
                }
            };
            let copy = read(&writing.bytes).puzzle;
            assert_eq!(
                writing.losses.is_empty(),
                is_same(&copy, &puzzle, format),
                "{:?}\n{puzzle:?}",
                writing.losses
            );
            assert_eq!(
                copy.grid().to_sketch().replace('_', "#"),
                puzzle.grid().to_sketch().replace('_', "#")
            );
            assert!(copy.grid().bars().eq(puzzle.grid().bars()));
            *(if writing.losses.is_empty() { &mut lossless } else { &mut lossy }) += 1;
        }
    }
    assert!(lossless > 50 && lossy > 50, "{lossless} and {lossy}");
}

fn is_same(copy: &Puzzle, puzzle: &Puzzle, format: Format) -> bool {
    let exported = |puzzle| canonical(&Export::new(puzzle, format).unwrap().puzzle);
    copy.label() == puzzle.label() && exported(copy) == exported(puzzle)
}

#[test]
fn a_numbering_rule_that_changes_no_number_is_no_loss() {
    let mut puzzle = puzzle("AB/CD", &["See 2-Down"]);
    puzzle.set_numbering(Numbering::Simple);
    EXCHANGED.into_iter().for_each(|format| assert_lines(&write(&puzzle, format).losses, &[]));
}

#[test]
fn unchecked_squares_use_no_numbers_and_references_follow() {
    let mut puzzle = puzzle("CAT/O#O/WET", &["See 3-Across", "Damp", "Bovine", "Child"]);
    puzzle.set_numbering(Numbering::Simple);
    assert_eq!(clues(&puzzle)[0], "1-Across See 6-Across");
    for format in EXCHANGED {
        let expected = ["1-Across See 3-Across", "3-Across Damp", "1-Down Bovine", "2-Down Child"];
        assert_eq!(clues(&read(write(&puzzle, format).bytes).puzzle), expected);
    }
}

#[test]
fn symbols_and_zeros_are_letters() {
    for format in EXCHANGED {
        for sketch in ["007/12$/@?&", "XXX/X#X", "É-:/Ж量ß", "#", "A", "../.."] {
            let puzzle = puzzle(sketch, &["Clue"]);
            let writing = write(&puzzle, format);
            assert_eq!(
                (read(writing.bytes).puzzle, writing.losses),
                (puzzle, vec![]),
                "{sketch} in {format}"
            );
        }
    }
}

#[test]
fn a_byte_order_mark_and_windows_line_ends_change_nothing() {
    let mut puzzle = sample();
    edit_first_clue(&mut puzzle, |clue| clue.text = "α".to_owned());
    for format in [Format::AcrossLite, Format::Ipuz, Format::Xd, Format::Xml, Format::Exolve] {
        let text = format!("\u{feff}{}", written(&puzzle, format).replace('\n', "\r\n"));
        assert_eq!(read(text).puzzle, puzzle);
    }
}

#[test]
fn formats_are_found_by_name_and_by_extension() {
    for &format in Format::ALL {
        assert_eq!(format.name().parse(), Ok(format));
    }
    let of = |path| Format::from_path(Path::new(path));
    assert_eq!(
        [of("a.PUZ"), of("a.puz.txt"), of("a.pdf"), of("puz")],
        [Some(Format::Puz), Some(Format::Text), None, None]
    );
}

#[test]
fn bare_grids_are_not_taken_for_other_formats() {
    for text in [
        "[[\"#\",\"A\"],[\"B\",\"C\"]]",
        "{[T,F],[F,F]}",
        "{\"#..\", \"...\"}",
        "{\"grid\": [\"#..\", \"...\"]}",
        "Title: Mini\n#..\n...\n",
        "Title: Mini\n\n#..\n...\n",
        "Title: Mini\n\n\n1 0 0\n0 0 0\n",
        "## ..\n.. ##\n",
        "1. #..\n2. ...\n",
        "crossedit 1\n\n## Grid\n\nAB\n\n## Clues\n\nA1. <rectangular-puzzle> ~ AB\n",
    ] {
        assert_eq!(crate::format::detect::format_of(text, &Options::default()), Ok(Format::Text), "{text}");
    }
}
