//! The checks that need no letters: lengths, crossings, connection, symmetry and limits.

use super::finding::{Report, brief, listed};
use super::regions::regions;
use super::{Checking, Level, Profile, Rule};
use crate::puzzle::{Direction, Entry, Grid, Labeling, Position, Puzzle, Symmetry};
use crate::text::counted;

pub(super) fn check(puzzle: &Puzzle, labeling: &Labeling, profile: &Profile, report: &mut Report) {
    let grid = puzzle.grid();
    for entry in short_entries(labeling, profile) {
        report.add(Rule::ShortEntry, Level::Error, entry.span().positions(), || {
            format!("{entry} has {} letters; the minimum is {}", entry.length(), profile.min_length)
        });
    }
    check_crossings(grid, labeling, profile.checking, report);
    check_connection(grid, labeling, report);
    check_symmetry(puzzle, profile, report);
    check_limits(grid, labeling, profile, report);
    let empty: Vec<_> = grid.squares().filter(|(_, square)| square.is_unfilled()).map(|(at, _)| at).collect();
    if let (Some(&first), count) = (empty.first(), empty.len()) {
        report.add(Rule::Unfilled, Level::Warning, empty, || {
            let lead = if count > 1 { "the first " } else { "" };
            format!("{}, {lead}{}", counted(count, "empty square"), place(first, labeling))
        });
    }
}

pub(super) fn short_entries<'a>(
    labeling: &'a Labeling,
    profile: &Profile,
) -> impl Iterator<Item = &'a Entry> {
    labeling.all_entries().filter(|entry| entry.length() < profile.min_length)
}

fn is_checked(position: Position, labeling: &Labeling) -> bool {
    Direction::BOTH.iter().all(|&direction| labeling.entry_at(position, direction).is_some())
}

/// The white squares that are not in two entries.
pub(super) fn unchecked_squares(grid: &Grid, labeling: &Labeling) -> impl Iterator<Item = Position> {
    grid.squares().filter(|&(at, square)| square.is_open() && !is_checked(at, labeling)).map(|(at, _)| at)
}

/// The entries that break `checking`, each with the reason.
pub(super) fn underchecked_entries(
    labeling: &Labeling,
    checking: Checking,
) -> impl Iterator<Item = (&Entry, &'static str)> {
    let mut checked = Vec::new();
    labeling.all_entries().filter_map(move |entry| {
        checked.clear();
        checked.extend(entry.span().positions().map(|at| is_checked(at, labeling)));
        Some((entry, checking.fault(&checked)?))
    })
}

fn check_crossings(grid: &Grid, labeling: &Labeling, checking: Checking, report: &mut Report) {
    match checking {
        Checking::Any => {}
        Checking::Half => {
            for (entry, fault) in underchecked_entries(labeling, checking) {
                let squares = entry.span().positions().filter(|&at| !is_checked(at, labeling));
                report.add(Rule::Unchecked, Level::Error, squares, || format!("{entry} {fault}"));
            }
        }
        Checking::Full => {
            let squares: Vec<_> = unchecked_squares(grid, labeling).collect();
            let Some(&first) = squares.first() else { return };
            let entries: Vec<_> = underchecked_entries(labeling, checking).map(|(entry, _)| entry).collect();
            let place =
                if entries.is_empty() { format!("at {first}") } else { format!("in {}", listed(&entries)) };
            let message = format!("{}, {place}", counted(squares.len(), "unchecked square"));
            report.add(Rule::Unchecked, Level::Error, squares, || message);
        }
    }
}

fn check_connection(grid: &Grid, labeling: &Labeling, report: &mut Report) {
    for region in regions(grid).into_iter().skip(1) {
        let (first, count) = (region[0], region.len());
        report.add(Rule::Disconnected, Level::Error, region, || match entry_through(first, labeling) {
            Some(entry) => format!("{count} squares around {entry} are cut off from the rest"),
            None => format!("the square at {first} is cut off from the rest"),
        });
    }
}

fn check_symmetry(puzzle: &Puzzle, profile: &Profile, report: &mut Report) {
    let (grid, allowed) = (puzzle.grid(), &profile.symmetries);
    if allowed.is_empty() || allowed.iter().any(|symmetry| symmetry.holds_in(grid)) {
        return;
    }
    // The nearest symmetry is the one that the constructor most likely meant.
    let possible = allowed.iter().filter(|symmetry| symmetry.suits(grid.size()));
    let nearest = possible
        .map(|&symmetry| (symmetry, symmetry.breaches(grid).collect::<Vec<_>>()))
        .min_by_key(|(symmetry, squares)| (squares.len(), *symmetry != puzzle.symmetry()));
    let Some((symmetry, mut squares)) = nearest else {
        report.add(Rule::Asymmetric, Level::Error, [], || {
            format!("{} symmetry needs a square grid", allowed[0])
        });
        return;
    };
    squares.sort_unstable();
    squares.dedup();
    let own = puzzle.symmetry();
    // One stray block can make a mirror image by chance; its place is then the more useful thing to say.
    let message = match squares.len() {
        count if count > 2 && own != Symmetry::None && own.holds_in(grid) => {
            format!("the symmetry is {own}, but the rules ask for {}", kinds(allowed))
        }
        _ if symmetry != own => format!("needs {} symmetry ({})", kinds(allowed), squares[0]),
        1 => format!("{own} symmetry is broken at {}", squares[0]),
        count => format!("{own} symmetry is broken at {count} squares, from {}", squares[0]),
    };
    report.add(Rule::Asymmetric, Level::Error, squares, || message);
}

/// "rotational or left-right". The commonest kind comes first, whatever the profile's order.
fn kinds(allowed: &[Symmetry]) -> String {
    let mut allowed = allowed.to_vec();
    allowed.sort_by_key(|&symmetry| symmetry != Symmetry::Rotational);
    let names: Vec<&str> = allowed.iter().map(|symmetry| symmetry.name()).collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

fn check_limits(grid: &Grid, labeling: &Labeling, profile: &Profile, report: &mut Report) {
    let size = grid.size();
    for (rule, noun, count, limit) in [
        (Rule::WordCount, "words", labeling.word_count(), profile.max_words(size)),
        (Rule::BlockCount, "blocks", grid.block_count(), profile.max_blocks(size)),
    ] {
        if let Some(most) = limit.filter(|&most| count > most) {
            report.add(rule, Level::Error, [], || {
                format!(
                    "{count}/{most} {noun}: {} too many for {} at {size}",
                    count - most,
                    brief(&profile.name)
                )
            });
        }
    }
}

fn entry_through(position: Position, labeling: &Labeling) -> Option<&Entry> {
    Direction::BOTH.iter().find_map(|&direction| labeling.entry_at(position, direction))
}

/// "in 1-Across", or "at row 1, column 1" for a square in no entry.
fn place(position: Position, labeling: &Labeling) -> String {
    entry_through(position, labeling).map_or_else(|| format!("at {position}"), |entry| format!("in {entry}"))
}
