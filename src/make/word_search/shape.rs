//! Outlines: grids of empty squares, with voids outside the shape.

use crate::puzzle::word_search::{Figure, Shape};
use crate::puzzle::{Grid, Position, Size, Square};

/// The width of a hollow shape's hole, as a share of the whole. It leaves a band that words fit along.
const HOLE: f64 = 0.42;

/// `shape`, stretched to fill `size`.
pub(crate) fn outline(shape: Shape, size: Size) -> Grid {
    // From -1 to 1 between the grid's edges, and exactly symmetric.
    let middle = |at: usize, length: usize| ((2 * at + 1) as f64 - length as f64) / length as f64;
    // Half a square of slack gives a point its last square.
    let slack = 1.0 / size.cols().min(size.rows()) as f64;
    // A triangle is widest below its middle, so its hole sits lower.
    let hole_centre = if shape.figure == Figure::Triangle { 0.25 } else { 0.0 };
    Grid::from_fn(size, |at| {
        let x = middle(at.col, size.cols()).abs();
        let y = middle(at.row, size.rows());
        let in_hole = shape.hollow && holds(shape.figure, x / HOLE, (y - hole_centre) / HOLE, slack);
        if holds(shape.figure, x, y, slack) && !in_hole { Square::EMPTY } else { Square::VOID }
    })
}

/// Whether the figure holds the point `x` from its axis and `y` below its middle. The figures were fitted
/// by eye: a heart is two half ellipses above a cone, and shares of `slack` keep each point one square wide.
fn holds(figure: Figure, x: f64, y: f64, slack: f64) -> bool {
    match figure {
        Figure::Rectangle => x <= 1.0 && y.abs() <= 1.0,
        Figure::Triangle => y.abs() <= 1.0 && x <= (y + 1.0) / 2.0 + slack * 0.6,
        Figure::Diamond => x + y.abs() <= 1.0 + slack / 2.0,
        Figure::Circle => x * x + y * y <= 1.0,
        Figure::Heart if y < -0.4 => {
            let across = (x - 0.5) / 0.52;
            let up = (y + 0.4) / 0.6;
            across * across + up * up <= 1.0
        }
        Figure::Heart => x <= 1.0 && y <= 1.0 && x <= (1.0 - y) * 0.92 + slack / 4.0,
    }
}

/// Whether the open squares of `grid` are just those of `shape`.
pub(crate) fn has_shape(grid: &Grid, shape: Shape) -> bool {
    let drawn = outline(shape, grid.size());
    grid.squares().all(|(at, square)| square.is_open() == drawn[at].is_open())
}

/// The outline of `grid` at another size: drawn afresh if it is still `shape`, else stretched.
pub(crate) fn resized(grid: &Grid, shape: Shape, size: Size) -> Grid {
    let old = grid.size();
    if has_shape(grid, shape) {
        return outline(shape, size);
    }
    let source = |at: usize, new: usize, old: usize| (2 * at + 1) * old / (2 * new);
    Grid::from_fn(size, |at| {
        let from =
            Position::new(source(at.row, size.rows(), old.rows()), source(at.col, size.cols(), old.cols()));
        if grid[from].is_open() { Square::EMPTY } else { Square::VOID }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sketch(name: &str, size: &str) -> String {
        outline(name.parse().unwrap(), size.parse().unwrap()).to_sketch()
    }

    #[test]
    fn shapes_look_like_their_names() {
        assert_eq!(sketch("triangle", "5x3"), "__.__/_..._/.....");
        assert_eq!(sketch("diamond", "5"), "__.__/_..._/...../_..._/__.__");
        assert_eq!(sketch("circle", "5"), "_..._/...../...../...../_..._");
        assert_eq!(sketch("heart", "7"), "_.._.._/..._.../......./......./_....._/__...__/___.___");
        assert_eq!(sketch("hollow-rectangle", "4"), "..../.__./.__./....");
    }

    #[test]
    fn an_edited_outline_is_stretched_and_an_untouched_one_redrawn() {
        let (diamond, size) = ("diamond".parse().unwrap(), "4".parse().unwrap());
        assert_eq!(resized(&Grid::sketch("A_/BC"), diamond, size).to_sketch(), "..__/..__/..../....");
        assert_eq!(resized(&Grid::sketch("_A_/BCD/_E_"), diamond, size), outline(diamond, size));
    }
}
