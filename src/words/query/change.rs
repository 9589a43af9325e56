//! Adding, replacing or dropping letters, which turns one entry into another.

use super::error::QueryError;
use super::letters::plain_words;
use crate::puzzle::Spelling;

/// `old` becomes `new`. One of them may be empty.
#[derive(Clone, Debug)]
pub(super) struct Change {
    old: String,
    new: String,
}

impl Change {
    pub fn adding(value: &str, spelling: &Spelling) -> Result<Self, QueryError> {
        Ok(Self { old: String::new(), new: plain_words("add", value, spelling)?.concat() })
    }

    /// Reads `OLD=NEW`.
    pub fn replacing(value: &str, spelling: &Spelling) -> Result<Self, QueryError> {
        let side = |typed: &str| match typed.trim() {
            "" => Ok(String::new()),
            typed => plain_words("replace", typed, spelling).map(|words| words.concat()),
        };
        let (old, new) = value.split_once('=').ok_or(QueryError::Replacement)?;
        let change = Self { old: side(old)?, new: side(new)? };
        if change.old == change.new { Err(QueryError::Replacement) } else { Ok(change) }
    }

    /// The runs of letters that become `word` if the change is made in one place, or a replacement in all.
    pub fn sources(&self, word: &str) -> impl Iterator<Item = String> {
        let Self { old, new } = self;
        let in_one_place = (0..=word.len()).filter_map(move |at| {
            let (before, rest) = word.split_at_checked(at)?;
            Some([before, old, rest.strip_prefix(new)?].concat())
        });
        let is_repeated = !old.is_empty() && !new.is_empty() && word.matches(new).count() > 1;
        let in_all_places = is_repeated.then(|| word.replace(new, old));
        in_one_place.chain(in_all_places.filter(|source| source.replace(old, new) == word))
    }
}
