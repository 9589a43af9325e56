use crate::sandbox::Sandbox;

const CLEAN: &str = "BLACK\t1\n2\t0\n";

#[test]
fn black_decides_what_cannot_be_guessed() {
    let sandbox = Sandbox::new();
    sandbox.pipe("1 0\n0 0\n", &["label", "-"]).assert_refused(&["line 1", "--black"]);
    for (grid, black) in [
        ("1 0\n0 0", "1"),
        ("01\n11", "0"),
        ("[[false,true],[true,true]]", "F"),
        ("@.\n..", "@"),
        (".a\nbc", "."),
        ("wb\nbb", "W"),
    ] {
        let outcome = sandbox.pipe(grid, &["label", "-", "--tsv", "--black", black]);
        assert_eq!((outcome.stdout.as_str(), outcome.stderr.as_str()), (CLEAN, ""), "{grid}");
    }
}

#[test]
fn a_guess_is_announced_apart_from_the_result() {
    let outcome = Sandbox::new().pipe("X.\n..\n", &["label", "-", "--tsv"]);
    assert_eq!((outcome.status, outcome.stdout.as_str()), (0, CLEAN));
    assert!(outcome.stderr.contains("--black"));
}

#[test]
fn a_sectioned_file_is_the_same_in_utf_16_and_under_black() {
    let text = include_str!("../fixtures/version-1.txt");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let bytes: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let sandbox = Sandbox::new();
    let expected = sandbox.pipe(text, &["label", "-", "--json"]).json();
    assert_eq!(expected["across"][0]["clue"], "Pet ~ of 4-Across");
    assert_eq!(sandbox.pipe(bytes, &["label", "-", "--json", "--black", "O"]).json(), expected);
}
