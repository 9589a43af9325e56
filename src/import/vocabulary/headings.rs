//! Titles, comments and the header that names a table's columns.

use super::{Row, fields};
use crate::text::some_of;

/// Names of the column of words, in the languages most taught.
const WORD_NAMES: &str = "word words vocabulary vocab spelling spellings wordlist palabra palabras vocabulario mot \
    mots vocabulaire wort wörter vokabel vokabeln parola parole palavra palavras woord woorden słowo слово слова \
    λέξη λέξεις 単語 单词 단어";
/// Names of that column which are also likely in a spelling list, so count only beside other columns.
const WEAK_WORD_NAMES: &str = "answer answers term terms entry solution keyword phrase name item front respuesta \
    término réponse terme antwort begriff lösung risposta resposta ответ термин";
const CLUE_NAMES: &str = "clue clues hint hints definition definitions meaning meanings question questions \
    description translation prompt back pista definición significado pregunta indice définition hinweis \
    bedeutung frage definizione indizio dica definição omschrijving подсказка определение значение вопрос ορισμός";
/// How many lines at the top may be titles.
const MOST_TITLES: usize = 4;

/// The columns that a header names.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Header {
    pub word: Option<usize>,
    pub clue: Option<usize>,
}

/// Removes the rows that are not items of the list, and names them in a notice.
pub(super) fn remove(rows: &mut Vec<Row>, notices: &mut Vec<String>) -> Option<Header> {
    let mut headings: Vec<Row> = rows.extract_if(.., |row| is_labelled(row)).collect();
    rejoin_title(rows);
    let mut header = None;
    for (index, row) in rows.iter().enumerate().take(MOST_TITLES + 1) {
        // With nothing below it, only the likes of `word,clue` is a header.
        let is_likely = |header: &Header| {
            index + 1 < rows.len() || header.word.and(header.clue).is_some() && row.filled().count() == 2
        };
        header = table_header(row).filter(is_likely).map(|header| (index, header));
        if header.is_some() || row.filled().count() > 1 {
            break;
        }
    }
    let count = header.map_or_else(|| title_count(rows), |(index, _)| index + 1);
    headings.extend(rows.drain(..count));
    if let Some(header_row) = headings.last().filter(|_| header.is_some()) {
        // Two exports joined end to end repeat it.
        let repeats: Vec<Row> = rows.extract_if(.., |row| row.fields == header_row.fields).collect();
        headings.extend(repeats);
    }
    if !headings.is_empty() {
        headings.sort_by_key(|row| row.line);
        let named = |row: &Row| {
            format!("\"{}\" (line {})", row.filled().cloned().collect::<Vec<_>>().join(", "), row.line)
        };
        let named: Vec<String> = headings.iter().map(named).collect();
        notices.push(format!(
            "skipped as a heading: {}; to keep one as a word, move it down the list",
            some_of(&named)
        ));
    }
    header.map(|(_, header)| header)
}

/// Mends a title that was cut at its own comma or dash, above a list that has none.
fn rejoin_title(rows: &mut [Row]) {
    if let [first, below @ ..] = rows
        && below.len() > 1
        && below.iter().all(|row| row.fields.len() == 1)
        && first.filled().any(|field| field.contains(' ') && names_a_list(field))
    {
        first.fields = vec![first.fields.join(", ")];
    }
}

fn names_a_list(text: &str) -> bool {
    let is_telling = |word: String| is_one_of(&word, "words spelling vocabulary list week unit lesson");
    ends_with_name(text, WORD_NAMES) || (text.contains(' ') && words_in(text).any(is_telling))
}

/// A comment, or a label such as `Animals:`, anywhere in the list.
fn is_labelled(row: &Row) -> bool {
    let text = row.field(0);
    !row.is_marked && row.filled().count() == 1 && (fields::is_remark(text) || text.ends_with(':'))
}

/// A row of column names. One that is merely a row of words or a word and its clue is not.
fn table_header(row: &Row) -> Option<Header> {
    let column = |names: &str| {
        row.fields.iter().position(|field| field.split(' ').count() <= 3 && ends_with_name(field, names))
    };
    let (strong, clue) = (column(WORD_NAMES), column(CLUE_NAMES));
    let is_header = match (strong, column(WEAK_WORD_NAMES), clue) {
        _ if row.is_marked || row.filled().count() < 2 => false,
        (Some(_), ..) | (_, Some(_), Some(_)) => row.filled().all(|field| field.split(' ').count() <= 4),
        // "Animal, Definition"; but "answer" or "back" may well be one of a row of words.
        (_, _, Some(clue)) => {
            clue > 0 && row.filled().count() <= 3 && row.field(clue).starts_with(char::is_uppercase)
        }
        _ => false,
    };
    let word = strong.or(column(WEAK_WORD_NAMES));
    is_header.then_some(Header { word, clue: clue.filter(|&clue| Some(clue) != word) })
}

/// How many rows at the top are titles, when no header follows them.
fn title_count(rows: &[Row]) -> usize {
    let is_title = |index: usize| {
        let (row, below) = (&rows[index], &rows[index + 1..]);
        let text = row.filled().next().map_or("", String::as_str);
        let is_phrase = text.contains(' ');
        // Capitals alone make "Term" a heading, above words that have none.
        let stands_out = ends_with_name(text, WEAK_WORD_NAMES)
            && text.starts_with(char::is_uppercase)
            && below.iter().all(|row| !row.field(0).starts_with(char::is_uppercase));
        let is_apart = is_phrase && row.is_set_apart && below.len() > 1 && !below[0].is_set_apart;
        let is_above_bullets = below.len() > 1 && below.iter().all(|row| row.is_marked);
        !row.is_marked
            && row.filled().count() == 1
            && (names_a_list(text) || stands_out || is_apart || is_above_bullets)
    };
    let last = (0..MOST_TITLES.min(rows.len().saturating_sub(1))).take_while(|&index| is_title(index)).last();
    last.map_or(0, |index| index + 1)
}

/// Whether `text` is one of `names` or ends with one, as "Spelling word" does.
fn ends_with_name(text: &str, names: &str) -> bool {
    words_in(text).last().is_some_and(|word| is_one_of(&word, names))
}

fn words_in(text: &str) -> impl Iterator<Item = String> {
    text.split(|character: char| !character.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

fn is_one_of(word: &str, names: &str) -> bool {
    names.split_whitespace().any(|name| name == word)
}
