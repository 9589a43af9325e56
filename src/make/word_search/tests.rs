use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::limits::{Interrupted, Limits};
use crate::puzzle::word_search::{Compass, Shape};
use crate::puzzle::{Grid, Position, Size, Spelling, Square, WordSearch, spelling};

const WRITTEN: &Spelling = &Spelling::AS_WRITTEN;
const FRUIT: &str = "apple,banana,cherry,damson,elderberry,fig,grape,kiwi,lemon,mango,nectarine,orange,peach,quince,raspberry,satsuma";

fn list(words: &str) -> Vec<String> {
    words.split(',').map(str::to_owned).collect()
}

fn search(words: &str, seed: u64) -> WordSearch {
    WordSearch { words: list(words), seed, ..WordSearch::default() }
}

fn make(search: &WordSearch, size: &str) -> (Grid, Sightings) {
    let grid =
        regenerate(&outline(search.shape, size.parse().unwrap()), search, WRITTEN, Limits::NONE).unwrap();
    let survey = survey(&grid, search, WRITTEN);
    (grid, survey)
}

fn find(grid: &Grid, words: &[String], spelling: &Spelling, wrap: bool) -> Vec<Vec<Hit>> {
    find::find_preferring(grid, words, spelling, wrap, Compass::ALL)
}

/// The squares of each hit, by trying every start and direction.
fn plain_find(grid: &Grid, word: &str, wrap: bool) -> BTreeSet<BTreeSet<Position>> {
    let letters = spelling::letters(word);
    let starts = grid.size().positions().flat_map(|at| Compass::ALL.map(|direction| (at, direction)));
    let paths =
        starts.map(|(at, direction)| line::walk(grid.size(), at, direction, wrap).take(letters.len()));
    let paths = paths.map(Vec::from_iter).filter(|path| path.iter().map(|&at| grid[at].text()).eq(&letters));
    paths.map(BTreeSet::from_iter).collect()
}

#[test]
fn find_agrees_with_trying_every_start_and_direction() {
    let mut random = Rng::with_seed(1);
    for _ in 0..200 {
        let size = Size::new(random.usize(1..=5), random.usize(1..=5)).unwrap();
        let squares = [Square::with_text("A"), Square::with_text("É"), Square::VOID];
        let grid = Grid::from_fn(size, |_| squares[random.usize(..11) / 5].clone());
        let mut word = |length| (0..length).map(|_| if random.bool() { 'a' } else { 'é' }).collect();
        let words = [1, 2, 2, 3, 3, 4, 7].map(&mut word);
        let wrap = random.bool();
        for (word, hits) in words.iter().zip(find(&grid, &words, WRITTEN, wrap)) {
            let mut found: Vec<BTreeSet<_>> = hits.iter().map(|hit| hit.squares(size).collect()).collect();
            found.sort();
            assert_eq!(found, Vec::from_iter(plain_find(&grid, word, wrap)), "{word} {}", grid.to_sketch());
        }
    }
}

#[test]
fn an_alphabet_of_hundreds_of_letters_is_searched_letter_by_letter() {
    let letter = |index: usize| char::from_u32(0x4e00 + index as u32).unwrap().to_string();
    let grid = Grid::from_fn("20".parse().unwrap(), |at| Square::with_text(&letter(at.row * 20 + at.col)));
    let hits = find(&grid, &[letter(399) + &letter(378), letter(1) + &letter(130)], WRITTEN, false);
    assert_eq!(
        hits,
        [vec![Hit { start: Position::new(19, 19), direction: Compass::NorthWest, length: 2 }], vec![]]
    );
}

#[test]
fn a_wrapped_word_is_drawn_in_pieces() {
    let hit = Hit { start: Position::new(1, 3), direction: Compass::NorthEast, length: 4 };
    let pieces = [(Position::new(1, 3), Position::new(0, 4)), (Position::new(3, 1), Position::new(2, 2))];
    assert_eq!(hit.strokes("5x4".parse().unwrap()), pieces);
}

#[test]
fn the_survey_marks_missing_and_doubled_words_but_not_inner_ones() {
    let search = WordSearch { message: "z, z".into(), ..search("platinum,tin,cat,dog,mu", 0) };
    let survey = survey(&Grid::sketch("PLATINUM/ZZZZZZZZ/TINZCATZ/ZZZZZTAC"), &search, WRITTEN);
    let states = [0, 1, 2, 3, 4].map(|word| survey.state(word));
    assert_eq!(states, [State::Fine, State::Fine, State::Doubled, State::Missing, State::Missing]);
    assert_eq!(survey.hits[1][0].start, Position::new(2, 0));
    assert!(survey.message_shows);
}

#[test]
fn awkward_words_each_appear_once_in_every_shape() {
    let words = "tin,platinum,level,ice cream,star,rats,ox,at,x,banana";
    for (seed, shape) in (0..).zip(Shape::all()) {
        let directions = ["all", "easy", "NW,S,N"][seed as usize % 3].parse().unwrap();
        let search = WordSearch { shape, directions, wrap: seed % 2 == 0, ..search(words, seed) };
        let (grid, survey) = make(&search, "15x13");
        assert!(survey.is_sound(), "{search:?}\n{}", grid.to_sketch());
        assert!(survey.hits.iter().all(|hits| search.directions.contains(hits[0].direction)));
        assert_eq!(plain_find(&grid, "platinum", search.wrap).len(), 1);
        let drawn = outline(shape, grid.size());
        assert!(grid.squares().all(|(at, square)| square.text().is_empty() == drawn[at].is_void()));
    }
}

#[test]
fn filler_never_doubles_a_word_however_few_letters_there_are() {
    for (seed, words) in (0..).zip(["cat", "ab", "aaa", "да,ад", "101,110", "ab,ba,aa,bb"]) {
        let (grid, survey) = make(&WordSearch { wrap: seed % 2 == 0, ..search(words, seed) }, "8");
        assert!(survey.is_sound(), "{words}: {}", grid.to_sketch());
    }
    let (grid, _) = make(&search("кошка,собака", 1), "9");
    assert!(grid.squares().all(|(_, square)| "КОШАСБ".contains(square.text())));
}

#[test]
fn filler_spells_nothing_offensive() {
    let roots: Vec<String> = crate::words::offensive::roots(None).map(str::to_owned).collect();
    // With these letters and no care, each grid has several.
    for seed in 0..3 {
        let (grid, _) = make(&WordSearch { wrap: seed == 0, ..search("this,stats,fig,saga", seed) }, "20");
        assert_eq!(find(&grid, &roots, WRITTEN, seed == 0).concat(), [], "{}", grid.to_sketch());
    }
}

#[test]
fn directions_are_used_evenly_and_a_seed_repeats() {
    let (grid, survey) = make(&search(FRUIT, 5), "14");
    let uses = Compass::ALL.map(|way| survey.hits.iter().filter(|hits| hits[0].direction == way).count());
    assert_eq!(uses, [2; 8]);
    assert_eq!(regenerate(&grid, &search(FRUIT, 5), WRITTEN, Limits::NONE).unwrap(), grid);
    assert_ne!(regenerate(&grid, &search(FRUIT, 6), WRITTEN, Limits::NONE).unwrap(), grid);
}

#[test]
fn a_wrapping_word_may_be_longer_than_its_line() {
    let (grid, survey) = make(&WordSearch { wrap: true, ..search("dinged", 0) }, "5x1");
    assert!(survey.is_sound(), "{}", grid.to_sketch());
}

#[test]
fn the_message_is_in_the_first_unused_squares_even_when_it_names_a_word() {
    for seed in 0..5 {
        let search = WordSearch { message: "A lemon for the class!".into(), ..search(FRUIT, seed) };
        let (grid, survey) = make(&search, "13");
        assert!(survey.is_sound(), "{}", grid.to_sketch());
        assert!(unused_letters(&grid, survey.hits.concat()).starts_with("ALEMONFORTHECLASS"));
    }
}

#[test]
fn a_suggested_or_chosen_size_holds_everything() {
    let search = WordSearch { shape: "hollow-diamond".parse().unwrap(), ..search(FRUIT, 2) };
    let (cramped, survey) = make(&search, "5");
    assert!(!survey.is_sound());
    for size in [
        size_that_fits(&cramped, &search, WRITTEN, Limits::NONE).unwrap().unwrap(),
        choose_size(&search, WRITTEN, Limits::NONE).unwrap(),
    ] {
        assert!(size.cols() <= 25 && make(&search, &size.to_string()).1.is_sound(), "{size}");
    }
}

#[test]
fn the_stop_flag_and_empty_inputs_are_honoured() {
    let blank = Grid::new(Size::default());
    assert_eq!(
        regenerate(&blank, &search(FRUIT, 0), WRITTEN, Limits::cancelled()),
        Err(Interrupted::Cancelled)
    );
    let grid = regenerate(&blank, &search("?", 0), WRITTEN, Limits::NONE).unwrap();
    assert!(grid.squares().all(|(_, square)| !square.is_unfilled()));
    assert_eq!(
        regenerate(&Grid::sketch("__"), &search("a", 0), WRITTEN, Limits::NONE).unwrap(),
        Grid::sketch("__")
    );
}

#[test]
fn a_language_spells_the_words_and_adds_its_own_offensive_ones() {
    let spanish = Spelling::default().in_language("es".parse().ok());
    let rude = list("puta,culo,caca,teta,polla");
    let rude_hits = |spelling: &Spelling, seed| {
        let search = search("pato,cuello,tú,copa", seed);
        let grid = regenerate(&Grid::new("20".parse().unwrap()), &search, spelling, Limits::NONE).unwrap();
        assert!(survey(&grid, &search, spelling).is_sound());
        assert_eq!(grid.to_sketch().contains('Ú'), spelling == WRITTEN);
        find(&grid, &rude, spelling, false).concat().len()
    };
    assert!((0..3).any(|seed| rude_hits(WRITTEN, seed) > 0));
    assert!((0..3).all(|seed| rude_hits(&spanish, seed) == 0));
}
