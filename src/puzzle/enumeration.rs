//! Enumerations: the word lengths in brackets at the end of a clue, such as (4,3) or (5-3).

const SEPARATORS: [char; 9] = [',', ' ', '-', '‐', '‑', '–', '\'', '’', '\u{a0}'];
/// A longer number in brackets is a year or an area code, not the length of a word.
const LONGEST_TYPED_WORD: usize = 99;
const COUNTS: [&str; 8] = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];

/// Parts a typed clue into its text and its enumeration, without the brackets.
/// If it ends in none, the text is all of `typed` and the enumeration is empty.
pub(crate) fn split(typed: &str) -> (&str, &str) {
    let Some((text, inside)) = typed.trim_end().strip_suffix(')').and_then(|rest| rest.rsplit_once('('))
    else {
        return (typed, "");
    };
    let inside = inside.trim();
    // "sin(90)" is part of the clue.
    let stands_apart = !text.ends_with(char::is_alphanumeric);
    let is_enumeration = lengths(inside).all(|length| length.is_some_and(|n| n <= LONGEST_TYPED_WORD));
    if stands_apart && is_enumeration { (text.trim_end(), inside) } else { (typed, "") }
}

/// The number of letters that `enumeration` promises, if it can be read.
pub(crate) fn total(enumeration: &str) -> Option<usize> {
    lengths(enumeration.trim()).sum()
}

/// Each word length, with `None` for anything else. There is always an item.
fn lengths(enumeration: &str) -> impl Iterator<Item = Option<usize>> {
    let numbers = match enumeration.rsplit_once([',', ';', ':']) {
        Some((numbers, remark)) if is_remark(remark) => numbers,
        _ => enumeration,
    };
    let starts_badly = !numbers.starts_with(|c: char| c.is_ascii_digit() || c == '\'' || c == '’')
        || !numbers.contains(|c: char| c.is_ascii_digit());
    let length = |digits: &str| {
        let is_plain = !digits.starts_with(['0', '+']);
        if is_plain { digits.parse::<u16>().ok().map(usize::from) } else { None }
    };
    let pieces = numbers.split(SEPARATORS).filter(|piece| !piece.is_empty());
    starts_badly.then_some(None).into_iter().chain(pieces.map(length))
}

/// Whether `text` is "two words", "2 wds.", "hyphenated" or the like.
fn is_remark(text: &str) -> bool {
    let is_one_of = |word: &str, known: &[&str]| known.iter().any(|known| known.eq_ignore_ascii_case(word));
    match text.trim().trim_end_matches('.').split_once(' ') {
        Some((count, noun)) => {
            (count.parse::<u8>().is_ok() || is_one_of(count, &COUNTS)) && is_one_of(noun, &["words", "wds"])
        }
        None => is_one_of(text.trim().trim_end_matches('.'), &["hyphenated", "hyph", "abbr"]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trailing_enumeration_is_taken_off() {
        for (typed, text, enumeration, letters) in [
            ("Dessert (4,3)", "Dessert", "4,3", 7),
            ("Mirror (5-3) ", "Mirror", "5-3", 8),
            ("Pet (informal) (3 4)", "Pet (informal)", "3 4", 7),
            ("Hour?(1'5)", "Hour?", "1'5", 6),
            ("Treat (7, two words)", "Treat", "7, two words", 7),
            ("Treat (7, 2 wds.)", "Treat", "7, 2 wds.", 7),
            ("Aside ( 2, 3–10 )", "Aside", "2, 3–10", 15),
            ("(8, hyphenated)", "", "8, hyphenated", 8),
        ] {
            assert_eq!((split(typed), total(enumeration)), ((text, enumeration), Some(letters)));
        }
    }

    #[test]
    fn other_brackets_stay_in_the_clue() {
        for typed in [
            "Novel (1984)",
            "War (1939-45)",
            "Grand (1,000)",
            "Pi (3.14)",
            "Agent (007)",
            "Cold (-5)",
            "Gain (+5)",
            "Treat (2 wds.)",
            "sin(90)",
            "Blank ()",
            "Mark (')",
            "(4) and more ",
            "Smile :)",
            "",
        ] {
            assert_eq!(split(typed), (typed, ""));
        }
    }

    #[test]
    fn an_unreadable_enumeration_has_no_total() {
        assert_eq!(["", "?", "4,x", "two words"].map(total), [None; 4]);
    }
}
