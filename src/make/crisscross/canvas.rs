//! Words on squared paper, and the rules for adding one.

use crate::puzzle::{Direction, Position, Size, Span};

/// A letter's number, from 1.
pub(super) type Letter = u32;

const NO_LETTER: Letter = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placement {
    /// An index into the list.
    pub word: usize,
    pub span: Span,
}

/// The smallest rectangle round some words.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub first: Position,
    last: Position,
}

impl Bounds {
    pub fn cols(self) -> usize {
        self.last.col - self.first.col + 1
    }

    pub fn rows(self) -> usize {
        self.last.row - self.first.row + 1
    }

    fn with(self, span: Span) -> Self {
        let start = span.start;
        let end = span.end();
        Self {
            first: Position::new(self.first.row.min(start.row), self.first.col.min(start.col)),
            last: Position::new(self.last.row.max(end.row), self.last.col.max(end.col)),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Cell {
    letter: Letter,
    /// Whether a word runs through it Across, and Down.
    in_word: [bool; 2],
}

/// The words are always connected, and every run of letters is one of them. The first starts at
/// [`Canvas::centre`], with room on all sides for anything within the limit.
pub(super) struct Canvas<'a> {
    spellings: &'a [Vec<Letter>],
    limit: Size,
    cells: Vec<Cell>,
    /// The squares that hold each letter.
    holding: Vec<Vec<Position>>,
    pub placements: Vec<Placement>,
    pub bounds: Bounds,
    pub crossings: usize,
}

impl<'a> Canvas<'a> {
    pub fn new(spellings: &'a [Vec<Letter>], limit: Size) -> Self {
        let last_letter = spellings.iter().flatten().copied().max().unwrap_or(NO_LETTER);
        let centre = Position::new(limit.rows(), limit.cols());
        Self {
            spellings,
            limit,
            cells: vec![Cell::default(); (2 * limit.rows() + 1) * (2 * limit.cols() + 1)],
            holding: vec![Vec::new(); last_letter as usize + 1],
            placements: Vec::new(),
            bounds: Bounds { first: centre, last: centre },
            crossings: 0,
        }
    }

    pub fn centre(&self) -> Position {
        Position::new(self.limit.rows(), self.limit.cols())
    }

    pub fn clear(&mut self) {
        for letter in 0..self.holding.len() {
            while let Some(at) = self.holding[letter].pop() {
                let index = self.index(at);
                self.cells[index] = Cell::default();
            }
        }
        self.placements.clear();
        self.bounds = Bounds { first: self.centre(), last: self.centre() };
        self.crossings = 0;
    }

    /// Adds a word that [`Canvas::try_at`] allows.
    pub fn place(&mut self, placement: Placement) {
        for (at, &letter) in placement.span.positions().zip(&self.spellings[placement.word]) {
            let index = self.index(at);
            let cell = &mut self.cells[index];
            if cell.letter == NO_LETTER {
                self.holding[letter as usize].push(at);
            } else {
                self.crossings += 1;
            }
            cell.letter = letter;
            cell.in_word[placement.span.direction as usize] = true;
        }
        self.bounds = self.bounds.with(placement.span);
        self.placements.push(placement);
    }

    /// Every span where `word` would meet a like letter at a right angle, allowed or not.
    pub fn meetings(&self, word: usize) -> impl Iterator<Item = Span> {
        let letters = &self.spellings[word];
        letters.iter().enumerate().flat_map(move |(offset, &letter)| {
            self.holding[letter as usize].iter().filter_map(move |&at| {
                let (direction, start) = match self.cells[self.index(at)].in_word {
                    [false, _] => (Direction::Across, Position::new(at.row, at.col.checked_sub(offset)?)),
                    [_, false] => (Direction::Down, Position::new(at.row.checked_sub(offset)?, at.col)),
                    _ => return None,
                };
                Some(Span { direction, start, length: letters.len() })
            })
        })
    }

    /// If `placement` is allowed, how many words it would cross and what the bounds would become.
    pub fn try_at(&self, Placement { word, span }: Placement) -> Option<(usize, Bounds)> {
        let bounds = self.bounds.with(span);
        if bounds.cols() > self.limit.cols() || bounds.rows() > self.limit.rows() {
            return None;
        }
        let along = self.stride(span.direction);
        let aside = self.stride(span.direction.other());
        let is_empty = |index: usize| self.cells[index].letter == NO_LETTER;
        let start = self.index(span.start);
        if !is_empty(start - along) || !is_empty(start + span.length * along) {
            return None;
        }
        let mut crossings = 0;
        for (offset, &letter) in self.spellings[word].iter().enumerate() {
            let index = start + offset * along;
            let cell = self.cells[index];
            if cell.letter == letter && !cell.in_word[span.direction as usize] {
                crossings += 1;
            } else if !(is_empty(index) && is_empty(index - aside) && is_empty(index + aside)) {
                return None;
            }
        }
        (crossings > 0 || self.placements.is_empty()).then_some((crossings, bounds))
    }

    /// How far apart in `cells` two neighbours in `direction` are.
    fn stride(&self, direction: Direction) -> usize {
        self.index(Position::default().ahead(direction, 1))
    }

    fn index(&self, at: Position) -> usize {
        at.row * (2 * self.limit.cols() + 1) + at.col
    }
}
