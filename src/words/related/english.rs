//! The stems of English words, and the words inside an answer that no list knows.
//!
//! An ending comes off only if a familiar word of the built-in list is left. General stemmers cut by
//! spelling alone, which suits long words, but a grid is mostly short ones: they would take ANTE for ANT.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use crate::words::{GOOD, Lexicon, Score};

/// The score of a word that everyone knows. Only such words count as halves of a compound.
const FAMILIAR: Score = 60;

/// The fewest letters in a stem, and in each half of a compound. CAR and PET meet in CARPET by chance.
const SHORTEST_STEM: usize = 3;
const SHORTEST_HALF: usize = 4;

/// The most letters in a word that is looked for inside an answer.
const LONGEST_WORD: usize = 15;

/// Words that a grid may repeat, besides those of one or two letters.
const SMALL_WORDS: &str = "ALL AND ANY ARE BEEN BUT CANT DONT FOR FROM HAD HAS HAVE HER HERS HES HIM HIS ILL INTO \
    ISNT ITS IVE NOR NOT OFF ONES ONTO OUR OUT SHE THAN THAT THATS THE THEIR THEM THEY THIS TOO UPON WAS WERE WITH \
    YOU YOUR YOURE";

const TWO_LETTER_WORDS: &str =
    "A I AM AN AS AT BE BY DO GO HE IF IM IN IS IT ME MY NO OF OH ON OR SO TO UP US WE";

/// Words that are mere prefixes or suffixes when they start or end another.
const PREFIXES: &str = "ANTI AUTO COUNTER FORE INTER MULTI SEMI SUPER TRANS ULTRA";
const SUFFIXES: &str = "ABLE ABLY ALLY FULLY GENT HOOD LENT LESS LIST MATE NATION NESS RATE RATION RENT SHIP SOME \
    TIES WARD WISE";

/// Endings that may double a last consonant, drop an E or turn Y into I.
const VOWEL_ENDINGS: [&str; 4] = ["ING", "ED", "EST", "ER"];

/// Endings that leave the stem as it is, but for turning Y into I.
const CONSONANT_ENDINGS: [&str; 5] = ["LY", "NESS", "LESS", "FUL", "MENT"];

/// Endings of nouns that are made from verbs, as EDITOR and ELATION are. They follow only T or S.
const LATIN_ENDINGS: [&str; 2] = ["OR", "ION"];

static ENGLISH: LazyLock<English> = LazyLock::new(English::new);

struct English {
    lexicon: Lexicon,
    /// Each irregular form with its stems.
    irregular: HashMap<&'static str, Vec<&'static str>>,
    whole: HashSet<&'static str>,
    small: HashSet<&'static str>,
}

/// The words of `answer`, which is in capitals. One that the built-in list lacks, as it does most theme
/// answers, is cut into as few common words as possible.
pub(super) fn words_in(answer: &str) -> Vec<String> {
    if ENGLISH.lexicon.score(answer).is_some() {
        return ENGLISH.lexicon.words_in(answer);
    }
    let pieces = ENGLISH.cut(answer).unwrap_or_else(|| vec![answer]);
    pieces.into_iter().flat_map(|piece| ENGLISH.lexicon.words_in(piece)).collect()
}

pub(super) fn is_small(word: &str) -> bool {
    word.len() < SHORTEST_STEM || ENGLISH.small.contains(word)
}

/// The stems of `word`, which is in the capitals A to Z. LEAVES has two, and so has SNOWBALLS.
pub(super) fn stems(word: &str) -> Vec<String> {
    if let Some(stems) = ENGLISH.irregular.get(word) {
        // The form counts too, so that SAW is related to SAWS as well as to SEE.
        return stems.iter().chain([&word]).map(|&stem| stem.to_owned()).collect();
    }
    let mut stems = Vec::new();
    ENGLISH.add_stems(word, &mut stems);
    stems
}

impl English {
    fn new() -> Self {
        let lines = |text: &'static str| text.lines().filter(|line| !line.starts_with('#'));
        let mut irregular: HashMap<_, Vec<_>> = HashMap::default();
        for (stem, forms) in lines(include_str!("irregular.txt")).filter_map(|line| line.split_once(' ')) {
            for form in forms.split(' ') {
                irregular.entry(form).or_default().push(stem);
            }
        }
        Self {
            lexicon: Lexicon::builtin(),
            irregular,
            whole: lines(include_str!("whole.txt")).flat_map(str::split_whitespace).collect(),
            small: SMALL_WORDS.split_whitespace().collect(),
        }
    }

    fn scores(&self, word: &str, least: Score) -> bool {
        self.lexicon.score_from(least, word).is_some()
    }

    fn is_stem(&self, word: &str) -> bool {
        !is_small(word) && word.contains(is_vowel_or_y) && self.scores(word, GOOD)
    }

    fn add_stems(&self, word: &str, stems: &mut Vec<String>) {
        if self.whole.contains(word) {
            return stems.push(word.to_owned());
        }
        let bases = self.without_ending(word);
        for base in &bases {
            self.add_stems(base, stems);
        }
        if bases.is_empty() {
            stems.push(word.to_owned());
            for half in self.halves(word).into_iter().flatten().filter(|half| !is_small(half)) {
                self.add_stems(half, stems);
            }
        }
    }

    /// The words that `word` could be with one ending added.
    fn without_ending(&self, word: &str) -> Vec<String> {
        let mut bases = Vec::new();
        if let Some(rest) = word.strip_suffix('S').filter(|rest| !rest.ends_with('S')) {
            // Any word can take an S, so even AD and DVD are stems here.
            if rest.len() >= 2
                && self.scores(rest, 1)
                && (rest.len() > 2 || !is_listed(TWO_LETTER_WORDS, rest))
            {
                bases.push(rest.to_owned());
            }
            let others = before_es(rest).filter(|base| self.is_stem(base));
            if others.is_some() && !self.scores(rest, FAMILIAR) {
                bases.clear();
            }
            bases.extend(others);
            return bases;
        }
        if let Some(rest) = VOWEL_ENDINGS.iter().find_map(|ending| word.strip_suffix(ending)) {
            bases = before_vowel(rest);
        } else if let Some(rest) = CONSONANT_ENDINGS.iter().find_map(|ending| word.strip_suffix(ending)) {
            bases.push(with_y(rest).unwrap_or_else(|| rest.to_owned()));
        } else if let Some(rest) = LATIN_ENDINGS.iter().find_map(|ending| word.strip_suffix(ending)) {
            // A shorter stem is too often chance: PASTOR, MISSION.
            let is_verb = rest.ends_with("AT") || rest.ends_with("CT") || rest.ends_with("IT");
            if rest.len() >= SHORTEST_HALF && is_verb
                || rest.len() > SHORTEST_HALF && rest.ends_with(['T', 'S'])
            {
                bases = vec![rest.to_owned(), format!("{rest}E")];
            }
        } else if let Some(rest) = word.strip_suffix('Y').filter(|rest| !rest.ends_with(is_vowel)) {
            // Names and chance make many words that end in Y, so both must be well known.
            bases = before_vowel(rest);
            bases.retain(|base| self.scores(base, FAMILIAR) && !self.is_name(base) && !self.is_name(word));
        }
        bases.retain(|base| self.is_stem(base));
        bases
    }

    fn is_name(&self, word: &str) -> bool {
        self.lexicon.text(word).starts_with(char::is_uppercase)
    }

    /// SNOW and BALL, for SNOWBALL.
    fn halves<'a>(&self, word: &'a str) -> Option<[&'a str; 2]> {
        let cuts = SHORTEST_HALF..=word.len().saturating_sub(SHORTEST_HALF);
        let are_words = |[first, second]: &[&str; 2]| {
            self.scores(first, FAMILIAR)
                && self.scores(second, FAMILIAR)
                && !is_listed(PREFIXES, first)
                && !is_listed(SUFFIXES, second)
                && ![first, second, word].iter().any(|word| self.is_name(word))
        };
        cuts.map(|cut| [&word[..cut], &word[cut..]]).find(are_words)
    }

    /// `answer` as the fewest good words, and the best of those, if it can be cut so.
    fn cut<'a>(&self, answer: &'a str) -> Option<Vec<&'a str>> {
        /// More than any score, so that one word less always wins.
        const COST_OF_A_WORD: usize = 200;
        // For each length, the cheapest cut of that much of the answer: its cost, and where its last word starts.
        let mut cheapest: Vec<Option<(usize, usize)>> = vec![None; answer.len() + 1];
        cheapest[0] = Some((0, 0));
        for start in 0..answer.len() {
            let Some((cost, _)) = cheapest[start] else { continue };
            for end in start + 1..=answer.len().min(start + LONGEST_WORD) {
                let word = &answer[start..end];
                let score = match word.len() {
                    ..SHORTEST_STEM => is_listed(TWO_LETTER_WORDS, word).then_some(FAMILIAR),
                    SHORTEST_STEM => self.lexicon.score_from(FAMILIAR, word),
                    _ => self.lexicon.score_from(GOOD, word),
                };
                let Some(score) = score else { continue };
                let cost = cost + COST_OF_A_WORD - usize::from(score);
                if cheapest[end].is_none_or(|(least, _)| cost < least) {
                    cheapest[end] = Some((cost, start));
                }
            }
        }
        let mut words = Vec::new();
        let mut end = answer.len();
        while end > 0 {
            let (_, start) = cheapest[end]?;
            words.insert(0, &answer[start..end]);
            end = start;
        }
        Some(words)
    }
}

/// BOX for BOXE and CRY for CRIE: the stem, if the E before a last S belongs to the ending.
fn before_es(rest: &str) -> Option<String> {
    let stem = rest.strip_suffix('E')?;
    let takes_es = ["S", "X", "Z", "CH", "SH", "O"].iter().any(|end| stem.ends_with(end));
    if takes_es { Some(stem.to_owned()) } else { with_y(stem) }
}

/// The ways to spell `rest` without the ending that followed it, which starts with a vowel.
fn before_vowel(rest: &str) -> Vec<String> {
    let mut spellings = vec![format!("{rest}E")];
    // CARED is not from CAR, which would have doubled its R.
    if !would_double(rest) {
        spellings.push(rest.to_owned());
    }
    if let [.., one, other] = rest.as_bytes()
        && one == other
    {
        spellings.push(rest[..rest.len() - 1].to_owned());
        // ADDED is from ADD and TELLER from TELL, whatever AD and TEL may be.
        if rest.len() == SHORTEST_STEM || rest.ends_with(['L', 'S', 'F', 'Z']) && rest.len() <= 5 {
            return vec![rest.to_owned()];
        }
    }
    spellings.extend(with_y(rest));
    spellings
}

/// Whether `word` is one syllable that ends in one vowel and one consonant.
fn would_double(word: &str) -> bool {
    let last_two = word.len().checked_sub(2);
    word.find(is_vowel).is_some_and(|first| Some(first) == last_two)
        && !word.ends_with(['A', 'E', 'I', 'O', 'U', 'W', 'X', 'Y'])
}

fn with_y(rest: &str) -> Option<String> {
    rest.strip_suffix('I').map(|stem| format!("{stem}Y"))
}

fn is_vowel(letter: char) -> bool {
    "AEIOU".contains(letter)
}

fn is_vowel_or_y(letter: char) -> bool {
    is_vowel(letter) || letter == 'Y'
}

fn is_listed(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}
