//! Lists layered into the one set of words that everything else uses.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::preferred::Preferred;
use super::shelf::Shelf;
use super::{
    Alphabet, Index, LAST_RESORT, LONGEST, List, PASSABLE, Score, Spelling, Table, builtin, letters, school,
};
use crate::puzzle::Language;
use crate::puzzle::check::{Checking, Profile};

/// How many lowest scores keep their index. A default fill uses two.
const INDEXES_KEPT: usize = 4;

/// Word lists, each later one overriding the scores of those before it.
///
/// It never changes. Clones are cheap, and share the indexes that any of them has built.
#[derive(Clone, Debug)]
pub(crate) struct Lexicon(Arc<Layers>);

/// What a lexicon is made from.
#[derive(Clone, Debug, Default)]
struct Recipe {
    lists: Vec<Arc<List>>,
    preferred: Arc<Preferred>,
    spelling: Spelling,
    /// Whether what is unfit for a classroom is banned, whatever the lists say.
    is_for_school: bool,
}

/// A recipe, and what has been worked out from it so far.
#[derive(Debug)]
struct Layers {
    recipe: Recipe,
    /// See [`Lexicon::under_rules`].
    british: OnceLock<Lexicon>,
    alphabet: Alphabet,
    /// By length.
    shelves: Vec<OnceLock<Arc<Shelf>>>,
    indexes: Mutex<Vec<Arc<Index>>>,
}

impl Lexicon {
    /// `lists` must have been read with `spelling`.
    pub fn new(lists: Vec<Arc<List>>, spelling: Spelling) -> Self {
        Self::of(Recipe { lists, spelling, ..Recipe::default() })
    }

    /// As [`Lexicon::new`], with whatever is unfit for a classroom banned.
    pub fn for_school(lists: Vec<Arc<List>>, spelling: Spelling) -> Self {
        Self::of(Recipe { lists, spelling, is_for_school: true, ..Recipe::default() })
    }

    fn of(recipe: Recipe) -> Self {
        let censuses = recipe.lists.iter().map(|list| &list.census).chain([&recipe.preferred.census]);
        Self(Arc::new(Layers {
            alphabet: Alphabet::new(censuses),
            recipe,
            british: OnceLock::new(),
            shelves: vec![OnceLock::new(); LONGEST + 1],
            indexes: Mutex::default(),
        }))
    }

    /// This lexicon with `words` preferred, in place of any that were. They need not be listed, but a ban holds.
    /// The filler uses as many letters' worth of them as it can, and they come first among candidates.
    pub fn preferring<'a>(&self, words: impl IntoIterator<Item = &'a str>) -> Self {
        let preferred = Preferred::new(words.into_iter().filter(|word| !self.bans(word)), self.spelling());
        Self::of(Recipe { preferred: Arc::new(preferred), ..self.0.recipe.clone() })
    }

    /// Whether `word`, however it is written, is preferred.
    pub fn prefers(&self, word: &str) -> bool {
        self.0.recipe.preferred.contains(&self.spelling().normalise(word))
    }

    /// Whether `word`, however it is written, scores 0 or, in a lexicon for school, is unfit for a classroom.
    pub fn bans(&self, word: &str) -> bool {
        let is_unfit = || school::is_unfit_entry(&self.spelling().normalise(word)) || self.is_tainted(word);
        self.score(word) == Some(0) || (self.0.recipe.is_for_school && is_unfit())
    }

    /// The lexicon for a puzzle that follows `profile`. Unless a language was chosen, British rules bring
    /// British spellings to the built-in list. Calls share what they return, so this is cheap.
    pub fn under_rules(&self, profile: &Profile) -> Self {
        if profile.checking != Checking::Half || self.spelling().language().is_some() {
            return self.clone();
        }
        let british = || {
            let language = Some(Language::BritishEnglish);
            let respelt = |list: &Arc<List>| {
                if list.is_builtin { Arc::new(List::builtin(language)) } else { Arc::clone(list) }
            };
            let lists = self.lists().iter().map(respelt).collect();
            Self::of(Recipe {
                lists,
                spelling: self.spelling().in_language(language),
                ..self.0.recipe.clone()
            })
        };
        self.0.british.get_or_init(british).clone()
    }

    /// The lowest score worth trying for a grid that [`PASSABLE`] words do not fill. Only the built-in list
    /// is known to have anything usable below that.
    pub fn last_resort(&self) -> Score {
        if self.has_builtin() { LAST_RESORT } else { PASSABLE }
    }

    /// Whether the built-in list is among the layers.
    pub fn has_builtin(&self) -> bool {
        self.lists().iter().any(|list| list.is_builtin)
    }

    /// The built-in list alone. Making it costs next to nothing.
    pub fn builtin() -> Self {
        Self::new(vec![Arc::new(List::builtin(None))], Spelling::default())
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
        &self.0.recipe.lists
    }

    pub fn spelling(&self) -> &Spelling {
        &self.0.recipe.spelling
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.0.alphabet
    }

    /// The score of `word`, however it is written, if it is listed. A banned word's is 0.
    pub fn score(&self, word: &str) -> Option<Score> {
        let word = self.spelling().normalise(word);
        let length = letters(&word).count();
        let (_, score) = self.lists().iter().rev().find_map(|list| list.shelf(length)?.find(&word))?;
        Some(if self.0.recipe.is_for_school && self.is_unfit(&word, length) { 0 } else { score })
    }

    /// The score of the normalised `word`, if that is `floor` or more.
    pub(super) fn score_from(&self, floor: Score, word: &str) -> Option<Score> {
        self.shelf(letters(word).count()).find_from(floor, word).map(|(_, score)| score)
    }

    /// `word` as it is written, with its word breaks, capitals and accents: "rain check" for RAINCHECK.
    /// The first that says decides: the preferred words, the user's lists from the top, and the built-in list,
    /// even if it is not in use. If none says, it is one word in small letters.
    pub fn text(&self, word: &str) -> String {
        let spelling = self.spelling();
        let word = spelling.normalise(word);
        match self.users_text(&word, letters(&word).count()) {
            Some(text) => text.to_owned(),
            None if spelling.language().is_none_or(Language::is_english)
                && let Some(text) = builtin::text(&word) =>
            {
                text.to_owned()
            }
            None => spelling.lower_case(&word),
        }
    }

    fn users_text(&self, word: &str, length: usize) -> Option<&str> {
        let listed = || self.lists().iter().rev().find_map(|list| list.text(word, length, self.spelling()));
        self.0.recipe.preferred.text(word, self.spelling()).or_else(listed)
    }

    fn is_unfit(&self, word: &str, length: usize) -> bool {
        school::is_unfit_entry(word)
            || self.users_text(word, length).is_some_and(|text| self.is_tainted(text))
    }

    fn is_tainted(&self, text: &str) -> bool {
        self.spelling().words(text).iter().any(|word| school::taints_a_phrase(word))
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

    /// The words that pass `test`, best first and then alphabetically.
    #[cfg(test)]
    pub fn search(&self, floor: Score, mut test: impl FnMut(&str) -> bool) -> Vec<(&str, Score)> {
        let words = (1..=LONGEST).flat_map(|length| self.words_of_length(length, floor));
        let mut found: Vec<_> = words.filter(|(word, _)| test(word)).collect();
        found.sort_by_key(|&(word, score)| (std::cmp::Reverse(score), word));
        found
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
            let shelf = self.0.recipe.preferred.ahead_of(listed, length, index.floor);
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
            let all = match layers[..] {
                [only] => Arc::clone(only),
                _ => Arc::new(Shelf::layered(&layers.into_iter().map(Arc::as_ref).collect::<Vec<_>>())),
            };
            if self.0.recipe.is_for_school {
                Arc::new(all.without(|word| self.is_unfit(word, length)))
            } else {
                all
            }
        })
    }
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
    fn preferred_words_keep_their_spelling_and_yield_to_bans() {
        let listed = Lexicon::parse("toast;0\nsea cow;30\n");
        let words = ["toast", "José", "SEACOW", "heroin", "holy shit"];
        let lexicon = listed.preferring(words);
        assert_eq!(words.map(|word| lexicon.prefers(word)), [false, true, true, true, true]);
        assert_eq!(["JOSE", "SEACOW"].map(|word| lexicon.text(word)), ["José", "sea cow"]);
        let school = Lexicon::for_school(listed.lists().to_vec(), Spelling::default()).preferring(words);
        assert_eq!(words.map(|word| school.prefers(word)), [false, true, true, false, false]);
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
