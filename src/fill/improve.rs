//! Making a first fill better, by three methods in turn, on every thread.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::beam::Beam;
use super::objective::{Objective, preferred_letters};
use super::placer::{MOST_SLOTS_FOR_A_BEAM, Placement};
use super::polish::{Draft, Polisher, Until};
use super::prizes::Prizes;
use super::state::{State, Work};
use super::threads::{in_parallel, lock};
use super::window::{nearest, within};
use crate::limits::Interrupted;

/// The range from which each beam's greed is drawn. Tight grids do best at the low end, and loose ones at the high.
/// Lively words need less than preferred ones, since their scores count for them too.
const GREED_FOR_PREFERRED: Range<f32> = 0.9..1.6;
const GREED_FOR_LIVELY: Range<f32> = 0.25..0.7;

/// Each search of the whole grid is this much wider than the last, up to a width that takes a few megabytes.
const WIDENING: f32 = 1.4;
const WIDEST: usize = 256;

/// The widest search of a part of the grid.
const WIDEST_IN_PART: usize = 8;

/// The range of the share of a fill's prized words that a search of a part takes out.
const SHARE_TAKEN_OUT: Range<f32> = 0.25..0.7;

/// The work of one turn of polishing, for the best fill or for one that a beam has just found.
const POLISHING_TURN: Work = 8_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Method {
    /// A beam search from the empty grid, which can find a quite different fill.
    Whole,
    /// A beam search that keeps the prized words of the best fill, but for those in one part.
    Part,
    Polish,
}

/// Each method with its share of the work, for preferred words and for lively ones.
const SHARES_FOR_PREFERRED: [(Method, Work); 3] =
    [(Method::Whole, 5), (Method::Part, 4), (Method::Polish, 1)];
const SHARES_FOR_LIVELY: [(Method, Work); 3] = [(Method::Whole, 4), (Method::Part, 3), (Method::Polish, 3)];

pub(super) struct Improver<'p, 'a> {
    root: &'a State<'p>,
    /// Each thread takes a copy.
    polisher: Polisher<'p>,
    seed: u64,
    threads: usize,
    on_better: &'a (dyn Fn(&Draft) + Sync),
    best: Mutex<Draft>,
    whole_searches: AtomicUsize,
}

impl<'p, 'a> Improver<'p, 'a> {
    /// Starts from `ids`, a fill of `root`. `on_better` is called with each improvement.
    pub fn new(
        root: &'a State<'p>,
        ids: Vec<u32>,
        objective: Objective,
        seed: u64,
        threads: usize,
        on_better: &'a (dyn Fn(&Draft) + Sync),
    ) -> Self {
        let mut polisher = Polisher::new(root.clone(), objective);
        let best = Mutex::new(polisher.draft(ids));
        Self { root, polisher, seed, threads, on_better, best, whole_searches: AtomicUsize::new(0) }
    }

    /// The fill after polishing alone. Like [`Improver::improved`], it is the best so far if the root's limits
    /// end the work early.
    pub fn polished(self, until: Until) -> Draft {
        self.on_each_thread(|mut polisher, _| polisher.polish(&self.best, until, self.on_better))
    }

    /// The fill after about `work` on each thread, or once it is proved the best.
    pub fn improved(self, work: Work) -> Draft {
        let problem = self.root.problem;
        match Prizes::of(problem) {
            Some(prizes) if problem.slots.len() <= MOST_SLOTS_FOR_A_BEAM => {
                self.on_each_thread(|polisher, seed| {
                    let beam = Beam::new(self.root.clone(), prizes.clone(), seed);
                    Worker {
                        improver: &self,
                        polisher,
                        beam,
                        rng: fastrand::Rng::with_seed(seed),
                        recent: None,
                    }
                    .run(work)
                })
            }
            _ => self.polished(Until::Spent(work)),
        }
    }

    fn on_each_thread(&self, work: impl Fn(Polisher<'p>, u64) -> Result<(), Interrupted> + Sync) -> Draft {
        in_parallel(self.threads, |thread| {
            let seed = self.seed.wrapping_add(thread as u64);
            work(self.polisher.with_seed(seed), seed).ok();
        });
        lock(&self.best).clone()
    }
}

/// One thread's part of the work.
struct Worker<'p, 'a> {
    improver: &'a Improver<'p, 'a>,
    polisher: Polisher<'p>,
    beam: Beam<'p>,
    rng: fastrand::Rng,
    /// The latest fill with as many preferred letters as the best. Going on from it, though its scores may be
    /// lower, gets out of corners.
    recent: Option<Draft>,
}

impl Worker<'_, '_> {
    fn run(&mut self, work: Work) -> Result<(), Interrupted> {
        let shares = if self.beam.prizes.are_preferred { SHARES_FOR_PREFERRED } else { SHARES_FOR_LIVELY };
        let mut spent = [0; 3];
        while self.work() < work && !lock(&self.improver.best).is_best {
            let turn = (0..shares.len()).min_by_key(|&turn| spent[turn] / shares[turn].1).unwrap_or_default();
            let before = self.work();
            self.take_turn(shares[turn].0)?;
            spent[turn] += self.work() - before;
        }
        Ok(())
    }

    fn work(&self) -> Work {
        self.polisher.work() + self.beam.work()
    }

    fn take_turn(&mut self, method: Method) -> Result<(), Interrupted> {
        let Improver { best, on_better, whole_searches, .. } = self.improver;
        let (kept, width) = match method {
            Method::Polish => return self.polisher.polish(best, Until::Spent(POLISHING_TURN), *on_better),
            Method::Part => (self.all_but_a_part(), self.rng.usize(1..=WIDEST_IN_PART)),
            Method::Whole => {
                let earlier = whole_searches.fetch_add(1, Ordering::Relaxed);
                (Vec::new(), (WIDENING.powf(earlier as f32) as usize).min(WIDEST))
            }
        };
        let greeds = if self.beam.prizes.are_preferred { GREED_FOR_PREFERRED } else { GREED_FOR_LIVELY };
        let greed = within(greeds, &mut self.rng);
        let Some(ids) = self.beam.search(kept, width, greed)? else { return Ok(()) };
        let draft = self.polisher.draft(ids);
        let found = Mutex::new(draft);
        let result = self.polisher.polish(&found, Until::Spent(POLISHING_TURN), &|_| {});
        self.offer(lock(&found).clone());
        result
    }

    fn offer(&mut self, draft: Draft) {
        let mut best = lock(&self.improver.best);
        if draft.value > best.value {
            (self.improver.on_better)(&draft);
            best.clone_from(&draft);
        }
        if self.beam.prizes.are_preferred && preferred_letters(draft.value) >= preferred_letters(best.value) {
            self.recent = Some(draft);
        }
    }

    /// The prized words of the best fill, or of one as good, but for those nearest to some square.
    fn all_but_a_part(&mut self) -> Vec<Placement> {
        let problem = self.improver.root.problem;
        let best = lock(&self.improver.best);
        self.recent.take_if(|recent| preferred_letters(recent.value) < preferred_letters(best.value));
        let ids = &self.recent.as_ref().unwrap_or(&best).ids;
        let prized: Vec<usize> =
            (0..ids.len()).filter(|&slot| ids[slot] < self.beam.prizes.prized(slot)).collect();
        let (centre, _) = problem.squares[self.rng.usize(..problem.squares.len())];
        let count = (prized.len() as f32 * within(SHARE_TAKEN_OUT, &mut self.rng)).ceil() as usize;
        let taken_out = nearest(problem, &prized, centre, count, &mut self.rng);
        prized.into_iter().filter(|slot| !taken_out.contains(slot)).map(|slot| (slot, ids[slot])).collect()
    }
}
