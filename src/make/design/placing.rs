//! Choosing at random where the theme answers go, with the odds that a constructor would give.

use fastrand::Rng;

use super::frame::Frame;
use super::request::Theme;
use super::stacks;
use super::taste::{LONG, Taste};
use crate::puzzle::check::Profile;
use crate::puzzle::{Direction, Grid, Numbering, Position, Puzzle, Span, Square, Symmetry};

/// How many draws are made before it seems that the answers do not fit.
const DRAWS: usize = 60;

/// How many draws keep an answer to its usual row before it may go anywhere.
const DRAWS_IN_ROW: usize = 4;

/// The chance that an answer goes anywhere from the start, and the same where there are too few rows to go round.
const WANDERING: f32 = 0.04;
const WANDERING_IF_CROWDED: f32 = 0.5;

/// The chance that an answer keeps to the same side as the last, and that it stands away from its side.
const SAME_SIDE: f32 = 0.17;
const INDENTED: f32 = 0.17;

/// The chance that a long answer of a themeless is tried in the top stack.
const IN_THE_STACK: f32 = 0.7;

/// How many rows an answer may be from an even spacing, up and down together.
const JITTER: f32 = 1.6;

/// A grid with fewer rows has no room to keep its theme off the top two.
const FEWEST_ROWS_FOR_MARGIN: usize = 9;

/// What each departure from custom costs, in the units of [`super::taste`].
const OUT_OF_ORDER: f32 = 2.5;
const RUNS_DOWN: f32 = 2.5;
const NEAR_THE_EDGE: f32 = 2.5;
/// For two answers in one row, in rows that touch, and with one row between.
const CLOSE_TOGETHER: [f32; 3] = [1.5, 3.0, 0.45];

/// The numbers of an answer and its partner, or of one that is its own partner.
type Group = Vec<usize>;

/// A grid with the theme in it, and what that placing costs.
pub(super) fn place(
    theme: &Theme,
    profile: &Profile,
    taste: &Taste,
    random: &mut Rng,
) -> Option<(Frame, f32)> {
    (0..DRAWS).find_map(|_| {
        let (mut grid, spans) = draw(theme, taste.is_lattice, random)?;
        let included = include(theme, &mut grid, taste.is_themeless, random)?;
        let mut puzzle = Puzzle::new(grid, Numbering::Standard);
        puzzle.set_symmetry(theme.symmetry);
        puzzle.rules = Some(profile.name.clone());
        let mut frame = Frame::new(puzzle, profile);
        if !frame.lay_lattice(random) || !frame.first_pattern().1 {
            return None;
        }
        let stacks = if taste.is_themeless { stacks::reserve(&mut frame, &included, random) } else { 0.0 };
        Some((frame, cost(theme, &spans) + stacks))
    })
}

/// The grid, and each answer's span.
fn draw(theme: &Theme, is_lattice: bool, random: &mut Rng) -> Option<(Grid, Vec<Span>)> {
    let mut grid = Grid::new(theme.size);
    let mut spans = Vec::new();
    let groups = groups(theme, random);
    let bands = if mirrors_rows(theme.symmetry) { theme.answers.len() } else { groups.len() };
    // An answer wants two clear rows between it and the next.
    let is_crowded = is_lattice || 3 * bands > theme.size.rows() + 1;
    let rows = spread(bands, theme.size.rows(), random);
    let mut is_left = random.bool();
    for (group, &row) in groups.iter().zip(&rows) {
        let wanders = random.f32() < if is_crowded { WANDERING_IF_CROWDED } else { WANDERING };
        if random.f32() >= SAME_SIDE {
            is_left = !is_left;
        }
        let answers: Vec<&[String]> = group.iter().map(|&number| &theme.answers[number][..]).collect();
        let length = answers[0].len();
        let (next, places) = (0..DRAWS).find_map(|tries| {
            let span = if !wanders && tries < DRAWS_IN_ROW {
                in_row(theme, group.len(), row, is_left, length, random)
            } else {
                anywhere(theme, group.len(), length, random)?
            };
            let places = with_partner(theme, span);
            if places.len() != answers.len() {
                return None;
            }
            Some((write(theme, &grid, &answers, &places)?, places))
        })?;
        grid = next;
        spans.extend(group.iter().copied().zip(places));
    }
    spans.sort_unstable();
    Some((grid, spans.into_iter().map(|(_, span)| span).collect()))
}

/// Adds the answers whose partners stay empty, and returns their spans.
fn include(theme: &Theme, grid: &mut Grid, is_themeless: bool, random: &mut Rng) -> Option<Vec<Span>> {
    let mut spans = Vec::new();
    for answer in &theme.included {
        let length = answer.len();
        let seeks_stack =
            is_themeless && (LONG..=stacks::LONGEST).contains(&length) && random.f32() < IN_THE_STACK;
        let (next, span) = (0..DRAWS).find_map(|tries| {
            let span = if seeks_stack && tries == 0 {
                Span {
                    direction: Direction::Across,
                    start: Position::new(random.usize(..stacks::DEPTH), 0),
                    length,
                }
            } else {
                anywhere(theme, 2, length, random)?
            };
            Some((write(theme, grid, &[answer], &[span])?, span))
        })?;
        *grid = next;
        spans.push(span);
    }
    Some(spans)
}

fn mirrors_rows(symmetry: Symmetry) -> bool {
    matches!(symmetry, Symmetry::Rotational | Symmetry::Quarter | Symmetry::UpDown)
}

/// The answers in groups, from the top down. Half of the draws keep as near as they can to the order given.
fn groups(theme: &Theme, random: &mut Rng) -> Vec<Group> {
    let keeps_order = random.bool();
    let mut groups = Vec::new();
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
    let margin =
        if rows < FEWEST_ROWS_FOR_MARGIN { random.usize(..rows / 2) } else { random.usize(2..=lowest_start) };
    let step = (rows - 1).saturating_sub(2 * margin) as f32 / count.saturating_sub(1).max(1) as f32;
    let row = |band: usize| match band {
        0 => margin,
        _ => (margin as f32 + band as f32 * step + JITTER * (random.f32() - 0.5)).round() as usize,
    };
    (0..count).map(row).map(|row| row.min(rows - 1)).collect()
}

/// Usually against a side of the grid. An answer in a group of one is its own partner, and is centred.
fn in_row(
    theme: &Theme,
    in_group: usize,
    row: usize,
    is_left: bool,
    length: usize,
    random: &mut Rng,
) -> Span {
    let spare = theme.size.cols() - length;
    let indent = if random.f32() < INDENTED { random.usize(..=spare / 2) } else { 0 };
    let col = if is_left { indent } else { spare - indent };
    let middle = theme.size.rows() / 2;
    let (row, col) = match (in_group, theme.symmetry) {
        (1, Symmetry::Rotational | Symmetry::Quarter) => (middle, spare / 2),
        (1, Symmetry::UpDown) => (middle, col),
        (1, Symmetry::LeftRight) => (row, spare / 2),
        _ => (row, col),
    };
    Span { direction: Direction::Across, start: Position::new(row, col), length }
}

fn anywhere(theme: &Theme, in_group: usize, length: usize, random: &mut Rng) -> Option<Span> {
    let cols = theme.size.cols();
    let rows = theme.size.rows();
    if in_group == 1 || random.bool() {
        return Some(in_row(theme, in_group, random.usize(..rows), random.bool(), length, random));
    }
    let spare = rows.checked_sub(length)?;
    let between = random.usize(..=spare);
    let row = random.choice([0, spare, between])?;
    Some(Span { direction: Direction::Down, start: Position::new(row, random.usize(..cols)), length })
}

/// `span` and its partner in reading order, or `span` alone if it is its own.
fn with_partner(theme: &Theme, span: Span) -> Vec<Span> {
    let pairing = if theme.symmetry == Symmetry::Quarter { Symmetry::Rotational } else { theme.symmetry };
    let mut spans: Vec<Span> = pairing.span_orbit(span, theme.size).collect();
    spans.sort_unstable();
    spans.dedup();
    spans
}

/// `grid` with `answers` locked in `spans`, and blocks at their ends, unless something is in the way.
fn write(theme: &Theme, grid: &Grid, answers: &[&[String]], spans: &[Span]) -> Option<Grid> {
    let mut grid = grid.clone();
    for (answer, span) in answers.iter().zip(spans) {
        if grid.answer(*span).is_some() {
            return None;
        }
        for (at, text) in span.positions().zip(*answer) {
            if !grid[at].is_unfilled() && grid[at].text() != text {
                return None;
            }
            grid[at].set_text(text);
            grid[at].set_locked(true);
        }
    }
    // The partners of these blocks end the other span.
    let span = spans[0];
    let ends = [span.start.behind(span.direction), Some(span.end().ahead(span.direction, 1))];
    for end in ends.into_iter().flatten().filter(|&end| theme.size.contains(end)) {
        for at in theme.symmetry.orbit(end, theme.size) {
            if grid[at].is_locked() {
                return None;
            }
            grid[at] = Square::BLACK;
        }
    }
    Some(grid)
}

fn cost(theme: &Theme, spans: &[Span]) -> f32 {
    let rows = theme.size.rows();
    let is_across = |span: &&Span| span.direction == Direction::Across;
    let mut total = 0.0;
    for (number, span) in spans.iter().enumerate() {
        if number > 0 && span.start < spans[number - 1].start {
            total += OUT_OF_ORDER;
        }
        if !is_across(&span) {
            total += RUNS_DOWN;
            continue;
        }
        let row = span.start.row;
        if rows >= FEWEST_ROWS_FOR_MARGIN && row.min(rows - 1 - row) < 2 {
            total += NEAR_THE_EDGE;
        }
        for other in spans[..number].iter().filter(is_across) {
            total += CLOSE_TOGETHER.get(row.abs_diff(other.start.row)).unwrap_or(&0.0);
        }
    }
    total
}
