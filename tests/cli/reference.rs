//! `define`, `clues` and `wordplay`.

use serde_json::json;

use crate::sandbox::Sandbox;

const PUZZLE: &str = "crossedit 1\n## Grid\nCAT\nO#O\nWET\n## Clues\nA1. Mouser\nA3. Damp\n";

#[test]
fn define_follows_an_inflection_and_says_no_to_nonsense() {
    let sandbox = Sandbox::new();
    let found = sandbox.run(&["define", "Swam", "--json"]).json();
    assert_eq!((&found["word"], &found["text"]), (&json!("SWAM"), &json!("swam")));
    let first = &found["senses"][0];
    assert_eq!([&first["headword"], &first["part"], &first["source"]], ["swim", "verb", "WordNet"]);

    let nonsense = sandbox.run(&["define", "qxzv", "--json"]);
    assert_eq!((nonsense.status, &nonsense.json()["senses"]), (1, &json!([])));
    sandbox.run(&["define", "?!"]).assert_refused(&["WORD", "letters"]);
}

#[test]
fn clues_come_from_the_flag_or_the_configuration() {
    let sandbox = Sandbox::new();
    sandbox.run(&["clues", "cat"]).assert_refused(&["--from", "clue-sources"]);
    sandbox.run(&["clues", "cat", "--from", "absent.csv"]).assert_refused(&["absent.csv", "no such file"]);

    sandbox
        .write("old/one.txt", PUZZLE)
        .write("a.csv", "answer,clue,year\nCAT,\u{1b}[2JTom,\nCAT,Mouser,2019\n");
    let both =
        sandbox.run(&["clues", "cat", "--from", "old", "--from", "a.csv", "--from", "./old", "--json"]);
    assert_eq!(both.json()[0], json!({"clue": "Mouser", "count": 2, "year": 2019, "source": "a.csv"}));
    assert_eq!(both.json()[1]["year"], json!(null));

    sandbox.write("config/crossedit/config.toml", "clue-sources = [\"../../a.csv\"]");
    let configured = sandbox.run(&["clues", "cat"]);
    assert!(
        configured.stdout.starts_with("Used 2 times, in 2019\n") && !configured.stdout.contains('\u{1b}')
    );
    assert_eq!(configured.stderr, "");
    assert_eq!(sandbox.run(&["clues", "dog"]).status, 1);
}

#[test]
fn check_notes_a_clue_that_was_used_before() {
    let sandbox = Sandbox::new();
    sandbox.write("mine/new.txt", PUZZLE).write("mine/old.txt", PUZZLE.replace("Damp", "Rainy"));
    let checked = sandbox.run(&["check", "mine/new.txt", "--from", "mine"]).stdout;
    assert_eq!(checked.matches("[past-clue]").count(), 1, "{checked}");
    assert!(checked.contains("1-Across repeats a past clue (old.txt)"));
}

#[test]
fn wordplay_uses_the_lists_that_it_is_given() {
    let sandbox = Sandbox::new();
    sandbox.write("a.dict", "bed;50\nrain;50\nbandier;90\n");
    let plays = sandbox.run(&["wordplay", "brained", "--list", "a.dict", "--json"]).json();
    let expected =
        json!([{"kind": "anagram", "parts": ["bandier"]}, {"kind": "container", "parts": ["bed", "rain"]}]);
    assert_eq!(plays, expected);
    assert_eq!(sandbox.run(&["wordplay", "zzz", "--list", "a.dict"]).status, 1);
    sandbox.run(&["wordplay", &"a".repeat(33)]).assert_refused(&["32 letters"]);
}
