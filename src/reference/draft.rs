//! Turning what is known about an answer into the text of a clue.

use super::dictionary::{Definition, Sense};
use super::past::PastClue;
use crate::puzzle::{Spelling, enumeration, markup, reference};

/// Later senses are too obscure for a solver.
const SENSES_TRIED: usize = 4;

/// A longer definition is used only if nothing shorter will do.
const LONGEST_NEAT_CLUE: usize = 60;

/// Words that differ only in these give each other away, as "baking" does BAKER.
const ENDINGS: [&str; 8] = ["ING", "ERS", "ER", "ED", "ES", "S", "E", "Y"];

/// From this length, a stem also gives away any word that starts with it, as "hand" does HANDFUL.
const SHORTEST_STEM: usize = 4;

/// The markup of a first clue for `answer`: its commonest past clue that stands on its own, or else a definition.
pub(crate) fn clue_for(answer: &str, past: &[PastClue], definition: Option<&Definition>) -> Option<String> {
    let own_words = [answer.to_owned()];
    let mut reusable =
        past.iter().map(from_past).filter(|clue| stands_alone(clue) && !gives_away(clue, &own_words));
    reusable.next().or_else(|| from_definition(definition?))
}

/// The markup of a past clue, without its enumeration.
pub(crate) fn from_past(past: &PastClue) -> String {
    markup::escape(enumeration::split(&past.clue).0)
}

/// The markup of the gist of a sense: its first clause, without asides or an article.
pub(crate) fn from_sense(sense: &Sense) -> String {
    let mut gist = String::new();
    let mut depth = 0_usize;
    for sign in sense.definition.chars() {
        match sign {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            ';' if depth == 0 => break,
            _ if depth == 0 => gist.push(sign),
            _ => {}
        }
    }
    let mut words: Vec<&str> = gist.split_whitespace().collect();
    if matches!(words[..], ["a" | "an" | "the", _, ..]) && sense.part == "noun" {
        words.remove(0);
    }
    let gist = words.join(" ").replace(" ,", ",");
    markup::escape(if gist.is_empty() { sense.definition } else { &gist })
}

/// The senses of a phrase's single words are no clue to the phrase.
fn from_definition(definition: &Definition) -> Option<String> {
    if definition.is_word_by_word {
        return None;
    }
    let mut clues = Vec::new();
    for sense in definition.senses.iter().filter(|sense| !sense.is_offensive).take(SENSES_TRIED) {
        let own_words = Spelling::default().words(&format!("{} {}", definition.text, sense.headword));
        let wordings =
            std::iter::once(from_sense(sense)).chain(sense.synonyms.iter().map(|word| markup::escape(word)));
        for wording in wordings.filter(|wording| !gives_away(wording, &own_words)) {
            // The wording fits the headword, so the clue says how the answer differs from that.
            clues.push(match sense.inflection {
                Some(inflection) => format!("{wording} ({inflection})"),
                None => wording,
            });
        }
    }
    clues
        .iter()
        .find(|clue| clue.len() <= LONGEST_NEAT_CLUE)
        .or(clues.first())
        .map(|clue| markup::capitalised(clue))
}

/// Whether the clue means the same in another puzzle: it names no entry, and belongs to no theme.
fn stands_alone(clue: &str) -> bool {
    let is_thematic = clue.starts_with('*')
        || ["this puzzle", "starred", "circled"].iter().any(|words| clue.contains(words));
    clue.contains(char::is_alphanumeric)
        && !is_thematic
        && reference::find(clue).iter().all(|mention| !mention.is_live)
}

fn gives_away(clue: &str, own_words: &[String]) -> bool {
    let starts = |stem: &str, word: &str| stem.len() >= SHORTEST_STEM && word.starts_with(stem);
    let is_related = |word: &String| {
        let word = stem(word);
        own_words.iter().map(|own| stem(own)).any(|own| own == word || starts(own, word) || starts(word, own))
    };
    Spelling::default().words(clue).iter().any(is_related)
}

/// `word` without an ending, if that leaves three letters.
fn stem(word: &str) -> &str {
    ENDINGS.iter().find_map(|ending| word.strip_suffix(ending).filter(|stem| stem.len() >= 3)).unwrap_or(word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reference::dictionary::define;
    use crate::words::Lexicon;

    fn draft(answer: &str, past: &[&str]) -> Option<String> {
        let used = |clue: &&str| PastClue {
            clue: (*clue).to_owned(),
            count: 1,
            first_year: None,
            year: None,
            source: String::new(),
        };
        let past: Vec<_> = past.iter().map(used).collect();
        clue_for(answer, &past, Some(&define(answer, &Lexicon::builtin())))
    }

    #[test]
    fn a_past_clue_is_taken_only_if_it_stands_alone() {
        let past = ["See 17-Across", "*Theme pet", "Cat, say", "-", "Mouser (3)"];
        assert_eq!(draft("CAT", &past).unwrap(), "Mouser");
    }

    #[test]
    fn a_definition_says_its_inflection_and_never_has_the_answer() {
        assert_eq!(draft("SWAM", &[]).unwrap(), "Travel through water (past)");
        assert!(!draft("BAKER", &[]).unwrap_or_default().to_lowercase().contains("bak"));
        assert_eq!(draft("PURPLEMONKEY", &[]), None);
    }
}
