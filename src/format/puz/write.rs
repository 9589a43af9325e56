//! Writing .puz.

use super::layout::{
    Body, CIRCLED, CLUE_COUNT_AT, HEADER_BYTES, HEIGHT_AT, SOLUTION_ABSENT, STATE_AT, TYPE_AT, VERSION_AT,
    WIDTH_AT, clue_order, sum,
};
use crate::format::export::{Export, without_controls};
use crate::format::{FormatError, latin};
use crate::puzzle::Square;

/// Keys have two digits, and these start at 1.
const MOST_REBUSES: usize = 99;

pub(in crate::format) fn write(export: &Export, notices: &mut Vec<String>) -> Result<Vec<u8>, FormatError> {
    let squares: Vec<&Square> = export.grid().squares().map(|(_, square)| square).collect();
    let (rebus_keys, rebus_table) = rebuses(export)?;
    let text = strings(export).join("\0").replace("\r\n", "\n").replace('\n', "\r\n") + "\0" + &rebus_table;
    let (version, text) = match latin::encode(&text) {
        Some(bytes) => (b"1.3", bytes),
        None => {
            notices
                .push("text beyond Latin-1 needs .puz version 2.0, which older apps may garble".to_owned());
            (b"2.0", text.into_bytes())
        }
    };
    let mut strings: Vec<&[u8]> = text.split(|&byte| byte == 0).collect();
    let rebus_table = strings.pop().unwrap_or_default();
    if rebus_table.len() > u16::MAX.into() {
        return Err(export.refusal("rebuses this long"));
    }

    let is_withheld = !export.has_letters() && !export.puzzle.clues().is_empty();
    if let Some(position) = export.first_unfilled()
        && !is_withheld
    {
        notices.push(format!(
            "unfilled squares (the first is {position}) are written as -, which solving apps may reject"
        ));
    }
    latin::notice_odd_square(squares.iter().map(|square| square.text()), notices);
    let unfilled = if is_withheld { b'X' } else { b'-' };
    let solution: Vec<u8> = squares.iter().map(|square| solution_byte(square, unfilled)).collect();
    let state: Vec<u8> = squares.iter().map(|square| if square.is_open() { b'-' } else { b'.' }).collect();
    let header = header(export, version, is_withheld);
    let body = Body { header: &header, solution: &solution, state: &state, strings };

    let mut file =
        [&body.seal(), &header[VERSION_AT..], &solution, &state, &body.strings.join(&0), &[0]].concat();
    let flags: Vec<u8> = squares.iter().map(|square| CIRCLED * u8::from(latin::is_marked(square))).collect();
    for (name, data) in [(b"GRBS", &rebus_keys[..]), (b"RTBL", rebus_table), (b"GEXT", &flags)] {
        if data.iter().any(|&byte| byte != 0) {
            let [length, checksum] = [data.len() as u16, sum(data, 0)].map(u16::to_le_bytes);
            file.extend([&name[..], &length, &checksum, data, &[0]].concat());
        }
    }
    Ok(file)
}

/// The header, before it is sealed.
fn header(export: &Export, version: &[u8; 3], is_withheld: bool) -> [u8; HEADER_BYTES] {
    let mut header = [0; HEADER_BYTES];
    header[VERSION_AT..VERSION_AT + 3].copy_from_slice(version);
    header[WIDTH_AT] = export.grid().size().cols() as u8;
    header[HEIGHT_AT] = export.grid().size().rows() as u8;
    let state = if is_withheld { SOLUTION_ABSENT } else { 0 };
    for (at, number) in
        [(CLUE_COUNT_AT, export.labeling.word_count() as u16), (TYPE_AT, 1), (STATE_AT, state)]
    {
        header[at..at + 2].copy_from_slice(&number.to_le_bytes());
    }
    header
}

fn strings(export: &Export) -> Vec<String> {
    let details = export.puzzle.details();
    let clues = clue_order(&export.labeling).into_iter().map(|entry| export.plain_clue(&entry));
    let head = [&details.title, &details.author, &details.copyright].map(String::clone);
    head.into_iter().chain(clues).chain([details.notes.clone()]).map(|text| without_controls(&text)).collect()
}

/// The byte that says all of `text`, if there is one.
fn own_byte(text: &str) -> Option<u8> {
    match text.as_bytes() {
        [byte] if !b".:-?".contains(byte) => Some(*byte),
        _ => None,
    }
}

fn solution_byte(square: &Square, unfilled: u8) -> u8 {
    match square.text() {
        _ if !square.is_open() => b'.',
        "" => unfilled,
        text => own_byte(text).unwrap_or_else(|| latin::stand_in(text) as u8),
    }
}

/// The data of the sections GRBS and RTBL.
fn rebuses(export: &Export) -> Result<(Vec<u8>, String), FormatError> {
    let mut keys = Vec::new();
    let mut texts = Vec::new();
    for (position, square) in export.grid().squares() {
        let text = square.text();
        if text.is_empty() || own_byte(text).is_some() {
            keys.push(0);
            continue;
        }
        if text.contains(';') {
            return Err(export.refusal(&format!("a rebus with a semicolon ({position})")));
        }
        let index = texts.iter().position(|&known| known == text).unwrap_or(texts.len());
        if index == MOST_REBUSES {
            return Err(export.refusal(&format!("more than {MOST_REBUSES} different rebuses")));
        }
        if index == texts.len() {
            texts.push(text);
        }
        // The table counts from 1, and a square holds its key plus one.
        keys.push(index as u8 + 2);
    }
    Ok((keys, texts.iter().zip(1..).map(|(text, key)| format!("{key:2}:{text};")).collect()))
}
