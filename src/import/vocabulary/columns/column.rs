//! What one column of a table holds.

use std::collections::HashSet;

use crate::import::vocabulary::markers;
use crate::import::vocabulary::row::{Row, Separator, Table, has_letters, most};

/// A column is of labels if each comes up this often on average, and there are no more than [`MOST_LABELS`].
const LABEL_REPEATS: usize = 3;
const MOST_LABELS: usize = 30;

/// In scripts that have no spaces, about this many characters are a word.
const UNSPACED_WORD_LENGTH: usize = 3;

/// In the order in which they are likely to be the clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Content {
    /// Words or clues.
    Text,
    /// Dates or sums.
    Figures,
    /// A few values over and over, such as `unit1`.
    Labels,
    /// Tags in brackets, pronunciations or parts of speech.
    Notes,
    /// Item numbers or a word list's scores, which are never clues.
    Numbers,
}

pub(super) struct Column {
    /// From 0.
    pub index: usize,
    pub content: Content,
    /// How many words its cells have, on average.
    pub mean_words: f64,
}

impl Column {
    /// The columns of `table` that are not empty.
    pub fn all(table: &Table) -> Vec<Self> {
        let mut cells = vec![Vec::new(); table.rows.iter().map(|row| row.fields.len()).max().unwrap_or(0)];
        for row in &table.rows {
            for (index, field) in row.fields.iter().enumerate().filter(|(_, field)| !field.is_empty()) {
                cells[index].push(field.as_str());
            }
        }
        let mut columns: Vec<Self> = Vec::new();
        for (index, cells) in cells.iter().enumerate().filter(|(_, cells)| !cells.is_empty()) {
            let words: usize = cells.iter().map(|cell| word_count(cell)).sum();
            let content = content(cells, columns.is_empty(), table.separator);
            columns.push(Self { index, content, mean_words: words as f64 / cells.len() as f64 });
        }
        // One row has no columns to speak of, and a list may be all numbers.
        let has_no_text = columns.iter().all(|column| column.content != Content::Text);
        let is_all_numbers =
            columns.iter().all(|column| matches!(column.content, Content::Figures | Content::Numbers));
        for column in &mut columns {
            let is_worded = matches!(column.content, Content::Labels | Content::Notes);
            if table.rows.len() == 1 || is_all_numbers || (has_no_text && is_worded) {
                column.content = Content::Text;
            }
        }
        columns
    }

    /// Whether this column reads like sentences beside `other`.
    pub fn is_wordier_than(&self, other: &Self) -> bool {
        self.mean_words >= 2.0 && self.mean_words >= other.mean_words + 1.0
    }

    /// Whether most of this column's cells hold the word that is in `other`, as example sentences do.
    pub fn gives_away(&self, other: &Self, rows: &[Row]) -> bool {
        most(rows, |row| {
            row.field(self.index).to_lowercase().contains(&row.field(other.index).to_lowercase())
        })
    }
}

fn content(cells: &[&str], is_first: bool, separator: Separator) -> Content {
    if !most(cells, |cell| has_letters(cell)) {
        let numbers: Option<Vec<u32>> = cells.iter().map(|cell| cell.parse().ok()).collect();
        return match numbers {
            Some(numbers) if is_first && are_item_numbers(&numbers) => Content::Numbers,
            Some(numbers) if !is_first && are_scores(&numbers, separator) => Content::Numbers,
            _ => Content::Figures,
        };
    }
    if cells.iter().all(|cell| is_note(cell)) {
        return Content::Notes;
    }
    let different = cells.iter().collect::<HashSet<_>>().len();
    if different <= MOST_LABELS && different * LABEL_REPEATS <= cells.len() {
        Content::Labels
    } else {
        Content::Text
    }
}

/// Numbers that count up in ones, or that are small and in order. Years in order are neither.
fn are_item_numbers(numbers: &[u32]) -> bool {
    let counts_up = numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1));
    counts_up || (numbers.is_sorted() && numbers.iter().all(|&number| number < 1000))
}

/// A constructor's list has `WORD;50`. With another delimiter, scores show themselves by repeating.
fn are_scores(numbers: &[u32], separator: Separator) -> bool {
    let repeats = numbers.iter().collect::<HashSet<_>>().len() * 2 <= numbers.len();
    let is_likely = match separator {
        Separator::Delimiter(';') => repeats || numbers.iter().all(|number| number % 5 == 0),
        Separator::Delimiter(_) => repeats,
        Separator::Pair | Separator::FirstSpace => false,
    };
    is_likely && numbers.iter().all(|&number| number <= 100)
}

fn is_note(cell: &str) -> bool {
    let is_between = |(open, close)| cell.starts_with(open) && cell.ends_with(close);
    [('[', ']'), ('(', ')'), ('/', '/'), ('【', '】')].into_iter().any(is_between)
        || cell.starts_with('#')
        || markers::is_part_of_speech(cell)
}

fn word_count(text: &str) -> usize {
    // Thai and Lao; then Chinese and Japanese, but for katakana, in which single words are long.
    let is_unspaced = |character: &char| matches!(character, '\u{e00}'..='\u{eff}' | '\u{3000}'..='\u{309f}' | '\u{3400}'..='\u{9fff}');
    let unspaced = text.chars().filter(is_unspaced).count();
    text.split_whitespace().count().max(unspaced.div_ceil(UNSPACED_WORD_LENGTH))
}
