//! A word search as the player takes it. Squares are named by their index in reading order.

use serde_json::{Value, json};

use crate::make::word_search::Hit;
use crate::print::content::{Hunt, Job, Quarry};
use crate::puzzle::Square;

/// `None` if no word is in the grid.
pub(super) fn game(job: &Job<'_>, hunt: &Hunt<'_>) -> Option<Value> {
    let grid = job.puzzle.grid();
    let size = grid.size();
    let place = |hit: &Hit| {
        let strokes =
            hit.strokes(size).into_iter().map(|(from, to)| [size.index_of(from), size.index_of(to)]);
        json!({ "strokes": strokes.collect::<Vec<_>>(), "step": hit.direction.delta() })
    };
    let word = |quarry: &Quarry| {
        json!({
            "word": quarry.word,
            "clue": quarry.clue,
            "places": hunt.survey.hits[quarry.index].iter().map(place).collect::<Value>(),
        })
    };
    let words: Vec<Value> = hunt.quarries().iter().map(word).collect();
    if words.is_empty() {
        return None;
    }
    let letter = |square: &Square| square.is_open().then(|| hunt.letter(square.text()));
    let message_squares = hunt.survey.message_squares.iter().map(|&at| size.index_of(at));
    Some(json!({
        "letters": grid.squares().map(|(_, square)| letter(square)).collect::<Value>(),
        "words": words,
        "listName": hunt.list_name(),
        "ways": hunt.ways(),
        "messageName": job.wording.secret_message,
        "message": hunt.message(),
        "messageSquares": message_squares.collect::<Value>(),
    }))
}
