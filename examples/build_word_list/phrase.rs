//! Puts the spaces back into an entry.

use std::collections::HashMap;

use crate::sources::Sources;

/// Roughly the number of words in the text that was counted.
const CORPUS: f64 = 1e12;
/// The count assumed for a SCOWL word that was not counted.
const RARE: f64 = 2e4;
/// The least count assumed for an extra word, since books print slang less often than people use it.
const EXTRA: f64 = 2e6;
/// The cost of a letter that belongs to no word: dearer than any word, so that it is a last resort.
const STRAY_LETTER: f64 = 20.0;

/// Finds the likeliest words of an entry, taking each word to be independent of its neighbours.
pub struct Splitter<'a> {
    /// The negative logarithm of each word's probability.
    costs: HashMap<&'a str, f64>,
}

impl<'a> Splitter<'a> {
    pub fn new(sources: &'a Sources, extra: impl Iterator<Item = &'a str>) -> Self {
        let cost = |word: &'a str, least: f64| (word, (CORPUS / sources.count(word).max(least)).ln());
        // Rare short words would let any run of letters be split.
        let is_usable = |word: &str, size: u8| match word.len() {
            1 => matches!(word, "A" | "I"),
            2 => size <= 35,
            3 | 4 => size <= 50,
            _ => size <= 70,
        };
        let known = sources.words.iter().chain(&sources.names).filter(|(word, size)| is_usable(word, **size));
        let mut costs: HashMap<_, _> = known.map(|(word, _)| cost(word, RARE)).collect();
        costs.extend(extra.map(|word| cost(word, EXTRA)));
        Self { costs }
    }

    /// The pieces of `entry`, in order. A letter that fits no word is a piece of its own.
    pub fn split<'e>(&self, entry: &'e str) -> Vec<&'e str> {
        // For each prefix: the cost of its best split, and where that split's last piece starts.
        let mut best = vec![(0.0, 0)];
        for end in 1..=entry.len() {
            let words = (0..end)
                .filter_map(|start| Some((best[start].0 + self.costs.get(&entry[start..end])?, start)));
            let stray = (best[end - 1].0 + STRAY_LETTER, end - 1);
            best.push(
                words.fold(stray, |cheapest, other| if other.0 < cheapest.0 { other } else { cheapest }),
            );
        }
        let (mut pieces, mut end) = (Vec::new(), entry.len());
        while end > 0 {
            pieces.push(&entry[best[end].1..end]);
            end = best[end].1;
        }
        pieces.reverse();
        pieces
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commoner_words_win_and_stray_letters_stand_alone() {
        let mut sources = Sources::default();
        for (word, count) in [("NOW", 1e9), ("HERE", 1e9), ("NO", 1e6), ("WHERE", 1e6)] {
            sources.words.insert(word.into(), 10);
            sources.counts.insert(word.into(), count);
        }
        assert_eq!(Splitter::new(&sources, [].into_iter()).split("NOWHEREX"), ["NOW", "HERE", "X"]);
    }
}
