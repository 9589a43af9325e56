//! One square of a grid.

use compact_str::CompactString;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Open,
    Black,
    Void,
}

/// A square is black, void (not part of the puzzle) or open. Only an open square has text or marks:
/// the setters leave the other kinds as they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Square {
    kind: Kind,
    text: CompactString,
    circled: bool,
    shaded: bool,
    locked: bool,
}

impl Square {
    /// An open square with nothing in it.
    pub const EMPTY: Self = Self::plain(Kind::Open);
    /// A black square.
    pub const BLACK: Self = Self::plain(Kind::Black);
    /// A gap in the puzzle's outline.
    pub const VOID: Self = Self::plain(Kind::Void);

    const fn plain(kind: Kind) -> Self {
        Self { kind, text: CompactString::const_new(""), circled: false, shaded: false, locked: false }
    }

    /// An open square that holds `text`, tidied as by [`Square::set_text`].
    pub fn with_text(text: &str) -> Self {
        let mut square = Self::EMPTY;
        square.set_text(text);
        square
    }

    /// Whether the square is white, with or without a letter.
    pub fn is_open(&self) -> bool {
        self.kind == Kind::Open
    }

    /// Whether the square is black.
    pub fn is_black(&self) -> bool {
        self.kind == Kind::Black
    }

    /// Whether the square is outside the puzzle's outline.
    pub fn is_void(&self) -> bool {
        self.kind == Kind::Void
    }

    /// Whether the square is open and waits for a letter.
    pub(crate) fn is_unfilled(&self) -> bool {
        self.is_open() && self.text.is_empty()
    }

    /// The letter, the whole of a rebus, or `""`.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the square holds more than one letter. A letter is a grapheme, so `É` is one.
    pub fn is_rebus(&self) -> bool {
        self.text.len() > 1 && self.text.graphemes(true).nth(1).is_some()
    }

    /// Whether the square is circled.
    pub fn is_circled(&self) -> bool {
        self.circled
    }

    /// Whether the square is shaded.
    pub fn is_shaded(&self) -> bool {
        self.shaded
    }

    /// Whether clearing and autofill must leave the square alone.
    pub(crate) fn is_locked(&self) -> bool {
        self.locked
    }

    /// Stores `text` in upper case and composed form, without spaces or control characters.
    pub fn set_text(&mut self, text: &str) {
        if self.is_open() {
            self.text = tidy(text);
        }
    }

    /// Adds or removes a circle.
    pub fn set_circled(&mut self, circled: bool) {
        self.circled = circled && self.is_open();
    }

    /// Adds or removes shading.
    pub fn set_shaded(&mut self, shaded: bool) {
        self.shaded = shaded && self.is_open();
    }

    pub(crate) fn set_locked(&mut self, locked: bool) {
        self.locked = locked && self.is_open();
    }
}

fn tidy(text: &str) -> CompactString {
    let is_visible = |c: &char| !c.is_whitespace() && !c.is_control() && *c != '\u{feff}';
    text.chars().filter(is_visible).nfc().map(upper_case).nfc().collect()
}

/// A letter whose capital is several letters (ß, ﬁ) stays as it is, or typing it would make a rebus.
fn upper_case(letter: char) -> char {
    let mut capital = letter.to_uppercase();
    match (capital.next(), capital.next()) {
        (Some(only), None) => only,
        _ => letter,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_is_a_grapheme_in_any_alphabet() {
        for (typed, stored) in [("e\u{301}", "É"), ("ж", "Ж"), ("ß", "ß"), ("कि", "कि"), ("7", "7")]
        {
            let square = Square::with_text(typed);
            assert_eq!((square.text(), square.is_rebus()), (stored, false));
        }
        assert!(Square::with_text("at").is_rebus());
    }

    #[test]
    fn control_characters_never_enter_a_square() {
        assert_eq!(Square::with_text("a\u{1b} b\n").text(), "AB");
    }

    #[test]
    fn only_open_squares_take_text_and_marks() {
        let mut square = Square::BLACK;
        square.set_text("A");
        square.set_circled(true);
        square.set_shaded(true);
        square.set_locked(true);
        assert_eq!(square, Square::BLACK);
    }
}
