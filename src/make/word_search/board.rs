//! A grid while words are being hidden in it: which word lies where, and what must not be spelt by accident.

use std::collections::HashSet;

use super::line;
use super::matcher::{Alphabet, BLANK, Letter, Matcher};
use super::tape::{Cell, Tape};
use crate::puzzle::word_search::Compass;
use crate::puzzle::{Grid, Spelling, WordSearch};
use crate::words::offensive;

/// A word to hide.
pub(super) struct Word {
    /// Forwards, then backwards.
    spellings: [Vec<Letter>; 2],
    pub directions: Vec<Compass>,
}

impl Word {
    pub fn len(&self) -> usize {
        self.spellings[0].len()
    }

    /// The letters in the order of the tape, when the word runs in `direction`.
    pub fn on_tape(&self, direction: Compass) -> &[Letter] {
        &self.spellings[usize::from(direction.is_backward())]
    }
}

/// The different words of `search`. STAR and RATS are one word where both can be read on the same squares.
pub(super) fn words_of(search: &WordSearch, alphabet: &mut Alphabet) -> Vec<Word> {
    let spellings: Vec<_> = search.words.iter().map(|word| alphabet.add_word(word)).collect();
    let listed: HashSet<&Vec<Letter>> = spellings.iter().collect();
    let two_way: Vec<_> =
        search.directions.iter().filter(|way| search.directions.contains(way.opposite())).collect();
    let mut taken = HashSet::new();
    let mut words = Vec::new();
    for forwards in spellings.iter().filter(|letters| !letters.is_empty()) {
        let backwards: Vec<_> = forwards.iter().rev().copied().collect();
        let is_shared = backwards != *forwards && listed.contains(&backwards) && !two_way.is_empty();
        if !(is_shared && taken.contains(&backwards)) && taken.insert(forwards) {
            let directions = if is_shared { two_way.clone() } else { search.directions.iter().collect() };
            words.push(Word { spellings: [forwards.clone(), backwards], directions });
        }
    }
    words
}

/// The offensive roots that `alphabet` can spell. Where accents are kept, a root offends without them too.
fn offensive_roots(alphabet: &Alphabet) -> Vec<Vec<Letter>> {
    let language = alphabet.spelling.language();
    let usual = Spelling::default().in_language(language);
    let forms = offensive::roots(language).flat_map(|root| [root.to_owned(), usual.normalise(root)]);
    let mut roots: Vec<_> = forms.filter_map(|form| alphabet.spell(&form)).collect();
    roots.dedup();
    roots
}

/// Where a word lies: its first slot on the tape, which holds its last letter if it runs backward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spot {
    pub slot: usize,
    pub direction: Compass,
}

/// A listed or offensive word that is spelt outside every hidden word.
pub(super) struct Stray {
    pub cells: Vec<Cell>,
    pub is_listed: bool,
}

pub(super) struct Board<'a> {
    pub words: &'a [Word],
    pub tape: Tape,
    /// Each square's letter. Those that belong to no word are written directly, and are not on the tape.
    pub letters: Vec<Letter>,
    pub spots: Vec<Option<Spot>>,
    /// The number of words that run each way.
    pub uses: [usize; 8],
    /// The open squares, in reading order.
    pub open: Vec<Cell>,
    /// The number of squares that words cover.
    pub covered: usize,
    /// The words on each square.
    owners: Vec<Vec<usize>>,
    /// Each square's neighbour in each direction.
    neighbours: Vec<[Option<Cell>; 8]>,
    /// Each word forwards and backwards, then each offensive one likewise.
    unwanted: Matcher,
}

impl<'a> Board<'a> {
    pub fn new(outline: &Grid, wrap: bool, words: &'a [Word], alphabet: &Alphabet) -> Self {
        let size = outline.size();
        let cell = |at| size.index_of(at) as Cell;
        let both_ways = |letters: Vec<Letter>| [letters.iter().rev().copied().collect(), letters];
        let listed = words.iter().flat_map(|word| word.spellings.clone());
        let unwanted: Vec<_> =
            listed.chain(offensive_roots(alphabet).into_iter().flat_map(both_ways)).collect();
        let spellings = words.iter().flat_map(|word| &word.spellings[0]);
        let longest = words.iter().map(Word::len).max().unwrap_or(1);
        Self {
            words,
            tape: Tape::new(outline, wrap, longest, spellings.copied().max().unwrap_or(BLANK)),
            letters: vec![BLANK; size.area()],
            spots: vec![None; words.len()],
            uses: [0; 8],
            open: size.positions().filter(|&at| outline[at].is_open()).map(cell).collect(),
            covered: 0,
            owners: vec![Vec::new(); size.area()],
            neighbours: (size.positions())
                .map(|at| Compass::ALL.map(|direction| line::step(size, at, direction, wrap).map(cell)))
                .collect(),
            unwanted: Matcher::new(&unwanted, alphabet),
        }
    }

    pub fn cells(&self, word: usize, spot: Spot) -> &[Cell] {
        self.tape.cells(spot.slot, self.words[word].len())
    }

    pub fn owners(&self, cell: Cell) -> &[usize] {
        &self.owners[usize::from(cell)]
    }

    pub fn neighbour(&self, cell: Cell, direction: Compass) -> Option<Cell> {
        self.neighbours[usize::from(cell)][direction as usize]
    }

    pub fn letter(&self, cell: Cell) -> Letter {
        self.letters[usize::from(cell)]
    }

    /// Whether `word` would stand apart at `spot`: it shares at most one square with each other word,
    /// and that is never the whole of either.
    pub fn stands_apart(&self, word: usize, spot: Spot) -> bool {
        let cells = self.cells(word, spot);
        for (index, &cell) in cells.iter().enumerate() {
            for other in self.owners(cell) {
                let is_whole_word = cells.len() == 1 || self.words[*other].len() == 1;
                let meets_again = |&later: &Cell| later != cell && self.owners(later).contains(other);
                if is_whole_word || cells[index + 1..].iter().any(meets_again) {
                    return false;
                }
            }
        }
        true
    }

    /// Writes `word` at a spot where the tape says that it fits.
    pub fn place(&mut self, word: usize, spot: Spot) {
        for (offset, &letter) in self.words[word].on_tape(spot.direction).iter().enumerate() {
            let cell = self.cells(word, spot)[offset];
            if self.owners(cell).is_empty() {
                self.tape.toggle(cell, letter);
                self.letters[usize::from(cell)] = letter;
                self.covered += 1;
            }
            self.owners[usize::from(cell)].push(word);
        }
        self.uses[spot.direction as usize] += 1;
        self.spots[word] = Some(spot);
    }

    /// Takes `word` off the board, if it is on it.
    pub fn lift(&mut self, word: usize) {
        let Some(spot) = self.spots[word].take() else { return };
        for offset in 0..self.words[word].len() {
            let cell = self.cells(word, spot)[offset];
            self.owners[usize::from(cell)].retain(|&owner| owner != word);
            if self.owners(cell).is_empty() && self.letter(cell) != BLANK {
                self.tape.toggle(cell, std::mem::replace(&mut self.letters[usize::from(cell)], BLANK));
                self.covered -= 1;
            }
        }
        self.uses[spot.direction as usize] -= 1;
    }

    /// Puts each word of `moves` at its spot, or off the board.
    pub fn arrange(&mut self, moves: &[(usize, Option<Spot>)]) {
        for &(word, _) in moves {
            self.lift(word);
        }
        for &(word, spot) in moves {
            if let Some(spot) = spot {
                self.place(word, spot);
            }
        }
    }

    /// Whether no stray runs through the squares that `word` has, or had, at `spot`.
    pub fn is_clean(&self, word: usize, spot: Spot) -> bool {
        self.cells(word, spot).iter().all(|&cell| self.strays_through(cell).is_empty())
    }

    /// The listed or offensive words that run through `cell` by accident.
    pub fn strays_through(&self, cell: Cell) -> Vec<Stray> {
        let mut strays = Vec::new();
        if self.letter(cell) == BLANK {
            return strays;
        }
        let mut run = Vec::with_capacity(2 * self.unwanted.longest());
        for direction in Compass::FORWARD {
            run.clear();
            run.extend(self.written_from(cell, direction.opposite()));
            run.reverse();
            let middle = run.len() - 1;
            run.extend(self.written_from(cell, direction).skip(1));
            self.unwanted.scan(run.iter().map(|&cell| self.letter(cell)), |pattern, range| {
                // Each word is two patterns, and the offensive ones come after the listed ones.
                let listed = self.words.get(pattern / 2);
                if range.contains(&middle) && !self.is_inside_a_word(&run[range.clone()], listed) {
                    strays.push(Stray { cells: run[range].to_vec(), is_listed: listed.is_some() });
                }
            });
        }
        strays
    }

    /// `cell` and the squares after it, up to a blank or the length of the longest unwanted word.
    fn written_from(&self, cell: Cell, direction: Compass) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), move |&cell| self.neighbour(cell, direction))
            .take_while(|&cell| self.letter(cell) != BLANK)
            .take(self.unwanted.longest())
    }

    /// Whether one hidden word accounts for `cells`, which spell the `listed` word or an offensive one.
    fn is_inside_a_word(&self, cells: &[Cell], listed: Option<&Word>) -> bool {
        self.owners(cells[0]).iter().any(|owner| {
            let hidden = &self.words[*owner];
            cells.iter().all(|&cell| self.owners(cell).contains(owner))
                && listed.is_none_or(|word| {
                    word.len() < hidden.len() || hidden.spellings.contains(&word.spellings[0])
                })
        })
    }
}
