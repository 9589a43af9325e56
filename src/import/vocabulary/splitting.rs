//! Working out what parts a list's lines, and cutting them there.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::anki::Preamble;
use super::row::{Row, Separator, Table, most, single_spaced};
use super::{limits, markers, spaces};
use crate::format::FormatError;
use crate::table::{self, DELIMITERS};

/// What people type between a word and its clue. A bare hyphen belongs to the word.
const PAIR_MARKS: [&str; 10] = [":", "：", " -- ", " - ", "- ", " – ", "—", " -> ", " → ", "="];

/// It parts a word from its clue when nothing else does.
const WIDE_GAP: &str = "   ";

/// How many lines have a say in the separator.
const LINES_SAMPLED: usize = 2000;

/// Text in brackets or quotes, whose punctuation parts nothing.
static ENCLOSED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"\([^()]*\)|"[^"]*""#).expect("the pattern is valid"));
/// The spaces that line up columns.
static GAP: LazyLock<Regex> = LazyLock::new(|| Regex::new("  +").expect("the pattern is valid"));

/// The lines that hold anything, in their fields and without their bullets and numbers.
pub(super) fn table(text: &str) -> Result<Table, FormatError> {
    let text = limits::checked(text)?;
    let preamble = Preamble::of(text);
    let items =
        text.lines().skip(preamble.line_count).filter(|line| !markers::is_remark(line) && !is_rule(line));
    let sample: Vec<&str> = items.map(|line| markers::strip(line).0).take(LINES_SAMPLED).collect();
    let declared = preamble.delimiter.or_else(|| table::declared_delimiter(text));
    let separator = declared.map_or_else(|| separator(&sample), Separator::Delimiter);
    if separator == Separator::Pair && most(&sample, |line| is_lined_up(line)) {
        let lines: Vec<_> = text.lines().map(|line| GAP.replace_all(line.trim(), "\t")).collect();
        return Ok(from_rows(Separator::Delimiter('\t'), delimited_rows(&lines.join("\n"), '\t')));
    }
    let mut rows = match separator {
        Separator::Delimiter(delimiter) => delimited_rows(text, delimiter),
        Separator::Pair => rows_of_lines(text, pair),
        Separator::FirstSpace => rows_of_lines(text, spaces::first_word_and_rest),
    };
    let preamble_lines = preamble.line_count + usize::from(table::declared_delimiter(text).is_some());
    rows.retain(|row| row.line > preamble_lines);
    for row in &mut rows {
        preamble.clean(row);
    }
    Ok(from_rows(separator, rows))
}

/// The row of a spreadsheet that has these `cells`.
pub(super) fn row_of_cells<'a>(line: usize, cells: impl Iterator<Item = &'a str>) -> Row {
    let mut fields: Vec<String> = cells.map(single_spaced).collect();
    let is_marked = markers::strip_first(&mut fields);
    Row { line, fields, is_marked, is_set_apart: false }
}

/// A table of the `rows` that hold anything.
pub(super) fn from_rows(separator: Separator, mut rows: Vec<Row>) -> Table {
    rows.retain(|row| !row.filled().all(is_rule));
    for index in 1..rows.len() {
        rows[index - 1].is_set_apart = rows[index].line > rows[index - 1].line + 1;
    }
    markers::strip_bare_numbers(&mut rows);
    Table { separator, rows }
}

fn delimited_rows(text: &str, delimiter: char) -> Vec<Row> {
    let lines: Vec<&str> = text.split('\n').collect();
    let row = |record: table::Record| match lines[record.line - 1] {
        line if markers::is_remark(line) => remark(record.line, line),
        _ => row_of_cells(record.line, record.fields()),
    };
    table::records(text, delimiter).map(row).collect()
}

fn rows_of_lines(text: &str, split: fn(&str) -> Vec<String>) -> Vec<Row> {
    let row = |(line, text)| {
        if markers::is_remark(text) {
            return remark(line, text);
        }
        let (bare, is_marked) = markers::strip(text);
        Row { line, fields: split(bare), is_marked, is_set_apart: false }
    };
    (1..).zip(text.lines()).map(row).collect()
}

/// A comment is one field, whatever its punctuation.
fn remark(line: usize, text: &str) -> Row {
    let text = text.trim().trim_end_matches(DELIMITERS);
    Row { line, fields: vec![text.to_owned()], is_marked: false, is_set_apart: false }
}

/// Whether `text` is blank, only draws a line, or is the fence of a code block.
fn is_rule(text: &str) -> bool {
    text.starts_with("```")
        || text.chars().all(|character| character.is_whitespace() || "-=_*+:|`\u{1a}".contains(character))
}

/// Whether spaces alone set `line` out in three columns or more.
fn is_lined_up(line: &str) -> bool {
    line.contains("  ") && GAP.find_iter(line).count() > 1 && first_pair_mark(line).is_none()
}

/// The separator that comes first on most lines: the colon in `cat: small, furry`.
fn separator(lines: &[&str]) -> Separator {
    let masked = lines.iter().map(|line| masked(line));
    let (pairs, others): (Vec<String>, Vec<String>) = masked.partition(|line| is_pair(line));
    let (separator, votes) = match table::likeliest_delimiter(others.iter().map(String::as_str)) {
        Some((delimiter, votes)) if votes >= pairs.len() => (Separator::Delimiter(delimiter), votes),
        _ => (Separator::Pair, pairs.len()),
    };
    // A mark that only some lines have may be punctuation in their clues.
    if votes < lines.len() && spaces::start_with_answers(lines) { Separator::FirstSpace } else { separator }
}

/// Whether a pair mark comes before any delimiter.
fn is_pair(line: &str) -> bool {
    let mark = first_pair_mark(line).map(|(at, _)| at).or_else(|| line.find(WIDE_GAP));
    !line.contains('\t') && mark.is_some_and(|at| !line[..at].contains(DELIMITERS))
}

/// `line`, of the same length in bytes, with whatever brackets or quotes enclose blotted out.
fn masked(line: &str) -> String {
    ENCLOSED.replace_all(line, |enclosed: &Captures<'_>| "x".repeat(enclosed[0].len())).into_owned()
}

/// The first pair mark that has text after it, and where it is. A colon at the end belongs to a heading.
fn first_pair_mark(line: &str) -> Option<(usize, &'static str)> {
    let marks = PAIR_MARKS.into_iter().filter_map(|mark| Some((line.find(mark)?, mark)));
    marks.min_by_key(|&(at, _)| at).filter(|(at, mark)| at + mark.len() < line.len())
}

/// `line` as a word, or a word and its clue.
pub(super) fn pair(line: &str) -> Vec<String> {
    // Most lines of a dictionary end here.
    if line.chars().all(char::is_alphanumeric) {
        return vec![line.to_owned()];
    }
    let masked = masked(line);
    let split_at = |(at, mark): (usize, &str)| (&line[..at], &line[at + mark.len()..]);
    // One line of such a list may have a tab, a wide gap or a comma in place of the usual mark.
    let stand_in = || ["\t", WIDE_GAP, ", "].into_iter().find_map(|mark| Some((masked.find(mark)?, mark)));
    let halves = first_pair_mark(&masked).map(split_at);
    match halves.or_else(|| split_at_bracket(line)).or_else(|| stand_in().map(split_at)) {
        Some((word, clue)) => vec![unquoted(word), unquoted(clue)],
        None => vec![unquoted(line)],
    }
}

/// The word and the clue of `cat (Small pet)` or `cat (n.) Small pet`.
fn split_at_bracket(line: &str) -> Option<(&str, &str)> {
    let (word, rest) = line.split_once(" (")?;
    match rest.split_once(')') {
        Some((note, "")) if markers::is_part_of_speech(note) => None,
        Some((note, clue)) if !clue.is_empty() && !note.contains('(') => {
            Some((&line[..line.len() - clue.len()], clue))
        }
        _ => Some((word, rest.strip_suffix(')').unwrap_or(rest))),
    }
}

fn unquoted(text: &str) -> String {
    let text = text.trim();
    let inside = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).map_or_else(|| single_spaced(text), single_spaced)
}
