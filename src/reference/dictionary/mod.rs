//! Definitions and synonyms, from WordNet and from short glosses of what it lacks.

mod inflection;
mod phrase;
mod senses;
#[cfg(test)]
mod tests;

pub(crate) use inflection::Inflection;
pub(crate) use senses::Sense;

use crate::puzzle::Spelling;
use crate::words::Lexicon;

/// What the dictionary says about an answer.
#[derive(Clone, Debug)]
pub(crate) struct Definition {
    /// The answer as it is written: "rain check".
    pub text: String,
    /// The likeliest first.
    pub senses: Vec<Sense>,
    /// Whether the senses are those of a phrase's words, because the phrase itself has none.
    pub is_word_by_word: bool,
}

/// Looks up `answer`, which may be written in any way. `lexicon` knows where its words break, and the
/// synonyms that it bans are left out.
pub(crate) fn define(answer: &str, lexicon: &Lexicon) -> Definition {
    let spelling = Spelling::default();
    let mut text =
        if spelling.words(answer).len() > 1 { answer.trim().to_owned() } else { lexicon.text(answer) };
    let mut words = spelling.words(&text);
    let mut senses = senses_of(&words);
    if senses.is_empty()
        && let [unbroken] = &words[..]
        && let Some(guess) = phrase::guess_words(unbroken)
    {
        text = guess.join(" ").to_lowercase();
        words = guess;
        senses = senses_of(&words);
    }
    let is_word_by_word = senses.is_empty() && words.len() > 1;
    if is_word_by_word {
        for word in phrase::main_words(&words) {
            senses.extend(senses_of(std::slice::from_ref(word)).into_iter().take(SENSES_PER_WORD));
        }
    }
    for sense in &mut senses {
        sense.synonyms.retain(|synonym| lexicon.score(synonym) != Some(0));
    }
    Definition { text, senses, is_word_by_word }
}

/// So few that every word of a phrase shows in a small panel.
const SENSES_PER_WORD: usize = 3;

/// The senses of the whole of `words`, and of whatever it is an inflection of.
fn senses_of(words: &[String]) -> Vec<Sense> {
    let whole = words.concat();
    let own = senses::find(&whole);
    let mut inherited: Vec<Sense> = Vec::new();
    for base in inflection::bases_of_phrase(words).into_iter().filter(|base| base.word != whole) {
        for sense in senses::find(&base.word).into_iter().filter(|sense| base.suits(sense.part)) {
            if !own.iter().chain(&inherited).any(|known| known.definition == sense.definition) {
                inherited.push(Sense { inflection: Some(base.inflection), ..sense });
            }
        }
    }
    inherited.sort_by_key(Sense::order);
    // BUILDING is first of all a noun, but ATE is "eat" long before it is a goddess.
    let is_attested = |senses: &[Sense]| senses.first().is_some_and(|sense| sense.uses > 0);
    if is_attested(&inherited) && !is_attested(&own) {
        [inherited, own].concat()
    } else {
        [own, inherited].concat()
    }
}
