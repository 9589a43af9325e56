//! The kinds of table that hold clues, and which of their columns is which.

use crate::table::{self, DELIMITERS, Record};

/// The headings of each column, the surest first. A table of cryptic clues has both a clue and a definition.
const ANSWER_HEADINGS: [&str; 7] = ["answer", "answers", "solution", "entry", "word", "words", "term"];
const CLUE_HEADINGS: [&str; 6] = ["clue", "clues", "cluetext", "hint", "question", "definition"];
const DATE_HEADINGS: [&str; 4] = ["year", "date", "puzzledate", "published"];
const SOURCE_HEADINGS: [&str; 6] = ["source", "pubid", "publication", "publisher", "outlet", "puzzle"];

const XD_HEADINGS: &str = "pubid\tyear\tanswer\tclue";
const WORD_LIST_HEADINGS: &str = "word;score;clue";

/// A title and a few notes may stand above the headings.
const LINES_BEFORE_HEADINGS: usize = 10;

/// How many lines show what a table with no headings is.
const LINES_SAMPLED: usize = 200;

/// What one row says. Whatever its table lacks is empty.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Row<'a> {
    pub answer: &'a str,
    pub clue: &'a str,
    pub date: &'a str,
    pub source: &'a str,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    /// How many lines come before the first row.
    head_lines: usize,
    kind: Kind,
}

#[derive(Clone, Copy, Debug)]
enum Kind {
    /// xd's `clues.tsv`, which has no quoting: a quote is part of its clue.
    Xd,
    /// `word;score;clue`, where most words may have no clue.
    WordList,
    Spreadsheet(Columns),
}

#[derive(Clone, Copy, Debug)]
struct Columns {
    delimiter: char,
    count: usize,
    answer: usize,
    clue: usize,
    date: Option<usize>,
    source: Option<usize>,
}

impl Layout {
    /// The layout of the table that starts with `text`.
    pub fn of(text: &str, may_lack_headings: bool) -> Option<Self> {
        for (line, head_lines) in text.lines().take(LINES_BEFORE_HEADINGS).zip(1..) {
            let kind = match line.trim() {
                XD_HEADINGS => Some(Kind::Xd),
                line if line.eq_ignore_ascii_case(WORD_LIST_HEADINGS) => Some(Kind::WordList),
                _ => DELIMITERS.iter().find_map(|&mark| Columns::headed(line, mark)).map(Kind::Spreadsheet),
            };
            if let Some(kind) = kind {
                return Some(Self { head_lines, kind });
            }
        }
        let sample: Vec<&str> = text.lines().filter(|line| !is_remark(line)).take(LINES_SAMPLED).collect();
        if sample.iter().filter(|line| scored_word(line).is_some()).count() * 2 > sample.len() {
            return Some(Self { head_lines: 0, kind: Kind::WordList });
        }
        if !may_lack_headings {
            return None;
        }
        let columns = Columns::guessed(&sample.join("\n"))?;
        let head_lines = text.lines().take_while(|line| is_remark(line)).count();
        Some(Self { head_lines, kind: Kind::Spreadsheet(columns) })
    }

    /// Calls `take` with each row of `text` and its line in the file, or with `None` if it is malformed.
    pub fn for_each_row(self, text: &str, lines_before: usize, mut take: impl FnMut(usize, Option<Row<'_>>)) {
        let lines = (lines_before + 1..).zip(text.lines());
        let lines = lines.filter(|&(number, line)| number > self.head_lines && !is_remark(line));
        match self.kind {
            Kind::Xd => {
                for (number, line) in lines {
                    take(number, xd_row(line));
                }
            }
            Kind::WordList => {
                for (number, line) in lines.filter(|(_, line)| line.contains(';')) {
                    let row = scored_word(line);
                    if row.is_none_or(|row| !row.clue.is_empty()) {
                        take(number, row);
                    }
                }
            }
            Kind::Spreadsheet(columns) => {
                for record in table::records(text, columns.delimiter) {
                    let number = lines_before + record.line;
                    let fields: Vec<&str> = record.fields().collect();
                    if number > self.head_lines && fields.iter().any(|field| !field.is_empty()) {
                        columns.with_row(&fields, |row| take(number, row));
                    }
                }
            }
        }
    }
}

fn is_remark(line: &str) -> bool {
    line.trim().is_empty() || line.starts_with('#') || line.starts_with("sep=")
}

fn xd_row(line: &str) -> Option<Row<'_>> {
    let mut fields = line.splitn(4, '\t');
    Some(Row { source: fields.next()?, date: fields.next()?, answer: fields.next()?, clue: fields.next()? })
}

fn scored_word(line: &str) -> Option<Row<'_>> {
    let (answer, rest) = line.split_once(';')?;
    let (score, clue) = rest.split_once(';').unwrap_or((rest, ""));
    score.trim().parse::<f64>().ok()?;
    Some(Row { answer, clue: clue.trim(), ..Row::default() })
}

impl Columns {
    fn headed(line: &str, delimiter: char) -> Option<Self> {
        let plain = |heading: &String| heading.to_lowercase().replace([' ', '_', '-', ':'], "");
        let headings: Vec<String> = table::fields(line, delimiter, usize::MAX).iter().map(plain).collect();
        let column =
            |names: &[&str]| names.iter().find_map(|name| headings.iter().position(|own| own == name));
        Some(Self {
            delimiter,
            count: headings.len(),
            answer: column(&ANSWER_HEADINGS)?,
            clue: column(&CLUE_HEADINGS)?,
            date: column(&DATE_HEADINGS),
            source: column(&SOURCE_HEADINGS),
        })
    }

    /// With no headings, only two columns can be told apart: answers have fewer small letters than clues.
    fn guessed(sample: &str) -> Option<Self> {
        let delimiter = table::delimiter(sample)?;
        let mut small_letters = [0; 2];
        let mut pairs = 0;
        let records: Vec<_> = table::records(sample, delimiter).collect();
        // A spreadsheet may save empty columns after the last.
        let is_pair =
            |record: &&Record| record.fields().count() >= 2 && record.fields().skip(2).all(str::is_empty);
        for record in records.iter().filter(is_pair) {
            pairs += 1;
            for (count, field) in small_letters.iter_mut().zip(record.fields()) {
                *count += field.matches(char::is_lowercase).count();
            }
        }
        let (answer, clue) = if small_letters[1] < small_letters[0] { (1, 0) } else { (0, 1) };
        (pairs * 2 > records.len()).then_some(Self {
            delimiter,
            count: 2,
            answer,
            clue,
            date: None,
            source: None,
        })
    }

    fn with_row(self, fields: &[&str], take: impl FnOnce(Option<Row<'_>>)) {
        let used = fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
        let field =
            |column: Option<usize>| column.and_then(|column| fields.get(column)).copied().unwrap_or("");
        let row = Row {
            answer: field(Some(self.answer)),
            clue: field(Some(self.clue)),
            date: field(self.date),
            source: field(self.source),
        };
        if used <= self.count {
            take(Some(row));
        } else if self.clue + 1 == self.count {
            // The last column can only have run over because its clue holds the delimiter, unquoted.
            let clue = fields[self.clue..used].join(&format!("{} ", self.delimiter));
            take(Some(Row { clue: &clue, ..row }));
        } else {
            take(None);
        }
    }
}

/// The first year in a date, a copyright line or a file's name such as `20190304.puz`.
pub(super) fn year_in(text: &str) -> Option<u16> {
    let numbers =
        text.split(|sign: char| !sign.is_ascii_digit()).filter(|digits| matches!(digits.len(), 4 | 8));
    numbers.filter_map(|digits| digits[..4].parse().ok()).find(|year| (1900..2100).contains(year))
}
