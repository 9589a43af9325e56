//! Where the words are, as both commands report it. The words are spelt as in the grid.

use serde_json::{Value, json};

use crate::make::word_search::Hit;
use crate::puzzle::{Grid, Position};

/// What both commands print for `--json`. `hits` has those of each of `words`.
pub(super) fn json(grid: &Grid, words: &[String], hits: &[Vec<Hit>]) -> Value {
    let letter =
        |row, col| Some(grid[Position::new(row, col)].text()).filter(|text| !text.is_empty()).unwrap_or(".");
    let row = |row| (0..grid.size().cols()).map(|col| letter(row, col)).collect::<String>();
    let located = |(word, hit): (&String, &Hit)| {
        json!({
            "word": word,
            "row": hit.start.row,
            "col": hit.start.col,
            "direction": hit.direction.name(),
        })
    };
    json!({
        "grid": (0..grid.size().rows()).map(row).collect::<Value>(),
        "words": each_hit(words, hits).map(located).collect::<Value>(),
        "missing": missing(words, hits).cloned().collect::<Value>(),
    })
}

pub(super) fn each_hit<'a>(
    words: &'a [String],
    hits: &'a [Vec<Hit>],
) -> impl Iterator<Item = (&'a String, &'a Hit)> {
    words.iter().zip(hits).flat_map(|(word, hits)| hits.iter().map(move |hit| (word, hit)))
}

pub(super) fn missing<'a>(words: &'a [String], hits: &'a [Vec<Hit>]) -> impl Iterator<Item = &'a String> {
    words.iter().zip(hits).filter(|(_, hits)| hits.is_empty()).map(|(word, _)| word)
}
