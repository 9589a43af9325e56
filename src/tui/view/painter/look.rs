//! What a view tells the painter about a square, beyond what the grid holds.

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui::view) struct Look<'a> {
    pub light: Light,
    pub tint: Option<Tint>,
    pub pencil: Option<Pencil<'a>>,
}

/// How a square stands to the cursor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui::view) enum Light {
    #[default]
    None,
    /// A symmetric partner of the cursor or of its entry.
    Partner,
    Entry,
    /// The cursor's partner, where it must stand out from its entry's.
    PartnerOfCursor,
    Selected,
    Cursor,
}

/// Something to notice about a square, wherever the cursor is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui::view) enum Tint {
    Error,
    Warning,
    /// In an entry with a low score.
    Weak,
    /// In an entry that shares a stem or a word with another.
    Related,
    /// In an entry that the current clue mentions.
    Referenced,
    /// Not the same in the version that this one is compared with.
    Changed,
    /// A solver's letter that was checked and is wrong.
    Wrong,
    /// A letter that the solver was given.
    Revealed,
}

/// Something written in a square that is not in the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui::view) enum Pencil<'a> {
    /// The square's text is only on offer.
    Proposed,
    /// The only letter that fits.
    Forced(&'a str),
    /// Few letters fit.
    Tight,
    /// No word fits the entry.
    Dead,
}

impl Tint {
    /// Stands for the tint on a terminal that has no pale colours.
    pub(super) fn mark(self) -> &'static str {
        match self {
            Self::Error => "!",
            Self::Warning => "?",
            Self::Weak => "-",
            Self::Related => "&",
            Self::Referenced => ">",
            Self::Changed => "*",
            Self::Wrong => "×",
            Self::Revealed => "✓",
        }
    }
}
