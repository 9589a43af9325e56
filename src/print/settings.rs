//! What the user chooses about a printout.

use std::str::FromStr;

use super::FontFile;
use crate::puzzle::UnknownName;

#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub layout: Layout,
    pub paper: Paper,
    /// Black squares are grey, to save ink.
    pub grey: bool,
    /// The puzzle layout lists the answers alphabetically.
    pub word_bank: bool,
    /// Tried before the built-in font.
    pub fonts: Vec<FontFile>,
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
