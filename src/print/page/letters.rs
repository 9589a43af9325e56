//! What is inside a word search's border: its letters, and on the key an outline around each word.

use std::collections::HashSet;
use std::f32::consts::PI;

use super::grid::{SHADE, Window};
use super::text::{BOLD, Label, REGULAR};
use crate::make::word_search::Hit;
use crate::print::Settings;
use crate::print::font::Fonts;
use crate::print::shape::{Cap, Ink, Page, Point, Shape};
use crate::puzzle::{Grid, Position};

/// Half the width of an outline, in squares. Words on neighbouring diagonals just clear each other.
const RADIUS: f32 = 0.345;
/// The straight pieces in each rounded end.
const END_PIECES: usize = 12;

pub(super) struct Letters<'a> {
    pub grid: &'a Grid,
    pub fonts: &'a Fonts<'a>,
    pub settings: &'a Settings,
    pub outlined: Vec<Hit>,
    /// The squares of the secret message.
    pub shaded: Vec<Position>,
}

impl Letters<'_> {
    pub fn draw(&self, window: &Window, page: &mut Page) {
        let (cell, size) = (window.cell, self.grid.size());
        for &at in self.shaded.iter().filter(|&&at| window.contains(at)) {
            let corner = window.corner_of(at).moved(cell * 0.18, cell * 0.18);
            page.push(Shape::Rectangle { corner, width: cell * 0.64, height: cell * 0.64, ink: SHADE });
        }
        self.outlined.iter().for_each(|&hit| self.outline(hit, window, page));
        let in_words: HashSet<_> = self.outlined.iter().flat_map(|hit| hit.squares(size)).collect();
        let height = cell * if self.outlined.is_empty() { 0.58 } else { 0.5 };
        // Small letters sit lower than capitals.
        let lift = if self.settings.lower_case { height * 0.07 } else { 0.0 };
        for at in window.positions().filter(|&at| !self.grid[at].text().is_empty()) {
            let emphasis = if in_words.contains(&at) { BOLD } else { REGULAR };
            let label = Label::new(&self.settings.cased(self.grid[at].text()), emphasis, self.fonts);
            let size = label.size_within(height, cell * 0.84);
            page.push(label.centred_on(window.corner_of(at).moved(cell / 2.0, cell / 2.0 - lift), size));
        }
    }

    /// An end is round where the word starts or stops, and left open where it goes on elsewhere.
    fn outline(&self, hit: Hit, window: &Window, page: &mut Page) {
        let (down, right) = hit.direction.delta();
        let step = Point::new(right as f32 * window.cell, down as f32 * window.cell);
        let thickness = (window.cell * 0.03).clamp(0.5, 1.1);
        let strokes = hit.strokes(self.grid.size());
        for (index, &(from, to)) in strokes.iter().enumerate() {
            let length = 1 + from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
            let squares = Hit { start: from, length, ..hit }.squares(self.grid.size());
            let shown: Vec<_> = squares.filter(|&at| window.contains(at)).collect();
            let (Some(&first), Some(&last)) = (shown.first(), shown.last()) else { continue };
            let ends = [
                end(window, first, Point::new(-step.x, -step.y), index == 0 && first == from),
                end(window, last, step, index + 1 == strokes.len() && last == to),
            ];
            let line = |from, to| Shape::Line { from, to, thickness, ink: Ink::BLACK, cap: Cap::Round };
            for ((points, is_round), (opposite, _)) in ends.iter().zip(ends.iter().rev()) {
                page.push(line(opposite[END_PIECES], points[0]));
                page.extend(points.windows(2).filter(|_| *is_round).map(|pair| line(pair[0], pair[1])));
            }
        }
    }
}

/// The half circle that faces `outward` around the square `at`, or around its far edge if the end is not round.
fn end(window: &Window, at: Position, outward: Point, is_round: bool) -> (Vec<Point>, bool) {
    let reach = if is_round { 0.04 } else { 0.5 };
    let centre = window
        .corner_of(at)
        .moved(window.cell / 2.0 + outward.x * reach, window.cell / 2.0 + outward.y * reach);
    let point = |piece: usize| {
        let angle = outward.y.atan2(outward.x) + PI * (piece as f32 / END_PIECES as f32 - 0.5);
        centre.moved(angle.cos() * RADIUS * window.cell, angle.sin() * RADIUS * window.cell)
    };
    ((0..=END_PIECES).map(point).collect(), is_round)
}
