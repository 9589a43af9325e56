use crate::sandbox::Sandbox;

const XD: &str = "## Metadata\n\nTitle: Pets\n\n## Grid\n\nCAT\nO#O\n\n## Clues\n\n\
A1. 🔥 pet ~ CAT\n\nD1. Firm ~ CO\nD2. Toward ~ TO\n";

#[test]
fn the_extension_or_the_flag_names_the_format_and_the_content_shows_it() {
    let sandbox = Sandbox::new();
    sandbox.write("0", XD);
    let formats = ["text", "puz", "across-lite", "ipuz", "jpz", "xml"];
    for (step, format) in formats.iter().enumerate() {
        let outcome = sandbox.run(&["convert", &step.to_string(), &(step + 1).to_string(), "--to", format]);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (0, ""), "{}", outcome.stderr);
    }
    sandbox.write("out.XD", "an older file");
    assert_eq!(sandbox.run(&["convert", "6", "out.XD"]).stderr, "");
    assert_eq!(std::fs::read_to_string(sandbox.path("out.XD")).unwrap(), XD);
}

#[test]
fn a_pipe_gets_the_text_format_by_default() {
    let outcome = Sandbox::new().pipe("## Grid\nAB\nC?\n", &["convert", "-", "-"]);
    assert!(outcome.stdout.starts_with("crossedit 1\n") && outcome.stdout.ends_with("AB\nC.\n"));
}

#[test]
fn what_either_side_drops_is_named() {
    let sandbox = Sandbox::new();
    sandbox
        .write("in.xd", "## Grid\nAB\nC?\n## Design\nS { background: shaded }\nS.\n..\n## Start\nA.\n..\n");
    let outcome = sandbox.run(&["convert", "in.xd", "out.puz"]);
    assert_eq!((outcome.status, outcome.stderr.lines().count()), (0, 3));
    for part in ["in.xd: letters that are given", "out.puz: .puz cannot hold shading", "out.puz: unfilled"] {
        assert!(outcome.stderr.contains(part), "{}", outcome.stderr);
    }
}

#[test]
fn a_refusal_is_one_line_and_leaves_the_output_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("barred.xd", "## Grid\nAB\nCD\n## Bars\n.|\n..\n## Extra\nx\n");
    sandbox.write("cut.ipuz", "{\"version\": \"http://ipuz.org/v2\", \"ki").write("old.puz", "old");
    sandbox.run(&["convert", "barred.xd", "old.puz"]).assert_refused(&["old.puz", "bars (row 1, column 1)"]);
    sandbox.run(&["convert", "cut.ipuz", "old.puz"]).assert_refused(&["cut.ipuz", "line 1", "cut short"]);
    sandbox.run(&["convert", "barred.xd", "new.cfp"]).assert_refused(&["read but not written"]);
    sandbox.run(&["convert", "barred.xd", "new.pdf"]).assert_refused(&["new.pdf", "--to", "ipuz"]);
    sandbox.run(&["convert", "barred.xd", "new", "--to", "doc"]).assert_refused(&["\"doc\"", "ipuz"]);
    assert_eq!(std::fs::read(sandbox.path("old.puz")).unwrap(), b"old");
    assert!(!sandbox.path("new.cfp").exists());
}
