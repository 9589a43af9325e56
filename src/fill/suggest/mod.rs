//! What the editor shows beside the grid: each entry's candidates, and which of them lead to a fill.

mod rate;
mod survey;

pub(crate) use rate::{Prospect, Question, rate};
pub(crate) use survey::{Survey, survey};

use super::task::letters_of;
use crate::puzzle::{Grid, Position, Span};
use crate::words::{Lexicon, letters};

/// The letters that writing `word` in `span` puts in its empty squares, if it fits the filled ones.
pub(crate) fn placement(
    grid: &Grid,
    lexicon: &Lexicon,
    span: Span,
    word: &str,
) -> Option<Vec<(Position, String)>> {
    let word = lexicon.spelling().normalise(word);
    let mut rest = letters(&word);
    let mut written = Vec::new();
    for at in span.positions() {
        let square = grid.get(at)?;
        if square.is_unfilled() {
            written.push((at, rest.next()?.to_owned()));
        } else if !letters_of(square, lexicon).iter().all(|letter| rest.next() == Some(letter)) {
            return None;
        }
    }
    rest.next().is_none().then_some(written)
}
