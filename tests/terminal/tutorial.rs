//! The jobs of `docs/tutorial.md`, key for key.

use super::*;

const NEW: &str = "\x0e";
const EXPORT: &str = "\x1b[19~";
const PRINT: &str = "\x1b[20~";

/// What a subcommand prints, which must succeed.
fn run(home: &TempDir, args: &[&str]) -> serde_json::Value {
    let output = std::process::Command::new(PROGRAM)
        .args(args)
        .env_clear()
        .env("HOME", home.path())
        .current_dir(home)
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn is_pdf(home: &TempDir, name: &str) -> bool {
    fs::read(home.path().join(name)).unwrap().starts_with(b"%PDF")
}

#[test]
fn draw_a_grid_save_it_and_open_it_again() {
    let home = home();
    let mut first = editor(&home, &[]);
    first.wait_for("15x15").send("grid ").wait_for("2 black");
    first.send(SAVE).wait_for("Save as").send("first\r").wait_for("Saved first.txt");
    assert!(first.send(QUIT).child.wait().unwrap().success());
    assert!(read(&home, "first.txt").starts_with("GRID#..........\n"));
    editor(&home, &["first.txt"]).wait_for("1 GRID").wait_for("2 black");
}

#[test]
fn from_three_theme_answers_to_a_submission() {
    let home = home();
    let mut editor = editor(&home, &[]);
    editor.send(NEW).send("design\r").send("snow globe\rhot chocolate bar\rice skates\r\r");
    editor.wait_for("blocks  score").send("\r").wait_for("Here is your grid");
    let status = editor.wait_for("Ctrl-Q quit").screen().contents();
    let words: usize = status.split(" words").next().unwrap().rsplit(' ').next().unwrap().parse().unwrap();
    editor.send("\x04Winter\tThe setter\r");
    editor.send("\x05").send(&"Zzyzx\t".repeat(words)).wait_for("Every entry has its clue");
    editor.send(PALETTE).send("rules\rnyt\r").wait_for("/78 words");
    editor.send(SAVE).send("winter\r").wait_for("Saved winter.txt");
    editor.send(PRINT).send("manuscript\r\r").wait_for("Printed to winter-manuscript.pdf");
    editor.send(EXPORT).send(".puz\r\r").wait_for("Exported winter.puz");
    assert!(editor.send(QUIT).child.wait().unwrap().success());

    assert!(is_pdf(&home, "winter-manuscript.pdf"));
    let findings = &run(&home, &["check", "winter.txt", "--json"])[0]["findings"];
    assert!(
        findings
            .as_array()
            .unwrap()
            .iter()
            .all(|finding| finding["rule"] != "missing-clue" && finding["rule"] != "unfilled")
    );
    let puz = run(&home, &["label", "winter.puz", "--json"]);
    assert_eq!(puz["title"], "Winter");
    for theme in ["SNOWGLOBE", "HOTCHOCOLATEBAR", "ICESKATES"] {
        assert!(
            puz["across"]
                .as_array()
                .unwrap()
                .iter()
                .any(|entry| entry["answer"] == theme && entry["clue"] == "Zzyzx")
        );
    }
}

#[test]
fn from_a_spelling_list_to_two_worksheets() {
    let home = home();
    fs::write(home.path().join("spelling.csv"), include_str!("../fixtures/spelling.csv")).unwrap();
    let mut editor = editor(&home, &[]);
    editor.send(NEW).send("word list\rspelling.csv\r\r").wait_for("20 words from column 1");
    editor.send("\r").wait_for("Placed 20 words");
    editor.send(PRINT).send("bank\rpuzzle\rcrossword\r").wait_for("Printed to crossword.pdf");
    editor.send(SAVE).send("crossword\r").wait_for("Saved crossword.txt");
    editor
        .send(NEW)
        .send("word search\rspelling.csv\r\r")
        .wait_for("Make the word search?")
        .send("\r")
        .wait_for("• because");
    editor.send(PRINT).send("\rsearch\r").wait_for("Printed to search.pdf");
    editor.send(SAVE).send("search\r").wait_for("Saved search.txt");

    assert!(is_pdf(&home, "crossword.pdf") && is_pdf(&home, "search.pdf"));
    assert!(read(&home, "crossword.txt").contains("Very, very big ~ GIANT"));
    let found = run(&home, &["wordsearch", "find", "search.txt", "spelling.csv", "--json"]);
    assert_eq!(found["words"].as_array().unwrap().len(), 20);
}

#[test]
fn solve_a_puzzle_in_two_sittings_without_changing_it() {
    let home = home();
    let puzzle = include_str!("../../assets/sample.txt");
    fs::write(home.path().join("crossword.txt"), puzzle).unwrap();
    let mut first = editor(&home, &["solve", "crossword.txt"]);
    first.wait_for("0 of 78 filled").send("tombs\t").wait_for("1 of 78 filled");
    assert!(first.send(QUIT).child.wait().unwrap().success());
    let mut second = editor(&home, &["solve", "crossword.txt"]);
    second.wait_for("where you left off").send("\x12grid\r").wait_for("Finished in");
    assert!(second.send(QUIT).child.wait().unwrap().success());
    assert_eq!(read(&home, "crossword.txt"), puzzle);
}
