//! Finding the numbers in a clue that may name entries.

use std::ops::Range;

use super::judge::{self, Form, Joint, Lead, Verdict};
use super::tokens::{self, Class, Token, skip, starts_with};
use crate::puzzle::{Direction, enumeration};

/// No grid has a number with more digits.
const MOST_DIGITS: usize = 5;
/// With no hyphen or direction of its own, a longer number is a year or an amount.
const MOST_BARE_DIGITS: usize = 3;
/// Tokens take far more memory than their text, and a longer text is no clue.
pub(super) const LONGEST_CLUE: usize = 4000;
/// Each mention has a target in memory, and no real clue has more.
const MOST_MENTIONS: usize = 40;

/// A number in a clue that may name an entry. The numbers of a list share one direction word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mention {
    pub number: u32,
    /// `None` for a bare number, as in "See 6".
    pub direction: Option<Direction>,
    /// Whether it is surely a reference, and so is rewritten to follow its entry. Any other is doubtful.
    pub is_live: bool,
    /// The bytes of the number in the markup.
    pub digits: Range<usize>,
    /// The bytes of "Across", "down", "A" or the like in the markup; empty for a bare number.
    pub word: Range<usize>,
    /// The bytes of the number in the markup, with the word if that comes next.
    pub markup: Range<usize>,
    /// The same bytes in the plain text.
    pub plain: Range<usize>,
}

/// One number or a list of them, by the indices of their tokens.
struct Group {
    numbers: Vec<usize>,
    word: Option<(usize, Direction)>,
    verdict: Verdict,
}

impl Group {
    fn start(&self) -> usize {
        self.numbers[0]
    }

    fn end(&self) -> usize {
        1 + self.word.map_or(self.numbers[self.numbers.len() - 1], |(index, _)| index)
    }
}

/// The mentions in the markup `text`, in order.
pub(crate) fn find(text: &str) -> Vec<Mention> {
    if text.len() > LONGEST_CLUE || !text.contains(|character: char| character.is_ascii_digit()) {
        return Vec::new();
    }
    let tokens = tokens::split(enumeration::split(text).0);
    let mut groups = Vec::new();
    let mut index = 0;
    while index < tokens.len() {
        if starts_a_number(&tokens, index) {
            let group = read_group(&tokens, index);
            index = group.end();
            groups.push(group);
        } else {
            index += 1;
        }
    }
    trust_neighbours(&mut groups, &tokens);
    groups.retain(|group| group.verdict != Verdict::Unlikely);
    groups.iter().flat_map(|group| mentions(group, &tokens)).take(MOST_MENTIONS).collect()
}

fn is_entry_number(token: &Token) -> bool {
    token.class == Class::Number && token.text.len() <= MOST_DIGITS && !token.text.starts_with('0')
}

/// Whether the token at `index` is a number of its own, unlike those of "R2D2", "1.5" or "$5".
fn starts_a_number(tokens: &[Token], index: usize) -> bool {
    is_entry_number(&tokens[index])
        && match &tokens[..index] {
            [.., digits, sign] if digits.class == Class::Number && sign.is_one_of(&[".", ",", ":"]) => false,
            [.., previous] => !previous.is_solid() && !previous.is_one_of(&["$", "£", "€"]),
            [] => true,
        }
}

fn read_group(tokens: &[Token], start: usize) -> Group {
    let mut numbers = vec![start];
    loop {
        let last = numbers[numbers.len() - 1];
        if let Some((joint, word)) = word_after(tokens, last)
            && let Some((direction, form)) = Form::of(tokens[last].text, joint, tokens[word].text)
        {
            let is_plainly_a_list = numbers.len() > 1 && (joint == Joint::Hyphen || numbers.len() > 2);
            let before = &tokens[..start];
            let verdict = match form.verdict(joint, before, &tokens[word + 1..]) {
                _ if is_plainly_a_list && Lead::of(before) != Lead::OtherWord => Verdict::Live,
                verdict => verdict,
            };
            return Group { numbers, word: Some((word, direction)), verdict };
        }
        match next_in_list(tokens, last) {
            Some(next) => numbers.push(next),
            None => {
                let is_see = is_see_clue(&tokens[..start], &tokens[last + 1..]);
                return Group {
                    numbers,
                    word: None,
                    verdict: if is_see { Verdict::Live } else { Verdict::Doubtful },
                };
            }
        }
    }
}

/// The index of the word that follows the number at `index`, and how the two are joined.
fn word_after(tokens: &[Token], index: usize) -> Option<(Joint, usize)> {
    let after = &tokens[index + 1..];
    let joint = match after.first()?.class {
        Class::Hyphen => Joint::Hyphen,
        Class::Space => Joint::Space,
        _ => Joint::Nothing,
    };
    let rest = skip(skip(after, Class::Hyphen), Class::Space);
    starts_with(rest, Class::Word).then_some((joint, tokens.len() - rest.len()))
}

/// The index of the number that follows the one at `index` after "-, ", " and ", "- to " or the like.
fn next_in_list(tokens: &[Token], index: usize) -> Option<usize> {
    let after = &tokens[index + 1..];
    let joiners: &[&str] = &[",", "/", "&", "+", "and", "or", "to", "through", "thru"];
    let mut rest = skip(skip(after, Class::Hyphen), Class::Space);
    let mut is_joined = false;
    while rest.first()?.is_one_of(joiners) {
        rest = skip(&rest[1..], Class::Space);
        is_joined = true;
    }
    (is_joined && is_entry_number(&rest[0])).then_some(tokens.len() - rest.len())
}

/// Whether the numbers between `before` and `after` are all of a clue such as "See 6".
fn is_see_clue(before: &[Token], after: &[Token]) -> bool {
    matches!(before, [see, space] if see.is_one_of(&["see"]) && space.class == Class::Space)
        && after.iter().all(|token| token.class == Class::Space || token.is_one_of(&["."]))
}

/// What is listed together with a reference is one too, as in "6-Across and 4d".
fn trust_neighbours(groups: &mut [Group], tokens: &[Token]) {
    let forward = (1..groups.len()).map(|index| (index - 1, index));
    let backward = forward.clone().rev().map(|(earlier, later)| (later, earlier));
    for (known, other) in forward.chain(backward) {
        let between = &tokens[groups[known.min(other)].end()..groups[known.max(other)].start()];
        if groups[known].verdict == Verdict::Live
            && groups[other].word.is_some()
            && judge::only_join(between)
            && judge::stands_apart(&tokens[..groups[other].start()], &tokens[groups[other].end()..])
        {
            groups[other].verdict = Verdict::Live;
        }
    }
}

fn mentions(group: &Group, tokens: &[Token]) -> Vec<Mention> {
    let last = group.numbers[group.numbers.len() - 1];
    let is_hyphenated = |index: usize| {
        tokens.get(index + 1).is_some_and(|next| next.class == Class::Hyphen || next.is_one_of(&["/"]))
    };
    // "6 and 7-Across" is a list if it starts the clue or follows "see" or "of".
    let has_conjunction = tokens[group.start()..last].iter().any(|token| token.is_one_of(&["and", "or"]));
    let is_plain_list =
        has_conjunction && group.word.is_some() && Lead::of(&tokens[..group.start()]) >= Lead::Start;
    let mention = |&index: &usize| {
        let number = &tokens[index];
        let word = group.word.map(|(word, _)| &tokens[word]);
        let is_surely_listed = match word {
            Some(_) if index == last || is_hyphenated(index) => true,
            _ if number.text.len() > MOST_BARE_DIGITS => return None,
            None if index == last && is_part_of_more(&tokens[index + 1..]) => return None,
            _ if is_plain_list => true,
            // "Apollo 11 and 17 Across" is no list. Nor, where the last has a hyphen, is "In 84, 17-Across".
            _ => {
                !is_hyphenated(last)
                    && (index != group.start() || Lead::of(&tokens[..index]) != Lead::OtherWord)
            }
        };
        let end = if index == last { word.unwrap_or(number) } else { number };
        Some(Mention {
            number: number.text.parse().ok()?,
            direction: group.word.map(|(_, direction)| direction),
            is_live: is_surely_listed && group.verdict == Verdict::Live,
            digits: number.markup.clone(),
            word: word.map_or(number.markup.end..number.markup.end, |word| word.markup.clone()),
            markup: number.markup.start..end.markup.end,
            plain: number.plain.start..end.plain.end,
        })
    };
    group.numbers.iter().filter_map(mention).collect()
}

/// Whether a number before `after` only begins something, such as "1st", "5-a-side", "1.5" or "10%".
fn is_part_of_more(after: &[Token]) -> bool {
    match after {
        [sign, digits, ..] if sign.is_one_of(&[".", ",", ":"]) => digits.class == Class::Number,
        [next, ..] => next.is_solid() || next.class == Class::Hyphen || next.is_one_of(&["%"]),
        [] => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each mention as `17A`, with `?` after a doubtful one.
    fn found(text: &str) -> String {
        let name = |mention: &Mention| {
            let direction = mention.direction.map(|direction| direction.initial().to_string());
            format!(
                "{}{}{}",
                mention.number,
                direction.unwrap_or_default(),
                if mention.is_live { "" } else { "?" }
            )
        };
        find(text).iter().map(name).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn assert_found(cases: &[(&str, &str)]) {
        let got: Vec<_> = cases.iter().map(|&(text, expected)| (text, expected, found(text))).collect();
        let wrong: Vec<_> = got.iter().filter(|(_, expected, got)| got != expected).collect();
        assert!(wrong.is_empty(), "{wrong:#?}");
    }

    #[test]
    fn the_usual_spellings_are_live() {
        assert_found(&[
            ("See 17-Across", "17A"),
            ("17A, reversed", "17A"),
            ("Opposite of 7a", "7A"),
            ("With 5 Down, a pair", "5D"),
            ("Like 17-, 23- and 40-Across", "17A 23A 40A"),
            ("17-, 23-, and 40-Across or 2-DOWN", "17A 23A 40A 2D"),
            ("Ends 17- and 23-Across", "17A 23A"),
            ("1, 2 and 3 down", "1D 2D 3D"),
            ("17-/18-Across and 4dn", "17A 18A 4D"),
            ("6/7-Across; 6- & 7–Across", "6A 7A 6A 7A"),
            ("6- through 8-Across", "6A 8A"),
            ("7-Acrosses; 3-Downs", "7A 3D"),
            ("6 Ac. and 4 Dn.; 7-A and 4-D", "6A 4D 7A 4D"),
            ("{/9-Across/}'s rival, {/8/}-Across", "9A 8A"),
            ("Ex-17-Across", "17A"),
            ("In 1984, 17-Across won", "17A"),
            ("See 3D", "3D"),
            ("9a, 7-A, 7-Ac. and 12d", "9A 7A 7A 12D"),
            ("3D's partner", "3D"),
            ("Home for a 4-down", "4D"),
            ("See 6", "6"),
            ("See 6, 12 (5)", "6 12"),
        ]);
    }

    #[test]
    fn what_may_be_something_else_is_doubtful() {
        assert_found(&[
            ("Just behind 1st: 2d, once", "2D?"),
            ("Cost 4d in old money", "4D?"),
            ("Seat 6A, or Sonata Op. 7a", "6A? 7A?"),
            ("Seats 6A and 6D", "6A? 6D?"),
            ("Golf score: 3 down with two to play", "3D?"),
            ("2 down, 1 to go", "2D? 1?"),
            ("Size 7A shoe; a 4-down series", "7A? 4D?"),
            ("Type of printer: 3D", "3D?"),
            ("Fuse rated at 13A", "13A?"),
            ("Apartment 4D's tenant", "4D?"),
            ("Scored 10 across the board", "10A?"),
            ("40 ac. and a mule", "40A?"),
            ("Apollo 11 and 17 Across", "11A? 17A"),
            ("17, 23 and 40-Across", "17A 23A 40A"),
            ("Cousin of 9, perhaps", "9?"),
            ("See 6 stars", "6?"),
        ]);
    }

    #[test]
    fn everyday_terms_and_other_numbers_are_no_mentions() {
        let texts = [
            "R2D2",
            "Like 3D glasses, or a 2D map",
            "Shot in 3D",
            "3-D",
            "Classified 1-A",
            "5-a-side",
            "$5 down",
            "1.5A fuse",
            "007A",
            "{\\1A\\} draft",
            "Novel of 1984 (4,3)",
            "1234567 Across",
        ];
        assert_found(&texts.map(|text| (text, "")));
    }

    #[test]
    fn ranges_are_given_with_and_without_markup() {
        let text = "{/É/} 6- or {*7*}-Across";
        let plain = crate::puzzle::markup::plain(text);
        let shown = |mention: Mention| (&text[mention.markup], &plain[mention.plain]);
        let ranges: Vec<_> = find(text).into_iter().map(shown).collect();
        assert_eq!(ranges, [("6", "6"), ("7*}-Across", "7-Across")]);
    }
}
