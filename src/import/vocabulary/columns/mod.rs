//! Deciding which fields are words and which are clues.

mod column;

use std::num::NonZeroUsize;

use super::headings::Header;
use super::row::{Row, Separator, Table, most};
use super::summary::{Layout, Summary};
use super::terms::Collection;
use super::{markers, spaces, splitting};
use crate::format::FormatError;
use crate::table;
use crate::text::some_of;
use column::{Column, Content};

/// What the list is for. It settles whether lines such as `gato,cat` are two words, or a word and its clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Words,
    WordsAndClues,
}

/// What the user has said about a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Request {
    pub wanted: Wanted,
    /// The column of the answers, from 1.
    pub column: Option<NonZeroUsize>,
}

impl From<Wanted> for Request {
    fn from(wanted: Wanted) -> Self {
        Self { wanted, column: None }
    }
}

/// The columns of a table whose rows are a term each.
struct Choice<'a> {
    word: &'a Column,
    clue: Option<&'a Column>,
}

/// Adds the terms of `table` to `collection`, and says where they were.
pub(super) fn collect(
    mut table: Table,
    header: Option<Header>,
    request: Request,
    collection: &mut Collection,
) -> Result<Summary, FormatError> {
    let is_left_to_us = header.is_none() && request.column.is_none();
    if table.separator == Separator::Pair && is_left_to_us {
        if are_labelled_lists(&table.rows, request.wanted) {
            return collect_labelled_lists(&table.rows, collection);
        }
        if spaces::are_wordy(&table.rows) {
            return collect_wordy_lines(&table.rows, collection);
        }
    }
    let mut columns = Column::all(&table);
    if table.separator == Separator::Pair && columns.len() == 2 && columns[0].content == Content::Numbers {
        // `1: cat = Mouser` has spent its one separator on the number.
        for row in &mut table.rows {
            row.fields = splitting::pair(row.fields.last().map_or("", String::as_str));
        }
        columns = Column::all(&table);
    }
    let Some(word) = word_column(&columns, header, request)? else { return Ok(Summary::default()) };
    let mut choice = Choice { word, clue: clue_column(&table, &columns, word, header, request.wanted) };
    if is_left_to_us {
        if let Some(clue) = choice.clue.filter(|clue| has_clues_first(&table, &columns, word, clue)) {
            choice = Choice { word: clue, clue: Some(word) };
        } else if is_all_words(&table, &columns, word, request.wanted) {
            return collect_every_cell(&table.rows, &columns, collection);
        }
    }
    collect_rows(&table, &columns, &choice, collection)
}

/// The column that the user or the header names, or else the first that has text. An empty table has none.
fn word_column(
    columns: &[Column],
    header: Option<Header>,
    request: Request,
) -> Result<Option<&Column>, FormatError> {
    let at = |index: usize| columns.iter().find(|column| column.index == index);
    if let Some(number) = request.column
        && !columns.is_empty()
    {
        let filled: Vec<String> = columns.iter().map(|column| (column.index + 1).to_string()).collect();
        let cause = format!("there is nothing in column {number}: choose from {}", some_of(&filled));
        return at(number.get() - 1).map(Some).ok_or_else(|| FormatError::new(cause));
    }
    let header = header.unwrap_or_default();
    let candidates = || columns.iter().filter(|column| Some(column.index) != header.clue);
    let with = |content| candidates().find(|column| column.content == content);
    let guess = match (with(Content::Labels), with(Content::Text)) {
        // A few words that each have several clues repeat as labels do.
        (Some(labels), Some(text))
            if columns.len() == 2 && labels.index < text.index && text.is_wordier_than(labels) =>
        {
            Some(labels)
        }
        (labels, text) => text.or(labels),
    };
    Ok(header.word.and_then(at).or(guess).or(columns.first()))
}

fn clue_column<'a>(
    table: &Table,
    columns: &'a [Column],
    word: &Column,
    header: Option<Header>,
    wanted: Wanted,
) -> Option<&'a Column> {
    let others = || columns.iter().filter(|column| column.index != word.index);
    let header = header.unwrap_or_default();
    let named = |index: Option<usize>| others().find(|column| Some(column.index) == index);
    // The header's words are the clues when the user has asked for its clues as the answers.
    if let Some(named) = named(header.clue).or_else(|| named(header.word)) {
        return Some(named);
    }
    let likeliest = others().min_by_key(|column| column.content)?;
    if likeliest.content != Content::Text {
        return (likeliest.content != Content::Numbers && wanted == Wanted::WordsAndClues)
            .then_some(likeliest);
    }
    if joint(table).is_some() {
        return Some(likeliest);
    }
    let sentences =
        others().filter(|column| column.content == Content::Text && column.is_wordier_than(likeliest));
    let wordiest = sentences.max_by(|one, other| one.mean_words.total_cmp(&other.mean_words));
    Some(wordiest.filter(|column| !column.gives_away(word, &table.rows)).unwrap_or(likeliest))
}

/// Whether the only two columns of text are sentences and then words, as in `Small pet,cat`.
fn has_clues_first(table: &Table, columns: &[Column], first: &Column, second: &Column) -> bool {
    let are_single_words = second.mean_words == 1.0;
    let are_far_shorter = second.mean_words <= 2.0 && first.mean_words >= 2.5 * second.mean_words;
    table.rows.len() > 1
        && text_columns(columns).count() == 2
        && second.content == Content::Text
        && first.is_wordier_than(second)
        && (are_single_words || are_far_shorter)
}

/// Whether several columns are all words, as in `cat,dog,fox`, with no clues among them.
fn is_all_words(table: &Table, columns: &[Column], word: &Column, wanted: Wanted) -> bool {
    let texts: Vec<&Column> = text_columns(columns).collect();
    if texts.len() < 2 || !matches!(table.separator, Separator::Delimiter(_)) {
        return false;
    }
    if let [_] = table.rows[..] {
        return texts.len() > 2 || texts[1].mean_words <= 2.0 || !texts[1].is_wordier_than(word);
    }
    let has_sentences = texts.iter().any(|column| column.is_wordier_than(word));
    let has_tags = columns.iter().any(|column| matches!(column.content, Content::Labels | Content::Notes));
    let are_pairs = texts.len() == 2 || most(&table.rows, |row| row.filled().count() <= 2);
    let has_clues = has_sentences || (are_pairs && (has_tags || wanted == Wanted::WordsAndClues));
    !has_clues
}

fn text_columns(columns: &[Column]) -> impl Iterator<Item = &Column> {
    columns.iter().filter(|column| column.content == Content::Text)
}

/// A spreadsheet saves rows of one length. In a table typed by hand, a longer row has a comma in its clue;
/// this is what joins the pieces again.
fn joint(table: &Table) -> Option<String> {
    let Separator::Delimiter(mark) = table.separator else { return None };
    let first_length = table.rows.first()?.fields.len();
    let is_ragged = table.rows.iter().any(|row| row.fields.len() > 1 && row.fields.len() != first_length);
    (is_ragged && !['\t', '|'].contains(&mark)).then(|| format!("{mark} "))
}

/// Each row is a term.
fn collect_rows(
    table: &Table,
    columns: &[Column],
    choice: &Choice<'_>,
    collection: &mut Collection,
) -> Result<Summary, FormatError> {
    let word = choice.word.index;
    let clue = choice.clue.map(|column| column.index);
    let joint = if clue > Some(word) { joint(table) } else { None };
    let is_in_clue = |column: &&Column| {
        Some(column.index) == clue
            || (joint.is_some() && Some(column.index) > clue && column.content != Content::Notes)
    };
    let clue_columns: Vec<usize> = columns.iter().filter(is_in_clue).map(|column| column.index).collect();
    let is_delimited = matches!(table.separator, Separator::Delimiter(_));
    for row in &table.rows {
        // One line of a table may be typed as `word: clue`.
        if let [only] = &row.fields[..]
            && is_delimited
            && clue.is_some()
            && let [word, clue] = &splitting::pair(only)[..]
        {
            collection.add(row.line, word, clue.clone())?;
            continue;
        }
        let present = clue_columns.iter().take_while(|&&column| column < row.fields.len());
        let pieces: Vec<&str> =
            present.map(|&column| row.field(column)).filter(|piece| !piece.is_empty()).collect();
        collection.add(row.line, row.field(word), pieces.join(joint.as_deref().unwrap_or_default()))?;
    }
    let layout = match table.separator {
        _ if columns.len() == 1 => Layout::Plain,
        Separator::Pair if word == 0 => Layout::Plain,
        Separator::FirstSpace if word == 0 => Layout::FirstWord,
        _ => Layout::Columns { word, clue },
    };
    let is_unused = |column: &&Column| column.index != word && !is_in_clue(column);
    let unused_columns = columns.iter().filter(is_unused).map(|column| column.index).collect();
    Ok(Summary { layout, unused_columns, ..Summary::default() })
}

/// Each cell of text is a word.
fn collect_every_cell(
    rows: &[Row],
    columns: &[Column],
    collection: &mut Collection,
) -> Result<Summary, FormatError> {
    let unused = columns.iter().filter(|column| column.content != Content::Text);
    let unused_columns: Vec<usize> = unused.map(|column| column.index).collect();
    for row in rows {
        for (column, field) in row.fields.iter().enumerate() {
            if !field.is_empty() && unused_columns.binary_search(&column).is_err() {
                let word = if column > 0 { markers::strip(field).0 } else { field };
                collection.add(row.line, word, String::new())?;
            }
        }
    }
    // A few lines with commas, in a list of one word a line, may be phrases such as "Washington, DC".
    let split: Vec<String> =
        rows.iter().filter(|row| row.filled().count() > 1).map(|row| format!("line {}", row.line)).collect();
    let are_few_split = split.len() * 2 < rows.len();
    if are_few_split && !split.is_empty() {
        let advice = "put quotes round a phrase to keep it whole";
        collection.notices.push(format!("read as several words: {}; {advice}", some_of(&split)));
    }
    let layout = if rows.len() == 1 || are_few_split { Layout::Plain } else { Layout::EveryCell };
    Ok(Summary { layout, unused_columns, ..Summary::default() })
}

/// Whether every row is like `Pets: cat, dog, guinea pig`, rather than a word and its clue.
fn are_labelled_lists(rows: &[Row], wanted: Wanted) -> bool {
    let is_list = |row: &Row| {
        let items: Vec<&str> = row.field(1).split(',').collect();
        items.len() > 2 && items.iter().all(|item| item.split_whitespace().count() <= 2)
    };
    !rows.is_empty() && (rows.len() == 1 || wanted == Wanted::Words) && rows.iter().all(is_list)
}

fn collect_labelled_lists(rows: &[Row], collection: &mut Collection) -> Result<Summary, FormatError> {
    let lists: Vec<&str> = rows.iter().map(|row| row.field(1)).collect();
    for (row, list) in rows.iter().zip(table::records(&lists.join("\n"), ',')) {
        for word in list.fields().filter(|word| !word.is_empty()) {
            collection.add(row.line, markers::strip(word).0, String::new())?;
        }
    }
    let labels: Vec<String> = rows.iter().map(|row| format!("\"{}\"", row.field(0))).collect();
    collection.notices.push(format!("skipped as the label of a list: {}", some_of(&labels)));
    Ok(Summary::default())
}

/// Each row is a phrase, or else each word of it is an answer.
fn collect_wordy_lines(rows: &[Row], collection: &mut Collection) -> Result<Summary, FormatError> {
    let layout = if spaces::are_lists(rows) { Layout::Spaced } else { Layout::Phrases };
    for row in rows {
        if layout == Layout::Phrases {
            collection.add(row.line, row.field(0), String::new())?;
            continue;
        }
        for word in row.field(0).split_whitespace() {
            collection.add(row.line, word, String::new())?;
        }
    }
    Ok(Summary { layout, ..Summary::default() })
}
