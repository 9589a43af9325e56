//! Keys in, screen out.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use insta::assert_snapshot;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::style::Color;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::editor::Opened;
use crate::editor::tests::{Driver, pets, random_event, random_puzzle};
use crate::puzzle::{Direction, Grid, Numbering, Position, Puzzle, Size};
use crate::store::config::{Config, ThemeName};

const DAILY: &str = include_str!("../../../assets/patterns/daily.txt");
const SUNDAY: &str = include_str!("../../../assets/patterns/sunday.txt");

fn render(view: &mut View, editor: &mut Editor, (width, height): (u16, u16)) -> Buffer {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    let mut buffer = Buffer::default();
    present(editor, |editor| {
        let mut measures = Measures::default();
        buffer = terminal.draw(|frame| measures = view.draw(frame, editor)).unwrap().buffer.clone();
        Ok(measures)
    })
    .unwrap();
    buffer
}

fn screen(editor: &mut Editor, window: (u16, u16)) -> String {
    let buffer = render(&mut View::default(), editor, window);
    let line = |cells: &[ratatui::buffer::Cell]| {
        let mut line = String::new();
        for (column, cell) in cells.iter().enumerate() {
            // The cell after a wide character is covered by it.
            if line.width() <= column {
                line += cell.symbol();
            }
        }
        line.trim_end().to_owned() + "\n"
    };
    buffer.content.chunks(usize::from(window.0)).map(line).collect()
}

/// The screen once every job has ended, which does not depend on their timing.
fn settled_screen(editor: &mut Driver, window: (u16, u16)) -> String {
    loop {
        let shown = screen(editor, window);
        let Some(reply) = editor.next_reply() else { return shown };
        editor.handle(reply);
    }
}

fn editing(grid: Grid) -> Driver {
    Driver::with(Opened::untitled(Puzzle::new(grid, Numbering::Standard)), Config::default())
}

fn special_squares() -> Driver {
    let mut grid = Grid::sketch("AB.._/C.量../..#.D");
    grid[Position::new(0, 1)].set_circled(true);
    grid[Position::new(1, 1)].set_circled(true);
    grid[Position::new(2, 4)].set_circled(true);
    grid[Position::new(1, 3)].set_text("heart");
    grid[Position::new(2, 0)].set_shaded(true);
    grid.set_bar(Position::new(0, 1), Direction::Across, true);
    grid.set_bar(Position::new(1, 1), Direction::Down, true);
    editing(grid)
}

#[test]
fn a_toggle_renumbers_the_grid_and_the_lists_at_once() {
    let mut editor = editing(Grid::new(Size::default()));
    assert_snapshot!(screen(editor.keys("grid <Down> <Down> <Down><Home>"), (80, 24)));
}

#[test]
fn a_sunday_grid_shows_numbers_and_letters_in_80_by_24() {
    assert_snapshot!(screen(Driver::new(SUNDAY).keys("sunday<PageDown><PageDown><Home>numbers"), (80, 24)));
}

#[test]
fn a_larger_window_gets_boxes() {
    assert_snapshot!(screen(Driver::new(DAILY).keys("box"), (100, 35)));
}

#[test]
fn squares_grow_to_fill_the_window() {
    let height = |side, (width, height): (u16, u16)| {
        let room = ratatui::layout::Rect::new(0, 0, width, height - 3);
        let grid = Grid::new(Size::new(side, side).unwrap());
        layout::pitch(layout::best_zoom(&grid, room), grid.size(), room).height
    };
    assert_eq!([3, 4, 5, 15].map(|side| height(side, (80, 24))), [6, 5, 4, 1]);
    assert_eq!([5, 15, 21].map(|side| height(side, (160, 50))), [9, 3, 2]);
}

#[test]
fn a_key_hides_the_numbers_and_brings_them_back() {
    let mut editor = editing(Grid::new(Size::default()));
    assert!(!screen(editor.keys(";"), (80, 24)).contains('¹'));
    assert!(screen(editor.keys(";"), (80, 24)).contains('¹'));
}

#[test]
fn special_squares_are_drawn_at_every_zoom() {
    let mut editor = special_squares();
    let large = screen(&mut editor, (60, 15));
    let screens = ["", "-", "-", "-"].map(|keys| screen(editor.keys(keys), (44, 11)));
    assert_snapshot!(large + "\n" + &screens.join("\n"));
}

#[test]
fn dialogs() {
    let screens = ["?", "<Ctrl-P>row", "<Ctrl-N><Down><Down>", " <Ctrl-Q>"]
        .map(|keys| screen(Driver::new("#../..#/.#.").keys(keys), (80, 24)));
    assert_snapshot!(screens.join("\n"));
}

#[test]
fn a_long_field_shows_where_it_has_more_lines() {
    let mut editor = Driver::new("...");
    editor.command("preferred-words").pasting(&"cat\n".repeat(40));
    let arrows = |editor: &mut Driver| ['↑', '↓'].map(|arrow| screen(editor, (80, 24)).contains(arrow));
    assert_eq!(arrows(&mut editor), [true, false]);
    assert_eq!(arrows(editor.keys(&"<Up>".repeat(40))), [false, true]);
}

#[test]
fn a_large_grid_scrolls_with_the_cursor() {
    let mut editor = editing(Grid::new(Size::new(69, 69).unwrap()));
    editor.keys("<End>").keys(&"<PageDown>".repeat(7)).keys("z");
    assert!(screen(&mut editor, (80, 24)).lines().nth(20).unwrap().contains('Z'));
    assert!(screen(&mut editor, (10, 3)).lines().next().unwrap().ends_with('Z'));
}

#[test]
fn plain_ascii_without_colour_shows_everything() {
    let mut editor = Driver::new(DAILY);
    (editor.settings.appearance.ascii, editor.settings.appearance.theme) = (true, ThemeName::Mono);
    assert_snapshot!(screen(editor.keys("ab"), (80, 24)) + &screen(&mut editor, (80, 35)));
    for keys in ["", "?", "<Ctrl-P>", "<Ctrl-N>", "n", "<Esc><Ctrl-T>", "<Ctrl-Q>"] {
        let buffer = render(&mut View::default(), editor.keys(keys), (80, 24));
        assert!(
            buffer
                .content
                .iter()
                .all(|cell| cell.symbol().is_ascii() && (cell.fg, cell.bg) == (Color::Reset, Color::Reset)),
            "{keys}"
        );
    }
}

#[test]
fn squares_set_both_colours_and_the_highlights_differ() {
    let mut view = View::default();
    let buffer = render(&mut view, &mut Driver::new("A.#/.../#.."), (31, 8));
    let background = |row: u16, col: u16| buffer[(2 + 4 * col, 1 + row)].bg;
    let seen = [
        background(0, 0),
        background(0, 1),
        background(0, 2),
        background(1, 1),
        background(2, 1),
        background(2, 2),
    ];
    assert!(
        seen.iter().all(|colour| matches!(colour, Color::Indexed(16..))
            && seen.iter().filter(|other| *other == colour).count() == 1),
        "{seen:?}"
    );
}

#[test]
fn the_mouse_finds_what_was_drawn() {
    let (mut editor, mut view) = (Driver::new(DAILY), View::default());
    let mut click = |editor: &mut Driver, button, column, row| {
        render(&mut view, editor, (80, 24));
        editor.handle(
            view.pointer(MouseEvent {
                kind: MouseEventKind::Down(button),
                column,
                row,
                modifiers: KeyModifiers::NONE,
            })
            .unwrap(),
        );
        editor.place()
    };
    assert_eq!(click(&mut editor, MouseButton::Left, 10, 2), "1,2 Across");
    assert_eq!(click(&mut editor, MouseButton::Left, 9, 2), "1,2 Down");
    assert_eq!(click(&mut editor, MouseButton::Left, 66, 2), "0,6 Across");
    click(&mut editor, MouseButton::Right, 5, 1);
    assert!(editor.sketch().starts_with(".#"));
}

#[test]
fn random_keys_at_random_sizes_never_panic_or_leak_control_characters() {
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..60 {
        let mut editor = Driver::with(Opened::untitled(random_puzzle(&mut random)), Config::default());
        let mut view = View::default();
        for _ in 0..100 {
            let event = random_event(&mut random, &editor);
            editor.handle(event);
            let window = if random.bool() {
                (random.u16(..12), random.u16(..8))
            } else {
                (random.u16(..110), random.u16(..40))
            };
            let buffer = render(&mut view, &mut editor, window);
            assert!(buffer.content.iter().all(|cell| !cell.symbol().contains(char::is_control)));
        }
    }
}

#[test]
fn a_panic_leaves_the_work_for_the_next_launch() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = Driver::new("...");
    editor.start_recovery(folder.path());
    let (ending, kept) = supervise(editor.keys("cat"), |_| panic!("on purpose"));
    assert!(matches!((ending, kept), (Ending::Crash(_), Ok(true))));
    let copies = std::fs::read_dir(folder.path())
        .unwrap()
        .map(|copy| std::fs::read_to_string(copy.unwrap().path()).unwrap());
    assert!(copies.collect::<String>().contains("CAT"));
}

#[test]
fn clue_views() {
    let written = "<Ctrl-E>{/Pet/} 量 (3)<Tab>Exist<Tab>Place for 1-Across<Enter><Up>o<Down><Right>";
    let screens = ["<Ctrl-E>", "<Ctrl-L>", "<Ctrl-K>", "<F6>", "<Ctrl-D>Pets"]
        .map(|keys| screen(Driver::new("CAT/ARE/BED").keys(written).keys(keys), (80, 18)));
    assert_snapshot!(screens.join("\n"));
}

#[test]
fn reference_views() {
    let mut editor = Driver::new(&DAILY.replacen(".....", "GEESE", 1));
    editor.assistant.use_lexicon(crate::words::Lexicon::parse("geese\nsee\neg"));
    editor.settings.appearance.hides_suggestions = true;
    let mut screens = String::new();
    for (keys, window) in [
        ("<Ctrl-E>", (80, 24)),
        ("<Ctrl-R><Ctrl-R>", (80, 24)),
        ("<Ctrl-R>Birds<Ctrl-F>, say, see around<Ctrl-N>EG SEE*", (120, 24)),
    ] {
        screens += &settled_screen(editor.keys(keys), window);
    }
    assert_snapshot!(screens);
}

#[test]
fn word_views() {
    let mut editor = Driver::new("CA./.../...");
    editor.assistant.use_lexicon(crate::words::Lexicon::parse(
        "cat;60\nore;60\nwed;60\ncow;60\nare;60\nted;60\nwen;45\nten;45\n",
    ));
    let mut screens = String::new();
    for (keys, width) in [("<Down><Down>", 60), ("<Ctrl-W>", 60), ("<Esc>/", 70), ("<Esc><Ctrl-F>", 60)] {
        screens += &settled_screen(editor.keys(keys), (width, 18));
    }
    assert_snapshot!(screens);
}

#[test]
fn word_search_views() {
    let mut editor = pets();
    editor.settings.appearance.theme = ThemeName::Mono;
    let screens = ["<Tab><Tab>", "f<Down><Down><Left><Left>t", "<Ctrl-T>", "<Esc>?"]
        .map(|keys| screen(editor.keys(keys), (80, if keys.ends_with('?') { 24 } else { 14 })));
    assert_snapshot!(screens.join("\n"));
}

#[test]
fn once_jobs_are_idle_the_screen_equals_a_fresh_drawing() {
    let mut random = fastrand::Rng::with_seed(11);
    let keys = [
        "<Ctrl-W>",
        "<Ctrl-W>",
        "/",
        "a",
        "e",
        "?",
        "<Backspace>",
        "<Down>",
        "<Enter>",
        "<Esc>",
        "<Tab>",
        "<Ctrl-F>",
        "<Ctrl-Z>",
    ];
    for window in [(160, 50), (80, 24), (30, 12)] {
        let mut editor = Driver::new("C../.../...");
        editor
            .assistant
            .use_lexicon(crate::words::Lexicon::parse("cat\nore\nwed\ncow\nare\nted\nwen\nten\n"));
        let mut view = View::default();
        for _ in 0..40 {
            let key = random.choice(keys).unwrap();
            let mut shown = render(&mut view, editor.keys(key), window);
            while let Some(reply) = editor.next_reply() {
                editor.handle(reply);
                shown = render(&mut view, &mut editor, window);
            }
            assert_eq!(shown, render(&mut view, &mut editor, window), "after {key}");
            assert!(editor.picker().is_none_or(|picker| picker.is_current), "after {key}");
        }
    }
}
