//! The picture of a crossword grid.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::heading::passage;
use super::sheets::Sheets;
use super::text::{BOLD, CAP_HEIGHT, Label, REGULAR};
use crate::print::font::Fonts;
use crate::print::shape::{Ink, Page, Point, Shape};
use crate::puzzle::{Direction, Grid, Labeling, Position, Square};

/// The side of a square in a mini, in points.
const LARGEST_CELL: f32 = 54.0;
/// A grid whose squares would be smaller is printed in parts.
const SMALLEST_CELL: f32 = 11.0;
/// The side of a square in those parts.
const PART_CELL: f32 = 15.0;
const GREY_BLOCK: Ink = Ink(150);
const SHADE: Ink = Ink(218);
const CIRCLE: Ink = Ink(70);

/// The weight of the line between two squares.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    None,
    Inner,
    Outline,
    Bar,
}

/// Some rows and columns of the grid, and where they go on the page.
struct Window {
    rows: Range<usize>,
    cols: Range<usize>,
    corner: Point,
    cell: f32,
}

impl Window {
    fn corner_of(&self, position: Position) -> Point {
        let (right, down) = (position.col - self.cols.start, position.row - self.rows.start);
        self.corner.moved(right as f32 * self.cell, down as f32 * self.cell)
    }

    fn positions(&self) -> impl Iterator<Item = Position> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Position::new(row, col)))
    }
}

pub(super) struct GridPicture<'a> {
    pub grid: &'a Grid,
    pub labeling: &'a Labeling,
    pub fonts: &'a Fonts<'a>,
    pub shows_letters: bool,
    pub grey: bool,
}

impl GridPicture<'_> {
    /// The side of a square when the grid is as large as `width` and `height` allow.
    pub fn cell_within(&self, width: f32, height: f32) -> f32 {
        let (cols, rows) = self.extent(1.0);
        LARGEST_CELL.min(width / cols).min(height / rows)
    }

    /// Width and height.
    pub fn extent(&self, cell: f32) -> (f32, f32) {
        (self.grid.size().cols() as f32 * cell, self.grid.size().rows() as f32 * cell)
    }

    /// Adds the grid, centred and with squares up to `largest`, on further pages if it would be too small.
    pub fn add_to(&self, sheets: &mut Sheets, largest: f32) {
        let cell_in = |sheets: &Sheets, height: f32| self.cell_within(sheets.width, height);
        if cell_in(sheets, sheets.bottom - sheets.top) < SMALLEST_CELL {
            return self.add_in_parts(sheets);
        }
        if cell_in(sheets, sheets.room()) < SMALLEST_CELL {
            sheets.turn();
        }
        let cell = cell_in(sheets, sheets.room()).min(largest);
        let (width, height) = self.extent(cell);
        let corner = Point::new(sheets.left + (sheets.width - width) / 2.0, sheets.y);
        self.draw(corner, cell, sheets.page());
        sheets.y += height;
    }

    pub fn draw(&self, corner: Point, cell: f32, page: &mut Page) {
        let size = self.grid.size();
        self.draw_window(&Window { rows: 0..size.rows(), cols: 0..size.cols(), corner, cell }, page);
    }

    fn add_in_parts(&self, sheets: &mut Sheets) {
        const CAPTION: f32 = 20.0;
        let size = self.grid.size();
        for rows in parts(size.rows(), sheets.room() - CAPTION) {
            for cols in parts(size.cols(), sheets.width) {
                let height = rows.len() as f32 * PART_CELL;
                if sheets.room() < CAPTION + height {
                    sheets.turn();
                }
                let caption =
                    format!("Rows {}–{}, columns {}–{}", rows.start + 1, rows.end, cols.start + 1, cols.end);
                sheets.pour(&passage(&caption, BOLD, 9.0, sheets.width, self.fonts), 1);
                let corner = Point::new(sheets.left, sheets.y + 4.0);
                self.draw_window(
                    &Window { rows: rows.clone(), cols, corner, cell: PART_CELL },
                    sheets.page(),
                );
                sheets.y = corner.y + height + 10.0;
            }
        }
    }

    fn draw_window(&self, window: &Window, page: &mut Page) {
        for position in window.positions() {
            self.background(position, window.corner_of(position), window.cell, page);
        }
        for direction in Direction::BOTH {
            self.lines(window, direction, page);
        }
        for position in window.positions() {
            page.extend(self.number(position, window.corner_of(position), window.cell).into_iter().flatten());
        }
        for position in window.positions().filter(|_| self.shows_letters) {
            page.extend(self.letters(&self.grid[position], window.corner_of(position), window.cell));
        }
    }

    fn background(&self, position: Position, corner: Point, cell: f32, page: &mut Page) {
        let square = &self.grid[position];
        let block = if self.grey { GREY_BLOCK } else { Ink::BLACK };
        let ink = square.is_black().then_some(block).or(square.is_shaded().then_some(SHADE));
        page.extend(ink.map(|ink| Shape::Rectangle { corner, width: cell, height: cell, ink }));
        if square.is_circled() {
            let centre = corner.moved(cell / 2.0, cell / 2.0);
            page.push(Shape::Ring { centre, radius: cell / 2.0 - 0.5, thickness: 0.5, ink: CIRCLE });
        }
    }

    /// The lines that an entry in `direction` crosses, each drawn as far as its weight stays the same.
    fn lines(&self, window: &Window, direction: Direction, page: &mut Page) {
        let is_across = direction == Direction::Across;
        let (crossed, along) =
            if is_across { (&window.cols, &window.rows) } else { (&window.rows, &window.cols) };
        for line in crossed.start..=crossed.end {
            let at = |step| if is_across { Position::new(step, line) } else { Position::new(line, step) };
            let edges: Vec<_> =
                along.clone().map(|step| (step, self.edge_before(at(step), direction))).collect();
            for stretch in edges.chunk_by(|one, other| one.1 == other.1) {
                let (start, edge) = stretch[0];
                let thickness = match edge {
                    Edge::None => continue,
                    Edge::Inner => 0.5,
                    Edge::Outline => (window.cell * 0.05).clamp(0.8, 1.6),
                    Edge::Bar => (window.cell * 0.12).clamp(1.8, 4.0),
                };
                let ends = [start, start + stretch.len()].map(|step| window.corner_of(at(step)));
                page.push(Shape::rule(ends[0], ends[1], thickness));
            }
        }
    }

    fn edge_before(&self, position: Position, direction: Direction) -> Edge {
        let is_drawn = |position: &Position| self.grid.get(*position).is_some_and(|square| !square.is_void());
        match (position.behind(direction).filter(is_drawn), is_drawn(&position)) {
            (None, false) => Edge::None,
            (Some(before), true) if self.grid.has_bar(before, direction) => Edge::Bar,
            (Some(_), true) => Edge::Inner,
            _ => Edge::Outline,
        }
    }

    /// The number, over a patch that hides the part of a circle behind it.
    fn number(&self, position: Position, corner: Point, cell: f32) -> [Option<Shape>; 2] {
        let Some(number) = self.labeling.number_at(position) else { return [None, None] };
        let label = Label::new(&number.to_string(), REGULAR, self.fonts);
        let size =
            label.size_within((cell * if self.shows_letters { 0.25 } else { 0.31 }).min(10.0), cell * 0.8);
        let inset = (cell * 0.08).clamp(1.2, 3.0);
        let (square, height) = (&self.grid[position], size * CAP_HEIGHT);
        let patch = square.is_circled().then(|| Shape::Rectangle {
            corner: corner.moved(inset, inset),
            width: label.width * size + 0.5,
            height: height + 0.8,
            ink: if square.is_shaded() { SHADE } else { Ink(255) },
        });
        [patch, Some(label.starting_at(corner.moved(inset, inset + height), size))]
    }

    /// A letter, or a rebus on as many lines as let it be largest.
    fn letters(&self, square: &Square, corner: Point, cell: f32) -> Vec<Shape> {
        let letters: Vec<&str> = square.text().graphemes(true).collect();
        let line_count =
            if letters.len() <= 5 { 1 } else { (letters.len() as f32 / 2.0).sqrt().round() as usize };
        let lines = letters.chunks(letters.len().div_ceil(line_count).max(1));
        let labels: Vec<_> = lines.map(|line| Label::new(&line.concat(), REGULAR, self.fonts)).collect();
        let tallest = cell * 0.58 / labels.len() as f32;
        let size = labels.iter().fold(tallest, |size, label| label.size_within(size, cell * 0.84));
        let first = corner.moved(cell / 2.0, cell * 0.58 - size * (labels.len() as f32 - 1.0) / 2.0);
        let place =
            |(index, label): (usize, Label)| label.centred_on(first.moved(0.0, size * index as f32), size);
        labels.into_iter().enumerate().map(place).collect()
    }
}

/// `count` rows or columns, in the fewest even parts that each fit into `room`.
fn parts(count: usize, room: f32) -> impl Iterator<Item = Range<usize>> {
    let each = count.div_ceil(count.div_ceil(((room / PART_CELL) as usize).max(1)));
    (0..count).step_by(each).map(move |start| start..count.min(start + each))
}
