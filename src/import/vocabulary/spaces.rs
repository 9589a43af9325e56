//! Lines that have only spaces between their words. Such a line may be a phrase (`once in a blue moon`),
//! a word and its clue (`otter A river mammal`), or several words (`Otter Heron Trout Beaver`).

use super::headings::names_a_list;
use super::row::{Row, is_one_of, most, single_spaced};

/// More letters than a Sunday grid is wide, which hardly any answer has.
pub(super) const LONGEST_LIKELY_ANSWER: usize = 21;

/// Articles and the like in the languages most taught. They show that the words beside them belong together.
const JOINING_WORDS: &str = "a an the to of in on at is it and or for with that der die das den dem ein eine \
    und zu sich el la los las un una y de del en le les une des du et se il lo gli di o os as um uma het een";

/// Their full stops end names and phrases, not sentences.
const ABBREVIATIONS: &str = "jr. sr. st. dr. mt. co. inc. ltd. corp. bros. ave. rd. etc.";

/// A word of up to this many letters may be an acronym, or the small word that starts a surname.
const LONGEST_PARTICLE: usize = 4;

/// Whether most `lines` are a word and then its clue, of those that tell one way or the other.
pub(super) fn start_with_answers(lines: &[&str]) -> bool {
    let telling: Vec<&str> = lines.iter().copied().filter(|line| !is_either(line)).collect();
    lines.len() > 1 && most(&telling, |line| starts_with_answer(line))
}

/// `CAT feline` is a word and its clue, but `DNA test` and `van Gogh` look just the same.
fn is_either(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().collect();
    words.len() == 2 && words[0].chars().count() <= LONGEST_PARTICLE && starts_with_answer(line)
}

/// The sign of a clue is a change of case after the first word.
fn starts_with_answer(line: &str) -> bool {
    let Some((first, rest)) = line.split_once(' ') else { return false };
    let last = rest.split_whitespace().next_back().unwrap_or_default();
    let is_several_words = last != rest.trim();
    let is_word = first.chars().all(|character| character.is_alphabetic() || "-'’".contains(character));
    if !is_word || is_one_of(first, JOINING_WORDS) || line.contains('\t') {
        return false;
    }
    let opens_sentence = rest.starts_with(|next: char| next.is_uppercase() || "\"“_".contains(next));
    let closes_sentence = is_several_words && last.ends_with(['.', '?', '!']) && !is_abbreviation(last);
    if !first.contains(char::is_uppercase) {
        opens_sentence || (rest.starts_with(char::is_alphabetic) && closes_sentence)
    } else if !first.contains(char::is_lowercase) {
        first.chars().count() > 1
            && rest.starts_with(char::is_alphabetic)
            && rest.contains(char::is_lowercase)
    } else {
        // "Otter A river mammal", but not "Great Wall of China" or "Happy New Year!".
        let is_name = !rest.split(' ').any(|word| word.starts_with(char::is_lowercase));
        let ends_small = last.starts_with(char::is_lowercase);
        opens_sentence && !is_name && (closes_sentence || ends_small)
    }
}

/// `Jr.`, or initials such as `D.C.`.
fn is_abbreviation(word: &str) -> bool {
    let are_initials = word.split_terminator('.').all(|part| part.chars().count() == 1);
    are_initials || is_one_of(word, ABBREVIATIONS)
}

/// `line` as its first word and the rest. A title such as `River words` stays whole.
pub(super) fn first_word_and_rest(line: &str) -> Vec<String> {
    let is_title = line.ends_with(':')
        || (line.starts_with(char::is_uppercase) && !starts_with_answer(line) && names_a_list(line));
    match line.split_once(char::is_whitespace) {
        Some((word, clue)) if !is_title => vec![word.to_owned(), single_spaced(clue)],
        _ => vec![line.to_owned()],
    }
}

/// Whether most `rows` have three words or more, and none has a clue.
pub(super) fn are_wordy(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.fields.len() == 1)
        && most(rows, |row| row.field(0).split_whitespace().count() > 2)
}

/// Whether wordy `rows` are lists of words, rather than a phrase each.
pub(super) fn are_lists(rows: &[Row]) -> bool {
    let is_list = |row: &Row| {
        let words: Vec<&str> = row.field(0).split_whitespace().collect();
        let letters = row.field(0).chars().filter(|character| character.is_alphabetic()).count();
        let is_long = words.len() > 4 || (words.len() == 4 && letters > LONGEST_LIKELY_ANSWER);
        is_long && !words.iter().any(|word| is_one_of(word, JOINING_WORDS))
    };
    // A lone phrase would make no puzzle.
    rows.iter().all(|row| !row.is_marked) && (rows.len() == 1 || most(rows, is_list))
}
