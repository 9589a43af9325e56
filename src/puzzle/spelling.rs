//! How a word or phrase, as someone wrote it, is spelt out in squares.

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use super::{Language, Square};

/// Joins words that an enumeration shows as `3-4`.
const HYPHENS: [char; 4] = ['-', '‐', '‑', '–'];

/// The rule that turns written text into capitals and digits.
///
/// The default is that of word lists: Latin and Greek accents go. Marks in other scripts make different
/// letters (Й, ガ, कि), and always stay.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spelling {
    language: Option<Language>,
    /// The accented capitals that the user counts as letters of their own, whatever the language says.
    kept: Vec<char>,
    keeps_every_accent: bool,
}

impl Spelling {
    /// Every letter keeps its accent.
    pub const AS_WRITTEN: Self = Self { language: None, kept: Vec::new(), keeps_every_accent: true };

    /// The default spelling, but for `letters`, which keep their accents.
    pub fn keeping(letters: &str) -> Self {
        let capitals = letters.nfc().map(capital);
        let kept = capitals.filter(|letter| letter.is_alphabetic() && !letter.is_ascii()).collect();
        Self { kept, ..Self::default() }
    }

    /// This spelling in `language`, if one is given. Letters that are kept stay so.
    pub fn in_language(&self, language: Option<Language>) -> Self {
        Self { language: language.or(self.language), ..self.clone() }
    }

    /// The spelling for a criss-cross or word search made of the user's own words. With no language to
    /// say which accents go, all stay.
    pub fn for_vocabulary(&self) -> Self {
        if self.language.is_some() { self.clone() } else { Self::AS_WRITTEN }
    }

    pub fn language(&self) -> Option<Language> {
        self.language
    }

    /// The letters that were given to [`Spelling::keeping`], as capitals.
    pub fn kept_letters(&self) -> String {
        self.kept.iter().collect()
    }

    /// Whether the capitals of `a` to `z` are `A` to `Z`. In Turkish that of `i` is `İ`.
    pub fn has_plain_capitals(&self) -> bool {
        self.language != Some(Language::Turkish)
    }

    /// `text` as a grid has it: `ICECREAM` for "ice cream".
    pub fn normalise(&self, text: &str) -> String {
        // A whole dictionary may pass through here.
        if text.is_ascii() && self.has_plain_capitals() {
            return text
                .chars()
                .filter(char::is_ascii_alphanumeric)
                .map(|c| c.to_ascii_uppercase())
                .collect();
        }
        if self.keeps_every_accent {
            let written = text.graphemes(true).filter(|letter| letter.chars().any(char::is_alphanumeric));
            return written.map(|letter| Square::with_text(letter).text().to_owned()).collect();
        }
        let mut word = String::with_capacity(text.len());
        for character in text.nfc() {
            self.push(character, &mut word);
        }
        word.nfc().collect()
    }

    /// The text of each square that `text` takes.
    pub fn squares(&self, text: &str) -> Vec<CompactString> {
        super::letters(&self.normalise(text)).map(CompactString::new).collect()
    }

    /// The words of `text`, each normalised: `IM`, `ALL` and `EARS` for "I'm all ears".
    pub fn words(&self, text: &str) -> Vec<String> {
        let written = text.split(|sign| parts_words(sign) || HYPHENS.contains(&sign));
        written.map(|word| self.normalise(word)).filter(|word| !word.is_empty()).collect()
    }

    /// `3,5` for "ice cream", `1-5` for "T-shirt" and `3` for "cat".
    pub fn enumeration(&self, text: &str) -> String {
        let hyphenated = |word: &str| {
            let lengths = self.words(word).into_iter().map(|part| super::letters(&part).count().to_string());
            lengths.collect::<Vec<_>>().join("-")
        };
        let words: Vec<String> =
            text.split(parts_words).map(hyphenated).filter(|lengths| !lengths.is_empty()).collect();
        words.join(",")
    }

    /// A normalised word in small letters.
    pub fn lower_case(&self, word: &str) -> String {
        if self.has_plain_capitals() {
            word.to_lowercase()
        } else {
            word.replace('I', "ı").replace('İ', "i").to_lowercase()
        }
    }

    /// Adds to `word` what a composed `character` becomes, which may be nothing or several letters.
    fn push(&self, character: char, word: &mut String) {
        let letter = capital(character);
        match (self.language, character, letter) {
            (Some(Language::Turkish), 'i', _) => word.push('İ'),
            (Some(_), 'ß' | 'ẞ', _) if self.kept.contains(&'ß') || self.kept.contains(&'ẞ') => {
                word.push('ß')
            }
            (_, 'ß', _) => word.push_str("SS"),
            _ if self.kept.contains(&letter) => word.push(letter),
            (Some(Language::German), _, 'Ä') => word.push_str("AE"),
            (Some(Language::German), _, 'Ö') => word.push_str("OE"),
            (Some(Language::German), _, 'Ü') => word.push_str("UE"),
            (Some(Language::Spanish), _, 'Ñ') => word.push(letter),
            (Some(Language::Turkish), _, 'Î') => word.push('İ'),
            (Some(Language::Turkish), _, 'Ç' | 'Ğ' | 'İ' | 'Ö' | 'Ş' | 'Ü') => word.push(letter),
            _ if letter.is_alphanumeric() || is_combining_mark(letter) => {
                for capital in character.to_uppercase() {
                    decompose_compatible(capital, |part| push_without_accent(part, word));
                }
            }
            _ => {}
        }
    }
}

/// The squares of `word`, with every accent kept.
pub(crate) fn letters(word: &str) -> Vec<CompactString> {
    Spelling::AS_WRITTEN.squares(word)
}

/// [`letters`] in one piece.
pub(crate) fn spelt(word: &str) -> String {
    Spelling::AS_WRITTEN.normalise(word)
}

fn parts_words(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '_' | '/' | '—')
}

/// A letter whose capital is several letters, as that of ß is, stays as it is.
fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    match (capitals.next(), capitals.next()) {
        (Some(only), None) => only,
        _ => letter,
    }
}

/// Adds one `part` of a decomposed capital: its base letter, or one of its marks.
fn push_without_accent(part: char, word: &mut String) {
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
        _ if is_combining_mark(part) && word.ends_with(|base| !is_latin_or_greek(base)) => word.push(part),
        _ if is_combining_mark(part) => {}
        _ if part.is_alphanumeric() => word.extend(part.to_uppercase()),
        _ => {}
    }
}

fn is_latin_or_greek(letter: char) -> bool {
    matches!(letter, ..'\u{400}' | '\u{1e00}'..='\u{1fff}')
}

#[cfg(test)]
mod tests {
    use super::*;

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
            assert_eq!(Spelling::default().normalise(typed), stored);
            assert_eq!(Spelling::default().normalise(stored), stored);
        }
        assert_eq!(Spelling::default().squares("किताब").len(), 3);
    }

    #[test]
    fn each_language_has_its_own_rules_and_kept_letters_win() {
        for (tag, kept, typed, stored) in [
            ("de", "", "Größe, Käse, Übung, Café", "GROESSEKAESEUEBUNGCAFE"),
            ("de", "öß", "Größe Käse", "GRÖßEKAESE"),
            ("es", "", "añejó pingüino", "AÑEJOPINGUINO"),
            ("es", "ó", "an\u{303}ejó", "AÑEJÓ"),
            ("fr", "", "cœur, garçon, été", "COEURGARCONETE"),
            ("it", "", "città", "CITTA"),
            ("nl", "", "ĳs België", "IJSBELGIE"),
            ("pt", "", "coração", "CORACAO"),
            ("tr", "", "kedi", "KEDİ"),
            ("tr", "", "ışık, İzmir, çiçek, öğün, kâr, millî", "IŞIKİZMİRÇİÇEKÖĞÜNKARMİLLİ"),
        ] {
            let spelling = Spelling::keeping(kept).in_language(tag.parse().ok()).for_vocabulary();
            assert_eq!(spelling.normalise(typed), stored);
            assert_eq!(spelling.normalise(stored), stored);
        }
        assert_eq!(Spelling::keeping("ñß").normalise("Añejóß"), "AÑEJOSS");
    }

    #[test]
    fn with_no_language_a_vocabulary_keeps_its_accents() {
        let spelling = Spelling::default().for_vocabulary();
        assert_eq!(spelling.normalise("Rock 'n' roll-2!"), "ROCKNROLL2");
        assert_eq!(spelling.squares("l’e\u{301}té"), ["L", "É", "T", "É"]);
        assert_eq!(spelling.squares("किताब"), ["कि", "ता", "ब"]);
        assert_eq!(spelling.normalise("Fuß — ?"), "FUß");
    }

    #[test]
    fn spaces_and_hyphens_part_words_but_apostrophes_do_not() {
        let spelling = Spelling::default();
        assert_eq!(spelling.words("I'm all-ears !"), ["IM", "ALL", "EARS"]);
        let enumerations = ["ice  cream", "T-shirt tan", "cat", "- ?"].map(|text| spelling.enumeration(text));
        assert_eq!(enumerations, ["3,5", "1-5,3", "3", ""]);
    }
}
