//! The filler against brute force, and its answers against a check that shares none of its code.

mod enumerating;
mod filling;
mod scouting;
mod suggesting;

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use super::suggest::{Prospect, Question, placement, rate, survey};
use super::threads::lock;
use super::*;
use crate::limits::Limits;
use crate::puzzle::{Direction, Grid, Numbering, Position, Puzzle, Size, Square};
use crate::words::{Lexicon, Score, related};

struct Case {
    puzzle: Puzzle,
    scores: HashMap<String, Score>,
    preferred: HashSet<String>,
    lexicon: Lexicon,
    rules: Rules,
    /// The letters that brute force tries.
    letters: [&'static str; 3],
}

/// What the filler should make the most of, in order: letters in preferred words, and scores by letter.
type Merit = (usize, usize);

impl Case {
    /// A small grid with blocks, voids, bars and rebuses, and a list over a few letters.
    fn random(seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        let letters = [["A", "B", "C"], ["Ж", "Й", "7"], ["A", "कि", "한"]][rng.usize(..3)];
        let text = |rng: &mut fastrand::Rng, length: usize| {
            (0..length).map(|_| letters[rng.usize(..3)]).collect::<String>()
        };
        let mut empty = 0;
        let mut grid =
            Grid::from_fn(Size::new(rng.usize(2..=4), rng.usize(1..=3)).unwrap(), |_| match rng.u8(..20) {
                0 | 1 => Square::BLACK,
                2 => Square::VOID,
                3 => Square::with_text(&text(&mut rng, 2)),
                roll if roll < 6 || empty == 6 => Square::with_text(&text(&mut rng, 1)),
                _ => {
                    empty += 1;
                    Square::EMPTY
                }
            });
        grid.set_bar(Position::new(rng.usize(..4), rng.usize(..4)), Direction::Across, true);
        let mut scores: HashMap<String, Score> = HashMap::new();
        for length in (0..250).map(|draw| [2, 3, 3, 4, 4, 4, 5, 5, 5, 5][draw % 10]) {
            scores.insert(text(&mut rng, length), [0, 30, 50, 55, 60, 60, 80][rng.usize(..7)]);
        }
        let mut puzzle = Puzzle::new(grid, Numbering::Standard);
        puzzle.banned.insert(text(&mut rng, 3));
        let mut list: String = scores.iter().map(|(word, score)| format!("{word};{score}\n")).collect();
        if rng.bool() {
            // Many common letters, which take each letter past one symbol.
            list.extend(
                ('\u{4e00}'..'\u{4e40}')
                    .map(|letter| format!("{};50\n", letter.to_string().repeat(rng.usize(9..250)))),
            );
        }
        let rules =
            Rules { min_score: Some(rng.u16(..=50)), max_shared: rng.usize(..4), related: Related::Allow };
        let preferred: HashSet<String> =
            (0..seed % 2 * 12).map(|draw| text(&mut rng, 2 + draw as usize % 4)).collect();
        for word in &preferred {
            let score = scores.entry(word.clone()).or_insert(50);
            if *score > 0 {
                *score = 50.max(*score);
            }
        }
        let lexicon = Lexicon::parse(&list).preferring(preferred.iter().map(String::as_str));
        Self { puzzle, scores, preferred, lexicon, rules, letters }
    }

    /// The merit of the new words in `filled`, if it is a lawful fill.
    fn check(&self, filled: &Grid) -> Option<Merit> {
        let before = self.puzzle.grid();
        let labeling = self.puzzle.label();
        assert!(before.squares().all(|(at, square)| square.is_unfilled() || *square == filled[at]));
        let words: Vec<(String, bool)> = labeling
            .all_entries()
            .map(|entry| (entry.answer(filled).unwrap(), entry.answer(before).is_none()))
            .collect();
        let mut total = (0, 0);
        for (place, (word, is_new)) in words.iter().enumerate() {
            let letters: Vec<&str> = crate::words::letters(word).collect();
            if *is_new {
                let score = self
                    .scores
                    .get(word)
                    .filter(|&&score| score > 0 && Some(score) >= self.rules.min_score)?;
                total.0 += letters.len() * usize::from(self.preferred.contains(word));
                total.1 += letters.len() * usize::from(*score);
            }
            let shares = |other: &str| {
                self.rules.max_shared > 0
                    && letters.windows(self.rules.max_shared + 1).any(|run| other.contains(&run.concat()))
            };
            let clashes = |(other, other_is_new): &(String, bool)| {
                other == word || ((*is_new || *other_is_new) && shares(other))
            };
            if words[..place].iter().any(clashes) || (*is_new && self.puzzle.banned.contains(word)) {
                return None;
            }
        }
        Some(total)
    }

    fn brute_force(&self) -> Vec<(Grid, Merit)> {
        let mut grid = self.puzzle.grid().clone();
        let labeling = self.puzzle.label();
        let in_entry =
            |at| Direction::BOTH.iter().any(|&direction| labeling.entry_at(at, direction).is_some());
        let empty: Vec<Position> =
            grid.size().positions().filter(|&at| grid[at].is_unfilled() && in_entry(at)).collect();
        let attempt = |number: usize| {
            for (&at, place) in empty.iter().zip(0..) {
                grid[at].set_text(self.letters[number / 3_usize.pow(place) % 3]);
            }
            self.check(&grid).map(|total| (grid.clone(), total))
        };
        (0..3_usize.pow(empty.len() as u32)).filter_map(attempt).collect()
    }
}

fn cases() -> impl Iterator<Item = (u64, Case, Vec<(Grid, Merit)>)> {
    (0..120).map(|seed| {
        let case = Case::random(seed);
        let fills = case.brute_force();
        (seed, case, fills)
    })
}

/// The fills that are listed, as sketches, sorted.
fn listed(puzzle: &Puzzle, lexicon: &Lexicon, which: Enumeration) -> Vec<String> {
    let sketches = Mutex::new(Vec::new());
    let on_fill = |grid: &Grid| {
        lock(&sketches).push(grid.to_sketch());
        ControlFlow::Continue(())
    };
    let count = every_fill(puzzle, lexicon, which, Limits::NONE, &|_| {}, &on_fill).unwrap();
    let mut sketches = sketches.into_inner().unwrap();
    assert_eq!(count.fills, sketches.len() as u64);
    sketches.sort();
    sketches
}

/// The fills that depth-first search finds with no join, as sketches, sorted.
fn found_by_plain_search(puzzle: &Puzzle, lexicon: &Lexicon, rules: Rules) -> Vec<String> {
    let task = task::Task::new(puzzle, lexicon, rules, None);
    let problem = problem::Problem::whole(&task, 50);
    let root = state::State::settled(&problem, Limits::NONE).unwrap();
    let mut search = search::Search::new(root, branch::Strategy::EXHAUSTIVE, 0);
    let mut sketches = Vec::new();
    while search.run(u64::MAX).unwrap() == search::Step::Found {
        sketches.push(problem.to_fill(&search.state.solution()).grid.to_sketch());
    }
    sketches.sort();
    sketches
}

const WORDS: &str = "cat;50\ncow;50\ntot;50\nwet;50\ntan;45\nwin;60\ndog;50\nden;50";

fn puzzle(sketch: &str) -> Puzzle {
    Puzzle::new(Grid::sketch(sketch), Numbering::Standard)
}

/// The grid that is filled, or the reason why not.
fn answer(puzzle: &Puzzle, words: &str, options: &Options) -> String {
    match fill(puzzle, &Lexicon::parse(words), options, Limits::default(), &|_| {}) {
        Outcome::Filled(fill) => fill.grid.to_sketch(),
        Outcome::Impossible(why) => why.message,
        outcome => panic!("{outcome:?}"),
    }
}

/// `count` words over the letters from A to `last`, whose lengths are those of `lengths` in turn.
fn random_lexicon(seed: u64, count: usize, lengths: &[usize], last: char) -> Lexicon {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut list = String::new();
    for &length in lengths.iter().cycle().take(count) {
        list.extend((0..length).map(|_| rng.char('A'..=last)));
        list.push('\n');
    }
    Lexicon::parse(&list)
}
