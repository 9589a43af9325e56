//! The solver's page. It tries the simplest arrangement first, and takes a second page only when
//! one would be illegible.

use std::ops::RangeInclusive;

use super::clues::{self, List};
use super::flow::{self, Columns, Row};
use super::grid::GridPicture;
use super::heading::{Heading, INSTRUCTION_SIZE, name_line, passage};
use super::sheets::{NARROW_MARGIN, Sheets};
use super::text::REGULAR;
use super::word_bank::WordBank;
use crate::print::content::Job;
use crate::print::shape::{Page, Point};

/// Between the grid and the clues under it.
const GRID_GAP: f32 = 14.0;
/// A square that is easy to write in, and the smallest that is worth keeping to one page for.
const ROOMY_CELL: f32 = 26.0;
const TIGHT_CELL: f32 = 17.0;
/// Type sizes, from the most comfortable.
const SIZES: [f32; 13] = [11.0, 10.5, 10.0, 9.5, 9.0, 8.75, 8.5, 8.25, 8.0, 7.75, 7.5, 7.0, 6.5];
const SIDE_BY_SIDE_SIZES: [f32; 3] = [12.0, 11.0, 10.0];
/// How many columns may flow around the grid.
const COLUMN_COUNTS: RangeInclusive<usize> = 3..=6;
/// The shares of the height that a grid may take when it spans every column.
const HEIGHT_SHARES: [f32; 3] = [0.7, 0.6, 0.5];
/// Solvers expect a daily-sized grid on one page, however wordy; larger ones turn the page below this size.
const SMALLEST_LARGE_GRID_TYPE: f32 = 7.5;
const DAILY_SQUARES: usize = 17 * 17;
/// A column is at least this many ems wide, and widens for a long word up to the second figure.
const COLUMN_EMS: (f32, f32) = (10.5, 15.0);
/// Columns and type sizes for clues that run over the page.
const SPREADS: [(usize, f32); 4] = [(3, 10.0), (4, 10.0), (4, 9.5), (4, 9.0)];
/// More ems of clues than this cannot share a page with a grid, so no search is made.
const MOST_EMS_ON_A_PAGE: f32 = 8000.0;

pub(super) fn lay_out(job: &Job<'_>) -> Vec<Page> {
    let mut sheets = Sheets::new(job.settings.paper, NARROW_MARGIN);
    let heading = Heading::of(job);
    heading.open(&mut sheets);
    let words = job.word_bank();
    // A puzzle made from a word list, or printed with one, is a worksheet.
    if !words.is_empty() || job.puzzle.rules.as_deref() == Some("free") {
        let mut rows = vec![name_line(sheets.width, job)];
        if job.is_fill_in() {
            rows.extend(passage(&job.wording.fit_words, REGULAR, INSTRUCTION_SIZE, sheets.width, job.fonts));
        }
        sheets.pour(&rows, 1);
        sheets.y += if job.is_fill_in() { GRID_GAP } else { GRID_GAP / 2.0 };
    }
    let has_any_clue = job.labeling.all_entries().any(|entry| job.puzzle.clues().get(entry.span()).is_some());
    let lists = if has_any_clue && !job.is_fill_in() { clues::lists(job) } else { Vec::new() };
    let mut body = Body { picture: GridPicture::of(job), lists, bottom: sheets.bottom };
    let name = job.wording.capitals(&job.wording.word_bank);
    let bank = WordBank::of_words(&name, &words, sheets.width, job.fonts, |height| {
        body.is_roomy_above(sheets.bottom - height, &sheets)
    });
    body.bottom -= bank.height();
    body.add_to(&mut sheets);
    bank.add_to(&mut sheets);
    heading.close(sheets)
}

/// The grid and its clues.
struct Body<'a> {
    picture: GridPicture<'a>,
    lists: Vec<List>,
    /// Where they must end if everything is to fit on one page.
    bottom: f32,
}

/// The grid at the top right, with the clues in columns beside and under it.
struct Wrapped {
    grid_corner: Point,
    cell: f32,
    columns: Columns,
}

impl Body<'_> {
    fn add_to(&self, sheets: &mut Sheets) {
        if self.lists.is_empty() {
            let cell = self.picture.cell_within(sheets.width, self.bottom - sheets.y);
            return self.picture.add_to(sheets, cell.max(TIGHT_CELL));
        }
        let is_short = self.lists.iter().map(List::total_width).sum::<f32>() < MOST_EMS_ON_A_PAGE;
        if is_short && let Some((cell, lists)) = self.side_by_side(sheets, self.bottom) {
            self.picture.add_to(sheets, cell);
            sheets.y += GRID_GAP;
            for (corner, rows) in sheets.columns(lists.len()).corners.into_iter().zip(&lists) {
                let column = Columns { corners: vec![corner], bottom: sheets.bottom };
                sheets.y = sheets.y.max(column.pour(rows, sheets.page()).0);
            }
        } else if is_short && let Some((plan, rows)) = self.wrapped(sheets) {
            let (depth, _) = plan.columns.pour(&rows, sheets.page());
            self.picture.draw(plan.grid_corner, plan.cell, sheets.page());
            sheets.y = depth.max(plan.grid_corner.y + self.picture.extent(plan.cell).1);
        } else {
            self.spread(sheets);
        }
    }

    fn rows(&self, width: f32, size: f32) -> Vec<Row> {
        self.lists.iter().flat_map(|list| list.rows(width, size)).collect()
    }

    /// Whether the grid has roomy squares, with any clues side by side under it, if all must end at `bottom`.
    fn is_roomy_above(&self, bottom: f32, sheets: &Sheets) -> bool {
        if self.lists.is_empty() {
            return self.picture.cell_within(sheets.width, bottom - sheets.y) >= self.roomy_cell(sheets);
        }
        self.side_by_side(sheets, bottom).is_some()
    }

    /// A roomy square, or the largest that the width of the page allows.
    fn roomy_cell(&self, sheets: &Sheets) -> f32 {
        self.picture.cell_within(sheets.width, f32::INFINITY).clamp(TIGHT_CELL, ROOMY_CELL)
    }

    /// For a mini or a worksheet: Across and Down next to each other under a roomy grid.
    fn side_by_side(&self, sheets: &Sheets, bottom: f32) -> Option<(f32, Vec<Vec<Row>>)> {
        SIDE_BY_SIDE_SIZES.into_iter().find_map(|size| {
            let width = sheets.span(1, self.lists.len());
            let lists: Vec<_> = self.lists.iter().map(|list| list.rows(width, size)).collect();
            let depth = lists.iter().map(|rows| flow::height(rows)).fold(0.0, f32::max);
            let cell = self.picture.cell_within(sheets.width, bottom - sheets.y - GRID_GAP - depth - 1.0);
            (cell >= self.roomy_cell(sheets)).then_some((cell, lists))
        })
    }

    /// The most legible way to flow the clues around the grid on this page, if there is one.
    fn wrapped(&self, sheets: &Sheets) -> Option<(Wrapped, Vec<Row>)> {
        let is_daily = self.picture.grid.size().area() <= DAILY_SQUARES;
        let least_ems =
            self.lists.iter().map(List::least_width).fold(COLUMN_EMS.0, f32::max).min(COLUMN_EMS.1);
        let mut best: Option<(f32, Wrapped, Vec<Row>)> = None;
        for count in COLUMN_COUNTS {
            let width = sheets.span(1, count);
            let is_legible =
                |size: &f32| (is_daily || *size >= SMALLEST_LARGE_GRID_TYPE) && width / size >= least_ems;
            for size in SIZES.into_iter().filter(is_legible) {
                let rows = std::cell::LazyCell::new(|| self.rows(width, size));
                for plan in self.placings(sheets, count) {
                    let score = legibility(plan.cell, size, width);
                    if best.as_ref().is_none_or(|(best, ..)| score > *best) && plan.columns.hold(&rows) {
                        best = Some((score, plan, rows.to_vec()));
                    }
                }
            }
        }
        best.map(|(_, plan, rows)| (plan, rows))
    }

    /// Each place for the grid over the last few of `count` columns, widest first.
    fn placings(&self, sheets: &Sheets, count: usize) -> impl Iterator<Item = Wrapped> {
        let room = self.bottom - sheets.y;
        let place = move |(spanned, height): (usize, f32)| {
            let span = sheets.span(spanned, count);
            let cell = self.picture.cell_within(span, height);
            let (width, height) = self.picture.extent(cell);
            let mut columns = Columns { bottom: self.bottom, ..sheets.columns(count) };
            let under = &mut columns.corners[count - spanned..];
            for corner in under.iter_mut() {
                corner.y += height + GRID_GAP;
            }
            Wrapped { grid_corner: Point::new(under[0].x + (span - width) / 2.0, sheets.y), cell, columns }
        };
        // A grid narrower than its columns leaves a hole, so only one across the whole page may shrink.
        let whole_page = HEIGHT_SHARES.map(|share| (count, room * share));
        let beside_clues = (1..count).rev().map(move |spanned| (spanned, room));
        beside_clues.chain(whole_page).map(place).filter(|plan| plan.cell >= TIGHT_CELL)
    }

    /// A large grid, then the clues in the largest type that takes the fewest pages.
    fn spread(&self, sheets: &mut Sheets) {
        /// Less room than this under the grid is not worth starting the clues in.
        const LEAST_ROOM: f32 = 90.0;
        self.picture.add_to(sheets, ROOMY_CELL);
        sheets.y += GRID_GAP;
        if sheets.room() < LEAST_ROOM {
            sheets.turn();
        }
        let set = |&(count, size): &(usize, f32)| (self.rows(sheets.span(1, count), size), count);
        let (rows, count) = SPREADS
            .iter()
            .map(set)
            .min_by_key(|(rows, count)| sheets.turns_needed(rows, *count))
            .unwrap_or_default();
        sheets.pour(&rows, count);
    }
}

/// How easy a page is to solve on. Logarithms make each weight the worth of a gain of so many per cent.
fn legibility(cell: f32, size: f32, column_width: f32) -> f32 {
    /// Small type hurts more than small squares, whose weight is 1 until they are roomy.
    const TYPE: f32 = 1.5;
    /// These two only settle near ties.
    const LARGER_SQUARES: f32 = 0.1;
    const WIDER_COLUMNS: f32 = 0.05;
    TYPE * size.ln()
        + cell.min(ROOMY_CELL).ln()
        + LARGER_SQUARES * cell.ln()
        + WIDER_COLUMNS * column_width.ln()
}
