//! What is inside a word search's border: its letters, and on the key an outline around each word.

use std::collections::HashSet;
use std::f32::consts::PI;

use super::text::{BOLD, Label, REGULAR};
use super::window::Window;
use crate::make::word_search::Hit;
use crate::print::content::{Hunt, Job};
use crate::print::shape::{Cap, Ink, Page, Point, Shape};
use crate::puzzle::Position;

/// Half the width of an outline, in squares. Words on neighbouring diagonals just clear each other.
const RADIUS: f32 = 0.345;
/// The straight pieces in each rounded end.
const END_PIECES: usize = 12;
/// The size of the letters as a share of a square's side. On the key they leave room for outlines.
const LETTER: f32 = 0.58;
const OUTLINED_LETTER: f32 = 0.5;
/// The side of the shading behind a letter of the secret message, in squares.
const PATCH: f32 = 0.64;

pub(super) struct Letters<'a> {
    pub job: &'a Job<'a>,
    pub hunt: &'a Hunt<'a>,
}

impl Letters<'_> {
    pub fn draw(&self, window: &Window, page: &mut Page) {
        let grid = self.job.puzzle.grid();
        let cell = window.cell;
        let mut in_words = HashSet::new();
        if self.job.is_key() {
            self.shade_message(window, page);
            for &hit in self.hunt.survey.hits.iter().flatten() {
                self.outline(hit, window, page);
                in_words.extend(hit.squares(grid.size()));
            }
        }
        let height = cell * if self.job.is_key() { OUTLINED_LETTER } else { LETTER };
        // Small letters sit lower than capitals.
        let lift = if self.job.settings.lower_case { height * 0.07 } else { 0.0 };
        for at in window.positions().filter(|&at| !grid[at].text().is_empty()) {
            let emphasis = if in_words.contains(&at) { BOLD } else { REGULAR };
            let label = Label::new(&self.hunt.letter(grid[at].text()), emphasis, self.job.fonts);
            let size = label.size_within(height, cell * 0.84);
            page.push(label.centred_on(window.corner_of(at).moved(cell / 2.0, cell / 2.0 - lift), size));
        }
    }

    fn shade_message(&self, window: &Window, page: &mut Page) {
        let side = window.cell * PATCH;
        let inset = (window.cell - side) / 2.0;
        for &at in self.hunt.survey.message_squares.iter().filter(|&&at| window.contains(at)) {
            let corner = window.corner_of(at).moved(inset, inset);
            page.push(Shape::Rectangle { corner, width: side, height: side, ink: Ink::SHADE });
        }
    }

    /// An end is round where the word starts or stops, and left open where it goes on elsewhere.
    fn outline(&self, hit: Hit, window: &Window, page: &mut Page) {
        let (down, right) = hit.direction.delta();
        let step = Point::new(right as f32 * window.cell, down as f32 * window.cell);
        let thickness = (window.cell * 0.03).clamp(0.5, 1.1);
        let size = self.job.puzzle.grid().size();
        let strokes = hit.strokes(size);
        for (index, &(from, to)) in strokes.iter().enumerate() {
            let length = 1 + from.row.abs_diff(to.row).max(from.col.abs_diff(to.col));
            let squares = Hit { start: from, length, ..hit }.squares(size);
            let shown: Vec<_> = squares.filter(|&at| window.contains(at)).collect();
            let (Some(&first), Some(&last)) = (shown.first(), shown.last()) else { continue };
            let head = End::new(window, first, Point::new(-step.x, -step.y), index == 0 && first == from);
            let tail = End::new(window, last, step, index + 1 == strokes.len() && last == to);
            let line = |from, to| Shape::Line { from, to, thickness, ink: Ink::BLACK, cap: Cap::Round };
            for (end, opposite) in [(&head, &tail), (&tail, &head)] {
                page.push(line(opposite.points[END_PIECES], end.points[0]));
                if end.is_round {
                    page.extend(end.points.windows(2).map(|pair| line(pair[0], pair[1])));
                }
            }
        }
    }
}

/// One end of an outline.
struct End {
    points: Vec<Point>,
    is_round: bool,
}

impl End {
    /// The half circle that faces `outward` around the square `at`, or around its far edge if the end is not round.
    fn new(window: &Window, at: Position, outward: Point, is_round: bool) -> Self {
        let reach = if is_round { 0.04 } else { 0.5 };
        let centre = window
            .corner_of(at)
            .moved(window.cell / 2.0 + outward.x * reach, window.cell / 2.0 + outward.y * reach);
        let point = |piece: usize| {
            let angle = outward.y.atan2(outward.x) + PI * (piece as f32 / END_PIECES as f32 - 0.5);
            centre.moved(angle.cos() * RADIUS * window.cell, angle.sin() * RADIUS * window.cell)
        };
        Self { points: (0..=END_PIECES).map(point).collect(), is_round }
    }
}
