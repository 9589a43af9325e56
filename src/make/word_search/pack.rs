//! Finding room for every word. The longest go first, each in the least used direction. While any are
//! left over, a few neighbouring words are lifted and laid again with them, and the result is kept
//! unless it is much worse.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use fastrand::Rng;

use super::board::{Board, Spot};
use super::tape::Cell;
use crate::limits::{Interrupted, Limits};
use crate::puzzle::word_search::Compass;

/// The cost of a covered square. The next four are on the same scale.
const SQUARE: usize = 10;
/// The cost of leaving a word out, beyond that of its letters. It makes short words the last to go.
const LEFT_OUT: usize = 40;
/// The cost of each word by which a direction misses its share.
const UNEVEN: usize = 10;
/// The most that a round may cost and still be kept, which lets the search out of dead ends.
const TOLERANCE: usize = 30;
/// The most that is added at random to a spot's cost, so that equal spots take turns.
const NOISE: usize = 12;
/// How many words are lifted in one round, and how many squares are visited to find each.
const MOST_LIFTED: usize = 4;
const WANDER: usize = 8;
/// How many left-over words are tried in each round.
const MOST_RETRIED: usize = 6;
/// How many spots in each direction are compared.
const SPOTS_COMPARED: usize = 40;
/// How many of the best spots are tried, when they spell something by accident.
const SPOTS_TRIED: usize = 40;
/// The work of looking for strays through one square, where reading a chunk of tape is 1.
const STRAY_WORK: usize = 20;
/// Copying this many left-over words is one unit of work.
const WORDS_COPIED_PER_WORK: usize = 16;
/// The most work spent on the first pass. Only a list whose words keep spelling each other comes near it.
const LAYING_WORK: usize = 60_000_000;
/// The work spent on evening out the directions once every word is in.
const POLISH_WORK: usize = 200_000;

/// What is wrong with a packing. Fewer words left out always wins.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Faults {
    left_out: usize,
    unevenness: usize,
}

pub(super) struct Packer<'a> {
    pub board: Board<'a>,
    pub random: Rng,
    /// The most squares that words may cover. The rest are for the message.
    room: usize,
    /// The directions to be used evenly.
    directions: Vec<Compass>,
    /// The words that would fit on an empty board and are not on this one.
    waiting: Vec<usize>,
    work: usize,
    /// Spots with their costs; kept to save allocating.
    candidates: Vec<(usize, Spot)>,
}

impl<'a> Packer<'a> {
    pub fn new(board: Board<'a>, directions: Vec<Compass>, reserved: usize, seed: u64) -> Self {
        let room = board.open.len().saturating_sub(reserved);
        let random = Rng::with_seed(seed);
        Self { board, random, room, directions, waiting: Vec::new(), work: 0, candidates: Vec::new() }
    }

    /// Places as many words as it can with `effort` units of work. More effort continues the same search.
    pub fn pack(&mut self, effort: usize, limits: Limits<'_>) -> Result<(), Interrupted> {
        self.lay_all(limits)?;
        self.work = 0;
        let mut best = self.faults();
        let mut best_spots = self.board.spots.clone();
        let mut limit = if self.waiting.is_empty() { POLISH_WORK } else { effort };
        let mut careful = false;
        while best != Faults::default() && self.work < limit {
            limits.check()?;
            careful = self.rework(careful);
            let now = self.faults();
            if now < best {
                if now.left_out == 0 && best.left_out > 0 {
                    limit = self.work + POLISH_WORK;
                }
                best = now;
                best_spots.clone_from(&self.board.spots);
            }
        }
        self.board.arrange(&best_spots.into_iter().enumerate().collect::<Vec<_>>());
        Ok(())
    }

    /// Moves some word so that it covers `cell`, if the one that it picks can go there.
    pub fn move_a_word_onto(&mut self, cell: Cell) {
        let Some(word) = self.random.choice(0..self.board.words.len()) else { return };
        let Some(old) = self.board.spots[word] else { return };
        self.board.lift(word);
        self.gather(word, &self.board.words[word].directions, Some(cell));
        if !self.place_best(word, true) || !self.board.is_clean(word, old) {
            self.board.arrange(&[(word, Some(old))]);
        }
    }

    fn lay_all(&mut self, limits: Limits<'_>) -> Result<(), Interrupted> {
        let words = self.board.words;
        let mut order: Vec<usize> = (0..words.len()).filter(|&word| self.fits_somewhere(word)).collect();
        self.random.shuffle(&mut order);
        order.sort_by_key(|&word| Reverse(words[word].len()));
        for word in order {
            limits.check()?;
            let mut directions = words[word].directions.clone();
            self.random.shuffle(&mut directions);
            directions.sort_by_key(|&direction| self.board.uses[direction as usize]);
            let is_placed = self.work < LAYING_WORK
                && directions.into_iter().any(|direction| {
                    self.gather(word, &[direction], None);
                    self.place_best(word, true)
                });
            if !is_placed {
                self.waiting.push(word);
            }
        }
        Ok(())
    }

    fn fits_somewhere(&self, word: usize) -> bool {
        let word = &self.board.words[word];
        word.directions.iter().any(|&direction| {
            let mut fits = false;
            self.board.tape.fits(word.on_tape(direction), direction.axis(), 0, |_| {
                fits = true;
                ControlFlow::Break(())
            });
            fits
        })
    }

    /// One round of lifting and laying again. Strays are rare and slow to look for, so unless `careful`
    /// only a round worth keeping is checked. Returns whether a stray spoilt this one.
    fn rework(&mut self, careful: bool) -> bool {
        // The lesser of two draws, so that a small loss is accepted more often than a large one.
        let tolerance = self.random.usize(..=TOLERANCE).min(self.random.usize(..=TOLERANCE));
        let allowed = self.cost() + tolerance;
        let waiting = self.waiting.clone();
        let mut before = self.lift_neighbours();
        for _ in 0..MOST_RETRIED.min(self.waiting.len()) {
            before.push((self.waiting.swap_remove(self.random.usize(..self.waiting.len())), None));
        }
        self.random.shuffle(&mut before);
        for &(word, _) in &before {
            self.gather(word, &self.board.words[word].directions, None);
            if !self.place_best(word, careful) {
                self.waiting.push(word);
            }
        }
        self.work += 1 + waiting.len() / WORDS_COPIED_PER_WORK;
        let is_worth_keeping = self.cost() <= allowed;
        let is_kept = is_worth_keeping && before.iter().all(|&(word, old)| self.moved_cleanly(word, old));
        if !is_kept {
            self.board.arrange(&before);
            self.waiting = waiting;
        }
        is_worth_keeping && !is_kept
    }

    /// Lifts the words that a short wander meets, and returns where they were.
    fn lift_neighbours(&mut self) -> Vec<(usize, Option<Spot>)> {
        let mut lifted = Vec::new();
        let wanted = self.random.usize(1..=MOST_LIFTED);
        let mut cell = self.board.open[self.random.usize(..self.board.open.len())];
        for _ in 0..WANDER * wanted {
            if let Some(&word) = self.board.owners(cell).first() {
                lifted.push((word, self.board.spots[word]));
                self.board.lift(word);
                if lifted.len() == wanted {
                    break;
                }
            }
            cell = self.board.neighbour(cell, Compass::ALL[self.random.usize(..8)]).unwrap_or(cell);
        }
        lifted
    }

    /// Lifting PLATINUM can leave a stray TIN behind, so the old spot is checked as well as the new.
    fn moved_cleanly(&mut self, word: usize, old: Option<Spot>) -> bool {
        let new = self.board.spots[word];
        new == old || [old, new].into_iter().flatten().all(|spot| self.is_clean(word, spot))
    }

    fn is_clean(&mut self, word: usize, spot: Spot) -> bool {
        self.work += STRAY_WORK * self.board.words[word].len();
        self.board.is_clean(word, spot)
    }

    /// Lists spots for `word` as candidates: any, or only those that run `through` a square.
    fn gather(&mut self, word: usize, directions: &[Compass], through: Option<Cell>) {
        self.candidates.clear();
        let board = &self.board;
        let (fewest, most) = self.share();
        let word = &board.words[word];
        for &direction in directions {
            let uses = board.uses[direction as usize];
            let crowding = UNEVEN * (usize::from(uses >= fewest) + usize::from(uses >= most));
            let enough = self.candidates.len() + SPOTS_COMPARED;
            let shuffle = self.random.u32(..);
            self.work += board.tape.fits(word.on_tape(direction), direction.axis(), shuffle, |slot| {
                let fresh = board.tape.free_in(slot, word.len());
                if board.covered + fresh <= self.room
                    && through.is_none_or(|cell| board.tape.cells(slot, word.len()).contains(&cell))
                {
                    let cost = SQUARE * fresh + crowding + self.random.usize(..=NOISE);
                    self.candidates.push((cost, Spot { slot, direction }));
                }
                if self.candidates.len() < enough {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
        }
        self.work += self.candidates.len();
    }

    /// Places `word` at the cheapest candidate that will do.
    fn place_best(&mut self, word: usize, careful: bool) -> bool {
        for _ in 0..SPOTS_TRIED {
            let cheapest = (0..self.candidates.len()).min_by_key(|&index| self.candidates[index].0);
            let Some((_, spot)) = cheapest.map(|index| self.candidates.swap_remove(index)) else { break };
            if self.board.stands_apart(word, spot) {
                self.board.place(word, spot);
                if !careful || self.is_clean(word, spot) {
                    return true;
                }
                self.board.lift(word);
            }
        }
        false
    }

    fn faults(&self) -> Faults {
        Faults { left_out: self.waiting.len(), unevenness: self.unevenness() }
    }

    /// Covered squares count, because words that cross leave room for others.
    fn cost(&self) -> usize {
        let left_out = |&word: &usize| LEFT_OUT + SQUARE * self.board.words[word].len();
        SQUARE * self.board.covered
            + UNEVEN * self.unevenness()
            + self.waiting.iter().map(left_out).sum::<usize>()
    }

    /// The fewest and the most words that a direction has when all are used evenly.
    fn share(&self) -> (usize, usize) {
        let words = self.board.words.len();
        let ways = self.directions.len();
        (words / ways, words.div_ceil(ways))
    }

    /// How far the directions are from their shares, in words.
    fn unevenness(&self) -> usize {
        let (fewest, most) = self.share();
        let uses = self.directions.iter().map(|&direction| self.board.uses[direction as usize]);
        uses.map(|uses| uses.abs_diff(uses.clamp(fewest, most))).sum()
    }
}
