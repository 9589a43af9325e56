use std::process::Command;

use crate::sandbox::Sandbox;

const PETS: &str = "\
crossedit 1
Title: Pets & <script>
Author: Zoë
Contact: zoe@example.com
Numbering: standard

## Grid
CAT
O#O
WET

## Clues
A1. “Γάτα” or кошка (3)
A3. Like a {/café/} floor
D1. Milk giver
D2. Small child
";
const BOLD_FONT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fonts/DejaVuSansCondensed-Bold.ttf");

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("pets.txt", PETS);
    sandbox
}

fn content(sandbox: &Sandbox, name: &str) -> String {
    String::from_utf8_lossy(&std::fs::read(sandbox.path(name)).unwrap()).into_owned()
}

#[test]
fn the_extension_chooses_the_medium() {
    let sandbox = sandbox();
    for (name, start) in [("out.PDF", "%PDF-"), ("out.svg", "<?xml"), ("out.html", "<!DOCTYPE html>")] {
        let outcome = sandbox.run(&["print", "pets.txt", name]);
        assert_eq!((outcome.status, outcome.stdout.as_str(), outcome.stderr.as_str()), (0, "", ""));
        assert!(content(&sandbox, name).starts_with(start));
    }
}

#[test]
fn a_piped_page_is_self_contained_and_escaped() {
    let page = Sandbox::new().pipe(PETS, &["print", "-", "-", "--to", "html"]).stdout;
    assert!(page.contains("<title>Pets &amp; &lt;script&gt;</title>") && page.contains("url(data:font/ttf"));
    assert!(!page.contains("<script") && !page.contains("://"));
}

#[test]
fn the_paper_comes_from_the_flag_or_else_the_configuration() {
    let sandbox = sandbox();
    sandbox.write("config/crossedit/config.toml", "paper = \"A4\"\n");
    sandbox.run(&["print", "pets.txt", "a4.pdf"]);
    sandbox.run(&["print", "pets.txt", "letter.pdf", "--paper", "letter"]);
    assert!(content(&sandbox, "a4.pdf").contains("[0 0 595.28 841.89]"));
    assert!(content(&sandbox, "letter.pdf").contains("[0 0 612 792]"));
}

#[test]
fn what_is_missing_is_reported() {
    let sandbox = sandbox();
    let warnings = |puzzle: &str, layout| {
        let outcome = sandbox.pipe(puzzle, &["print", "-", "out.pdf", "--layout", layout]);
        assert_eq!(outcome.status, 0);
        outcome.stderr
    };
    assert!(warnings(&PETS.replace("Milk", "量"), "puzzle").contains("the font lacks 量 (U+91CF)"));
    assert!(warnings(&PETS.replace("Milk", "חלב"), "puzzle").contains("right-to-left"));
    assert!(warnings(&PETS.replace("D2. Small child", ""), "puzzle").contains("no clue for 2-Down"));
    assert!(warnings("#..\n..#\n.#.\n", "puzzle").contains("begin no entry and so have no clue (2, 4, 5)"));
    assert!(warnings("#..\n..#\n.#.\n", "key").contains("6 empty squares"));
    assert!(warnings("CAT\n", "manuscript").contains("lacks the author's name"));
}

#[test]
fn a_supplied_font_goes_before_the_built_in_one() {
    let sandbox = sandbox();
    assert_eq!(sandbox.run(&["print", "pets.txt", "out.pdf", "--font", BOLD_FONT]).status, 0);
    let pdf = content(&sandbox, "out.pdf");
    assert_eq!(pdf.matches("/FontFile2").count(), 1);
    assert!(pdf.contains("+DejaVuSansCondensed-Bold"));
}

#[test]
fn mistakes_are_refused_and_nothing_is_written() {
    let sandbox = sandbox();
    let print = |more: &[&str]| sandbox.run(&[&["print", "pets.txt"], more].concat());
    print(&["out.png"]).assert_refused(&["out.png", ".pdf, .svg or .html"]);
    print(&["out.pdf", "--layout", "poster"]).assert_refused(&["puzzle, key, manuscript"]);
    print(&["out.pdf", "--layout", "key", "--word-bank"]).assert_refused(&["no word bank"]);
    print(&["out.pdf", "--layout", "play"]).assert_refused(&[".html"]);
    print(&["out.pdf", "--versions", "2"]).assert_refused(&["pets.txt", "made from a word list"]);
    print(&["out.pdf", "--font", "gone.ttf"]).assert_refused(&["gone.ttf", "no such file"]);
    print(&["out.pdf", "--font", "pets.txt"]).assert_refused(&["pets.txt", "not a TrueType"]);
    print(&["pets.txt", "--to", "pdf"]).assert_refused(&["is also an input"]);
    assert!(!sandbox.path("out.pdf").exists());
    assert_eq!(content(&sandbox, "pets.txt"), PETS);
}

#[test]
#[ignore = "needs pdftotext"]
fn an_independent_reader_gets_the_text_back() {
    let sandbox = sandbox();
    sandbox.run(&["print", "pets.txt", "out.pdf", "--layout", "manuscript"]);
    let reading =
        Command::new("pdftotext").arg("-layout").arg(sandbox.path("out.pdf")).arg("-").output().unwrap();
    assert_eq!(String::from_utf8_lossy(&reading.stderr), "");
    let text = String::from_utf8(reading.stdout).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    for part in ["Zoë zoe@example.com", "1 “Γάτα” or кошка (3) CAT 3 Like a café floor WET DOWN"]
    {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn a_word_search_prints_in_either_case_but_not_as_a_manuscript() {
    let sandbox = sandbox();
    sandbox.pipe("cat\nguinea pig\nox\n", &["wordsearch", "make", "-", "--size", "5", "-o", "search.txt"]);
    for (flags, word) in [(&[][..], ">C<"), (&["--lower-case"], ">c<")] {
        let outcome = sandbox.run(&[&["print", "search.txt", "out.svg"], flags].concat());
        assert!(
            outcome.status == 0 && outcome.stderr.contains("word bank: guinea pig"),
            "{}",
            outcome.stderr
        );
        assert!(content(&sandbox, "out.svg").contains(word));
    }
    sandbox
        .run(&["print", "search.txt", "x.pdf", "--layout", "manuscript"])
        .assert_refused(&["no manuscript"]);
    sandbox.run(&["print", "pets.txt", "x.pdf", "--lower-case"]).assert_refused(&["for word searches"]);
}
