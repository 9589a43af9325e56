//! Lists layered into the one set of words that everything else uses.

use std::cmp::Reverse;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::preferred::Preferred;
use super::query::Query;
use super::shelf::Shelf;
use super::{Alphabet, Index, LONGEST, List, Score, Spelling, Table, letters};

/// How many lowest scores keep their index. A default fill uses two.
const INDEXES_KEPT: usize = 4;

/// Word lists, each later one overriding the scores of those before it.
///
/// It never changes. Clones are cheap, and share the indexes that any of them has built.
#[derive(Clone, Debug)]
pub(crate) struct Lexicon(Arc<Layers>);

#[derive(Debug)]
struct Layers {
    lists: Vec<Arc<List>>,
    preferred: Preferred,
    spelling: Spelling,
    alphabet: Alphabet,
    /// By length.
    shelves: Vec<OnceLock<Arc<Shelf>>>,
    indexes: Mutex<Vec<Arc<Index>>>,
}

impl Lexicon {
    /// `lists` must have been read with `spelling`.
    pub fn new(lists: Vec<Arc<List>>, spelling: Spelling) -> Self {
        Self::with_preferred(lists, Preferred::default(), spelling)
    }

    /// This lexicon with `words` preferred, in place of any that were. They need not be listed. The filler uses
    /// as many letters' worth of them as it can, and they come first in its tables, and so among candidates.
    pub fn preferring<'a>(&self, words: impl IntoIterator<Item = &'a str>) -> Self {
        let preferred = Preferred::new(words, self.spelling());
        Self::with_preferred(self.lists().to_vec(), preferred, self.spelling().clone())
    }

    fn with_preferred(lists: Vec<Arc<List>>, preferred: Preferred, spelling: Spelling) -> Self {
        let alphabet = Alphabet::new(lists.iter().map(|list| &list.census).chain([&preferred.census]));
        let shelves = vec![OnceLock::new(); LONGEST + 1];
        Self(Arc::new(Layers { lists, preferred, spelling, alphabet, shelves, indexes: Mutex::default() }))
    }

    /// Whether `word`, however it is written, is preferred.
    pub fn prefers(&self, word: &str) -> bool {
        self.0.preferred.contains(&self.spelling().normalise(word))
    }

    /// The built-in list alone. Making it costs next to nothing.
    pub fn builtin() -> Self {
        Self::new(vec![Arc::new(List::builtin())], Spelling::default())
    }

    /// The list in `text` alone.
    #[cfg(test)]
    pub fn parse(text: &str) -> Self {
        let mut reader = super::Reader::new(Spelling::default(), super::Wanted::default());
        reader.read(text.as_bytes());
        Self::new(vec![Arc::new(reader.finish().0)], Spelling::default())
    }

    /// From the bottom up.
    pub fn lists(&self) -> &[Arc<List>] {
        &self.0.lists
    }

    pub fn spelling(&self) -> &Spelling {
        &self.0.spelling
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.0.alphabet
    }

    /// The score of `word`, however it is written, if it is listed. A banned word's is 0.
    pub fn score(&self, word: &str) -> Option<Score> {
        let word = self.spelling().normalise(word);
        let length = letters(&word).count();
        self.lists().iter().rev().find_map(|list| list.shelf(length)?.find(&word)).map(|(_, score)| score)
    }

    /// `word` as it is written, with its word breaks, capitals and accents: "rain check" for RAINCHECK.
    /// The highest list that says decides. If none does, it is one word in small letters.
    pub fn text(&self, word: &str) -> String {
        let spelling = self.spelling();
        let word = spelling.normalise(word);
        let length = letters(&word).count();
        let written = self.lists().iter().rev().find_map(|list| list.text(&word, length, spelling));
        written.map_or_else(|| spelling.lower_case(&word), str::to_owned)
    }

    /// The words that make up the entry `word`: RAIN and CHECK for RAINCHECK, or else just `word`.
    pub fn words_in(&self, word: &str) -> Vec<String> {
        self.spelling().words(&self.text(word))
    }

    /// The words of `length` letters that score `floor` or more, and never 0: best first, then alphabetically.
    pub fn words_of_length(&self, length: usize, floor: Score) -> impl Iterator<Item = (&str, Score)> {
        let shelf = self.shelf(length);
        let runs = shelf.runs().iter().take_while(move |(score, _)| *score >= floor.max(1));
        runs.flat_map(move |(score, ids)| ids.clone().map(move |id| (shelf.word(id), *score)))
    }

    /// The words that pass `test`, in the order of [`Lexicon::query`].
    #[cfg(test)]
    pub fn search(&self, floor: Score, mut test: impl FnMut(&str) -> bool) -> Vec<(&str, Score)> {
        let words = (1..=LONGEST).flat_map(|length| self.words_of_length(length, floor));
        best_first(words.filter(|(word, _)| test(word)))
    }

    /// The words that match `query` and score `floor` or more, and never 0: best first, then alphabetically.
    pub fn query(&self, query: &Query, floor: Score) -> Vec<(&str, Score)> {
        let is_word = |other: &str| self.score(other).is_some_and(|score| score >= floor.max(1));
        let lengths = (1..=LONGEST).filter(|length| query.lengths().contains(length));
        let words = lengths.flat_map(|length| self.words_of_length(length, floor));
        best_first(words.filter(|(word, _)| query.matches(word, is_word)))
    }

    /// The index of the words that score `floor` or more, and never 0.
    pub fn index(&self, floor: Score) -> Arc<Index> {
        let floor = floor.max(1);
        let mut indexes = self.0.indexes.lock().unwrap_or_else(PoisonError::into_inner);
        let index = match indexes.iter().position(|index| index.floor == floor) {
            Some(place) => indexes.remove(place),
            None => Arc::new(Index { floor, tables: vec![OnceLock::new(); LONGEST + 1] }),
        };
        indexes.insert(0, Arc::clone(&index));
        indexes.truncate(INDEXES_KEPT);
        index
    }

    /// The words of `length` letters in `index`, which is this lexicon's.
    pub fn table(&self, index: &Index, length: usize) -> Arc<Table> {
        let build = || {
            let listed = self.shelf(length);
            let shelf = self.0.preferred.ahead_of(listed, length, index.floor);
            let shelf = shelf.map_or_else(|| Arc::clone(listed), Arc::new);
            Arc::new(Table::new(shelf, length, index.floor, self.alphabet()))
        };
        index.tables.get(length).map_or_else(build, |table| Arc::clone(table.get_or_init(build)))
    }

    fn shelf(&self, length: usize) -> &Arc<Shelf> {
        // No word has 0 letters, so that shelf also stands for the lengths past the longest.
        let length = if length > LONGEST { 0 } else { length };
        self.0.shelves[length].get_or_init(|| {
            let layers: Vec<&Arc<Shelf>> =
                self.lists().iter().filter_map(|list| list.shelf(length)).collect();
            match layers[..] {
                [only] => Arc::clone(only),
                _ => Arc::new(Shelf::layered(&layers.iter().map(|shelf| &***shelf).collect::<Vec<_>>())),
            }
        })
    }
}

fn best_first<'a>(words: impl Iterator<Item = (&'a str, Score)>) -> Vec<(&'a str, Score)> {
    let mut words: Vec<_> = words.collect();
    words.sort_by_key(|&(word, score)| (Reverse(score), word));
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_keep_their_word_breaks_and_capitals() {
        let layers =
            ["Paris;50\nsea cow;50\nqat;50\nCafé\n\"yes, dear\";60\nzip-line;50", "SEACOW;20\nzip line"];
        let lists = layers.iter().flat_map(|text| Lexicon::parse(text).lists().to_vec()).collect();
        let lexicon = Lexicon::new(lists, Spelling::default());
        let texts = ["PARIS", "SEACOW", "QAT", "CAFE", "YESDEAR", "ZIPLINE"].map(|word| lexicon.text(word));
        assert_eq!(texts, ["Paris", "sea cow", "qat", "Café", "yes, dear", "zip line"]);
        assert_eq!(lexicon.words_in("yesdear"), ["YES", "DEAR"]);
    }

    #[test]
    fn a_later_list_overrides_and_within_a_list_the_highest_score_holds() {
        let layers = ["dog;60\ncat;30\nCat;55\nc-a-t;40\nemu;70\nox;50", "DOG;20\nemu;0\nyak;55\nёж"];
        let lists = layers.iter().flat_map(|text| Lexicon::parse(text).lists().to_vec()).collect();
        let lexicon = Lexicon::new(lists, Spelling::default());
        let all = [("CAT", 55), ("YAK", 55), ("OX", 50), ("ЁЖ", 50), ("DOG", 20)];
        assert_eq!(lexicon.search(0, |_| true), all);
        assert_eq!(lexicon.search(50, |word| word.len() == 3), all[..2]);
        assert_eq!(
            ["dog", "emu", "Ёж", "gnu"].map(|word| lexicon.score(word)),
            [Some(20), Some(0), Some(50), None]
        );
    }
}
