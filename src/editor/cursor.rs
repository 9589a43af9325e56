//! The cursor, and the commands that move it.

use super::Editor;
use super::overlay::Prompt;
use crate::puzzle::{Direction, Entry, Position, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cursor {
    pub position: Position,
    pub direction: Direction,
}

impl Default for Cursor {
    fn default() -> Self {
        Self { position: Position::default(), direction: Direction::Across }
    }
}

impl Editor {
    /// The entry through the cursor, in the cursor's direction.
    pub fn entry(&self) -> Option<Entry> {
        self.labeling.entry_at(self.cursor.position, self.cursor.direction).copied()
    }

    /// The entry that commands act on: in a square that has only one, that one, whichever way the cursor points.
    pub fn nearest_entry(&self) -> Option<Entry> {
        self.entry()
            .or_else(|| self.labeling.entry_at(self.cursor.position, self.cursor.direction.other()).copied())
    }

    /// Moving ends the selection.
    pub(super) fn move_to(&mut self, position: Position) {
        self.anchor = None;
        self.cursor.position = self.grid().size().clamp(position);
    }

    pub(super) fn go_to_span(&mut self, span: Span) {
        self.move_to(span.start);
        self.cursor.direction = span.direction;
    }

    pub(super) fn step(&mut self, along: Direction, steps: isize) {
        let Position { row, col } = self.cursor.position;
        self.move_to(match along {
            Direction::Across => Position::new(row, col.saturating_add_signed(steps)),
            Direction::Down => Position::new(row.saturating_add_signed(steps), col),
        });
    }

    pub(super) fn turn(&mut self) {
        self.cursor.direction = self.cursor.direction.other();
    }

    /// Where the cursor comes in the order of the clue lists.
    fn place_in_lists(&self) -> (Direction, Position) {
        (self.cursor.direction, self.entry().map_or(self.cursor.position, |entry| entry.start()))
    }

    /// Every entry in list order, starting after the cursor's and ending with it.
    pub(super) fn entries_onward(&self) -> impl Iterator<Item = &Entry> {
        let here = self.place_in_lists();
        let is_later = move |entry: &&Entry| (entry.direction(), entry.start()) > here;
        let entries = self.labeling.all_entries();
        entries.clone().filter(is_later).chain(entries.filter(move |entry| !is_later(entry)))
    }

    pub(super) fn next_entry(&mut self) {
        let next = self.entries_onward().next().copied();
        self.go_to_entry(next);
    }

    pub(super) fn previous_entry(&mut self) {
        let here = self.place_in_lists();
        let backwards = || self.labeling.all_entries().rev().copied();
        let previous = backwards()
            .find(|entry| (entry.direction(), entry.start()) < here)
            .or_else(|| backwards().next());
        self.go_to_entry(previous);
    }

    fn go_to_entry(&mut self, entry: Option<Entry>) {
        match entry {
            Some(entry) => self.go_to_span(entry.span()),
            None => self.inform("The grid has no entries."),
        }
    }

    pub(super) fn go_to_entry_start(&mut self) {
        self.move_to(self.entry().map_or(self.cursor.position, |entry| entry.start()));
    }

    pub(super) fn go_to_entry_end(&mut self) {
        self.move_to(self.entry().map_or(self.cursor.position, |entry| entry.span().end()));
    }

    pub(super) fn ask_where_to_go(&mut self) {
        self.show(Prompt::new("Go to", "An entry, such as 17A or 5 down", |editor, name| {
            editor.go_to_span(editor.entry_named(name)?.span());
            Ok(())
        }));
    }

    /// The entry that a person means by `17A`, `5 down` or plain `12`.
    pub(super) fn entry_named(&self, name: &str) -> Result<Entry, String> {
        let name = name.trim();
        let (digits, rest) = name.split_at(name.bytes().take_while(u8::is_ascii_digit).count());
        let word = rest.trim_start_matches([' ', '-']).to_lowercase();
        let directions = [self.cursor.direction, self.cursor.direction.other()].into_iter();
        let mut meant =
            directions.filter(|direction| direction.to_string().to_lowercase().starts_with(&word));
        let entry = meant.find_map(|direction| self.labeling.entry_numbered(digits.parse().ok()?, direction));
        entry.copied().ok_or_else(|| format!("There is no entry {name:?}."))
    }
}
