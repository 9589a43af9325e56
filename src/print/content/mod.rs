//! What a printout says, whether on paper or on a playable page.

mod bank;
mod clues;
mod gaps;
mod hunt;
mod job;
mod starters;
mod warnings;

pub(super) use gaps::enclosed_gaps;
pub(super) use hunt::{Hunt, Quarry};
pub(super) use job::Job;
pub(super) use starters::starters;
