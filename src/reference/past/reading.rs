//! Taking the clues out of a source's files: puzzles, tables, and zip archives of either.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use zip::ZipArchive;

use super::index::Builder;
use super::tables::{Layout, Row, year_in};
use super::watch::{Error, Progress, Watch};
use crate::format::{self, Format, MAX_FILE_BYTES};
use crate::puzzle::{Clue, Kind, Puzzle, Size, Spelling, markup};
use crate::text::{self, counted};

/// The most that one file may hold, once unpacked, and that the index of one source may.
/// It keeps indexing under 1 GB of memory.
const MOST_BYTES: u64 = 500 << 20;

/// A table is decoded in pieces of about this size. The first is large enough for any puzzle.
const PIECE_BYTES: u64 = MAX_FILE_BYTES;

/// A longer line is no row of a table.
const LONGEST_LINE: u64 = 1 << 20;

/// A longer clue is the result of a stray quote or a lost line end.
const LONGEST_CLUE: usize = 2000;

const TABLE_EXTENSIONS: [&str; 4] = ["csv", "tsv", "tab", "dict"];
const WORKBOOK_EXTENSIONS: [&str; 4] = ["xlsx", "xls", "ods", "numbers"];

fn has_extension(path: &Path, among: &[&str]) -> bool {
    path.extension().is_some_and(|own| among.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

/// Whether a file in a folder or an archive is worth opening.
pub(super) fn may_hold_clues(path: &Path) -> bool {
    Format::from_path(path).is_some()
        || has_extension(path, &TABLE_EXTENSIONS)
        || has_extension(path, &["zip"])
}

/// Reads the files of one source into an index.
pub(super) struct Reader<'a> {
    source: &'a Path,
    spelling: &'a Spelling,
    watch: Watch<'a>,
    builder: Builder,
    /// The size on the disk of all the files, of those that are done, and of the one being read.
    total_bytes: u64,
    done_bytes: u64,
    file_bytes: u64,
    /// How much the file being read holds once unpacked, and how much of that has been read.
    content_bytes: u64,
    content_done: u64,
    percent: Option<u64>,
    bad_rows: Faults,
    bad_files: Faults,
    guessed_encodings: Faults,
}

/// How many things went wrong in one way, and the first of them.
#[derive(Default)]
struct Faults {
    count: usize,
    first: String,
}

impl Faults {
    fn add(&mut self, describe: impl FnOnce() -> String) {
        if self.count == 0 {
            self.first = describe();
        }
        self.count += 1;
    }
}

/// Why a file gives no clues, or no more.
enum Failure {
    /// The source's other files are still worth reading.
    File(String),
    Source(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Source(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::File(crate::store::file::explain(&error))
    }
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Path, total_bytes: u64, spelling: &'a Spelling, watch: Watch<'a>) -> Self {
        Self {
            source,
            spelling,
            watch,
            builder: Builder::new(),
            total_bytes,
            done_bytes: 0,
            file_bytes: 0,
            content_bytes: 0,
            content_done: 0,
            percent: None,
            bad_rows: Faults::default(),
            bad_files: Faults::default(),
            guessed_encodings: Faults::default(),
        }
    }

    /// Reads a file that is the whole source, and so fails with it.
    pub fn read_alone(&mut self, path: &Path, name: &Path, bytes: u64) -> Result<(), Error> {
        self.read_file(path, name, bytes, true).map_err(|failure| match failure {
            Failure::File(cause) => Error::Unreadable { path: self.source.to_owned(), cause },
            Failure::Source(error) => error,
        })
    }

    /// Reads a file of a folder. If it is bad, it is only counted.
    pub fn read_among_others(&mut self, path: &Path, name: &Path, bytes: u64) -> Result<(), Error> {
        let outcome = self.read_file(path, name, bytes, false);
        self.count_failure(name, outcome)
    }

    /// The index, and lines for the user about what was skipped or guessed.
    pub fn finish(self) -> (Builder, Vec<String>) {
        let source = self.source.display();
        let mut notes = Vec::new();
        for (Faults { count, first }, noun) in
            [(self.bad_rows, "bad row"), (self.bad_files, "unreadable file")]
        {
            if count > 0 {
                notes.push(format!("{source}: skipped {}; the first is {first}", counted(count, noun)));
            }
        }
        if self.guessed_encodings.count > 0 {
            notes.push(self.guessed_encodings.first);
        }
        (self.builder, notes)
    }

    fn count_failure(&mut self, name: &Path, outcome: Result<(), Failure>) -> Result<(), Error> {
        match outcome {
            Err(Failure::Source(error)) => return Err(error),
            Err(Failure::File(cause)) => self.bad_files.add(|| format!("{}: {cause}", name.display())),
            Ok(()) => {}
        }
        Ok(())
    }

    fn read_file(&mut self, path: &Path, name: &Path, bytes: u64, is_alone: bool) -> Result<(), Failure> {
        self.done_bytes += self.file_bytes;
        self.file_bytes = bytes;
        if has_extension(path, &WORKBOOK_EXTENSIONS) {
            return Err(Failure::File("it is a workbook: save its sheet of clues as CSV".to_owned()));
        }
        self.start_content(bytes)?;
        let file = File::open(path)?;
        if has_extension(path, &["zip"]) {
            self.read_archive(file, name, is_alone)
        } else {
            self.read_content(file, name, is_alone)
        }
    }

    fn start_content(&mut self, bytes: u64) -> Result<(), Failure> {
        self.content_bytes = bytes;
        self.content_done = 0;
        self.advance(0)
    }

    /// Notes that `bytes` more have been read, which is where work stops or is found to be too much.
    fn advance(&mut self, bytes: usize) -> Result<(), Failure> {
        self.watch.limits.check().map_err(Error::from)?;
        self.content_done += bytes as u64;
        let limit = || format!("{} MB", MOST_BYTES >> 20);
        if self.content_bytes.max(self.content_done) > MOST_BYTES {
            return Err(Failure::File(format!("it holds more than the limit of {}: split it", limit())));
        }
        if self.builder.bytes as u64 > MOST_BYTES {
            return Err(Error::TooLarge { path: self.source.to_owned(), limit: limit() }.into());
        }
        let of_file = self.file_bytes * self.content_done.min(self.content_bytes) / self.content_bytes.max(1);
        let percent = 100 * (self.done_bytes + of_file) / self.total_bytes.max(1);
        if self.percent.replace(percent) != Some(percent) {
            (self.watch.report)(Progress::Reading { source: self.source, percent });
        }
        Ok(())
    }

    fn read_archive(&mut self, file: File, name: &Path, is_alone: bool) -> Result<(), Failure> {
        let damaged = |error| Failure::File(format!("the zip archive cannot be unpacked ({error})"));
        let mut archive = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
        let unpacked = archive.decompressed_size().unwrap_or(0);
        self.start_content(u64::try_from(unpacked).unwrap_or(u64::MAX))?;
        let rows_before = self.builder.rows;
        for index in 0..archive.len() {
            let member = archive.by_index(index).map_err(damaged)?;
            let Some(inner) = member.enclosed_name() else { continue };
            if !member.is_file() || !may_hold_clues(&inner) || inner.starts_with("__MACOSX") {
                continue;
            }
            let inner = name.join(inner);
            let outcome = self.read_content(member, &inner, false);
            self.count_failure(&inner, outcome)?;
        }
        if is_alone && self.builder.rows == rows_before {
            let cause = if self.bad_files.count > 0 {
                &self.bad_files.first
            } else {
                "it holds no puzzle or table of clues"
            };
            return Err(Failure::File(cause.to_owned()));
        }
        Ok(())
    }

    /// A text file may be a puzzle or a table, so it is tried as both.
    fn read_content(&mut self, content: impl Read, name: &Path, is_alone: bool) -> Result<(), Failure> {
        let mut content = BufReader::new(content);
        let first = next_piece(&mut content)?;
        self.advance(first.len())?;
        if has_extension(name, &TABLE_EXTENSIONS) {
            return self.read_table(first, content, name, true);
        }
        let reading = format::read(&first, &format::Options::default());
        if let Ok(reading) = &reading
            && !reading.puzzle.clues().is_empty()
        {
            self.add_puzzle(&reading.puzzle, name);
            return Ok(());
        }
        let is_meant_as_puzzle = first.starts_with(b"crossedit ")
            || Format::from_path(name).is_some_and(|format| format != Format::Text);
        match reading {
            Ok(_) if is_meant_as_puzzle => Ok(()),
            Err(error) if is_meant_as_puzzle => Err(Failure::File(error.to_string())),
            // A grid that has no clues yet is no fault.
            Ok(_) => match self.read_table(first, content, name, is_alone) {
                Err(Failure::File(_)) => Ok(()),
                outcome => outcome,
            },
            Err(_) => self.read_table(first, content, name, is_alone),
        }
    }

    fn add_puzzle(&mut self, puzzle: &Puzzle, name: &Path) {
        if puzzle.kind() != Kind::Crossword {
            return;
        }
        let origin = name.to_string_lossy();
        let details = puzzle.details();
        let date = details.extra.iter().find(|(key, _)| key.eq_ignore_ascii_case("date"));
        let file_name = name.file_name().unwrap_or_default().to_string_lossy();
        let dated = [date.map_or("", |(_, date)| date), &details.copyright, &file_name];
        let year = dated.into_iter().find_map(year_in);
        for entry in puzzle.label().all_entries() {
            let is_published = |clue: &&Clue| {
                !clue.is_draft && !clue.text.is_empty() && !clue.is_stale(entry.span(), puzzle.grid())
            };
            if let Some(clue) = puzzle.clues().get(entry.span()).filter(is_published)
                && let Some(answer) = clue.answer(entry.span(), puzzle.grid())
            {
                let answer = self.spelling.normalise(&answer);
                self.builder.add(&answer, year, &origin, &markup::plain(&clue.full_text()));
            }
        }
    }

    /// Only a file that is meant as a table may go without headings. Other text could pass for one.
    fn read_table(
        &mut self,
        mut piece: Vec<u8>,
        mut rest: impl BufRead,
        name: &Path,
        is_meant_as_table: bool,
    ) -> Result<(), Failure> {
        let file_name = name.to_string_lossy();
        let mut known_layout = None;
        let mut lines_before = 0;
        while !piece.is_empty() {
            let decoded =
                text::decode_with_zeros(&piece).map_err(|error| Failure::File(error.to_string()))?;
            if let Some(warning) = decoded.warning() {
                self.guessed_encodings.add(|| format!("{file_name}: {warning}"));
            }
            let layout = match known_layout {
                Some(layout) => layout,
                None => Layout::of(&decoded.text, is_meant_as_table).ok_or_else(no_columns)?,
            };
            known_layout = Some(layout);
            layout.for_each_row(&decoded.text, lines_before, |line, row| {
                if row.and_then(|row| self.add_row(row, &file_name)).is_none() {
                    self.bad_rows.add(|| format!("line {line} of {file_name}"));
                }
            });
            lines_before += decoded.text.matches('\n').count();
            piece = next_piece(&mut rest)?;
            self.advance(piece.len())?;
        }
        Ok(())
    }

    /// `None` if the row is bad.
    fn add_row(&mut self, row: Row<'_>, file_name: &str) -> Option<()> {
        let answer = self.spelling.normalise(row.answer);
        let is_good = (1..=Size::MAX_SIDE).contains(&answer.chars().count())
            && (1..=LONGEST_CLUE).contains(&row.clue.trim().len())
            && ![row.answer, row.clue, row.date, row.source].iter().any(|field| field.contains('\0'));
        let origin = if row.source.is_empty() { file_name } else { row.source };
        is_good.then(|| self.builder.add(&answer, year_in(row.date), origin, row.clue))
    }
}

fn no_columns() -> Failure {
    Failure::File("it is no puzzle, and has no columns headed answer and clue: add those headings".to_owned())
}

/// The next [`PIECE_BYTES`] of `content` and the rest of their last line. It is empty at the end.
fn next_piece(content: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut piece = Vec::new();
    content.by_ref().take(PIECE_BYTES).read_to_end(&mut piece)?;
    content.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut piece)?;
    Ok(piece)
}
