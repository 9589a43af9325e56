//! Putting words into the grid, with what the lists know of their clues.

use crate::editor::crossword::cluing::clued_entry;
use crate::editor::document::Document;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::fill::suggest;
use crate::puzzle::check::Checking;
use crate::puzzle::{Clue, Entry, Grid, Puzzle};
use crate::words::Lexicon;

/// `grid` with `word` in `entry`, if it fits there.
pub(super) fn grid_holding(grid: &Grid, entry: Entry, lexicon: &Lexicon, word: &str) -> Option<Grid> {
    let mut holding = grid.clone();
    for (at, letter) in suggest::placement(grid, lexicon, entry.span(), word)? {
        holding[at].set_text(&letter);
    }
    Some(holding)
}

/// Makes `filled` the grid. Preferred words that it adds bring their clues.
pub(super) fn take_fill(document: &mut Document, lexicon: &Lexicon, filled: Grid) {
    document.change("fill", |puzzle| {
        puzzle.edit_grid(|grid| *grid = filled);
        attach_preferred_clues(puzzle, lexicon);
    });
}

/// Makes `filled` the grid, which has `word` in `entry`. Where clues give lengths, a phrase's clue gets its own.
pub(super) fn take_word(
    document: &mut Document,
    lexicon: &Lexicon,
    filled: Grid,
    entry: Entry,
    word: &str,
) -> Option<Message> {
    let text = lexicon.text(word);
    let lengths = lexicon.spelling().enumeration(&text);
    let gives_lengths = document.profile().checking == Checking::Half
        || document.puzzle().clues().all().any(|clue| !clue.enumeration.is_empty());
    let is_linked = document.link_head(&entry).is_some()
        || document.clue_of(&entry).is_some_and(|clue| !clue.linked.is_empty());
    let sets_lengths = gives_lengths && !is_linked;
    document.change("word", |puzzle| {
        puzzle.edit_grid(|grid| *grid = filled);
        attach_preferred_clues(puzzle, lexicon);
        if sets_lengths {
            set_enumeration(puzzle, entry, &lengths);
        }
    });
    let is_phrase = lexicon.words_in(word).len() > 1;
    (is_phrase && !sets_lengths).then(|| {
        Message::info(format!("{text} ({lengths})."))
            .tip(Command::WordLengths, "adds those lengths to its clue")
    })
}

/// Gives the entry's clue the lengths of the words in its answer, as the lists have them.
pub(crate) fn give_word_lengths(
    document: &mut Document,
    lexicon: Option<&Lexicon>,
) -> Result<Message, Message> {
    let lexicon = lexicon.ok_or(Message::info("The word lists are still loading."))?;
    let entry = clued_entry(document)?;
    let clue = document.clue_of(&entry).cloned().unwrap_or_default();
    let answer =
        clue.answer(entry.span(), document.grid()).ok_or(Message::info("Fill in the answer first."))?;
    let text = lexicon.text(&answer);
    let lengths = lexicon.spelling().enumeration(&text);
    document.change("change of lengths", |puzzle| set_enumeration(puzzle, entry, &lengths));
    Ok(Message::info(format!("The clue for {text} ends in ({lengths}).")))
}

fn set_enumeration(puzzle: &mut Puzzle, entry: Entry, lengths: &str) {
    puzzle.edit_clues(|clues| {
        let clue = clues.get(entry.span()).cloned().unwrap_or_default();
        clues.set(entry.span(), Clue { enumeration: lengths.to_owned(), ..clue });
    });
}

fn attach_preferred_clues(puzzle: &mut Puzzle, lexicon: &Lexicon) {
    let terms = puzzle.preferred().to_vec();
    puzzle.attach_clues(&terms, lexicon.spelling());
}
