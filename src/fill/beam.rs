//! Placing prized words first, by a beam search, and the other words last.
//!
//! A node is a set of placed words. Each step takes one slot, and every node branches on the prized words that
//! suit it and on one more branch, which passes the slot and leaves it open. The most promising children are
//! kept. When no slot has a prized word left to offer, an ordinary search fills the rest.

use super::estimate::{Estimate, Estimator};
use super::placer::{Check, Placement, Placer};
use super::prizes::Prizes;
use super::search::{Search, Step};
use super::state::{State, Work};
use crate::limits::Interrupted;

const CHECK: Check = Check { most_words: 40, work: 300 };

/// What a node's promise loses if that check is undecided.
const DOUBT: f32 = 2.0;

/// The work allowed for filling the rest of a node, and how many of the last nodes that is tried for.
const WORK_TO_COMPLETE: Work = 10_000;
const MOST_COMPLETIONS: usize = 8;

/// How many children may be tried for each place in the beam, as some turn out to be dead ends.
const TRIES_PER_PLACE: usize = 5;

/// Passing a slot that was this likely to get no prize changes too little to estimate the node again.
const LIKELY_PASS: f32 = 0.7;

/// So that searches differ, chance adds up to this much to a child's promise, and this share to a slot's sureness.
const LUCK_OF_A_CHILD: f32 = 0.5;
const LUCK_OF_A_SLOT: f32 = 0.2;

#[derive(Clone, Debug)]
struct Node {
    placed: Vec<Placement>,
    estimate: Estimate,
}

/// A node that is yet to be looked at.
#[derive(Clone, Copy, Debug)]
struct Child {
    parent: usize,
    /// The word for the step's slot, or `None` to pass it.
    id: Option<u32>,
    /// Its share of its parent's weight.
    chance: f32,
    promise: f32,
}

pub(super) struct Beam<'p> {
    pub prizes: Prizes,
    placer: Placer<'p>,
    /// By slot, whether a step has taken it.
    passed: Vec<bool>,
    estimator: Estimator,
}

impl<'p> Beam<'p> {
    pub fn new(root: State<'p>, prizes: Prizes, seed: u64) -> Self {
        let passed = vec![false; root.problem.slots.len()];
        Self {
            prizes,
            placer: Placer::new(Search::restarting(root, seed)),
            passed,
            estimator: Estimator::default(),
        }
    }

    pub fn work(&self) -> Work {
        self.placer.state().work
    }

    /// Looks for a fill with the words in `kept` and many prizes, keeping `width` nodes.
    /// [`Prizes::set_greed`] explains `greed`.
    pub fn search(
        &mut self,
        kept: Vec<Placement>,
        width: usize,
        greed: f32,
    ) -> Result<Option<Vec<u32>>, Interrupted> {
        self.prizes.set_greed(self.placer.state().problem, greed);
        self.estimator = Estimator::default();
        self.passed.fill(false);
        let mut nodes = Vec::from_iter(self.visit(kept)?);
        // The words of each step's best node, to fall back on if the last nodes cannot be completed.
        let mut leaders = Vec::new();
        while let Some(slot) = self.surest_slot(&nodes) {
            let leader = nodes.iter().max_by(|a, b| a.estimate.promise.total_cmp(&b.estimate.promise));
            leaders.extend(leader.map(|node| node.placed.clone()));
            self.passed[slot] = true;
            nodes = self.step(&nodes, slot, width)?;
        }
        nodes.sort_by(|a, b| b.estimate.promise.total_cmp(&a.estimate.promise));
        let mut ends: Vec<_> = nodes.into_iter().take(MOST_COMPLETIONS).map(|node| node.placed).collect();
        ends.extend(leaders.into_iter().rev());
        ends.dedup();
        for placed in ends {
            if let Some(ids) = self.placer.complete(&placed, WORK_TO_COMPLETE)? {
                return Ok(Some(ids));
            }
        }
        Ok(None)
    }

    /// The slot, not yet passed, about whose prized word `nodes` are surest. It mostly crosses words just placed.
    fn surest_slot(&mut self, nodes: &[Node]) -> Option<usize> {
        let mut sureness = vec![0.0; self.passed.len()];
        for node in nodes {
            for offers in node.estimate.offers.chunk_by(|a, b| a.slot == b.slot) {
                sureness[offers[0].slot as usize] += offers[0].chance;
            }
        }
        for sureness in &mut sureness {
            *sureness *= 1.0 + self.placer.rng().f32() * LUCK_OF_A_SLOT;
        }
        let offered = (0..sureness.len()).filter(|&slot| !self.passed[slot] && sureness[slot] > 0.0);
        offered.max_by(|&a, &b| sureness[a].total_cmp(&sureness[b]))
    }

    /// The best `width` children of `nodes` at `slot`. Like `nodes`, they are in the order of the tree,
    /// so that the way from each to the next is short.
    fn step(&mut self, nodes: &[Node], slot: usize, width: usize) -> Result<Vec<Node>, Interrupted> {
        let mut children = self.children(nodes, slot);
        children.truncate((width + 1) * TRIES_PER_PLACE);
        let mut waiting = &mut children[..];
        let mut found = Vec::new();
        while !waiting.is_empty() && found.len() < width {
            let (batch, rest) = waiting.split_at_mut((width - found.len()).min(waiting.len()));
            batch.sort_by_key(|child| (child.parent, child.id));
            for child in batch {
                let parent = &nodes[child.parent];
                if child.id.is_none() && child.chance >= LIKELY_PASS {
                    let mut node = parent.clone();
                    node.estimate.promise += child.chance.ln();
                    found.push(node);
                } else {
                    let placed = parent.placed.iter().copied().chain(child.id.map(|id| (slot, id)));
                    found.extend(self.visit(placed.collect())?);
                }
            }
            waiting = rest;
        }
        found.sort_by(|a, b| a.placed.cmp(&b.placed));
        Ok(found)
    }

    /// Every child of `nodes` at `slot`, the most promising first.
    fn children(&mut self, nodes: &[Node], slot: usize) -> Vec<Child> {
        let mut children = Vec::new();
        for (parent, Node { estimate, .. }) in nodes.iter().enumerate() {
            let mut child = |id, chance: f32| {
                let luck = self.placer.rng().f32() * LUCK_OF_A_CHILD;
                Child { parent, id, chance, promise: estimate.promise + chance.ln() + luck }
            };
            match estimate.offers_for(slot) {
                [] => children.push(child(None, 1.0)),
                offers => children.extend(offers.iter().map(|offer| child(offer.id, offer.chance))),
            }
        }
        children.sort_by(|a, b| b.promise.total_cmp(&a.promise));
        children
    }

    /// The node with the words `placed`, unless it is a dead end.
    fn visit(&mut self, placed: Vec<Placement>) -> Result<Option<Node>, Interrupted> {
        self.placer.search.state.work += 1 + self.estimator.work();
        self.placer.state().limits.check()?;
        if !self.placer.go_to(&placed)? {
            return Ok(None);
        }
        let mut estimate = self.estimator.estimate(self.placer.state(), &self.prizes, &self.passed);
        match self.placer.check(CHECK)? {
            Step::Found => {}
            Step::Paused => estimate.promise -= DOUBT,
            Step::Exhausted => return Ok(None),
        }
        Ok(estimate.promise.is_finite().then_some(Node { placed, estimate }))
    }
}
