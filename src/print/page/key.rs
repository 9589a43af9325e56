//! A crossword's solution: the filled grid and, for a cryptic, how each clue works.

use super::clues;
use super::flow::{self, Row};
use super::grid::GridPicture;
use super::heading::Heading;
use super::sheets::{NARROW_MARGIN, Sheets};
use super::text::{BOLD, REGULAR};
use crate::print::content::Job;
use crate::print::shape::Page;
use crate::puzzle::markup::{self, Emphasis, Part};
use crate::puzzle::{Clue, Entry};

const COLUMNS: usize = 2;
const TEXT_SIZE: f32 = 9.5;
/// Between the grid and the explanations.
const GAP: f32 = 16.0;
/// To make room for explanations, squares shrink from the second of these sides down to the first.
const CELL_SIDES: (f32, f32) = (17.0, 30.0);

pub(super) fn lay_out(job: &Job<'_>) -> Vec<Page> {
    let heading = Heading::of(job);
    let mut sheets = Sheets::new(job.settings.paper, NARROW_MARGIN);
    heading.open(&mut sheets);
    let picture = GridPicture::of(job);
    let rows = explanations(job, sheets.span(1, COLUMNS));
    if rows.is_empty() {
        picture.add_to(&mut sheets, f32::INFINITY);
    } else {
        // Columns break between clues, so they need a little more than an even share.
        let depth = flow::height(&rows) / COLUMNS as f32 + 2.0 * GAP;
        let cell = picture.cell_within(sheets.width, sheets.room() - GAP - depth);
        picture.add_to(&mut sheets, cell.clamp(CELL_SIDES.0, CELL_SIDES.1));
        sheets.y += GAP;
        sheets.pour(&rows, COLUMNS);
    }
    heading.close(sheets)
}

/// Every clue with its answer, if any clue has an annotation or a marked definition.
fn explanations(job: &Job<'_>, width: f32) -> Vec<Row> {
    let explains = |clue: &Clue| !clue.annotation.is_empty() || markup::has_definition(&clue.text);
    let mut clues = job.labeling.all_entries().filter_map(|entry| job.puzzle.clues().get(entry.span()));
    if !clues.any(explains) {
        return Vec::new();
    }
    let lists = clues::lists_of(job, |entry| explained(job, entry));
    lists.iter().flat_map(|list| list.rows(width, TEXT_SIZE)).collect()
}

/// The clue, then on a new line its answer in bold and its annotation in italic.
fn explained(job: &Job<'_>, entry: &Entry) -> Vec<Part> {
    let mut runs = Vec::new();
    if let Some(answer) = job.answer(entry) {
        markup::push(&mut runs, &format!("\n{answer}"), BOLD);
    }
    if let Some(clue) = job.puzzle.clues().get(entry.span()) {
        markup::push(&mut runs, "  ", REGULAR);
        for run in markup::parse(&clue.annotation) {
            // What is italic within italics is set upright.
            markup::push(&mut runs, &run.text, Emphasis { italic: !run.emphasis.italic, ..run.emphasis });
        }
    }
    let mut parts = job.clue_parts(entry);
    parts.push(Part { runs, is_definition: false });
    parts
}
