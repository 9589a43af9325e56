//! Finds the dictionary word that another is a form of.

use crate::sources::Sources;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Also a verb's third person.
    Plural,
    Past,
    Participle,
    /// A comparative, an adverb in -LY or a noun in -NESS.
    Derived,
}

/// Each ending, what it replaces, and the form that it makes. The likelier reading comes first: WINED is
/// from WINE, not WIN.
const ENDINGS: [(&str, &str, Form); 16] = [
    ("IES", "Y", Form::Plural),
    ("S", "", Form::Plural),
    ("ES", "", Form::Plural),
    ("IED", "Y", Form::Past),
    ("ED", "E", Form::Past),
    ("ED", "", Form::Past),
    ("ING", "E", Form::Participle),
    ("ING", "", Form::Participle),
    ("IER", "Y", Form::Derived),
    ("IEST", "Y", Form::Derived),
    ("EST", "E", Form::Derived),
    ("EST", "", Form::Derived),
    ("ILY", "Y", Form::Derived),
    ("LY", "", Form::Derived),
    ("INESS", "Y", Form::Derived),
    ("NESS", "", Form::Derived),
];

/// With a shorter base, RING would be a form of RE.
const SHORTEST_BASE: usize = 3;

/// The base of `word` and the form that `word` is of it. A base is never rarer than its forms.
pub fn base_of(word: &str, sources: &Sources) -> Option<(String, Form)> {
    let size = *sources.words.get(word)?;
    let is_base = |base: &String| base.len() >= SHORTEST_BASE && sources.is_word_within(base, size);
    ENDINGS.iter().find_map(|&(ending, replaced, form)| {
        let stem = word.strip_suffix(ending)?;
        if ending == "S" && stem.ends_with('S') {
            return None;
        }
        let mut bases = vec![format!("{stem}{replaced}")];
        if form != Form::Plural && replaced.is_empty() {
            bases.extend(undoubled(stem).map(str::to_owned));
        }
        bases.into_iter().find(is_base).map(|base| (base, form))
    })
}

/// STOP for the STOPP of STOPPED.
fn undoubled(stem: &str) -> Option<&str> {
    let (rest, last) = stem.split_at_checked(stem.len().checked_sub(1)?)?;
    rest.ends_with(last).then_some(rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bases_are_found_and_look_alikes_are_not() {
        let mut sources = Sources::default();
        let words = "WIN WINE WINED STOP STOPPING CITY CITIES BAS BASS RE RING";
        sources.words.extend(words.split(' ').map(|word| (word.to_owned(), 10)));
        let bases = ["WINED", "STOPPING", "CITIES", "BASS", "RING"]
            .map(|word| base_of(word, &sources).map(|(base, _)| base).unwrap_or_default());
        assert_eq!(bases, ["WINE", "STOP", "CITY", "", ""]);
    }
}
