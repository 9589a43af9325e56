//! Choosing a part of the grid to open again.

use std::ops::Range;

use super::problem::{Problem, Slot};
use crate::puzzle::Position;

/// Each slot's distance from the centre is multiplied by a number from this range, so that windows differ.
const STRETCH: Range<usize> = 8..16;

/// Roughly the `count` of `slots` that are nearest to `centre`.
pub(super) fn nearest(
    problem: &Problem<'_>,
    slots: &[usize],
    centre: Position,
    count: usize,
    rng: &mut fastrand::Rng,
) -> Vec<usize> {
    let stretched = |slot: usize| distance(&problem.slots[slot], centre) * rng.usize(STRETCH);
    let mut near: Vec<(usize, usize)> =
        slots.iter().copied().map(stretched).zip(slots.iter().copied()).collect();
    if count < near.len() {
        near.select_nth_unstable(count);
    }
    near.into_iter().take(count).map(|(_, slot)| slot).collect()
}

/// The square of the distance from `at` to the nearest square of `slot`.
fn distance(slot: &Slot, at: Position) -> usize {
    let start = slot.entry.start();
    let end = slot.entry.span().end();
    at.row.abs_diff(at.row.clamp(start.row, end.row)).pow(2)
        + at.col.abs_diff(at.col.clamp(start.col, end.col)).pow(2)
}

/// A random share from `range`.
pub(super) fn within(range: Range<f32>, rng: &mut fastrand::Rng) -> f32 {
    range.start + rng.f32() * (range.end - range.start)
}
