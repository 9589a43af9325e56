//! Changing squares: toggling, typing and erasing. None of these changes a locked square.

use unicode_segmentation::UnicodeSegmentation;

use super::Editor;
use crate::puzzle::{Grid, Position, Square};
use crate::text::counted;

impl Editor {
    pub(super) fn toggle(&mut self) {
        self.lay("toggle", self.chosen_squares(), &self.toggled(self.cursor.position));
    }

    /// What a toggle makes of the square at `position`.
    pub(super) fn toggled(&self, position: Position) -> Square {
        if self.grid()[position].is_open() { Square::BLACK } else { Square::EMPTY }
    }

    fn with_partners(&self, positions: impl IntoIterator<Item = Position>) -> Vec<Position> {
        positions
            .into_iter()
            .flat_map(|position| self.puzzle.symmetry().orbit(position, self.grid().size()))
            .collect()
    }

    /// The grid with `positions` and their partners made the kind of square that `kind` is.
    pub(super) fn grid_with(&self, positions: impl IntoIterator<Item = Position>, kind: &Square) -> Grid {
        let mut grid = self.grid().clone();
        for position in self.with_partners(positions) {
            if !(kind.is_open() && grid[position].is_open()) {
                grid[position] = kind.clone();
            }
        }
        grid
    }

    pub(super) fn lay(&mut self, edit: &'static str, positions: Vec<Position>, kind: &Square) {
        let covered = if kind.is_open() { Vec::new() } else { self.with_partners(positions.iter().copied()) };
        if self.refuses_locked(covered.iter().copied()) {
            return;
        }
        if let Some(&at) = covered.iter().rfind(|&&at| !self.grid()[at].text().is_empty()) {
            let (letter, undo) = (self.grid()[at].text(), self.keymap.route("undo"));
            self.inform(format!("That covered {letter} at {at}. {undo} brings it back."));
        }
        let changed = self.grid_with(positions, kind);
        self.change_grid(edit, |grid| *grid = changed);
    }

    /// Whether any of `positions` is locked, which the user is then told.
    pub(super) fn refuses_locked(&mut self, positions: impl IntoIterator<Item = Position>) -> bool {
        let locked = positions.into_iter().find(|&at| self.grid()[at].is_locked());
        if let Some(at) = locked {
            let (letter, unlock) = (self.grid()[at].text(), self.keymap.route("lock"));
            self.inform(format!("{letter} at {at} is locked. {unlock} unlocks its entry."));
        }
        locked.is_some()
    }

    pub(super) fn type_character(&mut self, character: char) {
        // An accent or a vowel sign arrives after its letter, when the cursor has moved on.
        if let Some(position) = self.just_typed.take() {
            let joined = format!("{}{character}", self.grid()[position].text());
            if joined.graphemes(true).count() == 1 {
                self.in_the_last_step(|editor| {
                    editor.change_grid("typing", |grid| grid[position].set_text(&joined))
                });
                self.just_typed = Some(position);
                return;
            }
        }
        if character.is_alphanumeric() {
            let position = self.cursor.position;
            self.type_texts([character.to_string().as_str()]);
            self.just_typed = Some(position).filter(|&at| !self.grid()[at].is_locked());
        }
    }

    /// Writes `texts` along the entry from the cursor's square, opening that if it is black, as one edit.
    pub(super) fn type_texts<'a>(&mut self, texts: impl IntoIterator<Item = &'a str>) {
        let (mut at, direction) = (self.cursor.position, self.cursor.direction);
        let mut texts = texts.into_iter().peekable();
        let opened = (texts.peek().is_some() && !self.grid()[at].is_open()).then_some(at);
        let mut changed = self.grid_with(opened, &Square::EMPTY);
        for text in texts.by_ref() {
            if Square::with_text(text).text() != changed[at].text() && !self.refuses_locked([at]) {
                changed[at].set_text(text);
            }
            if !changed.joins_next(at, direction) {
                break;
            }
            at = at.ahead(direction, 1);
        }
        if let left_over @ 1.. = texts.count() {
            self.complain(format!("The entry ended with {} left over.", counted(left_over, "letter")));
        }
        self.change_grid("typing", |grid| *grid = changed);
        self.move_to(at);
    }

    /// Typing stops on an entry's last letter, so there, and where nothing is behind, the letter goes in place.
    pub(super) fn erase_backwards(&mut self) {
        let (position, direction) = (self.cursor.position, self.cursor.direction);
        let square = &self.grid()[position];
        let is_on_last_letter =
            !square.text().is_empty() && !square.is_locked() && !self.grid().joins_next(position, direction);
        if self.anchor.is_none()
            && (!square.is_open() || (self.grid().joins_previous(position, direction) && !is_on_last_letter))
        {
            self.step(direction, -1);
        }
        self.erase();
    }

    pub(super) fn erase(&mut self) {
        if self.anchor.is_some() || !self.refuses_locked([self.cursor.position]) {
            self.erase_all("erasing", self.chosen_squares());
        }
    }

    pub(super) fn clear_entry(&mut self) {
        self.erase_all(
            "clearing",
            self.nearest_entry().into_iter().flat_map(|entry| entry.span().positions()),
        );
    }

    pub(super) fn clear_letters(&mut self) {
        self.erase_all("clearing", self.grid().size().positions());
    }

    pub(super) fn clear_grid(&mut self) {
        self.change_grid("clearing", |grid| {
            *grid = Grid::from_fn(grid.size(), |at| {
                if grid[at].is_locked() { grid[at].clone() } else { Square::EMPTY }
            })
        });
    }

    fn erase_all(&mut self, edit: &'static str, positions: impl IntoIterator<Item = Position>) {
        let unlocked: Vec<_> = positions.into_iter().filter(|&at| !self.grid()[at].is_locked()).collect();
        self.change_grid(edit, |grid| unlocked.into_iter().for_each(|at| grid[at].set_text("")));
    }
}
