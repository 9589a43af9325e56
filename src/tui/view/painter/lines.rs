//! The thin lines between squares.
//!
//! Each square draws its right side, as a block character, and its floor, as an underline. That is the
//! only way to have both lines in the corner's cell and still colour the whole square.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};

use super::face::Face;
use super::palette;
use crate::puzzle::Square;
use crate::tui::theme::Theme;
use crate::tui::view::canvas::Canvas;

/// In fewer rows a letter would sit on the floor, so a pale checkerboard parts squares that have letters.
const ROWS_TO_CLEAR_THE_FLOOR: u16 = 3;

#[derive(Clone, Copy)]
pub(super) struct Lines {
    pub side: bool,
    pub floor: bool,
}

pub(super) fn is_checkered(theme: &Theme, area: Rect, face: &Face<'_>) -> bool {
    // In ASCII, a line needs a cell of its own, which one row cannot spare.
    let is_crowded = !face.square.text().is_empty()
        || face.digit_count() >= area.width
        || (area.height == 1 && theme.is_ascii);
    theme.has_shades && area.height < ROWS_TO_CLEAR_THE_FLOOR && is_crowded
}

impl Lines {
    /// A white square's lines. One is left out where a change of colour already shows the edge.
    pub fn of(theme: &Theme, area: Rect, face: &Face<'_>) -> Self {
        if area.height == 1 && (!theme.has_shades || theme.is_ascii) {
            return Self { side: false, floor: false };
        }
        if !theme.has_colour {
            return Self { side: true, floor: true };
        }
        let floor = match face.below {
            Some(below) if is_checkered(theme, area, face) => below.is_unfilled() || face.is_highlighted(),
            Some(below) => below.is_open(),
            None => face.lacks_frame_below,
        };
        Self { side: face.right.is_some_and(Square::is_open), floor }
    }

    /// Fills `area` with `paper` and the lines. Blank cells take the lines' colour too, so that the terminal
    /// is sent fewer changes of style.
    pub fn fill(self, canvas: &mut Canvas<'_>, area: Rect, paper: Style) {
        let theme = canvas.theme;
        let style = paper.fg(palette::LINE.on(&theme));
        for y in area.top()..area.bottom() {
            let is_floor = self.floor && y + 1 == area.bottom();
            let style = if is_floor { underlined(&theme, style) } else { style };
            let blank = if is_floor && theme.is_ascii { "_" } else { " " };
            for x in area.left()..area.right() {
                let is_side = self.side && x + 1 == area.right();
                canvas.put(x, y, if is_side { "▕" } else { blank }, style);
            }
        }
    }
}

/// The Linux console, which is drawn in ASCII, shows an underline as a change of colour.
pub(super) fn underlined(theme: &Theme, style: Style) -> Style {
    if theme.is_ascii { style } else { style.add_modifier(Modifier::UNDERLINED) }
}
