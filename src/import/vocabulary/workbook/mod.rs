//! The first sheet of an .xlsx or .ods workbook, as a table.

mod size;

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};

use super::limits::{self, MAX_LIST_BYTES, MOST_CELLS};
use super::row::{Separator, Table};
use super::splitting;
use crate::format::FormatError;
use crate::text::some_of;
use size::Kind;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// What .xls and .doc files start with, and workbooks that have a password.
const OLD_OFFICE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

type Source<'a> = Cursor<&'a [u8]>;

pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_SIGNATURE) || bytes.starts_with(OLD_OFFICE_SIGNATURE)
}

/// The first visible sheet that has anything in it, and a warning if there are more after it.
pub(super) fn table(bytes: &[u8]) -> Result<(Table, Option<String>), FormatError> {
    if bytes.starts_with(OLD_OFFICE_SIGNATURE) {
        return Err(FormatError::new(
            "is in an old Office format, or has a password: save it as .xlsx or CSV, with no password",
        ));
    }
    match size::check(bytes)? {
        Kind::Xlsx => first_sheet(Xlsx::new(Cursor::new(bytes)).map_err(size::damaged)?, read_xlsx_sheet),
        Kind::Ods => first_sheet(Ods::new(Cursor::new(bytes)).map_err(size::damaged)?, read_ods_sheet),
    }
}

fn first_sheet<'a, Book: Reader<Source<'a>>>(
    mut book: Book,
    read: fn(&mut Book, &str) -> Result<Sheet, FormatError>,
) -> Result<(Table, Option<String>), FormatError> {
    let sheets = book.sheets_metadata().iter();
    let visible =
        sheets.filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    let names: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();
    for (index, name) in names.iter().enumerate() {
        let sheet = read(&mut book, name)?;
        if sheet.rows.is_empty() {
            continue;
        }
        let rest = &names[index + 1..];
        let warning = format!(
            "only the sheet \"{name}\" was read, not {}: move another first to use it",
            some_of(rest)
        );
        return Ok((sheet.into_table()?, (!rest.is_empty()).then_some(warning)));
    }
    Ok((Sheet::default().into_table()?, None))
}

/// Reads cell by cell, since a whole range would take memory for every empty cell between the corners.
fn read_xlsx_sheet(book: &mut Xlsx<Source<'_>>, name: &str) -> Result<Sheet, FormatError> {
    let mut sheet = Sheet::default();
    let mut cells = book.worksheet_cells_reader(name).map_err(size::damaged)?;
    while let Some(cell) = cells.next_cell().map_err(size::damaged)? {
        let (row, column) = cell.get_position();
        sheet.set(row as usize, column as usize, &cell.get_value().clone().into())?;
    }
    Ok(sheet)
}

fn read_ods_sheet(book: &mut Ods<Source<'_>>, name: &str) -> Result<Sheet, FormatError> {
    let mut sheet = Sheet::default();
    let range = book.worksheet_range(name).map_err(size::damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells() {
        sheet.set(top as usize + row, left as usize + column, value)?;
    }
    Ok(sheet)
}

#[derive(Default)]
struct Sheet {
    /// The cells of each row that has any, by its index.
    rows: BTreeMap<usize, Vec<String>>,
    cell_count: usize,
    /// A workbook stores a text once however many cells show it, so its size is no bound on this.
    byte_count: u64,
}

impl Sheet {
    fn set(&mut self, row: usize, column: usize, value: &Data) -> Result<(), FormatError> {
        let text = text_of(value);
        if text.trim().is_empty() {
            return Ok(());
        }
        let cells = self.rows.entry(row).or_default();
        let length = cells.len().max(column + 1);
        self.cell_count += length - cells.len();
        self.byte_count += text.len() as u64;
        if self.cell_count > MOST_CELLS || self.byte_count > MAX_LIST_BYTES {
            return Err(limits::too_many_cells());
        }
        cells.resize(length, String::new());
        cells[column] = text;
        Ok(())
    }

    fn into_table(self) -> Result<Table, FormatError> {
        // A list that was pasted into the first column is still lines of text, such as `cat: Mouser`.
        let last_row = self.rows.keys().last().copied().unwrap_or(0);
        if self.rows.values().all(|cells| cells.len() == 1) && last_row < MOST_CELLS {
            let line = |row| self.rows.get(&row).map(|cells| cells[0].replace('\n', " ")).unwrap_or_default();
            let table = splitting::table(&(0..=last_row).map(line).collect::<Vec<_>>().join("\n"))?;
            if !matches!(table.separator, Separator::Delimiter(_)) {
                return Ok(table);
            }
        }
        let row = |(index, cells): (&usize, &Vec<String>)| {
            splitting::row_of_cells(index + 1, cells.iter().map(String::as_str))
        };
        Ok(splitting::from_rows(Separator::Delimiter('\t'), self.rows.iter().map(row).collect()))
    }
}

/// A date is written as 1969-07-20, and a formula that failed is empty.
fn text_of(value: &Data) -> String {
    match value {
        Data::DateTime(date) if date.is_datetime() && date.as_f64() >= 0.0 => match date.to_ymd_hms_milli() {
            (.., hour, minute, _, _) if date.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
        },
        Data::Error(_) => String::new(),
        _ => value.to_string(),
    }
}
