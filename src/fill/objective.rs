//! What makes one fill better than another.
//!
//! In order of weight: letters in preferred words, fewer related entries, fewer words below the aim, and then
//! scores. A score counts once for each letter, since a solver notices a long entry more than a short one.

use crate::words::{PASSABLE, Score, Table};

/// The worth of a word or of a fill. Each of the weights below is far more than the next can add up to.
pub(super) type Value = i64;

const PREFERRED_LETTER: Value = 1 << 44;
pub(super) const RELATED_PAIR: Value = 1 << 36;
const BELOW_AIM: Value = 1 << 28;

/// A word of last resort is as bad as three that are merely below the aim.
const POOR: Value = 3 * BELOW_AIM;

#[derive(Clone, Copy, Debug)]
pub(super) struct Objective {
    pub aim: Score,
    /// If not, all words that reach the aim are equal.
    pub counts_scores: bool,
}

impl Objective {
    /// The value of word `id` of `table`. It never rises with the id.
    pub fn value(self, table: &Table, id: u32) -> Value {
        self.value_of(table, (id as usize) < table.preferred(), table.score(id))
    }

    /// How many words of `table` are worth `least` or more.
    pub fn words_worth(self, table: &Table, least: Value) -> u32 {
        let (preferred, others) = table.scores().split_at(table.preferred());
        let preferred = preferred.partition_point(|&score| self.value_of(table, true, score) >= least);
        let others = others.partition_point(|&score| self.value_of(table, false, score) >= least);
        (preferred + others) as u32
    }

    fn value_of(self, table: &Table, is_preferred: bool, score: Score) -> Value {
        let letters = table.letters() as Value;
        let counted = if self.counts_scores { score } else { score.min(self.aim) };
        let points = letters * Value::from(counted);
        if is_preferred {
            points + letters * PREFERRED_LETTER
        } else if score < self.aim.min(PASSABLE) {
            points - POOR
        } else if score < self.aim {
            points - BELOW_AIM
        } else {
            points
        }
    }
}

/// The letters in preferred words that `value` stands for.
pub(super) fn preferred_letters(value: Value) -> Value {
    (value + PREFERRED_LETTER / 2) / PREFERRED_LETTER
}
