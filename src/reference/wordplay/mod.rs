//! The ways in which other words make an answer, as a cryptic clue would use them.

mod anagram;
mod assembly;
mod inside;
mod pieces;
mod request;
#[cfg(test)]
mod tests;

use crate::limits::{Interrupted, Limits};
use pieces::{Cost, Pieces, Word};
pub(crate) use request::{LONGEST, Request};

/// What each word after the first adds to a play's cost: as much as being eight times rarer.
const EXTRA_WORD: Cost = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Kind {
    /// The parts have the answer's letters in another order.
    Anagram,
    /// The parts spell the answer.
    Charade,
    /// The first part goes around the second.
    Container,
    /// The parts spell the answer backwards.
    Reversal,
    /// The first part loses the second.
    Deletion,
    /// The answer lies inside the only part.
    Hidden,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Play {
    pub kind: Kind,
    /// As they are written.
    pub parts: Vec<String>,
}

impl Play {
    /// The play in a few words, such as "bed around an".
    pub fn describe(&self) -> String {
        self.parts.join(match self.kind {
            Kind::Anagram | Kind::Reversal | Kind::Hidden => " ",
            Kind::Charade => " + ",
            Kind::Container => " around ",
            Kind::Deletion => " without ",
        })
    }
}

/// A play whose words are still as a grid has them.
struct Found<'a> {
    kind: Kind,
    words: Vec<Word<'a>>,
    cost: Cost,
}

impl<'a> Found<'a> {
    /// A play is as good as its rarest word, and fewer words are better.
    fn new(kind: Kind, words: &[Word<'a>]) -> Self {
        let rarest = words.iter().map(|word| word.cost).max().unwrap_or(0);
        Self { kind, words: words.to_vec(), cost: rarest + EXTRA_WORD * (words.len() as Cost - 1) }
    }

    fn order(&self) -> (Cost, Cost) {
        (self.cost, self.words.iter().map(|word| word.cost).sum())
    }
}

impl Request<'_> {
    /// The plays, best first. An answer past [`LONGEST`] has none.
    pub fn run(self, limits: Limits<'_>) -> Result<Vec<Play>, Interrupted> {
        let Some(pieces) = Pieces::of(self) else { return Ok(Vec::new()) };
        limits.check()?;
        let own_words = self.lexicon.words_in(self.answer);
        let kinds = [
            anagram::find(self, &pieces, &own_words, limits)?,
            assembly::charades(self.answer, &pieces, &own_words),
            assembly::containers(self.answer, &pieces),
            assembly::reversals(self.answer, &pieces),
            inside::deletions(self),
            inside::hiding_places(self),
        ];
        let mut all = Vec::new();
        for mut found in kinds {
            found.sort_by_key(Found::order);
            found.dedup_by(|one, other| one.words == other.words);
            all.extend(found.into_iter().take(self.most_of_each_kind));
        }
        all.sort_by_key(Found::order);
        let written = |found: &Found<'_>| {
            let parts = found.words.iter().map(|word| self.lexicon.text(word.letters)).collect();
            Play { kind: found.kind, parts }
        };
        Ok(all.iter().map(written).collect())
    }
}
