//! The embedded English list, used where it lies.
//!
//! Its lines are `WORD;SS`, sorted by length, then best first, then alphabetically. So the lines of one
//! length are records of one width, which binary search finds with no parsing at start-up.

use super::Score;
use super::shelf::{Shelf, first_where};
use crate::puzzle::Spelling;

static AMERICAN: &[u8] = include_bytes!("../../assets/words/english.txt");

/// The entries whose scores differ in Britain, in the same form.
static BRITISH_CHANGES: &[u8] = include_bytes!("../../assets/words/british.txt");

/// How entries are written, one on each line, in the order of their letters. Plain words are left out.
static TEXTS: &[u8] = include_bytes!("../../assets/words/texts.txt");

/// The bytes of a line that follow its word.
const TAIL: usize = ";50\n".len();

pub(super) fn american(length: usize) -> Shelf {
    shelf(AMERICAN, length)
}

pub(super) fn british(length: usize) -> Shelf {
    Shelf::layered(&[&american(length), &shelf(BRITISH_CHANGES, length)])
}

/// How the normalised `word` is written, unless that is as one word in small letters, or is not known.
pub(super) fn text(word: &str) -> Option<&'static str> {
    let text_at = |at| str::from_utf8(line_at(TEXTS, at)).unwrap_or_default();
    let word_at = |at| Spelling::default().normalise(text_at(at));
    let at = first_where(0..TEXTS.len(), |at| word_at(at).as_str() >= word);
    (at < TEXTS.len() && word_at(at) == word).then(|| text_at(at))
}

fn shelf(file: &'static [u8], length: usize) -> Shelf {
    let stride = length + TAIL;
    let first_as_long = |bytes: usize| first_where(0..file.len(), |at| line_at(file, at).len() + 1 >= bytes);
    let records = &file[first_as_long(stride)..first_as_long(stride + 1)];
    let score = |id: usize| {
        let digits = &records[id * stride + length + 1..][..2];
        Score::from(digits[0] - b'0') * 10 + Score::from(digits[1] - b'0')
    };
    let count = records.len() / stride;
    let mut runs = Vec::new();
    let mut start = 0;
    while start < count {
        let end = first_where(start..count, |id| score(id) < score(start));
        runs.push((score(start), start..end));
        start = end;
    }
    Shelf::embedded(records, stride, length, runs)
}

/// The line of `file` that holds byte `at`, or ends there, without its line end.
fn line_at(file: &[u8], at: usize) -> &[u8] {
    let is_line_end = |byte: &u8| *byte == b'\n';
    let start = file[..at].iter().rposition(is_line_end).map_or(0, |end| end + 1);
    let end = file[at..].iter().position(is_line_end).map_or(file.len(), |length| at + length);
    &file[start..end]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::LONGEST;

    #[test]
    fn the_shelves_hold_every_line_of_the_files() {
        for file in [AMERICAN, BRITISH_CHANGES] {
            let mut lines = str::from_utf8(file).unwrap().lines();
            for shelf in (1..=LONGEST).map(|length| shelf(file, length)) {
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

    #[test]
    fn the_texts_are_in_order_and_are_found() {
        let texts: Vec<&str> = str::from_utf8(TEXTS).unwrap().lines().collect();
        let words: Vec<String> = texts.iter().map(|text| Spelling::default().normalise(text)).collect();
        assert_eq!(words.windows(2).find(|pair| pair[0] >= pair[1]), None);
        for index in [0, texts.len() / 2, texts.len() - 1] {
            assert_eq!(text(&words[index]), Some(texts[index]));
        }
        assert_eq!(["", "APPLE", "ЯЯ"].map(text), [None; 3]);
    }
}
