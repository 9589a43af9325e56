//! The one table of commands. The key map, hint bar, help, palette, configuration and manual all read it.

use super::Editor;
use crate::puzzle::Direction::{Across, Down};
use crate::puzzle::Reshape;

/// Where a command applies. When two share a key, the later scope wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
    Grid,
    /// Also while a dialog is open.
    Always,
}

pub(crate) struct Command {
    /// Its name in the configuration, which never changes.
    pub name: &'static str,
    pub title: &'static str,
    /// The default keys, separated by spaces.
    pub keys: &'static str,
    pub scope: Scope,
    /// Its word in the hint bar, after its rank there: a narrow bar drops the highest ranks.
    pub hint: Option<(u8, &'static str)>,
    pub run: fn(&mut Editor),
}

const fn command(
    name: &'static str,
    keys: &'static str,
    title: &'static str,
    run: fn(&mut Editor),
) -> Command {
    Command { name, title, keys, scope: Scope::Grid, hint: None, run }
}

impl Command {
    const fn scope(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    const fn hint(self, rank: u8, word: &'static str) -> Self {
        Self { hint: Some((rank, word)), ..self }
    }
}

#[rustfmt::skip]
pub(crate) static GROUPS: &[(&str, &[Command])] = &[
    ("Edit", &[
        command("toggle", "Space . #", "Toggle black and white", Editor::toggle).hint(0, "black/white"),
        command("erase-back", "Backspace", "Erase backwards", Editor::erase_backwards),
        command("erase", "Delete", "Erase in place", Editor::erase),
        command("undo", "Ctrl-Z", "Undo", Editor::undo).hint(7, "undo"),
        command("redo", "Ctrl-Y", "Redo", Editor::redo),
        command("symmetry", "Ctrl-T", "Choose the symmetry", Editor::choose_symmetry),
        command("numbering", "Ctrl-R", "Switch numbering rule", Editor::switch_numbering),
        command("clear-entry", "Ctrl-U", "Clear the entry", Editor::clear_entry),
        command("clear-letters", "", "Clear all letters", Editor::clear_letters),
        command("clear-grid", "", "Clear the whole grid", Editor::clear_grid),
    ]),
    ("File", &[
        command("save", "Ctrl-S", "Save", Editor::save).scope(Scope::Always).hint(1, "save"),
        command("save-as", "F12", "Save as", Editor::save_as),
        command("open", "Ctrl-O", "Open", Editor::open),
        command("new", "Ctrl-N", "New puzzle", Editor::choose_new),
        command("restore", "", "Restore unsaved work", Editor::choose_recovery),
        command("suspend", "", "Suspend to the shell", Editor::suspend),
        command("quit", "Ctrl-Q Ctrl-C", "Quit", Editor::quit).scope(Scope::Always).hint(2, "quit"),
    ]),
    ("Move", &[
        command("left", "Left", "Move left", |editor| editor.step(Across, -1)),
        command("right", "Right", "Move right", |editor| editor.step(Across, 1)),
        command("up", "Up", "Move up", |editor| editor.step(Down, -1)),
        command("down", "Down", "Move down", |editor| editor.step(Down, 1)),
        command("turn", "Enter", "Switch Across and Down", Editor::turn).hint(6, "turn"),
        command("next-entry", "Tab", "Next entry", Editor::next_entry),
        command("previous-entry", "Shift-Tab", "Previous entry", Editor::previous_entry),
        command("entry-start", "Home", "Start of the entry", Editor::go_to_entry_start),
        command("entry-end", "End", "End of the entry", Editor::go_to_entry_end),
        command("page-up", "PageUp", "Ten rows up", |editor| editor.step(Down, -10)),
        command("page-down", "PageDown", "Ten rows down", |editor| editor.step(Down, 10)),
        command("go-to", "Ctrl-G", "Go to a number", Editor::ask_where_to_go),
    ]),
    ("Shape", &[
        command("resize", "", "Resize the grid", Editor::ask_for_size),
        command("insert-row-above", "", "Insert row above", |editor| editor.reshape_here(|at| Reshape::InsertRow(at.row))),
        command("insert-row-below", "", "Insert row below", |editor| editor.reshape_here(|at| Reshape::InsertRow(at.row + 1))),
        command("insert-column-left", "", "Insert column left", |editor| editor.reshape_here(|at| Reshape::InsertColumn(at.col))),
        command("insert-column-right", "", "Insert column right", |editor| editor.reshape_here(|at| Reshape::InsertColumn(at.col + 1))),
        command("delete-row", "", "Delete row", |editor| editor.reshape_here(|at| Reshape::DeleteRow(at.row))),
        command("delete-column", "", "Delete column", |editor| editor.reshape_here(|at| Reshape::DeleteColumn(at.col))),
        command("flip-left-right", "", "Flip left to right", |editor| editor.reshape(Reshape::FlipLeftRight)),
        command("flip-up-down", "", "Flip top to bottom", |editor| editor.reshape(Reshape::FlipUpDown)),
        command("transpose", "", "Transpose the grid", |editor| editor.reshape(Reshape::Transpose)),
    ]),
    ("View", &[
        command("palette", "Ctrl-P", "Command palette", Editor::open_palette).hint(4, "commands"),
        command("help", "? F1", "Help", Editor::open_help).hint(3, "help"),
        command("zoom-in", "+", "Zoom in", |editor| editor.zoom(1)),
        command("zoom-out", "-", "Zoom out", |editor| editor.zoom(-1)),
        command("zoom-fit", "", "Zoom to fit the window", |editor| editor.appearance.zoom = None),
        command("theme", "", "Choose the colour theme", Editor::choose_theme),
        command("ascii", "", "Switch plain ASCII drawing", |editor| editor.appearance.ascii ^= true),
        command("redraw", "F5", "Redraw the screen", Editor::redraw).scope(Scope::Always),
        command("cancel", "Esc", "Close or cancel", Editor::cancel),
    ]),
];

pub(crate) fn all() -> impl Iterator<Item = &'static Command> {
    GROUPS.iter().flat_map(|(_, commands)| *commands)
}

pub(crate) fn named(name: &str) -> Option<&'static Command> {
    all().find(|command| command.name == name)
}
