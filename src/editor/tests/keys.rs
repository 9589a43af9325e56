use super::*;

fn configured(text: &str) -> Driver {
    let mut config = Config { path: "config.toml".into(), ..Config::default() };
    config.apply(text);
    Driver::with(Opened::untitled(Puzzle::new(Grid::sketch("..."), Numbering::Simple)), config)
}

#[test]
fn default_keys_can_all_be_typed_and_do_not_clash() {
    let mut seen: Vec<(Key, Command)> = Vec::new();
    for command in Command::all() {
        assert_eq!(Command::all().filter(|other| other.row().title == command.row().title).count(), 1);
        for key in command.row().keys.split_whitespace().map(|name| name.parse::<Key>().unwrap()) {
            assert_eq!((key.objection(), key.alt), (None, false), "{key}");
            assert!(
                seen.iter().all(|&(taken, other)| taken != key || command.can_share_a_key_with(other)),
                "{key}"
            );
            seen.push((key, command));
        }
    }
}

#[test]
fn every_released_command_name_still_binds() {
    for name in include_str!("../../../tests/fixtures/released-commands.txt").lines() {
        assert_eq!(name.parse::<Command>().map(Command::name), Ok(name));
    }
}

#[test]
fn messages_name_the_keys_as_they_are_bound() {
    let mut editor = configured("[keys]\nundo = \"f11\"\nnext-entry = \"f10\"\n");
    editor.keys("a<Left> ").assert_said("F11 brings it back");
    editor.keys("<Ctrl-E>").assert_said("F10 goes to the next one");
}

#[test]
fn a_binding_replaces_the_commands_keys_and_takes_them_from_others() {
    let mut editor = configured("[keys]\ntoggle = [\"ctrl+z\", \"-\"]\n");
    assert_eq!(editor.keys(" ").sketch(), "...");
    assert_eq!(editor.keys("<Ctrl-Z>").sketch(), "#.#");
    assert_eq!(editor.hints()[0].key.to_string(), "Ctrl-Z");
}

#[test]
fn a_bad_binding_is_reported_with_its_line_and_the_defaults_stay() {
    for (binding, cause) in [
        ("toggle = \"b\"", "always type"),
        ("toggle = \"ctrl-i\"", "as Tab"),
        ("toggle = \"hyper-x\"", "not a key"),
        ("togle = \"f2\"", "no command"),
    ] {
        let mut editor = configured(&format!("\n[keys]\n{binding}\n"));
        editor.assert_said("config.toml: line 3: ").assert_said(cause);
        assert_eq!(editor.keys(" ").sketch(), "#.#");
    }
}

#[test]
fn esc_and_a_key_in_quick_succession_are_both_taken() {
    assert_eq!(Driver::new("..B").keys("<Ctrl-A><Alt-a>").sketch(), "A.B");
}

#[test]
fn the_manuals_key_table_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
    let old = std::fs::read_to_string(path).unwrap();
    let mut manual = old[..old.find("\n## ").unwrap_or(old.len())].to_owned();
    for (group, commands) in command_summaries() {
        manual += &format!("\n## {group}\n\n| Keys | Command | Name |\n|---|---|---|\n");
        for command in commands {
            let keys: Vec<_> =
                command.keys.iter().map(|key| format!("`{}`", key.replace('|', "\\|"))).collect();
            manual += &format!("| {} | {} | `{}` |\n", keys.join(" "), command.title, command.name);
        }
    }
    if std::env::var_os("CROSSEDIT_UPDATE").is_some() {
        std::fs::write(path, &manual).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == manual,
        "docs/keys.md is stale: run CROSSEDIT_UPDATE=1 cargo test"
    );
}
