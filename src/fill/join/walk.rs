//! Taking partial fills through the rows of a plan. They wait before each row until there is a whole batch.

use std::ops::ControlFlow;

use super::plan::{LANES, Plan};
use super::step::{BATCH, Hit, Move, Partial, Step};
use super::tries::Trie;
use crate::fill::kernel;
use crate::fill::state::{State, Work};

/// Trying this many words on a batch, or making this many partial fills, takes as long as a unit of work.
const PER_WORK: usize = 200;

/// The room that one row needs.
#[derive(Default)]
struct Stage {
    waiting: Vec<Partial>,
    hits: Vec<Hit>,
    moves: Vec<Move>,
}

/// The memory that one walk leaves for the next.
#[derive(Default)]
pub(super) struct Walker {
    /// One for each row, and a last one where whole fills wait.
    stages: Vec<Stage>,
}

/// Takes each slot's word in a fill.
pub(in crate::fill) type Visit<'a> = &'a mut dyn FnMut(&[u32]) -> ControlFlow<()>;

impl Walker {
    /// Calls `visit` with each fill below `state`, until it breaks or the state's limits end the walk. Returns
    /// whether the open slots can be filled at all, even if only by repeating a word.
    pub fn walk(&mut self, state: &mut State<'_>, plan: &Plan, visit: Visit<'_>) -> bool {
        self.stages.resize_with(plan.rows.len() + 1, Stage::default);
        for stage in &mut self.stages {
            stage.waiting.clear();
        }
        self.stages[0].waiting.push([0; LANES]);
        let tries = plan.slots.iter().map(|&slot| Trie::new(state, slot)).collect();
        let fill = state.solution();
        let mut walk = Walk { plan, state, tries, steps: Vec::new(), words: Vec::new(), fill, visit };
        // What is left waiting at each row, too little for a batch, goes on once the rows before it are done.
        for depth in 0..self.stages.len() {
            if walk.go_on(depth, &mut self.stages[depth..], 1).is_break() {
                break;
            }
        }
        !walk.words.is_empty()
    }
}

struct Walk<'a, 'p> {
    plan: &'a Plan,
    state: &'a mut State<'p>,
    /// By lane.
    tries: Vec<Trie>,
    /// For the rows that have been reached.
    steps: Vec<Step>,
    /// By lane, the word at each place. It is made when the first partial fill gets past the last row.
    words: Vec<Vec<u32>>,
    /// Each slot's word in the fill in hand.
    fill: Vec<u32>,
    visit: Visit<'a>,
}

impl Walk<'_, '_> {
    /// Takes batches from the first of `stages`, which is at `depth`, while at least `fewest` are waiting there.
    fn go_on(&mut self, depth: usize, stages: &mut [Stage], fewest: usize) -> ControlFlow<()> {
        let [stage, later @ ..] = stages else { unreachable!("each row has a stage") };
        if later.is_empty() {
            return stage.waiting.drain(..).try_for_each(|whole| self.finish(&whole));
        }
        while stage.waiting.len() >= fewest {
            kernel::with_best_features(
                #[inline(always)]
                || self.take_batch(depth, stage, later),
            )?;
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn take_batch(&mut self, depth: usize, stage: &mut Stage, later: &mut [Stage]) -> ControlFlow<()> {
        if depth == self.steps.len() {
            self.steps.push(Step::new(self.state, &self.plan.rows[depth], &mut self.tries));
        }
        let start = stage.waiting.len().saturating_sub(BATCH);
        let batch = &stage.waiting[start..];
        let mut made = 0;
        let mut hits = self.steps[depth].hits(batch, &mut stage.hits).iter();
        while hits.len() > 0 {
            while stage.moves.len() < BATCH
                && let Some(hit) = hits.next()
            {
                hit.add_moves(&mut stage.moves);
            }
            self.steps[depth].make(batch, &stage.moves, &mut later[0].waiting);
            made += stage.moves.len();
            stage.moves.clear();
            self.go_on(depth + 1, later, BATCH)?;
        }
        stage.waiting.truncate(start);
        self.state.work += (self.steps[depth].words() + made).div_ceil(PER_WORK) as Work;
        if self.state.limits.check().is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    /// Visits `whole`, which has a word in every slot, unless it repeats something.
    fn finish(&mut self, whole: &Partial) -> ControlFlow<()> {
        if self.words.is_empty() {
            self.words = self.tries.iter().map(Trie::words_by_place).collect();
        }
        for ((&slot, words), &place) in self.plan.slots.iter().zip(&self.words).zip(whole) {
            self.fill[slot] = words[usize::from(place)];
        }
        if self.state.repeats.allows(&self.plan.slots, &self.fill) {
            (self.visit)(&self.fill)
        } else {
            ControlFlow::Continue(())
        }
    }
}
