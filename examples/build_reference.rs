//! Rebuilds the generated files of `assets/reference`. See `docs/reference.md` for its inputs.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const USAGE: &str = "usage: build_reference WORDNET_FOLDER WORD_FREQUENCY_FILE";

/// WordNet's name for each part of speech, ours, and the digits that stand for it in a sense key.
const PARTS: [(&str, &str, &str); 4] =
    [("noun", "noun", "1"), ("verb", "verb", "2"), ("adj", "adjective", "35"), ("adv", "adverb", "4")];

/// A sense is kept if one of its words scores this much in the built-in list. All of WordNet would
/// take the packaged crate past 10 MB.
const LOWEST_SCORE_DEFINED: u16 = 38;

/// How many words are ranked by frequency, and the score that each needs.
const COMMON_WORDS: usize = 20_000;
const LOWEST_SCORE_RANKED: u16 = 50;

/// The offsets of the usage labels "disparagement", "ethnic slur" and "obscenity".
const OFFENSIVE_USAGES: [&str; 3] = ["06717170", "06718862", "07124340"];

/// Some offensive senses have no label, and say so only in their definition.
const OFFENSIVE_WORDINGS: [&str; 8] = [
    "offensive term",
    "offensive name",
    "(ethnic slur)",
    "obscene term",
    "obscene word",
    "vulgar slang",
    "derogatory term",
    "disparaging term",
];

type Scores = HashMap<String, u16>;

/// How often each sense was met in WordNet's tagged texts, by word and offset.
type Counts = HashMap<(String, String), u32>;

fn main() -> io::Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [wordnet, frequencies] = &arguments[..] else { return Err(io::Error::other(USAGE)) };
    let scores = scores(&fs::read_to_string("assets/words/english.txt")?);
    let tagged = fs::read_to_string(wordnet.join("cntlist.rev"))?;
    let mut senses = String::new();
    let mut irregular = String::new();
    for (name, part, digits) in PARTS {
        let counts = counts(&tagged, digits, &fs::read_to_string(wordnet.join(format!("index.{name}")))?);
        let data = fs::read_to_string(wordnet.join(format!("data.{name}")))?;
        senses.extend(data.lines().filter_map(|line| sense_line(line, part, &counts, &scores)));
        irregular.extend(irregular_lines(&fs::read_to_string(wordnet.join(format!("{name}.exc")))?, part));
    }
    let folder = Path::new("assets/reference");
    fs::write(folder.join("wordnet.txt"), senses)?;
    fs::write(folder.join("irregular.txt"), irregular)?;
    fs::write(folder.join("WORDNET-LICENSE"), notice(&fs::read_to_string(wordnet.join("data.adv"))?))?;
    fs::write(folder.join("common.txt"), common_words(&fs::read_to_string(frequencies)?, &scores))
}

fn grid_form(word: &str) -> String {
    word.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_uppercase()).collect()
}

fn scores(list: &str) -> Scores {
    let entries = list.lines().filter_map(|line| line.split_once(';'));
    entries.filter_map(|(word, score)| Some((word.to_owned(), score.parse().ok()?))).collect()
}

/// The index lists a word's senses commonest first, so its counts are dealt out to them in that order.
fn counts(tagged: &str, digits: &str, index: &str) -> Counts {
    let mut by_word: HashMap<&str, Vec<u32>> = HashMap::new();
    for line in tagged.lines() {
        if let Some((word, key)) = line.split_once('%')
            && key.starts_with(|digit| digits.contains(digit))
        {
            let count = key.rsplit(' ').next().and_then(|count| count.parse::<u32>().ok());
            by_word.entry(word).or_default().extend(count);
        }
    }
    let mut counts = Counts::new();
    for line in index.lines().filter(|line| !line.starts_with(' ')) {
        let mut fields = line.split_whitespace();
        let Some((word, mut own)) = fields.next().and_then(|word| by_word.remove_entry(word)) else {
            continue;
        };
        own.sort_unstable();
        let offsets = fields.filter(|field| field.len() == "00001740".len());
        for (offset, count) in offsets.zip(own.into_iter().rev()) {
            counts.insert((word.to_owned(), offset.to_owned()), count);
        }
    }
    counts
}

/// Our line for a line of a WordNet data file, if it is a sense worth keeping. Examples are dropped.
fn sense_line(line: &str, part: &str, counts: &Counts, scores: &Scores) -> Option<String> {
    let (head, gloss) = line.split_once(" | ")?;
    let fields: Vec<&str> = head.split(' ').collect();
    let [offset, _, _, word_count, rest @ ..] = &fields[..] else { return None };
    let (words, pointers) = rest.split_at(2 * usize::from_str_radix(word_count, 16).ok()?);
    // An adjective may end in a mark such as "(p)", for where it stands.
    let words: Vec<&str> = words.iter().step_by(2).filter_map(|word| word.split('(').next()).collect();
    let is_listed = |form: String| scores.get(&form).is_some_and(|&score| score >= LOWEST_SCORE_DEFINED);
    if !words.iter().any(|word| is_listed(grid_form(word)) || is_listed(grid_form(word) + "S")) {
        return None;
    }
    let definition = definition(gloss);
    let is_all_offensive = OFFENSIVE_WORDINGS.iter().any(|wording| definition.contains(wording));
    let written = |(index, word): (usize, &&str)| {
        let mark = if is_all_offensive || is_labelled_offensive(pointers, index + 1) { "!" } else { "" };
        let count = counts.get(&(word.to_lowercase(), (*offset).to_owned()));
        let count = count.map(|count| format!("#{count}")).unwrap_or_default();
        format!("{mark}{}{count}", word.replace('_', " "))
    };
    let words: Vec<String> = words.iter().enumerate().map(written).collect();
    Some(format!("{}\t{part}\t{definition}\n", words.join("|")))
}

/// `gloss` up to its first example, with WordNet's `` `quotes' `` made plain.
fn definition(gloss: &str) -> String {
    let end = ["; \"", ": \"", ";\""].iter().filter_map(|start| gloss.find(start)).min();
    gloss[..end.unwrap_or(gloss.len())].trim().trim_end_matches(';').replace('`', "'")
}

/// A pointer's last field starts with the number of the word that it is about, or 00 for all of them.
fn is_labelled_offensive(pointers: &[&str], word_number: usize) -> bool {
    pointers.windows(4).any(|pointer| {
        pointer[0] == ";u"
            && OFFENSIVE_USAGES.contains(&pointer[1])
            && (pointer[3].starts_with("00") || pointer[3].starts_with(&format!("{word_number:02x}")))
    })
}

fn irregular_lines(exceptions: &str, part: &str) -> BTreeSet<String> {
    let mut lines = BTreeSet::new();
    for (form, bases) in exceptions.lines().filter_map(|line| line.split_once(' ')) {
        for base in bases.split_whitespace() {
            lines.insert(format!("{}\t{part}\t{}\n", grid_form(form), grid_form(base)));
        }
    }
    lines
}

/// The numbered lines at the head of a data file.
fn notice(data: &str) -> String {
    let unnumbered = |line: &str| line.trim_start().split_once(' ').unwrap_or_default().1.trim().to_owned();
    data.lines().take_while(|line| line.starts_with(' ')).map(|line| unnumbered(line) + "\n").collect()
}

/// `frequencies` has a word and its count on each line, commonest first.
fn common_words(frequencies: &str, scores: &Scores) -> String {
    let mut seen = HashSet::new();
    let words = frequencies.lines().filter_map(|line| line.split(' ').next()).map(grid_form);
    let good = words.filter(|word| scores.get(word).is_some_and(|&score| score >= LOWEST_SCORE_RANKED));
    good.filter(|word| seen.insert(word.clone())).take(COMMON_WORDS).map(|word| word + "\n").collect()
}
