//! Reading Exolve: a line such as `1, 5d Clue with its ~{definition}~ (4,3) Annotation`.

use std::ops::Range;

use crate::format::draft::{FoundClue, LOST_STYLES, MOST_PARTS, Warnings};
use crate::format::html;
use crate::puzzle::{Direction, enumeration};

/// The clue on `line`, or `None` if the line has no label and so is no clue.
pub(super) fn parse(line: &str, direction: Option<Direction>, warnings: &mut Warnings) -> Option<FoundClue> {
    let mut rest = line;
    // `#a9` says where a clue starts in a grid that does not show it.
    while let Some(located) = rest.strip_prefix('#') {
        rest = located.split_once(' ')?.1.trim_start();
    }
    let label = take_label(&mut rest)?;
    let mut continued = Vec::new();
    while let Some(mut after) = after_link(rest)
        && let Some(part) = take_label(&mut after)
        && continued.len() < MOST_PARTS
    {
        continued.push((part.to_owned(), None));
        rest = after;
    }
    let rest = rest.trim_start();
    let rest = if rest.starts_with("..") { rest } else { rest.strip_prefix('.').unwrap_or(rest) };
    // A star deletes the clue.
    let (text, enumeration, annotation) = split(if rest == "*" { "" } else { rest });
    Some(FoundClue {
        direction,
        label: label.to_owned(),
        continued,
        markup: html::to_markup(&with_definition_tags(text.trim(), warnings), warnings),
        enumeration: enumeration.to_owned(),
        annotation: html::to_markup(without_solution(annotation), warnings),
        ..FoundClue::default()
    })
}

/// Takes `12`, `12d` or `[B]` off the start of `rest`.
fn take_label<'a>(rest: &mut &'a str) -> Option<&'a str> {
    if let Some((label, after)) = rest.strip_prefix('[').and_then(|inside| inside.split_once(']')) {
        *rest = after;
        return Some(label.trim().trim_end_matches('.'));
    }
    let after_digits = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_digits.len() == rest.len() {
        return None;
    }
    let after_word = after_digits.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let word = after_digits[..after_digits.len() - after_word.len()].to_ascii_lowercase();
    let is_direction = ["a", "ac", "across", "d", "dn", "down"].contains(&word.as_str());
    let after = if is_direction { after_word } else { after_digits };
    let label = &rest[..rest.len() - after.len()];
    *rest = after;
    Some(label)
}

/// What follows the comma or the like that links one label to the next.
fn after_link(text: &str) -> Option<&str> {
    let links = [",", "&amp;", "&", "/", "and"];
    links.iter().find_map(|link| text.trim_start().strip_prefix(link)).map(str::trim_start)
}

/// The clue, the enumeration that solvers see, and the annotation.
fn split(line: &str) -> (&str, &str, &str) {
    let Some(brackets) = find_enumeration(line) else {
        let (text, annotation) = line.rfind("[]").map_or((line, ""), |at| line.split_at(at));
        return (text, "", annotation);
    };
    let text = &line[..brackets.start];
    match line[brackets.end..].strip_prefix('*') {
        // A hidden enumeration may follow one that Exolve would not understand.
        Some(annotation) => {
            let (text, shown) = enumeration::split(text);
            (text, shown, annotation)
        }
        None => (text, &line[brackets.start + 1..brackets.end - 1], &line[brackets.end..]),
    }
}

/// The brackets that end the clue: the first that `[` follows, or else the last. Those that hold only
/// lengths win over those such as `(two words)`.
fn find_enumeration(line: &str) -> Option<Range<usize>> {
    let find = |is_wanted: fn(&str) -> bool| {
        let mut last = None;
        for (close, _) in line.match_indices(')') {
            let Some(open) = line[..close].rfind(['(', ')']).filter(|&at| line[at..].starts_with('(')) else {
                continue;
            };
            if is_wanted(&line[open + 1..close]) {
                last = Some(open..close + 1);
                if line[close + 1..].trim_start_matches([' ', '*']).starts_with('[') {
                    break;
                }
            }
        }
        last
    };
    find(is_lengths).or_else(|| find(is_in_words))
}

/// Whether Exolve reads `text` in brackets as the lengths of words.
pub(super) fn is_lengths(text: &str) -> bool {
    text.starts_with(|c| matches!(c, '1'..='9'))
        && text.chars().all(|c| c.is_ascii_digit() || "-,.'’ ".contains(c))
}

fn is_in_words(text: &str) -> bool {
    let last = text.rsplit([' ', ',']).next().unwrap_or_default();
    let unit = last.trim_matches(|c: char| c.is_ascii_digit() || c == '.').to_ascii_lowercase();
    let units = ["word", "words", "wds", "w", "letters", "ltrs", "l"];
    text.trim() == "?" || (last != text && units.contains(&unit.as_str()))
}

/// `annotation` without the `[]` that may end the clue, or the `[SOLUTION]` that the grid also gives.
fn without_solution(annotation: &str) -> &str {
    let mut rest = annotation.trim();
    if let Some(after) = rest.strip_prefix("[]") {
        rest = after.trim_start();
    }
    let solution = rest.strip_prefix('[').and_then(|inside| inside.split_once(']'));
    match solution {
        // `[t]WITTER` is wordplay.
        Some((_, after)) if after.is_empty() || after.starts_with(' ') => after.trim_start(),
        _ => rest,
    }
}

/// `clue` with `~{definition}~` as an HTML element. `~{{class}text}~` is some other highlight.
fn with_definition_tags(clue: &str, warnings: &mut Warnings) -> String {
    let mut html = String::new();
    let mut rest = clue;
    while let Some((before, opened)) = rest.split_once("~{")
        && let Some((inside, after)) = opened.split_once("}~")
    {
        match inside.strip_prefix('{').and_then(|styled| styled.split_once('}')) {
            Some((_, text)) => {
                warnings.add(LOST_STYLES);
                html.extend([before, text]);
            }
            None => html.extend([before, "<dfn>", inside, "</dfn>"]),
        }
        rest = after;
    }
    html + rest
}
