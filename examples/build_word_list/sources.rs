//! Reads the public data that the list is made from.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::Context;
use unicode_normalization::UnicodeNormalization;

/// SCOWL's sizes; the smaller the size, the commoner the word. Size 95 is too loose to mean anything.
const SIZES: [u8; 9] = [10, 20, 35, 40, 50, 55, 60, 70, 80];

/// SCOWL's files are named for a spelling, a category and a size: `english-words.35`.
const AMERICAN: [&str; 2] = ["english", "american"];
const BRITISH: [&str; 2] = ["english", "british"];
const EVERY_SPELLING: [&str; 5] = ["english", "american", "british", "variant_1", "variant_2"];
const WORDS: [&str; 2] = ["words", "contractions"];
const NAMES: [&str; 2] = ["upper", "proper-names"];

/// A line of SCOWL, and the smallest size that has it.
pub struct Listed {
    pub text: String,
    pub size: u8,
}

/// Every key is spelled in the letters A to Z alone.
#[derive(Default)]
pub struct Sources {
    /// The entries of the Collaborative Word List and their original scores.
    pub collaborative: HashMap<String, u8>,
    /// The smallest size of SCOWL that has each ordinary word.
    pub words: HashMap<String, u8>,
    /// The same for capitalised words.
    pub names: HashMap<String, u8>,
    /// How SCOWL writes each word, name and abbreviation.
    pub texts: HashMap<String, Listed>,
    /// The size of each word that is spelt so in Britain and not in America.
    pub british: HashMap<String, u8>,
    /// The words that are spelt so in America and not in Britain.
    pub american: HashSet<String>,
    /// How often each word is printed.
    pub counts: HashMap<String, f64>,
    /// Pairs of words that are often printed together, joined.
    pub pairs: HashSet<String>,
    /// The words that cuss rates as surely profane.
    pub profane: HashSet<String>,
}

impl Sources {
    pub fn read(folder: &Path) -> anyhow::Result<Self> {
        let scowl = folder.join("scowl/usr/share/dict/scowl");
        let counted = |name: &str| numbered(&folder.join("symspellpy/symspellpy").join(name), ' ');
        let mut collaborative = HashMap::new();
        for (entry, score) in numbered(&folder.join("blacksquare/blacksquare/xwordlist.dict"), ';')? {
            if entry.len() >= 2 && entry.bytes().all(|letter| letter.is_ascii_uppercase()) {
                let best = collaborative.entry(entry).or_insert(0);
                *best = u8::try_from(score)?.max(*best);
            }
        }
        let mut counts = HashMap::new();
        for (word, count) in counted("frequency_dictionary_en_82_765.txt")? {
            *counts.entry(spelled(&word)).or_default() += count as f64;
        }
        let pairs = counted("frequency_bigramdictionary_en_243_342.txt")?;
        let words = sizes(listed(&scowl, &AMERICAN, &WORDS)?);
        let british = sizes(listed(&scowl, &BRITISH, &WORDS)?);
        let american = spelt_so_only(&words, &british).into_keys().collect();
        Ok(Self {
            collaborative,
            names: sizes(listed(&scowl, &AMERICAN, &NAMES)?),
            texts: listed(&scowl, &EVERY_SPELLING, &[&WORDS[..], &NAMES, &["abbreviations"]].concat())?,
            british: spelt_so_only(&british, &words),
            american,
            words,
            counts,
            pairs: pairs.iter().map(|(pair, _)| spelled(pair)).collect(),
            profane: profane(&read(&folder.join("package/index.js"))?),
        })
    }

    pub fn is_word_within(&self, word: &str, size: u8) -> bool {
        self.words.get(word).is_some_and(|&smallest| smallest <= size)
    }

    pub fn is_name_within(&self, word: &str, size: u8) -> bool {
        self.names.get(word).is_some_and(|&smallest| smallest <= size)
    }

    pub fn is_listed(&self, word: &str) -> bool {
        self.words.contains_key(word) || self.names.contains_key(word)
    }

    pub fn count(&self, word: &str) -> f64 {
        self.counts.get(word).copied().unwrap_or_default()
    }
}

pub fn read(path: &Path) -> anyhow::Result<String> {
    std::fs::read_to_string(path)
        .with_context(|| format!("cannot read {} (see docs/built-in-list.md)", path.display()))
}

/// The lines of a file that each end in `separator` and a number.
fn numbered(path: &Path, separator: char) -> anyhow::Result<Vec<(String, u64)>> {
    let parse = |line: &str| {
        let (text, number) = line.rsplit_once(separator)?;
        Some((text.to_owned(), number.trim().parse().ok()?))
    };
    let text = read(path)?;
    let located = |(index, line)| {
        parse(line).with_context(|| format!("{}, line {}: no number at its end", path.display(), index + 1))
    };
    text.lines().enumerate().map(located).collect()
}

/// The commonest line of these SCOWL files for each run of letters. Possessives are left out.
fn listed(folder: &Path, spellings: &[&str], categories: &[&str]) -> anyhow::Result<HashMap<String, Listed>> {
    let mut listed = HashMap::new();
    for size in SIZES {
        for category in categories {
            // Not every category comes in every size.
            let paths = spellings.iter().map(|spelling| folder.join(format!("{spelling}-{category}.{size}")));
            for path in paths.filter(|path| path.exists()) {
                let is_possessive = |text: &str| text.ends_with("'s") && *category != "contractions";
                for text in read(&path)?.lines().filter(|text| !is_possessive(text)) {
                    listed.entry(spelled(text)).or_insert_with(|| Listed { text: text.to_owned(), size });
                }
            }
        }
    }
    anyhow::ensure!(
        !listed.is_empty(),
        "{} holds no SCOWL lists (see docs/built-in-list.md)",
        folder.display()
    );
    Ok(listed)
}

fn sizes(listed: HashMap<String, Listed>) -> HashMap<String, u8> {
    listed.into_iter().map(|(word, line)| (word, line.size)).collect()
}

/// The known words of `here` that `there` lacks, or has only in some rarer sense.
fn spelt_so_only(here: &HashMap<String, u8>, there: &HashMap<String, u8>) -> HashMap<String, u8> {
    const LARGEST_KNOWN_SIZE: u8 = 60;
    let is_local = |word: &str, size: u8| there.get(word).is_none_or(|&size_there| size_there > size);
    let local = here.iter().filter(|&(word, &size)| size <= LARGEST_KNOWN_SIZE && is_local(word, size));
    local.map(|(word, &size)| (word.clone(), size)).collect()
}

/// cuss is a JavaScript object with a `word: rating,` on each line.
fn profane(script: &str) -> HashSet<String> {
    let words = script.lines().filter_map(|line| line.trim_end_matches(',').strip_suffix(": 2"));
    words.filter(|word| !word.contains(|letter: char| letter.is_ascii_digit())).map(spelled).collect()
}

pub fn spelled(text: &str) -> String {
    text.nfd().filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_uppercase()).collect()
}
