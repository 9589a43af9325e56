//! The settings as `config.toml` writes them.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use strum::{IntoStaticStr, VariantArray};

use crate::print::Paper;
use crate::puzzle::{Language, Numbering, Size, Symmetry, UnknownName};
use crate::words::Score;

/// One `name = value` line. Each is deserialised alone, so that a wrong value costs only its own setting.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Setting {
    Theme(Parsed<ThemeName>),
    Ascii(bool),
    Mouse(bool),
    Suggestions(bool),
    Size(Parsed<Size>),
    Symmetry(Parsed<Symmetry>),
    Numbering(Parsed<Numbering>),
    Rules(Parsed<String>),
    Paper(Parsed<Paper>),
    Author(Parsed<String>),
    Contact(Parsed<String>),
    Copyright(Parsed<String>),
    Lists(Texts),
    MinScore(Parsed<Score>),
    KeepLetters(Parsed<String>),
    School(bool),
    Language(Parsed<Language>),
    ClueSources(Texts),
}

/// A value that is read as its flag is. A number needs no quotes: `size = 21`.
pub(super) struct Parsed<T>(pub T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "this setting takes text in quotes, or a whole number")]
        enum Written {
            Text(String),
            Number(i64),
        }
        let text = match Written::deserialize(deserializer)? {
            Written::Text(text) => text,
            Written::Number(number) => number.to_string(),
        };
        text.parse().map(Self).map_err(D::Error::custom)
    }
}

/// A list of texts, or one text on its own.
#[derive(Deserialize)]
#[serde(untagged, expecting = "this takes text in quotes, or a list of such texts in brackets")]
pub(super) enum Texts {
    One(Parsed<String>),
    Several(Vec<Parsed<String>>),
}

impl Texts {
    pub fn into_vec(self) -> Vec<String> {
        match self {
            Self::One(Parsed(text)) => vec![text],
            Self::Several(texts) => texts.into_iter().map(|Parsed(text)| text).collect(),
        }
    }
}

/// The colours around the grid. The grid itself is black and white in every theme but `Mono`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ThemeName {
    /// The terminal's own background.
    #[default]
    Terminal,
    Dark,
    Light,
    /// No colours at all, as under `NO_COLOR`.
    Mono,
}

impl ThemeName {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl FromStr for ThemeName {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::choose("theme", name, Self::ALL, Self::name)
    }
}
