//! Filling grids with words, and suggesting words for one entry. `docs/filler-internals.md` explains the method.
//!
//! Nothing here prints, and everything long takes [`Limits`](crate::limits::Limits). To have some words
//! preferred, pass a lexicon from [`Lexicon::preferring`](crate::words::Lexicon::preferring).

mod alternatives;
mod autofill;
mod beam;
mod belief;
mod branch;
mod count;
mod domain;
mod estimate;
mod explain;
mod forecast;
mod improve;
mod join;
mod kernel;
mod objective;
mod obstacles;
mod options;
mod pieces;
mod placer;
mod polish;
mod portfolio;
mod prizes;
mod problem;
mod refine;
mod repeats;
mod result;
mod scout;
mod search;
mod state;
mod stems;
pub(crate) mod suggest;
mod task;
#[cfg(test)]
mod tests;
mod threads;
pub(crate) mod weak;
mod window;

pub(crate) use alternatives::alternatives;
pub(crate) use autofill::{fill, probe, wanted};
pub(crate) use count::{Count, Enumeration, count, every_fill};
pub(crate) use obstacles::{obstacles, obstacles_in};
pub(crate) use options::{Options, Polish, Related, Rules};
pub(crate) use pieces::Shard;
pub(crate) use refine::refine;
pub(crate) use result::{Fill, Outcome, Verdict};
