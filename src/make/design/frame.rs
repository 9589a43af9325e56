//! The part of a grid that is settled, and the changes that a pattern may make within it.

use fastrand::Rng;

use crate::puzzle::check::{Checking, Profile};
use crate::puzzle::{Direction, Position, Puzzle, Span, Square, Symmetry};

/// By square in reading order, whether it is a wall: a block or a void.
pub(super) type Pattern = Vec<bool>;

/// The ways from a square to the next.
pub(super) const LEFT: usize = 0;
pub(super) const RIGHT: usize = 1;
pub(super) const UP: usize = 2;
pub(super) const DOWN: usize = 3;
pub(super) const WAYS: [usize; 4] = [LEFT, RIGHT, UP, DOWN];

/// Letters in a row that make no listed word are taken for a theme answer from this length on.
pub(super) const THEME_LENGTH: usize = 6;

/// The way back along `direction`, and the way on.
fn ways_along(direction: Direction) -> [usize; 2] {
    match direction {
        Direction::Across => [LEFT, RIGHT],
        Direction::Down => [UP, DOWN],
    }
}

/// White squares in a line, with no room for more at either end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run {
    pub direction: Direction,
    pub start: usize,
    pub stride: usize,
    pub length: usize,
}

impl Run {
    pub fn squares(self) -> impl Iterator<Item = usize> {
        (0..self.length).map(move |step| self.start + step * self.stride)
    }

    fn last(self) -> usize {
        self.start + (self.length - 1) * self.stride
    }
}

#[derive(Clone)]
pub(super) struct Frame {
    pub puzzle: Puzzle,
    pub cols: usize,
    pub rows: usize,
    /// The puzzle's own walls, and those of the lattice and the stacks.
    pub walls: Pattern,
    pub voids: usize,
    /// By square, whether the puzzle has a letter there.
    has_letter: Vec<bool>,
    /// By square, whether it must stay as it is in `walls`.
    pub is_fixed: Vec<bool>,
    /// By square and way, the next square, unless a bar or the edge comes first.
    pub next: Vec<[Option<u16>; 4]>,
    /// By square, its partners and itself.
    orbits: Vec<[u16; 4]>,
    /// Shorter runs get filled with blocks.
    least: usize,
    is_lattice: bool,
}

impl Frame {
    pub fn new(puzzle: Puzzle, profile: &Profile) -> Self {
        let grid = puzzle.grid();
        let size = grid.size();
        let number = |at: Position| size.index_of(at) as u16;
        let orbit = |at| {
            let mut orbit = [number(at); 4];
            for (partner, place) in puzzle.symmetry().orbit(at, size).zip(&mut orbit) {
                *place = number(partner);
            }
            orbit
        };
        let orbits: Vec<[u16; 4]> = size.positions().map(orbit).collect();
        let before = |at: Position, way| at.behind(way).filter(|&last| !grid.has_bar(last, way)).map(number);
        let after = |at: Position, way| {
            Some(at.ahead(way, 1)).filter(|&next| size.contains(next) && !grid.has_bar(at, way)).map(number)
        };
        let [across, down] = Direction::BOTH;
        let ways = |at| [before(at, across), after(at, across), before(at, down), after(at, down)];
        let clued = puzzle
            .label()
            .all_entries()
            .filter(|entry| puzzle.clue(entry).is_some())
            .copied()
            .collect::<Vec<_>>();
        let used = size.positions().filter(|&at| grid[at] != Square::EMPTY);
        let mut is_fixed = vec![false; size.area()];
        for at in used.chain(clued.iter().flat_map(|entry| entry.span().positions())) {
            for square in orbits[size.index_of(at)] {
                is_fixed[usize::from(square)] = true;
            }
        }
        let is_lattice = profile.checking == Checking::Half;
        let least = if is_lattice { 1 } else { profile.min_length.max(3).min(size.cols()).min(size.rows()) };
        Self {
            cols: size.cols(),
            rows: size.rows(),
            walls: grid.squares().map(|(_, square)| !square.is_open()).collect(),
            voids: grid.squares().filter(|(_, square)| square.is_void()).count(),
            has_letter: grid.squares().map(|(_, square)| !square.text().is_empty()).collect(),
            next: size.positions().map(ways).collect(),
            is_fixed,
            orbits,
            least,
            is_lattice,
            puzzle,
        }
    }

    /// For British rules, blacks out the squares between alternate rows and columns.
    /// Returns whether all of them could be.
    pub fn lay_lattice(&mut self, random: &mut Rng) -> bool {
        if !self.is_lattice {
            return true;
        }
        // An even side has two middle lines, and both must be gaps. An odd side has words along its edges, but for
        // one large grid in four.
        let mut first_gap = |side: usize| match side % 2 {
            0 => (side / 2 + 1) % 2,
            _ => usize::from(side < 7 || random.u8(..4) > 0),
        };
        let row_gap = first_gap(self.rows);
        let col_gap = first_gap(self.cols);
        let swaps_sides = matches!(self.puzzle.symmetry(), Symmetry::Quarter | Symmetry::Diagonal);
        let col_gap = if swaps_sides { row_gap } else { col_gap };
        let is_gap = |line: usize, side: usize, first: usize| line.min(side - 1 - line) % 2 == first;
        let mut is_whole = true;
        for square in 0..self.walls.len() {
            let at = self.position(square);
            if is_gap(at.row, self.rows, row_gap) && is_gap(at.col, self.cols, col_gap) {
                self.walls[square] |= !self.is_fixed[square];
                self.is_fixed[square] = true;
                is_whole &= self.walls[square];
            }
        }
        is_whole
    }

    /// Settles that `span` and its partners are entries. Returns false if something is in the way.
    pub fn reserve(&mut self, span: Span) -> bool {
        let run = self.run(span);
        let whites = run.squares().map(|square| (square, false));
        let settled: Vec<(usize, bool)> = whites.chain(self.ends(run).map(|square| (square, true))).collect();
        for (square, is_wall) in settled {
            if self.is_fixed[square] && self.walls[square] != is_wall {
                return false;
            }
            for partner in self.orbits[square].map(usize::from) {
                self.walls[partner] = is_wall;
                self.is_fixed[partner] = true;
            }
        }
        true
    }

    /// The walls with the blocks that they force, and whether that left no run too short.
    pub fn first_pattern(&self) -> (Pattern, bool) {
        let mut pattern = self.walls.clone();
        let mut is_sound = true;
        for square in (0..pattern.len()).filter(|&square| self.walls[square]) {
            is_sound &= self.fill_gaps(&mut pattern, square);
        }
        (pattern, is_sound)
    }

    /// Adds a block, its partners, and those that they force. Returns false if a fixed square is in the way.
    pub fn add(&self, pattern: &mut Pattern, square: usize) -> bool {
        pattern[square]
            || self.set(pattern, square, true) && self.orbit(square).all(|own| self.fill_gaps(pattern, own))
    }

    /// Takes a block away, with its partners and enough neighbours to leave no run too short.
    pub fn remove(&self, pattern: &mut Pattern, square: usize, random: &mut Rng) -> bool {
        if !self.set(pattern, square, false) {
            return false;
        }
        Direction::BOTH.into_iter().all(|direction| {
            let [(before, first_wall), (after, last_wall)] =
                ways_along(direction).map(|way| self.reach(pattern, square, way));
            if before + 1 + after >= self.least {
                return true;
            }
            let mut loose =
                [first_wall, last_wall].into_iter().flatten().filter(|&wall| !self.is_fixed[wall]);
            let wall = if random.bool() { loose.next() } else { loose.next_back() };
            wall.is_some_and(|wall| self.remove(pattern, wall, random))
        })
    }

    /// Removes and adds blocks so that `run` is an entry, and returns whether it now is.
    pub fn carve(&self, pattern: &mut Pattern, run: Run, random: &mut Rng) -> bool {
        run.squares().all(|square| !pattern[square] || self.remove(pattern, square, random))
            && self.ends(run).all(|square| self.add(pattern, square))
            && self.is_entry(pattern, run)
    }

    pub fn is_entry(&self, pattern: &Pattern, run: Run) -> bool {
        run.squares().all(|square| !pattern[square]) && self.ends(run).all(|square| pattern[square])
    }

    /// Whether the puzzle has a letter in every square of `run`.
    pub fn is_given(&self, run: Run) -> bool {
        run.squares().all(|square| self.has_letter[square])
    }

    /// Whether `run` is an answer that the user meant, which need not be in a list.
    pub fn is_answer(&self, run: Run) -> bool {
        let was_entry = || self.ends(run).all(|end| !self.puzzle.grid()[self.position(end)].is_open());
        self.is_given(run) && (run.length >= THEME_LENGTH || was_entry())
    }

    /// The squares just before and just after `run`, where there are any.
    pub fn ends(&self, run: Run) -> impl Iterator<Item = usize> + use<> {
        let [back, on] = ways_along(run.direction);
        [self.step(run.start, back), self.step(run.last(), on)].into_iter().flatten()
    }

    /// A run of `length` that has the first square of `run`, or else its last, if the grid has room for it.
    pub fn resized(&self, run: Run, length: usize, keeps_start: bool) -> Option<Run> {
        let [back, on] = ways_along(run.direction);
        let (kept, way) = if keeps_start { (run.start, on) } else { (run.last(), back) };
        let far = (1..length).try_fold(kept, |square, _| self.step(square, way))?;
        Some(Run { start: kept.min(far), length, ..run })
    }

    /// The steps across and down between two squares.
    pub fn distance(&self, one: usize, other: usize) -> usize {
        (one / self.cols).abs_diff(other / self.cols) + (one % self.cols).abs_diff(other % self.cols)
    }

    pub fn step(&self, square: usize, way: usize) -> Option<usize> {
        self.next[square][way].map(usize::from)
    }

    fn orbit(&self, square: usize) -> impl Iterator<Item = usize> {
        let orbit = self.orbits[square];
        let others = orbit.into_iter().filter(move |&other| other != orbit[0]);
        std::iter::once(square).chain(others.map(usize::from))
    }

    fn set(&self, pattern: &mut Pattern, square: usize, is_wall: bool) -> bool {
        if self.is_fixed[square] {
            return false;
        }
        for partner in self.orbits[square] {
            pattern[usize::from(partner)] = is_wall;
        }
        true
    }

    fn fill_gaps(&self, pattern: &mut Pattern, block: usize) -> bool {
        WAYS.into_iter().all(|way| {
            let length = self.reach(pattern, block, way).0;
            length == 0
                || length >= self.least
                || self.step(block, way).is_some_and(|next| self.add(pattern, next))
        })
    }

    /// How many white squares follow `square`, counting no further than matters, and the wall after them.
    fn reach(&self, pattern: &Pattern, mut square: usize, way: usize) -> (usize, Option<usize>) {
        for length in 0..self.least {
            match self.step(square, way) {
                Some(next) if !pattern[next] => square = next,
                wall => return (length, wall),
            }
        }
        (self.least, None)
    }

    /// Replaces `runs` with those of `pattern`, single squares included.
    pub fn find_runs(&self, pattern: &Pattern, runs: &mut Vec<Run>) {
        runs.clear();
        let across = (Direction::Across, self.rows, self.cols, self.cols, 1);
        for (direction, lines, spacing, side, stride) in
            [across, (Direction::Down, self.cols, 1, self.rows, self.cols)]
        {
            let [_, onward] = ways_along(direction);
            for line in 0..lines {
                let mut length = 0;
                for square in (0..side).map(|step| line * spacing + step * stride) {
                    length += usize::from(!pattern[square]);
                    if length > 0 && self.step(square, onward).is_none_or(|next| pattern[next]) {
                        runs.push(Run { direction, start: square - (length - 1) * stride, stride, length });
                        length = 0;
                    }
                }
            }
        }
    }

    pub fn position(&self, square: usize) -> Position {
        Position::new(square / self.cols, square % self.cols)
    }

    pub fn span(&self, run: Run) -> Span {
        Span { direction: run.direction, start: self.position(run.start), length: run.length }
    }

    pub fn run(&self, span: Span) -> Run {
        let stride = if span.direction == Direction::Across { 1 } else { self.cols };
        let start = span.start.row * self.cols + span.start.col;
        Run { direction: span.direction, start, stride, length: span.length }
    }

    /// The puzzle with the blocks of `pattern`.
    pub fn puzzle_with(&self, pattern: &Pattern) -> Puzzle {
        let mut puzzle = self.puzzle.clone();
        puzzle.edit_grid(|grid| {
            for (square, &is_wall) in pattern.iter().enumerate() {
                let at = self.position(square);
                if is_wall == grid[at].is_open() {
                    grid[at] = if is_wall { Square::BLACK } else { Square::EMPTY };
                }
            }
        });
        puzzle
    }
}
