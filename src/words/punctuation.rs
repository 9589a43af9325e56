//! Telling the marks that part a word list's fields from those within its entries, such as `Yes, dear`,
//! `John 3:16` and `AC/DC`.

/// More letters than a Sunday grid is wide, which hardly any entry has.
const LONGEST_LIKELY_ENTRY: usize = 21;

/// After a colon and a space, a number from here up is more likely a year, as in `Space: 1999`.
const EARLIEST_YEAR: f64 = 1000.0;

/// A Hunspell dictionary shows itself by codes on one line in this many.
const LINES_TO_AN_AFFIX: usize = 10;

/// One that starts with names may show none, but then it counts at least this many words, and the sample
/// has at least this many lines.
const LARGE_COUNT: usize = 10_000;
const LONG_SAMPLE: usize = 100;

/// Whether `mark`, which `rest` follows, is spaced as it would be in a phrase.
pub(super) fn may_be_punctuation(mark: char, rest: &str) -> bool {
    matches!(mark, ',' | ':') && rest.starts_with(' ')
}

/// Whether `word`, `mark` and `rest` are more like one phrase than a word and its clue.
pub(super) fn is_phrase(word: &str, mark: char, rest: &str) -> bool {
    if !may_be_punctuation(mark, rest) {
        return is_time_or_verse(word, mark, rest);
    }
    let letters = word.chars().chain(rest.chars()).filter(|sign| sign.is_alphanumeric()).count();
    let is_too_long = letters > LONGEST_LIKELY_ENTRY && !word.contains(' ');
    let is_small = !word.contains(char::is_uppercase);
    let is_capitals = !word.contains(char::is_lowercase);
    // A title with a colon has a capital, and no phrase changes its case at a comma.
    let is_set_apart = (is_small && (mark == ':' || rest.trim_start().starts_with(char::is_uppercase)))
        || (is_capitals && rest.contains(char::is_lowercase));
    !is_too_long && !is_set_apart && !word.ends_with('"')
}

/// Whether the `number` that starts `rest`, after `word` and `mark`, is part of the entry and no score.
pub(super) fn is_number_of_entry(word: &str, mark: char, rest: &str, number: f64) -> bool {
    let is_year = mark == ':' && rest.starts_with(' ') && number >= EARLIEST_YEAR;
    is_year || is_time_or_verse(word, mark, rest)
}

/// `10:30` or `John 3:16`, but not `R2D2:60`.
fn is_time_or_verse(word: &str, mark: char, rest: &str) -> bool {
    let last = word.rsplit(' ').next().unwrap_or_default();
    mark == ':' && last.parse::<u32>().is_ok() && rest.starts_with(|next: char| next.is_ascii_digit())
}

/// Whether `lines` start a Hunspell dictionary: a count of its words, and then words such as `libro/HSN`.
pub(super) fn is_hunspell(lines: &[&str]) -> bool {
    let Some((first, words)) = lines.split_first() else { return false };
    let Ok(count) = first.parse::<usize>() else { return false };
    let has_codes = |line: &&&str| {
        line.split_once('/').is_some_and(|(stem, codes)| {
            stem.starts_with(char::is_lowercase) && !codes.chars().all(char::is_lowercase)
        })
    };
    let are_codes_common = words.iter().filter(has_codes).count() * LINES_TO_AN_AFFIX >= words.len();
    let is_count_right = count == words.len() || (count >= LARGE_COUNT && words.len() >= LONG_SAMPLE);
    words.iter().any(|line| line.contains('/')) && (is_count_right || are_codes_common)
}
