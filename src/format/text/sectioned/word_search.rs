//! The two sections that make a puzzle a word search: its settings and its words.

use super::escape::escape;
use super::sections::{self, Sections, WORD_SEARCH, WORDS};
use super::terms::{self, read_terms, write_terms};
use crate::format::FormatError;
use crate::format::text::lines::quoted;
use crate::puzzle::{Term, UnknownName, WordSearch};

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
    let term = |word: &String| Term {
        word: word.clone(),
        clue: search.clues.get(word).cloned().unwrap_or_default(),
    };
    let terms: Vec<Term> = search.words.iter().map(term).collect();
    [(WORD_SEARCH, settings), (WORDS, write_terms(&terms))]
}

/// The word search, if either section has a line.
pub(super) fn read(sections: &Sections) -> Result<Option<WordSearch>, FormatError> {
    let settings = sections.get(WORD_SEARCH);
    let mut search = WordSearch::default();
    search.add(read_terms(sections.get(WORDS)));
    sections::read_settings(settings, |key, value| set(&mut search, key, value))?;
    Ok((!settings.is_empty() || !search.words.is_empty()).then_some(search))
}

fn set(search: &mut WordSearch, key: &str, value: String) -> Result<(), String> {
    let unknown = |error: UnknownName| error.to_string();
    match key {
        "directions" => search.directions = value.parse().map_err(unknown)?,
        "shape" => search.shape = value.parse().map_err(unknown)?,
        "message" => search.message = value,
        "seed" => search.seed = terms::seed(&value)?,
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
            let words: Vec<_> = (0..random.usize(..4)).map(|_| arbitrary::awkward_text(random)).collect();
            puzzle.set_word_search(WordSearch {
                clues: words.iter().map(|word| (word.clone(), arbitrary::awkward_text(random))).collect(),
                words,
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
            ..WordSearch::default()
        };
        let mut puzzle = search.into_puzzle(Grid::sketch("_HIA_/ATLLC/TOXEA/TCAMO/_OTU_"));
        puzzle.details_mut().title = "Animals".into();
        assert_eq!(read(FIXTURE).unwrap(), puzzle);
        assert_eq!(write(&puzzle), FIXTURE);
    }

    #[test]
    fn the_frozen_file_with_clues_keeps_its_meaning() {
        let text = include_str!("../../../../tests/fixtures/word-search-2.txt");
        let puzzle = read(text).unwrap();
        assert_eq!(puzzle.word_search().unwrap().clues, [("sol".into(), "sun".into())].into());
        assert_eq!(write(&puzzle), text);
    }

    #[test]
    fn a_wrong_setting_is_refused_by_its_line() {
        for wrong in ["Wrap: maybe", "Warp: yes", "Seed: -1", "Directions: E", "Shape: egg"] {
            let error = read(&FIXTURE.replace("Wrap: yes", wrong)).unwrap_err().to_string();
            assert!(error.starts_with("line 15: "), "{error}");
        }
    }
}
