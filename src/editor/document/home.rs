//! Where a clue is kept: on squares of the grid, or loose until its answer returns.

use crate::puzzle::{Clue, Clues, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Home {
    Placed(Span),
    Loose(usize),
}

impl Home {
    pub fn take(self, clues: &mut Clues) -> Option<Clue> {
        match self {
            Self::Placed(span) => clues.placed.remove(&span),
            Self::Loose(index) => (index < clues.loose.len()).then(|| clues.loose.remove(index)),
        }
    }

    /// Moves the clue here to `span`. One already there is kept loose.
    pub fn move_to(self, span: Span, clues: &mut Clues) {
        let Some(clue) = self.take(clues) else { return };
        if let Some(displaced) = clues.placed.insert(span, Clue { linked: Vec::new(), ..clue }) {
            clues.loose.push(displaced);
        }
    }
}
