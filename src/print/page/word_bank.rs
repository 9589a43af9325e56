//! A worksheet's list of words, in alphabetical order down its columns.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::flow::{self, Row};
use super::heading::subheading;
use super::sheets::Sheets;
use super::text::{BOLD, Label, Paragraph, REGULAR};
use crate::print::font::Fonts;

const SIZE: f32 = 10.5;
const MOST_COLUMNS: usize = 6;
const SPACE_ABOVE: f32 = 14.0;

#[derive(Default)]
pub(super) struct WordBank(Vec<Row>);

impl WordBank {
    /// The words under `title`, set to `width`. Without words there is no title either.
    pub fn new(title: &str, mut words: Vec<String>, width: f32, fonts: &Fonts<'_>) -> Self {
        if words.is_empty() {
            return Self::default();
        }
        words.sort_by_cached_key(|word| (sort_key(word), word.clone()));
        let words: Vec<_> = words.iter().map(|word| Paragraph::plain(word, REGULAR, fonts)).collect();
        let widest = words.iter().map(Paragraph::width).fold(0.0, f32::max) + 1.5;
        let columns = ((width / (widest * SIZE)) as usize).clamp(1, MOST_COLUMNS);
        let (pitch, depth) = (width / columns as f32, words.len().div_ceil(columns));
        let mut rows = vec![subheading(Label::new(title, BOLD, fonts), SIZE + 1.0, width)];
        for first in 0..depth {
            // Only a word that has the whole width to itself can need a second line.
            let mut lines = words[first].lines(pitch, SIZE);
            lines.resize_with(lines.len().max(1), Vec::new);
            for (column, word) in words[first..].iter().step_by(depth).enumerate().skip(1) {
                let shapes = word.lines(pitch, SIZE).into_iter().flatten();
                lines[0].extend(shapes.map(|shape| shape.moved(pitch * column as f32, 0.0)));
            }
            rows.extend(flow::paragraph(lines, SIZE, 1.2, 2.5));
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

/// Letter by letter, whatever the case, accents and spaces.
fn sort_key(word: &str) -> String {
    let counts = |character: &char| character.is_alphanumeric() && !is_combining_mark(*character);
    word.nfd().filter(counts).flat_map(char::to_uppercase).collect()
}
