//! Words that the user wants in the grid, whether or not a list has them.

use std::collections::BTreeMap;

use super::alphabet::Census;
use super::shelf::{Pile, Shelf};
use super::{GOOD, LONGEST, Score, Spelling, letters};

#[derive(Debug, Default)]
pub(super) struct Preferred {
    /// Normalised, each after its number of letters, and as it was written.
    words: BTreeMap<(usize, String), String>,
    pub census: Census,
}

impl Preferred {
    pub fn new<'a>(written: impl IntoIterator<Item = &'a str>, spelling: &Spelling) -> Self {
        let mut preferred = Self::default();
        for text in written {
            let word = spelling.normalise(text);
            let length = letters(&word).count();
            if !(1..=LONGEST).contains(&length) {
                continue;
            }
            if word.bytes().all(|letter| letter.is_ascii_uppercase()) {
                preferred.census.plain_words += 1;
            } else {
                preferred.census.count(&word);
            }
            preferred.words.entry((length, word)).or_insert_with(|| text.to_owned());
        }
        preferred
    }

    /// Whether the normalised `word` is preferred.
    pub fn contains(&self, word: &str) -> bool {
        self.written(word).is_some()
    }

    /// How the normalised `word` was written, if it is preferred and that says more than its letters do.
    pub fn text(&self, word: &str, spelling: &Spelling) -> Option<&str> {
        self.written(word).filter(|&text| text != word && text != spelling.lower_case(word))
    }

    fn written(&self, word: &str) -> Option<&str> {
        if self.words.is_empty() {
            return None;
        }
        self.words.get(&(letters(word).count(), word.to_owned())).map(String::as_str)
    }

    /// The preferred words of `length` letters, if there are any, and then the others of `listed` that score
    /// `floor` or more. No preferred word counts as weak, whatever the lists think of it.
    pub fn ahead_of(&self, listed: &Shelf, length: usize, floor: Score) -> Option<Shelf> {
        let mut first = Pile::default();
        for ((_, word), _) in self.words.range((length, String::new())..(length + 1, String::new())) {
            let score = listed.find(word).map_or(0, |(_, score)| score);
            first.push(word.as_bytes(), score.max(floor).max(GOOD));
        }
        (!first.is_empty()).then(|| Shelf::preferring(&first.shelve(Score::max), listed, floor))
    }
}
