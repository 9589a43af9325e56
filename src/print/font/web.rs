//! A subset font that browsers accept. The subsetter aims at PDF, and leaves out tables that they insist on.

use std::collections::BTreeMap;

use skrifa::FontRef;

use super::usage::needs_shaping;
use super::{Face, Glyphs};
use crate::print::problem::PrintError;

/// The most pairs that a kerning table's 16-bit length can cover.
const MOST_PAIRS: usize = 10_920;
/// What all the words of a font file add up to.
const FILE_CHECKSUM: u32 = 0xB1B0_AFBA;

type Tables = BTreeMap<[u8; 4], Vec<u8>>;

pub(in crate::print) fn font(face: &Face<'_>, used: &Glyphs) -> Result<Vec<u8>, PrintError> {
    let subset = face.subset(&used.kept)?;
    let subset = FontRef::new(&subset).map_err(|error| face.cannot_embed(error))?;
    let tags = subset.table_directory().table_records().iter().map(|record| record.tag());
    let mut tables: Tables = tags
        .filter_map(|tag| Some((tag.to_be_bytes(), subset.table_data(tag)?.as_bytes().to_vec())))
        .collect();
    tables.insert(*b"cmap", character_map(used));
    tables.extend(face.table(b"OS/2").map(|table| (*b"OS/2", table.to_vec())));
    if !used.pairs.is_empty() {
        tables.insert(*b"kern", kerning(used));
    }
    Ok(assemble(tables, if face.is_postscript() { *b"OTTO" } else { [0, 1, 0, 0] }))
}

/// A format 12 map. The subset has no rules for joining letters, so those are left to the reader's fonts.
fn character_map(used: &Glyphs) -> Vec<u8> {
    let mapped: Vec<_> =
        used.characters.iter().filter(|(character, _)| !needs_shaping(**character)).collect();
    let count = mapped.len() as u32;
    // Version 0 with one subtable, for Windows and all of Unicode, at byte 12.
    let header = [1, 3 << 16 | 10, 12, 12 << 16, 16 + 12 * count, 0, count];
    let groups =
        mapped.into_iter().flat_map(|(&character, &id)| [character as u32, character as u32, id.into()]);
    header.into_iter().chain(groups).flat_map(u32::to_be_bytes).collect()
}

fn kerning(used: &Glyphs) -> Vec<u8> {
    let count = used.pairs.len().min(MOST_PAIRS) as u16;
    // Version 0 with one horizontal subtable of format 0.
    let header = [0, 1, 0, 14 + 6 * count, 1].into_iter().chain(search_header(count, 6));
    let pairs = used.pairs.iter().take(MOST_PAIRS).flat_map(|(&(left, right), &by)| [left, right, by as u16]);
    header.chain(pairs).flat_map(u16::to_be_bytes).collect()
}

/// The count of a sorted list's records, then the three hints for a binary search that follow it.
fn search_header(count: u16, record_bytes: u16) -> [u16; 4] {
    let depth = count.ilog2() as u16;
    [count, record_bytes << depth, depth, count * record_bytes - (record_bytes << depth)]
}

fn assemble(mut tables: Tables, version: [u8; 4]) -> Vec<u8> {
    const ADJUSTMENT: std::ops::Range<usize> = 8..12;
    let mut file = version.to_vec();
    file.extend(search_header(tables.len() as u16, 16).into_iter().flat_map(u16::to_be_bytes));
    let mut offset = file.len() + 16 * tables.len();
    let mut adjustment_at = None;
    for (tag, table) in &mut tables {
        if tag == b"head"
            && let Some(adjustment) = table.get_mut(ADJUSTMENT)
        {
            adjustment.fill(0);
            adjustment_at = Some(offset + ADJUSTMENT.start);
        }
        let length = table.len();
        table.resize(length.next_multiple_of(4), 0);
        file.extend(tag);
        file.extend([checksum(table), offset as u32, length as u32].into_iter().flat_map(u32::to_be_bytes));
        offset += table.len();
    }
    file.extend(tables.values().flatten());
    if let Some(at) = adjustment_at {
        let adjustment = FILE_CHECKSUM.wrapping_sub(checksum(&file));
        file[at..at + 4].copy_from_slice(&adjustment.to_be_bytes());
    }
    file
}

fn checksum(bytes: &[u8]) -> u32 {
    bytes.as_chunks().0.iter().fold(0, |sum: u32, &word| sum.wrapping_add(u32::from_be_bytes(word)))
}
