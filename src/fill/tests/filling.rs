//! First fills, best fills, and why a grid has none.

use super::*;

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

#[test]
fn alternatives_are_the_best_fills_in_order_and_never_repeat() {
    for (seed, case, fills) in cases().step_by(3) {
        let options = Options { rules: case.rules, threads: 1, ..Options::default() };
        let mut found = Vec::new();
        let end = alternatives(&case.puzzle, &case.lexicon, &options, 6, Limits::NONE, |place, fill| {
            found.insert(place, fill.clone())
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
