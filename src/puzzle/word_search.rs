//! What a word search holds besides its letters. Where the words lie is never stored but found,
//! so any letter can be edited.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

use super::{Grid, Numbering, Puzzle, Symmetry, Term, UnknownName};

/// The words of a word search, and how its grid is made from them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct WordSearch {
    /// As typed, for the word bank.
    pub words: Vec<String>,
    /// Plain text that a worksheet can print in place of a word, by that word as typed.
    pub clues: BTreeMap<String, String>,
    pub directions: Directions,
    /// Whether a word may leave the grid and come back at the far end of its line.
    pub wrap: bool,
    pub seed: u64,
    /// The shape last chosen. The grid's voids are the outline, and may have been edited since.
    pub shape: Shape,
    /// What the first unused squares spell, or `""`.
    pub message: String,
}

impl WordSearch {
    /// A word search with the letters and voids of `grid`.
    pub fn into_puzzle(self, grid: Grid) -> Puzzle {
        let mut puzzle = Puzzle::new(grid, Numbering::Standard);
        puzzle.set_symmetry(Symmetry::None);
        puzzle.set_word_search(self);
        puzzle
    }

    /// Adds the words of `terms` to the list, with any clues that they have.
    pub fn add(&mut self, terms: Vec<Term>) {
        for Term { word, clue } in terms {
            if !clue.is_empty() {
                self.clues.insert(word.clone(), clue);
            }
            self.words.push(word);
        }
    }

    /// Changes the word at `index`, which keeps its clue.
    pub fn rename(&mut self, index: usize, word: &str) {
        let old = std::mem::replace(&mut self.words[index], word.to_owned());
        if let Some(clue) = self.clues.remove(&old) {
            self.clues.insert(word.to_owned(), clue);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let words: usize = self.words.iter().map(|word| size_of::<String>() + word.len()).sum();
        let clues: usize = self.clues.iter().map(|(word, clue)| word.len() + clue.len()).sum();
        size_of::<Self>() + words + clues + self.message.len()
    }
}

/// A way for a word to run. The four that are easiest to read come first, then their opposites.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr)]
pub(crate) enum Compass {
    #[strum(serialize = "E")]
    East,
    #[strum(serialize = "S")]
    South,
    #[strum(serialize = "SE")]
    SouthEast,
    #[strum(serialize = "NE")]
    NorthEast,
    #[strum(serialize = "W")]
    West,
    #[strum(serialize = "N")]
    North,
    #[strum(serialize = "NW")]
    NorthWest,
    #[strum(serialize = "SW")]
    SouthWest,
}

impl Compass {
    /// One direction along each kind of line.
    pub const FORWARD: [Self; 4] = [Self::East, Self::South, Self::SouthEast, Self::NorthEast];
    /// An array, so that a table can have a column for each direction.
    pub const ALL: [Self; 8] = [
        Self::East,
        Self::South,
        Self::SouthEast,
        Self::NorthEast,
        Self::West,
        Self::North,
        Self::NorthWest,
        Self::SouthWest,
    ];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// How the row and the column change with each step.
    pub fn delta(self) -> (isize, isize) {
        match self {
            Self::East => (0, 1),
            Self::South => (1, 0),
            Self::SouthEast => (1, 1),
            Self::NorthEast => (-1, 1),
            Self::West => (0, -1),
            Self::North => (-1, 0),
            Self::NorthWest => (-1, -1),
            Self::SouthWest => (1, -1),
        }
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// Where this direction or its opposite comes in [`Compass::FORWARD`].
    pub fn axis(self) -> usize {
        self as usize % 4
    }

    pub fn is_backward(self) -> bool {
        self as usize >= 4
    }
}

/// Reads `NE`, `northeast` or `north-east`.
impl FromStr for Compass {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let initials = [("north", "n"), ("south", "s"), ("east", "e"), ("west", "w"), ("-", "")]
            .iter()
            .fold(text.to_lowercase(), |text, (long, short)| text.replace(long, short));
        let choose = |name: &str| UnknownName::choose("direction", name, &Self::ALL, Self::name);
        choose(&initials).or_else(|_| choose(text))
    }
}

/// A choice of directions by how hard they are to spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn directions(self) -> Directions {
        Directions(match self {
            Self::Easy => BTreeSet::from([Compass::East, Compass::South]),
            Self::Medium => BTreeSet::from(Compass::FORWARD),
            Self::Hard => BTreeSet::from(Compass::ALL),
        })
    }
}

impl FromStr for Difficulty {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        UnknownName::choose("difficulty", text, Self::VARIANTS, Self::name)
    }
}

/// One or more directions; by default all eight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Directions(BTreeSet<Compass>);

impl Directions {
    pub fn new(directions: impl IntoIterator<Item = Compass>) -> Option<Self> {
        Some(Self(directions.into_iter().collect())).filter(|directions| !directions.0.is_empty())
    }

    pub fn contains(&self, direction: Compass) -> bool {
        self.0.contains(&direction)
    }

    pub fn iter(&self) -> impl Iterator<Item = Compass> {
        self.0.iter().copied()
    }
}

impl Default for Directions {
    fn default() -> Self {
        Difficulty::Hard.directions()
    }
}

impl fmt::Display for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Compass::name).collect::<Vec<_>>().join(" "))
    }
}

/// Reads directions parted by commas or spaces, a difficulty, or `all`.
impl FromStr for Directions {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        if text.trim().eq_ignore_ascii_case("all") {
            return Ok(Self::default());
        }
        if let Ok(difficulty) = text.parse::<Difficulty>() {
            return Ok(difficulty.directions());
        }
        let names = text.split([',', ' ', '\t']).filter(|name| !name.is_empty());
        match Self::new(names.map(str::parse).collect::<Result<Vec<_>, _>>()?) {
            Some(directions) => Ok(directions),
            None => text.parse().map(|direction| Self(BTreeSet::from([direction]))),
        }
    }
}

/// The outer edge of a [`Shape`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Figure {
    #[default]
    Rectangle,
    Triangle,
    Diamond,
    Circle,
    Heart,
}

/// An outline that can be drawn at any size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shape {
    pub figure: Figure,
    pub hollow: bool,
}

impl Shape {
    /// The solid shapes, then the hollow ones.
    pub fn all() -> Vec<Self> {
        let figures = [Figure::Rectangle, Figure::Triangle, Figure::Diamond, Figure::Circle, Figure::Heart];
        [false, true].into_iter().flat_map(|hollow| figures.map(|figure| Self { figure, hollow })).collect()
    }

    pub fn name(self) -> &'static str {
        let names = match self.figure {
            Figure::Rectangle => ["rectangle", "hollow-rectangle"],
            Figure::Triangle => ["triangle", "hollow-triangle"],
            Figure::Diamond => ["diamond", "hollow-diamond"],
            Figure::Circle => ["circle", "hollow-circle"],
            Figure::Heart => ["heart", "hollow-heart"],
        };
        names[usize::from(self.hollow)]
    }
}

impl FromStr for Shape {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let name = text.trim().replace(' ', "-").replace("square", "rectangle");
        UnknownName::choose("shape", &name, &Self::all(), Self::name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Size;

    #[test]
    fn directions_are_read_as_people_write_them() {
        let read = |text: &str| text.parse::<Directions>().map(|directions| directions.to_string());
        assert_eq!(read("se, North-East e").unwrap(), "E SE NE");
        assert_eq!(read("Easy").unwrap(), "E S");
        assert_eq!(read("all").unwrap(), "E S SE NE W N NW SW");
        assert!(read("E,eastward").unwrap_err().to_string().starts_with("\"eastward\" is not a direction"));
        assert!(read(" ,").is_err());
    }

    #[test]
    fn undo_pays_for_the_words_only_when_they_change() {
        let search = WordSearch { words: vec!["A".repeat(5000)], ..WordSearch::default() };
        let before = search.into_puzzle(Grid::new(Size::default()));
        let mut after = before.clone();
        assert!(after.bytes_beyond(&before) < 5000);
        after.set_word_search(WordSearch { seed: 1, ..after.word_search().unwrap().clone() });
        assert!(after.bytes_beyond(&before) > 5000);
    }
}
