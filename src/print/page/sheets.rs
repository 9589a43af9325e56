//! A growing pile of pages, filled from the top down.

use super::flow::{Columns, Row};
use crate::print::settings::Paper;
use crate::print::shape::{Page, Point};

/// Half an inch, which every office printer can manage.
pub(super) const NARROW_MARGIN: f32 = 36.0;
const GUTTER: f32 = 12.0;
/// Kept clear above the bottom margin, for the copyright and the page number.
const FOOTER: f32 = 16.0;

pub(super) struct Sheets {
    /// Never empty.
    pub pages: Vec<Page>,
    pub left: f32,
    pub width: f32,
    pub top: f32,
    pub bottom: f32,
    /// Where the free part of the last page begins.
    pub y: f32,
}

impl Sheets {
    pub fn new(paper: Paper, margin: f32) -> Self {
        let (width, height) = paper.size();
        let width = width - 2.0 * margin;
        let bottom = height - margin - FOOTER;
        Self { pages: vec![Page::new()], left: margin, width, top: margin, bottom, y: margin }
    }

    pub fn page(&mut self) -> &mut Page {
        self.pages.last_mut().expect("there is always a page")
    }

    pub fn room(&self) -> f32 {
        self.bottom - self.y
    }

    pub fn footer_baseline(&self) -> f32 {
        self.bottom + FOOTER
    }

    /// Starts a new page, unless this one is still blank.
    pub fn turn(&mut self) {
        if !self.page().is_empty() {
            self.pages.push(Page::new());
        }
        self.y = self.top;
    }

    /// The width of `spanned` neighbouring columns out of `count`.
    pub fn span(&self, spanned: usize, count: usize) -> f32 {
        (self.width + GUTTER) / count as f32 * spanned as f32 - GUTTER
    }

    /// The free part of the page, in `count` columns.
    pub fn columns(&self, count: usize) -> Columns {
        let corner = |index| Point::new(self.left + self.span(index, count) + GUTTER, self.y);
        Columns { corners: (0..count).map(corner).collect(), bottom: self.bottom }
    }

    /// How many more pages [`Sheets::pour`] would start.
    pub fn turns_needed(&self, rows: &[Row], count: usize) -> usize {
        let whole_page = Self { y: self.top, pages: Vec::new(), ..*self }.columns(count);
        let mut rest = self.columns(count).overflow(rows);
        let mut turns = 0;
        while !rest.is_empty() {
            rest = whole_page.overflow(rest);
            turns += 1;
        }
        turns
    }

    /// Adds `rows` in `count` balanced columns, on as many pages as they need.
    pub fn pour(&mut self, mut rows: &[Row], count: usize) {
        while !rows.is_empty() {
            let before = rows.len();
            let was_blank = self.y <= self.top;
            (self.y, rows) = self.columns(count).pour(rows, self.page());
            assert!(rows.len() < before || !was_blank, "rows that stay together are shorter than a page");
            if !rows.is_empty() {
                self.pages.push(Page::new());
                self.y = self.top;
            }
        }
    }
}
