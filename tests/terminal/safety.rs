//! No way of ending loses work or leaves the terminal in a mess.

use std::process::Command;
use std::time::Duration;

use super::*;

fn signal(editor: &Pty, name: &str) {
    let command = format!("kill -{name} {}", editor.child.process_id().unwrap());
    assert!(Command::new("sh").args(["-c", &command]).status().unwrap().success());
}

#[track_caller]
fn wait_for_restored_screen(editor: &mut Pty) {
    editor.wait_until(|screen| {
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    });
}

fn recovery_copies(home: &TempDir) -> usize {
    let files =
        fs::read_dir(home.path().join(".local/state/crossedit/recovery")).into_iter().flatten().flatten();
    files.filter(|file| file.path().extension().is_some_and(|extension| extension == "json")).count()
}

#[track_caller]
fn wait_for_copies(home: &TempDir, count: usize) {
    let is_there = |_| {
        std::thread::sleep(Duration::from_millis(20));
        recovery_copies(home) == count
    };
    assert!((0..3000).any(is_there));
}

#[test]
fn signals_keep_the_work_and_enter_restores_it() {
    for name in ["TERM", "HUP", "INT"] {
        let home = home();
        let mut first = editor(&home, &["a.txt", "--size", "3x1"]);
        signal(first.send("cat").wait_for("CAT"), name);
        wait_for_restored_screen(&mut first);
        assert!(first.child.wait().unwrap().signal().is_some());
        let mut second = editor(&home, &[]);
        second
            .wait_for("Restore a.txt")
            .send("\r")
            .wait_for("a.txt *")
            .send(SAVE)
            .send(QUIT)
            .child
            .wait()
            .unwrap();
        assert_eq!((read(&home, "a.txt").as_str(), recovery_copies(&home)), ("CAT\n", 0));
    }
}

#[test]
fn two_editors_keep_their_own_copies_and_a_kill_loses_neither() {
    let home = home();
    let mut one = editor(&home, &[]);
    one.send("x");
    wait_for_copies(&home, 1);
    let mut other = editor(&home, &[]);
    assert!(!other.screen().contents().contains("Recover"));
    other.send("y");
    wait_for_copies(&home, 2);
    other.send(QUIT).send("n").child.wait().unwrap();
    signal(&one, "KILL");
    one.child.wait().unwrap();
    assert_eq!(recovery_copies(&home), 1);
    editor(&home, &[]).wait_for("Restore untitled").send("\r").wait_for("1 X");
}

#[test]
fn ctrl_s_works_under_flow_control_and_the_settings_come_back() {
    let home = home();
    let script = format!("stty ixon; stty -g > before; {PROGRAM} a.txt --size 2x1; stty -g > after");
    let mut shell = Pty::spawn(&["sh", "-c", &script], home.path(), (80, 24));
    shell.wait_for("2x1").send("a").send(SAVE).wait_for("Saved").send("b").send(QUIT).send("y");
    wait_for_restored_screen(&mut shell);
    shell.child.wait().unwrap();
    assert_eq!((read(&home, "a.txt").as_str(), read(&home, "before")), ("AB\n", read(&home, "after")));
}

#[test]
fn a_save_that_runs_out_of_room_leaves_the_old_file() {
    let home = home();
    let old = format!("{}\n", ".".repeat(60)).repeat(60);
    fs::write(home.path().join("a.txt"), &old).unwrap();
    let script = format!("ulimit -f 1; exec {PROGRAM} a.txt");
    let mut editor = Pty::spawn(&["sh", "-c", &script], home.path(), (80, 24));
    editor.wait_for("60x60").send(" ").send(SAVE).wait_for("Could not save a.txt").wait_for("a.txt *");
    assert_eq!(read(&home, "a.txt"), old);
}

#[test]
fn suspending_gives_the_shell_its_terminal_and_fg_takes_it_back() {
    let home = home();
    let mut shell = Pty::spawn(&["sh", "-i"], home.path(), (80, 24));
    shell.send(&format!("{PROGRAM}\r")).wait_for("15x15").send("ab").send(PALETTE).send("suspend\r");
    wait_for_restored_screen(&mut shell);
    shell.wait_for("Stopped").send("fg\r").wait_for("1 AB").send("c").wait_for("1 ABC");
}

#[test]
fn any_window_size_is_survived() {
    let home = home();
    let mut editor = editor(&home, &["a.txt", "--size", "3x1"]);
    for (letter, cols, rows) in [("a", 0, 0), ("b", 10, 3), ("c", 80, 24)] {
        editor.master.resize(portable_pty::PtySize { rows, cols, ..Default::default() }).unwrap();
        editor.send(letter);
    }
    editor.wait_for("1 ABC");
}

#[test]
fn a_closed_terminal_ends_the_editor_even_if_no_hang_up_signal_comes() {
    use std::io::{Read, Write};

    let home = home();
    // `Pty` keeps reading its terminal, so it can never close it.
    let pair = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut command = portable_pty::CommandBuilder::new("sh");
    command.args(["-c", &format!("trap '' HUP; {PROGRAM}; touch ended")]);
    command.env_clear();
    command.env("PATH", std::env::var_os("PATH").unwrap());
    command.env("HOME", home.path());
    command.cwd(home.path());
    let mut shell = pair.slave.spawn_command(command).unwrap();
    let (mut keyboard, mut screen) =
        (pair.master.take_writer().unwrap(), pair.master.try_clone_reader().unwrap());
    let mut wait_for = |text: &str| {
        let (mut shown, mut chunk) = (String::new(), [0; 4096]);
        while !shown.contains(text) {
            let length = screen.read(&mut chunk).unwrap();
            assert_ne!(length, 0, "{shown}");
            shown += &String::from_utf8_lossy(&chunk[..length]);
        }
    };
    wait_for("untitled");
    keyboard.write_all(b"x").unwrap();
    wait_for("*");
    drop((keyboard, screen, pair));
    let has_ended = |_| {
        std::thread::sleep(Duration::from_millis(20));
        home.path().join("ended").exists()
    };
    assert!((0..3000).any(has_ended));
    shell.wait().unwrap();
    assert_eq!(recovery_copies(&home), 1);
}
