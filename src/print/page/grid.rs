//! The picture of a grid.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::heading::passage;
use super::letters::Letters;
use super::sheets::Sheets;
use super::text::{BOLD, CAP_HEIGHT, Label, REGULAR};
use super::window::Window;
use crate::print::content::{Job, enclosed_gaps, starters};
use crate::print::shape::{HAIRLINE, Ink, Page, Point, Shape};
use crate::print::wording::fill;
use crate::puzzle::{Direction, Grid, Position, Square};

/// The side of a square in a mini, in points.
const LARGEST_CELL: f32 = 54.0;
/// A grid whose squares would be smaller is printed in parts.
const SMALLEST_CELL: f32 = 11.0;
/// The side of a square in those parts.
const PART_CELL: f32 = 15.0;
const GREY_BLOCK: Ink = Ink(150);
/// An enclosed void: too dark to be taken for a shaded square, and still light on ink.
const GAP: Ink = Ink(175);
const CIRCLE: Ink = Ink(70);
/// Sizes of type, as shares of a square's side.
const LETTER: f32 = 0.58;
const NUMBER_ALONE: f32 = 0.31;
const NUMBER_BESIDE_LETTER: f32 = 0.25;
/// In points.
const LARGEST_NUMBER: f32 = 10.0;
/// The share of a square's width that its text may take.
const WIDEST_TEXT: f32 = 0.84;
/// A longer rebus is set on several lines.
const LETTERS_ON_ONE_LINE: usize = 5;

/// The weight of the line between two squares.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    None,
    Inner,
    Outline,
    Bar,
}

pub(super) struct GridPicture<'a> {
    pub grid: &'a Grid,
    job: &'a Job<'a>,
    gaps: HashSet<Position>,
    /// The squares whose letters a solver is given.
    starters: BTreeSet<Position>,
    shows_numbers: bool,
    /// Drawn in place of squares and numbers.
    word_search: Option<Letters<'a>>,
}

impl<'a> GridPicture<'a> {
    pub fn of(job: &'a Job<'a>) -> Self {
        let grid = job.puzzle.grid();
        Self {
            grid,
            job,
            gaps: enclosed_gaps(grid),
            starters: starters(job),
            shows_numbers: !job.is_fill_in(),
            word_search: None,
        }
    }

    pub fn of_word_search(job: &'a Job<'a>, letters: Letters<'a>) -> Self {
        Self {
            grid: job.puzzle.grid(),
            job,
            gaps: HashSet::new(),
            starters: BTreeSet::new(),
            shows_numbers: false,
            word_search: Some(letters),
        }
    }

    fn shows_answers(&self) -> bool {
        !self.job.settings.layout.is_for_solvers()
    }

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
                let from_one = |range: &Range<usize>| format!("{}–{}", range.start + 1, range.end);
                let caption = fill(&self.job.wording.part, "rows", from_one(&rows));
                let caption = fill(&caption, "columns", from_one(&cols));
                sheets.pour(&passage(&caption, BOLD, 9.0, sheets.width, self.job.fonts), 1);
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
        if self.word_search.is_none() {
            for position in window.positions() {
                self.background(position, window.corner_of(position), window.cell, page);
            }
        }
        for direction in Direction::BOTH {
            self.lines(window, direction, page);
        }
        if let Some(letters) = &self.word_search {
            return letters.draw(window, page);
        }
        if self.shows_numbers {
            for position in window.positions() {
                self.number(position, window.corner_of(position), window.cell, page);
            }
        }
        for position in window.positions() {
            if self.shows_answers() || self.starters.contains(&position) {
                page.extend(self.letters(&self.grid[position], window.corner_of(position), window.cell));
            }
        }
    }

    fn background(&self, position: Position, corner: Point, cell: f32, page: &mut Page) {
        let square = &self.grid[position];
        let ink = if square.is_black() {
            Some(if self.job.settings.grey { GREY_BLOCK } else { Ink::BLACK })
        } else if self.gaps.contains(&position) {
            Some(GAP)
        } else {
            square.is_shaded().then_some(Ink::SHADE)
        };
        page.extend(ink.map(|ink| Shape::Rectangle { corner, width: cell, height: cell, ink }));
        if square.is_circled() {
            let centre = corner.moved(cell / 2.0, cell / 2.0);
            page.push(Shape::Ring {
                centre,
                radius: cell / 2.0 - HAIRLINE,
                thickness: HAIRLINE,
                ink: CIRCLE,
            });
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
                    Edge::Inner => HAIRLINE,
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
            (Some(_), true) if self.word_search.is_some() => Edge::None,
            (Some(before), true) if self.grid.has_bar(before, direction) => Edge::Bar,
            (Some(_), true) => Edge::Inner,
            _ => Edge::Outline,
        }
    }

    /// The number, over a patch that hides the part of a circle behind it.
    fn number(&self, position: Position, corner: Point, cell: f32, page: &mut Page) {
        let Some(number) = self.job.labeling.number_at(position) else { return };
        let label = Label::new(&number.to_string(), REGULAR, self.job.fonts);
        let share = if self.shows_answers() { NUMBER_BESIDE_LETTER } else { NUMBER_ALONE };
        let size = label.size_within((cell * share).min(LARGEST_NUMBER), cell * WIDEST_TEXT);
        let inset = (cell * 0.08).clamp(1.2, 3.0);
        let height = size * CAP_HEIGHT;
        let square = &self.grid[position];
        if square.is_circled() {
            page.push(Shape::Rectangle {
                corner: corner.moved(inset, inset),
                width: label.width * size + HAIRLINE,
                height: height + 0.8,
                ink: if square.is_shaded() { Ink::SHADE } else { Ink::WHITE },
            });
        }
        page.push(label.starting_at(corner.moved(inset, inset + height), size));
    }

    /// A letter, or a rebus on as many lines as let it be largest.
    fn letters(&self, square: &Square, corner: Point, cell: f32) -> Vec<Shape> {
        let letters: Vec<&str> = square.text().graphemes(true).collect();
        let line_count = if letters.len() <= LETTERS_ON_ONE_LINE {
            1
        } else {
            (letters.len() as f32 / 2.0).sqrt().round() as usize
        };
        let lines = letters.chunks(letters.len().div_ceil(line_count).max(1));
        let labels: Vec<_> = lines.map(|line| Label::new(&line.concat(), REGULAR, self.job.fonts)).collect();
        let tallest = cell * LETTER / labels.len() as f32;
        let size = labels.iter().fold(tallest, |size, label| label.size_within(size, cell * WIDEST_TEXT));
        // Under a number, the letter sits a little below the middle.
        let middle = cell * if self.shows_numbers { 0.58 } else { 0.5 };
        let first = corner.moved(cell / 2.0, middle - size * (labels.len() as f32 - 1.0) / 2.0);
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
