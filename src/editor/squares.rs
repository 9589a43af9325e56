//! Changing squares: toggling, typing and erasing.

use unicode_segmentation::UnicodeSegmentation;

use super::Editor;
use crate::puzzle::{Grid, Position, Square};

impl Editor {
    pub(super) fn toggle(&mut self) {
        let position = self.cursor.position;
        self.lay("toggle", position, &self.toggled(position));
    }

    /// What a toggle makes of the square at `position`.
    pub(super) fn toggled(&self, position: Position) -> Square {
        if self.grid()[position].is_open() { Square::BLACK } else { Square::EMPTY }
    }

    /// The grid with `position` and its partners made the kind of square that `kind` is.
    pub(super) fn grid_with(&self, position: Position, kind: &Square) -> Grid {
        let mut grid = self.grid().clone();
        for position in self.puzzle.symmetry().orbit(position, grid.size()) {
            if !(kind.is_open() && grid[position].is_open()) {
                grid[position] = kind.clone();
            }
        }
        grid
    }

    pub(super) fn lay(&mut self, edit: &'static str, position: Position, kind: &Square) {
        let changed = self.grid_with(position, kind);
        let orbit = self.puzzle.symmetry().orbit(position, changed.size());
        let covered: Vec<_> =
            orbit.filter(|&at| !self.grid()[at].text().is_empty() && !changed[at].is_open()).collect();
        if let Some(&at) = covered.last() {
            let (letter, undo) = (self.grid()[at].text(), self.keymap.route("undo"));
            self.inform(format!("That covered {letter} at {at}. {undo} brings it back."));
        }
        self.change_grid(edit, |grid| *grid = changed);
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
            self.put_text(&character.to_string());
            self.just_typed = Some(position);
        }
    }

    /// Writes `text` in the cursor's square, opening it if it is black, and moves along the entry.
    pub(super) fn put_text(&mut self, text: &str) {
        let (position, direction) = (self.cursor.position, self.cursor.direction);
        let mut changed = if self.grid()[position].is_open() {
            self.grid().clone()
        } else {
            self.grid_with(position, &Square::EMPTY)
        };
        changed[position].set_text(text);
        self.change_grid("typing", |grid| *grid = changed);
        if self.grid().joins_next(position, direction) {
            self.step(direction, 1);
        }
    }

    /// Typing stops on an entry's last letter, so there, and where nothing is behind, the letter goes in place.
    pub(super) fn erase_backwards(&mut self) {
        let (position, direction) = (self.cursor.position, self.cursor.direction);
        let square = &self.grid()[position];
        let is_on_last_letter = !square.text().is_empty() && !self.grid().joins_next(position, direction);
        if !square.is_open() || (self.grid().joins_previous(position, direction) && !is_on_last_letter) {
            self.step(direction, -1);
        }
        self.erase();
    }

    pub(super) fn erase(&mut self) {
        self.erase_all("erase", [self.cursor.position]);
    }

    pub(super) fn clear_entry(&mut self) {
        self.erase_all("clear", self.nearest_entry().into_iter().flat_map(|entry| entry.span().positions()));
    }

    pub(super) fn clear_letters(&mut self) {
        self.erase_all("clear", self.grid().size().positions());
    }

    pub(super) fn clear_grid(&mut self) {
        self.change_grid("clear", |grid| *grid = Grid::new(grid.size()));
    }

    pub(super) fn erase_all(&mut self, edit: &'static str, positions: impl IntoIterator<Item = Position>) {
        self.change_grid(edit, |grid| positions.into_iter().for_each(|position| grid[position].set_text("")));
    }
}
