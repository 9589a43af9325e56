//! The languages that a puzzle can be in.

use std::str::FromStr;

use strum::{Display, IntoStaticStr, VariantArray};

use super::UnknownName;

/// A puzzle's language. It is shown, and read, as its tag: `de`, `en-GB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
pub(crate) enum Language {
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "en-GB")]
    BritishEnglish,
    #[strum(serialize = "de")]
    German,
    #[strum(serialize = "es")]
    Spanish,
    #[strum(serialize = "fr")]
    French,
    #[strum(serialize = "it")]
    Italian,
    #[strum(serialize = "nl")]
    Dutch,
    #[strum(serialize = "pt")]
    Portuguese,
    #[strum(serialize = "tr")]
    Turkish,
}

/// The regions whose English is spelt as Britain's is.
const BRITISH_REGIONS: [&str; 7] = ["gb", "uk", "ie", "au", "nz", "za", "in"];

impl Language {
    pub fn is_english(self) -> bool {
        matches!(self, Self::English | Self::BritishEnglish)
    }
}

impl FromStr for Language {
    type Err = UnknownName;

    /// A region matters only in English: `pt-BR` is `pt`, and `en_AU` is `en-GB`.
    fn from_str(tag: &str) -> Result<Self, UnknownName> {
        let (name, region) = tag.trim().split_once(['-', '_']).unwrap_or((tag, ""));
        let language = UnknownName::choose("language", name, Self::VARIANTS, Into::into)?;
        let is_british = BRITISH_REGIONS.iter().any(|british| british.eq_ignore_ascii_case(region));
        Ok(if language == Self::English && is_british { Self::BritishEnglish } else { language })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_are_read_as_people_and_systems_write_them() {
        for &language in Language::VARIANTS {
            assert_eq!(language.to_string().parse(), Ok(language));
        }
        for (typed, tag) in [("EN_gb", "en-GB"), ("en-AU", "en-GB"), ("en-US", "en"), (" pt-BR ", "pt")] {
            assert_eq!(typed.parse::<Language>().unwrap().to_string(), tag);
        }
        assert_eq!(
            "xx".parse::<Language>().unwrap_err().to_string(),
            "\"xx\" is not a language: use one of en, en-GB, de, es, fr, it, nl, pt, tr"
        );
    }
}
