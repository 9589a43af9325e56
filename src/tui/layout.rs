//! Where the grid and the side panel go in a window. Drawing and the mouse both use the answer.

use ratatui::layout::{Position as Point, Rect};

use crate::editor::Zoom;
use crate::puzzle::{Grid, Position, Size};

const NARROWEST_PANEL: u16 = 16;
const WIDEST_PANEL: u16 = 76;
/// A grid that scrolls anyway keeps the panel in a window this wide.
const ROOM_FOR_BOTH: u16 = 60;
/// Squares kept in sight beyond the cursor while scrolling.
const LOOK_AHEAD: usize = 2;
/// In a taller square, one letter looks lost.
const TALLEST_SQUARE: u16 = 9;
/// A panel narrower than this needs the blank column beside the grid's frame for its words.
const PANEL_WITH_A_GAP: u16 = 24;

/// The columns and rows of the screen that one square takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pitch {
    pub width: u16,
    pub height: u16,
}

impl Pitch {
    const TINY: Self = Self { width: 2, height: 1 };
    const COMPACT: Self = Self { width: 3, height: 1 };
    const WIDE: Self = Self { width: 4, height: 1 };
    const SMALLEST_BOX: Self = Self { width: 4, height: 2 };

    /// A terminal's cell is about twice as tall as it is wide, and an odd width has a middle for the letter.
    fn boxed(height: u16) -> Self {
        Self { width: 2 * height + 1, height }
    }

    /// The columns and rows that a whole grid takes.
    fn extent(self, size: Size) -> (u16, u16) {
        (self.width * size.cols() as u16, self.height * size.rows() as u16)
    }

    fn leaves_room_for_panel(self, size: Size, room: Rect) -> bool {
        self.extent(size).0 + 1 + NARROWEST_PANEL <= room.width
    }

    fn fits(self, size: Size, room: Rect) -> bool {
        self.leaves_room_for_panel(size, room) && self.extent(size).1 <= room.height
    }
}

/// The part of the grid that is on screen.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Viewport {
    pub pitch: Pitch,
    /// Covers whole squares only.
    pub area: Rect,
    /// The square at the top left.
    pub first: Position,
    pub cols: usize,
    pub rows: usize,
}

/// The size of a square at `zoom`. Boxes grow to fill `room`.
pub(super) fn pitch(zoom: Zoom, size: Size, room: Rect) -> Pitch {
    match zoom {
        Zoom::Tiny => Pitch::TINY,
        Zoom::Compact => Pitch::COMPACT,
        Zoom::Wide => Pitch::WIDE,
        Zoom::Boxed => {
            // A row and a column are kept for the frame. A message of two rows takes that row, not a square's.
            let room = Rect::new(0, 0, room.width.saturating_sub(1), room.height.saturating_sub(1));
            let mut largest_first = (2..=TALLEST_SQUARE).rev().map(Pitch::boxed);
            largest_first.find(|pitch| pitch.fits(size, room)).unwrap_or(Pitch::SMALLEST_BOX)
        }
    }
}

/// The rows of `room` that the grid and its frame leave over.
pub(super) fn spare_rows(pitch: Pitch, size: Size, room: Rect) -> u16 {
    room.height.saturating_sub(pitch.extent(size).1 + 2)
}

/// The largest zoom at which `grid` fits `room` beside the panel.
pub(super) fn best_zoom(grid: &Grid, room: Rect) -> Zoom {
    if Pitch::SMALLEST_BOX.fits(grid.size(), room) {
        Zoom::Boxed
    } else if Pitch::WIDE.leaves_room_for_panel(grid.size(), room) {
        Zoom::Wide
    } else {
        Zoom::Compact
    }
}

/// Letters with no numbers need no boxes, and read well enough two columns apart.
pub(super) fn best_zoom_without_numbers(size: Size, room: Rect) -> Zoom {
    if Pitch::COMPACT.leaves_room_for_panel(size, room) { Zoom::Compact } else { Zoom::Tiny }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    pub viewport: Viewport,
    /// Empty in a narrow window.
    pub panel: Rect,
}

impl Layout {
    /// Centres the grid and the panel in `room`, and scrolls as little from `first` as keeps `cursor` in sight.
    pub fn new(room: Rect, size: Size, pitch: Pitch, cursor: Position, first: Position) -> Self {
        let (full_width, full_height) = pitch.extent(size);
        let scrolls_sideways = full_width > room.width;
        let has_panel =
            pitch.leaves_room_for_panel(size, room) || (scrolls_sideways && room.width >= ROOM_FOR_BOTH);
        let width_for_grid = room.width - if has_panel { NARROWEST_PANEL + 1 } else { 0 };
        let cols = size.cols().min(usize::from(width_for_grid / pitch.width));
        let rows = size.rows().min(usize::from(room.height / pitch.height));
        let width = cols as u16 * pitch.width;
        let height = rows as u16 * pitch.height;

        // The frame takes a column on the right, and one on the left and a row on top where there is room.
        let left_frame = u16::from(width_for_grid > width);
        let top_frame = u16::from(room.height > full_height);
        let beside = room.width.saturating_sub(left_frame + width + 1);
        let gap = u16::from(beside > PANEL_WITH_A_GAP);
        let panel_width = if has_panel { (beside - gap).min(WIDEST_PANEL) } else { 0 };
        let left = room.x + left_frame + (beside - gap - panel_width) / 2;
        let area = Rect::new(left, room.y + top_frame, width, height);
        let first = Position::new(
            scroll(first.row, cursor.row, rows, size.rows()),
            scroll(first.col, cursor.col, cols, size.cols()),
        );
        Self {
            viewport: Viewport { pitch, area, first, cols, rows },
            panel: Rect::new(area.right() + 1 + gap, room.y, panel_width, room.height).intersection(room),
        }
    }
}

/// The first of `shown` lines out of `total`, moved from `first` just enough to show `wanted`.
pub(super) fn scroll(first: usize, wanted: usize, shown: usize, total: usize) -> usize {
    let margin = LOOK_AHEAD.min(shown.saturating_sub(1) / 2);
    first
        .min(wanted.saturating_sub(margin))
        .max((wanted + margin + 1).saturating_sub(shown))
        .min(total.saturating_sub(shown))
}

impl Viewport {
    /// Each square in sight, with its part of the screen.
    pub fn squares(&self) -> impl Iterator<Item = (Position, Rect)> {
        let Pitch { width, height } = self.pitch;
        let place = move |row: usize, col: usize| {
            let area =
                Rect::new(self.area.x + col as u16 * width, self.area.y + row as u16 * height, width, height);
            (Position::new(self.first.row + row, self.first.col + col), area)
        };
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| place(row, col)))
    }

    pub fn square_at(&self, point: Point) -> Option<Position> {
        let Pitch { width, height } = self.pitch;
        let square = || {
            Position::new(
                self.first.row + usize::from((point.y - self.area.y) / height),
                self.first.col + usize::from((point.x - self.area.x) / width),
            )
        };
        self.area.contains(point).then(square)
    }

    /// An arrow for each side on which the grid goes on.
    pub fn arrows(&self, size: Size) -> String {
        let sides = [
            (self.first.col > 0, '←'),
            (self.first.row > 0, '↑'),
            (self.first.row + self.rows < size.rows(), '↓'),
            (self.first.col + self.cols < size.cols(), '→'),
        ];
        sides.into_iter().filter_map(|(goes_on, arrow)| goes_on.then_some(arrow)).collect()
    }
}
