//! Changes that make a grid fill. Each is tried before it is offered.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::attempts::in_order;
use super::candidate::{Candidate, Failure, Options, errors};
use super::completing::complete_within;
use super::ease::Ease;
use super::frame::{Frame, Pattern, THEME_LENGTH, WAYS};
use super::judge::Judge;
use super::request::check_size;
use super::taste::{LONG, Taste};
use crate::fill::{self, Fill, Verdict};
use crate::limits::Limits;
use crate::puzzle::check::{Finding, Profile, Rule};
use crate::puzzle::{Entry, Labeling, Position, Puzzle};
use crate::text::counted;
use crate::words::Lexicon;

/// The effort spent on each change, round by round, and on how many of the likeliest.
/// Those proved useless drop out.
const ROUNDS: [(u32, usize); 3] = [(30, 400), (200, 40), (1000, 12)];

/// The most blocks that a repair adds, partners included.
const MOST_BLOCKS: usize = 6;

/// A change is tried the sooner, the less difficulty it leaves. A unit of looks, and a block, count as this much.
const LOOKS: f32 = 0.2;
const BLOCK: f32 = 2.0;

/// A grid with less than this share of the usual words still lacks most of its blocks, and one more will not help.
const HALF_BUILT: f32 = 0.85;

/// How many attempts are made at completing the blocks before letters are cleared instead, and how many
/// completions are offered.
const COMPLETING_ATTEMPTS: usize = 30;
const MOST_COMPLETIONS: usize = 4;

#[derive(Clone, Debug)]
pub(crate) struct Repair {
    /// Such as `Clear 17-Across, QUIZ`.
    pub description: String,
    /// The squares that change, in reading order.
    pub squares: Vec<Position>,
    /// The puzzle with that change alone.
    pub puzzle: Puzzle,
    /// The fill of `puzzle` that proved it.
    pub fill: Fill,
}

struct Change {
    description: String,
    puzzle: Puzzle,
}

/// The kinds of repair, from the least loss to the most.
#[derive(Clone, Copy)]
enum Remedy {
    /// A block added or moved, with its partners, or an entry cleared that is no part of the theme.
    Small,
    CompleteBlocks,
    ClearAllButTheme,
    ClearPartOfTheme,
    ClearAll,
}

/// Finds changes after which `puzzle` fills and breaks no more rules than now, all of the first [`Remedy`] that
/// has any. `on_repair` is called on this thread with each as it is found. They are then returned, at least one.
pub(crate) fn repairs(
    puzzle: &Puzzle,
    profile: &Profile,
    lexicon: &Lexicon,
    options: &Options,
    limits: Limits<'_>,
    on_repair: &mut dyn FnMut(&Repair),
) -> Result<Vec<Repair>, Failure> {
    check_size(puzzle.grid().size(), profile).map_err(Failure::Refused)?;
    let taste = Taste::for_puzzle(puzzle, profile);
    let workshop =
        Workshop { puzzle, theme: theme_squares(puzzle), taste, profile, lexicon, options, limits };
    if let Verdict::Fills(_) = workshop.probe(puzzle, ROUNDS[1].0, limits) {
        return Err(Failure::Refused("the grid fills as it is, so it needs no repair".to_owned()));
    }
    let mut remedies = [
        Remedy::Small,
        Remedy::CompleteBlocks,
        Remedy::ClearAllButTheme,
        Remedy::ClearPartOfTheme,
        Remedy::ClearAll,
    ];
    if (puzzle.label().word_count() as f32) < HALF_BUILT * taste.usual_words as f32 {
        remedies.swap(0, 1);
    }
    for remedy in remedies {
        let found = workshop.apply(remedy, on_repair);
        if !found.is_empty() {
            return Ok(found);
        }
        limits.check()?;
    }
    Err(Failure::Refused(
        "neither more blocks nor clearing letters was found to help: unlock or move an answer, or allow lower scores".to_owned(),
    ))
}

/// The squares that seem to hold the theme: long answers, and long rows of letters that await their blocks.
fn theme_squares(puzzle: &Puzzle) -> HashSet<Position> {
    let mut theme = HashSet::new();
    for entry in puzzle.label().all_entries() {
        let squares: Vec<Position> = entry.span().positions().collect();
        for typed in squares.split(|&at| puzzle.grid()[at].is_unfilled()) {
            if typed.len() >= if typed.len() == squares.len() { LONG } else { THEME_LENGTH } {
                theme.extend(typed);
            }
        }
    }
    theme
}

impl Change {
    fn proved(&self, before: &Puzzle, fill: &Fill) -> Repair {
        let changed = before.grid().squares().filter(|&(at, square)| *square != self.puzzle.grid()[at]);
        let squares = changed.map(|(at, _)| at).collect();
        Repair {
            description: self.description.clone(),
            squares,
            puzzle: self.puzzle.clone(),
            fill: fill.clone(),
        }
    }
}

struct Workshop<'a> {
    puzzle: &'a Puzzle,
    theme: HashSet<Position>,
    taste: Taste,
    profile: &'a Profile,
    lexicon: &'a Lexicon,
    options: &'a Options,
    limits: Limits<'a>,
}

impl Workshop<'_> {
    fn apply(&self, remedy: Remedy, on_repair: &mut dyn FnMut(&Repair)) -> Vec<Repair> {
        let all: Vec<Position> =
            self.puzzle.grid().size().positions().filter(|&at| self.is_clearable(at)).collect();
        let others: Vec<Position> = all.iter().copied().filter(|at| !self.theme.contains(at)).collect();
        let changes = match remedy {
            Remedy::Small => self.small_changes(),
            Remedy::CompleteBlocks => return self.completions(on_repair),
            Remedy::ClearAllButTheme if !others.is_empty() && others != all => {
                vec![self.clearing("Clear all but the long and locked entries".to_owned(), &others)]
            }
            Remedy::ClearPartOfTheme => self.ranked(self.clearings(true)),
            Remedy::ClearAll if !all.is_empty() => {
                vec![self.clearing("Clear every unlocked letter".to_owned(), &all)]
            }
            Remedy::ClearAllButTheme | Remedy::ClearAll => Vec::new(),
        };
        self.test(changes, on_repair)
    }

    fn completions(&self, on_repair: &mut dyn FnMut(&Repair)) -> Vec<Repair> {
        let mut found = Vec::new();
        let mut offer = |candidate: &Candidate| {
            let added = candidate.blocks - self.puzzle.grid().block_count();
            if added == 0 {
                return;
            }
            let description =
                format!("Complete the black squares ({added} more, {})", counted(candidate.words, "word"));
            let repair = Change { description, puzzle: candidate.unfilled.clone() }
                .proved(self.puzzle, &candidate.fill);
            on_repair(&repair);
            found.push(repair);
        };
        let options = Options { wanted: self.options.wanted.min(MOST_COMPLETIONS), ..*self.options };
        // If the blocks cannot be completed, the next remedy is tried.
        complete_within(
            COMPLETING_ATTEMPTS,
            self.puzzle,
            self.profile,
            self.lexicon,
            &options,
            self.limits,
            &mut offer,
        )
        .ok();
        found
    }

    fn probe(&self, puzzle: &Puzzle, effort: u32, limits: Limits<'_>) -> Verdict {
        fill::probe(puzzle, self.lexicon, self.options.rules(self.profile), effort, self.options.seed, limits)
    }

    /// The changes that fill in the first round in which any does.
    fn test(&self, mut changes: Vec<Change>, on_repair: &mut dyn FnMut(&Repair)) -> Vec<Repair> {
        let mut found = Vec::new();
        for (effort, most) in ROUNDS {
            let count = most.min(changes.len());
            let mut undecided = Vec::new();
            let attempt =
                |number: usize, limits: Limits<'_>| self.probe(&changes[number].puzzle, effort, limits);
            let ending = in_order(count, self.options.threads, self.limits, attempt, |number, verdict| {
                undecided.push(verdict == Verdict::Unknown);
                if let Verdict::Fills(fill) = verdict {
                    let repair = changes[number].proved(self.puzzle, &fill);
                    on_repair(&repair);
                    found.push(repair);
                }
                if found.len() < self.options.wanted.max(1) {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            });
            if ending.is_err() || !found.is_empty() {
                break;
            }
            let mut undecided = undecided.into_iter();
            changes.retain(|_| undecided.next().unwrap_or(true));
        }
        found
    }

    /// The likeliest first, and the two kinds by turns.
    fn small_changes(&self) -> Vec<Change> {
        let kinds = [self.of_blocks(), self.clearings(false)].map(|changes| self.ranked(changes));
        let mut all: Vec<_> = kinds.into_iter().flat_map(|changes| changes.into_iter().enumerate()).collect();
        all.sort_by_key(|&(rank, _)| rank);
        all.into_iter().map(|(_, change)| change).collect()
    }

    /// Leaves out the changes after which an entry still matches nothing.
    fn ranked(&self, changes: Vec<Change>) -> Vec<Change> {
        let ease = Ease::new(self.lexicon, self.options.rules(self.profile).floor());
        let mut judge = Judge::new(self.profile, self.taste, ease, 1.0);
        let with_price = |change: Change| {
            let frame = Frame::new(change.puzzle.clone(), self.profile);
            let texts = judge.ease.texts_of(change.puzzle.grid());
            let cost = judge.cost_if_alive(&frame, &frame.walls, &texts)?;
            Some((
                cost.difficulty + LOOKS * cost.looks + BLOCK * change.puzzle.grid().block_count() as f32,
                change,
            ))
        };
        let in_time = changes.into_iter().take_while(|_| self.limits.check().is_ok());
        let mut judged: Vec<_> = in_time.filter_map(with_price).collect();
        judged.sort_by(|one, other| one.0.total_cmp(&other.0));
        judged.into_iter().map(|(_, change)| change).collect()
    }

    fn of_blocks(&self) -> Vec<Change> {
        let mut frame = Frame::new(self.puzzle.clone(), self.profile);
        let squares = 0..frame.walls.len();
        let mut trials = Vec::new();
        for square in squares.clone().filter(|&square| !frame.walls[square]) {
            let mut pattern = frame.walls.clone();
            if frame.add(&mut pattern, square) {
                trials.push((format!("Add a block at {}", frame.position(square)), pattern));
            }
        }
        let loose: Vec<usize> = squares.filter(|&square| self.is_loose(&frame, square)).collect();
        for &square in &loose {
            frame.is_fixed[square] = false;
        }
        for (block, way) in loose.into_iter().flat_map(|block| WAYS.map(|way| (block, way))) {
            let Some(next) = frame.step(block, way).filter(|&next| !frame.walls[next]) else { continue };
            let mut pattern = frame.walls.clone();
            if frame.remove(&mut pattern, block, &mut fastrand::Rng::with_seed(0))
                && frame.add(&mut pattern, next)
                && !pattern[block]
            {
                let way = ["left", "right", "up", "down"][way];
                trials.push((format!("Move the block at {} {way}", frame.position(block)), pattern));
            }
        }
        let before = errors(self.puzzle, self.profile);
        let mut seen = HashSet::new();
        let fresh = trials.into_iter().filter(|(_, pattern)| seen.insert(pattern.clone()));
        let in_time = fresh.take_while(|_| self.limits.check().is_ok());
        in_time.filter_map(|(action, pattern)| self.if_legal(&frame, action, &pattern, &before)).collect()
    }

    /// Whether `square` and its partners are blocks that end no entry with a last letter or a clue.
    fn is_loose(&self, frame: &Frame, square: usize) -> bool {
        let grid = self.puzzle.grid();
        let size = self.puzzle.grid().size();
        self.puzzle.symmetry().orbit(frame.position(square), size).all(|at| {
            let mut beside = WAYS.into_iter().filter_map(|way| frame.step(size.index_of(at), way));
            grid[at].is_black() && beside.all(|next| frame.walls[next] || !frame.is_fixed[next])
        })
    }

    fn if_legal(
        &self,
        frame: &Frame,
        action: String,
        pattern: &Pattern,
        before: &[Finding],
    ) -> Option<Change> {
        let added = pattern.iter().zip(&frame.walls).filter(|&(&now, &was)| now && !was).count();
        let puzzle = frame.puzzle_with(pattern);
        let is_old = |error: &Finding| match error.rule {
            Rule::WordCount => puzzle.label().word_count() <= self.puzzle.label().word_count(),
            Rule::BlockCount => puzzle.grid().block_count() <= self.puzzle.grid().block_count(),
            rule => before.iter().any(|old| old.rule == rule && old.squares == error.squares),
        };
        let is_legal = added <= MOST_BLOCKS && errors(&puzzle, self.profile).iter().all(is_old);
        let description = format!("{action} ({} in all)", counted(added, "block"));
        is_legal.then_some(Change { description: if added > 1 { description } else { action }, puzzle })
    }

    /// The clearings of one entry that take letters of the theme, or else those that take none.
    fn clearings(&self, of_theme: bool) -> Vec<Change> {
        let labeling = self.puzzle.label();
        let mut seen = HashSet::new();
        let mut entries: Vec<&Entry> = labeling.all_entries().collect();
        entries.sort_by_key(|entry| entry.answer(self.puzzle.grid()).is_none());
        let clear = |entry: &Entry| {
            let squares = self.clearable(entry, &labeling);
            if squares.iter().any(|at| self.theme.contains(at)) != of_theme {
                return None;
            }
            if squares.is_empty() || !seen.insert(squares.clone()) || self.limits.check().is_err() {
                return None;
            }
            let pattern = self.puzzle.grid().pattern(entry.span(), "?");
            Some(self.clearing(format!("Clear {entry}, {pattern}"), &squares))
        };
        entries.into_iter().filter_map(clear).collect()
    }

    fn clearing(&self, description: String, squares: &[Position]) -> Change {
        let mut puzzle = self.puzzle.clone();
        puzzle.edit_grid(|grid| {
            for &at in squares {
                grid[at].set_text("");
            }
        });
        Change { description, puzzle }
    }

    fn is_clearable(&self, at: Position) -> bool {
        let square = &self.puzzle.grid()[at];
        !square.text().is_empty() && !square.is_locked()
    }

    /// The unlocked letters of `entry`. Those of complete crossings stay, unless a whole word has no others.
    fn clearable(&self, entry: &Entry, labeling: &Labeling) -> Vec<Position> {
        let grid = self.puzzle.grid();
        let is_complete = |entry: &Entry| entry.answer(grid).is_some();
        let unlocked = entry.span().positions().filter(|&at| self.is_clearable(at));
        let (shared, own): (Vec<_>, Vec<_>) = unlocked
            .partition(|&at| labeling.entry_at(at, entry.direction().other()).is_some_and(is_complete));
        if own.is_empty() && is_complete(entry) { shared } else { own }
    }
}
