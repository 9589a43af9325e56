use serde_json::json;

use crate::sandbox::{Sandbox, shared};

#[test]
fn tsv_follows_the_chosen_rule() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "#..\n..#\n.#.\n");
    assert_eq!(sandbox.run(&["label", "a.txt", "--tsv"]).stdout, "BLACK\t1\t2\n3\t0\tBLACK\n4\tBLACK\t5\n");
    let standard = "BLACK\t1\t0\n2\t0\tBLACK\n0\tBLACK\t0\n";
    assert_eq!(sandbox.run(&["label", "a.txt", "--tsv", "--numbering", "standard"]).stdout, standard);
    sandbox.write("config/crossedit/config.toml", "numbering = \"standard\"\n");
    assert_eq!(sandbox.run(&["label", "a.txt", "--tsv"]).stdout, standard);
}

#[test]
fn json_has_squares_numbers_and_entries() {
    let expected = json!({
        "rows": 2, "cols": 2, "numbering": "simple", "title": "", "author": "",
        "grid": [["A", "T"], ["#", ""]],
        "numbers": [[1, 2], [0, 3]],
        "across": [{"number": 1, "row": 0, "col": 0, "length": 2, "answer": "AT", "clue": null}],
        "down": [{"number": 2, "row": 0, "col": 1, "length": 2, "answer": null, "clue": null}],
    });
    assert_eq!(Sandbox::new().pipe("AT\n#.\n", &["label", "-", "--json"]).json(), expected);
}

#[test]
fn the_readable_form_is_a_boxed_grid_and_its_lists() {
    let expected = "+---+---+\n|1 A|2 T|\n+---+---+\n|###|3  |\n+---+---+\n\nAcross\n   1  AT (2)\n\nDown\n   2  T. (2)\n";
    assert_eq!(Sandbox::new().pipe("AT\n#.\n", &["label", "-"]).stdout, expected);
}

#[test]
fn unreadable_files_are_refused_by_name() {
    let sandbox = Sandbox::new();
    sandbox
        .write("ragged.txt", "#..\n..\n.#.\n")
        .write("huge.txt", vec![b'.'; 17 << 20])
        .write("binary.txt", b"\x7fELF\0\0\0");
    sandbox.run(&["label", "ragged.txt"]).assert_refused(&["ragged.txt", "line 2"]);
    sandbox.run(&["label", "huge.txt"]).assert_refused(&["huge.txt", "16 MB"]);
    sandbox.run(&["label", "binary.txt"]).assert_refused(&["binary.txt", "binary"]);
    sandbox.run(&["label", "gone.txt"]).assert_refused(&["gone.txt", "no such file"]);
}

#[test]
#[ignore = "needs CROSSEDIT_SHARED"]
fn published_grids_have_their_published_word_counts() {
    let sources = std::fs::read_to_string(shared("grids/SOURCES.md")).unwrap();
    let rows = sources.lines().map(|line| line.split('|').map(str::trim).collect::<Vec<_>>());
    let grids: Vec<_> =
        rows.filter_map(|row| Some((*row.get(1)?, row.get(2)?.parse::<usize>().ok()?))).collect();
    assert!(grids.len() > 30);
    for (name, words) in grids {
        let label = Sandbox::new()
            .run(&["label", shared(&format!("grids/{name}.txt")).to_str().unwrap(), "--json"])
            .json();
        assert_eq!(
            label["across"].as_array().unwrap().len() + label["down"].as_array().unwrap().len(),
            words,
            "{name}"
        );
    }
}
