//! Writing xd with headings, in the notation that the dialects share.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::metadata::{BARRED, DIRECTIVES, FILLER};
use super::styles;
use crate::format::FormatError;
use crate::format::export::{Export, one_line, without_controls};
use crate::puzzle::{Direction, Entry, Position, Square, markup};

pub(in crate::format) fn write(export: &Export, notices: &mut Vec<String>) -> Result<Vec<u8>, FormatError> {
    if export.grid().squares().any(|(_, square)| square.is_void()) {
        notices.push("voids are written as _, which Puzzmo's tools do not understand".to_owned());
    }
    let (grid, rebuses) = grid(export);
    let list = |direction| export.labeling.entries(direction).iter().map(|entry| clue(export, entry));
    let lists = Direction::BOTH.map(|direction| list(direction).collect::<String>());
    // Indented, a line of the notes is neither a heading nor a comment.
    let note = |line: &str| {
        let indent = if line.starts_with("##") || line.starts_with("<!--") { " " } else { "" };
        format!("{indent}{line}\n")
    };
    let notes = without_controls(&export.puzzle.details().notes).replace("\r\n", "\n").replace('\r', "\n");
    let sections = [
        ("Metadata", metadata(export, &rebuses)),
        ("Grid", grid),
        ("Clues", lists.into_iter().filter(|list| !list.is_empty()).collect::<Vec<_>>().join("\n")),
        ("Design", design(export)),
        ("Notes", notes.lines().map(note).collect()),
    ];
    let filled = sections.iter().filter(|(_, body)| !body.is_empty());
    let sections: Vec<String> = filled.map(|(name, body)| format!("## {name}\n\n{body}")).collect();
    Ok(without_controls(&sections.join("\n")).into_bytes())
}

fn metadata(export: &Export, rebuses: &String) -> String {
    let details = export.puzzle.details();
    let is_safe = |key: &str| {
        key.starts_with(|c: char| c.is_alphanumeric() || c == '_')
            && !key.contains(|c: char| c == ':' || c.is_control())
            && !DIRECTIVES.contains(&key.trim().to_ascii_lowercase().as_str())
    };
    let extra =
        details.extra.iter().map(|(key, value)| (key.as_str(), value)).filter(|(key, _)| is_safe(key));
    // These fields may have markup, so what looks like it is escaped.
    let own = [("Title", &details.title), ("Author", &details.author), ("Copyright", &details.copyright)]
        .map(|(key, value)| (key, styles::from_markup(&markup::escape(&one_line(&without_controls(value))))));
    let fields = own.iter().map(|(key, value)| (*key, value)).chain(extra).chain([("Rebus", rebuses)]);
    let filled = fields.filter(|(_, value)| !value.trim().is_empty());
    let mut lines: Vec<String> = filled.map(|(key, value)| format!("{key}: {}", one_line(value))).collect();
    if export.grid().bars().next().is_some() {
        lines.push(BARRED.to_owned());
    }
    if lines.is_empty() {
        lines.push(FILLER.to_owned());
    }
    lines.join("\n") + "\n"
}

/// The picture, and the rules for its symbols that are not letters.
fn grid(export: &Export) -> (String, String) {
    let own_symbol = |text: &str| {
        let is_free = |&symbol: &char| symbol.is_alphanumeric() || "@$%&+*!".contains(symbol);
        text.parse::<char>().ok().filter(is_free)
    };
    let taken: HashSet<char> =
        export.grid().squares().filter_map(|(_, square)| own_symbol(square.text())).collect();
    // The last range has a key for every square of the largest grid, however many are taken.
    let keys = "1234567890@$%&+".chars().chain('❶'..='➓').chain('\u{20000}'..);
    let mut keys = keys.filter(|key| !taken.contains(key));
    let mut symbols: HashMap<String, char> = HashMap::new();
    let mut rules = Vec::new();
    let rows = export.rows(|_, square| match square.text() {
        "" if square.is_black() => '#',
        "" if square.is_void() => '_',
        "" => '?',
        text => *symbols.entry(text.to_owned()).or_insert_with(|| {
            let own = own_symbol(text);
            let symbol = own.or_else(|| keys.next()).unwrap_or('?');
            if !own.is_some_and(char::is_alphabetic) {
                let escaped = text.replace('\\', "\\\\").replace('|', "\\|").replace(',', "\\,");
                rules.push(format!("{symbol}={escaped}"));
            }
            symbol
        }),
    });
    (picture(rows), rules.join(" "))
}

fn picture(rows: Vec<Vec<char>>) -> String {
    rows.into_iter().map(|row| String::from_iter(row) + "\n").collect()
}

fn clue(export: &Export, entry: &Entry) -> String {
    let label = |entry: &Entry| format!("{}{}", entry.direction().initial(), entry.number());
    let clue = export.clue(entry).cloned().unwrap_or_default();
    let own = label(entry);
    let answer = export.grid().pattern(entry.span(), "?");
    let mut lines =
        format!("{own}. {} ~ {answer}\n", styles::from_markup(&without_controls(&clue.full_text())));
    let linked = export.linked(entry).iter().map(label).collect::<Vec<_>>().join(" ");
    for (key, value) in [("Enumeration", one_line(&clue.enumeration)), ("Linked", linked)] {
        if !value.is_empty() {
            lines += &format!("{own} ^{key}: {value}\n");
        }
    }
    lines
}

fn design(export: &Export) -> String {
    const PROPERTIES: [&str; 4] =
        ["background: circle", "background: shaded", "bar-top: true", "bar-left: true"];
    /// A symbol for each combination of the properties, the first being the lowest bit.
    const SYMBOLS: &[u8; 16] = b".OSATBCDLEFGHIJK";
    let mut rules = BTreeMap::new();
    let rows = export.rows(|position: Position, square: &Square| {
        let bar = |direction| export.has_bar_before(position, direction);
        let has = [square.is_circled(), square.is_shaded(), bar(Direction::Down), bar(Direction::Across)];
        let wanted = (0..has.len()).filter(|&index| has[index]);
        let symbol = char::from(SYMBOLS[wanted.clone().map(|index| 1 << index).sum::<usize>()]);
        if symbol != '.' {
            rules
                .entry(symbol)
                .or_insert_with(|| wanted.map(|index| PROPERTIES[index]).collect::<Vec<_>>().join("; "));
        }
        symbol
    });
    if rules.is_empty() {
        return String::new();
    }
    let rules: String = rules.iter().map(|(symbol, rule)| format!("{symbol} {{ {rule} }}\n")).collect();
    format!("<style>\n{rules}</style>\n\n{}", picture(rows))
}
