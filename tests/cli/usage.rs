use crate::sandbox::Sandbox;

#[test]
fn wrong_usage_is_one_line_with_the_way_out() {
    Sandbox::new()
        .run(&["label", "a.txt", "--numbering", "odd"])
        .assert_refused(&["odd", "simple, standard"]);
    for (args, part) in [
        (&["label", "a.txt", "--jsn"][..], "did you mean --json?"),
        (&["label", "a.txt", "--json", "--tsv"], "--json cannot be used with --tsv"),
        (&["label", "a.txt", "--numbering"], "needs a value"),
        (&["completions", "dos"], "use one of bash"),
        (&["wordsearch"], "use one of make, find"),
    ] {
        Sandbox::new().run(args).assert_refused(&[part]);
    }
    Sandbox::new().run(&["label"]).assert_refused(&["<FILE>", "--help"]);
}

#[test]
fn help_version_completions_and_manual_are_printed() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run(&["--help"]).stdout.contains("Examples:"));
    assert_eq!(sandbox.run(&["--version"]).stdout, format!("crossedit {}\n", env!("CARGO_PKG_VERSION")));
    assert!(sandbox.run(&["completions", "bash"]).stdout.contains("--numbering"));
    assert!(sandbox.run(&["licenses"]).stdout.contains("Bitstream"));
    assert!(sandbox.run(&["man"]).stdout.contains(".TH crossedit"));
}

#[test]
fn without_a_terminal_the_editor_points_to_the_subcommands() {
    Sandbox::new().run(&[]).assert_refused(&["needs a terminal", "crossedit label"]);
}
