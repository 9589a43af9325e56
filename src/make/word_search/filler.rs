//! Filling the squares that no word covers: first the message, then letters that spell nothing.

use fastrand::Rng;

use super::board::{Board, Word};
use super::matcher::{Alphabet, BLANK, Letter};
use super::pack::Packer;
use super::tape::Cell;
use crate::limits::{Interrupted, Limits};
use crate::puzzle::spelling;
use crate::puzzle::word_search::Compass;

/// How many times a word is moved to break up something that the message spells.
const MESSAGE_TRIES: usize = 300;
/// How many letters are drawn for a square before each is tried in turn.
const DRAWS: usize = 4;
/// How many times a square that no letter suits has its neighbours filled afresh.
const SECOND_CHANCES: u8 = 3;
/// How many code points on each side of a letter are taken to be of its script.
const SCRIPT_REACH: u32 = 12;

/// Writes `message` in the first unused squares. Where it would spell a listed or offensive word,
/// a word is moved across that place; if that never helps, it is written anyway.
pub(super) fn write_message(
    packer: &mut Packer,
    message: &[Letter],
    limits: Limits<'_>,
) -> Result<(), Interrupted> {
    for tries_left in (0..MESSAGE_TRIES).rev() {
        limits.check()?;
        let board = &mut packer.board;
        let cells: Vec<Cell> = unused(board).take(message.len()).collect();
        for (&cell, &letter) in cells.iter().zip(message) {
            board.letters[usize::from(cell)] = letter;
        }
        // The message's own wording is its author's business, as with the ASS in CLASS.
        let is_own_wording = |run: &[Cell]| cells.windows(run.len()).any(|window| window == run);
        let mut strays = cells.iter().flat_map(|&cell| board.strays_through(cell));
        let stray = strays.find(|stray| stray.is_listed || !is_own_wording(&stray.cells));
        let Some(stray) = stray else { break };
        if tries_left == 0 {
            break;
        }
        for &cell in &cells {
            board.letters[usize::from(cell)] = BLANK;
        }
        let cell = stray.cells[packer.random.usize(..stray.cells.len())];
        packer.move_a_word_onto(cell);
    }
    Ok(())
}

/// The letters that filler is made of.
pub(super) struct Filler {
    /// Every letter of every word, so that filler has their frequencies.
    pool: Vec<Letter>,
    /// Each of those once.
    own: Vec<Letter>,
    /// Others of the same script, for a square where each of the words' own would spell something.
    spare: Vec<Letter>,
}

impl Filler {
    pub fn new(words: &[Word], alphabet: &mut Alphabet) -> Self {
        let mut pool: Vec<Letter> =
            words.iter().flat_map(|word| word.on_tape(Compass::East)).copied().collect();
        if pool.is_empty() {
            pool = alphabet.add_word(&('A'..='Z').collect::<String>());
        }
        let mut own = pool.clone();
        own.sort_unstable();
        own.dedup();
        let script = script_around(alphabet.text(own[0]).chars().next().unwrap_or('A'));
        let mut spare = alphabet.add_word(&script);
        spare.retain(|letter| own.binary_search(letter).is_err());
        Self { pool, own, spare }
    }

    pub fn fill(&self, board: &mut Board, random: &mut Rng, limits: Limits<'_>) -> Result<(), Interrupted> {
        let mut pending: Vec<Cell> = unused(board).collect();
        // A square with chances left is filler, and so may be filled afresh.
        let mut chances = vec![0; board.letters.len()];
        for &cell in &pending {
            chances[usize::from(cell)] = SECOND_CHANCES;
        }
        while let Some(cell) = pending.pop() {
            limits.check()?;
            let mut drawn = (0..DRAWS).map(|_| self.pool[random.usize(..self.pool.len())]);
            if drawn.any(|letter| suits(board, cell, letter)) || try_each(board, cell, &self.own, random) {
                continue;
            }
            if chances[usize::from(cell)] == 0 {
                // If even these fail the last one stays, and the survey reports the doubled word.
                try_each(board, cell, &self.spare, random);
                continue;
            }
            chances[usize::from(cell)] -= 1;
            for near in Compass::ALL.map(|direction| board.neighbour(cell, direction)).into_iter().flatten() {
                if near != cell && chances[usize::from(near)] > 0 && board.letter(near) != BLANK {
                    board.letters[usize::from(near)] = BLANK;
                    pending.push(near);
                }
            }
            pending.push(cell);
        }
        Ok(())
    }
}

fn unused(board: &Board) -> impl Iterator<Item = Cell> {
    board.open.iter().copied().filter(|&cell| board.letter(cell) == BLANK)
}

/// Writes `letter`, and says whether it spells nothing.
fn suits(board: &mut Board, cell: Cell, letter: Letter) -> bool {
    board.letters[usize::from(cell)] = letter;
    board.strays_through(cell).is_empty()
}

/// Tries `letters` in turn from a random one, until one spells nothing.
fn try_each(board: &mut Board, cell: Cell, letters: &[Letter], random: &mut Rng) -> bool {
    let (early, late) = letters.split_at(random.usize(..=letters.len()));
    late.iter().chain(early).any(|&letter| suits(board, cell, letter))
}

/// The letters that Unicode keeps beside `letter`, which are of its script.
fn script_around(letter: char) -> String {
    match letter {
        '0'..='9' => ('0'..='9').collect(),
        ..='\u{24f}' => ('A'..='Z').collect(),
        _ => {
            let near =
                (letter as u32 - SCRIPT_REACH..=letter as u32 + SCRIPT_REACH).filter_map(char::from_u32);
            near.map(|near| spelling::spelt(&near.to_string()) + " ").collect()
        }
    }
}
