//! The real binary on a pseudo-terminal.
#![cfg(unix)]

mod pty;
mod safety;
mod screenshot;
mod svg;
mod tutorial;

use std::fs;

use pty::Pty;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_crossedit");
const SAVE: &str = "\x13";
const QUIT: &str = "\x11";
const PALETTE: &str = "\x10";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";

fn home() -> TempDir {
    tempfile::tempdir().unwrap()
}

/// The editor at 80x24, once its first frame is drawn.
fn editor(home: &TempDir, args: &[&str]) -> Pty {
    let mut editor = Pty::spawn(&[&[PROGRAM], args].concat(), home.path(), (80, 24));
    editor.wait_until(|screen| ["? help", "Esc cancel"].iter().any(|hint| screen.contents().contains(hint)));
    editor
}

fn read(home: &TempDir, name: &str) -> String {
    fs::read_to_string(home.path().join(name)).unwrap()
}

#[test]
fn each_terminals_bytes_for_a_key_do_the_same() {
    let home = home();
    let mut editor = editor(&home, &["a.txt", "--size", "6x2"]);
    editor.send("abcde\x7f\x08\x1b[D\x1b[3~\t\x1b[Z\t\x1b[9;2u\t\x1b\tz").send(SAVE).wait_for("Saved");
    assert_eq!(read(&home, "a.txt"), "ZB....\n......\n");
}

#[test]
fn a_burst_of_keys_is_taken_whole() {
    let home = home();
    let mut editor = editor(&home, &["a.txt", "--size", "3x1"]);
    editor.send(&" ".repeat(3001)).send(SAVE).wait_for("Saved");
    assert_eq!(read(&home, "a.txt"), "#.#\n");
}

#[test]
fn the_mouse_toggles() {
    editor(&home(), &[]).send("\x1b[<2;2;2M\x1b[<34;10;2M\x1b[<2;10;2m").wait_for("6 black");
}

#[test]
fn a_mistake_in_the_configuration_does_not_stop_the_editor() {
    let home = home();
    fs::create_dir_all(home.path().join(".config/crossedit")).unwrap();
    fs::write(home.path().join(".config/crossedit/config.toml"), "size = 7\ntheme = 3\n").unwrap();
    editor(&home, &[])
        .wait_for("line 2")
        .wait_for("7x7")
        .send(RIGHT)
        .send(DOWN)
        .send(" ")
        .wait_for("2 black");
}

#[test]
fn a_grid_can_be_piped_in() {
    let (home, script) = (home(), format!("printf 'CAT\\n' | {PROGRAM} -"));
    Pty::spawn(&["sh", "-c", &script], home.path(), (80, 24)).wait_for("1 CAT").send("b").wait_for("1 BAT");
}
