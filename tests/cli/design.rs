use crate::sandbox::Sandbox;

/// Designs a puzzle, has `check` pass it as legal and filled, and returns what `check` and `label` say.
#[track_caller]
fn designed(args: &[&str]) -> (serde_json::Value, serde_json::Value) {
    let sandbox = Sandbox::new();
    let made = sandbox.run(&[&["design", "-o", "made.txt", "--time", "600"], args].concat());
    assert_eq!((made.status, made.stdout.as_str()), (0, ""), "{}", made.stderr);
    let checked = sandbox.run(&["check", "made.txt", "--json"]);
    assert!(checked.status == 0 && !checked.stdout.contains("unfilled"), "{}", checked.stdout);
    (checked.json()[0].take(), sandbox.run(&["label", "made.txt", "--json"]).json())
}

/// The row, column and length of the Across entry that reads `answer`.
#[track_caller]
fn place_of(answer: &str, labels: &serde_json::Value) -> [u64; 3] {
    let entry = labels["across"].as_array().unwrap().iter().find(|entry| entry["answer"] == answer).unwrap();
    ["row", "col", "length"].map(|key| entry[key].as_u64().unwrap())
}

#[test]
#[ignore = "slow in an unoptimised build"]
fn three_phrases_become_a_daily_puzzle() {
    let theme = ["--theme", "Paper tiger", "--theme", "crème brûlée", "--theme", "rock-garden"];
    let (report, labels) = designed(&[&["--size", "15x15", "--rules", "nyt"], &theme[..]].concat());
    assert_eq!((&report["rules"], &labels["numbering"]), (&"nyt".into(), &"standard".into()));
    assert!(report["blocks"].as_u64().unwrap() <= 42 && report["lengths"]["3"].as_u64().unwrap() <= 24);
    assert_eq!(place_of("CREMEBRULEE", &labels), [7, 2, 11]);
    let ([row, col, _], last) = (place_of("PAPERTIGER", &labels), place_of("ROCKGARDEN", &labels));
    assert!((2..=4).contains(&row));
    assert_eq!(last, [14 - row, 5 - col, 10]);
}

#[test]
fn left_right_symmetry_centres_answers_of_different_lengths() {
    let (_, labels) =
        designed(&["--size", "5x6", "--symmetry", "left-right", "--theme", "tea", "--theme", "scone"]);
    assert_eq!((place_of("TEA", &labels)[1], place_of("SCONE", &labels)[1]), (1, 0));
}

#[test]
fn british_rules_give_a_lattice() {
    let (report, _) = designed(&["--size", "7", "--rules", "british"]);
    assert_eq!(report["rules"], "british");
    assert!(report["blocks"].as_u64().unwrap() >= 9);
}

#[test]
fn a_seed_always_gives_its_own_mini() {
    let mini = |seed| Sandbox::new().run(&["design", "--size", "4", "--seed", seed]).stdout;
    assert!(mini("1").contains("Rules: american"));
    assert_eq!(mini("1"), mini("1"));
    assert_ne!(mini("1"), mini("2"));
}

#[test]
fn only_the_lists_given_are_used_and_the_author_is_the_usual_one() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.txt", "cat\nwed\ncow\nare\nted\n");
    sandbox.write("config/crossedit/config.toml", "author = \"Me\"");
    let made = sandbox.run(&["design", "--size", "3", "--list", "mine.txt", "--theme", "ore"]);
    assert!(made.stdout.contains("CAT\nORE\nWED\n") && made.stdout.contains("Author: Me"), "{}", made.stdout);
}

#[test]
fn preferred_words_are_named_and_bring_their_clues() {
    let sandbox = Sandbox::new();
    sandbox
        .write("mine.txt", "cat\nwed\ncow\nare\nted\n")
        .write("ours.csv", "ore,Mine find\nelephant,Too big\n");
    let made = sandbox.run(&["design", "--size", "3", "--list", "mine.txt", "--prefer", "ours.csv"]);
    assert!(made.stdout.contains("Mine find") && !made.stdout.contains("Too big"), "{}", made.stdout);
    assert!(made.stderr.contains("1 of 2 preferred words, 3 letters: ORE"), "{}", made.stderr);
    sandbox.run(&["design", "--prefer", "ours.csv", "-o", "ours.csv"]).assert_refused(&["ours.csv"]);
}

#[test]
fn a_design_obeys_bans_and_names_related_preferred_words() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.txt", "ago;50\nego;50\nwon;50\neon;50\nore;0\n").write("ours.txt", "saw\nsee\nore\n");
    let made = sandbox.run(&["design", "--size", "3", "--list", "mine.txt", "--prefer", "ours.txt"]);
    assert!(made.stderr.contains("grid: ORE"), "{}", made.stderr);
    assert!(made.stderr.contains("kept 1 pair of related entries"), "{}", made.stderr);
}

#[test]
fn a_rebus_finds_words_longer_than_the_grid_in_the_lists() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.txt", "cat\nwed\ncow\naside\nted\n");
    let made =
        sandbox.run(&["design", "--size", "3", "--list", "mine.txt", "--include", "o[sid]e", "--words", "6"]);
    assert!(made.stdout.contains("r2c2: SID"), "{}{}", made.stdout, made.stderr);
}

#[test]
fn each_way_to_fail_has_its_status() {
    let sandbox = Sandbox::new();
    let unpaired = sandbox.run(&["design", "--theme", "paper tiger"]);
    assert_eq!((unpaired.status, unpaired.stdout.as_str(), unpaired.stderr.lines().count()), (1, "", 1));
    assert!(unpaired.stderr.contains("PAPERTIGER (10)") && unpaired.stderr.contains("16 columns"));
    let late = sandbox.run(&["design", "--time", "0"]);
    assert_eq!((late.status, late.stdout.as_str()), (3, ""));
    sandbox.run(&["design", "--rules", "nty"]).assert_refused(&["nty"]);
    sandbox.run(&["design", "--list", "absent.txt"]).assert_refused(&["absent.txt"]);
}
