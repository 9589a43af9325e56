//! Our files against other people's readers, which `.ci/readers` installs.

use std::path::{Path, PathBuf};
use std::process::Command;

use crossedit::{Direction, Entry, Format, Options, Puzzle};
use serde_json::{Value, json};

use crate::formats::{crosswords, open};
use crate::sandbox::Sandbox;

/// Puzzles with what readers have tripped over: no title, links, styles, bars, rebuses and notes.
const SAMPLES: [(&str, &str); 4] = [
    ("linked", "## Grid\nCAT\nO#O\nWET\n## Clues\nA1. Pet\nA3. Damp\nD1. Calf (3,3)\n Linked: D2"),
    (
        "rich",
        "Title: Rich & <Strange>\nNotes: One\\nTwo\n## Grid\n*AT\nO#O\nWET\n## Rebus\nr1c1: SC\n## Clues\n\
         A1. Sing, in {/Emma/} & “Café” 🔥\nA3. {*Bold*} text; 1 < 2\nD1. {=Boat=} (4)\n Annotation: Why\nD2. Tyke",
    ),
    ("barred", "## Grid\nABC\nDEF\n## Bars\n.|.\n...\n## Clues\nA1. a\nA4. b\nD1. c\nD2. d\nD3. e"),
    ("digits", "Extra: Date = soon\n## Grid\n007\n1AB\n## Clues\nA1. a\nA4. b\nD1. c\nD2. d\nD3. e"),
];

/// What `reader` makes of each of `files`, in the form that `read.py` describes.
fn readings(reader: &str, files: &[PathBuf]) -> Vec<Value> {
    let folder =
        PathBuf::from(std::env::var_os("CROSSEDIT_READERS").expect("set CROSSEDIT_READERS, as .ci/run does"));
    let scripts = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/readers");
    let output = if reader == "xd-crossword-tools" {
        Command::new("node")
            .env("NODE_PATH", folder.join("node_modules"))
            .arg(scripts.join("read.cjs"))
            .args(files)
            .output()
    } else {
        Command::new(folder.join("bin/python")).arg(scripts.join("read.py")).arg(reader).args(files).output()
    };
    let output = output.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The samples, and the public puzzles.
fn puzzles() -> Vec<(String, Puzzle)> {
    let sample = |(name, text): (&str, &str)| {
        let reading = crossedit::read(
            format!("crossedit 2\nNumbering: standard\n{text}").as_bytes(),
            &Options::default(),
        )
        .unwrap();
        (name.to_owned(), reading.puzzle)
    };
    let public =
        crosswords().map(|(path, _)| (path.file_name().unwrap().display().to_string(), open(&path).puzzle));
    SAMPLES.map(sample).into_iter().chain(public).collect()
}

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// How the row of `theirs` for `entry` differs from it, if it does.
fn difference(puzzle: &Puzzle, entry: &Entry, theirs: &Value) -> Option<String> {
    let is_its_row = |row: &&Value| row[0] == entry.direction().to_string() && row[1] == entry.number();
    let clue = puzzle.clue(entry).map(|clue| words(&clue));
    let Some(row) = theirs["clues"].as_array()?.iter().find(is_its_row) else {
        return clue.map(|_| format!("{entry} is missing"));
    };
    let text = words(row[2].as_str().unwrap());
    let has_clue = match &clue {
        // An enumeration may follow.
        Some(clue) => text == *clue || text.starts_with(&format!("{clue} (")),
        None => ["", "-"].contains(&text.as_str()) || text.starts_with("See ") || text.starts_with('('),
    };
    // In .jpz a linked answer runs on through its other entries.
    let has_answer = match (entry.answer(puzzle.grid()), row[3].as_str()) {
        (Some(ours), Some(answer)) => answer.to_uppercase().starts_with(&ours),
        _ => true,
    };
    (!has_clue || !has_answer)
        .then(|| format!("{entry} is {row}, not {clue:?} {:?}", entry.answer(puzzle.grid())))
}

fn differences(puzzle: &Puzzle, theirs: &Value) -> Vec<String> {
    if let Some(error) = theirs["error"].as_str() {
        return vec![error.to_owned()];
    }
    let labeling = puzzle.label();
    let entries =
        [Direction::Across, Direction::Down].into_iter().flat_map(|direction| labeling.entries(direction));
    let mut found: Vec<_> = entries.filter_map(|entry| difference(puzzle, entry, theirs)).collect();
    if words(theirs["title"].as_str().unwrap()) != words(puzzle.title()) {
        found.push(format!("the title is {}", theirs["title"]));
    }
    if let Some(circles) = theirs["circles"].as_array() {
        // puzpy drops the circle of a rebus in Across Lite text.
        for (at, square) in puzzle.grid().squares().filter(|(_, square)| !square.is_rebus()) {
            if square.is_circled() != circles.contains(&json!([at.row, at.col])) {
                found.push(format!("the circle at {at} differs"));
            }
        }
    }
    found
}

/// Asserts that `reader` finds in each file of `format` the clues and answers that crossedit does.
fn assert_agrees(reader: &str, format: Format) {
    let sandbox = Sandbox::new();
    let mut files = Vec::new();
    for (name, puzzle) in puzzles() {
        let has_voids = puzzle.grid().squares().any(|(_, square)| square.is_void());
        if has_voids && reader == "xd-crossword-tools" {
            // It takes `_` for a letter, as the export's notice says.
            continue;
        }
        // Across Lite's formats refuse bars.
        if let Ok(writing) = crossedit::write(&puzzle, format, &Options::default()) {
            let name = format!("{name}.{}", format.extension());
            sandbox.write(&name, writing.bytes);
            files.push(sandbox.path(&name));
        }
    }
    let readings = readings(reader, &files);
    assert!(files.len() > 40 && readings.len() == files.len());
    let mut faults = Vec::new();
    for (path, theirs) in files.iter().zip(&readings) {
        if let Some(first) = differences(&open(path).puzzle, theirs).first() {
            faults.push(format!("{}: {first:.300}", path.file_name().unwrap().display()));
        }
    }
    assert!(faults.is_empty(), "{reader} on {format}:\n{}", faults.join("\n"));
}

#[test]
#[ignore = "needs CROSSEDIT_SHARED and CROSSEDIT_READERS"]
fn puzpy_reads_puz() {
    assert_agrees("puzpy", Format::Puz);
}

#[test]
#[ignore = "needs CROSSEDIT_SHARED and CROSSEDIT_READERS"]
fn puzpy_reads_across_lite_text() {
    assert_agrees("puzpy", Format::AcrossLite);
}

#[test]
#[ignore = "needs CROSSEDIT_SHARED and CROSSEDIT_READERS"]
fn ipuz_validates_and_pypuz_reads_ipuz() {
    assert_agrees("ipuz", Format::Ipuz);
    assert_agrees("pypuz", Format::Ipuz);
}

#[test]
#[ignore = "needs CROSSEDIT_SHARED and CROSSEDIT_READERS"]
fn pypuz_reads_jpz_zipped_and_bare() {
    assert_agrees("pypuz", Format::Jpz);
    assert_agrees("pypuz", Format::Xml);
}

#[test]
#[ignore = "needs CROSSEDIT_SHARED and CROSSEDIT_READERS"]
fn xdformat_reads_xd() {
    assert_agrees("xdformat", Format::Xd);
}

#[test]
#[ignore = "needs CROSSEDIT_SHARED and CROSSEDIT_READERS"]
fn xd_crossword_tools_reads_xd() {
    assert_agrees("xd-crossword-tools", Format::Xd);
}

#[test]
#[ignore = "needs qpdf"]
fn qpdf_finds_no_fault_in_any_layout() {
    let sandbox = Sandbox::new();
    sandbox.write("rich.txt", format!("crossedit 2\nNumbering: standard\n{}", SAMPLES[1].1));
    sandbox.write("search.txt", "crossedit 1\n## Grid\nCAT\nXYZ\n## Words\n- cat\n");
    for (file, layout) in [
        ("rich.txt", "puzzle"),
        ("rich.txt", "key"),
        ("rich.txt", "manuscript"),
        ("search.txt", "puzzle"),
        ("search.txt", "key"),
    ] {
        let name = format!("{file}.{layout}.pdf");
        assert_eq!(sandbox.run(&["print", file, &name, "--layout", layout]).status, 0);
        let check = Command::new("qpdf").arg("--check").arg(sandbox.path(&name)).output().unwrap();
        assert!(check.status.success(), "{name}: {}", String::from_utf8_lossy(&check.stderr));
    }
}
