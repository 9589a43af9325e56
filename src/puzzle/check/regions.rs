//! The islands of white squares. Two squares are connected if an entry holds both, so bars part them too.

use crate::puzzle::{Direction, Grid, Position};

/// Each region's squares, the first in reading order leading. The largest region comes first.
pub(super) fn regions(grid: &Grid) -> Vec<Vec<Position>> {
    let size = grid.size();
    let mut is_seen = vec![false; size.area()];
    let mut is_new = |position| !std::mem::replace(&mut is_seen[size.index_of(position)], true);
    let mut regions = Vec::new();
    for (start, square) in grid.squares() {
        if !square.is_open() || !is_new(start) {
            continue;
        }
        let mut region = vec![start];
        let mut visited = 0;
        while let Some(&at) = region.get(visited) {
            visited += 1;
            for direction in Direction::BOTH {
                if grid.joins_next(at, direction) && is_new(at.ahead(direction, 1)) {
                    region.push(at.ahead(direction, 1));
                }
                region.extend(
                    at.behind(direction).filter(|&last| grid.joins_next(last, direction) && is_new(last)),
                );
            }
        }
        regions.push(region);
    }
    regions.sort_by_key(|region| std::cmp::Reverse(region.len()));
    regions
}
