//! The help page: the main job in ten lines, then every command that has a key, then what the colours mean.

use super::page::{Row, paragraph, table};
use crate::editor::commands::{self, ModeName};
use crate::editor::{Command, Editor, Mode};

const KEY_WIDTH: u16 = 14;

const LEGEND: &str = "Gold is the cursor, blue its entry, and violet their symmetric partners. \
Pink squares break a rule and yellow ones have a warning. A dark grey square is a void. \
Blue letters are locked, and grey ones are only proposed. \
A small letter is the only one that fits, ∘ marks a square that few fit, and × an entry that no word does. \
Beside a word, ✓ means that the grid fills with it, × that it cannot, and ? that this is not known. \
Click a square to go there and again to turn, drag to select, and right-click or right-drag to toggle. \
A number with no room beside its letter keeps its last digits, lowered or after an apostrophe.";

const WORD_SEARCH_LEGEND: &str = "Gold is the cursor and blue its word. Other words are tinted, a doubled one is red, \
and the secret message is in italics. Without colour, the words are the only capitals. \
In the list, × marks a word that is missing and ! one that is doubled. \
A change to the words or options makes the grid anew, so type single letters last.";

const SOLVING_OPENING: &str = "Type the answers. Your letters and your time are kept when you leave.";

const SOLVING_LEGEND: &str = "Gold is the cursor and blue its answer. Entries that the clue mentions are tinted, \
as are letters that a check found wrong and squares that were revealed.";

pub(super) fn content(editor: &Editor, width: u16) -> Vec<Row> {
    let (mut rows, legend, other_modes) = match editor.mode {
        Mode::WordSearch(_) => (word_search_opening(editor, width), WORD_SEARCH_LEGEND, &[][..]),
        Mode::Solving(_) => (paragraph(SOLVING_OPENING, width).collect(), SOLVING_LEGEND, &[][..]),
        Mode::Grid | Mode::ClueList { .. } | Mode::Filling(_) => (
            main_job(editor),
            LEGEND,
            &[ModeName::Grid, ModeName::ClueList, ModeName::ClueLine, ModeName::Filling][..],
        ),
    };
    for (group, commands) in commands::groups() {
        let commands = commands.iter().filter(|command| {
            editor.offers(**command) || other_modes.iter().any(|&mode| command.applies_in(mode))
        });
        let keyed = commands
            .map(|command| (editor.settings.keymap.listing(*command), command.row().title.to_owned()));
        let keyed: Vec<_> = keyed.filter(|(keys, _)| !keys.is_empty()).collect();
        if !keyed.is_empty() {
            rows.push(Row::Heading(group));
            rows.extend(table(&keyed, KEY_WIDTH, width));
        }
    }
    rows.push(Row::Heading("On the grid"));
    rows.extend(paragraph(legend, width));
    rows
}

fn main_job(editor: &Editor) -> Vec<Row> {
    let palette = editor.settings.keymap.route(Command::Palette);
    let mode = if editor.mode_name() == ModeName::WordList { ModeName::WordList } else { ModeName::Grid };
    // A command with no key is typed into the palette.
    let key = |command: Command| match editor.settings.keymap.keys_in(command, mode).next() {
        Some(key) => key.to_string(),
        None => format!("{palette} {}", command.name()),
    };
    let steps = [
        ("Arrows".to_owned(), "Move, or click a square".to_owned()),
        (key(Command::Toggle), "Make a square black or white; the numbers follow".to_owned()),
        (key(Command::Resize), "Change the size, or start with: crossedit --size 5x5".to_owned()),
        (key(Command::Symmetry), "Choose which squares change together, or none".to_owned()),
        (key(Command::Numbering), "Switch between the two ways of numbering".to_owned()),
        ("Letters".to_owned(), format!("Type answers; {} switches Across and Down", key(Command::Turn))),
        (key(Command::Undo), format!("Undo; {} redoes", key(Command::Redo))),
        (key(Command::Save), format!("Save as plain text; {} opens a file", key(Command::Open))),
        (key(Command::Quit), "Quit".to_owned()),
        (palette.clone(), "Find any other command: fill, clues, checks, print".to_owned()),
    ];
    steps.into_iter().map(|(keys, text)| Row::Step(keys, text)).chain([Row::Fold]).collect()
}

fn word_search_opening(editor: &Editor, width: u16) -> Vec<Row> {
    let opening = format!(
        "Paste words to add them. Move with the arrows, and type to change a letter. \
         {} finds every command, with a key or without.",
        editor.settings.keymap.route(Command::Palette)
    );
    paragraph(&opening, width).collect()
}
