//! Counting and listing every fill, whole and in shards.

use super::*;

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

#[test]
fn a_large_tree_is_counted_as_a_plain_search_counts_it() {
    let lexicon = random_lexicon(1, 90, &[4], 'F');
    let puzzle = puzzle("..../..../..../....");
    let rules = Rules { max_shared: 2, ..Rules::default() };
    let expected = found_by_plain_search(&puzzle, &lexicon, rules);
    assert!(expected.len() > 100, "{}", expected.len());
    assert_eq!(listed(&puzzle, &lexicon, Enumeration { rules, shard: None, threads: 1 }), expected);
    assert_eq!(listed_in_shards(&puzzle, &lexicon, rules, 2), expected);
}

#[test]
fn joins_of_many_batches_and_unchecked_squares_count_as_a_plain_search_does() {
    let lexicon = random_lexicon(3, 260, &[3, 4], 'H');
    let rules = Rules { max_shared: 0, ..Rules::default() };
    for sketch in ["..../..../....", "A.../.#.#/...#/.#B#"] {
        let puzzle = puzzle(sketch);
        let expected = found_by_plain_search(&puzzle, &lexicon, rules);
        assert!(expected.len() > 600, "{}", expected.len());
        assert_eq!(listed(&puzzle, &lexicon, Enumeration { rules, shard: None, threads: 1 }), expected);
    }
}

#[test]
fn regions_that_do_not_touch_are_counted_as_they_are_listed() {
    let lexicon = random_lexicon(2, 28, &[2, 3], 'E');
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
