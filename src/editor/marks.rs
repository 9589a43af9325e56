//! Special squares: rebuses, circles, shading, locks, voids and bars.

use super::Editor;
use super::overlay::Prompt;
use crate::puzzle::{Direction, Position, Span, Square};
use crate::text::counted;

impl Editor {
    pub(super) fn ask_for_rebus(&mut self) {
        let square = &self.grid()[self.cursor.position];
        let prompt = Prompt::new("Rebus", "Everything that goes in this one square.", |editor, text| {
            editor.type_texts([text]);
            Ok(())
        });
        self.show(prompt.holding(if square.is_rebus() { square.text() } else { "" }));
    }

    pub(super) fn switch_circles(&mut self) {
        self.switch_mark("circle", self.chosen_squares(), Square::is_circled, Square::set_circled);
    }

    pub(super) fn switch_shading(&mut self) {
        self.switch_mark("shading", self.chosen_squares(), Square::is_shaded, Square::set_shaded);
    }

    /// Locks the letters of the selection or the entry, or unlocks them.
    pub(super) fn switch_lock(&mut self) {
        let mut squares = match self.nearest_entry() {
            Some(entry) if self.anchor.is_none() => entry.span().positions().collect(),
            _ => self.chosen_squares(),
        };
        squares.retain(|&at| !self.grid()[at].text().is_empty() || self.grid()[at].is_locked());
        let letters = counted(squares.len(), "letter");
        match self.switch_mark("lock", squares, Square::is_locked, Square::set_locked) {
            Some(true) => self.inform(format!("Locked {letters}: typing, clearing and autofill leave them.")),
            Some(false) => self.inform(format!("Unlocked {letters}.")),
            None => self.inform("There are no letters here to lock."),
        }
    }

    /// Marks every open one of `squares`, unless all are marked. Returns which it did, if any was open.
    fn switch_mark(
        &mut self,
        edit: &'static str,
        mut squares: Vec<Position>,
        has: fn(&Square) -> bool,
        set: fn(&mut Square, bool),
    ) -> Option<bool> {
        squares.retain(|&at| self.grid()[at].is_open());
        let wanted = !squares.iter().all(|&at| has(&self.grid()[at]));
        self.change_grid(edit, |grid| squares.iter().for_each(|&at| set(&mut grid[at], wanted)));
        (!squares.is_empty()).then_some(wanted)
    }

    pub(super) fn switch_void(&mut self) {
        let kind = if self.grid()[self.cursor.position].is_void() { Square::EMPTY } else { Square::VOID };
        self.lay("void", self.chosen_squares(), &kind);
    }

    /// Switches the bar to the right of the cursor (Across) or below it (Down), with its partners.
    pub(super) fn switch_bar(&mut self, direction: Direction) {
        let (bar, size) = (Span { direction, start: self.cursor.position, length: 2 }, self.grid().size());
        if !size.contains(bar.end()) {
            return self.inform("The edge of the grid takes no bar.");
        }
        let (symmetry, wanted) = (self.puzzle.symmetry(), !self.grid().has_bar(bar.start, direction));
        self.change_grid("bar", |grid| {
            symmetry.span_orbit(bar, size).for_each(|edge| grid.set_bar(edge.start, edge.direction, wanted))
        });
    }
}
