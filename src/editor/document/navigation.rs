//! Moving the cursor, and what is under it. Nothing here changes the puzzle.

use super::region::Region;
use super::{Cursor, Document};
use crate::puzzle::{Direction, Entry, Position, Span};

impl Document {
    pub fn cursor(&self) -> Cursor {
        self.cursor
    }

    /// The entry through the cursor, in the cursor's direction.
    pub fn entry(&self) -> Option<Entry> {
        self.labeling().entry_at(self.cursor.position, self.cursor.direction).copied()
    }

    /// The entry that commands act on: in a square that has only one, that one, whichever way the cursor points.
    pub fn nearest_entry(&self) -> Option<Entry> {
        let crossing = self.labeling().entry_at(self.cursor.position, self.cursor.direction.other());
        self.entry().or(crossing.copied())
    }

    /// Turns the cursor along the nearest entry, and returns that.
    pub fn face_nearest_entry(&mut self) -> Option<Entry> {
        let entry = self.nearest_entry()?;
        self.cursor.direction = entry.direction();
        Some(entry)
    }

    pub fn selection(&self) -> Option<Region> {
        Region::between(self.cursor.anchor?, self.cursor.position)
    }

    /// The selected squares, or else the cursor's.
    pub fn chosen_squares(&self) -> Vec<Position> {
        match self.selection() {
            Some(region) => region.positions().collect(),
            None => vec![self.cursor.position],
        }
    }

    /// Goes to `position`, or as near as the grid allows, and ends the selection.
    pub fn move_to(&mut self, position: Position) {
        self.cursor.anchor = None;
        self.cursor.position = self.grid().size().clamp(position);
    }

    pub fn face(&mut self, direction: Direction) {
        self.cursor.direction = direction;
    }

    pub fn turn(&mut self) {
        self.face(self.cursor.direction.other());
    }

    pub fn step(&mut self, along: Direction, steps: isize) {
        self.move_to(stepped(self.cursor.position, along, steps));
    }

    pub fn go_to_span(&mut self, span: Span) {
        self.move_to(span.start);
        self.face(span.direction);
    }

    /// Goes to the first of `squares`, facing the second.
    pub fn go_to_squares(&mut self, squares: &[Position]) {
        let Some(&first) = squares.first() else { return };
        self.move_to(first);
        if let Some(line) = squares.get(1).and_then(|&second| Span::between(first, second)) {
            self.face(line.direction);
        }
    }

    pub fn go_to_first_entry(&mut self) {
        let first = self.labeling().all_entries().next().map(Entry::span);
        if let Some(span) = first {
            self.go_to_span(span);
        }
    }

    /// Selects from `anchor` to `position`, where the cursor goes.
    pub fn select(&mut self, anchor: Position, position: Position) {
        self.move_to(position);
        self.cursor.anchor = Some(self.grid().size().clamp(anchor));
    }

    pub fn select_all(&mut self) {
        let size = self.grid().size();
        self.select(Position::new(size.rows() - 1, size.cols() - 1), Position::default());
    }

    /// Selects from where the selection began, or else from the cursor, to `position`.
    pub fn extend_selection_to(&mut self, position: Position) {
        self.select(self.cursor.anchor.unwrap_or(self.cursor.position), position);
    }

    pub fn extend_selection(&mut self, along: Direction, steps: isize) {
        self.extend_selection_to(stepped(self.cursor.position, along, steps));
    }

    pub fn deselect(&mut self) {
        self.cursor.anchor = None;
    }

    /// Every entry in the order of the clue lists, starting after the cursor's and ending with it.
    pub fn entries_onward(&self) -> impl Iterator<Item = &Entry> {
        let here = self.place_in_lists();
        let later = self.labeling().all_entries().filter(move |entry| place_of(entry) > here);
        let others = self.labeling().all_entries().filter(move |entry| place_of(entry) <= here);
        later.chain(others)
    }

    /// The entry before the cursor's in the clue lists. Before the first comes the last.
    pub fn previous_entry(&self) -> Option<Entry> {
        let here = self.place_in_lists();
        let earlier = self.labeling().all_entries().rev().find(|entry| place_of(entry) < here);
        earlier.or(self.labeling().all_entries().next_back()).copied()
    }

    fn place_in_lists(&self) -> (Direction, Position) {
        (self.cursor.direction, self.entry().map_or(self.cursor.position, |entry| entry.start()))
    }
}

fn place_of(entry: &Entry) -> (Direction, Position) {
    (entry.direction(), entry.start())
}

fn stepped(from: Position, along: Direction, steps: isize) -> Position {
    match along {
        Direction::Across => Position::new(from.row, from.col.saturating_add_signed(steps)),
        Direction::Down => Position::new(from.row.saturating_add_signed(steps), from.col),
    }
}
