//! An edit that the next event may carry on. It lapses once anything else changes the puzzle or moves the cursor.

use crate::editor::document::region::Region;
use crate::editor::document::{Cursor, Document};
use crate::puzzle::{Position, Puzzle, Square};

pub(crate) enum Ongoing {
    /// A letter was typed here, and its accent may follow.
    Typing(Position),
    /// A right-drag, which spreads the kind of square that its first toggle made.
    Stroke(Square),
    /// A selection is being shifted: the puzzle before the first step, and where the selection was then.
    Shift(Box<Puzzle>, Region),
}

#[derive(Default)]
pub(crate) struct Gesture {
    /// With the revision and the cursor that it left.
    last: Option<(Ongoing, u64, Cursor)>,
}

impl Gesture {
    pub fn leave(&mut self, ongoing: Ongoing, document: &Document) {
        self.last = Some((ongoing, document.revision(), document.cursor()));
    }

    pub fn resume(&mut self, document: &Document) -> Option<Ongoing> {
        let (ongoing, revision, cursor) = self.last.take()?;
        (revision == document.revision() && cursor == document.cursor()).then_some(ongoing)
    }
}
