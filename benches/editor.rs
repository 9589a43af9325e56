//! The editor beside `nano` on the same kind of pseudo-terminal, and how labeling and undo scale.
//! It needs `nano` on the path, and Linux's `/proc` for CPU time and memory.
#![allow(clippy::print_stdout, reason = "a benchmark's result is its printout")]

#[path = "../tests/terminal/pty.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod pty;

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use crossedit::{Direction, Grid, Labeling, Numbering, Size, Square};
use pty::Pty;

const PROGRAM: &str = env!("CARGO_BIN_EXE_crossedit");
const SUNDAY: &str = include_str!("../assets/patterns/sunday.txt");
const WINDOW: (u16, u16) = (80, 24);
const STARTS: usize = 40;
const KEYSTROKES: usize = 400;
/// The pause before each key, so that one is not timed behind another.
const BREATH: Duration = Duration::from_millis(4);

fn main() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    std::fs::write(home.join("sunday.txt"), SUNDAY).unwrap();
    start_up(home);
    keystroke("toggle on a 21x21", &mut open(home, "sunday.txt"), home, " ");
    std::fs::write(home.join("clued.txt"), clued_sunday()).unwrap();
    keystroke("toggle on a filled, fully clued 21x21", &mut open(home, "clued.txt"), home, " |\x1a");
    idle(home);
    labeling();
    undo_memory(home);
}

/// The Sunday pattern with a letter in every square and a clue, some with references, for every entry.
fn clued_sunday() -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let rows: String =
        SUNDAY.chars().map(|square| if square == '.' { random.uppercase() } else { square }).collect();
    let labeling = crossedit::read(rows.as_bytes(), &Default::default()).unwrap().puzzle.label();
    let mut text = format!("crossedit 1\nNumbering: standard\n## Grid\n{rows}## Clues\n");
    for (initial, direction) in [('A', Direction::Across), ('D', Direction::Down)] {
        for entry in labeling.entries(direction) {
            let other = if entry.number() % 10 == 0 { "1-Down" } else { "another" };
            text += &format!("{initial}{}. A clue of the usual length, much like {other}\n", entry.number());
        }
    }
    text
}

fn open(home: &Path, file: &str) -> Pty {
    // Each editor before this one was ended with its work unsaved.
    std::fs::remove_dir_all(home.join(".local")).ok();
    let mut editor = Pty::spawn(&[PROGRAM, file], home, WINDOW);
    editor.wait_for("help");
    editor
}

fn nano(home: &Path) -> Pty {
    Pty::spawn(&["nano", "sunday.txt"], home, WINDOW)
}

fn report(what: &str, pairs: Vec<(Duration, Duration)>) {
    let (ours, nanos): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
    let [ours, nanos] = [ours, nanos].map(|mut times| {
        times.sort();
        times[times.len() / 2]
    });
    println!("{what}: {ours:.2?}, nano {nanos:.2?}, ratio {:.1}", ours.div_duration_f64(nanos));
}

fn start_up(home: &Path) {
    let first_frame = |mut program: Pty, last_drawn: &str| {
        program.wait_until(|screen| screen.contents().contains(last_drawn)) - program.started
    };
    let pair = |_| {
        (
            first_frame(Pty::spawn(&[PROGRAM, "sunday.txt"], home, WINDOW), "help"),
            first_frame(nano(home), "Exit"),
        )
    };
    report("first frame", (0..STARTS).map(pair).collect());
}

/// The time from `key` to a change in the first screen row that holds `mark`.
fn response(program: &mut Pty, key: &str, mark: &str) -> Duration {
    program.settle(BREATH);
    let line = |screen: &vt100::Screen| screen.rows(0, WINDOW.0).find(|row| row.contains(mark));
    let before = line(program.screen());
    let sent = Instant::now();
    program.send(key).wait_until(|screen| line(screen) != before) - sent
}

/// `keys` are sent in turn, and each must change the status line, which is drawn last.
fn keystroke(what: &str, editor: &mut Pty, home: &Path, keys: &str) {
    let mut nano = nano(home);
    nano.wait_for("Exit");
    let keys: Vec<&str> = keys.split('|').collect();
    let pair = |turn: usize| {
        (
            response(editor, keys[turn % keys.len()], "21x21"),
            response(&mut nano, ["x", "\x7f"][turn % 2], "#"),
        )
    };
    report(what, (0..KEYSTROKES).map(pair).collect());
}

fn process_file(program: &Pty, name: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{name}", program.child.process_id().unwrap())).unwrap()
}

fn idle(home: &Path) {
    let mut editor = open(home, "sunday.txt");
    editor.send(" ").settle(Duration::from_secs(5));
    let ticks = |editor: &Pty| {
        process_file(editor, "stat")
            .split(' ')
            .skip(13)
            .take(2)
            .map(|field| field.parse::<u64>().unwrap())
            .sum::<u64>()
    };
    let before = ticks(&editor);
    std::thread::sleep(Duration::from_secs(3));
    println!("CPU in 3 idle seconds: {} clock ticks", ticks(&editor) - before);
}

fn labeling() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut smallest = None;
    for side in [21, 64, 128, 255] {
        let grid = Grid::from_fn(Size::new(side, side).unwrap(), |_| {
            if random.u8(..6) == 0 { Square::BLACK } else { Square::EMPTY }
        });
        let once = |_| {
            let start = Instant::now();
            black_box(Labeling::new(black_box(&grid), Numbering::Simple));
            start.elapsed()
        };
        let best = (0..200).map(once).min().unwrap();
        let per_square = best.as_secs_f64() * 1e9 / (side * side) as f64;
        println!(
            "labeling {side}x{side}: {best:.1?}, {per_square:.1} ns a square, ratio {:.1}",
            per_square / *smallest.get_or_insert(per_square)
        );
    }
}

fn undo_memory(home: &Path) {
    std::fs::write(home.join("largest.txt"), format!("{}\n", ".".repeat(255)).repeat(255)).unwrap();
    let mut editor = open(home, "largest.txt");
    for round in 1..=3 {
        for _ in 0..30 {
            editor.send(&" ".repeat(100)).send("\x07").wait_for("Go to").send("\x1b").wait_for("help");
        }
        let status = process_file(&editor, "status");
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap().trim();
        println!("peak memory after {} toggles on a 255x255: {peak}", round * 3000);
    }
}
