//! The quick way through lines such as `word;50`, which nearly all are: sixteen bytes at a time, with no
//! branch that depends on the word.

use super::GOOD;

/// The most letters in a plain line.
pub(super) const MOST_LETTERS: usize = 31;

/// The bytes looked at for each line: its letters, and room for a score and a line end.
/// Lines nearer than this to the end of a text are not read here.
pub(super) const WINDOW: usize = MOST_LETTERS + 9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PlainLine {
    pub letters: u8,
    pub score: u16,
    /// With the line end.
    pub bytes: u8,
}

impl PlainLine {
    /// The line that starts `window`, if it is letters from A to Z in either case, then perhaps `mark` and
    /// up to three digits.
    #[inline(always)]
    pub fn read(window: &[u8; WINDOW], mark: u8) -> Option<Self> {
        let mut letters = leading_letters(window.first_chunk()?);
        if letters == 16 {
            letters += leading_letters(window[16..].first_chunk()?);
        }
        let tail: &[u8; 8] = window.get(letters..)?.first_chunk()?;
        // A byte that is no digit gives 10 or more.
        let digit = |place: usize| u16::from(tail[place].wrapping_sub(b'0'));
        let (score, end) = match (tail[0] == mark, digit(1), digit(2), digit(3)) {
            (true, tens @ ..10, units @ ..10, 10..) => (tens * 10 + units, 3),
            (true, hundreds @ ..10, tens @ ..10, units) => (hundreds * 100 + tens * 10 + units, 4),
            (true, units @ ..10, ..) => (units, 2),
            _ => (GOOD, 0),
        };
        let ending = match tail[end..] {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return None,
        };
        let line = Self { letters: letters as u8, score, bytes: (letters + end + ending) as u8 };
        (1..=MOST_LETTERS).contains(&letters).then_some(line)
    }
}

/// How many of `bytes` are letters from A to Z before any other byte.
///
/// Eight bytes are tested at once, as one number. The top bit of each byte is made to say "not a letter",
/// and the lowest such bit gives the count.
#[inline(always)]
fn leading_letters(bytes: &[u8; 16]) -> usize {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    const TOP_BIT: u8 = 0x80;
    const LOWER_CASE_BIT: u64 = 0x20;
    let [low, high] = [0, 1].map(|half| {
        let eight = u64::from_le_bytes(bytes.as_chunks().0[half]);
        let lower_case = eight | (EACH_BYTE * LOWER_CASE_BIT);
        // The sum sets a byte's top bit if it is `least` or more. A carry spoils only bytes after a non-letter.
        let at_least = |least: u8| lower_case.wrapping_add(EACH_BYTE * u64::from(TOP_BIT - least));
        (!at_least(b'a') | at_least(b'z' + 1) | eight) & (EACH_BYTE * u64::from(TOP_BIT))
    });
    let bits = std::hint::select_unpredictable(low == 0, 64 + high.trailing_zeros(), low.trailing_zeros());
    bits as usize / 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_in_every_place_is_told_from_a_letter() {
        for (place, byte) in (0..16).flat_map(|place| (0..=u8::MAX).map(move |byte| (place, byte))) {
            let mut bytes = *b"azAZmMazAZmMazAZ";
            bytes[place] = byte;
            assert_eq!(leading_letters(&bytes), if byte.is_ascii_alphabetic() { 16 } else { place });
        }
    }

    #[test]
    fn only_lines_that_are_plain_to_their_end_are_read() {
        let read = |line: &str| {
            let line = PlainLine::read(format!("{line:WINDOW$}").as_bytes().first_chunk().unwrap(), b';')?;
            Some((line.letters, line.score, line.bytes))
        };
        assert_eq!(read("ant;55\n"), Some((3, 55, 7)));
        assert_eq!(read("ant;5\r\n"), Some((3, 5, 7)));
        assert_eq!(read("ant\n"), Some((3, 50, 4)));
        assert_eq!(read("antidisestablishment;100\n"), Some((20, 100, 25)));
        for line in [";50\n", "r2d2;50\n", "ant;1000\n", "ant;5x\n", "ant;50;note\n", "ant,50\n", "ant;\n"] {
            assert_eq!(read(line), None, "{line}");
        }
    }
}
