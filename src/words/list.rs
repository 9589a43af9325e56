//! One word list. Each length is put in order only when it is first needed.

use std::sync::{Arc, LazyLock};

use super::alphabet::Census;
use super::shelf::{Pile, Shelf};
use super::texts::Texts;
use super::{LONGEST, Score, Spelling, builtin};
use crate::puzzle::Language;

type LazyShelf = LazyLock<Arc<Shelf>, Box<dyn FnOnce() -> Arc<Shelf> + Send>>;

/// Normalised words with their scores. A word that a list repeats has its highest score.
#[derive(Debug)]
pub(crate) struct List {
    /// By length in letters; `None` where there are known to be no words.
    shelves: Vec<Option<LazyShelf>>,
    /// By length in letters.
    texts: Vec<Texts>,
    pub(super) census: Census,
    pub(super) is_builtin: bool,
    /// Whether its file had any word, even one that was not wanted.
    pub has_words: bool,
}

impl List {
    /// The built-in list, in British spelling if that is the `language`.
    pub fn builtin(language: Option<Language>) -> Self {
        let shelf = match language {
            Some(Language::BritishEnglish) => builtin::british,
            _ => builtin::american,
        };
        let shelves = (0..=LONGEST).map(|length| Some(lazy(move || shelf(length)))).collect();
        Self { shelves, texts: Vec::new(), census: Census::english(), is_builtin: true, has_words: true }
    }

    pub(super) fn from_piles(piles: Vec<Pile>, texts: Vec<Texts>, census: Census, has_words: bool) -> Self {
        let shelve = |pile: Pile| (!pile.is_empty()).then(|| lazy(move || pile.shelve(Score::max)));
        Self { shelves: piles.into_iter().map(shelve).collect(), texts, census, is_builtin: false, has_words }
    }

    /// The words of `length` letters, if there are any.
    pub(super) fn shelf(&self, length: usize) -> Option<&Arc<Shelf>> {
        self.shelves.get(length)?.as_deref().filter(|shelf| !shelf.runs().is_empty())
    }

    /// How the list wrote `word`, which has `length` letters, unless that was in bare letters of one case.
    pub(super) fn text(&self, word: &str, length: usize, spelling: &Spelling) -> Option<&str> {
        self.texts.get(length)?.find(word, spelling)
    }
}

fn lazy(make: impl FnOnce() -> Shelf + Send + 'static) -> LazyShelf {
    LazyLock::new(Box::new(|| Arc::new(make())))
}
