//! The embedded senses, which are indexed when they are first asked for.
//!
//! A line is `WORDS`, `PART` and `DEFINITION`, parted by tabs, and `|` parts the words. A word ends in `#N`
//! if WordNet's tagged texts use it N times in this sense, and starts with `!` if it is offensive in it.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::LazyLock;

use super::Inflection;
use crate::puzzle::Spelling;

const FILES: [(Author, &str); 2] = [
    (Author::WordNet, include_str!("../../../assets/reference/wordnet.txt")),
    (Author::Model, include_str!("../../../assets/reference/glosses.txt")),
];

/// The lines that hold each normalised word.
static LINES: LazyLock<HashMap<String, Vec<Line>>> = LazyLock::new(index);

/// Who wrote a definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub(crate) enum Author {
    WordNet,
    #[strum(serialize = "model-written")]
    Model,
}

/// One meaning of a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sense {
    pub headword: &'static str,
    /// The part of speech. A gloss may also say "name", "abbreviation" and so on.
    pub part: &'static str,
    pub definition: &'static str,
    pub synonyms: Vec<&'static str>,
    pub author: Author,
    pub is_offensive: bool,
    /// How the word that was looked up differs from the headword.
    pub inflection: Option<Inflection>,
    /// How often WordNet's tagged texts use the headword in this sense.
    pub(super) uses: u32,
}

impl Sense {
    /// Sorts the likeliest sense first. Among those never met, a plain word goes before a name.
    pub(super) fn order(&self) -> impl Ord + use<> {
        (self.is_offensive, Reverse(self.uses), self.headword.starts_with(char::is_uppercase))
    }

    /// The headword, with how the word that was looked up differs from it: "goose (plural)".
    pub fn heading(&self) -> String {
        match self.inflection {
            Some(inflection) => format!("{} ({inflection})", self.headword),
            None => self.headword.to_owned(),
        }
    }

    /// What a reader should know before trusting or using this sense.
    pub fn caution(&self) -> Option<&'static str> {
        if self.is_offensive {
            Some("offensive")
        } else if self.author == Author::Model {
            Some(self.author.into())
        } else {
            None
        }
    }
}

/// The senses of the normalised `word`, in order.
pub(super) fn find(word: &str) -> Vec<Sense> {
    let lines = LINES.get(word).into_iter().flatten();
    let mut senses: Vec<Sense> = lines.filter_map(|line| line.sense_of(word)).collect();
    senses.sort_by_key(Sense::order);
    senses.dedup();
    senses
}

fn index() -> HashMap<String, Vec<Line>> {
    let spelling = Spelling::default();
    let mut lines: HashMap<String, Vec<Line>> = HashMap::new();
    for (author, file) in FILES {
        for line in file.lines().map(|text| Line { author, text }) {
            for word in line.words() {
                lines.entry(spelling.normalise(word.text)).or_default().push(line);
            }
        }
    }
    lines
}

#[derive(Clone, Copy)]
struct Line {
    author: Author,
    text: &'static str,
}

impl Line {
    fn words(self) -> impl Iterator<Item = Word> {
        self.text.split('\t').next().unwrap_or_default().split('|').map(Word::parse)
    }

    fn sense_of(self, wanted: &str) -> Option<Sense> {
        let (own, others): (Vec<Word>, Vec<Word>) =
            self.words().partition(|word| Spelling::default().normalise(word.text) == wanted);
        let own = own.first()?;
        let mut fields = self.text.split('\t').skip(1);
        Some(Sense {
            headword: own.text,
            part: fields.next()?,
            definition: fields.next()?,
            synonyms: others.iter().filter(|word| !word.is_offensive).map(|word| word.text).collect(),
            author: self.author,
            is_offensive: own.is_offensive,
            inflection: None,
            uses: own.uses,
        })
    }
}

struct Word {
    text: &'static str,
    uses: u32,
    is_offensive: bool,
}

impl Word {
    fn parse(field: &'static str) -> Self {
        let (text, uses) = field.split_once('#').unwrap_or((field, "0"));
        Self {
            text: text.trim_start_matches('!'),
            uses: uses.parse().unwrap_or(0),
            is_offensive: text.starts_with('!'),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_has_its_three_fields() {
        for line in FILES.iter().flat_map(|(_, file)| file.lines()) {
            assert_eq!(line.split('\t').filter(|field| !field.is_empty()).count(), 3, "{line}");
        }
    }
}
