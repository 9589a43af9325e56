use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn matches_come_best_first_and_none_is_status_1() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "cot;30\ncut;60\ncat;60\ncit;0\ncoat;70\n");
    let words = |args: &[&str]| sandbox.run(&[&["words", "--list", "list.txt"], args].concat());
    assert_eq!(words(&["c?t"]).stdout, "CAT;60\nCUT;60\nCOT;30\n");
    assert_eq!(words(&["C*T", "--min-score", "60"]).stdout, "COAT;70\nCAT;60\nCUT;60\n");
    let nothing = words(&["x*"]);
    assert_eq!((nothing.status, nothing.stdout.as_str()), (1, ""));
}

#[test]
fn lists_are_layered_from_the_configuration_with_the_personal_one_on_top() {
    let sandbox = Sandbox::new();
    sandbox
        .write("config/crossedit/config.toml", "lists = [\"builtin\", \"mine.dict\"]\nmin-score = 45\n")
        .write("config/crossedit/mine.dict", "zebrq;90\nzebrz;80\nzebrx;44\n")
        .write("data/crossedit/personal.dict", "ZEBRZ;0\nZEBRA;95\n")
        .write("other.txt", "zebry\n");
    assert_eq!(sandbox.run(&["words", "ZEBR?"]).stdout, "ZEBRA;95\nZEBRQ;90\n");
    assert_eq!(sandbox.run(&["words", "ZEBR?", "--list", "other.txt"]).stdout, "ZEBRA;95\nZEBRY;50\n");
    assert!(sandbox.run(&["words", "CROSSWOR?"]).stdout.starts_with("CROSSWORD;"));
}

#[test]
fn bad_lines_are_a_warning_and_a_bad_file_is_refused() {
    let sandbox = Sandbox::new();
    let utf16: Vec<u8> = "\u{feff}ёж;60\r\nуж;x\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    sandbox.write("list.txt", utf16).write("list.zip", b"PK\x03\x04\x14\0\0\0\x08\0\0");
    let outcome = sandbox.run(&["words", "?ж", "--list", "list.txt"]);
    assert_eq!((outcome.status, outcome.stdout.as_str()), (0, "ЁЖ;60\n"));
    assert!(outcome.stderr.contains("list.txt: skipped 1 bad line: line 2"), "{}", outcome.stderr);
    sandbox.run(&["words", "*", "--list", "list.zip"]).assert_refused(&["list.zip", "not text"]);
    sandbox.run(&["words", "*", "--list", "gone.txt"]).assert_refused(&["gone.txt", "no such file"]);
    std::fs::File::create(sandbox.path("huge.txt")).unwrap().set_len((256 << 20) + 1).unwrap();
    sandbox.run(&["words", "*", "--list", "huge.txt"]).assert_refused(&["huge.txt", "256 MB"]);
}

#[test]
fn theme_searches_give_texts_and_sources() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "Magic Attic;70\ntomcat;60\nplant;50\nplanet;55\n");
    let words = |args: &[&str]| sandbox.run(&[&["words", "--list", "list.txt"], args].concat());
    assert_eq!(
        words(&["--hides", "cat", "--json"]).json(),
        json!([{"word": "MAGICATTIC", "text": "Magic Attic", "score": 70}])
    );
    assert_eq!(words(&["--starts", "magic", "--ends", "attic"]).stdout, "MAGICATTIC;70\n");
    assert_eq!(words(&["--breaks", "????? *"]).stdout, "MAGICATTIC;70\n");
    assert_eq!(words(&["p*", "--length", "6-9"]).stdout, "PLANET;55\n");
    assert_eq!(words(&["--add", "e"]).stdout, "PLANET;55;PLANT\n");
    assert_eq!(words(&["--replace", "ne=n", "--json"]).json()[0]["from"], "PLANET");
    let nothing = words(&["--add", "e", "--min-score", "55", "--json"]);
    assert_eq!((nothing.status, nothing.stdout.as_str()), (1, "[]\n"));
    words(&["--length", "long"]).assert_refused(&["--length \"long\"", "9-11"]);
    words(&[&"p:".repeat(30_000)]).assert_refused(&["too long"]);
}

#[test]
fn school_leaves_out_unfit_words_and_phrases_of_any_list() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "heroin\nheroine\ntortured\ncheap heroin fix\n");
    assert_eq!(sandbox.run(&["words", "*", "--list", "list.txt", "--school"]).stdout, "HEROINE;50\n");
    assert_eq!(sandbox.run(&["words", "HEROIN"]).status, 0);
    sandbox.write("config/crossedit/config.toml", "school = true\n");
    assert_eq!(sandbox.run(&["words", "HEROIN"]).status, 1);
}

#[test]
fn a_language_spells_the_lists_and_the_pattern() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", format!("kedi\nKäse\naño\n{}", "\n".repeat(50)));
    let words = |tag, pattern| sandbox.run(&["words", pattern, "--list", "list.txt", "--language", tag]);
    assert_eq!(words("de", "kä*").stdout, "KAESE;50\n");
    assert_eq!(words("es", "???").stdout, "AÑO;50\n");
    assert_eq!(words("tr", "*i").stdout, "KEDİ;50\n");
    assert!(sandbox.run(&["words", "CAT", "--language", "de"]).stderr.contains("list is English"));
}

#[test]
fn british_spellings_come_with_the_language_or_the_rules() {
    let sandbox = Sandbox::new();
    let is_good =
        |word, tag| sandbox.run(&["words", word, "--min-score", "50", "--language", tag]).status == 0;
    assert!(is_good("COLOUR", "en-GB") && !is_good("COLOR", "en-GB") && is_good("TIRE", "en-GB"));
    assert!(is_good("COLOR", "en") && !is_good("COLOUR", "en"));
    let fill = || sandbox.pipe("HONO.R\n", &["fill", "-", "--min-score", "50"]);
    assert_eq!(fill().status, 1);
    let filled = sandbox.pipe("HONO.R\n", &["fill", "-", "--language", "en-GB"]).stdout;
    let again = sandbox.pipe(filled.replace("HONOUR", "COLO.R"), &["fill", "-"]).stdout;
    assert!(again.contains("COLOUR"), "the puzzle keeps its language: {again}");
    sandbox.write("config/crossedit/config.toml", "rules = \"british\"\n");
    assert!(fill().stdout.contains("HONOUR"));
}
