//! What `fill` and `design` say about the weak points of a fill.

use super::output;
use crate::fill::{Fill, Related, Rules};
use crate::puzzle::{Entry, Labeling};
use crate::text::{counted, some_of};
use crate::words::{Lexicon, related};

/// Names the words that are below the aim. `sought` is what was looked for: "fill" or "grid".
pub(super) fn low_scores(fill: &Fill, rules: Rules, sought: &str) {
    let aim = rules.aim();
    let floor = fill.words.iter().map(|&(_, score)| score).fold(rules.floor(), Ord::min);
    let names: Vec<String> =
        fill.below(aim).map(|(entry, score)| format!("{} ({score})", name(entry, fill))).collect();
    if !names.is_empty() {
        output::report(&format!(
            "found no {sought} with every word at {aim}, so went down to {floor} for {}: {}",
            counted(names.len(), "entry"),
            some_of(&names)
        ));
    }
}

/// Names the related entries that were to be avoided. Two that were both given are their maker's choice.
pub(super) fn related_entries(
    fill: &Fill,
    labeling: &Labeling,
    lexicon: &Lexicon,
    rules: Rules,
    was_given: impl Fn(&Entry) -> bool,
) {
    if rules.related != Related::Avoid {
        return;
    }
    let names: Vec<String> = related::pairs(&fill.grid, labeling, lexicon)
        .iter()
        .filter(|pair| !(was_given(&pair.first) && was_given(&pair.second)))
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

fn name(entry: &Entry, fill: &Fill) -> String {
    format!("{entry} {}", entry.answer(&fill.grid).unwrap_or_default())
}
