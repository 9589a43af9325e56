//! The letters that some lists use, and the small numbers that stand for them in the filler.

use std::cmp::Reverse;
use std::collections::HashMap;

use compact_str::{CompactString, ToCompactString};

use super::letters;
use super::shelf::Shelf;

/// How many values a symbol has, so that a set of them fits in a `u32`.
pub(crate) const SYMBOLS: usize = 32;

/// How much each letter is used in a list.
#[derive(Clone, Debug, Default)]
pub(super) struct Census {
    /// Words of A to Z alone, whose letters are not counted one by one.
    pub plain_words: usize,
    others: HashMap<CompactString, usize>,
}

impl Census {
    pub fn english() -> Self {
        // Roughly the size of the built-in list. It only decides which letters count as commonest.
        const WORDS: usize = 500_000;
        Self { plain_words: WORDS, ..Self::default() }
    }

    pub fn count(&mut self, word: &str) {
        for letter in letters(word) {
            *self.others.entry(letter.into()).or_default() += 1;
        }
    }
}

/// Numbers letters, and writes each number as [`Alphabet::depth`] digits in base [`SYMBOLS`].
///
/// The filler sees only those digits, called symbols, so one engine serves an alphabet of any size.
#[derive(Debug)]
pub(crate) struct Alphabet {
    /// Commonest first, so that the first symbol alone nearly always tells letters apart.
    letters: Vec<CompactString>,
    numbers: HashMap<CompactString, usize>,
    depth: usize,
    /// Whether the letters are A to Z in that order, so that a symbol is a subtraction away.
    is_plain: bool,
}

impl Alphabet {
    pub(super) fn new<'a>(censuses: impl Iterator<Item = &'a Census>) -> Self {
        let mut uses: HashMap<CompactString, usize> = HashMap::new();
        for census in censuses {
            let plain = ('A'..='Z').map(|letter| (letter.to_compact_string(), census.plain_words));
            for (letter, count) in plain.chain(census.others.clone()).filter(|(_, count)| *count > 0) {
                *uses.entry(letter).or_default() += count;
            }
        }
        let mut letters: Vec<CompactString> = uses.keys().cloned().collect();
        letters.sort_by_key(|letter| (Reverse(uses[letter]), letter.clone()));
        let is_plain =
            letters.iter().map(|letter| letter.as_bytes()).eq(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ".chunks(1));
        // The number of digits in the highest letter's number.
        let depth = letters.len().saturating_sub(1).max(1).ilog(SYMBOLS) as usize + 1;
        Self { numbers: letters.iter().cloned().zip(0..).collect(), letters, depth, is_plain }
    }

    /// The symbols in each letter: 1 for up to 32 letters, 2 for up to 1,024, and so on.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The symbols of `letter`, if any word has it.
    pub fn symbols(&self, letter: &str) -> Option<impl Iterator<Item = u8> + use<>> {
        self.numbers.get(letter).map(|&number| self.digits(number))
    }

    fn digits(&self, number: usize) -> impl Iterator<Item = u8> + use<> {
        (0..self.depth as u32).map(move |place| ((number >> (place * SYMBOLS.ilog2())) % SYMBOLS) as u8)
    }

    /// The letter that `symbols` stand for.
    pub fn letter(&self, symbols: &[u8]) -> Option<&str> {
        let number = symbols.iter().rev().fold(0, |number, &symbol| number * SYMBOLS + usize::from(symbol));
        self.letters.get(number).map(CompactString::as_str)
    }

    /// The letters each of whose symbols is in the set for its place.
    pub fn letters_within(&self, sets: &[u32]) -> impl Iterator<Item = &str> {
        let fits =
            move |number: usize| self.digits(number).zip(sets).all(|(symbol, set)| set >> symbol & 1 == 1);
        self.letters
            .iter()
            .enumerate()
            .filter(move |(number, _)| fits(*number))
            .map(|(_, letter)| letter.as_str())
    }

    pub(super) fn symbols_in_use(&self) -> usize {
        self.letters.len().min(SYMBOLS)
    }

    /// Appends the symbols of the first `count` words of `shelf`, which is from one of the lists.
    pub(super) fn encode(&self, shelf: &Shelf, count: usize, symbols: &mut Vec<u8>) {
        if self.is_plain {
            shelf.copy_words(count, symbols);
            for letter in symbols {
                *letter -= b'A';
            }
            return;
        }
        let number = |letter: &str| self.numbers.get(letter).copied().unwrap_or_default();
        let ascii: Vec<usize> = ('\0'..='Z').map(|letter| number(&letter.to_compact_string())).collect();
        for word in (0..count).map(|id| shelf.word(id)) {
            if word.is_ascii() {
                symbols.extend(word.bytes().flat_map(|letter| self.digits(ascii[usize::from(letter)])));
            } else {
                symbols.extend(letters(word).flat_map(|letter| self.digits(number(letter))));
            }
        }
    }
}
