//! Pouring rows of text into columns.

use crate::print::shape::{Page, Point, Shape};

/// A paragraph of up to this many lines is never split between columns.
const UNBROKEN_LINES: usize = 6;
/// The most that a gap grows, in points, so that columns end level.
const MOST_STRETCH: f32 = 2.5;

/// One line of a column, with its shapes measured from its own top left corner.
#[derive(Clone, Default)]
pub(super) struct Row {
    /// Space above, which is dropped at the top of a column.
    pub gap: f32,
    pub height: f32,
    pub stays_with_next: bool,
    pub shapes: Vec<Shape>,
}

impl Row {
    /// A line of type whose baseline is at the origin, set in the middle of a row.
    pub fn of_type(line: impl IntoIterator<Item = Shape>, size: f32, leading: f32) -> Self {
        let baseline = size * (leading / 2.0 + 0.33);
        let shapes = line.into_iter().map(|shape| shape.moved(0.0, baseline)).collect();
        Self { height: size * leading, shapes, ..Self::default() }
    }
}

/// The rows of one paragraph. A long one may be split, but never a single line from the rest.
pub(super) fn paragraph(lines: Vec<Vec<Shape>>, size: f32, leading: f32, gap: f32) -> Vec<Row> {
    let count = lines.len();
    let row = |(index, line): (usize, Vec<Shape>)| Row {
        gap: if index == 0 { gap } else { 0.0 },
        stays_with_next: index + 1 < count && (count <= UNBROKEN_LINES || index == 0 || index + 2 == count),
        ..Row::of_type(line, size, leading)
    };
    lines.into_iter().enumerate().map(row).collect()
}

/// The height of `rows` in one column.
pub(super) fn height(rows: &[Row]) -> f32 {
    rows.iter().map(|row| row.gap + row.height).sum::<f32>() - rows.first().map_or(0.0, |row| row.gap)
}

/// Columns side by side, given by their top left corners, that end at the same depth.
pub(super) struct Columns {
    pub corners: Vec<Point>,
    pub bottom: f32,
}

impl Columns {
    pub fn hold(&self, rows: &[Row]) -> bool {
        self.overflow(rows).is_empty()
    }

    /// The rows that would be left over.
    pub fn overflow<'a>(&self, rows: &'a [Row]) -> &'a [Row] {
        self.split(rows, self.bottom).1
    }

    /// Draws what fits, as evenly as it can. Returns the depth reached and the rows that are left.
    pub fn pour<'a>(&self, rows: &'a [Row], page: &mut Page) -> (f32, &'a [Row]) {
        let bottom = if self.hold(rows) { self.balanced_bottom(rows) } else { self.bottom };
        let (columns, rest) = self.split(rows, bottom);
        for (corner, column) in self.corners.iter().zip(columns) {
            draw(column, *corner, bottom, page);
        }
        (bottom, rest)
    }

    /// The rows of each column if they end at `bottom`, and the rows that are left.
    fn split<'a>(&self, mut rows: &'a [Row], bottom: f32) -> (Vec<&'a [Row]>, &'a [Row]) {
        let mut columns = Vec::new();
        for corner in &self.corners {
            let (column, rest) = rows.split_at(fitting(rows, bottom - corner.y));
            columns.push(column);
            rows = rest;
        }
        (columns, rows)
    }

    /// The least depth at which all of `rows` still fit.
    fn balanced_bottom(&self, rows: &[Row]) -> f32 {
        let top = self.corners.iter().map(|corner| corner.y).fold(self.bottom, f32::min);
        let mut too_high = top;
        let mut enough = self.bottom;
        while enough - too_high > 0.1 {
            let middle = too_high.midpoint(enough);
            if self.split(rows, middle).1.is_empty() { enough = middle } else { too_high = middle }
        }
        enough
    }
}

/// How many of `rows` go into a column of height `room`.
fn fitting(rows: &[Row], room: f32) -> usize {
    let mut used = -rows.first().map_or(0.0, |row| row.gap);
    let mut count = 0;
    for (index, row) in rows.iter().enumerate() {
        used += row.gap + row.height;
        if used > room {
            break;
        }
        if !row.stays_with_next || index + 1 == rows.len() {
            count = index + 1;
        }
    }
    count
}

fn draw(rows: &[Row], corner: Point, bottom: f32, page: &mut Page) {
    let gaps = rows.iter().skip(1).filter(|row| row.gap > 0.0).count();
    let stretch = (bottom - corner.y - height(rows)) / gaps.max(1) as f32;
    let stretch = if stretch <= MOST_STRETCH { stretch } else { 0.0 };
    let mut y = corner.y;
    for (index, row) in rows.iter().enumerate() {
        if index > 0 && row.gap > 0.0 {
            y += row.gap + stretch;
        }
        page.extend(row.shapes.iter().map(|shape| shape.clone().moved(corner.x, y)));
        y += row.height;
    }
}
