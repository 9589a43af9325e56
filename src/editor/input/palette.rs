//! The menu of every command that applies now.

use super::commands::Command::{self, *};
use crate::editor::state::{Editor, Item, Menu, Response};

/// Nobody opens the palette to move one step, so these come last.
const SMALL_STEPS: [Command; 16] = [
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    ListPageUp,
    ListPageDown,
    SelectLeft,
    SelectRight,
    SelectUp,
    SelectDown,
    ShiftLeft,
    ShiftRight,
    ShiftUp,
    ShiftDown,
];

pub(super) fn open(editor: &Editor, run: fn(&mut Editor, Command) -> Response) -> Menu {
    let mut offered: Vec<Command> = Command::all()
        .filter(|command| editor.offers(*command) && !matches!(command, Palette | Cancel))
        .collect();
    offered.sort_by_key(|command| SMALL_STEPS.contains(command));
    let item = |command: Command| {
        let keys: Vec<String> =
            editor.settings.keymap.keys_in(command, editor.mode_name()).map(|key| key.to_string()).collect();
        Item::new(command.row().title, move |editor| run(editor, command))
            .detail(keys.join(" "))
            .alias(command.name())
    };
    Menu::filtered("Commands", offered.into_iter().map(item).collect()).placeholder("Type to search")
}
