//! The one table of commands. The key map, hint bar, help, palette, configuration and manual all read it.

use super::Editor;
use crate::puzzle::Direction::{Across, Down};
use crate::puzzle::{Puzzle, Reshape};

/// Where a command applies. When two share a key, the later scope wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
    /// Anywhere in a crossword or a word search.
    AnyPuzzle,
    /// On the grid of either.
    AnyGrid,
    /// On a crossword's grid and in its clue list.
    Puzzle,
    /// On a crossword's grid.
    Grid,
    WordSearch,
    ClueList,
    /// While autofill searches or shows a fill.
    Filling,
    /// Also while a dialog is open.
    Always,
}

impl Scope {
    /// Whether one key can serve a command of each scope, because one of them is a mode with keys of its own.
    pub fn can_share_keys_with(self, other: Self) -> bool {
        let never_meet =
            matches!((self.min(other), self.max(other)), (Self::Puzzle | Self::Grid, Self::WordSearch));
        never_meet
            || (self != other
                && [self, other].iter().any(|scope| matches!(scope, Self::ClueList | Self::Filling)))
    }

    /// Whether its commands are for this kind of puzzle.
    pub fn suits(self, puzzle: &Puzzle) -> bool {
        matches!(self, Self::AnyPuzzle | Self::AnyGrid | Self::Always)
            || (self == Self::WordSearch) == puzzle.word_search().is_some()
    }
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

    const fn anywhere(self) -> Self {
        self.scope(Scope::Puzzle)
    }

    /// The command serves word searches as well as crosswords.
    const fn shared(self) -> Self {
        let scope = if matches!(self.scope, Scope::Grid) { Scope::AnyGrid } else { Scope::AnyPuzzle };
        self.scope(scope)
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
        command("undo", "Ctrl-Z", "Undo", Editor::undo).anywhere().shared().hint(9, "undo"),
        command("redo", "Ctrl-Y", "Redo", Editor::redo).anywhere().shared(),
        command("details", "Ctrl-D F4", "Title, author, notes", Editor::edit_details).anywhere().shared(),
        command("symmetry", "Ctrl-T", "Choose the symmetry", Editor::choose_symmetry),
        command("numbering", "Ctrl-R", "Switch numbering rule", Editor::switch_numbering).anywhere(),
        command("clear-entry", "Ctrl-U", "Clear the entry", Editor::clear_entry),
        command("clear-letters", "", "Clear all letters", Editor::clear_letters),
        command("clear-grid", "", "Clear the whole grid", Editor::clear_grid),
    ]),
    ("In a word search", &[
        command("add-words", "Enter Insert", "Add words", Editor::ask_for_words).scope(Scope::WordSearch).hint(0, "add"),
        command("edit-word", "Ctrl-E", "Change this word", Editor::edit_word).scope(Scope::WordSearch).hint(7, "change"),
        command("remove-word", "Delete", "Remove this word", Editor::remove_word).scope(Scope::WordSearch).hint(7, "remove"),
        command("next-word", "Tab", "Next word", |editor| editor.step_between_words(1)).scope(Scope::WordSearch).hint(6, "next word"),
        command("previous-word", "Shift-Tab", "Previous word", |editor| editor.step_between_words(-1)).scope(Scope::WordSearch),
        command("reshuffle", "Ctrl-R", "Reshuffle", Editor::reshuffle).scope(Scope::WordSearch).hint(4, "shuffle"),
        command("options", "Ctrl-T", "Word search options", Editor::choose_setting).scope(Scope::WordSearch).hint(0, "options"),
        command("make-room", "Ctrl-F", "Grow until all fits", Editor::make_room).scope(Scope::WordSearch),
        command("toggle-shape", "Space . #", "Square in or out", Editor::toggle_in_shape).scope(Scope::WordSearch).hint(10, "in/out"),
        command("directions", "", "Difficulty and directions", Editor::choose_directions).scope(Scope::WordSearch),
        command("wrap", "", "Switch wrap-around", Editor::switch_wrap).scope(Scope::WordSearch),
        command("outline", "", "Choose the shape", Editor::choose_outline).scope(Scope::WordSearch),
        command("search-size", "", "Size of the word search", Editor::ask_for_search_size).scope(Scope::WordSearch),
        command("message", "", "Secret message", Editor::ask_for_secret).scope(Scope::WordSearch),
    ]),
    ("File", &[
        command("save", "Ctrl-S", "Save", Editor::save).scope(Scope::Always).hint(1, "save"),
        command("save-as", "F12", "Save as", Editor::save_as).anywhere().shared(),
        command("open", "Ctrl-O", "Open", Editor::open).anywhere().shared(),
        command("new", "Ctrl-N", "New puzzle", Editor::choose_new).anywhere().shared(),
        command("design", "", "Design a grid from theme answers", |editor| editor.after_unsaved_work("starting a new puzzle", Editor::ask_for_theme)).anywhere().shared(),
        command("export", "F8", "Export: .puz, .ipuz…", Editor::choose_export).anywhere(),
        command("print", "F9", "Print: PDF, SVG, HTML", Editor::choose_printout).anywhere().shared(),
        command("restore", "", "Restore unsaved work", Editor::choose_recovery).anywhere().shared(),
        command("suspend", "", "Suspend to the shell", Editor::suspend).anywhere().shared(),
        command("quit", "Ctrl-Q Ctrl-C", "Quit", Editor::quit).scope(Scope::Always).hint(2, "quit"),
    ]),
    ("Words", &[
        command("fill", "Ctrl-F", "Autofill", Editor::fill).hint(5, "fill"),
        command("fill-region", ":", "Autofill around cursor", Editor::fill_region),
        command("pick-word", "Ctrl-W", "Pick a word for entry", Editor::open_picker).hint(7, "words"),
        command("find-words", "/", "Find words by pattern", Editor::open_finder),
        command("tightest", "^", "Go to tightest entry", Editor::go_to_tightest),
        command("repair", "F7", "Repair so it fills", Editor::browse_repairs),
        command("complete", "", "Complete the black squares", Editor::complete_blocks),
        command("score-word", "$", "Add or rescore a word", Editor::ask_for_score),
        command("ban-word", "", "Ban a word everywhere", Editor::ask_what_to_ban),
        command("ban-word-here", "", "Ban a word in this puzzle", Editor::ask_what_to_ban_here),
        command("unban-word-here", "", "Allow a word in this puzzle again", Editor::choose_ban_to_lift),
        command("forget-word", "", "Forget my score for a word", Editor::ask_what_to_forget),
        command("suggestions", "", "Show or hide word suggestions", |editor| editor.appearance.hides_suggestions ^= true),
    ]),
    ("While a fill is shown", &[
        command("fill-accept", "Enter", "Accept the fill", Editor::accept_fill).scope(Scope::Filling).hint(0, "accept"),
        command("fill-drop", "Esc", "Drop the fill", Editor::drop_fill).scope(Scope::Filling).hint(0, "drop"),
        command("fill-again", "Ctrl-F", "Try a different fill", Editor::fill_differently).scope(Scope::Filling).hint(0, "different"),
        command("fill-ban", "Delete", "Ban this word, refill", Editor::ban_and_refill).scope(Scope::Filling).hint(0, "ban word"),
        command("fill-turn", "Space", "Turn to the other word", Editor::turn).scope(Scope::Filling).hint(0, "turn"),
    ]),
    ("Clues", &[
        command("edit-clue", "Ctrl-E", "Edit the entry's clue", Editor::edit_clue).anywhere().hint(6, "clue"),
        command("clue-list", "Ctrl-L F2", "List of all clues", Editor::switch_clue_list).anywhere().hint(10, "clue list"),
        command("next-unclued", ">", "Next unclued entry", Editor::next_unclued),
        command("link", "&", "Link entries", Editor::ask_for_links),
        command("delete-clue", "", "Delete the entry's clue", Editor::delete_clue),
        command("use-detached-clue", "", "Use a detached clue", Editor::choose_detached_clue).anywhere(),
        command("delete-detached-clue", "", "Delete a detached clue", Editor::choose_clue_to_discard).anywhere(),
    ]),
    ("In the clue list", &[
        command("list-edit", "Enter", "Edit this clue", Editor::edit_clue).scope(Scope::ClueList).hint(0, "edit"),
        command("list-unclued", "Tab", "Next missing clue", Editor::next_unclued).scope(Scope::ClueList).hint(0, "next unclued"),
        command("list-up", "Up Shift-Tab", "Previous clue", |editor| editor.step_in_list(-1)).scope(Scope::ClueList),
        command("list-down", "Down", "Next clue", |editor| editor.step_in_list(1)).scope(Scope::ClueList),
        command("list-page-up", "PageUp", "Ten clues up", |editor| editor.step_in_list(-10)).scope(Scope::ClueList),
        command("list-page-down", "PageDown", "Ten clues down", |editor| editor.step_in_list(10)).scope(Scope::ClueList),
        command("list-delete", "Delete", "Delete this clue", Editor::delete_clue).scope(Scope::ClueList),
        command("list-close", "Esc", "Back to the grid", Editor::switch_clue_list).scope(Scope::ClueList).hint(0, "grid"),
    ]),
    ("Special squares", &[
        command("rebus", "* Insert", "Enter a rebus", Editor::ask_for_rebus),
        command("circle", "@", "Circle", Editor::switch_circles),
        command("shade", "%", "Shade", Editor::switch_shading),
        command("bar-right", "|", "Bar to the right", |editor| editor.switch_bar(Across)),
        command("bar-below", "_", "Bar below", |editor| editor.switch_bar(Down)),
        command("void", "~", "Void: no square at all", Editor::switch_void),
        command("lock", "=", "Lock or unlock entry", Editor::switch_lock),
    ]),
    ("Checks", &[
        command("findings", "Ctrl-K F3", "List the findings", Editor::list_findings).anywhere().hint(11, "checks"),
        command("next-finding", "!", "Next finding", Editor::next_finding),
        command("statistics", "F6", "Statistics", Editor::open_statistics).anywhere(),
        command("rules", "", "Choose the publisher's rules", Editor::choose_profile).anywhere(),
    ]),
    ("Selection", &[
        command("select-left", "Shift-Left", "Select leftwards", |editor| editor.extend_selection(|editor| editor.step(Across, -1))),
        command("select-right", "Shift-Right", "Select rightwards", |editor| editor.extend_selection(|editor| editor.step(Across, 1))),
        command("select-up", "Shift-Up", "Select upwards", |editor| editor.extend_selection(|editor| editor.step(Down, -1))),
        command("select-down", "Shift-Down", "Select downwards", |editor| editor.extend_selection(|editor| editor.step(Down, 1))),
        command("select-all", "Ctrl-A", "Select all", Editor::select_all),
        command("copy", "\"", "Copy", Editor::copy),
        command("cut", "Ctrl-X", "Cut", Editor::cut),
        command("paste", "Ctrl-V", "Paste", Editor::paste_copied),
        command("shift-left", "Ctrl-Left", "Shift selection left", |editor| editor.shift(Across, false)),
        command("shift-right", "Ctrl-Right", "Shift selection right", |editor| editor.shift(Across, true)),
        command("shift-up", "Ctrl-Up", "Shift selection up", |editor| editor.shift(Down, false)),
        command("shift-down", "Ctrl-Down", "Shift selection down", |editor| editor.shift(Down, true)),
    ]),
    ("Move", &[
        command("left", "Left", "Move left", |editor| editor.step(Across, -1)).shared(),
        command("right", "Right", "Move right", |editor| editor.step(Across, 1)).shared(),
        command("up", "Up", "Move up", |editor| editor.step(Down, -1)).shared(),
        command("down", "Down", "Move down", |editor| editor.step(Down, 1)).shared(),
        command("turn", "Enter", "Switch Across and Down", Editor::turn).hint(8, "turn"),
        command("next-entry", "Tab", "Next entry", Editor::next_entry),
        command("previous-entry", "Shift-Tab", "Previous entry", Editor::previous_entry),
        command("entry-start", "Home", "Start of the entry", Editor::go_to_entry_start),
        command("entry-end", "End", "End of the entry", Editor::go_to_entry_end),
        command("page-up", "PageUp", "Ten rows up", |editor| editor.step(Down, -10)).shared(),
        command("page-down", "PageDown", "Ten rows down", |editor| editor.step(Down, 10)).shared(),
        command("go-to", "Ctrl-G", "Go to a number", Editor::ask_where_to_go).anywhere(),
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
        command("palette", "Ctrl-P", "Command palette", Editor::open_palette).anywhere().shared().hint(4, "commands"),
        command("help", "? F1", "Help", Editor::open_help).anywhere().shared().hint(3, "help"),
        command("zoom-in", "+", "Zoom in", |editor| editor.zoom(1)).shared(),
        command("zoom-out", "-", "Zoom out", |editor| editor.zoom(-1)).shared(),
        command("zoom-fit", "", "Zoom to fit the window", |editor| editor.appearance.zoom = None).shared(),
        command("theme", "", "Choose the colour theme", Editor::choose_theme).anywhere().shared(),
        command("ascii", "", "Switch plain ASCII drawing", |editor| editor.appearance.ascii ^= true).anywhere().shared(),
        command("redraw", "F5", "Redraw the screen", Editor::redraw).scope(Scope::Always),
        command("cancel", "Esc", "Close or cancel", |editor| editor.anchor = None).shared(),
    ]),
];

pub(crate) fn all() -> impl Iterator<Item = &'static Command> {
    GROUPS.iter().flat_map(|(_, commands)| *commands)
}

pub(crate) fn named(name: &str) -> Option<&'static Command> {
    all().find(|command| command.name == name)
}
