//! The filler against brute force, and its answers against a check that shares none of its code.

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
            let score = scores.entry(word.clone()).or_default();
            *score = 50.max(*score);
        }
        let lexicon = Lexicon::parse(&list).preferring(preferred.iter().map(String::as_str));
        Self { puzzle, scores, preferred, lexicon, rules, letters }
    }

    /// The merit of the new words in `filled`, if it is a lawful fill.
    fn check(&self, filled: &Grid) -> Option<Merit> {
        let (before, labeling) = (self.puzzle.grid(), self.puzzle.label());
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
        let (mut grid, labeling) = (self.puzzle.grid().clone(), self.puzzle.label());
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

#[test]
fn counts_and_best_fills_equal_brute_force() {
    let mut fillable = 0;
    for (seed, case, fills) in cases() {
        let threads = 1 + seed as usize % 3;
        let counted = count(
            &case.puzzle,
            &case.lexicon,
            Enumeration { rules: case.rules, shard: None, threads },
            Limits::default(),
            &|_| {},
        );
        assert_eq!(counted.unwrap().fills, fills.len() as u64, "seed {seed}");
        let options =
            Options { rules: case.rules, threads, polish: Polish::UntilStopped, ..Options::default() };
        let totals = Mutex::new(Vec::new());
        let on_fill = |fill: &Fill| lock(&totals).push(case.check(&fill.grid).unwrap());
        match fill(&case.puzzle, &case.lexicon, &options, Limits::default(), &on_fill) {
            Outcome::Filled(fill) => {
                assert_eq!(
                    case.check(&fill.grid),
                    fills.iter().map(|(_, total)| *total).max(),
                    "seed {seed}"
                );
                assert!(fill.grid.squares().all(|(_, square)| !square.is_unfilled()));
                assert!(lock(&totals).is_sorted_by(|a, b| a < b));
                fillable += 1;
            }
            outcome => assert!(fills.is_empty() && matches!(outcome, Outcome::Impossible(_)), "seed {seed}"),
        }
    }
    assert!((30..110).contains(&fillable), "{fillable}");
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

/// The fills of all `of` shards, each of which is the same on one thread and on three.
fn listed_in_shards(puzzle: &Puzzle, lexicon: &Lexicon, rules: Rules, of: usize) -> Vec<String> {
    let mut all = Vec::new();
    for part in 1..=of {
        let shard = Some(format!("{part}/{of}").parse().unwrap());
        let own = listed(puzzle, lexicon, Enumeration { rules, shard, threads: 1 });
        assert_eq!(own, listed(puzzle, lexicon, Enumeration { rules, shard, threads: 3 }));
        all.extend(own);
    }
    all.sort();
    all
}

#[test]
fn listings_and_their_shards_equal_brute_force() {
    for (seed, case, fills) in cases() {
        let whole =
            listed(&case.puzzle, &case.lexicon, Enumeration { rules: case.rules, shard: None, threads: 1 });
        let different: HashSet<&String> = whole.iter().collect();
        assert_eq!((whole.len(), different.len()), (fills.len(), fills.len()), "seed {seed}");
        // Brute force leaves the squares that are in no entry empty.
        let is_like = |listed: &String, sketch: &str| {
            let mut squares = crate::words::letters(listed).zip(crate::words::letters(sketch));
            squares.all(|(own, other)| own == other || other == ".")
        };
        for sketch in fills.iter().map(|(grid, _)| grid.to_sketch()) {
            assert!(
                different.contains(&sketch) || whole.iter().any(|own| is_like(own, &sketch)),
                "seed {seed}"
            );
        }
        let shards = 1 + seed as usize % 4;
        assert_eq!(listed_in_shards(&case.puzzle, &case.lexicon, case.rules, shards), whole, "seed {seed}");
    }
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

#[test]
fn a_large_tree_is_counted_as_a_plain_search_counts_it() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut word = |_| (0..4).map(|_| rng.char('A'..='F')).chain(['\n']).collect::<String>();
    let lexicon = Lexicon::parse(&(0..90).map(&mut word).collect::<String>());
    let puzzle = puzzle("..../..../..../....");
    let rules = Rules { max_shared: 2, ..Rules::default() };
    let expected = found_by_plain_search(&puzzle, &lexicon, rules);
    assert!(expected.len() > 100, "{}", expected.len());
    assert_eq!(listed(&puzzle, &lexicon, Enumeration { rules, shard: None, threads: 1 }), expected);
    assert_eq!(listed_in_shards(&puzzle, &lexicon, rules, 2), expected);
}

#[test]
fn joins_of_many_batches_and_unchecked_squares_count_as_a_plain_search_does() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut word =
        |draw: usize| (0..3 + draw % 2).map(|_| rng.char('A'..='H')).chain(['\n']).collect::<String>();
    let lexicon = Lexicon::parse(&(0..260).map(&mut word).collect::<String>());
    let rules = Rules { max_shared: 0, ..Rules::default() };
    for sketch in ["..../..../....", "A.../.#.#/...#/.#B#"] {
        let puzzle = puzzle(sketch);
        let expected = found_by_plain_search(&puzzle, &lexicon, rules);
        assert!(expected.len() > 600, "{}", expected.len());
        assert_eq!(listed(&puzzle, &lexicon, Enumeration { rules, shard: None, threads: 1 }), expected);
    }
}

#[test]
fn a_scout_alone_finds_a_lawful_fill_wherever_there_is_one() {
    let mut scouted = 0;
    for (seed, case, fills) in cases() {
        let task = task::Task::new(&case.puzzle, &case.lexicon, case.rules, None);
        let problem = problem::Problem::whole(&task, case.rules.floor());
        let Ok(root) = state::State::settled(&problem, Limits::NONE) else { continue };
        if explain::placed_twice(&task).is_some() {
            continue;
        }
        let is_settled = AtomicBool::new(false);
        let mut scout = scout::Scout::new(search::Search::restarting(root, seed), &is_settled);
        let found = (0..100).find_map(|_| scout.advance().unwrap());
        assert_eq!(found.is_some(), !fills.is_empty(), "seed {seed}");
        if let Some(ids) = found {
            assert!(case.check(&problem.to_fill(&ids).grid).is_some(), "seed {seed}");
            scouted += 1;
        }
    }
    assert!(scouted > 30, "{scouted}");
}

#[test]
fn a_forecast_is_close_to_the_count_where_entries_make_no_ring() {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut word =
        |draw: usize| (0..3 + draw % 3).map(|_| rng.char('A'..='H')).chain(['\n']).collect::<String>();
    let lexicon = Lexicon::parse(&(0..120).map(&mut word).collect::<String>());
    let rules = Rules { max_shared: 0, ..Rules::default() };
    let puzzle = puzzle("...../.###./.###./####.");
    let task = task::Task::new(&puzzle, &lexicon, rules, None);
    let problem = problem::Problem::whole(&task, 50);
    let root = state::State::settled(&problem, Limits::NONE).unwrap();
    let fills = found_by_plain_search(&puzzle, &lexicon, rules).len() as f32;
    let forecast = forecast::Forecast::new(&root).log_fills(&root).exp();
    assert!((forecast / fills - 1.0).abs() < 0.02, "{forecast} for {fills}");
}

#[test]
fn regions_that_do_not_touch_are_counted_as_they_are_listed() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut word =
        |draw: usize| (0..2 + draw % 2).map(|_| rng.char('A'..='E')).chain(['\n']).collect::<String>();
    let lexicon = Lexicon::parse(&(0..28).map(&mut word).collect::<String>());
    for max_shared in [0, 2, 1] {
        let which = Enumeration { rules: Rules { max_shared, ..Rules::default() }, shard: None, threads: 1 };
        let puzzle =
            puzzle(if max_shared == 1 { "...#../.##.##/.###.." } else { "...#../...#../######/..####" });
        let fills = listed(&puzzle, &lexicon, which).len() as u64;
        assert!(fills > 0);
        assert_eq!(count(&puzzle, &lexicon, which, Limits::NONE, &|_| {}).unwrap().fills, fills);
    }
}

#[test]
fn all_shards_count_from_the_same_score() {
    let lexicon = Lexicon::parse("ab;50\nac;45\nad;45\nae;45");
    assert_eq!(listed_in_shards(&puzzle("A."), &lexicon, Rules::default(), 3), ["AB"]);
    let lexicon = Lexicon::parse("ac;45\nad;45");
    assert_eq!(listed_in_shards(&puzzle("A."), &lexicon, Rules::default(), 3), ["AC", "AD"]);
}

#[test]
fn alternatives_are_the_best_fills_in_order_and_never_repeat() {
    for (seed, case, fills) in cases().step_by(3) {
        let options = Options { rules: case.rules, threads: 1, ..Options::default() };
        let mut found = Vec::new();
        let end = alternatives(&case.puzzle, &case.lexicon, &options, 6, Limits::NONE, |list| {
            found = list.to_vec()
        });
        let mut best: Vec<Merit> = fills.iter().map(|(_, merit)| *merit).collect();
        best.sort_by(|a, b| b.cmp(a));
        best.truncate(6);
        let merits: Vec<Merit> = found.iter().map(|fill| case.check(&fill.grid).unwrap()).collect();
        assert_eq!(merits, best, "seed {seed}");
        assert_eq!(found.iter().map(|fill| fill.grid.to_sketch()).collect::<HashSet<_>>().len(), best.len());
        assert_eq!(matches!(end, Outcome::Impossible(_)), fills.len() < 6, "seed {seed}");
    }
}

#[test]
fn related_entries_are_as_few_as_brute_force_finds() {
    const FORMS: [&str; 16] = [
        "EAT", "ATE", "EATS", "EATEN", "SIT", "SAT", "SITS", "TEA", "TEAS", "SEE", "SEES", "SEEN", "SET",
        "SETS", "SEAT", "SEATS",
    ];
    let mut unavoidable = 0;
    for seed in 0..40 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let words = FORMS.iter().map(|word| format!("{word};{}\n", [0, 50, 60, 70][rng.usize(..4)]));
        let lexicon = Lexicon::parse(&words.collect::<String>());
        let puzzle =
            puzzle(["...#..../#.######/#.#.....", "..../.###/.###/####/SEEN/####/...#"][seed as usize % 2]);
        let rules = |related| Rules { related, ..Rules::default() };
        let all = |related| {
            listed(&puzzle, &lexicon, Enumeration { rules: rules(related), shard: None, threads: 1 })
        };
        let pairs = |sketch: &String| related::pairs(&Grid::sketch(sketch), &puzzle.label(), &lexicon).len();
        let allowed = all(Related::Allow);
        let clean: Vec<String> = allowed.iter().filter(|sketch| pairs(sketch) == 0).cloned().collect();
        assert_eq!((&all(Related::Ban), &all(Related::Avoid)), (&clean, &allowed), "seed {seed}");
        for polish in [Polish::None, Polish::UntilStopped] {
            let options = Options { rules: rules(Related::Avoid), polish, ..Options::default() };
            let found = match fill(&puzzle, &lexicon, &options, Limits::NONE, &|_| {}) {
                Outcome::Filled(fill) => Some(pairs(&fill.grid.to_sketch())),
                _ => None,
            };
            assert_eq!(found, allowed.iter().map(pairs).min(), "seed {seed}");
        }
        unavoidable += usize::from(clean.is_empty() && !allowed.is_empty());
    }
    assert!((1..30).contains(&unavoidable), "{unavoidable}");
}

#[test]
fn suggestions_miss_no_word_and_ratings_equal_brute_force() {
    for (seed, case, fills) in cases() {
        let survey = survey(&case.puzzle, &case.lexicon, case.rules, Limits::default()).unwrap();
        let labeling = case.puzzle.label();
        assert!(survey.dead().is_empty() || fills.is_empty(), "seed {seed}");
        let mut known = Vec::new();
        for span in labeling.all_entries().map(|entry| entry.span()).filter(|_| !fills.is_empty()) {
            let words: Vec<String> = survey.candidates(span).map(|(word, _)| word.to_owned()).collect();
            let used: Vec<String> = fills.iter().map(|(grid, _)| grid.answer(span).unwrap()).collect();
            assert!(
                survey.candidate_count(span).is_none() || used.iter().all(|word| words.contains(word)),
                "seed {seed}"
            );
            assert!(
                words.iter().all(|word| placement(case.puzzle.grid(), &case.lexicon, span, word).is_some())
            );
            let question = Question { rules: case.rules, span, words: &words, known: &known.clone() };
            let mut last = vec![None; words.len()];
            rate(&case.puzzle, &case.lexicon, question, Limits::NONE, |place, news| last[place] = Some(news))
                .unwrap();
            for (word, prospect) in words.iter().zip(last) {
                let with_word = fills.iter().zip(&used).filter(|(_, used)| *used == word);
                let best = with_word.map(|((_, merit), _)| *merit).max();
                match prospect.unwrap() {
                    Prospect::Fills { fill, is_final: true } => {
                        assert_eq!(&fill.grid.answer(span).unwrap(), word);
                        assert_eq!(case.check(&fill.grid), best, "seed {seed}");
                        known.push(fill);
                    }
                    other => assert_eq!((other, best), (Prospect::Impossible, None), "seed {seed}"),
                }
            }
        }
    }
}

#[test]
fn a_word_that_fills_only_below_the_aim_gets_no_tick() {
    let puzzle = puzzle("C../##./##.");
    let lexicon = Lexicon::parse("cat;50\ncow;50\ncub;50\ncry;45\ntan;45\nwin;60\nyes;60");
    let span = puzzle.label().entries(Direction::Across)[0].span();
    let words = ["COW", "CAT", "CRY", "CUB"].map(String::from);
    let question = Question { rules: Rules::default(), span, words: &words, known: &[] };
    let mut shown = vec![String::new(); words.len()];
    let report = |place: usize, prospect| {
        shown[place] = match prospect {
            Prospect::Fills { fill, .. } => format!("✓ {}", fill.quality()),
            Prospect::FillsWeakly(fill) => format!("{}", fill.quality()),
            other => format!("{other:?}"),
        }
    };
    rate(&puzzle, &lexicon, question, Limits::NONE, report).unwrap();
    assert_eq!(shown, ["✓ 55", "47.5", "52.5", "Impossible"]);
}

#[test]
fn promising_candidates_suit_their_crossings() {
    let puzzle = puzzle("C../##./##.");
    let lexicon = Lexicon::parse("cab\ncat\ncow\nbus\ntan\ntin\nton\nwin\nwon");
    let span = puzzle.label().entries(Direction::Across)[0].span();
    let order = |lexicon: &Lexicon| {
        let survey = survey(&puzzle, lexicon, Rules::default(), Limits::NONE).unwrap();
        survey.promising(span).iter().map(|(word, _)| *word).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(order(&lexicon), "CAT COW CAB");
    assert_eq!(order(&lexicon.preferring(["cub"])), "CUB CAT COW CAB");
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

#[test]
fn scores_below_the_aim_are_used_only_where_they_must_be() {
    let first = Options { polish: Polish::None, ..Options::default() };
    assert_eq!(answer(&puzzle("T../###/.A."), WORDS, &first), "TOT/###/CAT");
    assert_eq!(
        answer(&puzzle("..N/###/TA./###/.E."), "tan;45\nten;45\nwin;50\nwet;50\ntin;45", &first),
        "WIN/###/TAN/###/WET"
    );
}

#[test]
fn entries_of_last_resort_fill_only_what_nothing_else_does() {
    let lexicon = Lexicon::builtin();
    let better: HashSet<&str> = lexicon.words_of_length(12, 40).map(|(word, _)| &word[..11]).collect();
    let (word, _) = lexicon.words_of_length(12, 39).find(|(word, _)| !better.contains(&word[..11])).unwrap();
    let puzzle = puzzle(&format!("{}.", &word[..11]));
    let outcome = |min_score| {
        let options = Options { rules: Rules { min_score, ..Rules::default() }, ..Options::default() };
        fill(&puzzle, &lexicon, &options, Limits::NONE, &|_| {})
    };
    assert!(matches!(outcome(None), Outcome::Filled(fill) if fill.words[0].1 == 39));
    assert!(matches!(outcome(Some(40)), Outcome::Impossible(_)));
}

#[test]
fn a_grid_with_no_fill_says_where_and_why() {
    let answer = |sketch: &str| answer(&puzzle(sketch), WORDS, &Options::default());
    assert_eq!(answer("C../.#Q/..."), "2-Down ?Q? matches nothing");
    assert_eq!(
        answer(&["..."; 9].join("#")),
        "9 entries are as long as 1-Across, with only 8 words for them"
    );
    assert_eq!(answer("CAT#.../#######/CAT####"), "1-Across and 3-Across are both CAT");
    assert!(
        answer("D..######/.#.######/...######/######...")
            .starts_with("the left side cannot be filled, around ")
    );
}

#[test]
fn a_region_is_filled_alone_and_locked_squares_are_left() {
    let region = Some((0..3).map(|col| Position::new(0, col)).collect());
    let options = Options { region, ..Options::default() };
    assert_eq!(
        answer(&puzzle("C..#Q/.#.#./..N#."), "cat;50\ncow;70\ntan;50\ncab;60\nban;0", &options),
        "CAT#Q/.#.#./..N#."
    );
    let mut locked = puzzle("D..");
    locked.edit_grid(|grid| grid[Position::new(0, 1)].set_locked(true));
    assert_eq!(answer(&locked, "dog", &Options::default()), "D.G");
}

#[test]
fn a_dead_corner_leaves_the_rest_its_candidates() {
    let puzzle = puzzle("C..#Q/.#.#./..T#.");
    let lexicon = Lexicon::parse(WORDS);
    let survey = survey(&puzzle, &lexicon, Rules::default(), Limits::default()).unwrap();
    assert_eq!(
        survey.dead().iter().map(|dead| &dead.message).collect::<Vec<_>>(),
        ["3-Down Q?? matches nothing"]
    );
    assert_eq!(survey.tightest_entry().unwrap().to_string(), "3-Down");
    let first = puzzle.label().entries(Direction::Across)[0].span();
    assert_eq!(survey.candidates(first).collect::<Vec<_>>(), [("CAT", 50), ("COW", 50)]);
    assert_eq!(survey.letters(Position::new(0, 2)).unwrap(), ["T", "W"]);
    assert_eq!((survey.forced(Position::new(0, 2)), survey.tightest_squares()[0].1), (None, 2));
}

#[test]
fn stopping_and_running_out_of_time_are_told_apart_on_the_largest_grid() {
    let square =
        |at: Position| if at.row % 4 == 3 || at.col % 4 == 3 { Square::BLACK } else { Square::EMPTY };
    let puzzle = Puzzle::new(Grid::from_fn(Size::new(255, 255).unwrap(), square), Numbering::Standard);
    let outcome =
        |limits: Limits<'_>| fill(&puzzle, &Lexicon::builtin(), &Options::default(), limits, &|_| {});
    assert_eq!(outcome(Limits { stop: Some(&AtomicBool::new(true)), deadline: None }), Outcome::Cancelled);
    assert_eq!(outcome(Limits { stop: None, deadline: Some(Instant::now()) }), Outcome::OutOfTime);
}

#[test]
fn a_probe_is_bounded_and_repeatable() {
    let lexicon = Lexicon::builtin();
    let probe = |sketch: &str, effort| {
        probe(&puzzle(sketch), &lexicon, Rules::default(), effort, 7, Limits::default())
    };
    assert!(matches!(probe("..../..../..../....", 50), Verdict::Fills(_)));
    assert_eq!(probe("..../..../..../....", 50), probe("..../..../..../....", 50));
    assert_eq!(probe("QZX./..../..../....", 50), Verdict::Impossible);
    assert_eq!(probe(&["........"; 8].join("/"), 1), Verdict::Unknown);
}
