//! The lines that may hold the grid: without comments, named fields, or whatever is outside a code fence.

use std::borrow::Cow;

use super::row::{MOST_CELLS, too_large};
use crate::format::FormatError;
use crate::format::text::lines::{Line, numbered_lines};
use crate::puzzle::Size;

/// More than the largest grid takes as JSON with a line for each square.
const MOST_LINES: usize = 70_000;

pub(super) struct Source<'a> {
    pub lines: Vec<Line<'a>>,
    pub title: &'a str,
    pub author: &'a str,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, warnings: &mut Vec<String>) -> Result<Self, FormatError> {
        let mut source = Self { lines: Vec::new(), title: "", author: "" };
        // A line of tabs is a spreadsheet's empty row.
        for (number, line) in
            numbered_lines(text).filter(|(_, line)| line.contains('\t') || !line.trim().is_empty())
        {
            if source.lines.len() == MOST_LINES {
                return Err(too_large(source.lines[Size::MAX_SIDE].0));
            } else if let Some(title) = field(line, "title") {
                source.title = title;
            } else if let Some(author) = field(line, "author") {
                source.author = author;
            } else if !is_remark(line) {
                source.lines.push((number, line));
            }
        }
        source.keep_fenced(warnings);
        Ok(source)
    }

    fn keep_fenced(&mut self, warnings: &mut Vec<String>) {
        let is_fence =
            |(_, line): &Line| ["```", "~~~"].iter().any(|fence| line.trim_start().starts_with(fence));
        let Some(open) = self.lines.iter().position(is_fence) else { return };
        if open + 1 == self.lines.len() {
            self.lines.pop();
            return;
        }
        let inside: Vec<_> =
            self.lines[open + 1..].iter().copied().take_while(|line| !is_fence(line)).collect();
        let outside = self.lines[..open].iter().chain(self.lines.iter().skip(open + inside.len() + 2));
        let may_be_grid =
            |line: &&Line| is_fence(line) || !line.1.contains(|c: char| c.is_lowercase() || c.is_numeric());
        if let Some((number, _)) = outside.into_iter().find(may_be_grid) {
            warnings.push(format!("line {number}: only the first code block was read"));
        }
        self.lines = inside;
    }
}

/// Whether `line` gives the title or the author.
pub(super) fn is_field(line: &str) -> bool {
    field(line, "title").or(field(line, "author")).is_some()
}

fn field<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let (key, value) = line.split_once(':')?;
    let is_named = key.trim().trim_start_matches('"').eq_ignore_ascii_case(name);
    is_named.then(|| value.trim_end_matches([',', ';', '\t']).trim().trim_end_matches('"'))
}

/// Tells `# a comment` from the rows `# A B` and `# cat dog`, whose words could be squares.
fn is_remark(line: &str) -> bool {
    let rest = line.trim_start().trim_start_matches('#');
    let is_word = |word: &str| {
        word.len() > 2 && word.chars().all(char::is_alphabetic) && word.contains(char::is_lowercase)
    };
    line.trim_start().starts_with('#')
        && rest.starts_with(' ')
        && !rest.split_whitespace().any(|word| word == "#" || word == ".")
        && 2 * rest.split_whitespace().filter(|word| is_word(word)).count()
            >= rest.split_whitespace().count().max(1)
}

/// `text` without `//` and `/* */` comments and invisible marks. Lines keep their numbers.
pub(super) fn without_comments(text: &str) -> Cow<'_, str> {
    const INVISIBLE: [char; 5] = ['\u{feff}', '\u{200b}', '\u{fe0e}', '\u{fe0f}', '\u{1a}'];
    const BREAKS: [char; 5] = ['\u{2028}', '\u{2029}', '\u{85}', '\u{b}', '\u{c}'];
    if !text.contains(|c| c == '/' || INVISIBLE.contains(&c) || BREAKS.contains(&c)) {
        return text.into();
    }
    let last_close = text.rfind("*/").unwrap_or(0);
    let mut kept = String::with_capacity(text.len());
    let mut at = 0;
    while let Some(character) = text[at..].chars().next() {
        let rest = &text[at..];
        let stands_apart = character == '/'
            && kept.chars().next_back().is_none_or(|c| c.is_whitespace() || ",;]}".contains(c));
        if stands_apart && rest.starts_with("//") {
            at += rest.find('\n').unwrap_or(rest.len());
        } else if stands_apart && rest.starts_with("/*") && at + 2 <= last_close {
            let length = rest[2..].find("*/").map_or(rest.len(), |end| end + 4);
            kept.extend(rest[..length].matches('\n'));
            at += length;
        } else {
            if !INVISIBLE.contains(&character) {
                kept.push(if BREAKS.contains(&character) { '\n' } else { character });
            }
            at += character.len_utf8();
        }
    }
    kept.into()
}

/// A grid drawn with nothing but `#` and spaces, with its spaces made dots. Lines keep their numbers.
pub(super) fn with_spaces_as_squares(text: &str) -> Option<String> {
    let drawn = || text.lines().skip_while(|line| line.is_empty());
    let mut shapes = drawn().map(str::trim_end).filter(|line| !line.is_empty());
    let first = shapes.next()?;
    // Rows that are all alike are black squares with separators or indentation.
    if !text.chars().all(|c| matches!(c, '#' | ' ' | '\n')) || shapes.all(|line| line == first) {
        return None;
    }
    let width = drawn().map(str::len).max()?.min(MOST_CELLS);
    let text = text.trim_end_matches('\n');
    let (above, rows) = text.split_at(text.len() - text.trim_start_matches('\n').len());
    let rows = rows.lines().take(MOST_CELLS).map(|line| format!("{line:width$}\n").replace(' ', "."));
    Some(above.to_owned() + &rows.collect::<String>())
}
