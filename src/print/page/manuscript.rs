//! A submission: the constructor's address and the filled grid, then double-spaced clues beside their answers.

use super::clues::{self, Item, List};
use super::flow::{self, Row};
use super::grid::GridPicture;
use super::heading::{Heading, passage};
use super::sheets::Sheets;
use super::text::{BOLD, Label, Paragraph, REGULAR};
use crate::print::content::Job;
use crate::print::shape::{Page, Point};
use crate::text::counted;

const MARGIN: f32 = 60.0;
const SIZE: f32 = 11.0;
const SMALL_SIZE: f32 = 9.5;
const DOUBLE_SPACING: f32 = 2.2;
/// The share of the line that clues take. Answers get the rest, less a gap.
const CLUE_SHARE: f32 = 0.64;
const ANSWER_GAP: f32 = 16.0;

pub(super) fn lay_out(job: &Job<'_>) -> Vec<Page> {
    let details = job.puzzle.details();
    let mut sheets = Sheets::new(job.settings.paper, MARGIN);
    let mut address = passage(&details.author, BOLD, SIZE, sheets.width, job.fonts);
    address.extend(passage(&details.contact, REGULAR, SIZE, sheets.width, job.fonts));
    sheets.pour(&address, 1);
    sheets.y += if address.is_empty() { 0.0 } else { 18.0 };
    // The name is in the address, so the title needs no byline.
    let heading = Heading::without_byline(job);
    heading.open(&mut sheets);
    sheets.pour(&passage(&statistics(job), REGULAR, SMALL_SIZE, sheets.width, job.fonts), 1);
    sheets.y += 10.0;
    GridPicture::of(job).add_to(&mut sheets, f32::INFINITY);

    let rows: Vec<_> = clues::lists(job).iter().flat_map(|list| list_rows(job, list, sheets.width)).collect();
    if !rows.is_empty() {
        sheets.turn();
        sheets.pour(&rows, 1);
    }
    add_running_head(job, &mut sheets);
    heading.close(sheets)
}

fn statistics(job: &Job<'_>) -> String {
    let grid = job.puzzle.grid();
    let words = counted(job.labeling.word_count(), "word");
    let blocks = counted(grid.block_count(), "black square");
    format!("{} × {}, {words}, {blocks}", grid.size().cols(), grid.size().rows())
}

fn list_rows(job: &Job<'_>, list: &List, width: f32) -> Vec<Row> {
    let heading = Row { gap: 2.0 * SIZE, ..list.heading(SIZE, width) };
    std::iter::once(heading)
        .chain(list.items.iter().flat_map(|item| item_rows(job, list, item, width)))
        .collect()
}

fn item_rows(job: &Job<'_>, list: &List, item: &Item, width: f32) -> Vec<Row> {
    let answer_left = width * CLUE_SHARE + ANSWER_GAP;
    let answer = Paragraph::plain(&job.puzzle.grid().pattern(item.span, "?"), REGULAR, job.fonts);
    let answer = answer.lines(width - answer_left, SIZE);
    let mut lines = list.lines(item, width * CLUE_SHARE, SIZE);
    lines.resize_with(lines.len().max(answer.len()), Vec::new);
    for (line, part) in lines.iter_mut().zip(answer) {
        line.extend(part.into_iter().map(|shape| shape.moved(answer_left, 0.0)));
    }
    flow::paragraph(lines, SIZE, DOUBLE_SPACING, 0.0)
}

/// The name and the title, in the top margin of every page after the first.
fn add_running_head(job: &Job<'_>, sheets: &mut Sheets) {
    let parts = [job.puzzle.author(), job.puzzle.title()].into_iter().filter(|part| !part.trim().is_empty());
    // A title that would make the name tiny is left to the first page.
    let mut head = Label::new(&parts.collect::<Vec<_>>().join(" · "), REGULAR, job.fonts);
    if head.width * SIZE > sheets.width {
        head = Label::new(job.puzzle.author(), REGULAR, job.fonts);
    }
    let at = Point::new(sheets.left, sheets.top - 16.0);
    let size = head.size_within(SMALL_SIZE, sheets.width);
    for page in &mut sheets.pages[1..] {
        page.insert(0, head.clone().starting_at(at, size));
    }
}
