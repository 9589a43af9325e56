//! What `crossedit fill` says about the fill that it has made.

use crate::cli::output;
use crate::fill::{Fill, Related, Rules};
use crate::puzzle::{Entry, Puzzle};
use crate::text::{counted, some_of};
use crate::words::{Lexicon, related};

/// Names the words that are below the aim.
pub(super) fn low_scores(fill: &Fill, rules: Rules) {
    let aim = rules.aim();
    let floor = fill.words.iter().map(|&(_, score)| score).fold(rules.floor(), Ord::min);
    let names: Vec<String> =
        fill.below(aim).map(|(entry, score)| format!("{} ({score})", name(entry, fill))).collect();
    if !names.is_empty() {
        output::report(&format!(
            "found no fill with every word at {aim}, so went down to {floor} for {}: {}",
            counted(names.len(), "entry"),
            some_of(&names)
        ));
    }
}

/// Names the related entries that were to be avoided. Two that `puzzle` already had are its maker's choice.
pub(super) fn related_entries(fill: &Fill, puzzle: &Puzzle, lexicon: &Lexicon, rules: Rules) {
    if rules.related != Related::Avoid {
        return;
    }
    let is_new = |entry: &Entry| entry.answer(puzzle.grid()).is_none();
    let names: Vec<String> = related::pairs(&fill.grid, &puzzle.label(), lexicon)
        .iter()
        .filter(|pair| is_new(&pair.first) || is_new(&pair.second))
        .map(|pair| format!("{} with {}", name(&pair.first, fill), name(&pair.second, fill)))
        .collect();
    if !names.is_empty() {
        output::report(&format!(
            "kept {} of related entries: {}",
            counted(names.len(), "pair"),
            some_of(&names)
        ));
    }
}

/// Says how many of the `wanted` preferred words are in, and names them all.
pub(super) fn preferred_words(fill: &Fill, wanted: usize) {
    let answers: Vec<String> = fill.preferred.iter().filter_map(|entry| entry.answer(&fill.grid)).collect();
    let colon = if answers.is_empty() { "" } else { ": " };
    output::report(&format!("{}{colon}{}", preferred_count(fill, wanted), answers.join(", ")));
}

/// "3 of 40 preferred words, 17 letters".
pub(super) fn preferred_count(fill: &Fill, wanted: usize) -> String {
    let letters = counted(fill.preferred_letters(), "letter");
    format!("{} of {}, {letters}", fill.preferred.len(), counted(wanted, "preferred word"))
}

fn name(entry: &Entry, fill: &Fill) -> String {
    format!("{entry} {}", entry.answer(&fill.grid).unwrap_or_default())
}
