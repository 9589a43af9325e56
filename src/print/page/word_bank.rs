//! A worksheet's list of words, or of a word search's clues, in order down its columns.

use super::flow::{self, Row};
use super::heading::subheading;
use super::sheets::Sheets;
use super::text::{BOLD, Label, Paragraph, REGULAR};
use crate::print::font::Fonts;

/// Type sizes. The largest for which the page has room is taken, or else the last.
const WORD_SIZES: [f32; 4] = [16.0, 14.0, 12.0, 10.5];
const CLUE_SIZES: [f32; 3] = [13.0, 12.0, 10.5];
const NAME_SIZE: f32 = 11.5;
const MOST_COLUMNS: usize = 6;
const CLUE_COLUMNS: usize = 2;
/// Between columns and between rows, in ems.
const COLUMN_GAP: f32 = 1.5;
const ROW_GAP: f32 = 0.25;
const LEADING: f32 = 1.2;
const SPACE_ABOVE: f32 = 14.0;

/// Without items there is no name either.
#[derive(Default)]
pub(super) struct WordBank(Vec<Row>);

impl WordBank {
    /// `words` in as many columns as fit `width`. `has_room` says whether the page can spare a height.
    pub fn of_words(
        name: &str,
        words: &[String],
        width: f32,
        fonts: &Fonts<'_>,
        has_room: impl Fn(f32) -> bool,
    ) -> Self {
        let words: Vec<_> = words.iter().map(|word| Paragraph::plain(word, REGULAR, fonts)).collect();
        let widest = words.iter().map(Paragraph::width).fold(0.0, f32::max) + COLUMN_GAP;
        let name = Label::new(name, BOLD, fonts);
        Self::largest(&WORD_SIZES, has_room, |size| {
            let columns = ((width / (widest * size)) as usize).clamp(1, MOST_COLUMNS);
            Self::set(&name, &words, columns, width, size)
        })
    }

    pub fn of_clues(
        name: &str,
        clues: &[Paragraph],
        width: f32,
        fonts: &Fonts<'_>,
        has_room: impl Fn(f32) -> bool,
    ) -> Self {
        let name = Label::new(name, BOLD, fonts);
        Self::largest(&CLUE_SIZES, has_room, |size| Self::set(&name, clues, CLUE_COLUMNS, width, size))
    }

    fn largest(sizes: &[f32], has_room: impl Fn(f32) -> bool, set: impl Fn(f32) -> Self) -> Self {
        let mut bank = Self::default();
        for &size in sizes {
            bank = set(size);
            if bank.0.is_empty() || has_room(bank.height()) {
                break;
            }
        }
        bank
    }

    fn set(name: &Label, items: &[Paragraph], columns: usize, width: f32, size: f32) -> Self {
        if items.is_empty() {
            return Self::default();
        }
        let depth = items.len().div_ceil(columns);
        // Columns that would stay empty give their room to the others, unless there is only one row.
        let used_columns = if depth > 1 { items.len().div_ceil(depth) } else { columns };
        let pitch = width / used_columns as f32;
        let mut rows = vec![subheading(name.clone(), NAME_SIZE, width)];
        for first in 0..depth {
            let mut lines = vec![Vec::new()];
            for (column, item) in items[first..].iter().step_by(depth).enumerate() {
                let own = item.lines(pitch - size, size);
                lines.resize_with(lines.len().max(own.len()), Vec::new);
                for (line, shapes) in lines.iter_mut().zip(own) {
                    line.extend(shapes.into_iter().map(|shape| shape.moved(pitch * column as f32, 0.0)));
                }
            }
            rows.extend(flow::paragraph(lines, size, LEADING, ROW_GAP * size));
        }
        Self(rows)
    }

    /// The room that [`WordBank::add_to`] takes.
    pub fn height(&self) -> f32 {
        if self.0.is_empty() { 0.0 } else { SPACE_ABOVE + flow::height(&self.0) + 1.0 }
    }

    pub fn add_to(&self, sheets: &mut Sheets) {
        sheets.y += SPACE_ABOVE;
        sheets.pour(&self.0, 1);
    }
}
