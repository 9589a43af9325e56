//! Drawing lots for where the theme answers go, with the odds that a constructor would give.

use fastrand::Rng;

use super::frame::Frame;
use super::request::Theme;
use crate::puzzle::check::{Checking, Profile};
use crate::puzzle::{Direction, Grid, Numbering, Position, Puzzle, Span, Square, Symmetry};

/// How many draws are made before it seems that the answers do not fit.
const DRAWS: usize = 60;

/// What each departure from custom costs, in the units of [`super::style`].
const OUT_OF_ORDER: f32 = 2.5;
const RUNS_DOWN: f32 = 2.5;
const NEAR_THE_EDGE: f32 = 2.5;
const CLOSE_TOGETHER: f32 = 1.5;

/// The numbers of an answer and its partner, or of one that is its own partner.
type Group = Vec<usize>;

/// A grid with the theme in it, and what that placing costs.
pub(super) fn place(theme: &Theme, profile: &Profile, random: &mut Rng) -> Option<(Frame, f32)> {
    (0..DRAWS).find_map(|_| {
        let (grid, spans) = draw(theme, profile.checking == Checking::Half, random)?;
        let mut puzzle = Puzzle::new(grid, Numbering::Standard);
        puzzle.set_symmetry(theme.symmetry);
        puzzle.rules = Some(profile.name.clone());
        let mut frame = Frame::new(puzzle, profile);
        let is_sound = frame.lay_lattice(random) && frame.first_pattern().1;
        is_sound.then(|| (frame, cost(theme, &spans)))
    })
}

/// The grid, and each answer's span.
fn draw(theme: &Theme, is_lattice: bool, random: &mut Rng) -> Option<(Grid, Vec<Span>)> {
    let (mut grid, mut spans) = (Grid::new(theme.size), Vec::new());
    let groups = groups(theme, random);
    let bands = if mirrors_rows(theme.symmetry) { theme.answers.len() } else { groups.len() };
    let is_crowded = is_lattice || 3 * bands > theme.size.rows() + 1;
    let (rows, mut is_left) = (spread(bands, theme.size.rows(), random), random.bool());
    for (group, &row) in groups.iter().zip(&rows) {
        let mut wanders = random.u8(..24) < if is_crowded { 12 } else { 1 };
        is_left ^= random.u8(..6) > 0;
        let (next, places) = (0..DRAWS).find_map(|tries| {
            wanders |= tries > 3;
            let span = match (wanders, theme.answers[group[0]].len()) {
                (false, length) => in_row(theme, group, row, is_left, length, random),
                (true, length) => anywhere(theme, group, length, random)?,
            };
            write(theme, &grid, group, span)
        })?;
        grid = next;
        spans.extend(group.iter().copied().zip(places));
    }
    spans.sort_unstable();
    Some((grid, spans.into_iter().map(|(_, span)| span).collect()))
}

fn mirrors_rows(symmetry: Symmetry) -> bool {
    matches!(symmetry, Symmetry::Rotational | Symmetry::Quarter | Symmetry::UpDown)
}

/// The answers in groups, from the top down. Half of the draws keep as near as they can to the order given.
fn groups(theme: &Theme, random: &mut Rng) -> Vec<Group> {
    let (keeps_order, mut groups) = (random.bool(), Vec::new());
    for (length, mut numbers) in theme.by_length() {
        if !keeps_order {
            random.shuffle(&mut numbers);
        }
        let stand_alone = theme.symmetry == Symmetry::None
            || theme.symmetry == Symmetry::LeftRight && length % 2 == theme.size.cols() % 2;
        while let Some(last) = numbers.pop() {
            let is_single = stand_alone || numbers.is_empty();
            groups.push(if is_single { vec![last] } else { vec![numbers.remove(0), last] });
        }
    }
    groups.sort_unstable();
    if !keeps_order {
        random.shuffle(&mut groups);
    }
    groups.sort_by_key(|group| mirrors_rows(theme.symmetry) && group.len() == 1);
    groups
}

/// `count` rows at about even steps, starting from the third or a little lower.
fn spread(count: usize, rows: usize, random: &mut Rng) -> Vec<usize> {
    let lowest_start = (rows / (count + 1)).clamp(3, 5);
    let margin = if rows < 9 { random.usize(..rows / 2) } else { random.usize(2..=lowest_start) };
    let step = (rows - 1).saturating_sub(2 * margin) as f32 / count.saturating_sub(1).max(1) as f32;
    let row = |band: usize| match band {
        0 => margin,
        _ => (margin as f32 + band as f32 * step + 1.6 * (random.f32() - 0.5)).round() as usize,
    };
    (0..count).map(row).map(|row| row.min(rows - 1)).collect()
}

/// Usually against a side of the grid. An answer that is its own partner is centred.
fn in_row(theme: &Theme, group: &Group, row: usize, is_left: bool, length: usize, random: &mut Rng) -> Span {
    let spare = theme.size.cols() - length;
    let indent = if random.u8(..6) == 0 { random.usize(..=spare / 2) } else { 0 };
    let col = if is_left { indent } else { spare - indent };
    let middle = theme.size.rows() / 2;
    let (row, col) = match (group.len(), theme.symmetry) {
        (1, Symmetry::Rotational | Symmetry::Quarter) => (middle, spare / 2),
        (1, Symmetry::UpDown) => (middle, col),
        (1, Symmetry::LeftRight) => (row, spare / 2),
        _ => (row, col),
    };
    Span { direction: Direction::Across, start: Position::new(row, col), length }
}

fn anywhere(theme: &Theme, group: &Group, length: usize, random: &mut Rng) -> Option<Span> {
    let (cols, rows) = (theme.size.cols(), theme.size.rows());
    if group.len() == 1 || random.bool() {
        return Some(in_row(theme, group, random.usize(..rows), random.bool(), length, random));
    }
    let spare = rows.checked_sub(length)?;
    let row = random.choice([0, spare, random.clone().usize(..=spare)])?;
    Some(Span { direction: Direction::Down, start: Position::new(row, random.usize(..cols)), length })
}

/// `grid` with `group` in `span` and its partner, and blocks at their ends, unless something is in the way.
fn write(theme: &Theme, grid: &Grid, group: &Group, span: Span) -> Option<(Grid, Vec<Span>)> {
    let (size, mut grid) = (theme.size, grid.clone());
    let pairing = if theme.symmetry == Symmetry::Quarter { Symmetry::Rotational } else { theme.symmetry };
    let mut spans: Vec<Span> = pairing.span_orbit(span, size).collect();
    spans.sort_unstable();
    spans.dedup();
    if spans.len() != group.len() {
        return None;
    }
    for (&number, span) in group.iter().zip(&spans) {
        if grid.answer(*span).is_some() {
            return None;
        }
        for (at, letter) in span.positions().zip(&theme.answers[number]) {
            if !grid[at].is_unfilled() && grid[at].text() != letter {
                return None;
            }
            grid[at].set_text(letter);
            grid[at].set_locked(true);
        }
    }
    let ends = [span.start.behind(span.direction), Some(span.end().ahead(span.direction, 1))];
    for end in ends.into_iter().flatten().filter(|&end| size.contains(end)) {
        for at in theme.symmetry.orbit(end, size) {
            if grid[at].is_locked() {
                return None;
            }
            grid[at] = Square::BLACK;
        }
    }
    Some((grid, spans))
}

fn cost(theme: &Theme, spans: &[Span]) -> f32 {
    let (rows, mut total) = (theme.size.rows(), 0.0);
    let is_across = |span: &Span| span.direction == Direction::Across;
    let price = |applies: bool, price: f32| if applies { price } else { 0.0 };
    for (number, span) in spans.iter().enumerate() {
        let row = span.start.row;
        total += price(!is_across(span), RUNS_DOWN);
        total += price(is_across(span) && rows >= 9 && row.min(rows - 1 - row) < 2, NEAR_THE_EDGE);
        total += price(number > 0 && span.start < spans[number - 1].start, OUT_OF_ORDER);
        for other in spans[..number].iter().filter(|other| is_across(span) && is_across(other)) {
            total += CLOSE_TOGETHER * [1.0, 2.0, 0.3].get(row.abs_diff(other.start.row)).unwrap_or(&0.0);
        }
    }
    total
}
