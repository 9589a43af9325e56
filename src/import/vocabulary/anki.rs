//! Anki's plain-text export, which starts with lines such as `#separator:tab`.

use std::sync::LazyLock;

use regex::Regex;

use super::row::{Row, single_spaced};

static BREAK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)</?(br|div|p|li)\b[^>]*>").expect("the pattern is valid"));
static TAG_OR_SOUND: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"</?[A-Za-z][^>]*>|\[sound:[^\]]*\]").expect("the pattern is valid"));

/// What the lines at the top of an export say. Any other list has the default.
#[derive(Default)]
pub(super) struct Preamble {
    pub line_count: usize,
    pub delimiter: Option<char>,
    is_html: bool,
    /// The columns, from 1, that hold each note's tags, deck, type or identifier.
    bookkeeping: Vec<usize>,
}

impl Preamble {
    pub fn of(text: &str) -> Self {
        let mut preamble = Self::default();
        let lines =
            (1..).zip(text.lines()).skip_while(|(_, line)| line.trim().is_empty() || line.starts_with("```"));
        for (number, line) in lines {
            let line = line.to_lowercase();
            let Some((key, value)) = line.strip_prefix('#').and_then(|line| line.split_once(':')) else {
                break;
            };
            let value = value.trim();
            match key {
                "separator" => preamble.delimiter = delimiter(value),
                "html" => preamble.is_html = value == "true",
                "tags column" | "deck column" | "notetype column" | "guid column" => {
                    preamble.bookkeeping.extend(value.parse::<usize>())
                }
                "tags" | "deck" | "notetype" | "columns" => {}
                _ => break,
            }
            preamble.line_count = number;
        }
        preamble
    }

    /// Empties the fields that are Anki's own, and makes the others plain text.
    pub fn clean(&self, row: &mut Row) {
        for (column, field) in (1..).zip(&mut row.fields) {
            if self.bookkeeping.contains(&column) {
                field.clear();
            } else if self.is_html {
                let spaced = BREAK.replace_all(field, " ");
                let bare = TAG_OR_SOUND.replace_all(&spaced, "");
                *field = single_spaced(&html_escape::decode_html_entities(&bare));
            }
        }
    }
}

fn delimiter(name: &str) -> Option<char> {
    match name {
        "tab" => Some('\t'),
        "comma" | "," => Some(','),
        "semicolon" | ";" => Some(';'),
        "pipe" | "|" => Some('|'),
        _ => None,
    }
}
