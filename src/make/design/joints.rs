//! How well the white squares of a pattern hold together.

use super::frame::{Frame, Pattern, WAYS};

/// The end of an entry may stick out of a lattice by this many squares.
const STUB: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Joints {
    /// The regions beyond the first.
    pub islands: usize,
    /// The squares by which alone a part of the grid hangs on to the rest.
    pub hinges: usize,
}

/// Finds cut vertices by Tarjan's method.
pub(super) fn joints(frame: &Frame, pattern: &Pattern) -> Joints {
    let whites = pattern.iter().filter(|&&is_wall| !is_wall).count();
    let mut walk = Walk { frame, pattern, order: vec![0; pattern.len()], visited: 0, whites, hinges: 0 };
    let mut regions = 0usize;
    for square in (0..pattern.len()).filter(|&square| !pattern[square]) {
        if walk.order[square] == 0 {
            walk.visit(square);
            regions += 1;
        }
    }
    Joints { islands: regions.saturating_sub(1), hinges: walk.hinges }
}

struct Walk<'a> {
    frame: &'a Frame,
    pattern: &'a Pattern,
    /// By square, when it was reached, from 1.
    order: Vec<usize>,
    visited: usize,
    whites: usize,
    hinges: usize,
}

impl Walk<'_> {
    /// Returns the earliest square that touches any of those first reached from `square`.
    fn visit(&mut self, square: usize) -> usize {
        self.visited += 1;
        let own = self.visited;
        self.order[square] = own;
        let mut earliest = own;
        for way in WAYS {
            let Some(next) = self.frame.step(square, way).filter(|&next| !self.pattern[next]) else {
                continue;
            };
            if self.order[next] > 0 {
                earliest = earliest.min(self.order[next]);
                continue;
            }
            let before = self.visited;
            let reach = self.visit(next);
            let part = self.visited - before;
            self.hinges += usize::from(reach >= own && part.min(self.whites - 1 - part) > STUB);
            earliest = earliest.min(reach);
        }
        earliest
    }
}

/// The size of each group of blocks that touch, even at a corner.
pub(super) fn wall_sizes(frame: &Frame, pattern: &Pattern) -> Vec<usize> {
    let mut left = pattern.clone();
    let mut sizes = Vec::new();
    let mut waiting = Vec::new();
    for start in 0..pattern.len() {
        if !std::mem::take(&mut left[start]) {
            continue;
        }
        let mut size = 0;
        waiting.push(start);
        while let Some(square) = waiting.pop() {
            size += 1;
            let at = frame.position(square);
            for row in at.row.saturating_sub(1)..frame.rows.min(at.row + 2) {
                let near =
                    (at.col.saturating_sub(1)..frame.cols.min(at.col + 2)).map(|col| row * frame.cols + col);
                waiting.extend(near.filter(|&near| std::mem::take(&mut left[near])));
            }
        }
        sizes.push(size);
    }
    sizes
}
