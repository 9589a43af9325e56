//! The rectangle of squares, and the bars between them.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::{Direction, Position, Size, Span, Square};

/// A square with the two edges that it owns, so that each bar is stored once.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    square: Square,
    bar_after: [bool; 2],
}

/// A rectangle of [`Square`]s, indexed by [`Position`]. Indexing outside it panics; [`Grid::get`] does not.
///
/// Clones share the rows that neither has changed, which makes them cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    rows: Vec<Arc<[Place]>>,
}

impl Grid {
    /// A grid of empty white squares.
    pub fn new(size: Size) -> Self {
        let empty = Place { square: Square::EMPTY, bar_after: [false; 2] };
        let row: Arc<[Place]> = vec![empty; size.cols()].into();
        Self { size, rows: vec![row; size.rows()] }
    }

    /// A grid with `square_at(position)` in each position.
    pub fn from_fn(size: Size, mut square_at: impl FnMut(Position) -> Square) -> Self {
        let mut place =
            |row, col| Place { square: square_at(Position::new(row, col)), bar_after: [false; 2] };
        let rows =
            (0..size.rows()).map(|row| (0..size.cols()).map(|col| place(row, col)).collect()).collect();
        Self { size, rows }
    }

    /// The number of columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The square at `position`, if that is on the grid.
    pub fn get(&self, position: Position) -> Option<&Square> {
        self.place(position).map(|place| &place.square)
    }

    /// Every square with its position, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = (Position, &Square)> {
        self.size.positions().map(|position| (position, &self[position]))
    }

    /// Whether there is a bar to the right of `position` (Across) or below it (Down).
    pub fn has_bar(&self, position: Position, direction: Direction) -> bool {
        self.place(position).is_some_and(|place| place.bar_after[direction as usize])
    }

    /// Adds or removes the bar to the right of `position` (Across) or below it (Down).
    /// The grid's outer edge takes no bars.
    pub fn set_bar(&mut self, position: Position, direction: Direction, present: bool) {
        if self.size.contains(position) && self.size.contains(position.ahead(direction, 1)) {
            self.place_mut(position).bar_after[direction as usize] = present;
        }
    }

    /// Every bar, as the span of the two squares that it parts.
    pub(crate) fn bars(&self) -> impl Iterator<Item = Span> {
        let edges = |start| Direction::BOTH.map(|direction| Span { direction, start, length: 2 });
        self.size.positions().flat_map(edges).filter(|edge| self.has_bar(edge.start, edge.direction))
    }

    /// Whether a word runs on from `position` into the next square. All numbering rests on this.
    pub(crate) fn joins_next(&self, position: Position, direction: Direction) -> bool {
        self.place(position)
            .is_some_and(|place| place.square.is_open() && !place.bar_after[direction as usize])
            && self.get(position.ahead(direction, 1)).is_some_and(Square::is_open)
    }

    /// Whether a word runs into `position` from the square before it.
    pub(crate) fn joins_previous(&self, position: Position, direction: Direction) -> bool {
        position.behind(direction).is_some_and(|previous| self.joins_next(previous, direction))
    }

    /// The text of `span` with rebuses spelt out, once every square of it is filled.
    pub(crate) fn answer(&self, span: Span) -> Option<String> {
        span.positions()
            .map(|position| self.get(position).map(Square::text).filter(|text| !text.is_empty()))
            .collect()
    }

    /// The text of `span`, with `blank` for each empty square.
    pub(crate) fn pattern(&self, span: Span, blank: &str) -> String {
        let texts = span.positions().map(|position| self[position].text());
        texts.map(|text| if text.is_empty() { blank } else { text }).collect()
    }

    /// Takes the text out of those of `positions` that are not locked.
    pub(crate) fn erase_unlocked(&mut self, positions: impl IntoIterator<Item = Position>) {
        for at in positions {
            if !self[at].is_locked() {
                self[at].set_text("");
            }
        }
    }

    pub(crate) fn has_letters(&self) -> bool {
        self.squares().any(|(_, square)| !square.text().is_empty())
    }

    pub(crate) fn block_count(&self) -> usize {
        self.squares().filter(|(_, square)| square.is_black()).count()
    }

    /// About how many bytes this grid holds that `other` does not share.
    pub(crate) fn bytes_beyond(&self, other: &Self) -> usize {
        let is_shared = |(index, row): &(usize, &Arc<[Place]>)| {
            other.rows.get(*index).is_some_and(|twin| Arc::ptr_eq(row, twin))
        };
        let row_bytes = |row: &[Place]| {
            size_of_val(row) + row.iter().map(|place| place.square.text().len()).sum::<usize>()
        };
        let own_rows = self.rows.iter().enumerate().filter(|row| !is_shared(row));
        size_of_val(self.rows.as_slice()) + own_rows.map(|(_, row)| row_bytes(row)).sum::<usize>()
    }

    fn place(&self, position: Position) -> Option<&Place> {
        self.rows.get(position.row)?.get(position.col)
    }

    fn place_mut(&mut self, position: Position) -> &mut Place {
        &mut Arc::make_mut(&mut self.rows[position.row])[position.col]
    }

    /// A grid from rows split by `/` or line ends: `#` black, `.` empty, `_` void, else a letter.
    #[cfg(test)]
    pub(crate) fn sketch(picture: &str) -> Self {
        let rows: Vec<Vec<char>> = picture
            .split(['/', '\n'])
            .filter(|row| !row.is_empty())
            .map(|row| row.chars().collect())
            .collect();
        assert!(rows.iter().all(|row| row.len() == rows[0].len()), "ragged sketch");
        Self::from_fn(Size::new(rows[0].len(), rows.len()).unwrap(), |at| match rows[at.row][at.col] {
            '#' => Square::BLACK,
            '.' => Square::EMPTY,
            '_' => Square::VOID,
            letter => Square::with_text(&letter.to_string()),
        })
    }

    /// The inverse of [`Grid::sketch`], with rows split by `/`.
    #[cfg(test)]
    pub(crate) fn to_sketch(&self) -> String {
        let symbol = |square: &Square| match square.text() {
            "" if square.is_black() => "#".to_owned(),
            "" if square.is_void() => "_".to_owned(),
            "" => ".".to_owned(),
            text => text.to_owned(),
        };
        let rows: Vec<String> =
            self.rows.iter().map(|row| row.iter().map(|place| symbol(&place.square)).collect()).collect();
        rows.join("/")
    }
}

impl Index<Position> for Grid {
    type Output = Square;

    fn index(&self, position: Position) -> &Square {
        &self.rows[position.row][position.col].square
    }
}

impl IndexMut<Position> for Grid {
    fn index_mut(&mut self, position: Position) -> &mut Square {
        &mut self.place_mut(position).square
    }
}
