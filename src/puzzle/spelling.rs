//! How a word or phrase, as someone typed it, is spelt out in squares.

use compact_str::CompactString;
use unicode_segmentation::UnicodeSegmentation;

use super::Square;

/// The text of each square that `word` takes: its letters and digits as capitals, with their accents.
pub(crate) fn letters(word: &str) -> Vec<CompactString> {
    // A whole dictionary may pass through here.
    if word.is_ascii() {
        let capitals = word.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase());
        return capitals.map(|capital| CompactString::new(capital.encode_utf8(&mut [0; 4]))).collect();
    }
    let letters = word.graphemes(true).filter(|letter| letter.chars().any(char::is_alphanumeric));
    letters.map(|letter| Square::with_text(letter).text().into()).collect()
}

/// [`letters`] in one piece: `ICECREAM` for "ice cream".
pub(crate) fn spelt(word: &str) -> String {
    letters(word).concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_letters_and_digits_take_squares() {
        assert_eq!(spelt("Rock 'n' roll-2!"), "ROCKNROLL2");
        assert_eq!(letters("l’e\u{301}té"), ["L", "É", "T", "É"]);
        assert_eq!(letters("किताब"), ["कि", "ता", "ब"]);
        assert_eq!(spelt("— ?"), "");
    }
}
