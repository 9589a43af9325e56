//! The words that can be spelt from an answer's letters, and what each costs a play.

use std::collections::HashMap;

use super::request::{LONGEST, Request};
use crate::reference::common;
use crate::words::{GOOD, Score};

/// How rare a word is. Ten more is twice as rare.
pub(super) type Cost = i32;

/// The rank that a word has if it is not among the commonest.
const RARE_RANK: usize = 60_000;

/// Words commoner than this are all alike to a solver. Without this floor, "the" would beat everything.
const EVERYDAY_RANK: usize = 300;

/// What each point of its list's score takes off a word's cost.
const COST_OF_A_POINT: Cost = 2;

/// The words of one letter, which the built-in list leaves out.
const LONE_LETTERS: [&str; 2] = ["A", "I"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Word<'a> {
    pub letters: &'a str,
    pub cost: Cost,
}

impl<'a> Word<'a> {
    pub fn new(letters: &'a str, score: Score) -> Self {
        let rank = common::rank(letters).unwrap_or(RARE_RANK).max(EVERYDAY_RANK);
        let rarity = (10.0 * (rank as f64).log2()) as Cost;
        Self { letters, cost: rarity - COST_OF_A_POINT * (Cost::from(score) - Cost::from(GOOD)) }
    }

    /// A single letter, which is as easy to clue as an everyday word.
    pub fn letter(letter: &'a str) -> Self {
        Self { letters: letter, cost: Self::new("THE", GOOD).cost }
    }
}

/// How many there are of each of the answer's different letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Bag([u8; LONGEST]);

impl Bag {
    /// What is left after taking `part`, if it is all there.
    pub fn without(mut self, part: &Self) -> Option<Self> {
        for (count, taken) in self.0.iter_mut().zip(&part.0) {
            *count = count.checked_sub(*taken)?;
        }
        Some(self)
    }
}

pub(super) struct Pieces<'a> {
    /// The letters of the answer.
    pub whole: Bag,
    /// Cheapest first.
    pub words: Vec<(Word<'a>, Bag)>,
    by_letters: HashMap<&'a str, Word<'a>>,
}

impl<'a> Pieces<'a> {
    /// `None` if the answer is empty or too long.
    pub fn of(search: Request<'a>) -> Option<Self> {
        let Request { answer, lexicon, floor, .. } = search;
        let mut alphabet: Vec<char> = answer.chars().collect();
        let length = alphabet.len();
        if !(1..=LONGEST).contains(&length) {
            return None;
        }
        alphabet.sort_unstable();
        alphabet.dedup();
        let place = |letter: char| alphabet.iter().position(|&own| own == letter);
        let mut whole = Bag::default();
        for index in answer.chars().filter_map(place) {
            whole.0[index] += 1;
        }
        let bag_of = |word: &str| {
            let mut bag = Bag::default();
            for letter in word.chars() {
                let index = place(letter).filter(|&index| bag.0[index] < whole.0[index])?;
                bag.0[index] += 1;
            }
            Some(bag)
        };
        let listed = (2..=length).flat_map(|length| lexicon.words_of_length(length, floor));
        let mut words: Vec<(Word<'a>, Bag)> = listed
            .filter(|&(word, _)| word != answer)
            .filter_map(|(word, score)| bag_of(word).map(|bag| (Word::new(word, score), bag)))
            .collect();
        // A phrase may be the whole of a play. As a part, it would only repeat a play made of its words.
        words.retain(|(word, bag)| {
            *bag == whole || common::rank(word.letters).is_some() || lexicon.words_in(word.letters).len() == 1
        });
        if lexicon.has_builtin() {
            words.extend(LONE_LETTERS.iter().filter_map(|word| Some((Word::letter(word), bag_of(word)?))));
        }
        words.sort_by_key(|(word, _)| word.cost);
        let by_letters = words.iter().map(|&(word, _)| (word.letters, word)).collect();
        Some(Self { whole, words, by_letters })
    }

    pub fn get(&self, letters: &str) -> Option<Word<'a>> {
        self.by_letters.get(letters).copied()
    }
}
