//! Crossword grids, their clue numbers and their files: the library behind the `crossedit` editor.
//!
//! ```
//! use crossedit::{Direction, Labeling, Numbering, Options, Position};
//!
//! let puzzle = crossedit::read(b"CAT\nO#O\nWET\n", &Options::default())?.puzzle;
//! let labeling = Labeling::new(puzzle.grid(), Numbering::Standard);
//!
//! assert_eq!(labeling.number_at(Position::new(2, 0)), Some(3));
//! let second_down = labeling.entries(Direction::Down)[1];
//! assert_eq!(second_down.to_string(), "2-Down");
//! assert_eq!(second_down.answer(puzzle.grid()).as_deref(), Some("TOT"));
//! # Ok::<(), crossedit::FormatError>(())
//! ```

mod cli;
mod editor;
mod fill;
mod format;
mod import;
mod limits;
mod make;
mod print;
mod puzzle;
mod reference;
mod store;
mod table;
mod text;
mod tui;
mod words;

/// The binary's entry point, and no part of the library's interface.
#[doc(hidden)]
pub use cli::run;
pub use format::{Format, FormatError, Options, Reading, Writing, read, write};
pub use puzzle::{
    Direction, Entry, Grid, Kind, Labeling, Numbering, Position, Puzzle, Size, SizeError, Square, UnknownName,
};
