//! The selected rectangle, and copying, pasting and shifting squares.

use unicode_segmentation::UnicodeSegmentation;

use super::Editor;
use crate::format;
use crate::puzzle::{Direction, Grid, Position, Puzzle, Reshape, Size, Span, Square};

/// A rectangle of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    corner: Position,
    pub size: Size,
}

/// A selection that is being shifted: the puzzle before the first step, and where the selection was then.
#[derive(Clone)]
pub(super) struct Lifted {
    puzzle: Puzzle,
    from: Region,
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

    /// Where `at`, which is in this region, goes when the region moves to `to`.
    fn carry(self, at: Position, to: Self) -> Position {
        to.outer(Position::new(at.row - self.corner.row, at.col - self.corner.col))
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

    /// Moves the selected squares one step, with their locks and clues, hopping over locked ones. Until something
    /// else is done they float, so whatever they pass over comes back.
    pub(super) fn shift(&mut self, along: Direction, forwards: bool) {
        let Some(now) = self.selection() else {
            return self.inform("Select some squares first, with Shift and the arrows.");
        };
        let Lifted { puzzle: mut shifted, from } =
            self.lifted.clone().unwrap_or_else(|| Lifted { puzzle: self.puzzle.clone(), from: now });
        let (lifted, under) = (Lifted { puzzle: shifted.clone(), from }, shifted.grid().clone());
        let step = |region: &Region| {
            let corner =
                if forwards { Some(region.corner.ahead(along, 1)) } else { region.corner.behind(along) };
            corner.map(|corner| Region { corner, ..*region }).filter(|to| under.size().contains(to.last()))
        };
        let covers = |to: Region, is_precious: fn(&Square) -> bool| {
            to.positions().any(|at| !from.contains(at) && is_precious(&under[at]))
        };
        let Some(to) = std::iter::successors(step(&now), step).find(|&to| !covers(to, Square::is_locked))
        else {
            return self.inform("The selection can go no further that way.");
        };
        shifted.rearrange(
            |grid| {
                from.positions().for_each(|at| grid[at] = Square::EMPTY);
                from.stamp(&Grid::new(from.size), grid);
                to.stamp(&from.copy_from(&under), grid);
            },
            |span| {
                (from.contains(span.start) && from.contains(span.end()))
                    .then(|| Span { start: from.carry(span.start, to), ..span })
            },
        );
        let (cursor, anchor) =
            (now.carry(self.cursor.position, to), self.anchor.map(|anchor| now.carry(anchor, to)));
        self.change("shift", |puzzle| *puzzle = shifted);
        self.move_to(cursor);
        (self.anchor, self.lifted) = (anchor, Some(lifted));
        if covers(to, |square| *square != Square::EMPTY) {
            self.inform("Other squares are under the selection. Shifting it on uncovers them.");
        }
    }
}
