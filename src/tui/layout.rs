//! Where the grid and the side panel go in a window. Drawing and the mouse both use the answer.

use ratatui::layout::{Position as Point, Rect};

use crate::editor::Zoom;
use crate::puzzle::{Grid, Position, Size};

const NARROWEST_PANEL: u16 = 16;
const WIDEST_PANEL: u16 = 76;
/// A grid that scrolls anyway keeps the panel in a window this wide.
const ROOM_FOR_BOTH: u16 = 60;
/// About where three-digit numbers begin.
const MANY_SQUARES: usize = 300;
/// Squares kept in sight beyond the cursor while scrolling.
const LOOK_AHEAD: usize = 2;

/// The part of the grid that is on screen.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Viewport {
    pub zoom: Zoom,
    /// Covers whole squares only.
    pub area: Rect,
    /// The square at the top left.
    pub first: Position,
    pub cols: usize,
    pub rows: usize,
}

/// The columns and rows of the screen that one square takes.
fn pitch(zoom: Zoom) -> (u16, u16) {
    match zoom {
        Zoom::Tiny => (2, 1),
        Zoom::Compact => (3, 1),
        Zoom::Wide => (4, 1),
        Zoom::Boxed => (4, 2),
    }
}

fn extent(zoom: Zoom, size: Size) -> (u16, u16) {
    let (width, height) = pitch(zoom);
    (width * size.cols() as u16, height * size.rows() as u16)
}

/// The rows of `room` that the grid and its frame leave over.
pub(super) fn spare_rows(zoom: Zoom, size: Size, room: Rect) -> u16 {
    room.height.saturating_sub(extent(zoom, size).1 + 2)
}

/// The largest zoom at which `grid` fits `room` beside the panel. Four columns on one row make squat
/// squares, so they are used only where long numbers or bars need the space.
pub(super) fn best_zoom(grid: &Grid, room: Rect) -> Zoom {
    let fits = |zoom| {
        let (width, height) = extent(zoom, grid.size());
        width + 1 + NARROWEST_PANEL <= room.width && height <= room.height
    };
    if fits(Zoom::Boxed) {
        Zoom::Boxed
    } else if fits(Zoom::Wide) && (grid.size().area() > MANY_SQUARES || grid.bars().next().is_some()) {
        Zoom::Wide
    } else {
        Zoom::Compact
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    pub viewport: Viewport,
    /// Empty in a narrow window.
    pub panel: Rect,
}

impl Layout {
    /// Scrolls as little from `first` as keeps `cursor` in sight.
    pub fn new(room: Rect, size: Size, zoom: Zoom, cursor: Position, first: Position) -> Self {
        let (square_width, square_height) = pitch(zoom);
        let (full_width, full_height) = extent(zoom, size);
        let has_panel = full_width + 1 + NARROWEST_PANEL <= room.width
            || (full_width > room.width && room.width >= ROOM_FOR_BOTH);
        let width_for_grid = room.width - if has_panel { NARROWEST_PANEL + 1 } else { 0 };
        let cols = size.cols().min(usize::from(width_for_grid / square_width));
        let rows = size.rows().min(usize::from(room.height / square_height));
        let (width, height) = (cols as u16 * square_width, rows as u16 * square_height);

        let margin = u16::from(width_for_grid >= width + 2);
        let panel_width = if has_panel { (room.width - width - 1 - 2 * margin).min(WIDEST_PANEL) } else { 0 };
        let left = room.x + margin + (room.width - width - 2 * margin).saturating_sub(panel_width + 1) / 2;
        let area = Rect::new(left, room.y + u16::from(room.height > full_height), width, height);
        let first = Position::new(
            scroll(first.row, cursor.row, rows, size.rows()),
            scroll(first.col, cursor.col, cols, size.cols()),
        );
        Self {
            viewport: Viewport { zoom, area, first, cols, rows },
            panel: Rect::new(area.right() + 1 + margin, room.y, panel_width, room.height).intersection(room),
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
        let (width, height) = pitch(self.zoom);
        let place = move |row: usize, col: usize| {
            let area =
                Rect::new(self.area.x + col as u16 * width, self.area.y + row as u16 * height, width, height);
            (Position::new(self.first.row + row, self.first.col + col), area)
        };
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| place(row, col)))
    }

    pub fn square_at(&self, point: Point) -> Option<Position> {
        let (width, height) = pitch(self.zoom);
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
