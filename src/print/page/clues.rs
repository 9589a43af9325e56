//! The clue lists as they are printed.

use super::flow::{self, Row};
use super::heading::subheading;
use super::text::{BOLD, Label, Paragraph};
use crate::print::content::Job;
use crate::print::shape::{Point, Shape};
use crate::puzzle::markup::{Part, Run};
use crate::puzzle::{Direction, Entry, Span};

/// Between a number and its clue, in ems.
const NUMBER_GAP: f32 = 0.55;
/// The height of a line, and the size of a list's name, as multiples of the type size.
const LEADING: f32 = 1.14;
const HEADING_SCALE: f32 = 1.15;
/// Between clues, in ems. Type under [`SMALL_TYPE`] is only chosen for a crowded page, so it is set closer.
const CLUE_GAP: f32 = 0.35;
const CROWDED_CLUE_GAP: f32 = 0.2;
const SMALL_TYPE: f32 = 10.0;

pub(super) struct Item {
    pub span: Span,
    number: Label,
    clue: Paragraph,
    /// Whether the clue begins with the ",4" of "1,4", which must touch the number.
    continues_number: bool,
}

/// The clues of one direction.
pub(super) struct List {
    name: Label,
    pub items: Vec<Item>,
    /// From the left of the column to the clues, in ems.
    indent: f32,
}

/// The clues as a solver sees them.
pub(super) fn lists(job: &Job<'_>) -> Vec<List> {
    lists_of(job, |entry| vec![Part { runs: job.clue(entry), is_definition: false }])
}

/// Across then Down, without a direction that has no entries. Each entry has the text that `wording` gives.
pub(super) fn lists_of(job: &Job<'_>, wording: impl Fn(&Entry) -> Vec<Part>) -> Vec<List> {
    let item = |entry: &Entry| {
        let mut parts = wording(entry);
        let further = job.further_numbers(entry);
        if !further.is_empty() {
            let runs = vec![Run { text: format!("{further} "), emphasis: BOLD }];
            parts.insert(0, Part { runs, is_definition: false });
        }
        Item {
            span: entry.span(),
            number: Label::new(&entry.number().to_string(), BOLD, job.fonts),
            clue: Paragraph::underlining_definitions(&parts, job.fonts),
            continues_number: !further.is_empty(),
        }
    };
    let highest = job.labeling.all_entries().map(Entry::number).max().unwrap_or(0);
    let indent = job.fonts.width(&highest.to_string(), BOLD) + NUMBER_GAP;
    let list = |direction: Direction| List {
        name: Label::new(&job.wording.capitals(job.wording.direction(direction)), BOLD, job.fonts),
        items: job.labeling.entries(direction).iter().map(item).collect(),
        indent,
    };
    Direction::BOTH.into_iter().map(list).filter(|list| !list.items.is_empty()).collect()
}

impl List {
    pub fn heading(&self, size: f32, width: f32) -> Row {
        subheading(self.name.clone(), size * HEADING_SCALE, width)
    }

    /// The lines of one clue, with its number hanging at the left of the first.
    pub fn lines(&self, item: &Item, width: f32, size: f32) -> Vec<Vec<Shape>> {
        let indent = self.indent * size;
        let number_end = indent - NUMBER_GAP * size;
        let mut lines = vec![vec![item.number.clone().ending_at(Point::new(number_end, 0.0), size)]];
        for (index, line) in item.clue.lines(width - indent, size).into_iter().enumerate() {
            let left = if index == 0 && item.continues_number { number_end } else { indent };
            lines.resize_with(index + 1, Vec::new);
            lines[index].extend(line.into_iter().map(|shape| shape.moved(left, 0.0)));
        }
        lines
    }

    /// The list as a newspaper sets it.
    pub fn rows(&self, width: f32, size: f32) -> Vec<Row> {
        let gap = size * if size < SMALL_TYPE { CROWDED_CLUE_GAP } else { CLUE_GAP };
        let clues = self
            .items
            .iter()
            .flat_map(|item| flow::paragraph(self.lines(item, width, size), size, LEADING, gap));
        std::iter::once(self.heading(size, width)).chain(clues).collect()
    }

    /// The narrowest column that breaks no word, in ems.
    pub fn least_width(&self) -> f32 {
        self.indent + self.items.iter().map(|item| item.clue.widest_word()).fold(0.0, f32::max)
    }

    /// The length of all the clues on one line, in ems.
    pub fn total_width(&self) -> f32 {
        self.items.iter().map(|item| self.indent + item.clue.width()).sum()
    }
}
