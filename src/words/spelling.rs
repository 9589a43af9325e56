//! The one form in which words are stored and compared.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

/// The letters of a normalised word: what goes in each square.
pub(crate) fn letters(word: &str) -> impl Iterator<Item = &str> {
    word.graphemes(true)
}

/// The accented letters that a language counts as letters of their own, such as Ñ or Å. None by default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spelling {
    kept: Vec<char>,
}

impl Spelling {
    pub fn keeping(letters: &str) -> Self {
        let capitals = letters.nfc().flat_map(char::to_uppercase);
        Self { kept: capitals.filter(|letter| letter.is_alphabetic() && !letter.is_ascii()).collect() }
    }

    /// `text` as a crossword spells it: capitals and digits only, with Latin and Greek accents folded but for
    /// the letters that are kept. Marks in other scripts make different letters (Й, ガ, कि), and stay.
    pub fn normalise(&self, text: &str) -> String {
        if text.is_ascii() {
            return text
                .chars()
                .filter(char::is_ascii_alphanumeric)
                .map(|c| c.to_ascii_uppercase())
                .collect();
        }
        let mut word = String::with_capacity(text.len());
        for character in text.nfc().flat_map(char::to_uppercase).nfc() {
            if self.kept.contains(&character) {
                word.push(character);
            } else if character.is_alphanumeric() || is_combining_mark(character) {
                decompose_compatible(character, |part| push_folded(part, &mut word));
            }
        }
        word.nfc().collect()
    }
}

fn push_folded(part: char, word: &mut String) {
    let takes_marks = |base: char| base >= '\u{400}' && !('\u{1e00}'..='\u{1fff}').contains(&base);
    match part {
        'Æ' => word.push_str("AE"),
        'Œ' => word.push_str("OE"),
        'ẞ' => word.push_str("SS"),
        'Þ' => word.push_str("TH"),
        'Ø' => word.push('O'),
        'Ł' => word.push('L'),
        'Đ' | 'Ð' => word.push('D'),
        // Modifier letters stand for apostrophes, as in Hawaiʻi.
        '\u{2b0}'..='\u{2ff}' => {}
        _ if is_combining_mark(part) => word.extend(word.ends_with(takes_marks).then_some(part)),
        _ if part.is_alphanumeric() => word.extend(part.to_uppercase()),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn normalise(text: &str) -> String {
        Spelling::default().normalise(text)
    }

    #[test]
    fn words_lose_case_accents_and_punctuation_but_keep_digits() {
        for (typed, stored) in [
            ("all-or-nothing", "ALLORNOTHING"),
            ("R2-D2", "R2D2"),
            ("Cafe\u{301} crème", "CAFECREME"),
            ("Straße", "STRASSE"),
            ("œuvre", "OEUVRE"),
            ("Hawaiʻi’s", "HAWAIIS"),
            ("ｆｉn™", "FIN"),
            ("λόγος", "ΛΟΓΟΣ"),
            ("чай", "ЧАЙ"),
            ("ガラス", "ガラス"),
            ("한글", "한글"),
        ] {
            assert_eq!(normalise(typed), stored);
            assert_eq!(normalise(stored), stored);
        }
        assert_eq!(letters(&normalise("किताब")).count(), 3);
    }

    #[test]
    fn a_language_keeps_its_own_letters() {
        assert_eq!(Spelling::keeping("ñ").normalise("Añejó"), "AÑEJO");
    }
}
