//! Damaged and outsized files are refused or read, and never cause a panic.

use super::xml::{CFP, zipped};
use super::*;

fn valid_files() -> Vec<(Format, Vec<u8>)> {
    let mut files = Vec::from(EXCHANGED.map(|format| (format, write(&sample(), format).bytes)));
    files.push((Format::Cfp, CFP.into()));
    files
}

/// Reads `bytes`, and writes what comes of them.
fn survive(bytes: &[u8], target: Format) -> Option<Reading> {
    let reading = crate::format::read(bytes, &Options::default());
    let error = reading.as_ref().map_or_else(
        |error| Some(error.clone()),
        |reading| crate::format::write(&reading.puzzle, target, &Options::default()).err(),
    );
    let message = error.map(|error| error.to_string()).unwrap_or_default();
    assert!(!message.contains('\n') && !message.contains("would not open again"), "{message}");
    reading.ok()
}

#[test]
fn a_file_cut_short_is_refused_wherever_its_format_can_tell() {
    for (format, file) in valid_files() {
        for length in 0..file.trim_ascii_end().len() {
            let reading = survive(&file[..length], Format::Xd).filter(|reading| reading.format == format);
            match (format, reading) {
                // These have no mark at their end, and the last parts are optional.
                (Format::Xd | Format::AcrossLite, _) | (_, None) => {}
                (Format::Puz, Some(reading)) => assert_eq!(clues(&reading.puzzle), clues(&sample())),
                _ => panic!("{format} opened at {length} bytes"),
            }
        }
    }
}

#[test]
fn mutated_files_never_cause_a_panic() {
    let mut random = fastrand::Rng::with_seed(4);
    for (format, file) in valid_files() {
        let mut opened = 0;
        for _ in 0..400 {
            let mut bytes = file.clone();
            for _ in 0..random.usize(1..4) {
                let at = random.usize(..bytes.len());
                let span = at..(at + random.usize(..9)).min(bytes.len());
                match random.u8(..4) {
                    0 => bytes[at] = random.u8(..),
                    1 => bytes[at] = file[random.usize(..file.len())],
                    2 => drop(bytes.drain(span)),
                    _ => drop(bytes.splice(at..at, bytes[span].to_vec())),
                }
            }
            opened += usize::from(survive(&bytes, random.choice(EXCHANGED).unwrap()).is_some());
        }
        assert!(opened > 0 && opened < 400, "{format}: {opened}");
    }
}

#[test]
fn deep_nesting_and_defined_entities_are_refused() {
    assert_refused(format!("{{\"kind\": {}", "[".repeat(100_000)), "nested deeper");
    assert_refused(format!("<rectangular-puzzle>{}", "<a>".repeat(100_000)), "nested deeper");
    assert_refused("<!DOCTYPE a [<!ENTITY b \"c\">]><CROSSFIRE>&b;</CROSSFIRE>", "defines entities");
}

#[test]
fn small_files_cannot_ask_for_much_memory() {
    assert_refused(
        zipped(&[("a.xml", &vec![b' '; (16 << 20) + 1])]),
        "unpacks to more than the limit of 16 MB",
    );
    assert_refused(format!("## Metadata\nRebus: 1={}\n## Grid\n11\n", "A".repeat(256)), "rebus is longer");
    assert_refused(format!("{{\"kind\": [{}0]}}", "0,".repeat(1_000_000)), "more than 1000000 values");
    assert_refused(format!("## Grid\nAB\n## Clues\nA1. {}", "{".repeat(1_200_001)), "tags and braces");
    let row = format!("crossedit 1\n## Grid\n{}\n## Clues\n", "A".repeat(255));
    let link = |squares| format!("r1c1-r1c{squares}.\nLinked:{}\n", " A1".repeat(256));
    assert_refused(row + &(2..6).map(link).collect::<String>(), "squares in linked entries");
    let words = "<word x=\"1-255\" y=\"1-255\"/>".repeat(16);
    let grid = "<grid width=\"1\" height=\"1\"/>";
    assert_refused(
        format!("<rectangular-puzzle><crossword>{grid}{words}</crossword></rectangular-puzzle>"),
        "squares in words",
    );
}
