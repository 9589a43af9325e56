//! A first score for every entry, from the sources and the labels of short entries.
//!
//! It is sound for dictionary words and short entries. It cannot tell a real phrase from an invented one, so
//! [`crate::score`] prefers a phrase's label. The numbers in the matches are SCOWL sizes (35 is a common
//! word, 50 a known one, 70 a rare one) and original scores (50 is ordinary, 80 is rated highly).

use std::collections::{HashMap, HashSet};

use crate::labels;
use crate::sources::Sources;

/// Up to this length the labels decide: an entry with none is good only as a common word.
pub const LABELLED: usize = 6;
/// Up to this length even the less used forms of common words are at home in a grid.
const SHORT: usize = 5;
/// From this length fills have so few entries to choose from that a plain phrase is enough.
const LONG: usize = 9;
/// Counts in Google Books, where THE has 2.3e10.
const EVERYDAY_COUNT: f64 = 1e6;
pub const FAMILIAR_COUNT: f64 = 2e5;
/// A phrase that ends in one of these is cut short: TAKES A, END OF THE.
const DANGLING: [&str; 9] = ["A", "AN", "THE", "MY", "YOUR", "AND", "OR", "OUR", "THEIR"];

pub struct Estimator<'a> {
    sources: &'a Sources,
    labelled: HashMap<String, u8>,
    weak: HashSet<String>,
    sensitive: HashSet<String>,
}

impl<'a> Estimator<'a> {
    pub fn new(sources: &'a Sources) -> Self {
        let tiers = [(labels::PASSABLE, 50), (labels::FAIR, 55), (labels::GOOD, 60)];
        let scored = |(file, score)| labels::words(file).into_iter().map(move |word| (word, score));
        let labelled = tiers.into_iter().flat_map(scored).collect();
        Self {
            sources,
            labelled,
            weak: labels::words(labels::WEAK),
            sensitive: labels::words(labels::SENSITIVE),
        }
    }

    /// From 1 to 70. `original` is the Collaborative Word List's score and `words` the entry's likeliest split.
    pub fn estimate(&self, entry: &str, original: u8, words: &[&str]) -> u8 {
        let labelled = self.labelled.get(entry).copied();
        let is_sensitive = words.len() > 1 && words.iter().any(|&word| self.sensitive.contains(word));
        if self.weak.contains(entry) || (is_sensitive && labelled.is_none()) {
            return original.clamp(1, 35);
        }
        let otherwise = match original {
            ..50 => original.clamp(1, 39),
            _ if entry.len() > LABELLED => {
                self.as_name(entry, original).max(self.as_phrase(entry, original, words))
            }
            80.. if entry.len() > SHORT && self.sources.is_name_within(entry, 50) => 50,
            80.. => 45,
            _ if self.sources.is_listed(entry) => 45,
            _ => 40,
        };
        self.as_word(entry, original).max(labelled.unwrap_or(0)).max(otherwise)
    }

    fn as_word(&self, entry: &str, original: u8) -> u8 {
        let Some(&size) = self.sources.words.get(entry) else { return 0 };
        let count = self.sources.count(entry);
        let is_short = entry.len() <= SHORT;
        match (size, original) {
            (..=35, 50..) if count >= EVERYDAY_COUNT || (is_short && count >= FAMILIAR_COUNT) => 70,
            (..=35, 30..) if count >= FAMILIAR_COUNT => 60,
            (..=35, 50..) if is_short => 60,
            (..=50, 80..) if count >= FAMILIAR_COUNT || entry.len() == SHORT => 60,
            // Three- and four-letter words beyond size 35 are left to the labels.
            (36.., _) if entry.len() < SHORT => 0,
            (..=50, 80..) => 55,
            (..=50, 50..) if count >= FAMILIAR_COUNT => 55,
            (..=50, 50..) => 50,
            (..=35, 30..) => 45,
            (..=70, 50..) if entry.len() > LABELLED && count >= FAMILIAR_COUNT => 50,
            (..=60, 80..) if entry.len() > LABELLED => 50,
            _ => 0,
        }
    }

    fn as_name(&self, entry: &str, original: u8) -> u8 {
        let count = self.sources.count(entry);
        match original {
            _ if !self.sources.is_name_within(entry, 60) => 0,
            80.. if count >= EVERYDAY_COUNT => 55,
            80.. => 50,
            _ if count >= EVERYDAY_COUNT => 50,
            _ => 0,
        }
    }

    /// Also scores whatever is in no dictionary and splits into nothing sensible.
    fn as_phrase(&self, entry: &str, original: u8, words: &[&str]) -> u8 {
        let sources = self.sources;
        let is_known = |word: &&str| sources.is_word_within(word, 50) || sources.is_name_within(word, 50);
        let is_phrase = words.len() > 1 && words.len() * 2 <= entry.len() && words.iter().all(is_known);
        if is_phrase && words.last().is_some_and(|last| DANGLING.contains(last)) && original < 80 {
            return 40;
        }
        let is_attested = is_phrase && words.windows(2).all(|pair| sources.pairs.contains(&pair.concat()));
        let is_rare_word = sources.words.contains_key(entry) && words.len() == 1;
        match original {
            80.. if is_phrase => 55,
            80.. if !is_rare_word => 50,
            _ if is_attested => 50,
            _ if is_phrase && entry.len() >= LONG => 50,
            60.. if is_phrase => 50,
            _ => 45,
        }
    }
}
