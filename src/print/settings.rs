//! What the user chooses about a printout.

use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use super::FontFile;
use crate::puzzle::{UnknownName, spelling};

#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub layout: Layout,
    pub paper: Paper,
    /// Black squares are grey, to save ink.
    pub grey: bool,
    /// The puzzle layout lists the answers alphabetically.
    pub word_bank: bool,
    /// A word search is in small letters.
    pub lower_case: bool,
    /// Tried before the built-in font.
    pub fonts: Vec<FontFile>,
}

impl Settings {
    /// `text` in the case that a word search is printed in. A letter such as ß keeps its one square.
    pub(super) fn cased(&self, text: &str) -> String {
        if self.lower_case {
            return text.to_lowercase();
        }
        text.graphemes(true)
            .map(|mark| spelling::letters(mark).pop().unwrap_or_else(|| mark.into()))
            .collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Layout {
    /// The empty grid and the clues, for a solver.
    #[default]
    Puzzle,
    /// The filled grid.
    Key,
    /// The filled grid, then clues beside their answers, for an editor.
    Manuscript,
}

impl Layout {
    pub const ALL: [Self; 3] = [Self::Puzzle, Self::Key, Self::Manuscript];

    pub fn name(self) -> &'static str {
        match self {
            Self::Puzzle => "puzzle",
            Self::Key => "key",
            Self::Manuscript => "manuscript",
        }
    }
}

impl FromStr for Layout {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::choose("layout", name, &Self::ALL, Self::name)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Paper {
    #[default]
    Letter,
    A4,
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::Letter, Self::A4];

    pub fn name(self) -> &'static str {
        match self {
            Self::Letter => "letter",
            Self::A4 => "a4",
        }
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
        UnknownName::choose("paper size", name, &Self::ALL, Self::name)
    }
}
