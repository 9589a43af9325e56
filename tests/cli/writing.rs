//! No command destroys what it was not asked to, and each checks OUT before it starts work.

use std::fs;

use crate::sandbox::Sandbox;

const WORDS: &str = "cat\ncow\ntot\nwet\n";
const GRID: &str = "...\n.#.\n...\n";

#[test]
fn an_input_is_never_overwritten() {
    let sandbox = Sandbox::new();
    let files = [
        ("words.txt", WORDS),
        ("grid.txt", GRID),
        ("mask.txt", "####\n####\n####\n####\n"),
        ("rules.toml", "min-length = 3\n"),
        ("data/crossedit/personal.dict", "CAT;60\n"),
        ("config/crossedit/config.toml", "size = 5\n"),
    ];
    for (name, content) in files {
        sandbox.write(name, content);
    }
    for command in [
        "crisscross words.txt -o words.txt",
        "wordsearch make words.txt -o ./words.txt",
        "wordsearch make words.txt --mask mask.txt -o mask.txt",
        "wordsearch make words.txt --shape mask.txt -o mask.txt",
        "fill grid.txt --list words.txt -o words.txt",
        "fill grid.txt -o data/crossedit/personal.dict",
        "design --list words.txt -o words.txt",
        "design --rules rules.toml -o rules.toml",
        "convert grid.txt config/crossedit/config.toml --to text",
        "print grid.txt grid.txt --to svg",
        "print grid.txt words.txt --to pdf --font words.txt",
    ] {
        sandbox.run(&command.split(' ').collect::<Vec<_>>()).assert_refused(&["also an input"]);
    }
    for (name, content) in files {
        assert_eq!(fs::read_to_string(sandbox.path(name)).unwrap(), content);
    }
}

#[test]
fn a_puzzle_is_rewritten_in_place_only_if_nothing_is_lost() {
    let sandbox = Sandbox::new();
    let shaded = "## Grid\nAB\nCD\n## Design\nS { background: shaded }\nS.\n..\n";
    let given = "## Grid\nAB\nCD\n## Start\nA.\n..\n";
    sandbox.write("shaded.xd", shaded).write("given.xd", given).write("grid.txt", GRID).write("list", WORDS);
    sandbox.write("noted.txt", format!("// Move the block\n{GRID}"));
    for command in
        ["convert shaded.xd shaded.xd --to puz", "convert given.xd given.xd", "convert noted.txt noted.txt"]
    {
        sandbox.run(&command.split(' ').collect::<Vec<_>>()).assert_refused(&["would lose"]);
    }
    assert_eq!(fs::read_to_string(sandbox.path("shaded.xd")).unwrap(), shaded);
    assert_eq!(fs::read_to_string(sandbox.path("given.xd")).unwrap(), given);

    assert_eq!(sandbox.run(&["convert", "shaded.xd", "shaded.xd", "--to", "ipuz"]).status, 0);
    assert_eq!(sandbox.run(&["fill", "grid.txt", "--list", "list", "-o", "grid.txt"]).status, 0);
    assert!(fs::read_to_string(sandbox.path("grid.txt")).unwrap().contains("O#O"));
}

#[test]
fn out_is_checked_before_the_search() {
    let sandbox = Sandbox::new();
    // These searches would end with status 1, so a refusal shows that OUT was checked first.
    sandbox.write("list", "a\n").write("grid.txt", GRID).write("folder/file", "");
    for (out, cause) in [
        ("out.pdf", "crossedit print"),
        ("gone/out.txt", "does not exist"),
        ("folder", "a folder"),
        ("out.cfp", "not written"),
    ] {
        sandbox.run(&["design", "--list", "list", "--size", "5", "-o", out]).assert_refused(&[out, cause]);
        sandbox.run(&["fill", "grid.txt", "--list", "list", "-o", out]).assert_refused(&[out, cause]);
    }
    sandbox.write("barred.xd", "## Grid\n??\n??\n## Bars\n.|\n..\n");
    sandbox.run(&["fill", "barred.xd", "--list", "list", "-o", "out.puz"]).assert_refused(&["bars"]);
}

#[cfg(unix)]
#[test]
fn redirections_are_respected() {
    let sandbox = Sandbox::new();
    sandbox.write("grid.txt", GRID).write("words.txt", WORDS).write("log", "before\n");
    let script = r#"
        { "$0" convert grid.txt /dev/stdout --to text; echo between; } >> log
        "$0" convert grid.txt /dev/fd/3 --to text 3>> log
        "$0" crisscross - -o words.txt < words.txt
        echo "status $?" >> log"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_crossedit")]).current_dir(sandbox.path(""));
    shell.env("XDG_CONFIG_HOME", sandbox.path("config")).output().unwrap();
    let log = fs::read_to_string(sandbox.path("log")).unwrap();
    assert_eq!(log, format!("before\n{GRID}between\n{GRID}status 2\n"));
    assert_eq!(fs::read_to_string(sandbox.path("words.txt")).unwrap(), WORDS);
}
