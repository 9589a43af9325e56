//! The two sections that make a puzzle a word search: its settings and its words.

use std::collections::BTreeSet;

use super::super::quoted;
use super::Sections;
use super::escape::{escape, unescape};
use crate::format::FormatError;
use crate::puzzle::{UnknownName, WordSearch};

pub(super) const SETTINGS: &str = "Word search";
pub(super) const WORDS: &str = "Words";

pub(super) fn write(search: &WordSearch) -> [(&'static str, String); 2] {
    let mut settings = format!(
        "Directions: {}\nWrap: {}\nShape: {}\nSeed: {}\n",
        search.directions,
        if search.wrap { "yes" } else { "no" },
        search.shape.name(),
        search.seed
    );
    if !search.message.is_empty() {
        settings += &format!("Message: {}\n", escape(&search.message, &[]));
    }
    // The bullet keeps a word from being read as a heading.
    let item = |word: &String| format!("- {}", escape(word, &[])).trim_end().to_owned() + "\n";
    [(SETTINGS, settings), (WORDS, search.words.iter().map(item).collect())]
}

/// The word search, if either section has a line.
pub(super) fn read(sections: &Sections) -> Result<Option<WordSearch>, FormatError> {
    let (settings, words) = (sections.get(SETTINGS), sections.get(WORDS));
    let words = words.iter().map(|(_, line)| unescape(line.strip_prefix('-').unwrap_or(line)));
    let mut search = WordSearch { words: words.collect(), ..WordSearch::default() };
    let mut seen = BTreeSet::new();
    for &(number, line) in settings {
        let (name, value) = line.split_once(':').unwrap_or((line, ""));
        let key = name.trim().to_lowercase();
        set(&mut search, &key, unescape(value)).map_err(|cause| FormatError::at_line(number, cause))?;
        if !seen.insert(key) {
            return Err(FormatError::at_line(number, format!("{} is given twice: remove one", quoted(name))));
        }
    }
    Ok((!settings.is_empty() || !search.words.is_empty()).then_some(search))
}

fn set(search: &mut WordSearch, key: &str, value: String) -> Result<(), String> {
    let unknown = |error: UnknownName| error.to_string();
    match key {
        "directions" => search.directions = value.parse().map_err(unknown)?,
        "shape" => search.shape = value.parse().map_err(unknown)?,
        "message" => search.message = value,
        "seed" => {
            search.seed =
                value.parse().map_err(|_| format!("{} is no seed: use a whole number", quoted(&value)))?;
        }
        "wrap" => {
            let name = |wraps| if wraps { "yes" } else { "no" };
            search.wrap =
                UnknownName::choose("setting for Wrap", &value, &[true, false], name).map_err(unknown)?;
        }
        _ => {
            return Err(format!(
                "{} is no setting: use Directions, Wrap, Shape, Seed or Message",
                quoted(key)
            ));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {

    use crate::format::{self, Format, FormatError, Options};
    use crate::puzzle::word_search::{Compass, Directions, Shape};
    use crate::puzzle::{Grid, Puzzle, WordSearch, arbitrary};

    const FIXTURE: &str = include_str!("../../../../tests/fixtures/word-search-1.txt");

    fn read(text: &str) -> Result<Puzzle, FormatError> {
        format::read(text.as_bytes(), &Options::default()).map(|reading| reading.puzzle)
    }

    fn write(puzzle: &Puzzle) -> String {
        String::from_utf8(format::write(puzzle, Format::Text, &Options::default()).unwrap().bytes).unwrap()
    }

    #[test]
    fn any_word_search_reads_back_whole() {
        let random = &mut fastrand::Rng::with_seed(6);
        for _ in 0..300 {
            let mut puzzle = arbitrary::puzzle(random);
            puzzle.set_word_search(WordSearch {
                words: (0..random.usize(..4)).map(|_| arbitrary::awkward_text(random)).collect(),
                directions: Directions::new(Compass::ALL.into_iter().filter(|_| random.bool()))
                    .unwrap_or_default(),
                wrap: random.bool(),
                seed: random.u64(..),
                shape: random.choice(Shape::all()).unwrap(),
                message: arbitrary::awkward_text(random),
            });
            assert_eq!(read(&write(&puzzle)).unwrap(), puzzle, "{}", write(&puzzle));
        }
    }

    #[test]
    fn the_frozen_file_keeps_its_meaning() {
        let search = WordSearch {
            words: ["cat", "Ox", "e-mu"].map(String::from).into(),
            directions: "E S NW".parse().unwrap(),
            wrap: true,
            seed: 42,
            shape: "circle".parse().unwrap(),
            message: "Hi, all!".into(),
        };
        let mut puzzle = search.into_puzzle(Grid::sketch("_HIA_/ATLLC/TOXEA/TCAMO/_OTU_"));
        puzzle.details_mut().title = "Animals".into();
        assert_eq!(read(FIXTURE).unwrap(), puzzle);
        assert_eq!(write(&puzzle), FIXTURE);
    }

    #[test]
    fn a_wrong_setting_is_refused_by_its_line() {
        for wrong in ["Wrap: maybe", "Warp: yes", "Seed: -1", "Directions: E", "Shape: egg"] {
            let error = read(&FIXTURE.replace("Wrap: yes", wrong)).unwrap_err().to_string();
            assert!(error.starts_with("line 15: "), "{error}");
        }
    }
}
