//! The changes that turn the American list into a British one.

use std::collections::HashMap;

use crate::Entry;
use crate::labels::Tone;
use crate::score::{DULL, LAST_RESORT};
use crate::sources::{Sources, spelled};

/// How British and American spellings differ. Each pair is only a guess, which SCOWL must confirm.
#[rustfmt::skip]
const DIFFERENCES: [(&str, &str); 30] = [
    ("OUR", "OR"), ("IS", "IZ"), ("YS", "YZ"), ("RE", "ER"), ("RED", "ERED"), ("RING", "ERING"),
    ("LL", "L"), ("L", "LL"), ("AE", "E"), ("OE", "E"), ("CE", "SE"), ("OGUE", "OG"), ("MME", "M"),
    ("OUL", "OL"), ("OUGH", "OW"), ("GREY", "GRAY"), ("SCEP", "SKEP"), ("PYJ", "PAJ"), ("TYRE", "TIRE"),
    ("QUE", "CK"), ("COS", "COZ"), ("INIUM", "INUM"), ("ELLERY", "ELRY"), ("OEUVRE", "EUVER"), ("OEUVR", "EUVER"),
    ("MOUS", "MUS"), ("PH", "F"), ("AERO", "AIR"), ("GEING", "GING"), ("ARTE", "ARTI"),
];

/// The score of a British word with no American twin in the list, by the largest SCOWL size that earns it.
const SCORES_BY_SIZE: [(u8, u8); 3] = [(35, 55), (50, 50), (60, DULL)];

/// The entries whose score differs in Britain, and those that only Britain has.
pub fn changes(entries: &[Entry], sources: &Sources) -> Vec<Entry> {
    let by_word: HashMap<&str, &Entry> = entries.iter().map(|entry| (entry.word.as_str(), entry)).collect();
    let mut raised = Vec::new();
    let mut british_for = HashMap::new();
    for (word, &size) in &sources.british {
        let twin = american_twin(word, sources);
        let (score, tone) = match twin.as_deref().and_then(|twin| by_word.get(twin)) {
            Some(american) => (american.score, american.tone),
            None => (score_by_size(size), Tone::Harmless),
        };
        raised.push(Entry { word: word.clone(), text: word.to_lowercase(), score, tone });
        if let Some(twin) = twin {
            // Of two British spellings, the commoner one goes into phrases.
            let best = british_for.entry(twin).or_insert((size, word));
            *best = (size, word).min(*best);
        }
    }

    let mut lowered = Vec::new();
    for entry in entries.iter().filter(|entry| entry.score > LAST_RESORT) {
        // Capitalised words are parts of names, which keep their spelling: Pearl Harbor.
        let respell = |piece: &str| {
            let word = piece.trim_end_matches([' ', '-']);
            match british_for.get(&spelled(word)) {
                Some((_, british)) if word.bytes().all(|letter| letter.is_ascii_lowercase()) => {
                    piece.replacen(word, &british.to_lowercase(), 1)
                }
                _ => piece.to_owned(),
            }
        };
        let text: String = entry.text.split_inclusive([' ', '-']).map(respell).collect();
        if text != entry.text || sources.american.contains(&entry.word) {
            lowered.push(Entry { score: entry.score.min(DULL), ..entry.clone() });
        }
        if text != entry.text {
            raised.push(Entry { word: spelled(&text), text, ..entry.clone() });
        }
    }

    // A word that is banned or grim in the American list stays so.
    let is_raised = |entry: &Entry| match by_word.get(entry.word.as_str()) {
        Some(own) => own.score > 0 && own.tone != Tone::Grim && entry.score > own.score,
        None => entry.score > LAST_RESORT,
    };
    let mut changes: Vec<Entry> = raised.into_iter().filter(is_raised).chain(lowered).collect();
    changes.sort_by(|a, b| (&a.word, b.score, &a.text).cmp(&(&b.word, a.score, &b.text)));
    changes.dedup_by(|later, earlier| later.word == earlier.word);
    changes
}

fn score_by_size(size: u8) -> u8 {
    SCORES_BY_SIZE.iter().find(|(largest, _)| size <= *largest).map_or(LAST_RESORT, |(_, score)| *score)
}

/// The American spelling of the British `word`, if one or two of the usual differences lead to it.
fn american_twin(word: &str, sources: &Sources) -> Option<String> {
    let once = respellings(word);
    let twice = once.iter().flat_map(|guess| respellings(guess));
    once.iter().cloned().chain(twice).find(|guess| sources.american.contains(guess))
}

fn respellings(word: &str) -> Vec<String> {
    let mut guesses = Vec::new();
    for (british, american) in DIFFERENCES {
        for (at, _) in word.match_indices(british) {
            guesses.push(format!("{}{american}{}", &word[..at], &word[at + british.len()..]));
        }
    }
    guesses
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_trade_places_in_words_and_phrases_but_not_in_names() {
        let mut sources = Sources::default();
        sources.british.insert("HARBOUR".into(), 20);
        sources.american.insert("HARBOR".into());
        let entries = [("harbor", 65), ("harbour", 30), ("safe harbor", 75), ("Pearl Harbor", 60)].map(
            |(text, score)| Entry { word: spelled(text), text: text.into(), score, tone: Tone::Harmless },
        );
        let changes = changes(&entries, &sources);
        let changes: Vec<_> = changes.iter().map(|entry| (entry.text.as_str(), entry.score)).collect();
        assert_eq!(changes, [("harbor", 45), ("harbour", 65), ("safe harbor", 45), ("safe harbour", 75)]);
    }
}
