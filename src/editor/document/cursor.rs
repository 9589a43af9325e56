//! Where the user is on the grid.

use crate::puzzle::{Direction, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cursor {
    pub position: Position,
    pub direction: Direction,
    /// The corner of the selection opposite `position`, while there is a selection.
    pub anchor: Option<Position>,
}

impl Default for Cursor {
    fn default() -> Self {
        Self { position: Position::default(), direction: Direction::Across, anchor: None }
    }
}
