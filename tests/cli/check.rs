use serde_json::{Value, json};

use crate::sandbox::{Outcome, Sandbox, shared};

const OPEN: &str = "...\n...\n...\n";
const RING: &str = "CAT\nO#O\nWET\n";

/// The rules of the errors in the first file.
fn errors(outcome: &Outcome) -> Vec<String> {
    let findings = outcome.json()[0]["findings"].as_array().unwrap().clone();
    let errors = findings.iter().filter(|finding| finding["level"] == "error");
    errors.map(|finding| finding["rule"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn only_errors_make_the_status_one() {
    let sandbox = Sandbox::new();
    sandbox.write("open.txt", OPEN).write("ring.txt", RING);
    assert_eq!(sandbox.run(&["check", "open.txt"]).status, 0);
    assert_eq!(sandbox.run(&["check", "ring.txt", "open.txt"]).status, 1);
    assert_eq!(sandbox.run(&["check", "ring.txt", "--rules", "british"]).status, 0);
}

#[test]
fn json_has_counts_and_findings_with_squares() {
    let sandbox = Sandbox::new();
    sandbox.write("config/crossedit/config.toml", "numbering = \"standard\"\n");
    let report = &sandbox.write("ring.txt", RING).run(&["check", "ring.txt", "--json"]).json()[0];
    assert_eq!(
        [&report["file"], &report["words"], &report["blocks"]],
        [&json!("ring.txt"), &json!(4), &json!(1)]
    );
    let expected = json!({
        "rule": "unchecked", "level": "error", "message": "4 unchecked squares, in 1-Across, 3-Across and 2 more",
        "squares": [[0, 1], [1, 0], [1, 2], [2, 1]],
    });
    assert_eq!((&report["findings"][0], &report["lengths"]), (&expected, &json!({"3": 4})));
}

#[test]
fn the_readable_form_has_findings_figures_and_a_chart() {
    let expected = "\
standard input: passes british rules (0 errors, 1 warning)
  warning: 4 missing clues: 1-Across, 3-Across and 2 more [missing-clue]

  3x3, 4 words, mean length 3.00, 1 block (11.1%), 0 cheaters

  Length  Words
       3      4  ####

  A 1  C 1  E 1  O 2  T 2  W 1
  Missing for a pangram: BDFGHIJKLMNPQRSUVXYZ
";
    let sandbox = Sandbox::new();
    sandbox.write("config/crossedit/config.toml", "numbering = \"standard\"\nrules = \"british\"\n");
    assert_eq!(sandbox.pipe(RING, &["check", "-"]).stdout, expected);
}

#[test]
fn an_unreadable_file_does_not_stop_the_others() {
    let sandbox = Sandbox::new();
    sandbox.write("open.txt", OPEN).write("ring.txt", RING);
    let outcome = sandbox.run(&["check", "open.txt", "gone.txt", "ring.txt", "--json"]);
    let files: Value =
        outcome.json().as_array().unwrap().iter().map(|report| report["file"].clone()).collect();
    assert_eq!((outcome.status, files), (2, json!(["open.txt", "ring.txt"])));
    assert!(outcome.stderr.contains("gone.txt") && outcome.stderr.lines().count() == 1);
    assert_eq!(sandbox.run(&["check", "gone.txt", "--json"]).json(), json!([]));
    sandbox.run(&["check", "gone.txt"]).assert_refused(&["gone.txt"]);
}

#[test]
fn users_add_profiles_and_hear_of_their_mistakes() {
    let sandbox = Sandbox::new();
    sandbox
        .write("open.txt", OPEN)
        .write("config/crossedit/rules.toml", "[mini]\nmax-words = { 3x3 = 5 }\nmin-lenght = 4\n")
        .write("config/crossedit/config.toml", "rules = \"mini\"\n");
    let outcome = sandbox.run(&["check", "open.txt", "--json"]);
    assert_eq!(errors(&outcome), ["word-count"]);
    assert!(outcome.stderr.contains("rules.toml: line 3: ") && outcome.stderr.contains("min-length"));
    assert_eq!(sandbox.run(&["check", "open.txt", "--rules", "nyt"]).status, 0);
    sandbox.write("config/crossedit/config.toml", "\nrules = \"maxi\"\n");
    let outcome = sandbox.run(&["check", "open.txt", "--json"]);
    assert_eq!(outcome.json()[0]["rules"], "american");
    assert!(outcome.stderr.contains("config.toml: line 2: \"maxi\" is not a rule profile"));
}

#[test]
fn rules_can_be_a_file() {
    let sandbox = Sandbox::new();
    sandbox.write("open.txt", OPEN);
    let check = |rules: &str| {
        sandbox.write("house.toml", rules).run(&["check", "open.txt", "--json", "--rules", "house.toml"])
    };
    for rules in [
        "\u{feff}inherits = \"free\"\r\nmax-words = 5\r\n",
        "max-words = { 3x3 = 5 }",
        "[any]\nmax-words = 5",
        "[base]\nmax-words = 5\n[house]\ninherits = \"base\"",
    ] {
        assert_eq!(errors(&check(rules)), ["word-count"], "{rules}");
    }
    check("min-length = 3\nchecking = full").assert_refused(&["house.toml: line 2"]);
    check("inherits = \"nope\"").assert_refused(&["house.toml: line 1", "nope"]);
    check("[a]\n[b]").assert_refused(&["several profiles (a, b)"]);
    check("").assert_refused(&["no rules"]);
    sandbox
        .run(&["check", "open.txt", "--rules", "gone.toml"])
        .assert_refused(&["gone.toml", "no such file"]);
    sandbox.run(&["check", "open.txt", "--rules", "times"]).assert_refused(&["\"times\"", "nyt-themeless"]);
}

#[test]
#[ignore = "needs CROSSEDIT_SHARED"]
fn published_grids_pass_their_profiles() {
    let sources = std::fs::read_to_string(shared("grids/SOURCES.md")).unwrap();
    let mut checked = 0;
    for row in sources.lines().map(|line| line.split('|').map(str::trim).collect::<Vec<_>>()) {
        let [_, name, words, blocks, ..] = row[..] else { continue };
        let (Ok(words), Ok(blocks)) = (words.parse::<u64>(), blocks.parse::<u64>()) else { continue };
        let rules = match name.split('-').next().unwrap() {
            "british" => "british",
            "themeless" => "nyt-themeless",
            _ => "nyt",
        };
        let path = shared(&format!("grids/{name}.txt"));
        let outcome = Sandbox::new().run(&["check", path.to_str().unwrap(), "--rules", rules, "--json"]);
        // Editors do print exceptions: Sunday puzzles over their limit, and a grid mirrored top to bottom.
        let picture = std::fs::read_to_string(&path).unwrap();
        let rows: Vec<Vec<_>> = picture.lines().map(|row| row.chars().map(|c| c == '#').collect()).collect();
        let is_only_up_down =
            rows.iter().eq(rows.iter().rev()) && rows.iter().any(|row| !row.iter().eq(row.iter().rev()));
        let expected: &[&str] = match (words > 140, is_only_up_down) {
            (true, _) => &["word-count"],
            (_, true) => &["asymmetric"],
            _ => &[],
        };
        assert_eq!(errors(&outcome), expected, "{name}");
        assert_eq!([&outcome.json()[0]["words"], &outcome.json()[0]["blocks"]], [words, blocks], "{name}");
        checked += 1;
    }
    assert!(checked > 30);
}
