//! What surrounds any puzzle: title, byline and notes above it, copyright and page numbers below.

use super::flow::{self, Row};
use super::sheets::Sheets;
use super::text::{BOLD, ITALIC, Label, Paragraph, REGULAR, clean};
use crate::print::font::Fonts;
use crate::print::shape::{Document, Point, Shape};
use crate::puzzle::markup::Emphasis;

const TITLE_SIZE: f32 = 20.0;
const LONG_TITLE_SIZE: f32 = 14.0;
const BYLINE_SIZE: f32 = 10.5;
const NOTES_SIZE: f32 = 9.5;
const FOOTER_SIZE: f32 = 7.5;
const PAGE_NUMBER_WIDTH: f32 = 70.0;

/// Any field may be empty, or of any length.
#[derive(Default)]
pub(super) struct Heading<'a> {
    pub title: &'a str,
    pub author: &'a str,
    pub editor: &'a str,
    pub notes: &'a str,
    pub copyright: &'a str,
}

impl Heading<'_> {
    /// Adds what goes above the puzzle, leaving at least half a page for it.
    pub fn open(&self, sheets: &mut Sheets, fonts: &Fonts<'_>) {
        let mut rows = self.masthead(sheets.width, fonts);
        if !rows.is_empty() {
            rows.push(rule(sheets.width));
        }
        rows.extend(passage(self.notes, ITALIC, NOTES_SIZE, sheets.width, fonts));
        if self.copyright_line(sheets, fonts).is_none() {
            rows.extend(passage(self.copyright, REGULAR, FOOTER_SIZE, sheets.width, fonts));
        }
        sheets.pour(&rows, 1);
        sheets.y += if rows.is_empty() { 0.0 } else { 9.0 };
        if sheets.room() < (sheets.bottom - sheets.top) / 2.0 {
            sheets.turn();
        }
    }

    /// Adds a footer to every page.
    pub fn close(&self, mut sheets: Sheets, fonts: &Fonts<'_>) -> Document {
        let start = Point::new(sheets.left, sheets.footer_baseline());
        let copyright = self.copyright_line(&sheets, fonts).filter(|line| line.width > 0.0);
        let count = sheets.pages.len();
        for (index, page) in sheets.pages.iter_mut().enumerate() {
            page.extend(copyright.clone().map(|line| line.starting_at(start, FOOTER_SIZE)));
            if count > 1 {
                let number = Label::new(&format!("Page {} of {count}", index + 1), REGULAR, fonts);
                page.push(number.ending_at(start.moved(sheets.width, 0.0), FOOTER_SIZE));
            }
        }
        let title = if self.title.trim().is_empty() { "Puzzle".to_owned() } else { clean(self.title) };
        Document {
            title,
            author: clean(self.author),
            paper: sheets.paper,
            pages: sheets.pages,
            warnings: Vec::new(),
        }
    }

    /// The title with the byline at its right if there is room, and otherwise under it.
    fn masthead(&self, width: f32, fonts: &Fonts<'_>) -> Vec<Row> {
        let byline = self.byline();
        let (title, credit) = (Label::new(self.title, BOLD, fonts), Label::new(&byline, REGULAR, fonts));
        let fits = (title.width + 1.0) * TITLE_SIZE + credit.width * BYLINE_SIZE < width;
        if fits && title.width > 0.0 && credit.width > 0.0 {
            let title = title.starting_at(Point::default(), TITLE_SIZE);
            let credit = credit.ending_at(Point::new(width, 0.0), BYLINE_SIZE);
            return vec![Row::of_type([title, credit], TITLE_SIZE, 1.2)];
        }
        let size = title.size_within(TITLE_SIZE, width - 1.0).max(LONG_TITLE_SIZE);
        let mut rows = passage(self.title, BOLD, size, width, fonts);
        rows.extend(passage(&byline, REGULAR, BYLINE_SIZE, width, fonts));
        rows
    }

    fn byline(&self) -> String {
        let author = match self.author.trim() {
            // Many files have the "By" in the author's name.
            name if name.is_empty() || name.to_lowercase().starts_with("by ") => name.to_owned(),
            name => format!("By {name}"),
        };
        match self.editor.trim() {
            "" => author,
            editor if author.is_empty() => format!("Edited by {editor}"),
            editor => format!("{author} · Edited by {editor}"),
        }
    }

    /// The copyright, unless it is too long for the footer.
    fn copyright_line(&self, sheets: &Sheets, fonts: &Fonts<'_>) -> Option<Label> {
        Some(Label::new(self.copyright, REGULAR, fonts))
            .filter(|line| line.width * FOOTER_SIZE <= sheets.width - PAGE_NUMBER_WIDTH)
    }
}

/// Plain text, wrapped to `width`.
pub(super) fn passage(text: &str, emphasis: Emphasis, size: f32, width: f32, fonts: &Fonts<'_>) -> Vec<Row> {
    flow::paragraph(Paragraph::plain(text, emphasis, fonts).lines(width, size), size, 1.25, 3.0)
}

/// The name of a list, over a hairline. It is never left at the foot of a column.
pub(super) fn subheading(name: Label, size: f32, width: f32) -> Row {
    let under = Point::new(0.0, size * 0.35);
    let shapes = [name.starting_at(Point::default(), size), Shape::rule(under, under.moved(width, 0.0), 0.5)];
    Row { gap: size, height: size * 1.25, stays_with_next: true, ..Row::of_type(shapes, size, 0.9) }
}

fn rule(width: f32) -> Row {
    let line = Shape::rule(Point::new(0.0, 3.0), Point::new(width, 3.0), 1.0);
    Row { height: 5.0, shapes: vec![line], ..Row::default() }
}
