//! Writing Exolve's format.

use std::collections::BTreeSet;

use super::clue_line::is_lengths;
use crate::format::export::{Export, without_controls, without_sign};
use crate::format::{FormatError, html};
use crate::puzzle::{Direction, Entry, Position, Square, enumeration};

/// In a square these mean something else unless `&` comes first.
const DECORATORS: &str = "|_+@!~*.?{[&";

pub(in crate::format) fn write(export: &Export, _notices: &mut Vec<String>) -> Result<Vec<u8>, FormatError> {
    let grid = export.grid();
    let details = export.puzzle.details();
    if let Some((position, _)) = grid.squares().find(|(_, square)| square.text().contains('#')) {
        return Err(export.refusal(&format!("# in a square ({position})")));
    }
    if export.has_letters() && grid.squares().all(|(_, square)| !square.is_open() || square.text() == "0") {
        return Err(export.refusal("a grid of nothing but zeros"));
    }
    let mut lines = Vec::new();
    for (key, value) in [
        ("title", &*details.title),
        ("setter", &details.author),
        ("copyright", without_sign(&details.copyright)),
    ] {
        if !value.is_empty() {
            lines.push(format!("exolve-{key}: {}", guard(&html::from_plain(value))));
        }
    }
    lines.push(format!("exolve-width: {}", grid.size().cols()));
    lines.push(format!("exolve-height: {}", grid.size().rows()));
    lines.extend(options(export).map(|option| format!("exolve-option: {option}")));
    if !details.notes.is_empty() {
        lines.extend([
            "exolve-preamble:".to_owned(),
            format!("  {}", guard(&html::from_plain(&details.notes))),
        ]);
    }
    let place = |at: Position| format!(" c{}r{}", at.col + 1, grid.size().rows() - at.row);
    let shaded: String =
        grid.squares().filter(|(_, square)| square.is_shaded()).map(|(at, _)| place(at)).collect();
    if !shaded.is_empty() {
        lines.push(format!("exolve-colour: silver{shaded}"));
    }

    lines.push("exolve-grid:".to_owned());
    let unfilled = if export.has_letters() { "?" } else { "0" };
    let rows = export.rows(|position, square| format!("{:2}", symbol(export, position, square, unfilled)));
    lines.extend(rows.iter().map(|row| format!("  {}", row.join(" ").trim_end())));

    for direction in Direction::BOTH {
        lines.push(format!("exolve-{}:", direction.to_string().to_lowercase()));
        for entry in export.labeling.entries(direction) {
            lines.push(format!("  {}", clue_line(export, entry)));
        }
    }
    let body: String = lines.iter().map(|line| format!("  {line}\n")).collect();
    Ok(format!("exolve-begin\n{body}exolve-end\n").into_bytes())
}

fn options(export: &Export) -> impl Iterator<Item = String> {
    let texts = || export.grid().squares().map(|(_, square)| square.text());
    let others: BTreeSet<char> = texts().flat_map(str::chars).filter(|c| !c.is_ascii_uppercase()).collect();
    let symbols: String = others.iter().filter(|c| !c.is_ascii_digit()).collect();
    let is_miscounted = |entry: &Entry| {
        let lengths = export.clue(entry).map(|clue| &clue.enumeration).filter(|lengths| is_lengths(lengths));
        lengths.is_some_and(|lengths| enumeration::total(lengths) != Some(square_count(export, entry)))
    };
    [
        texts().any(|text| text.chars().count() > 1).then(|| "rebus-cells".to_owned()),
        others.iter().any(char::is_ascii_digit).then(|| "allow-digits".to_owned()),
        (!symbols.is_empty()).then(|| format!("allow-chars:{symbols}")),
        export.labeling.all_entries().any(is_miscounted).then(|| "ignore-enum-mismatch".to_owned()),
    ]
    .into_iter()
    .flatten()
}

fn symbol(export: &Export, position: Position, square: &Square, unfilled: &str) -> String {
    let escape = |c: char| DECORATORS.contains(c).then_some('&').into_iter().chain([c]);
    let text = match square.text() {
        _ if !square.is_open() => ".".to_owned(),
        "" => unfilled.to_owned(),
        text => text.chars().flat_map(escape).collect(),
    };
    let bars = match Direction::BOTH.map(|direction| export.grid().has_bar(position, direction)) {
        [true, true] => "+",
        [true, false] => "|",
        [false, true] => "_",
        [false, false] => "",
    };
    text + if square.is_circled() { "@" } else { "" } + bars
}

fn square_count(export: &Export, entry: &Entry) -> usize {
    export.linked(entry).iter().chain([entry]).map(Entry::length).sum()
}

/// Exolve ends a clue at its last bracketed number, and hides the rest as an annotation. So a clue with no
/// enumeration that Exolve understands gets one, which `*` keeps from being shown.
fn clue_line(export: &Export, entry: &Entry) -> String {
    let clue = export.clue(entry).cloned().unwrap_or_default();
    let mut label = entry.number().to_string();
    if export.only_continues(entry) {
        return format!("{label} {}", clue.text);
    }
    for part in export.linked(entry) {
        label += &format!(", {}{}", part.number(), part.direction().initial().to_ascii_lowercase());
    }
    let hidden = format!("({})*", square_count(export, entry));
    let lengths = match clue.enumeration.as_str() {
        "" => hidden,
        lengths if is_lengths(lengths) => format!("({lengths})"),
        other => format!("({}) {hidden}", guard_clue(&html::from_plain(other))),
    };
    let text = guard_start(&html::with_definitions(&clue.text, ["~{", "}~"], guard_clue));
    let pieces = [label, text, lengths, guard_annotation(&html::from_markup(&clue.annotation))];
    pieces.into_iter().filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Keeps `html` from starting a comment or a section, or ending a script that the puzzle is pasted into.
fn guard(html: &str) -> String {
    without_controls(html)
        .replace('#', "&#35;")
        .replace("exolve-", "exolve&#45;")
        .replace('`', "&#96;")
        .replace("${", "&#36;{")
}

/// Also keeps `html` from ending the clue or marking a definition.
fn guard_clue(html: &str) -> String {
    guard(html).replace('[', "&#91;").replace('{', "&#123;").replace('}', "&#125;")
}

/// Keeps the start of a clue from being read as the end of its label, as in `1.` and `1 & 5`.
fn guard_start(html: &str) -> String {
    let html = html.trim_start();
    if let Some(rest) = html.strip_prefix("&amp;") {
        return format!("&#38;{rest}");
    }
    let starts_with_and = html.get(..3).is_some_and(|word| word.eq_ignore_ascii_case("and"))
        && html[3..].trim_start().starts_with(|c: char| c.is_ascii_digit());
    if starts_with_and || (html.starts_with(['.', ',', '/']) && !html.starts_with("..")) {
        format!("&#{};{}", html.as_bytes()[0], &html[1..])
    } else {
        html.to_owned()
    }
}

/// Keeps an annotation from being read as an enumeration, a solution or blanks to fill in.
fn guard_annotation(html: &str) -> String {
    let guarded = guard(html.trim());
    let mut pieces = guarded.split('(');
    let mut safe = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let inside = piece.split_once(')').map_or("", |(inside, _)| inside);
        let may_be_enumeration = is_lengths(inside) || inside.contains([' ', '?']);
        safe.extend([if may_be_enumeration { "&#40;" } else { "(" }, piece]);
    }
    if safe.starts_with(['[', '_']) { format!("&#{};{}", safe.as_bytes()[0], &safe[1..]) } else { safe }
}
