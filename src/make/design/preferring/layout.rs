//! A pattern with some preferred words in it, and the random changes that are made to one.

use fastrand::Rng;

use crate::make::design::anneal::{change_blocks, tolerance};
use crate::make::design::ease::{EMPTY, Text};
use crate::make::design::frame::{Frame, Pattern, Run};
use crate::make::design::judge::Judge;
use crate::make::design::taste::Cost;

/// What a preferred word is worth, and each of its letters, in the units of [`crate::make::design::taste`].
const WORD: f32 = 5.0;
const LETTER: f32 = 0.4;

/// Of every 100 changes, how many move blocks alone, and how many take a word out. The rest put one in.
const BLOCK_CHANGES: usize = 25;
const REMOVALS: usize = 2;

/// A word goes where an entry of about its length is. How far the lengths may differ is drawn from these.
const LENGTH_DIFFERENCES: [usize; 8] = [0, 0, 0, 0, 1, 1, 2, usize::MAX];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placed {
    /// The word's number in [`Stock::words`].
    pub word: usize,
    pub run: Run,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub pattern: Pattern,
    pub placed: Vec<Placed>,
}

/// What layouts are made from.
pub(super) struct Stock {
    pub frame: Frame,
    /// By square, the text that the frame has there.
    pub given: Vec<Text>,
    /// The texts of each preferred word.
    pub words: Vec<Vec<Text>>,
}

/// Where annealing stands, which decides the changes that it takes.
#[derive(Clone, Copy)]
pub(super) struct Annealing {
    /// That of the present layout.
    pub cost: Cost,
    pub temperature: f32,
    /// How much of [`Layout::prize`] counts against the cost.
    pub share_of_prize: f32,
}

impl Layout {
    /// The text of each square.
    pub fn texts(&self, stock: &Stock) -> Vec<Text> {
        let mut texts = stock.given.clone();
        for placed in &self.placed {
            for (square, text) in placed.squares(stock) {
                texts[square] = text;
            }
        }
        texts
    }

    pub fn runs(&self, stock: &Stock) -> Vec<Run> {
        let mut runs = Vec::new();
        stock.frame.find_runs(&self.pattern, &mut runs);
        runs
    }

    /// What its words are worth.
    pub fn prize(&self) -> f32 {
        self.placed.iter().map(|placed| WORD + LETTER * placed.run.length as f32).sum()
    }

    /// A random change to this layout and what it costs, if it is legal and `annealing` takes it.
    pub fn proposed(
        &self,
        stock: &Stock,
        runs: &[Run],
        judge: &mut Judge<'_>,
        annealing: Annealing,
        random: &mut Rng,
    ) -> Option<(Self, Cost)> {
        let next = self.changed(stock, runs, random)?;
        let gain = annealing.share_of_prize * (next.prize() - self.prize());
        let most = judge.energy(annealing.cost, 1.0) + gain + tolerance(annealing.temperature, random);
        let cost = judge.cost_if_legal(&stock.frame, &next.pattern, &next.texts(stock), most)?;
        Some((next, cost))
    }

    /// This layout after a random change, if that could be made. A new word may push out one that is in its way.
    /// `runs` are those of the pattern.
    fn changed(&self, stock: &Stock, runs: &[Run], random: &mut Rng) -> Option<Self> {
        let mut next = self.clone();
        let lot = random.usize(..100);
        if lot < BLOCK_CHANGES {
            if !change_blocks(&stock.frame, &mut next.pattern, random) {
                return None;
            }
        } else if lot < BLOCK_CHANGES + REMOVALS {
            next.placed.remove(random.choice(0..next.placed.len())?);
            return Some(next);
        } else {
            next.place_a_word(stock, runs, random)?;
        }
        next.placed.retain(|placed| stock.frame.is_entry(&next.pattern, placed.run));
        // Annealing would hardly ever take a change that loses a word by the way, so it is not priced.
        (next.placed.len() >= self.placed.len() && next != *self).then_some(next)
    }

    fn place_a_word(&mut self, stock: &Stock, runs: &[Run], random: &mut Rng) -> Option<()> {
        let word = random.choice(0..stock.words.len())?;
        let length = stock.words[word].len();
        let difference = random.choice(LENGTH_DIFFERENCES)?;
        let suitable =
            || runs.iter().filter(|run| run.length > 1 && run.length.abs_diff(length) <= difference);
        let old = *suitable().nth(random.choice(0..suitable().count())?)?;
        let run = stock.frame.resized(old, length, random.bool())?;
        let new = Placed { word, run };
        let suits_theme =
            new.squares(stock).all(|(square, text)| [EMPTY, text].contains(&stock.given[square]));
        if !suits_theme || stock.frame.is_given(run) || self.placed.contains(&new) {
            return None;
        }
        if !stock.frame.carve(&mut self.pattern, run, random) {
            return None;
        }
        let mut texts = vec![EMPTY; self.pattern.len()];
        for (square, text) in new.squares(stock) {
            texts[square] = text;
        }
        let agrees = |other: &Placed| {
            other.squares(stock).all(|(square, text)| [EMPTY, text].contains(&texts[square]))
        };
        self.placed.retain(|other| other.word != word && agrees(other));
        self.placed.push(new);
        Some(())
    }
}

impl Placed {
    /// Each square with the word's text for it.
    fn squares(self, stock: &Stock) -> impl Iterator<Item = (usize, Text)> {
        self.run.squares().zip(stock.words[self.word].iter().copied())
    }
}
