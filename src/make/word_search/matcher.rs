//! Letters as numbers, and looking for many words at once in a run of them.

use std::collections::HashMap;

use aho_corasick::AhoCorasick;
use compact_str::CompactString;

use crate::puzzle::Spelling;

/// A letter's number in an [`Alphabet`].
pub(super) type Letter = u32;

/// What a square holds when it has no letter. No word contains it.
pub(super) const BLANK: Letter = 0;

/// The letters met so far, numbered from 1.
pub(super) struct Alphabet {
    pub spelling: Spelling,
    numbers: HashMap<CompactString, Letter>,
    texts: Vec<CompactString>,
}

impl Alphabet {
    pub fn new(spelling: &Spelling) -> Self {
        Self { spelling: spelling.clone(), numbers: HashMap::new(), texts: Vec::new() }
    }

    pub fn add(&mut self, text: &str) -> Letter {
        if text.is_empty() {
            return BLANK;
        }
        *self.numbers.entry(text.into()).or_insert_with(|| {
            self.texts.push(text.into());
            self.texts.len() as Letter
        })
    }

    pub fn add_word(&mut self, word: &str) -> Vec<Letter> {
        self.spelling.squares(word).iter().map(|letter| self.add(letter)).collect()
    }

    /// The letters of `word`, if it has any and all are known.
    pub fn spell(&self, word: &str) -> Option<Vec<Letter>> {
        let letters = self.spelling.squares(word);
        let known: Option<Vec<_>> = letters.iter().map(|letter| self.numbers.get(letter).copied()).collect();
        known.filter(|letters| !letters.is_empty())
    }

    pub fn text(&self, letter: Letter) -> &str {
        if letter == BLANK { "" } else { &self.texts[letter as usize - 1] }
    }

    /// The highest letter.
    pub fn last(&self) -> Letter {
        self.texts.len() as Letter
    }
}

/// An Aho-Corasick automaton, which reads each letter once however many words there are.
pub(super) struct Matcher {
    automaton: AhoCorasick,
    /// Bytes to a letter.
    width: usize,
    longest: usize,
}

impl Matcher {
    /// No word may be empty, and `alphabet` must already hold every letter that will be searched.
    pub fn new(words: &[Vec<Letter>], alphabet: &Alphabet) -> Self {
        let width = alphabet.last().max(1).ilog2() as usize / 7 + 1;
        let patterns = words.iter().map(|word| encode(word.iter().copied(), width));
        let automaton = AhoCorasick::builder()
            .prefilter(false)
            .build(patterns)
            .expect("a puzzle or a batch has fewer letters than the automaton can number");
        Self { automaton, width, longest: words.iter().map(Vec::len).max().unwrap_or(1) }
    }

    /// The length of the longest word.
    pub fn longest(&self) -> usize {
        self.longest
    }

    /// Calls `found` with the index of each word in `run`, and the range of letters that it covers.
    pub fn scan(
        &self,
        run: impl Iterator<Item = Letter>,
        mut found: impl FnMut(usize, std::ops::Range<usize>),
    ) {
        for hit in self.automaton.find_overlapping_iter(&encode(run, self.width)) {
            found(hit.pattern().as_usize(), hit.start() / self.width..hit.end() / self.width);
        }
    }
}

/// Seven bits to a byte. The eighth marks a letter's first byte, so that no match begins inside one.
fn encode(letters: impl Iterator<Item = Letter>, width: usize) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(letters.size_hint().0 * width);
    for letter in letters {
        bytes.push(letter as u8 | 0x80);
        bytes.extend((1..width).map(|place| (letter >> (7 * place)) as u8 & 0x7f));
    }
    bytes
}
