//! Titles, comments and the header that names a table's columns.

use super::markers;
use super::row::{Row, Separator, Table, has_letters, is_one_of};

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
/// What the columns of a bilingual list are called: in English, then in the language itself and its neighbours.
const LANGUAGE_NAMES: &str = "english spanish french german italian portuguese dutch turkish polish russian \
    ukrainian greek latin swedish norwegian danish finnish czech hungarian romanian welsh irish arabic hebrew \
    hindi chinese mandarin japanese korean vietnamese \
    inglés español castellano francés alemán anglais français espagnol allemand italien deutsch englisch \
    französisch spanisch italienisch latein italiano inglese francese spagnolo tedesco português inglês \
    nederlands engels frans duits türkçe ingilizce polski angielski svenska engelska русский английский \
    ελληνικά 日本語 英語 中文 英文 한국어 영어 en es fr de it pt nl";
/// Other names of columns. They make a header only when every column has a name.
const OTHER_NAMES: &str = "country capital state city animal sound element symbol singular plural infinitive \
    present past participle synonym antonym opposite example sentence notes category topic unit level tags \
    type speech gender pronunciation reading year date event number no id score";
/// How many lines at the top may be titles.
const MOST_TITLES: usize = 4;
/// A row with more fields than this is a row of words, whatever it looks like.
const MOST_COLUMNS: usize = 50;

/// The columns that a header names.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Header {
    pub word: Option<usize>,
    pub clue: Option<usize>,
}

/// Removes the rows that are not items of the list. Returns any header among them, and the text of each.
pub(super) fn remove(table: &mut Table) -> (Option<Header>, Vec<String>) {
    let is_delimited = matches!(table.separator, Separator::Delimiter(_));
    let rows = &mut table.rows;
    let mut headings: Vec<Row> = rows.extract_if(.., |row| is_labelled(row)).collect();
    rejoin_title(rows);
    // A header is the first row with several fields.
    let first_wide = rows.iter().take(MOST_TITLES + 1).position(|row| row.filled().count() > 1);
    let header = first_wide.and_then(|index| header(&rows[index], &rows[index + 1..], is_delimited));
    match first_wide.filter(|_| header.is_some()) {
        Some(index) => {
            let names = rows[index].fields.clone();
            headings.extend(rows.drain(..=index));
            // Two exports joined end to end repeat it.
            rows.retain(|row| row.fields != names);
        }
        None => headings.extend(rows.drain(..title_count(rows))),
    }
    headings.sort_by_key(|row| row.line);
    (header, headings.iter().map(|row| row.filled().collect::<Vec<_>>().join(", ")).collect())
}

/// What `row` says of the columns, if it is their header.
fn header(row: &Row, below: &[Row], is_delimited: bool) -> Option<Header> {
    if row.is_marked || row.filled().count() > MOST_COLUMNS {
        return None;
    }
    let named = named_columns(row);
    let Some(next) = below.first() else {
        // With nothing below it, only the likes of `word,clue` is a header.
        return named
            .filter(|header| header.word.is_some() && header.clue.is_some() && row.filled().count() == 2);
    };
    // A list may itself be of languages.
    let is_named = is_all_names(row) && !next.filled().any(is_column_name);
    named.or_else(|| (is_named || (is_delimited && differs_from(row, below))).then(Header::default))
}

fn is_column_name(text: &str) -> bool {
    let names = [WORD_NAMES, WEAK_WORD_NAMES, CLUE_NAMES, LANGUAGE_NAMES, OTHER_NAMES];
    text.split(' ').count() <= 3 && names.iter().any(|names| ends_with_name(text, names))
}

/// Whether `row` is like `English,Spanish` or `Country,Capital`. In small letters, only languages count.
fn is_all_names(row: &Row) -> bool {
    let is_name = |field: &str| {
        is_one_of(field, LANGUAGE_NAMES) || (field.starts_with(char::is_uppercase) && is_column_name(field))
    };
    row.filled().filter(|field| has_letters(field)).all(is_name)
        && row.filled().filter(|field| is_name(field)).count() > 1
}

/// Whether each field of `row` is short and unlike all those under it: it alone has a capital, or is in
/// capitals, or is one word above sentences, or is a word above numbers.
fn differs_from(row: &Row, below: &[Row]) -> bool {
    let cells =
        |column: usize| below.iter().map(move |row| row.field(column)).filter(|cell| !cell.is_empty());
    let is_above_numbers = |column: usize| {
        let name = row.field(column);
        // Not "44 BC" or "unknown" above years.
        let is_name = name.starts_with(char::is_uppercase) || is_column_name(name);
        is_name && cells(column).count() > 1 && !cells(column).any(has_letters)
    };
    let differs = |column: usize| {
        let name = row.field(column);
        let has_only_capital = name.starts_with(char::is_uppercase)
            && cells(column).all(|cell| !cell.starts_with(char::is_uppercase));
        let is_only_shout = name.contains(char::is_uppercase)
            && !name.contains(char::is_lowercase)
            && cells(column).all(|cell| cell.contains(char::is_lowercase));
        let is_only_word = !name.contains(' ') && cells(column).all(|cell| cell.contains(' '));
        has_only_capital || is_only_shout || is_only_word || is_above_numbers(column)
    };
    let columns: Vec<usize> = (0..row.fields.len()).filter(|&column| !row.field(column).is_empty()).collect();
    let is_short = row.filled().all(|name| name.split(' ').count() <= 3);
    is_short
        && below.len() > 1
        && (columns.iter().all(|&column| has_letters(row.field(column)) && differs(column))
            || (row.filled().all(has_letters) && columns.iter().any(|&column| is_above_numbers(column))))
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

/// Whether `text` reads like `Spelling words` or `Unit 3`.
pub(super) fn names_a_list(text: &str) -> bool {
    let is_telling = |word: String| is_one_of(&word, "words spelling vocabulary list week unit lesson");
    ends_with_name(text, WORD_NAMES) || (text.contains(' ') && words_in(text).any(is_telling))
}

/// A comment, or a label such as `Animals:`, anywhere in the list.
fn is_labelled(row: &Row) -> bool {
    let text = row.field(0);
    !row.is_marked && row.filled().count() == 1 && (markers::is_remark(text) || text.ends_with(':'))
}

/// The columns that `row` names as words or clues. One that is merely a word and its clue names none.
fn named_columns(row: &Row) -> Option<Header> {
    let column = |names: &str| {
        row.fields.iter().position(|field| field.split(' ').count() <= 3 && ends_with_name(field, names))
    };
    let strong = column(WORD_NAMES);
    let clue = column(CLUE_NAMES);
    let is_header = match (strong, column(WEAK_WORD_NAMES), clue) {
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
        let row = &rows[index];
        let below = &rows[index + 1..];
        let text = row.filled().next().unwrap_or_default();
        let is_phrase = text.contains(' ');
        // Capitals alone make "Term" a heading, above words that have none.
        let stands_out = (ends_with_name(text, WEAK_WORD_NAMES) || is_one_of(text, LANGUAGE_NAMES))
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
