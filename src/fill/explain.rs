//! Saying where and why a grid has no fill. Each claim made here is itself proved.

use std::collections::{HashMap, HashSet};

use super::portfolio::{Answer, solve};
use super::problem::{Problem, Role};
use super::result::Impossible;
use super::state::{State, Work};
use super::task::Task;
use crate::limits::Limits;
use crate::puzzle::{Entry, Position, Size};
use crate::text::counted;

/// The work allowed for proving that a part of the grid fails by itself.
const WORK_PER_PART: Work = 20_000;

/// How many crossings away from the trouble a part may reach.
const MOST_RINGS: usize = 4;

/// Two complete entries that are the same word.
pub(super) fn placed_twice(task: &Task<'_>) -> Option<Impossible> {
    let mut seen = HashMap::new();
    task.placed.iter().filter(|(_, word)| !word.is_empty()).find_map(|(entry, word)| {
        let first = seen.insert(word, entry)?;
        Some(Impossible {
            entries: vec![*first, *entry],
            message: format!("{first} and {entry} are both {word}"),
        })
    })
}

pub(super) fn matches_nothing(task: &Task<'_>, entries: Vec<Entry>) -> Impossible {
    let first = format!("{} {} matches nothing", entries[0], task.grid.pattern(entries[0].span(), "?"));
    let message = match entries.len() - 1 {
        0 => first,
        1 => format!("{first}, nor does {} {}", entries[1], task.grid.pattern(entries[1].span(), "?")),
        others => format!("{first}, nor do {}", counted(others, "other entry")),
    };
    Impossible { entries, message }
}

/// The entries that no usable word fits, whatever crosses them.
pub(super) fn unmatched(problem: &Problem<'_>, limits: Limits<'_>) -> Vec<Entry> {
    let state = State::new(problem, limits);
    let slots = problem.slots.iter().enumerate().filter(|(slot, _)| state.count(*slot) == 0);
    let mut entries: Vec<Entry> = slots.map(|(_, slot)| slot.entry).collect();
    entries.sort_by_key(Entry::span);
    entries
}

/// Explains `problem`, which was refuted at words of `floor` or more, with most trouble at slot `hardest`.
pub(super) fn explain(problem: &Problem<'_>, hardest: Option<usize>, limits: Limits<'_>) -> Impossible {
    let task = problem.task;
    let unmatched = unmatched(problem, limits);
    if !unmatched.is_empty() {
        return matches_nothing(task, unmatched);
    }
    if let Some((entries, words)) = problem.shortage() {
        let how_many = counted(entries.len(), "entry");
        let words = counted(words, "word");
        let message = format!("{how_many} are as long as {}, with only {words} for them", entries[0]);
        return Impossible { entries, message };
    }
    let hardest = problem.slots[hardest.unwrap_or(0)].entry;
    let around = std::iter::once(&hardest).chain(task.crossings(&hardest));
    let around: Vec<Entry> = around.filter(|entry| task.has_target(entry)).copied().collect();
    match failing_part(problem, hardest, limits) {
        Some(entries) => {
            let place = place_of(&around, task.grid.size());
            Impossible { entries, message: format!("{place} cannot be filled, around {hardest}") }
        }
        None => Impossible {
            entries: around,
            message: format!("the words cannot all be fitted together; it is tightest around {hardest}"),
        },
    }
}

/// Entries around `centre` that cannot be filled even without the rest, if they are quickly found.
fn failing_part(problem: &Problem<'_>, centre: Entry, limits: Limits<'_>) -> Option<Vec<Entry>> {
    let task = problem.task;
    let mut part = vec![centre];
    let mut spans = HashSet::from([centre.span()]);
    for _ in 0..MOST_RINGS {
        let ring = part.iter().flat_map(|entry| task.crossings(entry)).filter(|entry| task.has_target(entry));
        let ring: Vec<Entry> = ring.filter(|entry| spans.insert(entry.span())).copied().collect();
        part.extend(ring);
        if part.len() == problem.slots.len() {
            return None;
        }
        let role = |entry: &Entry| if spans.contains(&entry.span()) { Role::Required } else { Role::Ignored };
        let smaller = Problem::new(task, task.rules.floor(), role);
        if let Answer::Refuted(_) = solve(&smaller, 0, 1, WORK_PER_PART, limits).ok()?? {
            part.sort_by_key(Entry::span);
            return Some(part);
        }
    }
    None
}

/// What people call the part of the grid in which `entries` mostly lie.
fn place_of(entries: &[Entry], size: Size) -> &'static str {
    const PLACES: [[&str; 3]; 3] = [
        ["the top left corner", "the top", "the top right corner"],
        ["the left side", "the middle", "the right side"],
        ["the bottom left corner", "the bottom", "the bottom right corner"],
    ];
    let squares: Vec<Position> = entries.iter().flat_map(|entry| entry.span().positions()).collect();
    // Which third of a side holds the mean of the squares' centres, which is `sum / squares + 1/2`.
    let third = |sum: usize, side: usize| (6 * sum + 3 * squares.len()) / (2 * side * squares.len());
    let (rows, cols) = squares.iter().fold((0, 0), |(rows, cols), at| (rows + at.row, cols + at.col));
    PLACES[third(rows, size.rows())][third(cols, size.cols())]
}
