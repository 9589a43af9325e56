//! Deciding which fields are words and which are clues.

use super::fields::{self, Separator};
use super::headings::Header;
use super::{Row, Term, Wanted, markers};
use crate::text::some_of;

/// Each term with its line.
type Terms = Vec<(usize, Term)>;

pub(super) fn terms(
    mut rows: Vec<Row>,
    mut separator: Separator,
    header: Option<Header>,
    wanted: Wanted,
    notices: &mut Vec<String>,
) -> Terms {
    if separator == Separator::Pair && header.is_none() && are_labelled_lists(&rows, wanted) {
        let labels: Vec<String> = rows.iter().map(|row| format!("\"{}\"", row.field(0))).collect();
        notices.push(format!("skipped as the label of a list: {}", some_of(&labels)));
        rows.iter_mut().for_each(|row| row.fields = fields::record(row.field(1), ',').0);
        let widest = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
        return every_field(&rows, &(0..widest).collect::<Vec<_>>());
    }
    let mut columns = columns_with_letters(&rows);
    if separator == Separator::Pair && columns == [1] {
        // `1: cat` has spent its separator on the number.
        rows.iter_mut().for_each(|row| row.fields = fields::pair(row.field(1)));
        columns = columns_with_letters(&rows);
    }
    if let [row] = &mut rows[..]
        && let Some(words) = one_line_of_words(row, separator)
    {
        notices.push(format!(
            "line {}: read as {} words; put commas between words to keep phrases whole",
            row.line,
            words.len()
        ));
        row.fields = words;
        columns = (0..row.fields.len()).collect();
        separator = Separator::Delimiter(' ');
    }
    let Some(&first) = columns.first() else { return every_field(&rows, &[0]) };
    let named_clue = header.and_then(|header| header.clue);
    let unnamed_word = columns.iter().copied().find(|&column| Some(column) != named_clue).unwrap_or(first);
    let word = header.and_then(|header| header.word).unwrap_or(unnamed_word);
    let others = columns.iter().copied().filter(|&column| column != word);
    let clue = named_clue.or_else(|| match header {
        Some(_) => others.max_by_key(|&column| word_count(&rows, column)),
        None => others.min(),
    });
    match clue {
        Some(clue) if header.is_some() => with_clues(&rows, (word, clue), &columns, separator, notices),
        Some(clue) if columns.len() == 2 && is_wordy(&rows, word, clue) && is_terse(&rows, clue) => {
            notices.push("the clues seem to come before the words, and were read that way".to_owned());
            with_clues(&rows, (clue, word), &columns, separator, notices)
        }
        Some(clue) if has_clues(&rows, (word, clue), separator, wanted) => {
            with_clues(&rows, (word, clue), &columns, separator, notices)
        }
        _ => {
            notices.extend(rare_splits(&rows).filter(|_| clue.is_some()));
            every_field(&rows, &columns)
        }
    }
}

/// A few lines with commas, in a list of one word a line, may be phrases such as "Washington, DC".
fn rare_splits(rows: &[Row]) -> Option<String> {
    let split = rows.iter().filter(|row| row.filled().count() > 1);
    let lines: Vec<String> = split.map(|row| format!("line {}", row.line)).collect();
    (!lines.is_empty() && lines.len() * 2 < rows.len()).then(|| {
        format!("read as several words: {}; put quotes round a phrase to keep it whole", some_of(&lines))
    })
}

/// Whether every row is like `Pets: cat, dog, guinea pig`, rather than a word and its clue.
fn are_labelled_lists(rows: &[Row], wanted: Wanted) -> bool {
    let is_list = |row: &Row| {
        let items: Vec<&str> = row.field(1).split(',').collect();
        items.len() > 2 && items.iter().all(|item| item.split_whitespace().count() <= 2)
    };
    !rows.is_empty() && (rows.len() == 1 || wanted == Wanted::Words) && rows.iter().all(is_list)
}

/// The columns that are not just numbers, such as ranks and scores.
fn columns_with_letters(rows: &[Row]) -> Vec<usize> {
    let mut has_letters = vec![false; rows.iter().map(|row| row.fields.len()).max().unwrap_or(0)];
    for (column, field) in rows.iter().flat_map(|row| row.fields.iter().enumerate()) {
        has_letters[column] |= field.contains(char::is_alphabetic);
    }
    // One row has no columns to speak of, and a list may be all numbers.
    let takes_all = rows.len() == 1 || !has_letters.contains(&true);
    (0..has_letters.len()).filter(|&column| has_letters[column] || takes_all).collect()
}

/// The words of a list that is a single line with only spaces in it.
fn one_line_of_words(row: &Row, separator: Separator) -> Option<Vec<String>> {
    let words: Vec<String> = row.field(0).split_whitespace().map(str::to_owned).collect();
    (separator == Separator::Pair && row.fields.len() == 1 && !row.is_marked && words.len() > 2)
        .then_some(words)
}

fn word_count(rows: &[Row], column: usize) -> usize {
    rows.iter().map(|row| row.field(column).split_whitespace().count()).sum()
}

/// Whether `column` reads like sentences beside `other`.
fn is_wordy(rows: &[Row], column: usize, other: usize) -> bool {
    let filled = |column| rows.iter().filter(|row| !row.field(column).is_empty()).count().max(1) as f64;
    let mean = |column| word_count(rows, column) as f64 / filled(column);
    mean(column) >= 2.0 && mean(column) >= mean(other) + 1.0 && (rows.len() > 1 || mean(column) > 2.0)
}

/// Whether every row has just one word in `column`.
fn is_terse(rows: &[Row], column: usize) -> bool {
    rows.len() > 1 && rows.iter().all(|row| row.field(column).split_whitespace().count() == 1)
}

fn has_clues(rows: &[Row], (word, clue): (usize, usize), separator: Separator, wanted: Wanted) -> bool {
    let pairs = rows
        .iter()
        .filter(|row| row.filled().filter(|field| field.contains(char::is_alphabetic)).count() <= 2);
    let is_mostly_pairs = rows.len() > 1 && pairs.count() * 2 > rows.len();
    let is_one_long_line = rows.len() == 1 && rows[0].filled().count() > 2;
    separator == Separator::Pair
        || (is_wordy(rows, clue, word) && !is_one_long_line)
        || (wanted == Wanted::WordsAndClues && is_mostly_pairs)
}

fn with_clues(
    rows: &[Row],
    (word, clue): (usize, usize),
    columns: &[usize],
    separator: Separator,
    notices: &mut Vec<String>,
) -> Terms {
    // In a table typed by hand, fields past the last full column are the rest of a clue that had a comma.
    let is_ragged =
        rows.iter().filter(|row| row.fields.len() > clue).any(|row| row.fields.len() != rows[0].fields.len());
    let joint = match separator {
        Separator::Delimiter(mark) if is_ragged && clue > word && !"\t|".contains(mark) => {
            Some(format!("{mark} "))
        }
        _ => None,
    };
    let is_unused = |column: usize| column != word && column != clue && (joint.is_none() || column < clue);
    let unused = columns.iter().filter(|&&column| is_unused(column));
    let unused: Vec<String> = unused.map(|column| format!("column {}", column + 1)).collect();
    if !unused.is_empty() {
        notices.push(format!("words are from column {}; not used: {}", word + 1, some_of(&unused)));
    }
    let term = |row: &Row| {
        // One line of a table may be typed as `word: clue`.
        if let [only] = &row.fields[..]
            && let [word, clue] = &fields::pair(only)[..]
            && separator != Separator::Pair
        {
            return (row.line, Term { word: tidy(word), clue: clue.clone() });
        }
        let clue = match &joint {
            Some(joint) => {
                let pieces = row.fields.iter().skip(clue).filter(|piece| !piece.is_empty());
                pieces.cloned().collect::<Vec<_>>().join(joint)
            }
            None => row.field(clue).to_owned(),
        };
        (row.line, Term { word: tidy(row.field(word)), clue })
    };
    rows.iter().map(term).collect()
}

fn every_field(rows: &[Row], columns: &[usize]) -> Terms {
    let mut terms = Vec::with_capacity(rows.len());
    for row in rows {
        let fields =
            row.fields.iter().enumerate().filter(|(column, _)| columns.binary_search(column).is_ok());
        for (column, field) in fields.filter(|(_, field)| !field.is_empty()) {
            let field = if column > 0 { markers::strip(field).0 } else { field };
            terms.push((row.line, Term { word: tidy(field), clue: String::new() }));
        }
    }
    terms
}

/// `word` without the emphasis, quotes and closing punctuation that a document puts round it.
fn tidy(word: &str) -> String {
    let word = word.trim_matches(['*', '_', '"', '“', '”', '`', ',', ';', ':', '[', ']', ' ']);
    word.split_whitespace().collect::<Vec<_>>().join(" ")
}
