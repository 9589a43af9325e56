//! Decides which entries are slurs or obscene.

use std::collections::HashSet;

use crate::labels;
use crate::sources::Sources;

const ENDINGS: [&str; 6] = ["ES", "ED", "ING", "ER", "ERS", "Y"];

pub struct Offensive {
    /// Offensive as whole entries.
    entries: HashSet<String>,
    /// Offensive as whole entries and as words of a phrase.
    stems: HashSet<String>,
    /// Offensive wherever they occur.
    fragments: HashSet<String>,
    innocent: HashSet<String>,
}

impl Offensive {
    pub fn new(sources: &Sources) -> Self {
        let innocent = labels::words(labels::INNOCENT);
        let mut entries = labels::words(labels::OFFENSIVE_ENTRIES);
        entries.extend(sources.profane.difference(&innocent).cloned());
        let mut stems = inflected(labels::words(labels::OFFENSIVE_STEMS), sources);
        stems.retain(|stem| !innocent.contains(stem));
        let fragments = labels::words(labels::OFFENSIVE_FRAGMENTS);
        Self { entries: inflected(entries, sources), stems, fragments, innocent }
    }

    /// What a split must be able to find: the stems, and the longer innocent words, which may hide one (OBIWAN KENOBI).
    pub fn vocabulary(&self) -> impl Iterator<Item = &str> {
        self.stems.iter().chain(self.innocent.iter().filter(|word| word.len() > 5)).map(String::as_str)
    }

    /// Whether `entry`, which splits into `words`, is offensive.
    pub fn covers(&self, entry: &str, words: &[&str]) -> bool {
        let has_fragment = || self.fragments.iter().any(|fragment| entry.contains(fragment));
        !self.innocent.contains(entry)
            && (self.entries.contains(entry)
                || self.stems.contains(entry)
                || words.iter().any(|&word| self.stems.contains(word))
                || has_fragment())
    }
}

/// `bases`, their plurals and their other inflections. Endings are added blindly, so a result that is
/// in the dictionary is left to the labels: SPIC must not take SPICED with it.
fn inflected(bases: HashSet<String>, sources: &Sources) -> HashSet<String> {
    let mut forms = HashSet::new();
    for base in &bases {
        forms.extend((!base.ends_with('S')).then(|| format!("{base}S")));
        // Three letters and an ending spell too many other things.
        if base.len() > 3 {
            let doubled = format!("{base}{}", &base[base.len() - 1..]);
            let stems = [base.strip_suffix('E').unwrap_or(base), &doubled];
            let guesses = stems.into_iter().flat_map(|stem| ENDINGS.map(|ending| format!("{stem}{ending}")));
            forms.extend(guesses.filter(|guess| !sources.is_listed(guess)));
        }
    }
    forms.extend(bases);
    forms
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inflections_and_phrases_are_covered_but_look_alikes_are_not() {
        let mut sources = Sources::default();
        sources.profane.extend(["SPIC".into(), "LOSER".into()]);
        sources.words.insert("SPICED".into(), 35);
        let offensive = Offensive::new(&sources);
        let covers =
            |phrase: &str| offensive.covers(&phrase.replace(' ', ""), &Vec::from_iter(phrase.split(' ')));
        for phrase in ["SPICS", "GETS PISSED", "UP SHIT CREEK"] {
            assert!(covers(phrase), "{phrase}");
        }
        for phrase in ["SPICED", "LOSER", "LOSERS", "MISHIT", "WASH IT", "SCUNTHORPE"] {
            assert!(!covers(phrase), "{phrase}");
        }
    }
}
