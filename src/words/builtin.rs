//! The embedded English list, used where it lies.
//!
//! Its lines are `WORD;SS`, sorted by length, then best first, then alphabetically. So the lines of one
//! length are records of one width, which binary search finds with no parsing at start-up.

use super::Score;
use super::shelf::{Shelf, first_where};

static TEXT: &[u8] = include_bytes!("../../assets/words/english.txt");

/// The bytes of a line that follow its word.
const TAIL: usize = ";50\n".len();

pub(super) fn shelf(length: usize) -> Shelf {
    let stride = length + TAIL;
    let first_longer = |than: usize| first_where(0..TEXT.len(), |at| line_length(at) > than);
    let records = &TEXT[first_longer(stride - 1)..first_longer(stride)];
    let score = |id: usize| {
        let digits = &records[id * stride + length + 1..][..2];
        Score::from(digits[0] - b'0') * 10 + Score::from(digits[1] - b'0')
    };
    let (count, mut start, mut runs) = (records.len() / stride, 0, Vec::new());
    while start < count {
        let end = first_where(start..count, |id| score(id) < score(start));
        runs.push((score(start), start..end));
        start = end;
    }
    Shelf::embedded(records, stride, length, runs)
}

/// The length of the line that holds byte `at`, with its line end.
fn line_length(at: usize) -> usize {
    let in_line = |byte: &&u8| **byte != b'\n';
    TEXT[..at].iter().rev().take_while(in_line).count() + TEXT[at..].iter().take_while(in_line).count() + 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::LONGEST;

    #[test]
    fn the_shelves_hold_every_line_of_the_file() {
        let mut lines = str::from_utf8(TEXT).unwrap().lines();
        for shelf in (1..=LONGEST).map(shelf) {
            for (score, ids) in shelf.runs() {
                for id in ids.clone() {
                    let (word, digits) = lines.next().unwrap().split_once(';').unwrap();
                    assert_eq!((shelf.word(id), *score), (word, digits.parse().unwrap()));
                    assert!(id == ids.start || shelf.bytes(id - 1) < shelf.bytes(id), "{word}");
                }
            }
        }
        assert_eq!(lines.next(), None);
    }
}
