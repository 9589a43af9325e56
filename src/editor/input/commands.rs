//! The one table of commands. The key map, hint bar, help, palette, configuration and manual all read it.

/// A mode without its state, for saying where a command applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ModeName {
    Grid,
    ClueList,
    Filling,
    WordSearch,
    /// No mode, but the dialog in which a clue is written. The picker shares its keys for the reference panel.
    ClueLine,
    Solving,
    /// The grid of a crossword that was made from a word list. Whatever applies on any grid applies here too.
    WordList,
}

type Modes = &'static [ModeName];

const GRID: Modes = &[ModeName::Grid, ModeName::Filling];
const CROSSWORD: Modes = &[ModeName::Grid, ModeName::Filling, ModeName::ClueList];
const EDITED_GRID: Modes = &[ModeName::Grid, ModeName::Filling, ModeName::WordSearch];
const PUZZLE: Modes = &[ModeName::Grid, ModeName::Filling, ModeName::ClueList, ModeName::WordSearch];
/// Wherever letters are typed into entries.
const ENTRIES: Modes = &[ModeName::Grid, ModeName::Filling, ModeName::Solving];
const ANY_GRID: Modes = &[ModeName::Grid, ModeName::Filling, ModeName::WordSearch, ModeName::Solving];
const ALWAYS: Modes =
    &[ModeName::Grid, ModeName::Filling, ModeName::ClueList, ModeName::WordSearch, ModeName::Solving];
const CLUES: Modes = &[ModeName::Grid, ModeName::Filling, ModeName::ClueList, ModeName::Solving];
const WORD_LIST: Modes = &[ModeName::WordList];
const SOLVING: Modes = &[ModeName::Solving];
const CLUE_LIST: Modes = &[ModeName::ClueList];
const CLUE_LINE: Modes = &[ModeName::ClueLine];
const FILLING: Modes = &[ModeName::Filling];
const WORD_SEARCH: Modes = &[ModeName::WordSearch];

/// A command's row in the table.
pub(crate) struct Row {
    pub group: &'static str,
    /// The default keys, separated by spaces.
    pub keys: &'static str,
    pub title: &'static str,
    pub modes: Modes,
    /// Its rank and word in the hint bar. A narrow bar drops the highest ranks.
    pub hint: Option<(u8, &'static str)>,
}

/// Declares [`Command`] and its rows from one list, so that neither can lack what the other has.
macro_rules! commands {
    ($($group:literal { $($name:ident: $keys:literal, $title:literal, $modes:ident $(, hint $hint:expr)?;)* })*) => {
        /// In the configuration `EraseBack` is `erase-back`. Those names are released, so none may change.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub(crate) enum Command {
            $($($name,)*)*
        }

        static ROWS: &[Row] = &[
            $($(Row { group: $group, keys: $keys, title: $title, modes: $modes, hint: optional!($($hint)?) },)*)*
        ];
    };
}

macro_rules! optional {
    () => {
        None
    };
    ($value:expr) => {
        Some($value)
    };
}

commands! {
    "Edit" {
        Toggle: "Space . #", "Toggle black and white", GRID, hint(0, "black/white");
        EraseBack: "Backspace", "Erase backwards", ENTRIES;
        Erase: "Delete", "Erase in place", ENTRIES;
        Undo: "Ctrl-Z", "Undo", ALWAYS, hint(9, "undo");
        Redo: "Ctrl-Y", "Redo", ALWAYS;
        Details: "Ctrl-D F4", "Title, author, notes", PUZZLE;
        Symmetry: "Ctrl-T", "Choose the symmetry", GRID;
        Numbering: "Ctrl-R", "Switch numbering rule", CROSSWORD;
        ClearEntry: "Ctrl-U", "Clear the entry", ENTRIES;
        ClearLetters: "", "Clear all letters", GRID;
        ClearGrid: "", "Clear the whole grid", GRID;
    }
    "Versions" {
        KeepVersion: "", "Keep this version under a name", GRID;
        Versions: "", "Compare versions, or go back to one", GRID;
    }
    "In a word search" {
        AddWords: "Enter Insert", "Add words", WORD_SEARCH, hint(0, "add");
        EditWord: "Ctrl-E", "Change this word", WORD_SEARCH, hint(7, "change");
        RemoveWord: "Delete", "Remove this word", WORD_SEARCH, hint(7, "remove");
        NextWord: "Tab", "Next word", WORD_SEARCH, hint(6, "next word");
        PreviousWord: "Shift-Tab", "Previous word", WORD_SEARCH;
        Reshuffle: "Ctrl-R", "Reshuffle", WORD_SEARCH, hint(4, "shuffle");
        Options: "Ctrl-T", "Word search options", WORD_SEARCH, hint(0, "options");
        MakeRoom: "Ctrl-F", "Grow until all fits", WORD_SEARCH;
        ToggleShape: "Space . #", "Square in or out", WORD_SEARCH, hint(10, "in/out");
        Directions: "", "Difficulty and directions", WORD_SEARCH;
        Wrap: "", "Switch wrap-around", WORD_SEARCH;
        Outline: "", "Choose the shape", WORD_SEARCH;
        SearchSize: "", "Size of the word search", WORD_SEARCH;
        Message: "", "Secret message", WORD_SEARCH;
    }
    "In a crossword made from a word list" {
        WordListAdd: "Enter Insert", "Add words to the list", WORD_LIST, hint(0, "add");
        WordListEdit: "Ctrl-E", "Change this clue or word", WORD_LIST, hint(0, "change");
        WordListRemove: "Delete", "Remove this word from the list", WORD_LIST, hint(7, "remove");
        WordListTurn: "Ctrl-T", "Turn to the word that crosses", WORD_LIST, hint(8, "turn");
        WordListReshuffle: "Ctrl-R", "Lay the words out another way", WORD_LIST, hint(4, "shuffle");
    }
    "File" {
        Save: "Ctrl-S", "Save", PUZZLE, hint(1, "save");
        SaveAs: "F12", "Save as", PUZZLE;
        Open: "Ctrl-O", "Open", PUZZLE;
        New: "Ctrl-N", "New puzzle", PUZZLE;
        Design: "", "Design a grid from theme answers", PUZZLE;
        Export: "F8", "Export: .puz, .ipuz…", CROSSWORD;
        Print: "F9", "Print: PDF, SVG, HTML", PUZZLE;
        Restore: "", "Restore unsaved work", PUZZLE;
        Suspend: "", "Suspend to the shell", ALWAYS;
        Quit: "Ctrl-Q Ctrl-C", "Quit", ALWAYS, hint(2, "quit");
    }
    "Words" {
        Fill: "Ctrl-F", "Autofill", GRID, hint(5, "fill");
        FillRegion: ":", "Autofill around cursor", GRID;
        PickWord: "Ctrl-W", "Pick a word for entry", GRID, hint(7, "words");
        FindWords: "/", "Find words by pattern", GRID;
        Tightest: "^", "Go to tightest entry", GRID;
        Repair: "F7", "Repair so it fills", GRID;
        Complete: "", "Complete the black squares", GRID;
        ListFills: "\\", "List the fills of the selection", GRID;
        NextWeak: "<", "Go to the weakest entries in turn", GRID;
        PreferredWords: "", "Preferred words, for autofill to use", GRID;
        WordLists: "", "Word lists and minimum score", GRID;
        MinScore: "", "Set the minimum score", GRID;
        Language: "", "Choose the language", PUZZLE;
        ScoreWord: "$", "Add or rescore a word", GRID;
        BanWord: "", "Ban a word everywhere", GRID;
        BanWordHere: "", "Ban a word in this puzzle", GRID;
        UnbanWordHere: "", "Allow a word in this puzzle again", GRID;
        ForgetWord: "", "Forget my score for a word", GRID;
        Suggestions: "", "Show or hide word suggestions", GRID;
    }
    "While a fill is shown" {
        FillAccept: "Enter", "Accept the fill", FILLING, hint(0, "accept");
        FillDrop: "Esc", "Drop the fill", FILLING, hint(0, "drop");
        FillAgain: "Ctrl-F", "Try a different fill", FILLING, hint(0, "different");
        FillEarlier: "[", "The fill before this one", FILLING, hint(1, "back");
        FillLater: "]", "The fill after this one", FILLING, hint(1, "on");
        FillBan: "Delete", "Ban this word, refill", FILLING, hint(0, "ban word");
        FillTurn: "Space", "Turn to the other word", FILLING, hint(0, "turn");
    }
    "Clues" {
        EditClue: "Ctrl-E", "Edit the entry's clue", CROSSWORD, hint(6, "clue");
        ClueList: "Ctrl-L F2", "List of all clues", CROSSWORD, hint(10, "clue list");
        NextUnclued: ">", "Next unclued entry", GRID;
        Link: "&", "Link entries", GRID;
        WordLengths: ",", "Add the word lengths to the clue", GRID;
        Annotate: "", "Annotate a cryptic clue", CROSSWORD;
        DraftClues: "", "Draft every missing clue", CROSSWORD;
        KeepDrafts: "", "Keep all the draft clues", CROSSWORD;
        ReferencePanel: "", "Show or hide the reference panel", CROSSWORD;
        DeleteClue: "", "Delete the entry's clue", GRID;
        UseDetachedClue: "", "Use a detached clue", CROSSWORD;
        DeleteDetachedClue: "", "Delete a detached clue", CROSSWORD;
    }
    "While writing a clue" {
        ReferenceTab: "Ctrl-R", "Next reference tab", CLUE_LINE;
        ReferenceDown: "Down Shift-Down", "Next reference line", CLUE_LINE;
        ReferenceUp: "Up Shift-Up", "Line before that", CLUE_LINE;
        ReferenceCopy: "Ctrl-T", "Take it into the clue", CLUE_LINE;
        MarkDefinition: "Ctrl-F", "Mark the definition", CLUE_LINE;
        SwitchAnnotation: "Ctrl-N", "Clue or annotation", CLUE_LINE;
    }
    "In the clue list" {
        ListEdit: "Enter", "Edit this clue", CLUE_LIST, hint(0, "edit");
        ListUnclued: "Tab", "Next missing clue", CLUE_LIST, hint(0, "next unclued");
        ListUp: "Up Shift-Tab", "Previous clue", CLUE_LIST;
        ListDown: "Down", "Next clue", CLUE_LIST;
        ListPageUp: "PageUp", "Ten clues up", CLUE_LIST;
        ListPageDown: "PageDown", "Ten clues down", CLUE_LIST;
        ListDelete: "Delete", "Delete this clue", CLUE_LIST;
        ListClose: "Esc", "Back to the grid", CLUE_LIST, hint(0, "grid");
    }
    "Solving" {
        TestSolve: "", "Test-solve the puzzle", GRID;
        Check: "Ctrl-K", "Check a square, entry or grid", SOLVING, hint(0, "check");
        Reveal: "Ctrl-R", "Reveal a square, entry or grid", SOLVING, hint(0, "reveal");
        FlagClue: "!", "Flag this clue for later", SOLVING, hint(5, "flag");
        SolveTurn: "Space", "Turn to the crossing entry", SOLVING;
        SolveAgain: "", "Start again", SOLVING;
        StopSolving: "Esc", "Back to editing", SOLVING, hint(1, "back");
    }
    "Special squares" {
        Rebus: "* Insert", "Enter a rebus", ENTRIES;
        Circle: "@", "Circle", GRID;
        Shade: "%", "Shade", GRID;
        BarRight: "|", "Bar to the right", GRID;
        BarBelow: "_", "Bar below", GRID;
        Void: "~", "Void: no square at all", GRID;
        Lock: "=", "Lock or unlock entry", GRID;
    }
    "Checks" {
        Findings: "Ctrl-K F3", "List the findings", CROSSWORD, hint(11, "checks");
        LiveChecks: "", "Show or hide findings on the grid", CROSSWORD;
        NextFinding: "!", "Next finding", GRID;
        Statistics: "F6", "Statistics", CROSSWORD;
        Rules: "", "Choose the publisher's rules", CROSSWORD;
    }
    "Selection" {
        SelectLeft: "Shift-Left", "Select leftwards", GRID;
        SelectRight: "Shift-Right", "Select rightwards", GRID;
        SelectUp: "Shift-Up", "Select upwards", GRID;
        SelectDown: "Shift-Down", "Select downwards", GRID;
        SelectAll: "Ctrl-A", "Select all", GRID;
        Copy: "\"", "Copy", GRID;
        Cut: "Ctrl-X", "Cut", GRID;
        Paste: "Ctrl-V '", "Paste", GRID;
        ShiftLeft: "Ctrl-Left (", "Shift selection left", GRID;
        ShiftRight: "Ctrl-Right )", "Shift selection right", GRID;
        ShiftUp: "Ctrl-Up {", "Shift selection up", GRID;
        ShiftDown: "Ctrl-Down }", "Shift selection down", GRID;
    }
    "Move" {
        Left: "Left", "Move left", ANY_GRID;
        Right: "Right", "Move right", ANY_GRID;
        Up: "Up", "Move up", ANY_GRID;
        Down: "Down", "Move down", ANY_GRID;
        Turn: "Enter", "Switch Across and Down", ENTRIES, hint(8, "turn");
        NextEntry: "Tab", "Next entry", ENTRIES;
        PreviousEntry: "Shift-Tab", "Previous entry", ENTRIES;
        EntryStart: "Home", "Start of the entry", ENTRIES;
        EntryEnd: "End", "End of the entry", ENTRIES;
        PageUp: "PageUp", "Ten rows up", ANY_GRID;
        PageDown: "PageDown", "Ten rows down", ANY_GRID;
        GoTo: "Ctrl-G", "Go to a number", CLUES;
    }
    "Shape" {
        Resize: "", "Resize the grid", GRID;
        InsertRowAbove: "", "Insert row above", GRID;
        InsertRowBelow: "", "Insert row below", GRID;
        InsertColumnLeft: "", "Insert column left", GRID;
        InsertColumnRight: "", "Insert column right", GRID;
        DeleteRow: "", "Delete row", GRID;
        DeleteColumn: "", "Delete column", GRID;
        FlipLeftRight: "", "Flip left to right", GRID;
        FlipUpDown: "", "Flip top to bottom", GRID;
        Transpose: "", "Transpose the grid", GRID;
    }
    "View" {
        Palette: "Ctrl-P", "Command palette", ALWAYS, hint(4, "commands");
        Help: "? F1", "Help", ALWAYS, hint(3, "help");
        ZoomIn: "+", "Zoom in", ANY_GRID;
        ZoomOut: "-", "Zoom out", ANY_GRID;
        ZoomFit: "", "Zoom to fit the window", ANY_GRID;
        HideNumbers: ";", "Hide or show numbers", GRID;
        Theme: "", "Choose the colour theme", ALWAYS;
        Ascii: "", "Switch plain ASCII drawing", ALWAYS;
        Redraw: "F5", "Redraw the screen", ALWAYS;
        Cancel: "Esc", "Close or cancel", EDITED_GRID;
    }
}

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        <Self as strum::VariantArray>::VARIANTS.iter().copied()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    pub fn applies_in(self, mode: ModeName) -> bool {
        let modes = self.row().modes;
        modes.contains(&mode) || (mode == ModeName::WordList && modes.contains(&ModeName::Grid))
    }

    /// Whether its Ctrl and function keys work while a dialog is open.
    pub fn reaches_into_dialogs(self) -> bool {
        matches!(self, Self::Save | Self::Quit | Self::Redraw)
    }

    /// The clue list, a fill on show and a word list have keys of their own, which win over the usual ones there.
    pub fn overrides_others(self) -> bool {
        matches!(self.row().modes, [ModeName::ClueList | ModeName::Filling | ModeName::WordList])
    }

    pub fn can_share_a_key_with(self, other: Self) -> bool {
        let meet = self.row().modes.iter().any(|&mode| other.applies_in(mode));
        !meet || self.overrides_others() != other.overrides_others()
    }
}

/// Each group's title and commands, in the table's order.
pub(crate) fn groups() -> impl Iterator<Item = (&'static str, &'static [Command])> {
    let commands = <Command as strum::VariantArray>::VARIANTS;
    commands
        .chunk_by(|one, next| one.row().group == next.row().group)
        .map(|group| (group[0].row().group, group))
}
