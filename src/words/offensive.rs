//! Letter sequences that random filler must never spell.

use crate::puzzle::Language;

const ENGLISH: &str = include_str!("../../assets/words/offensive/en.txt");

/// Short offensive roots of three letters or more, as they are written: those of `language`, and the
/// English ones, which pupils know everywhere.
pub(crate) fn roots(language: Option<Language>) -> impl Iterator<Item = &'static str> {
    let own = match language {
        None | Some(Language::English | Language::BritishEnglish) => "",
        Some(Language::German) => include_str!("../../assets/words/offensive/de.txt"),
        Some(Language::Spanish) => include_str!("../../assets/words/offensive/es.txt"),
        Some(Language::French) => include_str!("../../assets/words/offensive/fr.txt"),
        Some(Language::Italian) => include_str!("../../assets/words/offensive/it.txt"),
        Some(Language::Dutch) => include_str!("../../assets/words/offensive/nl.txt"),
        Some(Language::Portuguese) => include_str!("../../assets/words/offensive/pt.txt"),
        Some(Language::Turkish) => include_str!("../../assets/words/offensive/tr.txt"),
    };
    ENGLISH.lines().chain(own.lines())
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_language_has_roots_and_none_is_redundant() {
        for &language in Language::VARIANTS {
            let all: Vec<_> = roots(Some(language)).collect();
            assert!(language.is_english() || all.len() > roots(None).count() + 20, "{language}");
            for root in &all {
                assert!(root.chars().count() >= 3 && root.chars().all(char::is_alphabetic), "{root:?}");
                assert_eq!(all.iter().filter(|other| root.contains(**other)).collect::<Vec<_>>(), [root]);
            }
        }
    }
}
