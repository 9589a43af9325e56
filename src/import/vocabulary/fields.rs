//! Working out what parts a list's lines, and cutting them there.

use super::{Row, markers};

/// What comes between a word and the rest of its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    /// A spreadsheet's delimiter, any number of times.
    Delimiter(char),
    /// One of [`PAIR_MARKS`], once.
    Pair,
}

/// In the order that settles a tie.
pub(crate) const DELIMITERS: [char; 7] = ['\t', '|', ';', ',', '，', '、', '،'];
/// What people type between a word and its clue. A bare hyphen belongs to the word.
const PAIR_MARKS: [&str; 10] = [":", "：", " -- ", " - ", "- ", " – ", "—", " -> ", "=", " ("];
/// How many lines have a say in the separator.
const LINES_SAMPLED: usize = 2000;

/// The lines that hold anything, without their bullets and numbers.
pub(super) fn rows(text: &str) -> (Separator, Vec<Row>) {
    let separator = separator(text);
    let mut rows: Vec<Row> = Vec::new();
    let (mut rest, mut line) = (text, 1);
    while !rest.is_empty() {
        let (fields, is_marked, after) = match separator {
            _ if is_remark(first_line(rest)) => {
                (vec![first_line(rest).trim().to_owned()], false, next_line(rest))
            }
            Separator::Delimiter(delimiter) => {
                let (mut fields, after) = record(rest, delimiter);
                let is_marked = markers::strip_first(&mut fields);
                (fields, is_marked, after)
            }
            Separator::Pair => {
                let (bare, is_marked) = markers::strip(first_line(rest));
                (pair(bare), is_marked, next_line(rest))
            }
        };
        if !fields.iter().all(|field| is_rule(field)) && !rest.starts_with("sep=") {
            rows.push(Row { line, fields, is_marked, is_set_apart: false });
        } else if let Some(last) = rows.last_mut() {
            last.is_set_apart = true;
        }
        line += rest[..rest.len() - after.len()].matches('\n').count();
        rest = after;
    }
    markers::strip_bare_numbers(&mut rows);
    (separator, rows)
}

/// A comment, or a Markdown heading.
pub(super) fn is_remark(line: &str) -> bool {
    line.starts_with("//") || (line.starts_with('#') && line.trim_start_matches('#').starts_with(' '))
}

/// Whether `text` is blank, or only draws a line.
fn is_rule(text: &str) -> bool {
    text.chars().all(|character| character.is_whitespace() || "-=_*+:|`\u{1a}".contains(character))
}

fn first_line(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(line, _)| line)
}

fn next_line(text: &str) -> &str {
    text.split_once('\n').map_or("", |(_, rest)| rest)
}

/// The separator that comes first on most lines: the colon in `cat: small, furry`.
fn separator(text: &str) -> Separator {
    let lines = text.lines().filter(|line| !is_remark(line) && !is_rule(line)).take(LINES_SAMPLED);
    let votes: Vec<Separator> = lines.filter_map(first_separator).collect();
    let choices = DELIMITERS.map(Separator::Delimiter).into_iter().chain([Separator::Pair]);
    let count = |choice: &Separator| votes.iter().filter(|vote| *vote == choice).count();
    choices.rev().max_by_key(count).filter(|_| !votes.is_empty()).unwrap_or(Separator::Pair)
}

fn first_separator(line: &str) -> Option<Separator> {
    let line = markers::strip(line).0;
    let line = quoted(line).map_or(line, |(_, after)| after);
    if line.contains('\t') {
        return Some(Separator::Delimiter('\t'));
    }
    // What closing brackets enclose has no say.
    let line =
        line.strip_suffix(')').and_then(|line| line.split_once(" (")).map_or(line, |(before, _)| before);
    let delimiters =
        DELIMITERS.into_iter().filter_map(|mark| Some((line.find(mark)?, Separator::Delimiter(mark))));
    // A colon at the end belongs to a heading, and a bracket may be part of any field.
    let pair = find_pair_mark(line).filter(|&(at, mark)| mark != " (" && at + mark.len() < line.len());
    delimiters
        .chain(pair.map(|(at, _)| (at, Separator::Pair)))
        .min_by_key(|&(at, _)| at)
        .map(|(_, first)| first)
}

fn find_pair_mark(line: &str) -> Option<(usize, &'static str)> {
    // Most lines of a dictionary end here.
    if line.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    let found = |mark: &'static str| Some((line.find(mark)?, mark));
    // Brackets and a wide gap part a word from its clue only when nothing else does.
    let first = PAIR_MARKS.into_iter().filter_map(found).min_by_key(|&(at, mark)| (mark == " (", at));
    first.or_else(|| found("\t")).or_else(|| found("   "))
}

/// `line` as a word, or a word and its clue. A heading keeps its colon.
pub(super) fn pair(line: &str) -> Vec<String> {
    let field = |text: &str| match quoted(text.trim()) {
        Some((inside, "")) => inside,
        _ => text.trim().to_owned(),
    };
    // One line of such a list may have a comma in place of the usual mark.
    match find_pair_mark(line).or_else(|| Some((line.find(", ").filter(|_| !line.starts_with('"'))?, ", "))) {
        Some((at, mark)) if at + mark.len() < line.len() => {
            let clue = &line[at + mark.len()..];
            let clue = if mark == " (" { clue.strip_suffix(')').unwrap_or(clue) } else { clue };
            vec![field(&line[..at]), field(clue)]
        }
        _ => vec![field(line)],
    }
}

/// The trimmed fields of the first record of `text`, and the text after it. Unlike strict CSV, spaces may
/// surround quotes, and quotes that do not enclose a whole field are ordinary: `"Hello" in French`.
pub(crate) fn record(text: &str, delimiter: char) -> (Vec<String>, &str) {
    let ends = [delimiter, '\n'];
    let mut fields = Vec::new();
    let mut rest = text;
    loop {
        let enclosed = quoted(rest.trim_start_matches(' '))
            .map(|(field, after)| (field, after.trim_start_matches(' ')))
            .filter(|(_, after)| after.is_empty() || after.starts_with(ends));
        let (field, after) = enclosed.unwrap_or_else(|| {
            let (field, after) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
            (field.to_owned(), after)
        });
        fields.push(field.split_whitespace().collect::<Vec<_>>().join(" "));
        match after.strip_prefix(delimiter) {
            Some(more) => rest = more,
            None => return (fields, next_line(after)),
        }
    }
}

/// What the quotes that open `text` enclose, and what follows them.
fn quoted(text: &str) -> Option<(String, &str)> {
    let mut rest = text.strip_prefix('"')?;
    let mut inside = String::new();
    loop {
        let (piece, after) = rest.split_once('"')?;
        inside += piece;
        match after.strip_prefix('"') {
            Some(more) => rest = more,
            None => return Some((inside, after)),
        }
        inside.push('"');
    }
}
