//! What surrounds any puzzle: title, byline and notes above it, copyright and page numbers below.

use super::flow::{self, Row};
use super::sheets::Sheets;
use super::text::{BOLD, ITALIC, Label, Paragraph, REGULAR};
use crate::print::content::Job;
use crate::print::font::Fonts;
use crate::print::shape::{HAIRLINE, Page, Point, Shape};
use crate::print::wording::fill;
use crate::puzzle::markup::Emphasis;

pub(super) const INSTRUCTION_SIZE: f32 = 10.5;
const TITLE_SIZE: f32 = 20.0;
const LONG_TITLE_SIZE: f32 = 14.0;
const BYLINE_SIZE: f32 = 10.5;
const NOTES_SIZE: f32 = 9.5;
const FOOTER_SIZE: f32 = 7.5;
const PAGE_NUMBER_WIDTH: f32 = 70.0;
/// Between the heading and the puzzle.
const GAP_BELOW: f32 = 9.0;

/// Any of its texts may be empty, or of any length.
pub(super) struct Heading<'a> {
    job: &'a Job<'a>,
    byline: String,
}

impl<'a> Heading<'a> {
    pub fn of(job: &'a Job<'a>) -> Self {
        Self { job, byline: job.byline() }
    }

    pub fn without_byline(job: &'a Job<'a>) -> Self {
        Self { job, byline: String::new() }
    }

    /// Adds what goes above the puzzle, leaving at least half a page for it.
    pub fn open(&self, sheets: &mut Sheets) {
        let fonts = self.job.fonts;
        let details = self.job.puzzle.details();
        let mut rows = self.masthead(sheets.width);
        if !rows.is_empty() {
            rows.push(rule(sheets.width));
        }
        rows.extend(passage(&details.notes, ITALIC, NOTES_SIZE, sheets.width, fonts));
        if self.copyright_line(sheets).is_none() {
            rows.extend(passage(&details.copyright, REGULAR, FOOTER_SIZE, sheets.width, fonts));
        }
        if !rows.is_empty() {
            sheets.pour(&rows, 1);
            sheets.y += GAP_BELOW;
        }
        if sheets.room() < (sheets.bottom - sheets.top) / 2.0 {
            sheets.turn();
        }
    }

    /// Adds a footer to every page.
    pub fn close(&self, mut sheets: Sheets) -> Vec<Page> {
        let start = Point::new(sheets.left, sheets.footer_baseline());
        let copyright = self.copyright_line(&sheets).filter(|line| line.width > 0.0);
        let count = sheets.pages.len();
        let numbering = fill(&self.job.wording.page, "count", count);
        for (index, page) in sheets.pages.iter_mut().enumerate() {
            page.extend(copyright.clone().map(|line| line.starting_at(start, FOOTER_SIZE)));
            if count > 1 {
                let number = Label::new(&fill(&numbering, "number", index + 1), REGULAR, self.job.fonts);
                page.push(number.ending_at(start.moved(sheets.width, 0.0), FOOTER_SIZE));
            }
        }
        sheets.pages
    }

    /// The title with the byline at its right if there is room, and otherwise under it.
    fn masthead(&self, width: f32) -> Vec<Row> {
        let fonts = self.job.fonts;
        let title_text = self.job.title();
        let title = Label::new(&title_text, BOLD, fonts);
        let credit = Label::new(&self.byline, REGULAR, fonts);
        let fits = (title.width + 1.0) * TITLE_SIZE + credit.width * BYLINE_SIZE < width;
        if fits && title.width > 0.0 && credit.width > 0.0 {
            let title = title.starting_at(Point::default(), TITLE_SIZE);
            let credit = credit.ending_at(Point::new(width, 0.0), BYLINE_SIZE);
            return vec![Row::of_type([title, credit], TITLE_SIZE, 1.2)];
        }
        let size = title.size_within(TITLE_SIZE, width - 1.0).max(LONG_TITLE_SIZE);
        let mut rows = passage(&title_text, BOLD, size, width, fonts);
        rows.extend(passage(&self.byline, REGULAR, BYLINE_SIZE, width, fonts));
        rows
    }

    /// The copyright, unless it is too long for the footer.
    fn copyright_line(&self, sheets: &Sheets) -> Option<Label> {
        let line = Label::new(&self.job.puzzle.details().copyright, REGULAR, self.job.fonts);
        (line.width * FOOTER_SIZE <= sheets.width - PAGE_NUMBER_WIDTH).then_some(line)
    }
}

/// Plain text, wrapped to `width`.
pub(super) fn passage(text: &str, emphasis: Emphasis, size: f32, width: f32, fonts: &Fonts<'_>) -> Vec<Row> {
    flow::paragraph(Paragraph::plain(text, emphasis, fonts).lines(width, size), size, 1.25, 3.0)
}

/// The name of a list, over a hairline. It is never left at the foot of a column.
pub(super) fn subheading(name: Label, size: f32, width: f32) -> Row {
    let under = Point::new(0.0, size * 0.35);
    let shapes =
        [name.starting_at(Point::default(), size), Shape::rule(under, under.moved(width, 0.0), HAIRLINE)];
    Row { gap: size, height: size * 1.25, stays_with_next: true, ..Row::of_type(shapes, size, 0.9) }
}

/// "Name ______  Date ____", with room above to write.
pub(super) fn name_line(width: f32, job: &Job<'_>) -> Row {
    let field = |name: &str, from: f32, to: f32| {
        let label = Label::new(name, REGULAR, job.fonts);
        let rule = Shape::rule(
            Point::new(from + (label.width + 0.5) * BYLINE_SIZE, 1.5),
            Point::new(to, 1.5),
            HAIRLINE,
        );
        [label.starting_at(Point::new(from, 0.0), BYLINE_SIZE), rule]
    };
    let fields = [field(&job.wording.name, 0.0, width * 0.64), field(&job.wording.date, width * 0.68, width)];
    Row::of_type(fields.into_iter().flatten(), BYLINE_SIZE, 2.8)
}

fn rule(width: f32) -> Row {
    let line = Shape::rule(Point::new(0.0, 3.0), Point::new(width, 3.0), 1.0);
    Row { height: 5.0, shapes: vec![line], ..Row::default() }
}
