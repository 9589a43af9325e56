//! Finding answers in the text of clues, as whole words or phrases.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::answers::{Answers, FastMap};
use crate::puzzle::{Clue, Entry, Span};

/// The fewest letters that give away another entry's answer as one word.
const SHORTEST_WORD: usize = 3;
/// The same for several words. Shorter ones meet by chance: "to do", "as is", "I'll".
const SHORTEST_PHRASE: usize = 6;
/// Longer phrases are not looked for, which keeps a long clue from costing its length squared.
const MOST_WORDS: usize = 12;
/// Words that clues cannot do without. They count only in their own clue.
const COMMON: &str = "ABBR ABOUT ACROSS AFTER ALL ALSO AND ANY ARE BEEN BEFORE BUT CAN DID DOES DOWN ETC FOR \
    FROM GET GOT HAD HAS HAVE HER HIM HIS HOW INTO ITS LIKE MANY MAY MAYBE MIGHT MORE MOST NOR NOT OFF OFTEN ONE \
    ONES OUR OUT OVER PERHAPS SAY SEE SHE SOME THAN THAT THE THEIR THEM THEN THERE THESE THEY THIS THOSE TOO TWO \
    WAS WERE WHAT WHEN WHERE WHICH WHO WHY WILL WITH YOU YOUR";

/// What comes before a word, from the closest tie to the loosest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    /// The apostrophe of "won't", where no answer starts or ends.
    Apostrophe,
    Space,
    /// Punctuation that no phrase runs across.
    Stop,
}

/// A clue as its capitals and digits run together, and where each word starts.
#[derive(Default)]
struct Words {
    text: String,
    starts: Vec<(usize, Gap)>,
}

impl Words {
    fn read(&mut self, clue: &str) {
        self.text.clear();
        self.starts.clear();
        let mut gap = Some(Gap::Stop);
        for (at, character) in clue.char_indices() {
            if character.is_alphanumeric() || (!character.is_ascii() && is_combining_mark(character)) {
                self.starts.extend(gap.take().map(|gap| (self.text.len(), gap)));
                push_folded(&mut self.text, character);
                continue;
            }
            gap = gap.max(Some(match character {
                '\'' | '’' if gap.is_none() && !is_possessive(&clue[at + character.len_utf8()..]) => {
                    Gap::Apostrophe
                }
                ' ' | '\u{a0}' | '-' | '‐' | '‑' | '.' | '\'' | '’' => Gap::Space,
                _ => Gap::Stop,
            }));
        }
        self.starts.push((self.text.len(), Gap::Stop));
    }
}

fn is_possessive(after_apostrophe: &str) -> bool {
    after_apostrophe.strip_prefix(['s', 'S']).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

/// Adds `character` as a capital without its accent, since "café" gives away CAFE.
fn push_folded(text: &mut String, character: char) {
    if character.is_ascii() {
        text.push(character.to_ascii_uppercase());
    } else {
        text.extend(character.to_uppercase().nfd().filter(|mark| !('\u{300}'..='\u{36f}').contains(mark)));
    }
}

fn folded(answer: &str) -> Cow<'_, str> {
    if answer.is_ascii() {
        return answer.into();
    }
    let mut text = String::new();
    answer.chars().for_each(|character| push_folded(&mut text, character));
    text.into()
}

pub(super) struct Finder<'a> {
    entries: FastMap<Cow<'a, str>, &'a Entry>,
    /// For each [`opening`], a bit for each length of answer. It spares nearly every look-up.
    lengths: Vec<u32>,
    words: Words,
}

/// How many values [`opening`] has.
const OPENINGS: usize = 32 * 32;

/// A small number made from the first two bytes, which for A to Z is different for each pair.
fn opening(text: &[u8]) -> usize {
    text.iter().take(2).fold(0, |number, &byte| number * 32 + usize::from(byte % 32))
}

fn length_bit(length: usize) -> u32 {
    1 << (length % 32)
}

impl<'a> Finder<'a> {
    pub fn new(answers: &'a Answers) -> Self {
        let mut entries = FastMap::with_capacity_and_hasher(answers.all().len(), Default::default());
        let mut lengths = vec![0; OPENINGS];
        for (entry, answer) in answers.filled() {
            let answer = folded(answer);
            lengths[opening(answer.as_bytes())] |= length_bit(answer.len());
            entries.entry(answer).or_insert(entry);
        }
        Self { entries, lengths, words: Words::default() }
    }

    /// The entries whose answers the clue at `span` gives away, each once.
    pub fn given_away(&mut self, clue: &Clue, span: Span) -> Vec<&'a Entry> {
        self.words.read(&if clue.text.contains('{') { clue.plain().into() } else { Cow::from(&clue.text) });
        let Words { text, starts } = &self.words;
        let mut found = Vec::new();
        for (index, &(start, gap)) in starts.iter().enumerate() {
            let lengths = self.lengths[opening(&text.as_bytes()[start..])];
            if lengths == 0 || gap == Gap::Apostrophe {
                continue;
            }
            let ends = &starts[index + 1..];
            for &(end, gap) in ends.iter().take(MOST_WORDS) {
                if lengths & length_bit(end - start) != 0
                    && gap != Gap::Apostrophe
                    && let Some(&entry) = self.entries.get(&text[start..end])
                    && (clue.spans(span).any(|own| own == entry.span())
                        || is_telling(&text[start..end], &text[start..ends[0].0]))
                {
                    found.push(entry);
                }
                if gap == Gap::Stop {
                    break;
                }
            }
        }
        found.sort_unstable_by_key(|entry| entry.span());
        found.dedup();
        found
    }
}

/// Whether a solver would notice `phrase` in the clue of another entry.
fn is_telling(phrase: &str, first_word: &str) -> bool {
    if phrase == first_word {
        is_telling_word(phrase)
    } else {
        // "A round" is not AROUND.
        phrase.chars().count() >= SHORTEST_PHRASE && first_word != "A"
    }
}

/// The same for one word, in capitals.
pub(crate) fn is_telling_word(word: &str) -> bool {
    word.chars().count() >= SHORTEST_WORD && !COMMON.split(' ').any(|common| common == word)
}
