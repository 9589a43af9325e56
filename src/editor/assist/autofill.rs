//! Autofill as a mode: grey letters that keep improving until they are accepted or dropped.

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use crate::editor::Editor;
use crate::editor::post::{Job, Worker};
use crate::fill::{self, Options, Outcome, Polish, Rules};
use crate::puzzle::{Direction, Grid, Position, Puzzle, Size};
use crate::words::Lexicon;

/// How long a fill is sought, and then improved.
const FILL_TIME: Duration = Duration::from_secs(60);
/// How long a refill tries to keep the rest of the fill before it opens more squares.
const REFILL_TIME: Duration = Duration::from_millis(500);
/// The squares reopened around a banned word, attempt by attempt.
const REFILL_SQUARES: [usize; 3] = [16, 36, 80];
/// About a corner of a 15x15.
const REGION_SQUARES: usize = 48;

pub(crate) struct Filling {
    /// The squares to fill, if not all.
    region: Option<Vec<Position>>,
    /// The puzzle that `job` is filling. When the editor's differs, the fill starts again.
    started_on: Option<Puzzle>,
    /// A fill to keep as much of as possible, and the squares to reopen it around.
    refill: Option<(Grid, Vec<Position>)>,
    job: Option<Job>,
    pub proposal: Option<Proposal>,
}

pub(crate) struct Proposal {
    grid: Grid,
    pub words: usize,
    pub mean_score: f64,
    /// How many of the words are below the aim.
    pub weak_words: usize,
}

impl Filling {
    pub fn is_running(&self) -> bool {
        self.job.is_some() || self.started_on.is_none()
    }

    fn restart(&mut self) {
        (self.started_on, self.job, self.proposal) = (None, None, None);
    }
}

impl Proposal {
    fn new(grid: Grid, puzzle: &Puzzle, lexicon: &Lexicon, rules: Rules) -> Self {
        let labeling = puzzle.label();
        let open = labeling.all_entries().filter(|entry| entry.answer(puzzle.grid()).is_none());
        let scores: Vec<_> = open.filter_map(|entry| lexicon.score(&entry.answer(&grid)?)).collect();
        let mean_score =
            scores.iter().map(|&score| f64::from(score)).sum::<f64>() / scores.len().max(1) as f64;
        Self {
            grid,
            words: scores.len(),
            mean_score,
            weak_words: scores.iter().filter(|&&score| score < rules.aim()).count(),
        }
    }
}

/// Up to `most` empty squares that can be reached from `starts` through empty squares, nearest first.
fn empty_squares_around(grid: &Grid, starts: &[Position], most: usize) -> Vec<Position> {
    let (mut seen, mut waiting): (BTreeSet<_>, VecDeque<_>) =
        (starts.iter().copied().collect(), starts.iter().copied().collect());
    let mut found = Vec::new();
    while let Some(at) = waiting.pop_front().filter(|_| found.len() < most) {
        found.extend(Some(at).filter(|&at| grid[at].is_unfilled()));
        for direction in Direction::BOTH {
            let neighbours = [
                grid.joins_next(at, direction).then(|| at.ahead(direction, 1)),
                at.behind(direction).filter(|_| grid.joins_previous(at, direction)),
            ];
            waiting.extend(
                neighbours
                    .into_iter()
                    .flatten()
                    .filter(|&next| grid[next].is_unfilled() && seen.insert(next)),
            );
        }
    }
    found
}

fn search(
    worker: &Worker,
    puzzle: &Puzzle,
    lexicon: &Lexicon,
    options: &Options,
    refill: Option<(Grid, Vec<Position>)>,
) -> Outcome {
    let propose = |fill: &fill::Fill| {
        let proposal = Proposal::new(fill.grid.clone(), puzzle, lexicon, options.rules);
        worker.send(|editor| {
            editor
                .assistant
                .filling
                .iter_mut()
                .zip([proposal])
                .for_each(|(filling, proposal)| filling.proposal = Some(proposal))
        });
    };
    for (squares, (old_fill, word)) in REFILL_SQUARES.into_iter().zip(refill.iter().cycle()) {
        let mut kept = puzzle.clone();
        kept.edit_grid(|grid| {
            *grid = old_fill.clone();
            empty_squares_around(puzzle.grid(), word, word.len() + squares)
                .into_iter()
                .for_each(|at| grid[at].set_text(""));
        });
        if let outcome @ (Outcome::Filled(_) | Outcome::Cancelled) =
            fill::fill(&kept, lexicon, options, worker.limits(REFILL_TIME), &propose)
        {
            return outcome;
        }
    }
    fill::fill(puzzle, lexicon, options, worker.limits(FILL_TIME), &propose)
}

impl Editor {
    /// The grid as the fill on show would leave it.
    pub fn proposal(&self) -> Option<&Grid> {
        Some(&self.assistant.filling.as_ref()?.proposal.as_ref()?.grid)
    }

    pub(in crate::editor) fn fill(&mut self) {
        self.begin_filling(self.selection().map(|region| region.positions().collect()));
    }

    pub(in crate::editor) fn fill_region(&mut self) {
        let starts: Vec<_> = self
            .nearest_entry()
            .map_or_else(|| self.chosen_squares(), |entry| entry.span().positions().collect());
        self.begin_filling(Some(empty_squares_around(self.grid(), &starts, REGION_SQUARES)));
    }

    fn begin_filling(&mut self, region: Option<Vec<Position>>) {
        if !self.grid().squares().any(|(at, square)| {
            square.is_unfilled() && region.as_ref().is_none_or(|region| region.contains(&at))
        }) {
            return self.inform("There are no empty squares to fill.");
        }
        self.anchor = None;
        self.assistant.filling =
            Some(Filling { region, started_on: None, refill: None, job: None, proposal: None });
    }

    /// A fill is only ever shown over the puzzle that it was made for.
    pub(in crate::editor) fn outdate_filling(&mut self, old_size: Size) {
        self.assistant.unfillable.clear();
        self.assistant.filling.take_if(|_| old_size != self.puzzle.grid().size());
        if let Some(filling) = self.assistant.filling.as_mut().filter(|filling| {
            filling
                .started_on
                .as_ref()
                .is_none_or(|old| old.grid() != self.puzzle.grid() || old.banned != self.puzzle.banned)
        }) {
            filling.restart();
            filling.refill = None;
        }
    }

    pub(super) fn update_filling(&mut self, lexicon: &Lexicon) {
        let rules = self.fill_rules();
        let Some(filling) = self.assistant.filling.as_mut().filter(|filling| filling.started_on.is_none())
        else {
            return;
        };
        let options = Options {
            rules,
            region: filling.region.clone(),
            seed: fastrand::u64(..),
            threads: 0,
            polish: Polish::UntilStopped,
        };
        let (puzzle, lexicon, refill) = (self.puzzle.clone(), lexicon.clone(), filling.refill.take());
        filling.started_on = Some(puzzle.clone());
        filling.job = Some(self.post.spawn(move |worker| {
            let outcome = search(worker, &puzzle, &lexicon, &options, refill);
            worker.send(|editor| editor.end_search(outcome));
        }));
    }

    fn end_search(&mut self, outcome: Outcome) {
        let Some(mut filling) = self.assistant.filling.take() else { return };
        match outcome {
            Outcome::Filled(_) => {
                filling.job = None;
                self.assistant.filling = Some(filling);
            }
            Outcome::Impossible(impossible) => {
                self.complain(format!("No fill exists: {}.", impossible.message));
                self.assistant.unfillable = impossible.entries;
            }
            Outcome::OutOfTime => self.complain(format!(
                "Out of time: no fill was found in {} seconds, though there may be one.",
                FILL_TIME.as_secs()
            )),
            Outcome::Cancelled => {}
        }
    }

    pub(in crate::editor) fn accept_fill(&mut self) {
        match self.proposal().cloned() {
            Some(filled) => {
                self.assistant.filling = None;
                self.change_grid("fill", |grid| *grid = filled);
            }
            None => {
                self.inform(format!("No fill yet. {} cancels the search.", self.keymap.route("fill-drop")))
            }
        }
    }

    pub(in crate::editor) fn drop_fill(&mut self) {
        self.inform(if self.proposal().is_some() {
            "Dropped the fill."
        } else {
            "Cancelled the search for a fill."
        });
        self.assistant.filling = None;
    }

    pub(in crate::editor) fn fill_differently(&mut self) {
        self.assistant.filling.iter_mut().for_each(Filling::restart);
    }

    pub(in crate::editor) fn ban_and_refill(&mut self) {
        let entry = self.nearest_entry().filter(|entry| entry.answer(self.grid()).is_none());
        let (Some(entry), Some(word), Some(old_fill)) = (entry, self.word_here(), self.proposal().cloned())
        else {
            return self.inform("Move to one of the grey words first.");
        };
        self.ban_here(self.config.spelling.normalise(&word));
        if let Some(filling) = &mut self.assistant.filling {
            filling.refill = Some((old_fill, entry.span().positions().collect()));
        }
    }
}
