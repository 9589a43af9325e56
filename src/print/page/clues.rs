//! The clue lists as they are printed, and what is missing from them.

use std::collections::BTreeMap;

use super::Job;
use super::flow::{self, Row};
use super::heading::subheading;
use super::text::{BOLD, Label, Paragraph, REGULAR};
use crate::print::first_few;
use crate::print::shape::{Point, Shape};
use crate::puzzle::markup::{self, Run};
use crate::puzzle::{Clue, Direction, Entry, Labeling, Puzzle, Span};

/// Between a number and its clue, in ems.
const NUMBER_GAP: f32 = 0.55;

pub(super) struct Item {
    pub span: Span,
    number: Label,
    clue: Paragraph,
}

/// The clues of one direction.
pub(super) struct List {
    name: Label,
    pub items: Vec<Item>,
    /// From the left of the column to the clues, in ems.
    indent: f32,
}

/// Across then Down, without a direction that has no entries.
pub(super) fn lists(job: &Job<'_>) -> Vec<List> {
    let heads = job.puzzle.clues().link_heads(&job.labeling);
    let item = |entry: &Entry| Item {
        span: entry.span(),
        number: Label::new(&entry.number().to_string(), BOLD, job.fonts),
        clue: Paragraph::new(&wording(job, entry, &heads), job.fonts),
    };
    let highest = job.labeling.all_entries().map(Entry::number).max().unwrap_or(0);
    let indent = job.fonts.width(&highest.to_string(), BOLD) + NUMBER_GAP;
    let list = |direction: Direction| List {
        name: Label::new(&direction.to_string().to_uppercase(), BOLD, job.fonts),
        items: job.labeling.entries(direction).iter().map(item).collect(),
        indent,
    };
    Direction::BOTH.into_iter().map(list).filter(|list| !list.items.is_empty()).collect()
}

fn wording(job: &Job<'_>, entry: &Entry, heads: &BTreeMap<Span, Entry>) -> Vec<Run> {
    let clue = job.puzzle.clues().get(entry.span());
    let mut runs = Vec::new();
    if let Some(head) = heads.get(&entry.span()).filter(|_| job.puzzle.clue(entry).is_none()) {
        markup::push(&mut runs, &format!("See {head}"), REGULAR);
    } else if let Some(clue) = clue {
        for linked in clue.linked.iter().filter_map(|&span| job.labeling.entry(span)) {
            markup::push(&mut runs, &format!("& {linked} "), BOLD);
        }
        runs.extend(clue.runs());
    }
    runs
}

impl List {
    pub fn heading(&self, size: f32, width: f32) -> Row {
        subheading(self.name.clone(), size * 1.15, width)
    }

    /// The lines of one clue, with its number hanging at the left of the first.
    pub fn lines(&self, item: &Item, width: f32, size: f32) -> Vec<Vec<Shape>> {
        let indent = self.indent * size;
        let indented = |line: Vec<Shape>| line.into_iter().map(|shape| shape.moved(indent, 0.0)).collect();
        let mut lines: Vec<Vec<Shape>> =
            item.clue.lines(width - indent, size).into_iter().map(indented).collect();
        lines.resize_with(lines.len().max(1), Vec::new);
        lines[0].insert(0, item.number.clone().ending_at(Point::new(indent - NUMBER_GAP * size, 0.0), size));
        lines
    }

    /// The list as a newspaper sets it.
    pub fn rows(&self, width: f32, size: f32) -> Vec<Row> {
        // Small type is only chosen when the page is crowded, so it is also set closer.
        let gap = size * if size < 10.0 { 0.2 } else { 0.35 };
        let clues = self
            .items
            .iter()
            .flat_map(|item| flow::paragraph(self.lines(item, width, size), size, 1.14, gap));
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

/// Whether any entry has a clue.
pub(super) fn has_any(puzzle: &Puzzle, labeling: &Labeling) -> bool {
    labeling.all_entries().any(|entry| puzzle.clues().get(entry.span()).is_some())
}

/// The complete answers, with linked entries joined.
pub(super) fn answers(job: &Job<'_>) -> Vec<String> {
    let (clues, grid) = (job.puzzle.clues(), job.puzzle.grid());
    let heads = clues.link_heads(&job.labeling);
    let answer = |entry: &Entry| match clues.get(entry.span()) {
        Some(clue) => clue.answer(entry.span(), grid).map(|answer| spaced(answer, clue)),
        None => entry.answer(grid),
    };
    job.labeling.all_entries().filter(|entry| !heads.contains_key(&entry.span())).filter_map(answer).collect()
}

/// `ICECREAM` as `ICE CREAM`, if the clue's enumeration is `3,5`.
fn spaced(answer: String, clue: &Clue) -> String {
    let mut letters = answer.chars();
    let (mut words, mut total) = (String::new(), 0usize);
    for part in clue.enumeration.split_inclusive([',', '-', ' ']).filter(|part| *part != " ") {
        let Ok(length) = part.trim_end_matches([',', '-', ' ']).parse() else { return answer };
        total = total.saturating_add(length);
        words.extend(letters.by_ref().take(length));
        words.push(if part.ends_with('-') { '-' } else { ' ' });
    }
    if total == answer.chars().count() { words.trim_end_matches([' ', '-']).to_owned() } else { answer }
}

pub(super) fn warnings(puzzle: &Puzzle, labeling: &Labeling) -> Vec<String> {
    let mut warnings = Vec::new();
    let heads = puzzle.clues().link_heads(labeling);
    let lacks_clue = |entry: &&Entry| puzzle.clue(entry).is_none() && !heads.contains_key(&entry.span());
    let unclued: Vec<_> = labeling.all_entries().filter(lacks_clue).collect();
    if !has_any(puzzle, labeling) {
        warnings.push("the puzzle has no clues".to_owned());
    } else if !unclued.is_empty() {
        warnings.push(format!("there is no clue for {}", first_few(&unclued)));
    }
    let numbers = puzzle.grid().size().positions().filter_map(|position| labeling.number_at(position));
    let begins_nothing =
        |&number: &u32| Direction::BOTH.iter().all(|&way| labeling.entry_numbered(number, way).is_none());
    let idle: Vec<_> = numbers.filter(begins_nothing).collect();
    if !idle.is_empty() {
        warnings.push(format!(
            "some numbers begin no entry and so have no clue ({}): --numbering standard leaves them out",
            first_few(&idle)
        ));
    }
    warnings
}
