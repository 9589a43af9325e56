//! Other people's files against their known readings.

use std::path::{Path, PathBuf};

use crossedit::{Direction, Format, Options, Puzzle, Reading};
use serde_json::{Value, json};

use crate::sandbox::{Sandbox, shared};

const WRITTEN: [Format; 7] =
    [Format::Text, Format::Puz, Format::AcrossLite, Format::Ipuz, Format::Xd, Format::Jpz, Format::Xml];

/// Each public file with its expected reading.
fn cases() -> Vec<(PathBuf, Value)> {
    let expected: Value =
        serde_json::from_slice(&std::fs::read(shared("puzzles/expected.json")).unwrap()).unwrap();
    let case = |(name, reading): (&String, &Value)| (shared("puzzles").join(name), reading.clone());
    let cases: Vec<_> = expected.as_object().unwrap().iter().map(case).collect();
    assert!(cases.len() > 50);
    cases
}

pub fn crosswords() -> impl Iterator<Item = (PathBuf, Value)> {
    cases().into_iter().filter(|(_, expected)| expected["refuse"].is_null())
}

pub fn open(path: &Path) -> Reading {
    crossedit::read(&std::fs::read(path).unwrap(), &Options::default())
        .unwrap_or_else(|error| panic!("{path:?}: {error}"))
}

fn items(value: &Value) -> Vec<Value> {
    value.as_array().cloned().unwrap_or_default()
}

/// The grid, under the keys of the expected readings.
fn describe(puzzle: &Puzzle) -> Value {
    let grid = puzzle.grid();
    let mut blocks = vec![String::new(); grid.size().rows()];
    let [mut circles, mut voids, mut rebus, mut bars] = [const { Vec::new() }; 4];
    for (at, square) in grid.squares() {
        blocks[at.row].push(if square.is_open() { '.' } else { '#' });
        circles.extend(square.is_circled().then(|| json!([at.row, at.col])));
        voids.extend(square.is_void().then(|| json!([at.row, at.col])));
        rebus.extend(square.is_rebus().then(|| json!([at.row, at.col, square.text()])));
        for (direction, side) in [(Direction::Down, "B"), (Direction::Across, "R")] {
            bars.extend(grid.has_bar(at, direction).then(|| json!([at.row, at.col, side])));
        }
    }
    json!({"blocks": blocks, "circles": circles, "voids": voids, "rebus": rebus, "bars": bars})
}

fn entries(puzzle: &Puzzle, direction: Direction) -> Vec<Value> {
    let row =
        |entry: &crossedit::Entry| json!([entry.number(), entry.answer(puzzle.grid()), puzzle.clue(entry)]);
    puzzle.label().entries(direction).iter().map(row).collect()
}

/// Whether `clue` is the expected one. That may have markup: then its words are sought among the marks.
fn is_expected_clue(clue: &Value, expected: &Value) -> bool {
    match (clue.as_str(), expected.as_str()) {
        (Some(clue), Some(marked)) if marked.contains(['{', '<']) => {
            let mut rest = marked.chars();
            !clue.contains(['{', '<']) && clue.chars().all(|wanted| rest.any(|found| found == wanted))
        }
        _ => clue == expected,
    }
}

#[test]
#[ignore = "needs CROSSEDIT_SHARED"]
fn public_files_give_their_expected_readings() {
    for (path, expected) in crosswords() {
        let Reading { puzzle, warnings, .. } = open(&path);
        assert_eq!(
            [puzzle.title(), puzzle.author()],
            [&expected["title"], &expected["author"]].map(|it| it.as_str().unwrap())
        );
        for (key, found) in describe(&puzzle).as_object().unwrap() {
            assert_eq!(items(found), items(&expected[key]), "{key} of {path:?}");
        }
        let is_renumbered = expected["numbering"] == "own";
        let has_no_answers =
            items(&expected["across"]).iter().all(|entry| entry[1].is_null() && !entry[2].is_null());
        assert!(!(is_renumbered || has_no_answers) || !warnings.is_empty(), "{path:?}");
        for (direction, key) in [(Direction::Across, "across"), (Direction::Down, "down")] {
            let wanted =
                items(&expected[if is_renumbered { format!("standard_{key}") } else { key.to_owned() }]);
            let found = entries(&puzzle, direction);
            assert_eq!(found.len(), wanted.len(), "{path:?}");
            for (found, wanted) in found.iter().zip(&wanted) {
                // A note allows a clue where the file's squares for it are wrong.
                let is_optional = wanted[2].is_null() && is_renumbered && expected["note"].is_string();
                let is_right = is_expected_clue(&found[2], &wanted[2]) || is_optional;
                assert!(
                    found[0] == wanted[0] && found[1] == wanted[1] && is_right,
                    "{path:?}: {found}, not {wanted}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs CROSSEDIT_SHARED"]
fn public_files_that_are_no_crosswords_are_refused() {
    let refused: Vec<_> =
        cases().into_iter().filter(|(_, expected)| expected["refuse"].is_string()).collect();
    assert!(!refused.is_empty());
    for (path, _) in refused {
        let path = path.to_str().unwrap();
        Sandbox::new().run(&["convert", path, "out.ipuz"]).assert_refused(&[path]);
    }
}

#[test]
#[ignore = "needs CROSSEDIT_SHARED"]
fn public_files_survive_each_format_that_can_hold_them() {
    for (path, expected) in crosswords() {
        let puzzle = open(&path).puzzle;
        for format in WRITTEN {
            let is_across_lite = matches!(format, Format::Puz | Format::AcrossLite);
            let result = crossedit::write(&puzzle, format, &Options::default());
            assert_eq!(
                result.is_err(),
                is_across_lite && expected["bars"].is_array(),
                "{path:?} as {format}"
            );
            let Ok(writing) = result else { continue };
            let copy = crossedit::read(&writing.bytes, &Options::default()).unwrap().puzzle;
            let context = format!("{path:?} as {format}: {:?}", writing.losses);
            assert_eq!(writing.losses.is_empty(), copy == puzzle, "{context}");
            let changes_clues = |loss: &String| is_across_lite && loss.contains("clue text");
            let compared = if writing.losses.iter().any(changes_clues) { 2 } else { 3 };
            for direction in [Direction::Across, Direction::Down] {
                let rows = |puzzle| {
                    Vec::from_iter(
                        entries(puzzle, direction).iter().map(|row| items(row)[..compared].to_vec()),
                    )
                };
                assert_eq!(rows(&copy), rows(&puzzle), "{context}");
            }
            assert!(is_across_lite || copy.grid() == puzzle.grid(), "{context}");
        }
    }
}
