//! What the user chooses about a printout.

use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

use super::font::FontFile;
use crate::puzzle::check::{Checking, Profile};
use crate::puzzle::{Language, Puzzle, UnknownName};

#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub layout: Layout,
    pub paper: Paper,
    /// The key follows, on pages of its own.
    pub with_key: bool,
    /// Black squares are grey, to save ink.
    pub grey: bool,
    /// A solver is given the answers in alphabetical order.
    pub word_bank: bool,
    /// A word search is in small letters.
    pub lower_case: bool,
    /// A word search lists its words' clues in their place.
    pub clues: bool,
    /// Every clue ends in its enumeration, and linked entries are named by number alone.
    pub british: bool,
    /// The language of headings and instructions, if it is not the puzzle's own.
    pub language: Option<Language>,
    /// Tried before the built-in font.
    pub fonts: Vec<FontFile>,
}

impl Settings {
    /// These settings for `puzzle` under the rules of `profile`. `usual` is the language of a puzzle that has none.
    pub fn suited_to(self, puzzle: &Puzzle, profile: &Profile, usual: Option<Language>) -> Self {
        let language = self.language.or(puzzle.language).or(usual);
        Self { british: profile.checking == Checking::Half, language, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Layout {
    /// The empty grid and the clues, for a solver.
    #[default]
    Puzzle,
    /// The filled grid.
    Key,
    /// The filled grid, then clues beside their answers, for an editor.
    Manuscript,
    /// A web page on which the puzzle is solved.
    Play,
}

impl Layout {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_for_solvers(self) -> bool {
        matches!(self, Self::Puzzle | Self::Play)
    }
}

impl FromStr for Layout {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::choose("layout", name, Self::VARIANTS, Self::name)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Paper {
    #[default]
    Letter,
    A4,
}

impl Paper {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn other(self) -> Self {
        if self == Self::Letter { Self::A4 } else { Self::Letter }
    }

    /// Width and height in points.
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Self::Letter => (612.0, 792.0),
            Self::A4 => (595.28, 841.89),
        }
    }
}

impl FromStr for Paper {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::choose("paper size", name, Self::VARIANTS, Self::name)
    }
}
