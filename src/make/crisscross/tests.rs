use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::limits::Limits;
use crate::puzzle::{Span, spelling};

fn term(word: &str, clue: &str) -> Term {
    Term { word: word.to_owned(), clue: clue.to_owned() }
}

fn unclued(words: &str) -> Vec<Term> {
    words.split(',').map(|word| term(word, "")).collect()
}

fn make(terms: &[Term], limit: Option<Size>, seed: u64, limits: Limits<'_>) -> Crisscross {
    super::make(&SourceList { terms: terms.to_vec(), limit, seed }, &Spelling::default(), limits)
}

/// Checks that the entries are just the placed words, in one piece.
#[track_caller]
fn assert_sound(terms: &[Term], made: &Crisscross) {
    let puzzle = made.puzzle.as_ref().unwrap();
    let (labeling, picture) = (puzzle.label(), puzzle.grid().to_sketch());
    let mut answers: Vec<_> =
        labeling.all_entries().map(|entry| entry.answer(puzzle.grid()).unwrap()).collect();
    answers.extend(made.left_out.iter().map(|&(word, _)| spelling::spelt(&terms[word].word)));
    let mut listed: Vec<_> = terms.iter().map(|term| spelling::spelt(&term.word)).collect();
    answers.sort();
    listed.sort();
    assert_eq!(answers, listed, "{picture}");

    let spans: Vec<Span> = labeling.all_entries().map(Entry::span).collect();
    let mut reached: BTreeSet<_> = spans[0].positions().collect();
    for span in spans.iter().cycle().take(spans.len().pow(2)) {
        if span.positions().any(|at| reached.contains(&at)) {
            reached.extend(span.positions());
        }
    }
    assert!(
        puzzle.grid().squares().all(|(at, square)| square.is_void() != reached.contains(&at)),
        "{picture}"
    );
}

#[test]
fn any_list_gives_one_piece_within_the_limit_with_no_accidental_word() {
    let mut random = Rng::with_seed(7);
    for seed in 0..12 {
        // So few letters make words touch and overlap in every way that they can.
        let mut word = || (0..random.usize(2..=5)).map(|_| ['a', 'b', 'я'][random.usize(..3)]).collect();
        let words: Vec<String> = (0..5).map(|_| word()).collect();
        let terms: Vec<_> = words.iter().map(|word| term(word, "")).collect();
        let limit = Size::new(random.usize(1..=7), 5).unwrap();
        let limit = if seed % 2 == 0 { limit } else { limit.transposed() };
        let made = make(&terms, Some(limit), seed, Limits::NONE);
        assert_sound(&terms, &made);
        let size = made.puzzle.unwrap().grid().size();
        assert!(size.cols() <= limit.cols() && size.rows() <= limit.rows());
    }
}

#[test]
fn words_that_can_close_a_ring_do() {
    let terms = unclued("cat,cow,tot,wet");
    let made = make(&terms, None, 1, Limits::NONE);
    assert_eq!(made.puzzle.as_ref().unwrap().grid().size().to_string(), "3x3");
    assert_eq!(made, make(&terms, None, 1, Limits::NONE));
}

#[test]
fn clues_stay_plain_and_phrases_show_their_gaps() {
    let terms = [term("ice cream", "Cold {*treat*}"), term("T-shirt", "Top"), term("chair", "")];
    let puzzle = make(&terms, None, 0, Limits::NONE).puzzle.unwrap();
    let described = |entry: &Entry| {
        let lengths = puzzle.clues().get(entry.span()).map_or("", |clue| &clue.enumeration);
        format!("{} {:?} {lengths}", entry.answer(puzzle.grid()).unwrap(), puzzle.clue(entry))
    };
    let entries: BTreeSet<String> = puzzle.label().all_entries().map(described).collect();
    let expected = ["CHAIR None ", "ICECREAM Some(\"Cold {*treat*}\") 3,5", "TSHIRT Some(\"Top\") 1-5"];
    assert_eq!(Vec::from_iter(entries), expected);
    assert_eq!((puzzle.numbering(), puzzle.symmetry()), (Numbering::Standard, Symmetry::None));
    assert_eq!(puzzle.rules.as_deref(), Some("free"));
}

#[test]
fn each_word_left_out_has_its_reason() {
    let terms = unclued("собака,cat,a,hat,Cat,caterpillar");
    let made = make(&terms, "6".parse().ok(), 0, Limits::NONE);
    assert_sound(&terms, &made);
    let reasons = [Obstacle::NoCommonLetter, Obstacle::TooShort, Obstacle::Repeated, Obstacle::TooLong];
    assert_eq!(made.left_out, Vec::from_iter([0, 2, 4, 5].into_iter().zip(reasons)));
    assert_eq!(make(&unclued("ab,ac,ad"), None, 0, Limits::NONE).left_out[0].1, Obstacle::NoRoom);
    assert_eq!(make(&unclued("a"), None, 0, Limits::NONE).puzzle, None);
}

#[test]
fn a_stopped_search_still_gives_a_sound_grid() {
    let terms = unclued("apple,banana,cherry,damson,grape,lemon,mango,orange,peach");
    assert_sound(&terms, &make(&terms, None, 0, Limits::cancelled()));
}

#[test]
fn the_puzzle_keeps_its_list_and_its_spelling() {
    let list = SourceList { terms: unclued("Straße,Käse,Öl,x"), limit: "9".parse().ok(), seed: 3 };
    let spelling = Spelling::keeping("ö").in_language("de".parse().ok());
    let puzzle = super::make(&list, &spelling, Limits::NONE).puzzle.unwrap();
    let answers: BTreeSet<_> =
        puzzle.label().all_entries().filter_map(|entry| entry.answer(puzzle.grid())).collect();
    assert_eq!(Vec::from_iter(answers), ["KAESE", "STRASSE"]);
    assert_eq!((puzzle.source_list(), puzzle.spelling()), (Some(&list), spelling));
}

#[test]
fn a_layout_unlike_others_shares_few_of_their_crossings() {
    let list = SourceList { terms: unclued("apple,pear,grape,lemon,orange,peach"), ..SourceList::default() };
    let words = list.terms.iter().map(|term| term.word.to_uppercase()).zip(0..).collect();
    let traits = |puzzle: &Puzzle| Traits::of(&placements_in(puzzle, &words));
    let mut others: Vec<Puzzle> = Vec::new();
    for _ in 0..4 {
        let made = make_unlike(&list, &Spelling::default(), &others, Limits::NONE);
        assert_sound(&list.terms, &made);
        assert_eq!(made.left_out, []);
        let puzzle = made.puzzle.unwrap();
        assert!(others.iter().all(|other| traits(&puzzle).share_of_crossings_in(&traits(other)) <= 0.34));
        others.push(puzzle);
    }
}
