//! Finding mentions of other entries in a clue ("17-Across", "5D", "17-, 23- and 40-Across") and renumbering them.

use std::ops::Range;

use super::markup::LITERAL;
use super::{Direction, Entry};

/// One entry named in a clue. The numbers of a list share one direction word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mention {
    pub number: u32,
    pub direction: Direction,
    /// The bytes of the number.
    pub digits: Range<usize>,
    /// The bytes of "Across", "down", "A" or the like.
    pub word: Range<usize>,
}

const HYPHENS: [char; 4] = ['-', '‐', '‑', '–'];
/// No grid has a number with more digits.
const MOST_DIGITS: usize = 5;

/// The mentions in `text`, in order. Text between `{\` and `\}` has none.
pub(crate) fn find(text: &str) -> Vec<Mention> {
    let last_literal_end = text.rfind(LITERAL.1).unwrap_or(0);
    let mut mentions = Vec::new();
    let mut at = 0;
    while let Some(character) = text[at..].chars().next() {
        let rest = &text[at..];
        if rest.starts_with(LITERAL.0) && at + 2 <= last_literal_end {
            at += 2 + rest[2..].find(LITERAL.1).unwrap_or(0);
        } else if character.is_ascii_digit() && starts_a_number(&text[..at]) {
            at = read_list(text, at, &mut mentions);
        } else {
            at += character.len_utf8();
        }
    }
    mentions
}

/// Whether digits after `before` stand alone, unlike those of "R2D2", "1.5" or "$5".
fn starts_a_number(before: &str) -> bool {
    let mut back = before.chars().rev();
    match back.next() {
        Some('.' | ',' | ':') => !back.next().is_some_and(|c| c.is_ascii_digit()),
        Some(c) => !c.is_alphanumeric() && !"$£€".contains(c),
        None => true,
    }
}

/// Reads the numbers from `start` on as mentions if a direction ends them, and returns where it stopped.
fn read_list(text: &str, start: usize, mentions: &mut Vec<Mention>) -> usize {
    let mut numbers: Vec<Range<usize>> = Vec::new();
    let mut at = start;
    loop {
        let end = at + text[at..].bytes().take_while(u8::is_ascii_digit).count();
        if end - at > MOST_DIGITS || text[at..].starts_with('0') {
            return end;
        }
        numbers.push(at..end);
        if let Some((direction, word)) = direction_after(text, at..end, numbers.len() > 1) {
            // "In 1984, 17-Across won" is no list: where the last number has a hyphen, so must the others.
            let has_hyphen = |digits: &Range<usize>| {
                text[digits.end..].starts_with(HYPHENS) || text[digits.end..].starts_with('/')
            };
            let is_listed = |digits: &Range<usize>| {
                if has_hyphen(&(at..end)) { has_hyphen(digits) } else { digits.len() <= 3 }
            };
            let first = numbers[..numbers.len() - 1]
                .iter()
                .rposition(|digits| !is_listed(digits))
                .map_or(0, |index| index + 1);
            mentions.extend(numbers.drain(first..).filter_map(|digits| {
                Some(Mention {
                    number: text[digits.clone()].parse().ok()?,
                    direction,
                    digits,
                    word: word.clone(),
                })
            }));
            return word.end;
        }
        match next_in_list(&text[end..]) {
            Some(rest) => at = text.len() - rest.len(),
            None => return end,
        }
    }
}

/// Skips "-, ", " and ", "/" or the like, if a number follows.
fn next_in_list(text: &str) -> Option<&str> {
    let bare = text.strip_prefix(HYPHENS).unwrap_or(text).trim_start();
    let rest = bare.strip_prefix([',', '/', '&', '+']).unwrap_or(bare).trim_start();
    let rest =
        ["and", "or", "&"].iter().find_map(|word| rest.strip_prefix(word)).unwrap_or(rest).trim_start();
    (rest.len() < bare.len() && rest.starts_with(|c: char| c.is_ascii_digit())).then_some(rest)
}

fn direction_after(text: &str, digits: Range<usize>, is_listed: bool) -> Option<(Direction, Range<usize>)> {
    let after = &text[digits.end..];
    let rest = after.strip_prefix(HYPHENS).or_else(|| after.strip_prefix([' ', '\u{a0}'])).unwrap_or(after);
    let word = rest.split(|c: char| !c.is_alphanumeric()).next()?;
    let touches_number = rest.len() == after.len();
    let is_joined =
        (touches_number || after.starts_with(HYPHENS)) && !rest[word.len()..].starts_with(HYPHENS);
    let number = &text[digits.clone()];
    let direction = match word.to_ascii_lowercase().as_str() {
        "across" => Direction::Across,
        "down" => Direction::Down,
        "ac" if is_joined => Direction::Across,
        "dn" if is_joined => Direction::Down,
        "a" if touches_number => Direction::Across,
        "d" if touches_number && (is_listed || !means_dimensions(text, &digits)) => Direction::Down,
        // "1-A" is a draft status and "3-D" a kind of film.
        _ if is_joined && word == "A" && (is_listed || number != "1") => Direction::Across,
        _ if is_joined && word == "D" && (is_listed || !matches!(number, "2" | "3")) => Direction::Down,
        _ => return None,
    };
    let start = text.len() - rest.len();
    Some((direction, start..start + word.len()))
}

/// Tells "3D movie" and "shot in 3D" from "see 3D" and "3D's partner".
fn means_dimensions(text: &str, digits: &Range<usize>) -> bool {
    let is_one_of = |word: Option<&str>, words: &[&str]| {
        word.is_some_and(|word| words.iter().any(|known| known.eq_ignore_ascii_case(word)))
    };
    let before = text[..digits.start].split_whitespace().next_back();
    let after = text[digits.end + 1..]
        .strip_prefix([' ', '-'])
        .and_then(|rest| rest.split(|c: char| !c.is_alphabetic()).next());
    let describes_a_noun = after.is_some_and(|word| !word.is_empty())
        && !is_one_of(after, &["and", "or", "is", "for", "to", "in", "with"]);
    matches!(&text[digits.clone()], "2" | "3")
        && !is_one_of(before, &["see"])
        && (describes_a_noun || is_one_of(before, &["in", "not"]))
}

/// `text` with each of its `mentions` naming the entry given for it. One with no entry stays as written.
pub(crate) fn renumber(text: &str, mentions: &[Mention], entries: &[Option<Entry>]) -> String {
    let renumbered = rewrite(text, mentions, entries, false);
    // "4D holder" would become "3D holder", which no longer reads as a mention; "3-Down holder" does.
    if find(&renumbered).len() == mentions.len() {
        renumbered
    } else {
        rewrite(text, mentions, entries, true)
    }
}

fn rewrite(text: &str, mentions: &[Mention], entries: &[Option<Entry>], spell_out: bool) -> String {
    let pairs: Vec<_> = mentions.iter().zip(entries).collect();
    let mut renumbered = String::with_capacity(text.len());
    let mut copied = 0;
    let mut replace = |range: &Range<usize>, with: &str| {
        renumbered.push_str(&text[copied..range.start]);
        renumbered.push_str(with);
        copied = range.end;
    };
    for list in pairs.chunk_by(|one, next| one.0.word == next.0.word) {
        for (mention, entry) in list {
            replace(&mention.digits, &entry.map_or(mention.number, |entry| entry.number()).to_string());
        }
        let mention = list[0].0;
        let direction = list.iter().find_map(|(_, entry)| entry.map(|entry| entry.direction()));
        let direction = direction.unwrap_or(mention.direction);
        if spell_out && list.len() == 1 && mention.word.len() == 1 {
            replace(&(mention.digits.end..mention.word.end), &format!("-{direction}"));
        } else if direction != mention.direction {
            replace(&mention.word, &word_like(&text[mention.word.clone()], direction));
        }
    }
    renumbered + &text[copied..]
}

/// The word for `direction`, as short as `model` and in the same case.
fn word_like(model: &str, direction: Direction) -> String {
    let word = match (model.len(), direction) {
        (1, _) => direction.initial().to_string(),
        (2, Direction::Across) => "Ac".to_owned(),
        (2, Direction::Down) => "Dn".to_owned(),
        _ => direction.to_string(),
    };
    match (model.contains(char::is_uppercase), model.contains(char::is_lowercase)) {
        (true, false) => word.to_uppercase(),
        (false, _) => word.to_lowercase(),
        (true, true) => word,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> String {
        let names: Vec<_> = find(text)
            .iter()
            .map(|mention| format!("{}{}", mention.number, mention.direction.initial()))
            .collect();
        names.join(" ")
    }

    #[test]
    fn the_usual_spellings_are_found() {
        for (text, expected) in [
            ("See 17-Across", "17A"),
            ("17A, reversed", "17A"),
            ("With 5 Down, a pair", "5D"),
            ("Like 17-, 23- and 40-Across", "17A 23A 40A"),
            ("17-, 23-, and 40-Across or 2-DOWN", "17A 23A 40A 2D"),
            ("1, 2 and 3 down", "1D 2D 3D"),
            ("17-/18-Across and 4dn", "17A 18A 4D"),
            ("{/9-Across/}'s rival", "9A"),
            ("In 1984, 17-Across won", "17A"),
            ("See 3D", "3D"),
            ("9a, 7-A, 7-Ac. and 12d", "9A 7A 7A 12D"),
            ("3D's partner", "3D"),
        ] {
            assert_eq!(found(text), expected, "{text}");
        }
    }

    #[test]
    fn look_alikes_are_left_alone() {
        for text in [
            "R2D2",
            "3D movie",
            "Shot in 3D",
            "3-D",
            "Classified 1-A",
            "5-a-side",
            "$5 down",
            "1.5A fuse",
            "4 downs",
            "007A",
            "{\\1A\\} draft",
            "Catch 22",
            "1234567 Across",
        ] {
            assert_eq!(found(text), "", "{text}");
        }
    }
}
