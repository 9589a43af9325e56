use serde_json::{Value, json};

use crate::sandbox::{Outcome, Sandbox, shared};

/// The sample of UCLA's CS 31 word-search assignment (2005).
const SAMPLE: &str = "b a c k a\nt a p m w\nd i n g e\nt i f k z\n";
const SAMPLE_WORDS: &str = "main, cab, back, fit, zap, dinged";
const PETS: &str = "Spelling words\nrabbit\nguinea pig\nhamster\nparrot\ngoldfish\ntortoise\ncat\n";

fn run(sandbox: &Sandbox, arguments: &str) -> Outcome {
    sandbox.run(&arguments.split(' ').collect::<Vec<_>>())
}

fn hits(outcome: &Outcome) -> Vec<String> {
    let hit = |hit: &Value| format!("{} {} {} {}", hit["word"], hit["row"], hit["col"], hit["direction"]);
    outcome.json()["words"].as_array().unwrap().iter().map(|each| hit(each).replace('"', "")).collect()
}

#[test]
fn the_sample_has_seven_hits_with_wrap_and_four_without() {
    let sandbox = Sandbox::new();
    sandbox.write("grid", SAMPLE).write("words", SAMPLE_WORDS);
    let wrapped = run(&sandbox, "wordsearch find grid words --wrap --json");
    let all =
        ["MAIN 1 3 NE", "CAB 0 2 W", "BACK 0 0 E", "FIT 3 2 W", "FIT 3 2 NW", "ZAP 3 4 SE", "DINGED 2 0 E"];
    assert_eq!((wrapped.status, hits(&wrapped)), (0, all.map(String::from).to_vec()));
    assert_eq!(wrapped.json()["grid"], json!(["BACKA", "TAPMW", "DINGE", "TIFKZ"]));

    let plain = run(&sandbox, "wordsearch find grid words --unused");
    let expected = "\
CAB   row 1, column 3, W
BACK  row 1, column 1, E
FIT   row 4, column 3, W
FIT   row 4, column 3, NW
Not found: MAIN, ZAP, DINGED
Unused letters: AAPMWDNGEKZ
";
    assert_eq!((plain.status, plain.stdout.as_str()), (1, expected));
}

#[test]
fn every_letter_of_a_grid_is_a_letter_unless_named_black() {
    let sandbox = Sandbox::new();
    sandbox.write("grid", "XO\nOO\n").write("words", "xo");
    assert_eq!(hits(&run(&sandbox, "wordsearch find grid words --json")).len(), 3);
    assert_eq!(run(&sandbox, "wordsearch find grid words --json --black x").json()["missing"], json!(["XO"]));
}

#[test]
fn a_made_puzzle_reopens_and_is_solved() {
    let sandbox = Sandbox::new();
    sandbox.write("pets", PETS);
    let make = "wordsearch make pets --shape heart --wrap --seed 3 --directions E,SW --message well-done";
    let made = run(&sandbox, &format!("{make} -o saved.txt --json"));
    assert_eq!((made.status, hits(&made).len()), (0, 7));
    assert!(made.stderr.contains("7 words, heading skipped (\"Spelling words\")"), "{}", made.stderr);
    assert!(hits(&made).iter().all(|hit| hit.ends_with(" E") || hit.ends_with(" SW")));
    assert_eq!(run(&sandbox, make).stdout, std::fs::read_to_string(sandbox.path("saved.txt")).unwrap());

    let found = run(&sandbox, "wordsearch find saved.txt --json --unused");
    assert_eq!((found.status, hits(&found)), (0, hits(&made)));
    assert!(found.json()["unused"].as_str().unwrap().starts_with("WELLDONE"));
    for command in ["label saved.txt", "check saved.txt", "fill saved.txt", "convert saved.txt saved.ipuz"] {
        run(&sandbox, command).assert_refused(&["saved.", "a word search"]);
    }
}

#[test]
fn words_that_do_not_fit_are_named_with_a_size_that_does() {
    let sandbox = Sandbox::new();
    sandbox.write("pets", PETS);
    let cramped = run(&sandbox, "wordsearch make pets --size 4x6 --seed 1 --json");
    assert_eq!(cramped.status, 1);
    assert!(cramped.json()["missing"].as_array().unwrap().contains(&json!("GUINEAPIG")));
    assert!(cramped.stderr.contains("did not fit in 4x6: guinea pig, hamster"), "{}", cramped.stderr);
    let size = cramped.stderr.split("--size ").nth(1).unwrap().split(' ').next().unwrap();
    assert_eq!(run(&sandbox, &format!("wordsearch make pets --size {size} --seed 1")).status, 0);
}

#[test]
fn a_mask_gives_the_outline() {
    let sandbox = Sandbox::new();
    sandbox.write("words", "cat").write("mask", "#\n#\n###\n");
    for flag in ["--mask", "--shape"] {
        let made =
            run(&sandbox, &format!("wordsearch make words {flag} mask --directions S --seed 1 --json"));
        assert_eq!(hits(&made), ["CAT 0 0 S"]);
        assert_eq!(made.json()["grid"][1], "A..");
    }
}

#[test]
fn bad_input_is_refused_in_one_line() {
    let sandbox = Sandbox::new();
    sandbox.write("words", "cat").write("empty", "\n").write("ragged", "abc\nab\nabc").write("grid", SAMPLE);
    sandbox.write("book.xlsx", "PK\x03\x04\0");
    sandbox.write("endless", (0..20_001).map(|number| format!("w{number}\n")).collect::<String>());
    for (arguments, parts) in [
        ("make endless", ["20001 words", "at most 20000"]),
        ("make empty", ["empty", "no words"]),
        ("make book.xlsx", ["book.xlsx", "save it as CSV"]),
        ("make words --shape egg", ["\"egg\" is not a shape", "hollow-heart"]),
        ("make words --directions E,up", ["\"up\" is not a direction", "NW"]),
        ("make words -o out.puz", ["out.puz", "save it as .txt"]),
        ("make words -o out.pdf", ["out.pdf", "crossedit print"]),
        ("find ragged words", ["ragged: line 2", "2 squares"]),
        ("find grid", ["grid", "name a list"]),
        ("find - -", ["standard input", "both"]),
    ] {
        run(&sandbox, &format!("wordsearch {arguments}")).assert_refused(&parts);
    }
}

#[test]
#[ignore = "needs CROSSEDIT_SHARED"]
fn the_shared_word_sets_are_placed() {
    for (set, size, percent) in [
        ("30-15x15", "15", 100),
        ("40short-15x15", "15", 100),
        ("100-30x30", "30", 100),
        ("40-15x15", "15", 92),
    ] {
        let (mut placed, mut listed) = (0, 0);
        for number in 1..=3 {
            let path = shared(&format!("word-sets/{set}-s{number}.txt"));
            let arguments =
                ["wordsearch", "make", path.to_str().unwrap(), "--size", size, "--seed", "1", "--json"];
            let mut words = hits(&Sandbox::new().run(&arguments));
            let count = words.len();
            words.dedup_by_key(|hit| hit.split(' ').next().map(str::to_owned));
            listed += std::fs::read_to_string(&path).unwrap().lines().count();
            assert_eq!(words.len(), count, "a word of {set}-s{number} appears twice");
            placed += count;
        }
        assert!(placed * 100 >= listed * percent, "{set}: {placed} of {listed}");
    }
}
