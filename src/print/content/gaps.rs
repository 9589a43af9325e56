//! Voids that squares surround. Left blank, they would look like squares to write in.

use std::collections::HashSet;

use crate::puzzle::{Direction, Grid, Position};

/// The voids from which no path of voids leads to the edge of the grid.
pub(in crate::print) fn enclosed_gaps(grid: &Grid) -> HashSet<Position> {
    let size = grid.size();
    let is_on_edge =
        |at: &Position| at.row == 0 || at.col == 0 || at.row + 1 == size.rows() || at.col + 1 == size.cols();
    let mut gaps: HashSet<Position> = size.positions().filter(|&at| grid[at].is_void()).collect();
    let mut outside: Vec<Position> = size.positions().filter(is_on_edge).collect();
    while let Some(at) = outside.pop() {
        if gaps.remove(&at) {
            for direction in Direction::BOTH {
                outside.push(at.ahead(direction, 1));
                outside.extend(at.behind(direction));
            }
        }
    }
    gaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_of_any_size_is_enclosed_unless_it_opens_to_the_edge() {
        let gaps = enclosed_gaps(&Grid::sketch("AAAAAA/A__A__/_AAAAA"));
        assert_eq!(gaps, [Position::new(1, 1), Position::new(1, 2)].into());
    }
}
