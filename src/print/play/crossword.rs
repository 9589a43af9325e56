//! A crossword as the player takes it. Squares are named by their index in reading order.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde_json::{Value, json};

use crate::print::content::{Job, enclosed_gaps, starters};
use crate::puzzle::markup::{self, Run};
use crate::puzzle::{Direction, Entry, Position, Span, Spelling, Square};

/// `None` if the grid has no entry.
pub(super) fn game(job: &Job<'_>) -> Option<Value> {
    if job.labeling.word_count() == 0 {
        return None;
    }
    let indexes: HashMap<Span, usize> = job.labeling.all_entries().map(Entry::span).zip(0..).collect();
    let entries: Vec<Value> = job.labeling.all_entries().map(|own| entry(job, own, &indexes)).collect();
    Some(json!({
        "squares": squares(job),
        "entries": entries,
        "listNames": { "across": job.wording.across, "down": job.wording.down },
        "bankName": job.wording.word_bank,
        "bank": job.word_bank(),
        "task": job.is_fill_in().then_some(&job.wording.fit_words),
        "spellings": spellings(job),
    }))
}

fn squares(job: &Job<'_>) -> Vec<Value> {
    let grid = job.puzzle.grid();
    let gaps = enclosed_gaps(grid);
    let starters = starters(job);
    let shows_numbers = !job.is_fill_in();
    let square = |(at, square): (Position, &Square)| {
        let marks = [
            ("open", square.is_open()),
            ("black", square.is_black()),
            ("grey", square.is_black() && job.settings.grey),
            ("void", square.is_void()),
            ("gap", gaps.contains(&at)),
            ("circled", square.is_circled()),
            ("shaded", square.is_shaded()),
            ("bar-right", grid.has_bar(at, Direction::Across)),
            ("bar-below", grid.has_bar(at, Direction::Down)),
            ("given", starters.contains(&at)),
        ];
        json!({
            "marks": marks.iter().filter(|(_, has)| *has).map(|(mark, _)| *mark).collect::<Value>(),
            "number": if shows_numbers { job.labeling.number_at(at) } else { None },
            "answer": square.text(),
        })
    };
    grid.squares().map(square).collect()
}

fn entry(job: &Job<'_>, entry: &Entry, indexes: &HashMap<Span, usize>) -> Value {
    let size = job.puzzle.grid().size();
    let clue = job.puzzle.clues().get(entry.span());
    let index = |entry: &Entry| indexes[&entry.span()];
    let head = job.link_heads.get(&entry.span()).unwrap_or(entry);
    let references = clue.map(|clue| clue.live_references(&job.labeling)).unwrap_or_default();
    json!({
        "direction": entry.direction().to_string().to_lowercase(),
        "number": format!("{}{}", entry.number(), job.further_numbers(entry)),
        "name": job.wording.entry(entry),
        "clue": runs(&job.clue(entry)),
        "annotation": runs(&markup::parse(clue.map_or("", |clue| &clue.annotation))),
        "squares": entry.span().positions().map(|at| size.index_of(at)).collect::<Value>(),
        "chain": std::iter::once(head).chain(job.linked_entries(head)).map(index).collect::<Value>(),
        "references": references.iter().map(|reference| index(&reference.entry)).collect::<Value>(),
    })
}

fn runs(runs: &[Run]) -> Value {
    let run = |Run { text, emphasis }: &Run| json!({ "text": text, "bold": emphasis.bold, "italic": emphasis.italic });
    runs.iter().map(run).collect()
}

/// The Latin and Greek letters that a browser would put into capitals otherwise than this grid does,
/// such as `é` as E or a German `ä` as AE. An accented letter that is in the grid stays as it is.
fn spellings(job: &Job<'_>) -> BTreeMap<char, String> {
    let in_grid: BTreeSet<char> =
        job.puzzle.grid().squares().flat_map(|(_, square)| square.text().chars()).collect();
    let usual = Spelling::default().in_language(job.puzzle.language);
    let mut spellings = BTreeMap::new();
    for letter in ('a'..='z').chain('À'..='ſ').chain('Ά'..='ώ').filter(|letter| letter.is_alphabetic()) {
        let capital = Spelling::AS_WRITTEN.normalise(&letter.to_string());
        let is_in_grid = !letter.is_ascii() && capital.chars().all(|own| in_grid.contains(&own));
        let spelt = if is_in_grid { capital } else { usual.normalise(&letter.to_string()) };
        if spelt != letter.to_uppercase().to_string() {
            spellings.insert(letter, spelt);
        }
    }
    spellings
}
