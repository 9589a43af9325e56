//! Setting text: cleaning it, breaking it into lines, and fitting it into a space.

use std::ops::Range;

use unicode_linebreak::{BreakOpportunity, linebreaks};
use unicode_normalization::UnicodeNormalization;

use crate::print::font::Fonts;
use crate::print::shape::{HAIRLINE, Point, Shape, Text};
use crate::puzzle::markup::{Emphasis, Part, Run};
use crate::text::printable;

pub(super) const REGULAR: Emphasis = Emphasis { bold: false, italic: false };
pub(super) const BOLD: Emphasis = Emphasis { bold: true, italic: false };
pub(super) const ITALIC: Emphasis = Emphasis { bold: false, italic: true };
/// The height of capitals and digits, in ems.
pub(super) const CAP_HEIGHT: f32 = 0.73;
/// From the baseline to an underline, in ems.
const UNDERLINE_DROP: f32 = 0.15;

/// `text` on one line with its accents composed, and nothing in it that is invisible or that XML forbids.
pub(super) fn clean(text: &str) -> String {
    let is_invisible = |character: &char| {
        matches!(
            character,
            '\u{ad}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
        )
    };
    printable(text).chars().filter(|character| !is_invisible(character)).nfc().collect()
}

/// Text that stays on one line.
#[derive(Clone)]
pub(super) struct Label {
    content: String,
    emphasis: Emphasis,
    /// In ems.
    pub width: f32,
}

impl Label {
    pub fn new(text: &str, emphasis: Emphasis, fonts: &Fonts<'_>) -> Self {
        let content = clean(text.trim());
        Self { width: fonts.width(&content, emphasis), content, emphasis }
    }

    /// The largest size up to `size` at which the label is no wider than `room`.
    pub fn size_within(&self, size: f32, room: f32) -> f32 {
        if self.width * size > room { room / self.width } else { size }
    }

    pub fn starting_at(self, at: Point, size: f32) -> Shape {
        Shape::Text(Text { at, size, emphasis: self.emphasis, content: self.content })
    }

    pub fn ending_at(self, at: Point, size: f32) -> Shape {
        let start = at.moved(-self.width * size, 0.0);
        self.starting_at(start, size)
    }

    /// With the middle of its capitals at `centre`.
    pub fn centred_on(self, centre: Point, size: f32) -> Shape {
        let start = centre.moved(-self.width * size / 2.0, CAP_HEIGHT * size / 2.0);
        self.starting_at(start, size)
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Style {
    emphasis: Emphasis,
    is_underlined: bool,
}

struct Letter {
    character: char,
    style: Style,
    advance: f32,
    break_after: Option<BreakOpportunity>,
}

/// Text that is measured once, and can then be wrapped cheaply at many widths.
pub(super) struct Paragraph(Vec<Letter>);

impl Paragraph {
    pub fn plain(text: &str, emphasis: Emphasis, fonts: &Fonts<'_>) -> Self {
        Self::new(&[Run { text: text.trim().to_owned(), emphasis }], fonts)
    }

    pub fn new(runs: &[Run], fonts: &Fonts<'_>) -> Self {
        Self::underlining_definitions(&[Part { runs: runs.to_vec(), is_definition: false }], fonts)
    }

    pub fn underlining_definitions(parts: &[Part], fonts: &Fonts<'_>) -> Self {
        let mut letters = Vec::new();
        for part in parts {
            for Run { text, emphasis } in &part.runs {
                let style = Style { emphasis: *emphasis, is_underlined: part.is_definition };
                let letter = |character, advance| Letter { character, style, advance, break_after: None };
                for (index, line) in text.split('\n').enumerate() {
                    if index > 0 {
                        letters.push(letter('\n', 0.0));
                    }
                    let glyphs = fonts.glyphs(&clean(line), *emphasis);
                    letters.extend(glyphs.iter().map(|glyph| letter(glyph.character, glyph.advance)));
                }
            }
        }
        let text: String = letters.iter().map(|letter| letter.character).collect();
        // "17-Across" stays on one line.
        let follows_a_number = |at: usize| {
            text[..at].strip_suffix('-').is_some_and(|rest| rest.ends_with(|c: char| c.is_ascii_digit()))
        };
        let mut breaks = linebreaks(&text)
            .filter(|&(at, kind)| kind == BreakOpportunity::Mandatory || !follows_a_number(at))
            .peekable();
        let mut end = 0;
        for letter in &mut letters {
            end += letter.character.len_utf8();
            letter.break_after = breaks.next_if(|&(at, _)| at == end).map(|(_, kind)| kind);
        }
        Self(letters)
    }

    /// The width on a single line, in ems.
    pub fn width(&self) -> f32 {
        self.0.iter().map(|letter| letter.advance).sum()
    }

    /// The width of the longest piece that has no place to break, in ems.
    pub fn widest_word(&self) -> f32 {
        let words = self.0.split_inclusive(|letter| letter.break_after.is_some());
        words.map(|word| word.iter().map(|letter| letter.advance).sum()).fold(0.0, f32::max)
    }

    /// The lines within `width` points, each with its baseline starting at the origin.
    pub fn lines(&self, width: f32, size: f32) -> Vec<Vec<Shape>> {
        self.wrap(width / size).map(|line| self.set(line, size)).collect()
    }

    fn wrap(&self, ems: f32) -> impl Iterator<Item = Range<usize>> {
        let mut start = 0;
        std::iter::from_fn(move || {
            let line = (start < self.0.len()).then(|| start..self.line_end(start, ems))?;
            start = line.end;
            Some(line)
        })
    }

    /// A word that is wider than a whole line is broken where the line is full.
    fn line_end(&self, start: usize, ems: f32) -> usize {
        let mut width = 0.0;
        let mut last_break = None;
        for (index, letter) in self.0.iter().enumerate().skip(start) {
            width += letter.advance;
            if width > ems && index > start && letter.advance > 0.0 && letter.character != ' ' {
                return last_break.unwrap_or(index);
            }
            match letter.break_after {
                Some(BreakOpportunity::Mandatory) => return index + 1,
                Some(BreakOpportunity::Allowed) => last_break = Some(index + 1),
                None => {}
            }
        }
        self.0.len()
    }

    fn set(&self, line: Range<usize>, size: f32) -> Vec<Shape> {
        let letters = &self.0[line];
        let length =
            letters.iter().rposition(|letter| !letter.character.is_whitespace()).map_or(0, |last| last + 1);
        let mut shapes = Vec::new();
        let mut at = Point::default();
        for run in letters[..length].chunk_by(|one, other| one.style == other.style) {
            let Style { emphasis, is_underlined } = run[0].style;
            let width = size * run.iter().map(|letter| letter.advance).sum::<f32>();
            let content = run.iter().map(|letter| letter.character).collect();
            shapes.push(Shape::Text(Text { at, size, emphasis, content }));
            if is_underlined {
                let start = at.moved(0.0, UNDERLINE_DROP * size);
                shapes.push(Shape::rule(start, start.moved(width, 0.0), HAIRLINE));
            }
            at.x += width;
        }
        shapes
    }
}
