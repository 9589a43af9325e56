//! From GEESE to "goose": WordNet's list of irregular forms, and its rules for the regular ones.

use std::collections::HashMap;
use std::sync::LazyLock;

/// `FORM`, `PART` and `BASE` on each line, parted by tabs.
const IRREGULAR_FORMS: &str = include_str!("../../../assets/reference/irregular.txt");

/// The parts of speech and bases of each form.
static IRREGULAR: LazyLock<HashMap<&str, Vec<(&str, &str)>>> = LazyLock::new(|| {
    let mut forms: HashMap<_, Vec<_>> = HashMap::new();
    for (form, rest) in IRREGULAR_FORMS.lines().filter_map(|line| line.split_once('\t')) {
        forms.entry(form).or_default().extend(rest.split_once('\t'));
    }
    forms
});

/// A part of speech, an ending, and what stands for that ending in the base.
const RULES: [(&str, &str, &str); 19] = [
    ("noun", "S", ""),
    ("noun", "SES", "S"),
    ("noun", "XES", "X"),
    ("noun", "ZES", "Z"),
    ("noun", "CHES", "CH"),
    ("noun", "SHES", "SH"),
    ("noun", "MEN", "MAN"),
    ("noun", "IES", "Y"),
    ("verb", "S", ""),
    ("verb", "IES", "Y"),
    ("verb", "ES", ""),
    ("verb", "ED", "E"),
    ("verb", "ED", ""),
    ("verb", "ING", "E"),
    ("verb", "ING", ""),
    ("adjective", "ER", "E"),
    ("adjective", "ER", ""),
    ("adjective", "EST", "E"),
    ("adjective", "EST", ""),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub(crate) enum Inflection {
    #[strum(serialize = "plural")]
    Plural,
    #[strum(serialize = "present tense")]
    Present,
    #[strum(serialize = "past")]
    Past,
    #[strum(serialize = "-ing form")]
    Continuous,
    #[strum(serialize = "comparative")]
    Comparative,
    #[strum(serialize = "superlative")]
    Superlative,
}

impl Inflection {
    fn of(form: &str, part: &str) -> Self {
        match part {
            "noun" => Self::Plural,
            "verb" if form.ends_with("ING") => Self::Continuous,
            "verb" if form.ends_with('S') && form != "WAS" || matches!(form, "AM" | "ARE") => Self::Present,
            "verb" => Self::Past,
            _ if form.ends_with("ST") => Self::Superlative,
            _ => Self::Comparative,
        }
    }
}

/// What a form would be an inflection of, if there is such a word.
pub(super) struct Base {
    pub word: String,
    pub inflection: Inflection,
    part: &'static str,
}

impl Base {
    /// Whether a sense with this part of speech can be inflected so.
    pub fn suits(&self, part: &str) -> bool {
        part == self.part || self.part == "noun" && matches!(part, "name" | "abbreviation")
    }
}

/// The bases of the whole of `words`, and those with only the first word changed, as in "ate into".
pub(super) fn bases_of_phrase(words: &[String]) -> Vec<Base> {
    let mut found = bases(&words.concat());
    if let [first, rest @ ..] = words
        && !rest.is_empty()
    {
        found.extend(bases(first).into_iter().map(|base| Base { word: base.word + &rest.concat(), ..base }));
    }
    found
}

fn bases(form: &str) -> Vec<Base> {
    let base = |part, word| Base { word, inflection: Inflection::of(form, part), part };
    let irregular = IRREGULAR.get(form).map(Vec::as_slice).unwrap_or_default();
    let mut found: Vec<Base> = irregular.iter().map(|&(part, word)| base(part, word.to_owned())).collect();
    for (part, ending, replacement) in RULES {
        let Some(stem) = form.strip_suffix(ending) else { continue };
        // WordNet lists SEED as its own base, so that it is not taken for the past of "see".
        let is_exempt = irregular.contains(&(part, form));
        let word = format!("{stem}{replacement}");
        if !is_exempt && word.len() > 1 && !form.ends_with("SS") && !needs_doubling(stem, ending, replacement)
        {
            found.push(base(part, word));
        }
    }
    found
}

/// Whether the base would have doubled its last letter before `ending`: HOPED is not from "hop".
fn needs_doubling(stem: &str, ending: &str, replacement: &str) -> bool {
    let is_vowel = |letter: char| "AEIOU".contains(letter);
    let mut from_first_vowel = stem.chars().skip_while(|&letter| !is_vowel(letter)).skip(1);
    let ends_short = from_first_vowel.next().is_some_and(|last| !"AEIOUSWXYZ".contains(last))
        && from_first_vowel.next().is_none();
    ends_short && replacement.is_empty() && ending.starts_with(is_vowel)
}
