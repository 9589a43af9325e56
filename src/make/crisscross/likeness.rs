//! How alike two layouts of the same words are. Layouts whose words cross at the same letters are the
//! same puzzle to a pupil, even if one has its rows as columns.

use std::collections::{HashMap, HashSet};

use super::canvas::Placement;
use crate::puzzle::{Direction, Position};

/// What a crossing that another layout has too costs, in squares of area. It outweighs what a crossing
/// is worth, so a looser layout wins over a copy.
const SHARED_CROSSING: i64 = 30;
/// What a word that runs the same way costs. It decides only when the words can cross in few ways.
const SHARED_DIRECTION: i64 = 2;

/// A word's index in the list, and that of one of its letters.
type LetterOfWord = (usize, usize);

/// What a layout has that does not depend on where it lies.
pub(super) struct Traits {
    /// The two letters that meet, the earlier word's first.
    crossings: HashSet<(LetterOfWord, LetterOfWord)>,
    directions: HashSet<(usize, Direction)>,
}

impl Traits {
    pub fn of(placements: &[Placement]) -> Self {
        let mut occupants: HashMap<Position, LetterOfWord> = HashMap::new();
        let mut crossings = HashSet::new();
        for placement in placements {
            for (offset, at) in placement.span.positions().enumerate() {
                let own = (placement.word, offset);
                if let Some(other) = occupants.insert(at, own) {
                    crossings.insert((own.min(other), own.max(other)));
                }
            }
        }
        let directions = placements.iter().map(|placement| (placement.word, placement.span.direction));
        Self { crossings, directions: directions.collect() }
    }

    /// The cost of what this layout shares with the likest of `others`.
    pub fn cost_beside(&self, others: &[Self]) -> i64 {
        let cost = |other: &Self| {
            SHARED_CROSSING * self.crossings.intersection(&other.crossings).count() as i64
                + SHARED_DIRECTION * self.directions.intersection(&other.directions).count() as i64
        };
        others.iter().map(cost).max().unwrap_or(0)
    }

    #[cfg(test)]
    pub fn share_of_crossings_in(&self, other: &Self) -> f64 {
        self.crossings.intersection(&other.crossings).count() as f64 / self.crossings.len() as f64
    }
}
