//! Measuring a workbook before `calamine` opens it, since a small file can stand for billions of cells.

use std::fmt::Display;
use std::io::{Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::format::FormatError;
use crate::import::vocabulary::limits::{self, MAX_LIST_BYTES, MOST_CELLS};

pub(super) enum Kind {
    Xlsx,
    Ods,
}

/// Which kind of workbook the zip file is, if it is one and is within the limits.
pub(super) fn check(bytes: &[u8]) -> Result<Kind, FormatError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut allowance = MAX_LIST_BYTES;
    let mut is_xlsx = false;
    let mut is_ods = false;
    for index in 0..archive.len() {
        let member = archive.by_index(index).map_err(damaged)?;
        let name = member.name().map_err(damaged)?.to_lowercase();
        // The size that the archive states may be false, so the member is unpacked.
        let mut content = Vec::new();
        member.take(allowance + 1).read_to_end(&mut content).map_err(damaged)?;
        allowance = allowance.checked_sub(content.len() as u64).ok_or_else(|| {
            FormatError::new("unpacks to more than the limit of 16 MB: save the sheet of words as CSV")
        })?;
        match name.as_str() {
            "xl/workbook.xml" => is_xlsx = true,
            "mimetype" => is_ods = content.starts_with(b"application/vnd.oasis.opendocument.spreadsheet"),
            "content.xml" => check_repeats(&content)?,
            _ => {}
        }
    }
    match (is_xlsx, is_ods) {
        (true, _) => Ok(Kind::Xlsx),
        (_, true) => Ok(Kind::Ods),
        _ => Err(FormatError::new(
            "is a document or an archive, not a list: save it as plain text, CSV, .xlsx or .ods",
        )),
    }
}

pub(super) fn damaged(error: impl Display) -> FormatError {
    FormatError::new(format!("cannot be read as a workbook ({error}): save it as CSV"))
}

/// The size of an .ods file's sheets, as far as they have been measured.
#[derive(Default)]
struct Extent {
    /// Of the sheets before this one.
    earlier_cells: u64,
    /// Just past the current row and cell.
    row: u64,
    column: u64,
    /// Just past the last row and column of this sheet that hold anything.
    height: u64,
    width: u64,
    row_repeats: u64,
    /// How many cells the current one stands for.
    copies: u64,
    text_bytes: u64,
}

impl Extent {
    fn cells(&self) -> u64 {
        self.earlier_cells + self.height * self.width
    }

    fn enter(&mut self, element: &BytesStart<'_>) {
        let attribute = |name: &str| element.try_get_attribute(name).ok().flatten();
        // Larger counts are past the limit anyway, and could overflow.
        let count = |name: &str| match attribute(name).map(|count| count.value.parse::<u64>()) {
            None => 1,
            Some(count) => count.unwrap_or(u64::MAX).clamp(1, 1 << 21),
        };
        match element.name().as_ref() {
            "table:table" => {
                *self = Self { earlier_cells: self.cells(), text_bytes: self.text_bytes, ..Self::default() }
            }
            "table:table-row" => {
                self.row_repeats = count("table:number-rows-repeated");
                self.row += self.row_repeats;
                self.column = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let repeats = count("table:number-columns-repeated");
                self.column += repeats;
                self.copies = repeats * self.row_repeats;
                let has_value = element.attributes().flatten().any(|attribute| {
                    attribute.key.as_ref().contains("value") || attribute.key.as_ref() == "table:formula"
                });
                if has_value {
                    self.height = self.row.min(1 << 21);
                    self.width = self.width.max(self.column).min(1 << 21);
                    self.add_text(element.len() as u64);
                }
            }
            "text:s" => self.add_text(count("text:c")),
            _ => {}
        }
    }

    fn add_text(&mut self, bytes: u64) {
        self.text_bytes = self.text_bytes.saturating_add(bytes.saturating_mul(self.copies));
    }
}

/// An .ods file says how often each row and cell repeats, and `calamine` makes every copy as it opens the file.
fn check_repeats(content: &[u8]) -> Result<(), FormatError> {
    let mut reader = quick_xml::Reader::from_reader(content);
    let mut extent = Extent::default();
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(element) | Event::Empty(element) => extent.enter(&element),
            Event::Text(text) => extent.add_text(text.trim_ascii().len() as u64),
            Event::Eof => return Ok(()),
            _ => {}
        }
        if extent.cells() > MOST_CELLS as u64 || extent.text_bytes > MAX_LIST_BYTES {
            return Err(limits::too_many_cells());
        }
    }
}
