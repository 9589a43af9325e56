use serde_json::{Value, json};

use super::*;

/// `CAT/O#O` with `changes` made to its fields.
fn file(changes: Value) -> String {
    let mut file = json!({
        "version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 3, "height": 2},
        "puzzle": [[1, 0, 2], [0, "#", "0"]], "solution": [["c", "A", "T"], ["O", null, "O"]],
        "clues": {"Down": [[2.0, "Toward"], ["1", "Firm"]], "Across": [[1, "Pet"]]},
    });
    changes.as_object().unwrap().iter().for_each(|(key, value)| file[key] = value.clone());
    file.to_string()
}

#[test]
fn clues_go_by_number_with_or_without_the_wrapper() {
    for text in [file(json!({})), format!("\nipuz({});\n", file(json!({})))] {
        let reading = read(text);
        assert_eq!(
            (reading.puzzle, reading.warnings),
            (puzzle("CAT/O#O", &["Pet", "Firm", "Toward"]), vec![])
        );
    }
    let bare = read(file(json!({"clues": {"Across": ["Pet"], "Down": ["Firm", "Toward"]}})));
    assert_eq!(bare.puzzle, puzzle("CAT/O#O", &["Pet", "Firm", "Toward"]));
}

#[test]
fn cells_count_from_0_or_1_and_are_not_written() {
    for base in [0, 1] {
        let cells = [[2 + base, base], [2 + base, 1 + base]];
        let reading =
            read(file(json!({"clues": {"Down": [{"number": "•", "clue": "Toward", "cells": cells}]}})));
        assert_eq!(clues(&reading.puzzle), ["2-Down Toward"]);
        assert!(!written(&reading.puzzle, Format::Ipuz).contains("cells"));
    }
}

#[test]
fn squares_come_in_many_shapes() {
    let reading = read(file(json!({
        "empty": ":", "block": "*", "styles": {"ring": {"shapebg": "circle"}},
        "puzzle": [[{"cell": 1, "style": "ring"}, {"style": {"color": "C0C0C0"}}, {"style": {"barred": "L"}, "cell": 2}],
                   [":", null, {"cell": ":", "value": "G"}]],
        "solution": [[{"value": "0", "cell": 1}, ["AB", "C"], 2], [{"Across": "#", "Down": "#"}, null, ":"]],
    })));
    assert_eq!(reading.puzzle.grid().to_sketch(), "0AB./#_G");
    assert_eq!(squares(&reading.puzzle, Square::is_circled), [(0, 0)]);
    assert_eq!(squares(&reading.puzzle, Square::is_shaded), [(0, 1)]);
    assert_eq!(reading.puzzle.grid().bars().map(|bar| bar.start).collect::<Vec<_>>(), [Position::new(0, 1)]);
    assert_lines(&reading.warnings, &["several right answers", "given to the solver"]);
}

#[test]
fn numbers_of_its_own_are_replaced_and_no_clue_is_lost() {
    let reading = read(file(json!({
        "puzzle": [[7, 0, 0], [8, "#", {"style": {"mark": {"BR": "9"}}}]],
        "clues": {"Across": [["7-x", "Pet"], [5, "Astray"]], "Down": [["T-9", "Toward"]], "Diagonal": [[7, "Slant"]]},
    })));
    assert_eq!(clues(&reading.puzzle), ["1-Across Pet", "2-Down Toward"]);
    assert_eq!(reading.puzzle.clues().loose, [Clue::new("Astray")]);
    assert_lines(&reading.warnings, &["numbering of its own", "corner marks", "\"Diagonal\"", "\"Astray\""]);
}

#[test]
fn linked_entries_and_enumerations_are_read() {
    let clue = json!({"number": 1, "clue": "Both", "enumeration": "3 2", "continued": [{"direction": "Down", "number": "2"}]});
    let puzzle = read(file(json!({"showenumerations": true, "clues": {"Across": [clue]}}))).puzzle;
    assert_eq!(clues(&puzzle), ["1-Across Both (3,2)"]);
    assert_eq!(puzzle.clues().placed.values().next().unwrap().written_for, "CATTO");
}

#[test]
fn unknown_fields_are_written_again_or_reported() {
    let reading = read(file(json!({"date": "02/28/2026", "example:id": "7", "example:map": {"a": 1}})));
    assert_lines(&reading.warnings, &["example:map"]);
    let again: Value = serde_json::from_str(&written(&reading.puzzle, Format::Ipuz)).unwrap();
    assert_eq!((&again["date"], &again["example:id"]), (&json!("02/28/2026"), &json!("7")));
}

#[test]
fn a_missing_solution_is_explained() {
    assert_lines(&read(file(json!({"solution": null}))).warnings, &["holds no solution"]);
}

#[test]
fn other_puzzles_and_wrong_shapes_are_refused() {
    assert_refused(file(json!({"kind": ["http://ipuz.org/sudoku#1"]})), "not a crossword");
    assert_refused(file(json!({"clues": {"Inward": [[1, "x"]]}})), "Inward");
    assert_refused(file(json!({"solution": [["A"], ["B"]]})), "row 1 of \"solution\" has 1 squares");
    assert_refused(file(json!({"dimensions": {"width": 100000, "height": 100000}})), "outside the limits");
    assert_refused(format!("// a note\n{}", file(json!({}))), "line 1: ipuz must start with {");
    assert_refused("{\"version\": 1,\n\"kind\": [}", "line 2");
}

#[test]
fn entities_in_any_field_and_the_explanations_of_clues_are_read() {
    let puzzle = read(
        r#"{"kind": ["http://ipuz.org/crossword#1"], "publisher": "Pen &amp; Paper", "origin": "A &amp; B",
            "puzzle": [[1, 0]], "clues": {"Across": [{"number": 1, "clue": "x", "explanation": "<i>Why</i>"}]}}"#,
    )
    .puzzle;
    let values: Vec<_> = puzzle.details().extra.iter().map(|(_, value)| value).collect();
    assert_eq!(values, ["Pen & Paper", "A & B"]);
    assert_eq!(puzzle.clues().all().next().unwrap().annotation, "{/Why/}");
}
