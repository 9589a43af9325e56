//! Walking the tries in the order of a plan.
//!
//! Partial fills go from square to square in batches. One at a time, most of the time would go on the branch
//! that asks whether a partial fill is dead, which the processor cannot predict.

use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use super::plan::{LANES, Plan, Step};
use super::tries::Tries;
use crate::fill::state::{State, Work};

/// How many partial fills are made at one square before they go on to the next.
const BATCH: usize = 256;

/// How many partial fills take as long to make as a unit of work.
const PARTIALS_PER_WORK: Work = 256;

/// A partial fill: in each open slot's lane, the node that it has reached in its trie.
#[derive(Clone, Copy)]
struct Partial {
    nodes: [u32; LANES],
    /// The symbols that the next square can take.
    symbols: u32,
}

/// The memory that one walk leaves for the next.
#[derive(Default)]
pub(super) struct Walker {
    tries: Tries,
    /// By step, the room for its batch.
    batches: Vec<Vec<Partial>>,
}

/// Takes each slot's word in a fill.
pub(in crate::fill) type Visit<'a> = &'a mut dyn FnMut(&[u32]) -> ControlFlow<()>;

impl Walker {
    /// Calls `visit` with each fill below `state`, until it breaks or the state's limits end the walk. Returns
    /// whether the open slots can be filled at all, even if only by repeating a word.
    pub fn walk<'p>(&mut self, state: &mut State<'p>, plan: &Plan<'p>, visit: Visit<'_>) -> bool {
        let mut start = Partial { nodes: [Tries::ANY; LANES], symbols: 0 };
        self.tries.clear();
        for (lane, &slot) in plan.slots.iter().enumerate() {
            start.nodes[lane] = self.tries.add_root(state.words(slot));
        }
        let first = &plan.steps[0];
        start.symbols = allowed(&mut self.tries, first, first.lanes().map(|lane| start.nodes[lane]));
        if start.symbols == 0 {
            return false;
        }
        if self.batches.len() < plan.steps.len() {
            self.batches.resize(plan.steps.len(), vec![start; BATCH + 1]);
        }
        let claims = state.repeats.claimed().len();
        let fill = state.solution();
        let tries = &mut self.tries;
        let mut walk =
            Walk { plan, tries, state, claims, claimed: Vec::new(), fill, visit, has_reached_the_end: false };
        let _ = walk.go_on(0, &[start, start], &mut self.batches);
        walk.state.repeats.truncate(claims);
        walk.has_reached_the_end
    }
}

struct Walk<'a, 'p> {
    plan: &'a Plan<'p>,
    tries: &'a mut Tries,
    state: &'a mut State<'p>,
    /// How many words were claimed before the join.
    claims: usize,
    /// The last nodes of the first few lanes, whose words are claimed now.
    claimed: Vec<u32>,
    /// Each slot's word in the fill in hand.
    fill: Vec<u32>,
    visit: Visit<'a>,
    has_reached_the_end: bool,
}

impl Walk<'_, '_> {
    /// Takes `partials` through step `depth` and all that follow. The last of them is only padding.
    fn go_on(&mut self, depth: usize, partials: &[Partial], batches: &mut [Vec<Partial>]) -> ControlFlow<()> {
        let [batch, later @ ..] = batches else { unreachable!("each step has a batch") };
        let step = &self.plan.steps[depth];
        let next = self.plan.steps.get(depth + 1).unwrap_or(&Step::PAST_THE_END);
        let mut cursor = Cursor { place: 0, untried: partials[0].symbols, made: 0 };
        while cursor.place + 1 < partials.len() {
            let kept = extend(self.tries, step, next, partials, &mut cursor, batch);
            if depth + 1 == self.plan.steps.len() {
                for whole in &batch[..kept] {
                    self.finish(whole)?;
                }
            } else if kept > 0 {
                self.go_on(depth + 1, &batch[..=kept], later)?;
            }
        }
        self.state.work += cursor.made.div_ceil(PARTIALS_PER_WORK);
        if self.state.limits.check().is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    /// Visits `whole`, which has a word in every slot, unless it repeats something.
    fn finish(&mut self, whole: &Partial) -> ControlFlow<()> {
        self.has_reached_the_end = true;
        // Fills in a row mostly differ in their last words only, so the others stay claimed.
        let same =
            self.claimed.iter().zip(whole.nodes).take_while(|(claimed, node)| *claimed == node).count();
        self.claimed.truncate(same);
        self.state.repeats.truncate(self.claims + same);
        for (&slot, node) in self.plan.slots.iter().zip(whole.nodes).skip(same) {
            self.fill[slot] = self.tries.word(node);
            if !self.state.repeats.claim(slot, self.fill[slot]) {
                return ControlFlow::Continue(());
            }
            self.claimed.push(node);
        }
        (self.visit)(&self.fill)
    }
}

/// How far a batch has been taken through a step.
struct Cursor {
    place: usize,
    /// The symbols of the partial fill there that are still to be tried.
    untried: u32,
    made: Work,
}

/// Gives `partials` their symbols for `step`, until they run out or `batch` is full. Returns how many of the
/// results are kept in `batch`: those that have some symbol for the `next` step.
fn extend(
    tries: &mut Tries,
    step: &Step<'_>,
    next: &Step<'_>,
    partials: &[Partial],
    cursor: &mut Cursor,
    batch: &mut [Partial],
) -> usize {
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = crate::fill::kernel::Avx2::detect() {
        return kernel.enable(
            #[inline(always)]
            || extend_inlined(tries, step, next, partials, cursor, batch),
        );
    }
    extend_inlined(tries, step, next, partials, cursor, batch)
}

#[inline(always)]
fn extend_inlined(
    tries: &mut Tries,
    step: &Step<'_>,
    next: &Step<'_>,
    partials: &[Partial],
    cursor: &mut Cursor,
    batch: &mut [Partial],
) -> usize {
    let Cursor { mut place, mut untried, mut made } = *cursor;
    let lanes = step.lanes();
    let next_lanes = next.lanes();
    // Most results are dead, so only what changed is noted at first, and only the others are written out.
    let mut changes = [Change::default(); BATCH];
    let mut kept = 0;
    while place + 1 < partials.len() && kept < BATCH {
        let nodes = &partials[place].nodes;
        let lower_symbols = (untried - 1) & !untried;
        let children =
            [tries.child(nodes[lanes[0]], lower_symbols), tries.child(nodes[lanes[1]], lower_symbols)];
        let node_in = |lane: usize| {
            if lane == lanes[0] {
                children[0]
            } else if lane == lanes[1] {
                children[1]
            } else {
                nodes[lane]
            }
        };
        let symbols = allowed(tries, next, [node_in(next_lanes[0]), node_in(next_lanes[1])]);
        changes[kept] = Change { place: place as u32, children, symbols };
        kept += usize::from(symbols != 0);
        untried &= untried - 1;
        let following = partials[place + 1].symbols;
        place += usize::from(untried == 0);
        untried = select_unpredictable(untried == 0, following, untried);
        made += 1;
    }
    *cursor = Cursor { place, untried, made };
    for (new, change) in batch.iter_mut().zip(&changes[..kept]) {
        new.nodes = partials[change.place as usize].nodes;
        new.nodes[lanes[0]] = change.children[0];
        new.nodes[lanes[1]] = change.children[1];
        new.symbols = change.symbols;
    }
    kept
}

/// How a new partial fill differs from the one at `place` of the batch before.
#[derive(Clone, Copy, Default)]
struct Change {
    place: u32,
    children: [u32; 2],
    symbols: u32,
}

/// The symbols that `step` can take, when its two slots are at `nodes`.
#[inline(always)]
fn allowed(tries: &mut Tries, step: &Step<'_>, nodes: [u32; 2]) -> u32 {
    step.mask & tries.symbols(nodes[0], &step.sides[0]) & tries.symbols(nodes[1], &step.sides[1])
}
