//! Writing Exolve's format.

use std::collections::BTreeSet;

use super::export::{Export, without_sign};
use super::{FormatError, html};
use crate::puzzle::{Direction, Entry, Position, Square};

/// In a square these mean something else unless `&` comes first.
const DECORATORS: &str = "|_+@!~*.?{[&";

pub(super) fn write(export: &Export, _notices: &mut Vec<String>) -> Result<Vec<u8>, FormatError> {
    let (grid, details) = (export.grid(), export.puzzle.details());
    if let Some((position, _)) = grid.squares().find(|(_, square)| square.text().contains('#')) {
        return Err(export.refusal(&format!("# in a square ({position})")));
    }
    let mut lines = Vec::new();
    for (key, value) in [
        ("title", &*details.title),
        ("setter", &details.author),
        ("copyright", without_sign(&details.copyright)),
    ] {
        lines.extend(
            (!value.is_empty()).then(|| format!("exolve-{key}: {}", guard(&html::from_plain(value)))),
        );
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
    lines.extend((!shaded.is_empty()).then(|| format!("exolve-colour: silver{shaded}")));

    lines.push("exolve-grid:".to_owned());
    let unfilled = if export.has_letters() { "?" } else { "0" };
    let rows = export.rows(|position, square| format!("{:2}", symbol(export, position, square, unfilled)));
    lines.extend(rows.iter().map(|row| format!("  {}", row.join(" ").trim_end())));

    let heads = export.puzzle.clues().link_heads(&export.labeling);
    for direction in Direction::BOTH {
        lines.push(format!("exolve-{}:", direction.to_string().to_lowercase()));
        for entry in export.labeling.entries(direction) {
            lines.push(match heads.get(&entry.span()).filter(|_| export.clue(entry).is_none()) {
                Some(head) => format!("  {} See {head}", entry.number()),
                None => format!("  {}", clue_line(export, entry)),
            });
        }
    }
    let body: String = lines.iter().map(|line| format!("  {line}\n")).collect();
    Ok(format!("exolve-begin\n{body}exolve-end\n").into_bytes())
}

fn options(export: &Export) -> impl Iterator<Item = String> {
    let texts = || export.grid().squares().map(|(_, square)| square.text());
    let others: BTreeSet<char> = texts().flat_map(str::chars).filter(|c| !c.is_ascii_uppercase()).collect();
    let symbols: String = others.iter().filter(|c| !c.is_ascii_digit()).collect();
    [
        texts().any(|text| text.chars().count() > 1).then(|| "rebus-cells".to_owned()),
        others.iter().any(char::is_ascii_digit).then(|| "allow-digits".to_owned()),
        (!symbols.is_empty()).then(|| format!("allow-chars:{symbols}")),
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

/// Always ends in an enumeration, or a bracketed number in the clue would hide the rest of it.
fn clue_line(export: &Export, entry: &Entry) -> String {
    let linked = export.linked(entry);
    let mention =
        |part: &Entry| format!(", {}{}", part.number(), part.direction().initial().to_ascii_lowercase());
    let letters: usize = linked.iter().chain([entry]).map(Entry::length).sum();
    let mut clue = export.clue(entry).cloned().unwrap_or_default();
    if clue.enumeration.is_empty() && !ends_in_enumeration(&clue.text) {
        clue.enumeration = letters.to_string();
    }
    let mentions: String = linked.iter().map(mention).collect();
    format!("{}{mentions} {}", entry.number(), guard(&html::from_markup(&clue.full_text())))
}

/// Whether `text` ends like `(4,3)`. A year is too long to be a word's length.
fn ends_in_enumeration(text: &str) -> bool {
    let inside = text.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    inside.is_some_and(|(_, lengths)| {
        lengths.split([',', '-']).all(|length| length.trim().parse::<u8>().is_ok())
    })
}

/// Keeps `html` from starting a comment or a section, or ending a script that the puzzle is pasted into.
fn guard(html: &str) -> String {
    let visible: String = html.chars().filter(|c| !c.is_control() || *c == '\t').collect();
    visible
        .replace('#', "&#35;")
        .replace("exolve-", "exolve&#45;")
        .replace('`', "&#96;")
        .replace("${", "&#36;{")
}
