//! Words to look for, which may be all those of a language. They are read a part at a time, so that
//! only the words stay in memory.

use super::anki::Preamble;
use super::headings::{self, Header};
use super::limits::{self, MOST_CELLS, MOST_DICTIONARY_WORDS};
use super::terms::Collection;
use super::{
    Summary, Vocabulary, Wanted, columns, no_words, read_file, refuse_document, splitting, workbook,
};
use crate::format::FormatError;
use crate::table::DELIMITERS;
use crate::text::{Encoded, Strings, line_of};

/// A part has from this many bytes to twice as many. A shorter one could give too little to guess its
/// layout from, and the longest is still within the limit on a table's cells.
pub(super) const PART_BYTES: usize = MOST_CELLS / 3;

/// As [`read_file`], without the clues.
pub(crate) fn read(bytes: &[u8]) -> Result<Vocabulary<Strings>, FormatError> {
    if workbook::is_workbook(bytes) {
        let Vocabulary { terms, summary, notices } = read_file(bytes, Wanted::Words)?;
        return Ok(Vocabulary { terms: terms.iter().map(|term| &term.word).collect(), summary, notices });
    }
    let text = Encoded::new(bytes);
    refuse_too_many_lines(&text)?;
    let mut reader = Reader::default();
    let mut unread = String::new();
    for piece in text.pieces() {
        unread += &piece?;
        while unread.len() >= 2 * PART_BYTES {
            let end = part_end(&unread).ok_or_else(|| reader.endless_word(&unread))?;
            reader.read_part(&unread[..end])?;
            unread.drain(..end);
        }
    }
    reader.read_part(&unread)?;

    let mut collected = reader.collection.finish();
    if collected.words.is_empty() {
        return Err(no_words());
    }
    collected.notices.splice(..0, text.warning());
    let summary = reader.top.and_then(|top| top.summary.completed(&collected));
    Ok(Vocabulary { terms: collected.words, summary, notices: collected.notices })
}

/// Counting lines takes a moment, where reading them up to the limit would not.
fn refuse_too_many_lines(text: &Encoded<'_>) -> Result<(), FormatError> {
    let mut lines = 0;
    for piece in text.pieces() {
        lines += piece?.matches('\n').count();
        if lines > MOST_DICTIONARY_WORDS {
            return Err(limits::too_many_words());
        }
    }
    Ok(())
}

/// Where the first part of `text` ends: after a line, or within a very long one after a word.
fn part_end(text: &str) -> Option<usize> {
    let start = text.floor_char_boundary(PART_BYTES);
    let window = &text[start..text.floor_char_boundary(2 * PART_BYTES)];
    let after = |marks: &[char]| window.match_indices(marks).next().map(|(at, mark)| start + at + mark.len());
    after(&['\n']).or_else(|| after(&DELIMITERS)).or_else(|| after(&[' ']))
}

#[derive(Default)]
struct Reader {
    collection: Collection,
    top: Option<Top>,
    /// How many lines ended in the parts that have been read.
    lines: usize,
}

/// What the first part says about all the others.
struct Top {
    /// The lines that start an Anki export.
    preamble: String,
    header: Option<Header>,
    summary: Summary,
}

impl Reader {
    fn read_part(&mut self, text: &str) -> Result<(), FormatError> {
        if let Some(top) = &self.top {
            let mut table = splitting::table(&format!("{}{text}", top.preamble))?;
            let line_shift = self.lines - top.preamble.matches('\n').count();
            for row in &mut table.rows {
                row.line += line_shift;
            }
            columns::collect(table, top.header, Wanted::Words.into(), &mut self.collection)?;
        } else {
            refuse_document(text)?;
            let mut table = splitting::table(text)?;
            let (header, headings) = headings::remove(&mut table);
            let summary = columns::collect(table, header, Wanted::Words.into(), &mut self.collection)?;
            let preamble = text.split_inclusive('\n').take(Preamble::of(text).line_count).collect();
            self.top = Some(Top { preamble, header, summary: Summary { headings, ..summary } });
        }
        self.lines += text.matches('\n').count();
        Ok(())
    }

    /// The refusal of `unread` text that has no [`part_end`].
    fn endless_word(&self, unread: &str) -> FormatError {
        limits::too_long(self.lines + line_of(unread, PART_BYTES))
    }
}
