//! Help with words: suggestions, picking, finding, autofill and design. All of it runs in jobs, so no key waits.
//!
//! `assistant`, `suggestions` and `filling` hold the state. The other files start the jobs and take their replies.

pub(super) mod assistant;
pub(super) mod autofill;
pub(super) mod designing;
pub(super) mod filling;
pub(super) mod lists;
pub(super) mod picking;
pub(super) mod suggestions;
pub(super) mod surveying;
