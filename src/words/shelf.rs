//! The words of one length, as records of one width.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::Range;

use super::Score;

/// Fills out a record whose word takes fewer bytes than others. It sorts before every letter.
const PADDING: u8 = b' ';

/// Different words of one length: best first, and alphabetical within a score. A word's id is its place.
#[derive(Debug, Default)]
pub(super) struct Shelf {
    records: Cow<'static, [u8]>,
    /// The bytes from one record to the next.
    stride: usize,
    /// The bytes of a record that hold its word.
    width: usize,
    /// Each score, with the ids that have it.
    runs: Vec<(Score, Range<usize>)>,
    /// How many words at the start are preferred. They are in order among themselves, and so are the rest.
    pub preferred: usize,
}

impl Shelf {
    pub fn embedded(
        records: &'static [u8],
        stride: usize,
        width: usize,
        runs: Vec<(Score, Range<usize>)>,
    ) -> Self {
        Self { records: Cow::Borrowed(records), stride, width, runs, preferred: 0 }
    }

    /// The words of all `shelves`. Where they disagree, the last one's score holds.
    pub fn layered(shelves: &[&Self]) -> Self {
        let mut pile = Pile::default();
        for shelf in shelves {
            for (score, ids) in &shelf.runs {
                for id in ids.clone() {
                    pile.push(shelf.bytes(id), *score);
                }
            }
        }
        pile.shelve(|_, later| later)
    }

    /// The words of `first`, as preferred words, and then the others of `rest` that score `floor` or more.
    pub fn preferring(first: &Self, rest: &Self, floor: Score) -> Self {
        let preferred = first.count_from(0);
        let moved: BTreeSet<usize> =
            (0..preferred).filter_map(|id| Some(rest.find(first.word(id))?.0)).collect();
        let mut pile = Pile::default();
        for (score, ids) in &first.runs {
            for id in ids.clone() {
                pile.push(first.bytes(id), *score);
            }
        }
        let mut runs = first.runs.clone();
        for (score, ids) in rest.runs.iter().filter(|(score, _)| *score >= floor) {
            let start = pile.scores.len();
            for id in ids.clone().filter(|id| !moved.contains(id)) {
                pile.push(rest.bytes(id), *score);
            }
            runs.push((*score, start..pile.scores.len()));
        }
        Self { records: pile.records.into(), stride: pile.width, width: pile.width, runs, preferred }
    }

    /// The words that are not `unwanted`.
    pub fn without(&self, unwanted: impl Fn(&str) -> bool) -> Self {
        let mut records = Vec::with_capacity(self.records.len());
        let mut runs = Vec::new();
        for (score, ids) in &self.runs {
            let start = records.len() / self.stride;
            for id in ids.clone().filter(|&id| !unwanted(self.word(id))) {
                records.extend_from_slice(&self.records[id * self.stride..][..self.stride]);
            }
            runs.push((*score, start..records.len() / self.stride));
        }
        runs.retain(|(_, ids)| !ids.is_empty());
        Self { records: records.into(), runs, ..*self }
    }

    pub fn runs(&self) -> &[(Score, Range<usize>)] {
        &self.runs
    }

    /// How many words score `floor` or more.
    pub fn count_from(&self, floor: Score) -> usize {
        self.runs.iter().rfind(|(score, _)| *score >= floor).map_or(0, |(_, ids)| ids.end)
    }

    /// Word `id` in UTF-8.
    pub fn bytes(&self, id: usize) -> &[u8] {
        self.records[id * self.stride..][..self.width].trim_ascii_end()
    }

    pub fn word(&self, id: usize) -> &str {
        str::from_utf8(self.bytes(id)).unwrap_or_default()
    }

    /// Appends the first `count` words, end to end, each with its padding.
    pub fn copy_words(&self, count: usize, to: &mut Vec<u8>) {
        let records = &self.records[..count * self.stride];
        if self.stride == self.width {
            to.extend_from_slice(records);
        } else {
            for record in records.chunks_exact(self.stride) {
                to.extend_from_slice(&record[..self.width]);
            }
        }
    }

    /// The id and score of `word`.
    pub fn find(&self, word: &str) -> Option<(usize, Score)> {
        self.find_from(0, word)
    }

    /// The same, if it scores `floor` or more. The many poor words are then never read.
    pub fn find_from(&self, floor: Score, word: &str) -> Option<(usize, Score)> {
        self.runs.iter().filter(|(score, _)| *score >= floor).find_map(|(score, ids)| {
            let id = first_where(ids.clone(), |id| self.bytes(id) >= word.as_bytes());
            (id < ids.end && self.bytes(id) == word.as_bytes()).then_some((id, *score))
        })
    }
}

/// The first of `range` that passes `test`, or its end. All that fail must come first.
pub(super) fn first_where(mut range: Range<usize>, test: impl Fn(usize) -> bool) -> usize {
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        range = if test(middle) { range.start..middle } else { middle + 1..range.end };
    }
    range.start
}

/// Words of one length as they were read: in any order, perhaps repeated.
#[derive(Clone, Debug, Default)]
pub(super) struct Pile {
    records: Vec<u8>,
    width: usize,
    scores: Vec<Score>,
}

impl Pile {
    pub fn is_empty(&self) -> bool {
        self.scores.is_empty()
    }

    /// Keeps each word once, with its highest score, if there are so many that they must be repeats.
    pub fn drop_a_flood_of_repeats(&mut self) {
        // There are fewer different words than this of up to four letters and digits.
        const FLOOD: usize = 4 << 20;
        if self.width <= 4 && self.scores.len() > FLOOD {
            *self = self.alphabetical(Score::max);
        }
    }

    /// Adds the first `length` of `bytes`. Copying a fixed number is much quicker than copying just those.
    #[inline(always)]
    pub fn push_prefix<const N: usize>(&mut self, bytes: &[u8; N], length: usize, score: Score) {
        if length != self.width {
            return self.push(&bytes[..length], score);
        }
        self.records.extend_from_slice(bytes);
        self.records.truncate(self.records.len() - (N - length));
        self.scores.push(score);
    }

    pub fn push(&mut self, word: &[u8], score: Score) {
        if word.len() > self.width {
            self.widen(word.len());
        }
        self.records.extend_from_slice(word);
        self.scores.push(score);
        self.records.resize(self.scores.len() * self.width, PADDING);
    }

    #[cold]
    fn widen(&mut self, width: usize) {
        let mut wider = vec![PADDING; self.scores.len() * width];
        for (id, record) in wider.chunks_exact_mut(width).enumerate() {
            record[..self.width].copy_from_slice(self.record(id));
        }
        self.records = wider;
        self.width = width;
    }

    fn record(&self, id: usize) -> &[u8] {
        &self.records[id * self.width..][..self.width]
    }

    /// The first eight bytes of a record as one number. Most comparisons end within them.
    #[inline(always)]
    fn head(&self, id: usize) -> u64 {
        let spare_bits = 8 * 8_usize.saturating_sub(self.width);
        match self.records[id * self.width..].first_chunk() {
            Some(&eight) => u64::from_be_bytes(eight) >> spare_bits,
            None => self.record(id).iter().fold(0, |head, &byte| head << 8 | u64::from(byte)),
        }
    }

    #[inline(always)]
    fn compare(&self, one: usize, other: usize) -> Ordering {
        self.head(one).cmp(&self.head(other)).then_with(|| self.record(one).cmp(self.record(other)))
    }

    /// Puts the words in order. `settle` picks between the earlier and the later score of a repeated word.
    pub fn shelve(mut self, settle: impl Fn(Score, Score) -> Score) -> Shelf {
        if !(1..self.scores.len()).all(|id| self.compare(id - 1, id).is_lt()) {
            self = self.alphabetical(settle);
        }
        // A counting sort by score keeps the words of each score alphabetical.
        let mut counts = vec![0; self.scores.iter().max().map_or(0, |&top| usize::from(top) + 1)];
        for &score in &self.scores {
            counts[usize::from(score)] += 1;
        }
        let mut runs = Vec::new();
        let mut next_places = vec![0; counts.len()];
        let mut start = 0;
        for (score, &count) in counts.iter().enumerate().rev().filter(|(_, count)| **count > 0) {
            runs.push((score as Score, start..start + count));
            next_places[score] = start;
            start += count;
        }
        let mut records = vec![0; self.records.len()];
        for (id, &score) in self.scores.iter().enumerate() {
            let place = &mut next_places[usize::from(score)];
            records[*place * self.width..][..self.width].copy_from_slice(self.record(id));
            *place += 1;
        }
        Shelf { records: records.into(), stride: self.width, width: self.width, runs, preferred: 0 }
    }

    fn alphabetical(&self, settle: impl Fn(Score, Score) -> Score) -> Self {
        let mut order: Vec<(u64, usize)> = (0..self.scores.len()).map(|id| (self.head(id), id)).collect();
        order.sort_by(|a, b| a.0.cmp(&b.0).then_with(|| self.record(a.1).cmp(self.record(b.1))));
        let mut sorted = Self::default();
        for same in order.chunk_by(|a, b| a.0 == b.0 && self.record(a.1) == self.record(b.1)) {
            let score = same.iter().map(|&(_, id)| self.scores[id]).reduce(&settle);
            sorted.push(self.record(same[0].1), score.unwrap_or_default());
        }
        sorted
    }
}
