//! The zip file around a .jpz.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::read::read;
use super::write::write;
use crate::format::draft::{Draft, check_marks, excerpt, too_many};
use crate::format::export::Export;
use crate::format::{FormatError, MAX_FILE_BYTES, xml};
use crate::text::decode_declared;

pub(in crate::format) const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const MOST_RECORDS: usize = 1000;

pub(in crate::format) fn read_zipped(bytes: &[u8]) -> Result<Draft, FormatError> {
    // The search for a damaged archive's directory tries each record that looks like its end.
    let is_record = |window: &&[u8]| matches!(*window, b"PK\x01\x02" | b"PK\x05\x06" | b"PK\x06\x06");
    if bytes.windows(4).filter(is_record).count() > MOST_RECORDS {
        return Err(too_many(MOST_RECORDS, "zipped members"));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let is_content =
        |name: &str| !name.starts_with("__MACOSX/") && !name.ends_with('/') && !name.ends_with(".DS_Store");
    let members: Vec<usize> = (0..archive.len())
        .filter(|&index| {
            archive.name_for_index(index).is_some_and(|name| name.is_ok_and(|name| is_content(&name)))
        })
        .collect();
    let mut allowance = MAX_FILE_BYTES;
    for &index in &members {
        let member = archive.by_index(index).map_err(damaged)?;
        let mut content = Vec::new();
        member.take(allowance + 1).read_to_end(&mut content).map_err(damaged)?;
        allowance = allowance
            .checked_sub(content.len() as u64)
            .ok_or_else(|| FormatError::new("the file unpacks to more than the limit of 16 MB"))?;
        check_marks(&content)?;
        if let Ok(document) = decode_declared(&content, xml::declared_encoding(&content))
            && document.text.contains("rectangular-puzzle")
        {
            let mut draft = read(&document.text)?;
            if let Some(warning) = document.warning() {
                draft.warnings.add(&warning);
            }
            draft.warnings.add_if(members.len() > 1, "the other files in the archive are not kept");
            return Ok(draft);
        }
    }
    Err(FormatError::new(
        "this zip archive holds no Crossword Compiler puzzle: unpack it and open the puzzle itself",
    ))
}

fn damaged(error: impl ToString) -> FormatError {
    FormatError::new(format!(
        "the zip archive cannot be unpacked ({}): get a new copy of it",
        excerpt(&error.to_string())
    ))
}

pub(in crate::format) fn write_zipped(
    export: &Export,
    notices: &mut Vec<String>,
) -> Result<Vec<u8>, FormatError> {
    let document = write(export, notices)?;
    let pack = || -> std::io::Result<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        archive.start_file(
            "puzzle.xml",
            SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Deflated),
        )?;
        archive.write_all(&document)?;
        Ok(archive.finish()?.into_inner())
    };
    pack()
        .map_err(|error| FormatError::new(format!("the puzzle cannot be zipped ({error}): save it as .xml")))
}
