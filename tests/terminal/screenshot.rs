//! The README's picture is the real editor, recorded key by key. `CROSSEDIT_UPDATE=1 cargo test screenshot` renews it.

use std::time::Duration;

use super::svg::{self, Frame};
use super::*;

const WINDOW: (u16, u16) = (100, 33);
const UP: &str = "\x1b[A";
const LEFT: &str = "\x1b[D";

/// How long each frame is shown, in milliseconds.
const MOVE: u32 = 170;
const TOGGLE: u32 = 1100;
const LETTER: u32 = 180;
const PAUSE: u32 = 2500;

/// Draws a small grid from blank, then types a word in it.
fn record() -> Vec<Frame> {
    let home = home();
    fs::create_dir_all(home.path().join(".config/crossedit")).unwrap();
    // Suggestions arrive when they are ready, which would make each recording different.
    fs::write(home.path().join(".config/crossedit/config.toml"), "suggestions = false\n").unwrap();
    let mut editor = Pty::spawn(&[PROGRAM, "grid.txt", "--size", "9x9"], home.path(), WINDOW);
    editor.wait_for("? help");

    let moves = |key, count| vec![(key, MOVE); count];
    let toggle = || vec![(" ", TOGGLE)];
    let script = [
        moves(RIGHT, 4),
        toggle(),
        moves(DOWN, 1),
        toggle(),
        moves(DOWN, 2),
        moves(RIGHT, 1),
        toggle(),
        moves(LEFT, 5),
        toggle(),
        moves(RIGHT, 1),
        toggle(),
        moves(UP, 1),
        moves(LEFT, 1),
        ["c", "r", "o", "s", "s", "w", "o", "r"].map(|letter| (letter, LETTER)).into(),
        vec![("d", PAUSE)],
    ];
    let mut frames = vec![take_frame(&mut editor, TOGGLE)];
    for (key, milliseconds) in script.concat() {
        let before = editor.screen().contents_formatted();
        editor.send(key).wait_until(|screen| screen.contents_formatted() != before);
        frames.push(take_frame(&mut editor, milliseconds));
    }
    frames
}

fn take_frame(editor: &mut Pty, milliseconds: u32) -> Frame {
    // A frame is written at once, but may be read in pieces.
    editor.settle(Duration::from_millis(150));
    Frame { screen: editor.screen().clone(), milliseconds }
}

#[test]
fn the_screenshot_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/screenshot.svg");
    let picture = svg::animation(&record(), "Squares turn black and the clue numbers change");
    if std::env::var_os("CROSSEDIT_UPDATE").is_some() {
        fs::write(path, &picture).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == picture, "renew it with CROSSEDIT_UPDATE=1");
}
