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
