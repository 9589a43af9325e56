//! Several versions of one puzzle, so that pupils who sit together cannot copy.

use std::collections::HashMap;

use super::crisscross::{self, MOST_WORDS};
use super::word_search::{self, Sightings};
use crate::limits::{Interrupted, Limits};
use crate::puzzle::{Clue, Entry, Puzzle, SourceList, Span, Spelling, Term, WordSearch};

/// Versions are lettered from A to Z.
pub(crate) const MOST_VERSIONS: usize = 26;
/// How many seeds are tried for one version before the set is left short.
const TRIES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ClassSetError {
    #[error("only a word search or a filled crossword made from a word list can be laid out in other ways")]
    FixedGrid,
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
}

/// Whether [`make`] takes `puzzle`.
pub(crate) fn can_vary(puzzle: &Puzzle) -> bool {
    let is_free_form = puzzle.source_list().is_some() || puzzle.rules.as_deref() == Some("free");
    let has_only_letters = puzzle
        .grid()
        .squares()
        .all(|(_, square)| !square.is_black() && !square.is_unfilled() && !square.is_rebus());
    let has_words = || (1..=MOST_WORDS).contains(&puzzle.label().word_count());
    puzzle.word_search().is_some() || (is_free_form && has_only_letters && has_words())
}

/// `puzzle`, then other layouts with the same words and clues: `count` in all, or as many as were found.
pub(crate) fn make(puzzle: &Puzzle, count: usize, limits: Limits<'_>) -> Result<Vec<Puzzle>, ClassSetError> {
    if !can_vary(puzzle) {
        return Err(ClassSetError::FixedGrid);
    }
    let mut set = vec![puzzle.clone()];
    let mut failures = 0;
    for step in 1.. {
        if set.len() >= count || failures == TRIES {
            break;
        }
        let version = match puzzle.word_search() {
            Some(search) => reshuffled(&set, search, step, limits)?,
            None => rearranged(&set, step, limits),
        };
        limits.check()?;
        match version.filter(|version| set.iter().all(|other| other.grid() != version.grid())) {
            Some(version) => {
                set.push(version);
                failures = 0;
            }
            None => failures += 1,
        }
    }
    Ok(set)
}

/// The word search that begins `set`, with another seed. `None` if that hides the words less well, or
/// leaves more than a quarter of them where one of `set` has them.
fn reshuffled(
    set: &[Puzzle],
    search: &WordSearch,
    step: u64,
    limits: Limits<'_>,
) -> Result<Option<Puzzle>, Interrupted> {
    let mut version = set[0].clone();
    let spelling = version.spelling();
    let search = WordSearch { seed: search.seed.wrapping_add(step), ..search.clone() };
    let grid = word_search::regenerate(version.grid(), &search, &spelling, limits)?;
    let survey = word_search::survey(&grid, &search, &spelling);
    let others: Vec<Sightings> =
        set.iter().map(|other| word_search::survey(other.grid(), &search, &spelling)).collect();

    let was_hidden_once = |word: &usize| others[0].hits[*word].len() == 1;
    let hidden: Vec<usize> = (0..search.words.len()).filter(was_hidden_once).collect();
    let is_as_sound = hidden.iter().all(|&word| survey.hits[word].len() == 1)
        && survey.message_shows >= others[0].message_shows;
    let unmoved =
        |other: &Sightings| hidden.iter().filter(|&&word| other.hits[word] == survey.hits[word]).count();
    if !is_as_sound || others.iter().any(|other| 4 * unmoved(other) > hidden.len()) {
        return Ok(None);
    }
    version.edit_grid(|own| *own = grid);
    version.set_word_search(search);
    Ok(Some(version))
}

/// The criss-cross that begins `set`, laid out unlike any in it. `None` if a word found no place.
/// The words and clues come from the grid, since they may have been edited after it was made.
fn rearranged(set: &[Puzzle], step: u64, limits: Limits<'_>) -> Option<Puzzle> {
    let first = &set[0];
    let answers = answers(first);
    let source = first.source_list().cloned().unwrap_or_default();
    let list = SourceList {
        terms: answers.iter().map(|(_, answer)| Term { word: answer.clone(), clue: String::new() }).collect(),
        limit: source.limit,
        seed: source.seed.wrapping_add(step),
    };
    let made = crisscross::make_unlike(&list, &Spelling::AS_WRITTEN, set, limits);
    if !made.left_out.is_empty() {
        return None;
    }
    let mut version = made.puzzle?;
    let places: HashMap<String, Span> =
        self::answers(&version).into_iter().map(|(span, answer)| (answer, span)).collect();
    let moves: HashMap<Span, Span> =
        answers.iter().filter_map(|(span, answer)| Some((*span, *places.get(answer)?))).collect();
    version.edit_clues(|clues| {
        for (&from, &to) in &moves {
            clues.set(to, first.clues().get(from).map(|clue| moved(clue, &moves)).unwrap_or_default());
        }
    });
    *version.details_mut() = first.details().clone();
    version.set_spelling(&first.spelling());
    version.set_source_list(first.source_list().cloned());
    Some(version)
}

fn answers(puzzle: &Puzzle) -> Vec<(Span, String)> {
    let answer = |entry: &Entry| Some((entry.span(), entry.answer(puzzle.grid())?));
    puzzle.label().all_entries().filter_map(answer).collect()
}

/// `clue` with its links and references following their entries to their new places.
fn moved(clue: &Clue, moves: &HashMap<Span, Span>) -> Clue {
    let new_place = |span: &Span| moves.get(span).copied();
    Clue {
        linked: clue.linked.iter().filter_map(new_place).collect(),
        targets: clue.targets.iter().map(|target| target.as_ref().and_then(new_place)).collect(),
        ..clue.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Grid, Numbering};

    fn crisscross(words: &str) -> Puzzle {
        let terms = words.split(',').map(|word| Term { word: word.into(), clue: String::new() }).collect();
        let list = SourceList { terms, ..SourceList::default() };
        crisscross::make(&list, &Spelling::default(), Limits::NONE).puzzle.unwrap()
    }

    fn entry(puzzle: &Puzzle, answer: &str) -> Entry {
        *puzzle.label().all_entries().find(|entry| entry.answer(puzzle.grid()).unwrap() == answer).unwrap()
    }

    #[test]
    fn every_version_has_the_edited_clues_with_their_references_renumbered() {
        let mut puzzle = crisscross("apple,pear,grape,lemon");
        let (pear, apple) = (entry(&puzzle, "PEAR"), entry(&puzzle, "APPLE"));
        puzzle.edit_clues(|clues| clues.set(pear.span(), Clue::new(format!("Kin of {apple}"))));
        let set = make(&puzzle, 4, Limits::NONE).unwrap();
        assert_eq!((set.len(), &set[0]), (4, &puzzle));
        for version in &set {
            let expected = format!("Kin of {}", entry(version, "APPLE"));
            assert_eq!(version.clue(&entry(version, "PEAR")), Some(expected));
            assert_eq!(version.label().word_count(), 4);
        }
    }

    #[test]
    fn a_set_is_left_short_rather_than_repeat_a_layout() {
        assert_eq!(make(&crisscross("cat,tub"), 5, Limits::NONE).unwrap().len(), 2);
        let blocked = Puzzle::new(Grid::sketch("CAT/O#O/WET"), Numbering::Standard);
        assert_eq!(make(&blocked, 2, Limits::NONE), Err(ClassSetError::FixedGrid));
    }

    #[test]
    fn the_words_of_a_word_search_move() {
        let words = ["apple", "pear", "fig"].map(String::from).into();
        let search = WordSearch { words, ..WordSearch::default() };
        let spelling = Spelling::AS_WRITTEN;
        let outline = Grid::new("6".parse().unwrap());
        let grid = word_search::regenerate(&outline, &search, &spelling, Limits::NONE).unwrap();
        let set = make(&search.clone().into_puzzle(grid), 6, Limits::NONE).unwrap();
        let hits = |version: &Puzzle| word_search::survey(version.grid(), &search, &spelling).hits;
        let places: std::collections::BTreeSet<_> = set.iter().flat_map(hits).collect();
        assert_eq!(places.len(), 6 * 3);
    }
}
