//! Anagrams of one, two and three words.
//!
//! Words join in one at a time, cheapest first, and each is tried only with those that have joined. So the
//! best anagrams of three words come first, and that search can stop as soon as it has enough.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::assembly::cuts;
use super::pieces::{Bag, Pieces, Word};
use super::{Found, Kind, Request};
use crate::limits::{Interrupted, Limits};

/// Three words are drawn only from this many of the cheapest, since the work grows with their square.
const MOST_WORDS_IN_THREES: usize = 3000;

pub(super) fn find<'a>(
    search: Request<'a>,
    pieces: &Pieces<'a>,
    own_words: &[String],
    limits: Limits<'_>,
) -> Result<Vec<Found<'a>>, Interrupted> {
    let anagram = |words: &mut [Word<'a>]| {
        words.sort_by_key(|word| Reverse(word.letters.len()));
        is_disguised(search.answer, own_words, words).then(|| Found::new(Kind::Anagram, words))
    };
    let mut found = Vec::new();
    let mut threes = Vec::new();
    let mut joined: HashMap<Bag, Vec<usize>> = HashMap::new();
    for (newest, &(first, bag)) in pieces.words.iter().enumerate() {
        limits.check()?;
        joined.entry(bag).or_default().push(newest);
        let spelling = |bag: &Bag| joined.get(bag).into_iter().flatten().copied();
        let Some(rest) = pieces.whole.without(&bag) else { continue };
        if bag == pieces.whole {
            found.extend(anagram(&mut [first]));
        }
        for second in spelling(&rest) {
            found.extend(anagram(&mut [first, pieces.words[second].0]));
        }
        if threes.len() >= search.most_of_each_kind || newest >= MOST_WORDS_IN_THREES {
            continue;
        }
        for (place, (second, bag)) in pieces.words[..=newest].iter().enumerate() {
            let Some(last) = rest.without(bag) else { continue };
            for third in spelling(&last).filter(|&third| third <= place) {
                threes.extend(anagram(&mut [first, *second, pieces.words[third].0]));
            }
        }
    }
    found.append(&mut threes);
    Ok(found)
}

/// Whether `words` really mix the letters: none is a word of the answer, and they are no charade or container.
fn is_disguised(answer: &str, own_words: &[String], words: &[Word<'_>]) -> bool {
    let keeps_a_word = words.iter().any(|word| own_words.iter().any(|own| own == word.letters));
    let is_container = match words {
        [one, other] => {
            goes_around(answer, one.letters, other.letters) || goes_around(answer, other.letters, one.letters)
        }
        _ => false,
    };
    !keeps_a_word && !is_container && !can_spell(answer, words)
}

fn goes_around(answer: &str, outer: &str, inner: &str) -> bool {
    cuts(outer)
        .any(|(start, end)| answer.strip_prefix(start).and_then(|rest| rest.strip_suffix(end)) == Some(inner))
}

fn can_spell(answer: &str, words: &[Word<'_>]) -> bool {
    let starts_it = |index: usize| {
        let Some(rest) = answer.strip_prefix(words[index].letters) else { return false };
        can_spell(rest, &[&words[..index], &words[index + 1..]].concat())
    };
    answer.is_empty() || (0..words.len()).any(starts_it)
}
