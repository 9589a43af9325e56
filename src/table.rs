//! The one reader of CSV and its kin, for word lists, vocabularies and grids.

use std::borrow::Cow;
use std::io::Cursor;

use csv::{ReaderBuilder, StringRecord, Terminator};
use regex::{Captures, Regex};

/// What spreadsheets and people put between fields, in the order that settles a tie.
pub(crate) const DELIMITERS: [char; 7] = ['\t', '|', ';', ',', '，', '、', '،'];

/// How many lines have a say in the delimiter.
const LINES_SAMPLED: usize = 2000;

/// A row of a table.
pub(crate) struct Record {
    /// The line that it starts on, from 1.
    pub line: usize,
    fields: StringRecord,
}

impl Record {
    /// Without their quotes and the spaces around them.
    pub fn fields(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(str::trim)
    }
}

/// The delimiter that `text` declares, or else the one that most of its lines have.
pub(crate) fn delimiter(text: &str) -> Option<char> {
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).take(LINES_SAMPLED).collect();
    if let Some(declared) = declared_delimiter(lines.first()?) {
        return Some(declared);
    }
    let (delimiter, count) = likeliest_delimiter(lines.iter().copied())?;
    (count * 2 > lines.len()).then_some(delimiter)
}

/// The delimiter that a line such as Excel's `sep=;` names.
pub(crate) fn declared_delimiter(line: &str) -> Option<char> {
    line.trim_start_matches([' ', '"']).strip_prefix("sep=")?.chars().next().filter(|&mark| mark != '"')
}

/// The delimiter that most of `lines` have, with how many have it. A tab is never part of a field,
/// so it silences the other marks on its line. Of two marks that are as common, one with a space after it
/// is likelier to be punctuation, as in `der Hund, die Hunde;dog`. After that, the first on the line wins.
pub(crate) fn likeliest_delimiter<'a>(lines: impl Iterator<Item = &'a str>) -> Option<(char, usize)> {
    #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
    struct Lines {
        having: usize,
        unspaced: usize,
        first: usize,
    }
    let mut votes = DELIMITERS.map(|mark| (mark, Lines::default()));
    for line in lines.take(LINES_SAMPLED) {
        // Every second piece between quotes is inside them.
        let unquoted: String = line.split('"').step_by(2).collect();
        let first = unquoted.chars().find(|character| DELIMITERS.contains(character));
        for (mark, lines) in &mut votes {
            let Some((_, after)) = unquoted.split_once(*mark) else { continue };
            if *mark == '\t' || !unquoted.contains('\t') {
                lines.having += 1;
                lines.unspaced += usize::from(!after.starts_with(' '));
                lines.first += usize::from(first == Some(*mark));
            }
        }
    }
    let (mark, lines) = votes.into_iter().rev().max_by_key(|&(_, lines)| lines)?;
    (lines.having > 0).then_some((mark, lines.having))
}

/// The rows of `text`, whose lines end in `\n`. Empty lines give none, and rows may differ in length.
pub(crate) fn records(text: &str, delimiter: char) -> impl Iterator<Item = Record> + '_ {
    let (text, delimiter) = as_strict_csv(text, delimiter);
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .terminator(Terminator::Any(b'\n'))
        .has_headers(false)
        .flexible(true)
        .from_reader(Cursor::new(text));
    std::iter::from_fn(move || {
        let mut fields = StringRecord::new();
        // Text in memory is valid UTF-8 and cannot fail to be read.
        if !reader.read_record(&mut fields).ok()? {
            return None;
        }
        // The position that `csv` gives a record is that of any empty lines before it, so count back from its end.
        let end = reader.position();
        let has_line_end = reader.get_ref().get_ref()[..end.byte() as usize].ends_with(b"\n");
        let line_ends = fields.as_slice().matches('\n').count() + usize::from(has_line_end);
        Some(Record { line: end.line() as usize - line_ends, fields })
    })
}

/// The first `most` fields of one line.
pub(crate) fn fields(line: &str, delimiter: char, most: usize) -> Vec<String> {
    // Setting up a reader takes far longer than splitting a line.
    if !line.contains('"') {
        return line.split(delimiter).take(most).map(|field| field.trim().to_owned()).collect();
    }
    let record = records(line, delimiter).next();
    record.iter().flat_map(Record::fields).take(most).map(str::to_owned).collect()
}

/// `text` as `csv` needs it, and its delimiter. People type three things that `csv` would misread: spaces
/// around a quoted field, quotes around part of one (`"Whale" in Russian`), and a delimiter that is not ASCII.
fn as_strict_csv(text: &str, delimiter: char) -> (Cow<'_, [u8]>, u8) {
    if delimiter.is_ascii() && !text.contains('"') {
        return (Cow::Borrowed(text.as_bytes()), delimiter as u8);
    }
    let mark = regex::escape(delimiter.encode_utf8(&mut [0; 4]));
    let field = format!(r#"(?: *(?<quoted>"(?:[^"]|"")*") *|(?<bare>[^{mark}\n]*))(?<end>{mark}|\n|$)"#);
    let field = Regex::new(&field).expect("the delimiter is escaped");
    let strict = field.replace_all(text, |parts: &Captures<'_>| {
        let end = if parts["end"].starts_with(delimiter) { "," } else { &parts["end"] };
        match parts.name("bare").map(|bare| bare.as_str()) {
            None => format!("{}{end}", &parts["quoted"]),
            Some("") => end.to_owned(),
            Some(bare) => format!("\"{}\"{end}", bare.replace('"', "\"\"")),
        }
    });
    (Cow::Owned(strict.into_owned().into_bytes()), b',')
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each record as `line:field/field`.
    fn sketch(text: &str, delimiter: char) -> Vec<String> {
        let sketch = |row: Record| format!("{}:{}", row.line, row.fields().collect::<Vec<_>>().join("/"));
        records(text, delimiter).map(sketch).collect()
    }

    #[test]
    fn records_know_their_lines() {
        assert_eq!(sketch("\na,b\n\n\n\"c\nd\",e\n,\nf", ','), ["2:a/b", "5:c\nd/e", "7:/", "8:f"]);
        assert_eq!(sketch("\n\na;b,c\n\nd;\n", ';'), ["3:a/b,c", "5:d/"]);
    }

    #[test]
    fn quotes_count_only_around_a_whole_field() {
        assert_eq!(fields("a, \"b, \"\"c\"\"\" ,d", ',', 9), ["a", "b, \"c\"", "d"]);
        assert_eq!(fields("\"Whale\" in Russian;5\" nail;x", ';', 2), ["\"Whale\" in Russian", "5\" nail"]);
        assert_eq!(sketch("a,\"open\nb,c", ','), ["1:a/\"open", "2:b/c"]);
        assert_eq!(sketch("猫，\"a，b\"，c,d", '，'), ["1:猫/a，b/c,d"]);
    }

    #[test]
    fn the_delimiter_is_told_from_punctuation() {
        for (text, expected) in [
            ("cat,A pet; small\ndog,A pet", Some(',')),
            ("der Hund, die Hunde;dog\ndie Maus, die Mäuse;mouse", Some(';')),
            ("cat, dog; fox", Some(',')),
            ("a,b,c\td\ne,f\tg", Some('\t')),
            ("\"a;b\",c", Some(',')),
            ("sep=|\na,b", Some('|')),
            ("Paris\nRome\nWashington, DC", None),
        ] {
            assert_eq!(delimiter(text), expected, "{text:?}");
        }
    }
}
