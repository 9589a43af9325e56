//! Where things lie in a .puz file, and the checksums over them.

use crate::puzzle::{Entry, Labeling};

pub(super) const SIGNATURE: &[u8] = b"ACROSS&DOWN\0";

// Offsets in the header.
pub(super) const SIGNATURE_AT: usize = 0x02;
pub(super) const VERSION_AT: usize = 0x18;
pub(super) const WIDTH_AT: usize = 0x2c;
pub(super) const HEIGHT_AT: usize = 0x2d;
pub(super) const CLUE_COUNT_AT: usize = 0x2e;
pub(super) const TYPE_AT: usize = 0x30;
pub(super) const STATE_AT: usize = 0x32;
pub(super) const HEADER_BYTES: usize = 0x34;

pub(super) const SOLUTION_ABSENT: u16 = 2;
pub(super) const SOLUTION_LOCKED: u16 = 4;
pub(super) const CIRCLED: u8 = 0x80;

/// The parts of a file that its checksums cover.
pub(super) struct Body<'a> {
    pub header: &'a [u8],
    pub solution: &'a [u8],
    pub state: &'a [u8],
    /// Title, author, copyright, each clue, notes.
    pub strings: Vec<&'a [u8]>,
}

impl Body<'_> {
    /// The start of the file as it should be: the signature amid the three kinds of checksum.
    pub fn seal(&self) -> Vec<u8> {
        let header = sum(&self.header[WIDTH_AT..HEADER_BYTES], 0);
        let whole = self.text_sum(sum(self.state, sum(self.solution, header)));
        let parts = [header, sum(self.solution, 0), sum(self.state, 0), self.text_sum(0)];
        let bytes = [0, 1].into_iter().flat_map(|half| parts.map(|part| part.to_le_bytes()[half]));
        let masked: Vec<u8> = bytes.zip(b"ICHEATED").map(|(byte, mask)| byte ^ mask).collect();
        [&whole.to_le_bytes(), SIGNATURE, &header.to_le_bytes(), &masked].concat()
    }

    fn text_sum(&self, start: u16) -> u16 {
        let sums_notes = self.header[VERSION_AT..VERSION_AT + 3] >= b"1.3"[..];
        self.strings.iter().enumerate().fold(start, |total, (index, string)| {
            let is_notes = index + 1 == self.strings.len();
            if string.is_empty() || (is_notes && !sums_notes) {
                total
            } else if index < 3 || is_notes {
                sum(&[0], sum(string, total))
            } else {
                sum(string, total)
            }
        })
    }
}

pub(super) fn sum(bytes: &[u8], start: u16) -> u16 {
    bytes.iter().fold(start, |total, &byte| total.rotate_right(1).wrapping_add(byte.into()))
}

/// The entries in the order of their clues: by number, Across first.
pub(super) fn clue_order(labeling: &Labeling) -> Vec<Entry> {
    let mut entries: Vec<Entry> = labeling.all_entries().copied().collect();
    entries.sort_by_key(Entry::number);
    entries
}
