use std::collections::BTreeSet;

use serde_json::Value;

use crate::sandbox::{Sandbox, shared};

const WEATHER: &str = "\u{feff}Word;Definition\r\nrain;Falling water\r\nthunder;\"Loud; follows a flash\"\r\n\
    heat wave;Hot spell\r\nEl Niño;Pacific warming\r\nwind;\r\n";

/// What `label --json` says of the puzzle that `text` holds.
fn labelled(text: &str) -> Value {
    Sandbox::new().pipe(text, &["label", "-", "--json"]).json()
}

fn entries(puzzle: &Value) -> BTreeSet<String> {
    let all = ["across", "down"].into_iter().flat_map(|direction| puzzle[direction].as_array().unwrap());
    all.map(|entry| format!("{} {}", entry["answer"], entry["clue"]).replace('"', "")).collect()
}

#[test]
fn a_spreadsheet_becomes_a_clued_puzzle_that_reopens() {
    let sandbox = Sandbox::new();
    let made =
        sandbox.write("weather.csv", WEATHER).run(&["crisscross", "weather.csv", "--title", "Weather"]);
    assert_eq!(made.status, 0, "{}", made.stderr);
    assert!(
        made.stderr.contains("5 words from column 1, clues from column 2, heading skipped")
            && made.stderr.contains("no clue for wind")
    );
    let puzzle = labelled(&made.stdout);
    let expected = [
        "ELNIÑO Pacific warming",
        "HEATWAVE Hot spell",
        "RAIN Falling water",
        "THUNDER Loud; follows a flash",
        "WIND null",
    ];
    assert_eq!(Vec::from_iter(entries(&puzzle)), expected);
    assert_eq!((&puzzle["title"], &puzzle["numbering"]), (&"Weather".into(), &"standard".into()));

    let saved = sandbox.run(&["crisscross", "weather.csv", "--title", "Weather", "-o", "out.txt"]);
    assert_eq!((saved.status, saved.stdout.as_str()), (0, ""));
    assert_eq!(std::fs::read_to_string(sandbox.path("out.txt")).unwrap(), made.stdout);

    assert_eq!(sandbox.run(&["crisscross", "weather.csv", "-o", "out.ipuz"]).status, 0);
    let exported = std::fs::read_to_string(sandbox.path("out.ipuz")).unwrap();
    assert!(exported.starts_with('{') && Vec::from_iter(entries(&labelled(&exported))) == expected);
}

#[test]
fn a_flag_chooses_the_column_of_answers() {
    let list = "der Hund,dog\ndas Pferd,horse\n";
    let made = Sandbox::new().pipe(list, &["crisscross", "-", "--column", "1"]);
    assert_eq!(made.stderr, "crossedit: standard input: 2 words from column 1, clues from column 2\n");
    assert!(made.stdout.contains("dog (3,4)"), "{}", made.stdout);
    let hidden = Sandbox::new().pipe(list, &["wordsearch", "make", "-", "--column", "2", "--json"]).json();
    assert_eq!((&hidden["words"][0]["word"], &hidden["words"][1]["word"]), (&"DOG".into(), &"HORSE".into()));
    Sandbox::new().pipe(list, &["crisscross", "-", "--column", "3"]).assert_refused(&["column 3", "1, 2"]);
}

#[test]
fn words_that_are_not_placed_are_named() {
    let made = Sandbox::new().pipe("cat, hat, elephant, fox", &["crisscross", "-", "--size", "5"]);
    assert_eq!((made.status, entries(&labelled(&made.stdout)).len()), (1, 2));
    let named =
        "2 words not placed: elephant (longer than the grid); fox (no letter in common with the rest)";
    assert!(made.stderr.contains(named) && made.stderr.contains("all but 1 fit in"), "{}", made.stderr);
}

#[test]
fn an_empty_or_endless_list_is_refused() {
    Sandbox::new().pipe("\n", &["crisscross", "-"]).assert_refused(&["standard input", "no words"]);
    let endless: String = (0..1001).map(|number| format!("w{number}\n")).collect();
    Sandbox::new().pipe(endless, &["crisscross", "-"]).assert_refused(&["1001 words", "split the list"]);
}

#[test]
#[ignore = "needs CROSSEDIT_SHARED"]
fn twenty_five_everyday_words_fit_within_21x21() {
    for set in ["100-30x30-s1", "40-15x15-s1", "40short-15x15-s1"] {
        let list = std::fs::read_to_string(shared(&format!("word-sets/{set}.txt"))).unwrap();
        let words: Vec<&str> = list.lines().take(25).collect();
        let puzzle = labelled(&Sandbox::new().pipe(words.join("\n"), &["crisscross", "-"]).stdout);
        assert_eq!(entries(&puzzle), words.iter().map(|word| format!("{word} null")).collect());
        assert!(["rows", "cols"].iter().all(|side| puzzle[side].as_u64().unwrap() <= 21), "{set}");
    }
}

#[test]
fn a_saved_puzzle_keeps_its_spelling_whatever_the_next_configuration() {
    let sandbox = Sandbox::new();
    sandbox.write("config/crossedit/config.toml", "language = \"de\"\nkeep-letters = \"ä\"\n");
    sandbox.write("list.txt", "Straße: Weg\nKäse: Aus Milch\n");
    let crossword = sandbox.run(&["crisscross", "list.txt"]).stdout;
    assert_eq!(Vec::from_iter(entries(&labelled(&crossword))), ["KÄSE Aus Milch", "STRASSE Weg"]);
    let search = sandbox.run(&["wordsearch", "make", "list.txt"]).stdout;
    let found = Sandbox::new().pipe(search, &["wordsearch", "find", "-"]);
    assert!(found.status == 0 && found.stdout.contains("STRASSE") && found.stdout.contains("KÄSE"));
}

#[test]
fn versions_are_printed_with_their_keys() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "gato: cat\nperro: dog\npájaro: bird\n");
    for command in ["crisscross", "wordsearch make --clues"] {
        let line = format!("{command} list.txt --language es --versions 3 -o class.html");
        assert_eq!(sandbox.run(&Vec::from_iter(line.split(' '))).status, 0);
        let pages = std::fs::read_to_string(sandbox.path("class.html")).unwrap();
        assert_eq!((pages.matches("<svg").count(), pages.matches(">Nombre<").count()), (6, 3));
        assert!(pages.contains("Versión C: solución") && pages.contains("bird"));
    }
    sandbox.run(&["crisscross", "list.txt", "--versions", "2"]).assert_refused(&["-o", ".pdf"]);
    let short = sandbox.pipe("cat\ntub\n", &["crisscross", "-", "--versions", "3", "-o", "short.pdf"]);
    assert!(short.status == 1 && short.stderr.contains("only 2 different layouts"), "{}", short.stderr);
}

#[test]
fn right_to_left_words_are_warned_of() {
    let made = Sandbox::new().pipe("שלום\nחתול\n", &["crisscross", "-"]);
    assert!(made.stderr.contains("will run from left to right"), "{}", made.stderr);
}
