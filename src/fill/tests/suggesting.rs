//! Candidates for one entry, and their ratings.

use super::*;

#[test]
fn suggestions_miss_no_word_and_ratings_equal_brute_force() {
    for (seed, case, fills) in cases() {
        let survey = survey(&case.puzzle, &case.lexicon, case.rules, Limits::default()).unwrap();
        let labeling = case.puzzle.label();
        assert!(survey.dead().is_empty() || fills.is_empty(), "seed {seed}");
        if fills.is_empty() {
            continue;
        }
        let mut known = Vec::new();
        for span in labeling.all_entries().map(|entry| entry.span()) {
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
