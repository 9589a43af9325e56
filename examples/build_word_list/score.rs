//! An entry's score, from its labels and its estimate. `docs/built-in-list.md` has the same rule as a table.

use crate::estimate::{FAMILIAR_COUNT, LABELLED};
use crate::inflection::{Form, base_of};
use crate::labels::{Labels, Marks, Quality, Tone};
use crate::sources::Sources;

const LIVELIEST: u8 = 80;
const LIVELY: u8 = 75;
const BEST_FAMILIAR: u8 = 65;
const FAMILIAR: u8 = 60;
const LESS_FAMILIAR: u8 = 55;
const GOOD: u8 = 50;
pub const DULL: u8 = 45;
const PASSABLE: u8 = 40;
/// Read and found poor, though the estimate is passable. A fill takes these only when nothing else fits.
pub const LAST_RESORT: u8 = 39;
const GRIM: u8 = 30;

/// The Collaborative Word List's scores for an entry that it rates highly, and as ordinary.
const RATED_HIGHLY: u8 = 80;
const RATED_ORDINARY: u8 = 50;

/// From this length a solver notices that an entry is only an inflection.
const LONG: usize = 8;

/// What the sources say of an entry.
#[derive(Clone, Copy)]
pub struct Evidence {
    /// The Collaborative Word List's score, or 0 if it lacks the entry.
    pub original: u8,
    /// See [`crate::estimate`].
    pub estimate: u8,
}

pub struct Scorer<'a> {
    pub sources: &'a Sources,
    pub labels: &'a Labels,
}

impl Scorer<'_> {
    /// The marks of `entry`. An inflection with none of its own has those of its base.
    pub fn marks(&self, entry: &str) -> Marks {
        if let Some(label) = self.labels.phrase(entry).or_else(|| self.labels.words.get(entry)) {
            return label.marks;
        }
        match base_of(entry, self.sources) {
            Some((base, Form::Plural | Form::Past | Form::Participle)) => self.marks(&base),
            Some((_, Form::Derived)) | None => Marks::default(),
        }
    }

    pub fn score(&self, entry: &str, evidence: Evidence) -> u8 {
        let marks = self.marks(entry);
        match marks.tone {
            Tone::Offensive => 0,
            Tone::Grim => evidence.estimate.min(GRIM),
            _ if self.labels.added.contains_key(entry) => added(marks.quality),
            _ if self.labels.phrases.contains_key(entry) => phrase(marks, evidence),
            _ if evidence.estimate < PASSABLE => poor(evidence),
            Tone::Adult if marks.quality == Quality::Familiar => evidence.estimate.min(DULL),
            _ if entry.len() <= LABELLED => short(marks.quality, evidence),
            _ if self.sources.words.contains_key(entry) => self.long_word(entry, marks.quality, evidence),
            // A phrase that nobody has read is never more than acceptable.
            _ => evidence.estimate.min(GOOD),
        }
    }

    fn long_word(&self, word: &str, quality: Quality, evidence: Evidence) -> u8 {
        let is_marked_itself = self.labels.words.contains_key(word);
        match quality {
            Quality::Poor => poor(evidence),
            Quality::Dull => evidence.estimate.min(DULL),
            Quality::Lively if is_marked_itself => LIVELY,
            Quality::Lively => FAMILIAR,
            Quality::Familiar => evidence.estimate.min(self.ceiling(word)),
        }
    }

    /// The most that a plain long word scores. It is below a familiar phrase, which makes a better entry.
    fn ceiling(&self, word: &str) -> u8 {
        let Some((base, form)) = base_of(word, self.sources) else { return LESS_FAMILIAR };
        let count = self.sources.count(word);
        let outgrew_its_base = count >= FAMILIAR_COUNT && count >= 2.0 * self.sources.count(&base);
        let stands_alone = match form {
            Form::Plural => count >= FAMILIAR_COUNT,
            // PAINTING has a plural, and so is a noun too.
            Form::Participle => outgrew_its_base || self.sources.count(&format!("{word}S")) >= FAMILIAR_COUNT,
            Form::Past | Form::Derived => outgrew_its_base,
        };
        if word.len() < LONG || stands_alone { GOOD } else { DULL }
    }
}

fn added(quality: Quality) -> u8 {
    match quality {
        Quality::Lively => LIVELY,
        Quality::Familiar => FAMILIAR,
        Quality::Dull => DULL,
        Quality::Poor => LAST_RESORT,
    }
}

/// The label chooses the band, and the original score the place within it.
fn phrase(marks: Marks, evidence: Evidence) -> u8 {
    match (marks.quality, evidence.original) {
        (Quality::Poor, _) => poor(evidence),
        (Quality::Lively, RATED_HIGHLY..) => LIVELIEST,
        (Quality::Lively, _) => LIVELY,
        // An adult entry is marked even if it is poor, so that mark is no praise.
        _ if marks.tone == Tone::Adult && evidence.estimate < PASSABLE => poor(evidence),
        _ if marks.tone == Tone::Adult => evidence.estimate.min(GOOD),
        (Quality::Familiar, RATED_HIGHLY..) => BEST_FAMILIAR,
        (Quality::Familiar, RATED_ORDINARY..) => FAMILIAR,
        (Quality::Familiar, _) => LESS_FAMILIAR,
        (Quality::Dull, RATED_HIGHLY..) => GOOD,
        (Quality::Dull, _) => DULL,
    }
}

fn short(quality: Quality, evidence: Evidence) -> u8 {
    match quality {
        Quality::Lively | Quality::Familiar => evidence.estimate.min(BEST_FAMILIAR),
        Quality::Poor => poor(evidence),
        Quality::Dull => evidence.estimate.min(DULL),
    }
}

fn poor(evidence: Evidence) -> u8 {
    if evidence.estimate >= PASSABLE { LAST_RESORT } else { evidence.estimate.min(LAST_RESORT - 1) }
}
