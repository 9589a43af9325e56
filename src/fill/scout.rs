//! Finding a first fill of a hard grid, by a beam search for the states that seem to have the most fills.
//!
//! Depth-first search spends most of its time below early choices that were unlucky. A beam compares many ways to
//! have come equally far, and goes on with the best. It proves nothing, so it only ever runs beside that search.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use super::forecast::Forecast;
use super::placer::{Check, Placement, Placer};
use super::search::{Search, Step};
use super::state::Work;
use super::window::{nearest, within};
use crate::limits::Interrupted;

/// The nodes that the first attempt keeps. Each later one keeps more by a factor, up to a limit.
const FIRST_WIDTH: f32 = 4.0;
const WIDENING: f32 = 1.2;
const WIDEST: f32 = 2_000.0;

/// How many children may be tried for each place in the beam, since in a tight spot most are dead ends.
const TRIES_PER_PLACE: usize = 30;

/// How many live children compete for each place.
const RIVALS_PER_PLACE: f32 = 1.5;

const CHECK: Check = Check { most_words: 150, work: 1_500 };

/// What a node's promise loses if that check is undecided.
const DOUBT: f32 = 1.0;

/// So that attempts differ, chance adds up to this much to a child's promise, and this share to a slot's urgency.
const LUCK_OF_A_CHILD: f32 = 1.2;
const LUCK_OF_A_SLOT: f32 = 0.3;

/// The share of attempts that keep the words far from where the last one failed. The rest start afresh.
const SHARE_OF_REPAIRS: f32 = 0.8;

/// A repair opens a share of the slots from this range, and then more at a time until it has the promise given.
const SHARE_REOPENED: Range<f32> = 0.2..0.5;
const MORE_REOPENED: usize = 5;
const PROMISE_OF_A_REPAIR: f32 = 3.0;

/// Below this promise, the whole grid very seldom has a fill.
const HOPELESS: f32 = -5.0;

/// The work allowed for what is left when no slot is open, which is only to see that the fill is a new one.
const WORK_TO_COMPLETE: Work = 100;

struct Node {
    placed: Vec<Placement>,
    /// The logarithm of about how many fills have those words.
    promise: f32,
}

/// A node that is yet to be looked at.
struct Child {
    parent: usize,
    /// The word for the step's slot, unless the parent has one there.
    id: Option<u32>,
    promise: f32,
}

/// Where an attempt ended.
struct Failure {
    /// Every word of its best node, the forced ones too.
    placed: Vec<Placement>,
    /// The slot for which no node had a word.
    slot: usize,
}

pub(super) struct Scout<'p> {
    placer: Placer<'p>,
    forecast: Forecast,
    /// The promise of the empty grid.
    promise: f32,
    width: f32,
    /// The beam of the attempt under way, in the order of the tree, so that the way from each node to the next is short.
    nodes: Vec<Node>,
    /// By slot, how sure of its word the nodes of the last step were. It is 0 if they all had one.
    sureness: Vec<f32>,
    failure: Option<Failure>,
    /// Set by another thread when the grid is settled.
    is_settled: &'p AtomicBool,
}

impl<'p> Scout<'p> {
    /// `search` must have made no choice yet. What it has learnt tells where to begin.
    pub fn new(mut search: Search<'p>, is_settled: &'p AtomicBool) -> Self {
        search.state.work = 0;
        let mut forecast = Forecast::new(&search.state);
        Self {
            promise: forecast.log_fills(&search.state),
            sureness: vec![0.0; search.state.problem.slots.len()],
            placer: Placer::new(search),
            forecast,
            width: FIRST_WIDTH,
            nodes: Vec::new(),
            failure: None,
            is_settled,
        }
    }

    pub fn work(&self) -> Work {
        self.placer.state().work + self.forecast.work()
    }

    /// Whether the grid seems to have a fill to find.
    pub fn has_hope(&self) -> bool {
        self.promise > HOPELESS
    }

    /// Takes the beam one slot further, or starts a new one. Returns a fill if that has made one.
    pub fn advance(&mut self) -> Result<Option<Vec<u32>>, Interrupted> {
        if self.nodes.is_empty() {
            let kept = self.words_to_keep()?;
            self.sureness.fill(0.0);
            self.nodes = Vec::from_iter(self.visit(kept)?);
            return Ok(None);
        }
        let parents = std::mem::take(&mut self.nodes);
        let leader = parents.iter().max_by(|a, b| a.promise.total_cmp(&b.promise)).unwrap_or(&parents[0]);
        let Some(slot) = self.most_urgent_slot() else {
            return self.placer.complete(&leader.placed, WORK_TO_COMPLETE);
        };
        self.nodes = self.step(&parents, slot)?;
        if self.nodes.is_empty() {
            self.fail(leader, slot)?;
        }
        Ok(None)
    }

    /// The open slot to take next: one with few likely words, long, and often to blame, so that the hardest
    /// part of the grid is done first and is finished before the beam moves on.
    fn most_urgent_slot(&mut self) -> Option<usize> {
        let problem = self.placer.state().problem;
        let mut most_urgent = (0.0, None);
        for &slot in &problem.required {
            let cells = problem.slots[slot].cells.clone();
            let blame = self.placer.search.brancher.blame_in(cells.clone());
            let luck = 1.0 + LUCK_OF_A_SLOT * self.placer.rng().f32();
            let urgency = self.sureness[slot].powi(2) * blame * cells.len() as f32 * luck;
            if urgency > most_urgent.0 {
                most_urgent = (urgency, Some(slot));
            }
        }
        most_urgent.1
    }

    /// The best live children of `parents` at `slot`.
    fn step(&mut self, parents: &[Node], slot: usize) -> Result<Vec<Node>, Interrupted> {
        let width = self.width as usize;
        let rivals = (self.width * RIVALS_PER_PLACE) as usize;
        let mut children = self.children(parents, slot, width * TRIES_PER_PLACE)?;
        let mut waiting = &mut children[..];
        let mut nodes = Vec::new();
        self.sureness.fill(0.0);
        while !waiting.is_empty() && nodes.len() < width {
            let (batch, rest) = waiting.split_at_mut((rivals - nodes.len()).min(waiting.len()));
            batch.sort_by_key(|child| (child.parent, child.id));
            for child in batch {
                let mut placed = parents[child.parent].placed.clone();
                placed.extend(child.id.map(|id| (slot, id)));
                nodes.extend(self.visit(placed)?);
            }
            waiting = rest;
        }
        nodes.sort_by(|a, b| b.promise.total_cmp(&a.promise));
        nodes.truncate(width);
        nodes.sort_by(|a, b| a.placed.cmp(&b.placed));
        Ok(nodes)
    }

    /// The `most` children of `parents` at `slot` that promise the most, best first.
    fn children(&mut self, parents: &[Node], slot: usize, most: usize) -> Result<Vec<Child>, Interrupted> {
        let best_first = |a: &Child, b: &Child| b.promise.total_cmp(&a.promise);
        let mut rng = self.placer.rng().fork();
        let mut children = Vec::new();
        for (parent, node) in parents.iter().enumerate() {
            self.check_limits()?;
            self.placer.go_to(&node.placed)?;
            if self.placer.state().count(slot) == 1 {
                children.push(Child { parent, id: None, promise: node.promise });
                continue;
            }
            for (id, chance) in self.forecast.chances(self.placer.state(), slot) {
                let promise = node.promise + chance.ln() + LUCK_OF_A_CHILD * rng.f32();
                children.push(Child { parent, id: Some(id), promise });
            }
            // A slot can have thousands of words, and so the list is cut short as it grows.
            if children.len() > 2 * most {
                children.select_nth_unstable_by(most, best_first);
                children.truncate(most);
            }
        }
        children.sort_by(best_first);
        children.truncate(most);
        Ok(children)
    }

    /// The node with the words `placed`, unless it is a dead end.
    fn visit(&mut self, placed: Vec<Placement>) -> Result<Option<Node>, Interrupted> {
        self.check_limits()?;
        self.placer.search.state.work += 1;
        if !self.placer.go_to(&placed)? {
            return Ok(None);
        }
        let doubt = match self.placer.check(CHECK)? {
            Step::Found => 0.0,
            Step::Paused => DOUBT,
            Step::Exhausted => return Ok(None),
        };
        let promise = self.forecast.log_fills(self.placer.state()) - doubt;
        // Taking the square root keeps a few very sure nodes from speaking for all.
        for (sum, sureness) in self.sureness.iter_mut().zip(self.forecast.sureness()) {
            *sum += sureness.sqrt();
        }
        Ok(promise.is_finite().then_some(Node { placed, promise }))
    }

    fn fail(&mut self, leader: &Node, slot: usize) -> Result<(), Interrupted> {
        self.placer.go_to(&leader.placed)?;
        self.failure = Some(Failure { placed: self.placer.state().repeats.claimed().to_vec(), slot });
        self.placer.search.brancher.let_blame_fade();
        self.width = (self.width * WIDENING).min(WIDEST);
        Ok(())
    }

    /// The words that a new attempt starts from.
    fn words_to_keep(&mut self) -> Result<Vec<Placement>, Interrupted> {
        let Some(failure) = self.failure.take() else { return Ok(Vec::new()) };
        let mut rng = self.placer.rng().fork();
        if rng.f32() >= SHARE_OF_REPAIRS {
            return Ok(Vec::new());
        }
        let problem = self.placer.state().problem;
        let span = problem.slots[failure.slot].entry.span();
        let centre = span.start.ahead(span.direction, span.length / 2);
        let slots: Vec<usize> = (0..problem.slots.len()).collect();
        let fewest = (slots.len() as f32 * within(SHARE_REOPENED, &mut rng)) as usize;
        for count in (fewest..slots.len()).step_by(MORE_REOPENED) {
            let reopened = nearest(problem, &slots, centre, count, &mut rng);
            let mut kept = failure.placed.clone();
            kept.retain(|(slot, _)| !reopened.contains(slot));
            if self.placer.go_to(&kept)? && self.forecast.log_fills(self.placer.state()) > PROMISE_OF_A_REPAIR
            {
                return Ok(kept);
            }
        }
        Ok(Vec::new())
    }

    fn check_limits(&self) -> Result<(), Interrupted> {
        if self.is_settled.load(Ordering::Relaxed) {
            return Err(Interrupted::Cancelled);
        }
        self.placer.state().limits.check()
    }
}
