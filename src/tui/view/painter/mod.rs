//! Paints a crossword grid from plain data. It knows nothing of the editor.
//!
//! A square owns its whole rectangle of cells, so black squares and highlights are true rectangles.
//! `boxed` draws white squares of two rows or more, and `one_row` the smaller ones.

mod black;
mod boxed;
mod face;
mod lines;
mod look;
mod one_row;
mod palette;
mod ring;
#[cfg(test)]
mod tests;

use face::Face;
pub(super) use look::{Light, Look, Pencil, Tint};
use ratatui::layout::{Position as Point, Rect};

use super::canvas::Canvas;
use crate::puzzle::{Direction, Grid, Labeling, Position};
use crate::tui::layout::Viewport;

pub(super) struct Drawing<'a> {
    pub grid: &'a Grid,
    /// Without it, no numbers are drawn.
    pub labeling: Option<&'a Labeling>,
    pub cursor: Option<Position>,
}

impl<'a> Drawing<'a> {
    /// Paints the squares in `viewport`, and a frame on each side that has a line of `room` to spare.
    pub fn paint(
        &self,
        canvas: &mut Canvas<'_>,
        room: Rect,
        viewport: &Viewport,
        look_at: impl Fn(Position) -> Look<'a>,
    ) {
        for (position, area) in viewport.squares() {
            let face = self.face(position, look_at(position), area, room);
            if face.square.is_black() {
                black::draw(canvas, area, &face);
            } else if face.square.is_void() {
                black::draw_void(canvas, area, &face);
            } else if area.height > 1 {
                boxed::draw(canvas, area, &face);
            } else {
                one_row::draw(canvas, area, &face);
            }
            if face.look.light == Light::Cursor && !canvas.theme.has_colour {
                canvas.caret = Some(Point::new(area.x + area.width / 2, area.y + face::letter_row(area)));
            }
        }
        let mut room = room;
        // Without colour, the boxes' own lines close the right and the bottom.
        if viewport.pitch.height > 1 && !canvas.theme.has_colour {
            room.width = viewport.area.right().saturating_sub(room.x);
            room.height = viewport.area.bottom().saturating_sub(room.y);
        }
        draw_frame(canvas, room, viewport.area);
    }

    fn face(&self, position: Position, mut look: Look<'a>, area: Rect, room: Rect) -> Face<'a> {
        if self.cursor == Some(position) {
            look.light = Light::Cursor;
        }
        let left = position.behind(Direction::Across);
        Face {
            square: &self.grid[position],
            look,
            number: self.labeling.and_then(|labeling| labeling.number_at(position)),
            is_in_numbered_grid: self.labeling.is_some(),
            is_odd: (position.row + position.col) % 2 == 1,
            bar_left: left.is_some_and(|left| self.grid.has_bar(left, Direction::Across)),
            bar_right: self.grid.has_bar(position, Direction::Across),
            bar_below: self.grid.has_bar(position, Direction::Down),
            lacks_frame_left: area.left() == room.left(),
            lacks_frame_above: area.top() == room.top(),
            lacks_frame_below: area.bottom() == room.bottom(),
            right: self.grid.get(position.ahead(Direction::Across, 1)),
            below: self.grid.get(position.ahead(Direction::Down, 1)),
        }
    }
}

/// A thin line around `area` wherever it is in `room`, so that the grid's edge shows on any background.
pub(super) fn draw_frame(canvas: &mut Canvas<'_>, room: Rect, area: Rect) {
    let mut draw_side = |side: Rect, symbol| canvas.fill(side.intersection(room), symbol, canvas.theme.muted);
    if let Some(y) = area.y.checked_sub(1) {
        draw_side(Rect { y, height: 1, ..area }, "▁");
    }
    if let Some(x) = area.x.checked_sub(1) {
        draw_side(Rect { x, width: 1, ..area }, "▕");
    }
    draw_side(Rect { x: area.right(), width: 1, ..area }, "▏");
    draw_side(Rect { y: area.bottom(), height: 1, ..area }, "▔");
}
