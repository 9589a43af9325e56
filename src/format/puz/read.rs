//! Reading .puz.

use std::collections::HashMap;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::layout::{
    Body, CIRCLED, CLUE_COUNT_AT, HEADER_BYTES, HEIGHT_AT, SIGNATURE, SIGNATURE_AT, SOLUTION_ABSENT,
    SOLUTION_LOCKED, STATE_AT, TYPE_AT, WIDTH_AT, clue_order, sum,
};
use crate::format::draft::{DIAGRAMLESS, Draft, FoundClue, LOST_PROGRESS, excerpt};
use crate::format::{FormatError, html};
use crate::puzzle::{Labeling, Numbering, Square, markup};

const DIAGRAMLESS_TYPE: u16 = 0x0400;
const KNOWN_SECTIONS: [&[u8]; 5] = [b"GRBS", b"RTBL", b"GEXT", b"LTIM", b"RUSR"];
const HTML: &str = "the text has HTML, which .puz does not provide for; it was decoded";
const BAD_CHECKSUM: &str = "a checksum is wrong, so the file may be damaged: look the puzzle over";

/// `bytes` from its header on, if it has one. Some files have a preamble.
pub(in crate::format) fn find(bytes: &[u8]) -> Option<&[u8]> {
    let at = bytes.get(SIGNATURE_AT..)?.windows(SIGNATURE.len()).position(|window| window == SIGNATURE)?;
    Some(&bytes[at..])
}

pub(in crate::format) fn read(file: &[u8]) -> Result<Draft, FormatError> {
    let mut rest = file;
    let header = take(&mut rest, HEADER_BYTES, "header")?;
    let mut draft = Draft::new(header[WIDTH_AT].into(), header[HEIGHT_AT].into())?;
    let area = draft.grid.size().area();
    let solution = take(&mut rest, area, "grid")?;
    let state = take(&mut rest, area, "grid")?;
    let strings = strings(&mut rest, number(header, CLUE_COUNT_AT).into())?;
    let body = Body { header, solution, state, strings };
    draft.warnings.add_if(!header.starts_with(&body.seal()), BAD_CHECKSUM);
    let sections = Sections::read(rest, &mut draft)?;

    let is_utf8 = body.strings.iter().chain([&sections.rebus_table]).all(|text| str::from_utf8(text).is_ok());
    let encoding = if is_utf8 { UTF_8 } else { WINDOWS_1252 };
    read_grid(&body, &mut draft)?;
    sections.apply(encoding, &mut draft)?;
    match number(header, STATE_AT) {
        state if state & SOLUTION_LOCKED != 0 => draft.withhold_solution("the solution is locked with a key"),
        state if state & SOLUTION_ABSENT != 0 => draft.withhold_solution("the solution is withheld"),
        _ => {}
    }
    read_text(&body.strings, encoding, &mut draft)?;
    Ok(draft)
}

fn number(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

fn damaged(cause: &str) -> FormatError {
    FormatError::new(format!("the .puz file is damaged ({cause}): get a new copy of it"))
}

fn take<'a>(rest: &mut &'a [u8], length: usize, part: &str) -> Result<&'a [u8], FormatError> {
    rest.split_off(..length).ok_or_else(|| damaged(&format!("it is cut short in its {part}")))
}

fn strings<'a>(rest: &mut &'a [u8], clue_count: usize) -> Result<Vec<&'a [u8]>, FormatError> {
    let mut next = || {
        let end = rest.iter().position(|&byte| byte == 0)?;
        rest.split_off(..=end).map(|string| &string[..end])
    };
    let mut strings: Vec<_> = std::iter::from_fn(&mut next).take(3 + clue_count).collect();
    if strings.len() < 3 + clue_count {
        let found = strings.len().saturating_sub(3);
        return Err(damaged(&format!("it is cut short after {found} of its {clue_count} clues")));
    }
    // The notes, or their NUL, may be missing.
    strings.push(next().unwrap_or_else(|| std::mem::take(rest)));
    Ok(strings)
}

fn read_grid(body: &Body, draft: &mut Draft) -> Result<(), FormatError> {
    let is_diagramless = number(body.header, TYPE_AT) & DIAGRAMLESS_TYPE != 0;
    draft.warnings.add_if(is_diagramless, DIAGRAMLESS);
    draft.warnings.add_if(body.state.iter().any(|byte| !b"-.: \0".contains(byte)), LOST_PROGRESS);
    for (position, &byte) in draft.positions().zip(body.solution) {
        match byte {
            b':' if !is_diagramless => draft.grid[position] = Square::VOID,
            b'.' | b':' => draft.grid[position] = Square::BLACK,
            b'-' | b'?' => {}
            _ => draft.set_text(position, &WINDOWS_1252.decode(&[byte]).0)?,
        }
    }
    Ok(())
}

fn read_text(strings: &[&[u8]], encoding: &'static Encoding, draft: &mut Draft) -> Result<(), FormatError> {
    let decode = |index: usize| encoding.decode_without_bom_handling(strings[index]).0.replace("\r\n", "\n");
    let last = strings.len() - 1;
    for (key, index) in [("title", 0), ("author", 1), ("copyright", 2), ("notes", last)] {
        let mut text = decode(index);
        if html::is_evident(&text) {
            draft.warnings.add(HTML);
            text = html::to_plain(&text, &mut draft.warnings);
        }
        draft.add_field(key, &text)?;
    }
    let entries = clue_order(&Labeling::new(&draft.grid, Numbering::Standard));
    if entries.len() != last - 3 {
        let clues = last - 3;
        let entries = entries.len();
        draft
            .warnings
            .add(&format!("the file has {clues} clues for {entries} entries, so some may be misplaced"));
    }
    for index in 3..last {
        let text = decode(index);
        let markup = if html::is_evident(&text) {
            draft.warnings.add(HTML);
            html::to_markup(&text, &mut draft.warnings)
        } else {
            markup::escape(&text)
        };
        draft.add_clue(match entries.get(index - 3) {
            Some(entry) => FoundClue::new(entry.direction(), entry.number(), markup),
            None => FoundClue { markup, ..FoundClue::default() },
        })?;
    }
    Ok(())
}

#[derive(Default)]
struct Sections<'a> {
    rebus_keys: &'a [u8],
    rebus_table: &'a [u8],
    flags: &'a [u8],
}

impl<'a> Sections<'a> {
    fn read(mut rest: &'a [u8], draft: &mut Draft) -> Result<Self, FormatError> {
        let mut sections = Self::default();
        while let Some(name) = rest.get(..4) {
            let is_known = KNOWN_SECTIONS.contains(&name);
            let fits = rest.len() >= 8 && rest.len() - 8 >= number(rest, 4).into();
            let looks_like_one = fits && name.iter().all(u8::is_ascii_alphanumeric);
            if !is_known && !looks_like_one {
                let is_padding = rest.iter().all(|&byte| byte == 0 || byte.is_ascii_whitespace());
                draft.warnings.add_if(rest.len() >= 8 && !is_padding, "bytes after the puzzle are not kept");
                break;
            }
            let title = excerpt(&String::from_utf8_lossy(name));
            let head = take(&mut rest, 8, &format!("{title} section"))?;
            let data = take(&mut rest, number(head, 4).into(), &format!("{title} section"))?;
            rest = rest.strip_prefix(&[0]).unwrap_or(rest);
            draft.warnings.add_if(sum(data, 0) != number(head, 6), BAD_CHECKSUM);
            match name {
                b"GRBS" | b"GEXT" if data.len() != draft.grid.size().area() => {
                    return Err(damaged(&format!("its {title} section is not the size of the grid")));
                }
                b"GRBS" => sections.rebus_keys = data,
                b"GEXT" => sections.flags = data,
                b"RTBL" => sections.rebus_table = data,
                b"LTIM" => draft.warnings.add_if(!data.starts_with(b"0,"), LOST_PROGRESS),
                b"RUSR" => draft.warnings.add_if(data.iter().any(|&byte| byte != 0), LOST_PROGRESS),
                _ => draft.warnings.add(&format!("the unknown section {title} is not kept")),
            }
        }
        Ok(sections)
    }

    fn apply(&self, encoding: &'static Encoding, draft: &mut Draft) -> Result<(), FormatError> {
        for (position, &flags) in draft.positions().zip(self.flags) {
            draft.grid[position].set_circled(flags & CIRCLED != 0);
            draft.warnings.add_if(flags & !CIRCLED != 0, LOST_PROGRESS);
        }
        let table = encoding.decode_without_bom_handling(self.rebus_table).0;
        let rules = table.split(';').filter_map(|rule| rule.split_once(':'));
        let texts: HashMap<u8, &str> =
            rules.filter_map(|(key, text)| Some((key.trim().parse().ok()?, text))).collect();
        for (position, &key) in draft.positions().zip(self.rebus_keys).filter(|(_, key)| **key != 0) {
            let missing = || damaged(&format!("the rebus at {position} is not in its table"));
            draft.set_text(position, texts.get(&(key - 1)).ok_or_else(missing)?)?;
        }
        Ok(())
    }
}
