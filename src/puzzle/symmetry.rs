//! Which squares, entries and bars are each other's partners.

use std::fmt;
use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

use super::{Grid, Position, Size, Span, UnknownName};

/// How the pattern of black squares, voids and bars repeats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Symmetry {
    None,
    /// A half turn.
    #[default]
    Rotational,
    /// A quarter turn; square grids only.
    Quarter,
    LeftRight,
    UpDown,
    /// A mirror from top left to bottom right; square grids only.
    Diagonal,
}

impl Symmetry {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The symmetry that `grid` already has, rotational for preference.
    pub fn of(grid: &Grid) -> Self {
        let preferred = [Self::Rotational, Self::LeftRight, Self::UpDown, Self::Diagonal];
        preferred.into_iter().find(|symmetry| symmetry.holds_in(grid)).unwrap_or(Self::None)
    }

    pub fn suits(self, size: Size) -> bool {
        size.is_square() || !matches!(self, Self::Quarter | Self::Diagonal)
    }

    /// This symmetry, or as much of it as a grid of `size` can have.
    pub fn nearest_for(self, size: Size) -> Self {
        match self {
            _ if self.suits(size) => self,
            Self::Quarter => Self::Rotational,
            _ => Self::None,
        }
    }

    pub fn holds_in(self, grid: &Grid) -> bool {
        self.suits(grid.size()) && self.breaches(grid).next().is_none()
    }

    /// The squares whose partner is of another kind, and those before a bar whose partner is missing.
    pub fn breaches(self, grid: &Grid) -> impl Iterator<Item = Position> {
        let size = grid.size();
        let kind = |position: Position| (grid[position].is_black(), grid[position].is_void());
        let squares = size.positions().filter(move |&position| {
            self.orbit(position, size).any(|partner| kind(partner) != kind(position))
        });
        let bars = grid.bars().filter(move |&bar| {
            self.span_orbit(bar, size).any(|edge| !grid.has_bar(edge.start, edge.direction))
        });
        squares.chain(bars.map(|bar| bar.start))
    }

    /// `position` and then its partners. A square on an axis or at the centre comes more than once.
    pub fn orbit(self, position: Position, size: Size) -> impl Iterator<Item = Position> + Clone {
        let symmetry = self.nearest_for(size);
        let order = match symmetry {
            Self::None => 1,
            Self::Quarter => 4,
            _ => 2,
        };
        std::iter::successors(Some(position), move |&position| Some(symmetry.image(position, size)))
            .take(order)
    }

    /// `span`, of two squares or more, and then its partners. A bar is the span of the squares it parts.
    pub fn span_orbit(self, span: Span, size: Size) -> impl Iterator<Item = Span> {
        let ends = self.orbit(span.start, size).zip(self.orbit(span.end(), size));
        ends.filter_map(|(start, end)| Span::between(start, end))
    }

    fn image(self, Position { row, col }: Position, size: Size) -> Position {
        let mirrored_row = size.rows() - 1 - row;
        let mirrored_col = size.cols() - 1 - col;
        match self {
            Self::None => Position::new(row, col),
            Self::Rotational => Position::new(mirrored_row, mirrored_col),
            Self::Quarter => Position::new(col, mirrored_row),
            Self::LeftRight => Position::new(row, mirrored_col),
            Self::UpDown => Position::new(mirrored_row, col),
            Self::Diagonal => Position::new(col, row),
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::choose("symmetry", name, Self::VARIANTS, Self::name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Direction, Square};

    #[test]
    fn each_symmetry_has_its_own_partners() {
        let expected = [
            ".#../..../..../....",
            ".#../..../..../..#.",
            ".#../...#/#.../..#.",
            ".##./..../..../....",
            ".#../..../..../.#..",
            ".#../#.../..../....",
        ];
        for (symmetry, expected) in Symmetry::VARIANTS.iter().copied().zip(expected) {
            let mut grid = Grid::sketch("..../..../..../....");
            for position in symmetry.orbit(Position::new(0, 1), grid.size()) {
                grid[position] = Square::BLACK;
            }
            assert_eq!(grid.to_sketch(), expected, "{symmetry}");
            assert!(symmetry.holds_in(&grid));
        }
    }

    #[test]
    fn a_grid_gets_the_symmetry_it_has() {
        for (sketch, expected) in [
            ("#.#/.../#.#", Symmetry::Rotational),
            ("#.#/.../...", Symmetry::LeftRight),
            ("#../.../#..", Symmetry::UpDown),
            ("#../.../...", Symmetry::Diagonal),
            ("#../...", Symmetry::None),
            ("#../.._", Symmetry::None),
        ] {
            assert_eq!(Symmetry::of(&Grid::sketch(sketch)), expected, "{sketch}");
        }
    }

    #[test]
    fn bars_need_their_partners_too() {
        let mut grid = Grid::sketch(".../.../...");
        grid.set_bar(Position::new(0, 0), Direction::Across, true);
        assert!(!Symmetry::Rotational.holds_in(&grid));
        grid.set_bar(Position::new(2, 1), Direction::Across, true);
        assert!(Symmetry::Rotational.holds_in(&grid));
    }
}
