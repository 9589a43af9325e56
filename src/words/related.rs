//! Which entries repeat each other: IDEA and IDEAS, ATE and EATEN, STAY and HERETOSTAY.
//!
//! Two entries are related if they have a stem in common. Small words such as THE have no stem, and a word
//! is never looked for inside another by its letters alone, so CAR is not related to CARPET.

mod english;

use std::collections::{HashMap, HashSet};

use rust_stemmers::{Algorithm, Stemmer};

use super::{Lexicon, letters};
use crate::puzzle::{Entry, Grid, Labeling, Language};

/// In languages other than English, the words of a phrase that have fewer letters are taken to be small.
const SHORTEST_MAIN_WORD: usize = 4;

/// Two entries that share a stem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    /// The one that comes first among the clues.
    pub first: Entry,
    pub second: Entry,
    pub stem: String,
}

/// The stems of the main words in `answer`, each once. The lists say where its word breaks are.
pub(crate) fn stems(lexicon: &Lexicon, answer: &str) -> Vec<String> {
    let mut words = lexicon.words_in(answer);
    if let [only] = &words[..]
        && stemmer(lexicon).is_none()
        && is_plain(only)
    {
        words = english::words_in(only);
    }
    let is_phrase = words.len() > 1;
    let is_small = |word: &str| match stemmer(lexicon) {
        Some(_) => letters(word).count() < SHORTEST_MAIN_WORD,
        None => english::is_small(word),
    };
    // A small word that is a whole entry is still repeated by its own forms: AD and ADS.
    words.retain(|word| !is_phrase || !is_small(word));
    let mut stems: Vec<String> = words.iter().flat_map(|word| stems_of_word(lexicon, word)).collect();
    stems.sort();
    stems.dedup();
    stems
}

/// The stems of one normalised word, such as a word of a clue.
pub(crate) fn stems_of_word(lexicon: &Lexicon, word: &str) -> Vec<String> {
    let spelling = lexicon.spelling();
    match stemmer(lexicon) {
        Some(stemmer) => vec![spelling.normalise(&stemmer.stem(&spelling.lower_case(word)))],
        None if is_plain(word) => english::stems(word),
        None => vec![word.to_owned()],
    }
}

/// The related pairs among the complete entries of `grid`. Each entry is paired with the first that has the
/// same stem, so three forms of a word make two pairs. The same answer twice is no pair: that is a worse fault.
pub(crate) fn pairs(grid: &Grid, labeling: &Labeling, lexicon: &Lexicon) -> Vec<Pair> {
    let mut pairs: Vec<Pair> = Vec::new();
    let mut answers = HashSet::new();
    let mut first_with_stem: HashMap<String, Entry> = HashMap::new();
    for &entry in labeling.all_entries() {
        let Some(answer) = entry.answer(grid) else { continue };
        if !answers.insert(answer.clone()) {
            continue;
        }
        let own_pairs = pairs.len();
        for stem in stems(lexicon, &answer) {
            let first = *first_with_stem.entry(stem.clone()).or_insert(entry);
            if first != entry && pairs[own_pairs..].iter().all(|pair| pair.first != first) {
                pairs.push(Pair { first, second: entry, stem });
            }
        }
    }
    pairs
}

/// The stemmer of the lexicon's language, unless that is English.
fn stemmer(lexicon: &Lexicon) -> Option<Stemmer> {
    let algorithm = match lexicon.spelling().language()? {
        Language::English | Language::BritishEnglish => return None,
        Language::German => Algorithm::German,
        Language::Spanish => Algorithm::Spanish,
        Language::French => Algorithm::French,
        Language::Italian => Algorithm::Italian,
        Language::Dutch => Algorithm::Dutch,
        Language::Portuguese => Algorithm::Portuguese,
        Language::Turkish => Algorithm::Turkish,
    };
    Some(Stemmer::create(algorithm))
}

fn is_plain(word: &str) -> bool {
    word.bytes().all(|letter| letter.is_ascii_uppercase())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Numbering, Spelling};

    /// Those of `pairs`, such as "IDEA/IDEAS CAR/CARPET", that are related or not.
    fn those<'a>(lexicon: &Lexicon, pairs: &'a str, are_related: bool) -> Vec<&'a str> {
        let is_related = |pair: &str| {
            let (one, other) = pair.split_once('/').unwrap();
            stems(lexicon, one).iter().any(|stem| stems(lexicon, other).contains(stem))
        };
        pairs.split_whitespace().filter(|pair| is_related(pair) == are_related).collect()
    }

    #[test]
    fn forms_of_one_word_are_related() {
        let pairs = "IDEA/IDEAS ATE/EATEN EATS/EATER ERASE/ERASERS KNEE/KNEED BOX/BOXES CRY/CRIED HOP/HOPPING \
            HOPE/HOPING HAPPY/HAPPINESS BIG/BIGGEST MICE/MOUSE SAW/SEEN SAW/SAWS AD/ADS EDIT/EDITOR ELATE/ELATION \
            RAIN/RAINY SAD/SADLY USE/USING ADD/ADDED GOES/WENT SNOW/SNOWBALLS TIE/TIED ONE/ONES";
        assert_eq!(those(&Lexicon::builtin(), pairs, false), [""; 0]);
    }

    #[test]
    fn words_that_only_look_alike_are_not() {
        let pairs = "CAR/CARPET CAR/CARED CAR/CARES ANT/ANTE ERA/ERASE CORN/CORNER MOTH/MOTHERS NEW/NEWS EAR/EARLY \
            SEE/SEED HOP/HOPING PAS/PASS SURE/PLEASURE TEN/TENSE SEE/SAWS PAST/PASTOR ART/ARTICLE THE/THING";
        assert_eq!(those(&Lexicon::builtin(), pairs, true), [""; 0]);
    }

    #[test]
    fn main_words_of_phrases_count_and_small_words_do_not() {
        let lexicon = Lexicon::parse("here to stay\non the go\nin the red\nate out\nrun out");
        let related = "STAY/HERETOSTAY STAYED/HERETOSTAY EATS/ATEOUT WALRUS/PURPLEWALRUSPARTY";
        assert_eq!(those(&lexicon, related, false), [""; 0]);
        assert_eq!(
            those(&lexicon, "ONTHEGO/INTHERED THE/ONTHEGO ATEOUT/RUNOUT HER/HERETOSTAY", true),
            [""; 0]
        );
    }

    #[test]
    fn other_languages_have_their_own_stems() {
        let german = Lexicon::new(Vec::new(), Spelling::default().in_language(Some(Language::German)));
        assert_eq!(
            those(&german, "KATZE/KATZEN HUND/HUNDE HUND/KATZE", true),
            ["KATZE/KATZEN", "HUND/HUNDE"]
        );
    }

    #[test]
    fn a_grid_names_each_pair_once() {
        let grid = Grid::sketch("EATS#/#####/EATEN/#####/ATE##/#####/ATE##/#####/EAT..");
        let found = pairs(&grid, &Labeling::new(&grid, Numbering::Standard), &Lexicon::builtin());
        let names: Vec<_> =
            found.iter().map(|pair| format!("{} {} {}", pair.first, pair.second, pair.stem)).collect();
        assert_eq!(names, ["1-Across 2-Across EAT", "1-Across 3-Across EAT"]);
    }
}
