//! What every reader fills in, and how that becomes a puzzle.

mod messages;
mod placing;

use std::collections::BTreeMap;

pub(super) use messages::{
    DIAGRAMLESS, LOST_ALTERNATIVES, LOST_DECORATION, LOST_EMPHASIS, LOST_GIVENS, LOST_PROGRESS, LOST_STYLES,
    LOST_WORD_BREAKS, Warnings, excerpt, too_many,
};
pub(super) use placing::{EntryName, FoundClue, MOST_LINKED_SQUARES, MOST_PARTS, direction_named};

use super::{Format, FormatError, Reading, see_clues};
use crate::puzzle::{Details, Direction, Grid, Numbering, Position, Puzzle, Size};

/// The fields that several formats have, as [`Details::extra`] spells them.
const SHARED_FIELDS: [&str; 12] = [
    "Editor",
    "Date",
    "Publisher",
    "Publication",
    "URL",
    "UniqueID",
    "Intro",
    "Explanation",
    "Annotation",
    "Difficulty",
    "Origin",
    "Charset",
];

// One rebus may stand in every square, and a clue costs more than its bytes, so a file's size is no bound.
const LONGEST_SQUARE: usize = 255;
pub(super) const MOST_CLUES: usize = 100_000;
/// Each `<` or `{` may start a styled run, which takes far more memory than its text.
const MOST_MARKS: usize = 1_200_000;
const MOST_FIELDS: usize = 1000;

/// A side of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Top,
    Right,
    Bottom,
    Left,
}

impl Side {
    /// Reads `top`, `right`, `bottom` or `left`.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "top" => Some(Self::Top),
            "right" => Some(Self::Right),
            "bottom" => Some(Self::Bottom),
            "left" => Some(Self::Left),
            _ => None,
        }
    }
}

pub(super) struct Draft {
    pub grid: Grid,
    pub details: Details,
    /// The numbers printed in the grid, for the formats that store them.
    pub labels: BTreeMap<Position, String>,
    /// Why the grid has no letters, where the file says.
    pub no_solution: Option<&'static str>,
    pub warnings: Warnings,
    clues: Vec<FoundClue>,
}

impl Draft {
    /// A draft with an empty grid.
    pub fn new(cols: usize, rows: usize) -> Result<Self, FormatError> {
        let size = Size::new(cols, rows).map_err(|error| FormatError::new(error.to_string()))?;
        Ok(Self {
            grid: Grid::new(size),
            details: Details::default(),
            labels: BTreeMap::new(),
            no_solution: None,
            warnings: Warnings::default(),
            clues: Vec::new(),
        })
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        self.grid.size().positions()
    }

    pub fn set_text(&mut self, position: Position, text: &str) -> Result<(), FormatError> {
        if text.len() > LONGEST_SQUARE {
            let cause = format!("{position}: the rebus is longer than {LONGEST_SQUARE} bytes: shorten it");
            return Err(FormatError::new(cause));
        }
        self.grid[position].set_text(text);
        Ok(())
    }

    /// Empties a grid whose letters are not the answers.
    pub fn withhold_solution(&mut self, reason: &'static str) {
        for position in self.positions() {
            self.grid[position].set_text("");
        }
        self.no_solution = Some(reason);
    }

    pub fn add_bar(&mut self, position: Position, side: Side) {
        let (owner, direction) = match side {
            Side::Right => (Some(position), Direction::Across),
            Side::Bottom => (Some(position), Direction::Down),
            Side::Left => (position.behind(Direction::Across), Direction::Across),
            Side::Top => (position.behind(Direction::Down), Direction::Down),
        };
        if let Some(owner) = owner {
            self.grid.set_bar(owner, direction, true);
        }
    }

    /// Shades a square whose background is `color`, in hex digits or by name.
    pub fn paint(&mut self, position: Position, color: &str) {
        let color = color.trim().trim_start_matches('#').to_ascii_lowercase();
        let is_hex = matches!(color.len(), 3 | 6) && color.bytes().all(|byte| byte.is_ascii_hexdigit());
        let has_equal_channels = is_hex && color == color[..color.len() / 3].repeat(3);
        let is_grey =
            has_equal_channels || ["silver", "grey", "gray"].iter().any(|name| color.ends_with(name));
        match (&mut self.grid[position], color.as_str()) {
            (square, "" | "0" | "fff" | "ffffff" | "white") if !square.is_black() => {}
            (square, _) if square.is_open() => {
                square.set_shaded(true);
                self.warnings.add_if(!is_grey, "coloured squares become shaded squares");
            }
            _ => self.warnings.add_if(!is_grey, "the colours of black squares are not kept"),
        }
    }

    /// Stores a field under its name in any case. Further notes join the first.
    pub fn add_field(&mut self, key: &str, value: &str) -> Result<(), FormatError> {
        let details = &mut self.details;
        let (field, separator) = match key.to_ascii_lowercase().as_str() {
            _ if value.trim().is_empty() => return Ok(()),
            "title" => (&mut details.title, " "),
            "author" => (&mut details.author, ", "),
            "copyright" => (&mut details.copyright, " "),
            "notes" => (&mut details.notes, "\n\n"),
            _ if details.extra.len() >= MOST_FIELDS => return Err(too_many(MOST_FIELDS, "fields")),
            _ => {
                let key = shared_field(key).unwrap_or(key);
                details.extra.push((key.to_owned(), value.trim().to_owned()));
                return Ok(());
            }
        };
        let value = value.trim().replace("\r\n", "\n");
        if *field != value {
            field.extend([if field.is_empty() { "" } else { separator }, &value]);
        }
        Ok(())
    }

    pub fn add_clue(&mut self, clue: FoundClue) -> Result<(), FormatError> {
        if self.clues.len() >= MOST_CLUES {
            return Err(too_many(MOST_CLUES, "clues"));
        }
        self.clues.push(clue);
        Ok(())
    }

    pub fn finish(mut self, format: Format) -> Result<Reading, FormatError> {
        let has_no_letters = !self.grid.has_letters();
        let mut puzzle = Puzzle::new(self.grid, Numbering::Standard);
        *puzzle.details_mut() = self.details;
        let labeling = puzzle.label();
        let mut clues = placing::place(self.clues, &self.labels, &labeling, &mut self.warnings)?;
        if matches!(format, Format::Puz | Format::AcrossLite) {
            see_clues::link(&mut clues, &labeling);
        }
        see_clues::remove(&mut clues, &labeling);
        let is_clued = clues.placed.values().any(|clue| !clue.text.is_empty());
        let silent = (has_no_letters && is_clued).then_some("the file holds no solution");
        if let Some(reason) = self.no_solution.or(silent) {
            self.warnings.add_first(format!("{reason}, so the grid has no answers"));
        }
        puzzle.edit_clues(|none| *none = clues);
        let warnings = self.warnings.into_lines();
        Ok(Reading { puzzle, format, losses: warnings.clone(), warnings })
    }
}

/// The usual spelling of `key`, if several formats have that field.
pub(super) fn shared_field(key: &str) -> Option<&'static str> {
    SHARED_FIELDS.into_iter().find(|known| known.eq_ignore_ascii_case(key))
}

/// `copyright` as a program that adds the sign itself shows it.
pub(super) fn with_copyright_sign(copyright: String) -> String {
    let lower = copyright.to_lowercase();
    let has_sign = ["©", "(c)", "copyright"].iter().any(|sign| lower.contains(sign));
    if has_sign || copyright.is_empty() { copyright } else { format!("© {copyright}") }
}

/// Refuses a file with so much markup that parsing it could exhaust memory.
pub(super) fn check_marks(file: &[u8]) -> Result<(), FormatError> {
    let marks = file.iter().filter(|&&byte| byte == b'<' || byte == b'{').count();
    if marks > MOST_MARKS { Err(too_many(MOST_MARKS, "tags and braces")) } else { Ok(()) }
}
