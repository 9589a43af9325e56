//! The selected rectangle, and copying, pasting and shifting squares.

use unicode_segmentation::UnicodeSegmentation;

use super::Editor;
use crate::format;
use crate::puzzle::{Direction, Grid, Position, Reshape, Size, Square};

/// A rectangle of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    corner: Position,
    pub size: Size,
}

impl Region {
    fn between(one: Position, other: Position) -> Option<Self> {
        let size = Size::new(one.col.abs_diff(other.col) + 1, one.row.abs_diff(other.row) + 1).ok()?;
        Some(Self { corner: Position::new(one.row.min(other.row), one.col.min(other.col)), size })
    }

    pub fn contains(self, at: Position) -> bool {
        at.row >= self.corner.row
            && at.col >= self.corner.col
            && self.size.contains(Position::new(at.row - self.corner.row, at.col - self.corner.col))
    }

    /// Where `inner`, counted from this region's corner, is on the grid.
    fn outer(self, inner: Position) -> Position {
        Position::new(self.corner.row + inner.row, self.corner.col + inner.col)
    }

    fn last(self) -> Position {
        self.outer(Position::new(self.size.rows() - 1, self.size.cols() - 1))
    }

    pub fn positions(self) -> impl Iterator<Item = Position> {
        self.size.positions().map(move |inner| self.outer(inner))
    }

    /// The squares here and the bars between them, as a grid of their own.
    fn copy_from(self, grid: &Grid) -> Grid {
        let mut piece = Grid::from_fn(self.size, |inner| grid[self.outer(inner)].clone());
        for (inner, direction) in
            self.size.positions().flat_map(|inner| Direction::BOTH.map(|direction| (inner, direction)))
        {
            piece.set_bar(inner, direction, grid.has_bar(self.outer(inner), direction));
        }
        piece
    }

    /// Lays `piece` here, except on locked squares.
    fn stamp(self, piece: &Grid, grid: &mut Grid) {
        for (inner, square) in piece.squares() {
            let at = self.outer(inner);
            if !grid[at].is_locked() {
                grid[at] = square.clone();
            }
            for direction in
                Direction::BOTH.into_iter().filter(|&direction| self.size.contains(inner.ahead(direction, 1)))
            {
                grid.set_bar(at, direction, piece.has_bar(inner, direction));
            }
        }
    }
}

impl Editor {
    pub fn selection(&self) -> Option<Region> {
        Region::between(self.anchor?, self.cursor.position)
    }

    /// The selected squares, or else the cursor's.
    pub(super) fn chosen_squares(&self) -> Vec<Position> {
        self.selection().map_or_else(|| vec![self.cursor.position], |region| region.positions().collect())
    }

    /// The selection, or else the cursor's entry.
    fn chosen_region(&self) -> Option<Region> {
        let (start, end) =
            self.nearest_entry().map_or((self.cursor.position, self.cursor.position), |entry| {
                (entry.start(), entry.span().end())
            });
        self.selection().or(Region::between(start, end))
    }

    /// Runs `movement`, and selects from where the selection began, or the cursor was, to where it ends.
    pub(super) fn extend_selection(&mut self, movement: impl FnOnce(&mut Self)) {
        let anchor = self.anchor.unwrap_or(self.cursor.position);
        movement(self);
        self.anchor = Some(anchor);
    }

    pub(super) fn select_all(&mut self) {
        self.move_to(Position::new(usize::MAX, usize::MAX));
        self.extend_selection(|editor| editor.move_to(Position::default()));
    }

    pub(super) fn copy(&mut self) {
        if let Some(region) = self.chosen_region() {
            self.clipboard = Some(region.copy_from(self.grid()));
            self.inform(format!(
                "Copied {}. {} pastes it at the cursor.",
                region.size,
                self.keymap.route("paste")
            ));
        }
    }

    pub(super) fn cut(&mut self) {
        self.copy();
        if let Some(region) = self.chosen_region() {
            self.change_grid("cut", |grid| region.stamp(&Grid::new(region.size), grid));
        }
    }

    pub(super) fn paste_copied(&mut self) {
        match self.clipboard.clone() {
            // One entry's squares go along the entry, whichever way they lay before.
            Some(piece)
                if (piece.size().rows() == 1, piece.size().cols() == 1)
                    == (
                        self.cursor.direction == Direction::Down,
                        self.cursor.direction == Direction::Across,
                    )
                    && piece.squares().all(|(_, square)| !square.text().is_empty()) =>
            {
                self.lay_down(&Reshape::Transpose.apply(&piece).unwrap_or(piece));
            }
            Some(piece) => self.lay_down(&piece),
            None => self.inform(format!("Nothing is copied yet: {} copies.", self.keymap.route("copy"))),
        }
    }

    /// Text from the terminal: one line is typed along the entry, and several are a grid.
    pub(super) fn paste_text(&mut self, text: &str) {
        if !text.trim().contains('\n') {
            return self
                .type_texts(text.graphemes(true).filter(|letter| letter.starts_with(char::is_alphanumeric)));
        }
        match format::read(text.as_bytes(), &self.config.format_options(None)) {
            Ok(reading) => {
                self.report(reading.warnings);
                self.lay_down(reading.puzzle.grid());
            }
            Err(error) => self.complain(format!("The pasted text is not a grid: {error}")),
        }
    }

    /// Lays `piece` at the cursor, or as near as it fits. The grid grows if it is too small, so nothing is cut.
    fn lay_down(&mut self, piece: &Grid) {
        let (old, size) = (self.grid().size(), piece.size());
        let room = Size::new(old.cols().max(size.cols()), old.rows().max(size.rows())).unwrap_or(old);
        let at = self.selection().map_or(self.cursor.position, |region| region.corner);
        let region = Region {
            corner: Position::new(
                at.row.min(room.rows() - size.rows()),
                at.col.min(room.cols() - size.cols()),
            ),
            size,
        };
        self.change("paste", |puzzle| {
            if puzzle.reshape(Reshape::Resize(room)).is_ok() {
                puzzle.edit_grid(|grid| region.stamp(piece, grid));
            }
        });
        self.move_to(region.corner);
    }

    /// Moves the selected squares one step, locks and all, and the selection with them.
    pub(super) fn shift(&mut self, along: Direction, forwards: bool) {
        let Some((from, anchor)) = self.selection().zip(self.anchor) else {
            return self.inform("Select some squares first, with Shift and the arrows.");
        };
        let moved = |at: Position| if forwards { Some(at.ahead(along, 1)) } else { at.behind(along) };
        let Some(to) = moved(from.corner)
            .map(|corner| Region { corner, ..from })
            .filter(|to| self.grid().size().contains(to.last()))
        else {
            return self.inform("The selection is at the edge of the grid.");
        };
        if self.refuses_locked(to.positions().filter(|&at| !from.contains(at))) {
            return;
        }
        let (piece, cursor) = (from.copy_from(self.grid()), self.cursor.position);
        self.change_grid("shift", |grid| {
            from.positions().for_each(|at| grid[at] = Square::EMPTY);
            from.stamp(&Grid::new(from.size), grid);
            to.stamp(&piece, grid);
        });
        self.move_to(moved(cursor).unwrap_or(cursor));
        self.anchor = moved(anchor);
    }
}
